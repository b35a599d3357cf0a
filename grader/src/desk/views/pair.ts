import { type Html, html } from "../../report/html";
import { alike, pairView } from "../../report/parts/pair-view";
import type { Desk } from "../desk";

/** One pair of similar work, by its rank. */
export async function rankedPairView(
  { similarity }: Desk,
  rank: string | undefined,
): Promise<Html> {
  const pair = similarity?.pairs[Number(rank) - 1];
  if (!similarity || !pair) {
    const why = similarity
      ? "No two students have much unusual code or wording in common."
      : "The class is being compared. Come back in a moment.";
    return html`<section class="work wide"><h2>Similar work</h2><p>${why}</p></section>`;
  }
  const { usual } = similarity;
  const typical =
    usual !== undefined && `A typical student is ${alike(usual)} like their closest match.`;
  return html`<section class="work whole"><div class="who"><div><h2>Similar work</h2>
    <p class="facts">It changes no mark, and no student sees it. ${typical}</p></div>
    <p class="figure"><b>${alike(pair.similarity)}</b> alike</p></div>
    ${pairView(await similarity.detailOf(pair))}</section>`;
}
