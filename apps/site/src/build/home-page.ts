import type { Attraction } from "../../../shared/catalogue";
import { art } from "./art";
import { facts } from "./exercise-page";
import { escapeHtml, layout } from "./layout";

const TAGLINE = "Small programs to write in a first course, in TypeScript, Java or Python.";

/** The front page: a card for each exercise. */
export function homePage(all: readonly Attraction[]): string {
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
</ol>
<h2>For instructors</h2>
<p><a href="manual/instructors.html">Grade a class</a>, from the download to the gradebook, or <a href="manual/authors.html">write an exercise</a> of your own. <a href="manual/index.html">The manual</a> has the rest.</p>`;
  return layout({ title: "Funfair", description: TAGLINE, up: "", main });
}
