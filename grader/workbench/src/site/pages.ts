import { Marked } from "marked";
import { ASSETS } from "../lesson";

/** What a site says of one exercise. */
export interface Listing {
  id: string;
  title: string;
  summary: string;
  /** In Markdown. */
  handout: string;
  /** Whether it can be written in TypeScript or JavaScript. */
  runsHere: boolean;
  /** The other languages that it has starters in. */
  others: { title: string; flag: string }[];
}

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M8 1l7 7v7H1V8z' fill='%23d9453b'/%3E%3C/svg%3E";

function text(raw: string): string {
  return raw.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A link to another file becomes plain text, since the site holds none of them. */
const markdown = new Marked({
  renderer: {
    heading({ tokens, depth, text: words }) {
      const id = words.toLowerCase().replace(/[^\w -]/g, "");
      const inner = this.parser.parseInline(tokens);
      return depth === 1
        ? ""
        : `<h${depth} id="on-${id.replaceAll(" ", "-")}">${inner}</h${depth}>`;
    },
    link({ href, tokens }) {
      const inner = this.parser.parseInline(tokens);
      if (href.startsWith("#")) return `<a href="#on-${text(href.slice(1))}">${inner}</a>`;
      return /^(https?|mailto):/.test(href) ? false : inner;
    },
    image: ({ href, text: words }) => (/^(https?|data):/.test(href) ? false : text(words)),
  },
});

function page(title: string, up: string, body: string, head = ""): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(title)} · Funfair</title>
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="${up}${ASSETS}/page.css">
${head}
</head>
${body}
</html>
`;
}

function kitNote({ id, others, runsHere }: Listing): string {
  const [first] = others;
  if (!first && runsHere) return "";
  const names = others.map(({ title }) => title).join(" or ") || "this exercise";
  return `<aside class="aside"><p>Only TypeScript and JavaScript run in this page. For ${text(names)},
install Node 20 or later and the kit that your instructor hands out, and begin in a terminal:</p>
<pre tabindex="0">npm install -g ./NAME-OF-THE-KIT.tgz
funfair new ${id} my-${id}${first ? ` --lang ${first.flag}` : ""}</pre></aside>`;
}

const NO_COMMANDS = `<p class="aside">There is nothing to install here. Write in the editor, and where the handout
gives a command, press Run, Check or Download.</p>`;

function handout(listing: Listing): string {
  const html = markdown
    .parse(listing.handout, { async: false })
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return `<p class="lead">${text(listing.summary)}</p>${listing.runsHere ? NO_COMMANDS + html + kitNote(listing) : kitNote(listing) + html}`;
}

function tabs(names: readonly string[], pressed: string): string {
  const button = (name: string): string =>
    `<button data-shows="${name.toLowerCase()}" aria-pressed="${name === pressed}">${name}</button>`;
  return names.map(button).join("");
}

const ACTIONS = `<div class="actions">
<button id="run" class="gold" disabled title="Ctrl+Enter">Run</button>
<button id="check" class="teal" disabled title="Ctrl+Shift+Enter">Check</button>
<button id="stop" disabled title="Ctrl+.">Stop</button>
<button id="download" disabled>Download</button></div>`;

const CODE = `<section class="code" aria-label="Code">
<div class="bar"><div id="files" class="tabs" role="group" aria-label="Your files"></div>
<details id="file-menu"><summary>Files</summary><div>
<button id="new-file">New file…</button><button id="rename-file">Rename this file…</button>
<button id="delete-file">Delete this file…</button><button id="open-hand-in">Open a hand-in or a file…</button>
<button id="start-again">Start again…</button></div></details>
<input id="picker" type="file" multiple hidden></div>
<div id="editor"><noscript>The workbench needs JavaScript.</noscript></div>
<footer><p id="saving" role="status"></p>
<p id="keys">Ctrl+Enter runs. Escape and then Tab leaves the editor.</p></footer>
</section>`;

const SIDE = `<div class="side">
<div class="bar tabs" role="group" aria-label="Output">${tabs(["Terminal", "Checks"], "Terminal")}</div>
<section class="terminal" aria-label="Terminal">
<div id="screen" tabindex="0" role="group" aria-label="The program's output">
<canvas id="canvas" role="img" aria-label="The program's drawing" hidden></canvas>
<div id="log" role="log"><div class="note">Press Run to try your program here.</div></div>
<form id="typing" hidden><input id="line" aria-label="Your answer" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send">
<button id="end-input" type="button" title="Ctrl+D">End input</button></form></div>
<label>Arguments <input id="arguments" placeholder="none" autocapitalize="off" spellcheck="false"></label>
</section>
<section id="checks" tabindex="0" aria-label="Checks">
<p id="score" role="status">Press Check to have the grader play your program.</p>
<p id="stale" hidden>You have changed your work since this check.</p>
<div id="first"></div><ul id="rows"></ul></section></div>`;

function header(title: string, back: string, more = ""): string {
  return `<header class="awning">${back}<h1>${text(title)}</h1>${more}</header>`;
}

/** An exercise's page: the workbench, or the handout alone where it cannot be done in a browser. */
export function exercisePage(listing: Listing, home: string): string {
  const { id, title, runsHere } = listing;
  const back = `<a class="brand" href="../${home}">Funfair</a>`;
  if (!runsHere) {
    const main = `<main class="reading handout">${handout(listing)}</main>`;
    return page(title, "../", `<body>${header(title, back)}${main}</body>`);
  }
  const body = `<body class="workbench" data-exercise="${id}" data-pane="handout" data-side="terminal">
<a id="skip" href="#editor">Skip to the editor</a>
${header(title, back, ACTIONS)}
<div id="notice" hidden><div id="notice-text" role="alert"></div><button id="dismiss">Dismiss</button></div>
<nav class="bar tabs" aria-label="Panes">${tabs(["Handout", "Code", "Terminal", "Checks"], "Handout")}</nav>
<main><section class="handout" tabindex="0" aria-label="Handout">${handout(listing)}</section>
${CODE}${SIDE}</main></body>`;
  return page(title, "../", body, `<script type="module" src="../${ASSETS}/page.js"></script>`);
}

/** The list of a site's exercises. It loads no script. */
export function frontPage(listings: readonly Listing[], home: string): string {
  const cards = listings.map(
    ({ id, title, summary }) =>
      `<li><a href="${id}/index.html">${text(title)}</a><p>${text(summary)}</p></li>`,
  );
  const back = `<a class="brand" href="${home}">Funfair</a>`;
  const main = `<main class="reading">
<p class="lead">Choose an exercise, and write, run and check it in your browser.</p>
<ul class="cards">${cards.join("\n")}</ul></main>`;
  return page("Exercises", "", `<body>${header("Exercises", back)}${main}</body>`);
}
