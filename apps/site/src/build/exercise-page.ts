import type { Attraction, Part } from "../../../shared/catalogue";
import { escapeHtml, layout } from "./layout";
import { type Article, reading } from "./markdown";

/** An exercise's points and languages, in a line. */
export function facts({ points, languages }: Attraction): string {
  return `<p class="facts">${points} points · ${languages.join(" or ")}</p>`;
}

function stage({ draws, title: whole }: Attraction, playable: readonly Part[]): string {
  const buttons = playable.map(({ id, title }) => {
    const text =
      playable.length > 1 ? escapeHtml(title.replace(`${whole}, v`, "V")) : "Start again";
    return `<button type="button" data-program="${id}">${text}</button>`;
  });
  return `<section class="stage" aria-labelledby="play" data-view="${draws ? "canvas" : "terminal"}">
<div class="controls"><h2 id="play">Play the finished program</h2>${buttons.join("")}</div>
<div class="state"><p class="status" role="status">The player has not loaded yet. It needs JavaScript, and does not load from a file on your disk.</p></div>
<div class="screens"></div>
</section>`;
}

function marking(parts: readonly Part[]): string {
  const tables = parts.map(({ title, checks }) => {
    const rows = checks.map(
      ({ id, rule, points }) =>
        `<tr><td><code>${id}</code></td><td>${escapeHtml(rule)}</td><td>${points}</td></tr>`,
    );
    return `<details><summary>${escapeHtml(title)}</summary><table tabindex="0">
<thead><tr><th>Check</th><th>Rule</th><th>Points</th></tr></thead>
<tbody>${rows.join("\n")}</tbody></table></details>`;
  });
  return `<h2 id="usual-points">The usual points</h2>
<p>Your instructor may share them out differently.</p>${tables.join("\n")}`;
}

/** An exercise's page: its finished program, its handout and its points. */
export function exercisePage(attraction: Attraction, handout: Article): string {
  const { title, summary, parts } = attraction;
  const playable = parts.filter(({ program }) => program);
  const main = `<h1>${escapeHtml(title)}</h1><p class="lead">${escapeHtml(summary)}</p>${facts(attraction)}
<p><a href="../workbench/${attraction.id}/index.html"><strong>Write it in your browser</strong></a>, with nothing to install.</p>
${playable.length > 0 ? stage(attraction, playable) : ""}
${reading(handout, marking(parts))}`;
  const plays = playable.length > 0;
  return layout({ title: `${title} · Funfair`, description: summary, up: "../", main, plays });
}
