import { counted } from "@funfair/engine/counted";
import { PAIRS_SHOWN, type Similarity } from "../../similarity/of-class";
import { type Html, html } from "../html";
import { section } from "../page";
import { alike, pairView } from "../parts/pair-view";

/** Characters of source in this section. Past it, the other pairs are only in the CSV file. */
const BUDGET = 3_000_000;

/** The pairs that are most alike, each of which opens side by side. */
export async function similarWorkSection({
  pairs,
  usual,
  fault,
  detailOf,
}: Similarity): Promise<Html> {
  const entries: Html[] = [];
  let spent = 0;
  for (const pair of pairs.slice(0, PAIRS_SHOWN)) {
    if (spent > BUDGET) break;
    const detail = await detailOf(pair);
    const view = pairView(detail);
    spent += view.markup.length;
    const files = pair.identical ? "identical files" : "some identical files";
    entries.push(html`<details><summary>
      <span class="what"><b><bdi>${detail.a.name}</bdi></b> and <b><bdi>${detail.b.name}</bdi></b>
      ${detail.b.term !== undefined && html`<small><bdi>${detail.b.term}</bdi></small>`}</span>
      ${pair.identicalFiles.length > 0 && html`<span class="tag review">${files}</span>`}
      <span>${alike(pair.similarity)} alike</span></summary>
      <div class="inside">${view}</div></details>`);
  }
  const here =
    usual !== undefined && `: here, a typical student is ${alike(usual)} like their closest match`;
  const nothing =
    fault === undefined
      ? "No two students have much unusual code or wording in common."
      : "The submissions could not be compared.";
  const body =
    entries.length === 0
      ? html`<p class="quiet">${nothing}</p>`
      : html`<p class="quiet">This is evidence for you to weigh. It changes no mark, and no student
          sees it. Short programs often look alike${here}.
          <code>similarity.csv</code> lists ${counted(pairs.length, "pair")}.</p>
          <div class="card rows" data-paged="10">${entries}</div>`;
  return section("similarity", "Similar work", body);
}
