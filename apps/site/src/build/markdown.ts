import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Marked } from "marked";

/** A Markdown file as HTML, without its title. */
export interface Article {
  title: string;
  html: string;
  sections: { id: string; html: string }[];
}

/**
 * Renders a file for a page one folder deep. `pages` gives the address of each published file; a
 * link to any other file of the repository becomes plain text, so that none leads to a solution.
 */
export function article(file: string, pages: ReadonlyMap<string, string>): Article {
  const found: Omit<Article, "html"> = { title: "", sections: [] };
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text }) {
        const html = this.parser.parseInline(tokens);
        const id = text
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-");
        if (depth === 1) found.title = text;
        if (depth === 2) found.sections.push({ id, html });
        return depth === 1 ? "" : `<h${depth} id="${id}">${html}</h${depth}>\n`;
      },
      link({ href, tokens }) {
        if (/^(https?:|#)/.test(href)) return false;
        const [path = "", anchor] = href.split("#");
        const page = pages.get(resolve(dirname(file), path));
        const text = this.parser.parseInline(tokens);
        return page ? `<a href="../${page}${anchor ? `#${anchor}` : ""}">${text}</a>` : text;
      },
    },
  });
  const html = marked
    .parse(readFileSync(file, "utf8"), { async: false })
    // What scrolls sideways on a phone must be reachable by keyboard too.
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return { ...found, html };
}

/** An article beside the list of its sections. */
export function reading({ html, sections }: Article, more = ""): string {
  const links = sections.map(({ id, html }) => `<li><a href="#${id}">${html}</a></li>`);
  return `<div class="reading">
<nav aria-label="On this page"><p>On this page</p><ul>${links.join("")}</ul></nav>
<article>${html}${more}</article></div>`;
}
