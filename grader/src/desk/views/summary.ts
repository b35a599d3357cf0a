import { counted } from "@funfair/engine/counted";
import { type Html, html } from "../../report/html";
import { beforeUploadSection } from "../../report/sections/before-upload";
import type { Desk } from "../desk";
import type { Publication } from "../publishing/messages";
import { key, personLink, signature } from "./parts";

const MOST_STEPS = 30;

function standing({ papers, marker }: Desk, waiting: number): Html {
  const held = [...papers.values()].filter((paper) => "held" in paper && paper.held).length;
  if (waiting > 0) {
    return html`<p class="standing review"><b>${counted(waiting, "item waits", "items wait")}.</b>
      Press ${key("n")} for the next.</p>`;
  }
  if (held > 0 && marker.share) {
    return html`<p class="standing pass"><b>Your share is done.</b>
      ${counted(held, "mark waits", "marks wait")} for the other markers. Put the copies together with
      <code>funfair merge</code>.</p>`;
  }
  return html`<p class="standing pass"><b>Nothing waits for a marker.</b></p>`;
}

/** How the marking stands, what is left before the upload, and what was done last. */
export function summaryView(
  desk: Desk,
  waiting: number,
  { current, concerns, upload }: Publication,
): Html {
  const steps = [...desk.record.steps.values()].slice(-MOST_STEPS).reverse();
  const history = steps.map((step) => html`<li><bdi>${step.says}</bdi> ${signature(step)}</li>`);
  const files = current
    ? html`${upload.length > 0 && html`<p class="card upload">${upload.join("\n").trim()}</p>`}
      ${concerns.length > 0 && beforeUploadSection(concerns, personLink)}`
    : html`<p class="quiet">The gradebook, the report and the feedback are being written.</p>`;
  return html`<section class="work wide" data-live>${standing(desk, waiting)}${files}
    ${steps.length > 0 && html`<h2>Latest marking</h2><ul class="card rows comments">${history}</ul>`}</section>`;
}
