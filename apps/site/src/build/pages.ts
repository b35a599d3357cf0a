import { join } from "node:path";
import { type Attraction, checkout, type Part } from "../../../shared/catalogue";
import { art } from "./art";
import { escapeHtml, layout } from "./layout";
import { type Article, article } from "./markdown";

const TAGLINE = "Small programs to write in a first course, in TypeScript or Java.";

function facts({ points, languages }: Attraction): string {
  return `<p class="facts">${points} points · ${languages.join(" or ")}</p>`;
}

function home(all: readonly Attraction[]): string {
  const cards = all.map(
    (each) => `<li class="card">${art(each.id)}
<h3><a href="${each.id}/index.html">${escapeHtml(each.title)}</a></h3>
<p>${escapeHtml(each.summary)}</p>${facts(each)}</li>`,
  );
  const main = `<section class="hero">
<h1>Play it first.<br>Then build it.</h1>
<p class="lead">${TAGLINE} Try each finished program here, write your own, and let the grader play it and show you what to fix.</p>
<p><a class="button" href="start/index.html">Get started</a></p>
</section>
<h2 id="exercises">The exercises</h2>
<ul class="cards">${cards.join("\n")}</ul>
<h2>How it goes</h2>
<ol class="steps">
<li><code>funfair new guess my-guess</code> makes a folder with the handout and a starter.</li>
<li><code>funfair run guess</code> runs your program, so that you can play it yourself.</li>
<li><code>funfair check guess --watch</code> grades it at every save, and leads with the first thing to fix.</li>
<li><code>funfair pack guess</code> writes the file that you hand in.</li>
</ol>`;
  return layout({ title: "Funfair", description: TAGLINE, up: "", main });
}

function stage({ draws, title: whole }: Attraction, playable: readonly Part[]): string {
  const buttons = playable.map(({ id, title }) => {
    const text =
      playable.length > 1 ? escapeHtml(title.replace(`${whole}, v`, "V")) : "Start again";
    return `<button type="button" data-program="${id}">${text}</button>`;
  });
  return `<section class="stage" aria-labelledby="play" data-view="${draws ? "canvas" : "terminal"}">
<div class="controls"><h2 id="play">Play the finished program</h2>${buttons.join("")}</div>
<div class="screens"></div>
<p class="status" role="status"><noscript>Playing needs JavaScript.</noscript></p>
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

function reading({ html, sections }: Article, more = ""): string {
  const links = sections.map(({ id, html }) => `<li><a href="#${id}">${html}</a></li>`);
  return `<div class="reading">
<nav aria-label="On this page"><p>On this page</p><ul>${links.join("")}</ul></nav>
<article>${html}${more}</article></div>`;
}

function exercise(attraction: Attraction, handout: Article): string {
  const { title, summary, parts } = attraction;
  const playable = parts.filter(({ program }) => program);
  const main = `<h1>${escapeHtml(title)}</h1><p class="lead">${escapeHtml(summary)}</p>${facts(attraction)}
${playable.length > 0 ? stage(attraction, playable) : ""}
${reading(handout, marking(parts))}`;
  const plays = playable.length > 0;
  return layout({ title: `${title} · Funfair`, description: summary, up: "../", main, plays });
}

/** Every page of the site but the reference, by its path. */
export function pages(all: readonly Attraction[]): Map<string, string> {
  const guide = join(checkout, "docs", "students.md");
  const handout = ({ folder }: Attraction): string => join(folder, "README.md");
  const addresses = new Map([
    [guide, "start/index.html"],
    ...all.map((each): [string, string] => [handout(each), `${each.id}/index.html`]),
  ]);
  const start = article(guide, addresses);
  const main = `<h1>${escapeHtml(start.title)}</h1>${reading(start)}`;
  return new Map([
    ["index.html", home(all)],
    [
      "start/index.html",
      layout({ title: "Get started · Funfair", description: TAGLINE, up: "../", main }),
    ],
    ...all.map((each): [string, string] => [
      `${each.id}/index.html`,
      exercise(each, article(handout(each), addresses)),
    ]),
  ]);
}
