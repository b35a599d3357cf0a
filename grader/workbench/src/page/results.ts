import { counted } from "@funfair/engine/counted";
import type { CheckResult, Result, Status } from "@funfair/engine/result";
import type { Place } from "@funfair/engine/transcript";
import type { Lesson } from "../lesson";
import { byId, element } from "./dom";

/** What a check's explanation is made with, and what its buttons do. */
export interface ResultTools {
  /** What the grader saw, as safe HTML. */
  evidence(check: CheckResult): string;
  goTo(place: Place): void;
  replay(token: string): void;
}

const MARKS: Readonly<Record<Status, [mark: string, word: string]>> = {
  pass: ["✓", "Passed"],
  fail: ["✗", "Failed"],
  review: ["?", "For a marker to review"],
  skip: ["–", "Not checked"],
};

/** The pane of checks, which fills as they are judged. */
export class Results {
  constructor(
    private readonly lesson: Lesson,
    private readonly tools: ResultTools,
  ) {}

  /** Empties the pane, but for this line. */
  begin(text: string): void {
    for (const id of ["first", "rows"]) byId(id).replaceChildren();
    byId("score").replaceChildren(text);
    byId("stale").hidden = true;
  }

  add(check: CheckResult): void {
    const points = this.lesson.rubric?.checks[check.id] ?? check.maxScore;
    if (points === "off") return;
    const score = check.status === "pass" ? points : 0;
    byId("rows").append(this.row({ ...check, score, maxScore: points }));
  }

  /** Shows the score, and leads with the first thing to fix, which it returns. */
  finish({ checks, score, maxScore }: Result): CheckResult | undefined {
    const first = checks.find(({ status }) => status === "fail");
    const passed = checks.filter(({ status }) => status === "pass").length;
    const { hiddenPoints } = this.lesson;
    const tally =
      passed === checks.length
        ? "Every check passed. Download your hand-in, and hand it in."
        : `${passed} of ${counted(checks.length, "check")} passed.`;
    const hidden = ` Hidden checks add ${counted(hiddenPoints, "point")} when your work is graded.`;
    byId("score").replaceChildren(
      element("strong", {}, `Score: ${score}/${maxScore}`),
      element("progress", { max: maxScore || 1, value: score, ariaHidden: "true" }),
      tally + (hiddenPoints > 0 ? hidden : ""),
    );
    byId("rows").replaceChildren(...checks.map((check) => this.row(check)));
    if (first) {
      const heading = element("h2", {}, "First thing to fix");
      byId("first").append(heading, element("h3", {}, first.rule), this.explanation(first));
    }
    return first;
  }

  private explanation(check: CheckResult): HTMLElement {
    const { evidence, goTo, replay } = this.tools;
    const { place, counterexample, hint } = check;
    const body = element("div", { className: "explanation", innerHTML: evidence(check) });
    if (hint) body.append(element("p", { className: "aside" }, `Hint: ${hint}`));
    const button = (text: string, onclick: () => void): void =>
      body.append(element("button", { onclick }, text));
    if (place) button(`Go to line ${place.line}`, () => goTo(place));
    if (counterexample?.transcript.length) {
      button("Replay in the terminal", () => replay(counterexample.case));
    }
    return body;
  }

  private row(check: CheckResult): HTMLElement {
    const { status, rule, score, maxScore, message } = check;
    const [mark, word] = MARKS[status];
    const heading = [
      element("span", { className: "mark", role: "img", ariaLabel: word }, mark),
      element("span", {}, rule),
      element("span", { className: "points" }, maxScore > 0 ? `${score}/${maxScore}` : ""),
    ];
    const row = message
      ? element("details", {}, element("summary", {}, ...heading), this.explanation(check))
      : element("div", {}, ...heading);
    return element("li", { className: status, title: check.id }, row);
  }
}
