import { existsSync, readFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { Marked } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";
import type { Entry } from "../search/entry";

/** The address on the site of each published file, by its path on disk. */
export type Addresses = ReadonlyMap<string, string>;

/** A Markdown file as HTML, without its title. */
export interface Article {
  address: string;
  title: string;
  /** The title's anchor, which other pages may link to. */
  id: string;
  html: string;
  sections: { id: string; html: string }[];
}

/**
 * Renders a published file, with the anchors that GitHub gives it. A link to a file that is not
 * published becomes plain text, so that none leads to a solution. A link to no file is an error.
 */
export function article(file: string, addresses: Addresses): Article {
  const address = addresses.get(file) ?? "";
  function onSite(href: string): string | undefined {
    if (/^([a-z]+:|#)/.test(href)) return href;
    const [path = "", anchor] = href.split("#");
    const target = resolve(dirname(file), decodeURI(path));
    if (!existsSync(target)) throw new Error(`${file} links to ${href}, which does not exist.`);
    const page = addresses.get(target);
    return page && posix.relative(posix.dirname(address), page) + (anchor ? `#${anchor}` : "");
  }
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type !== "link" && token.type !== "image") return;
      const href = onSite(token.href);
      Object.assign(token, href ? { href } : { type: "text" });
    },
  });
  const html = marked
    .parse(readFileSync(file, "utf8"), { async: false })
    .replace(/<h1 .*<\/h1>\n/, "")
    // What scrolls sideways on a phone must be reachable by keyboard too.
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  const headings = getHeadingList();
  const top = headings.find(({ level }) => level === 1);
  if (!top) throw new Error(`${file} has no title. Start it with a line such as "# Rubrics".`);
  const sections = headings
    .filter(({ level }) => level === 2)
    .map(({ id, text }) => ({ id, html: text }));
  return { address, title: plainText(top.text), id: top.id, html, sections };
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };

/** The text of some HTML that Marked wrote, on one line. */
export function plainText(html: string): string {
  return html
    .replace(/<[^>]*>/g, "")
    .replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, " ")
    .trim();
}

/** What the search can find in an article: its opening, and what is under each heading. */
export function entriesOf({ address, title, html }: Article, kind: string): Entry[] {
  return html.split(/(?=<h[2-6] id=)/).map((part) => {
    const [heading = "", id, name = ""] = /^<h\d id="(.*?)">(.*)<\/h\d>/.exec(part) ?? [];
    const text = plainText(part.slice(heading.length));
    return id
      ? { url: `${address}#${id}`, title: plainText(name), within: `${kind} · ${title}`, text }
      : { url: address, title, within: kind, text };
  });
}

/** An article beside the list of its sections. */
export function reading({ html, sections }: Article, more = ""): string {
  const links = sections.map(({ id, html }) => `<li><a href="#${id}">${plainLabel(html)}</a></li>`);
  const contents = `<nav aria-label="On this page"><p>On this page</p><ul>${links.join("")}</ul></nav>`;
  return `<div class="reading">${links.length > 0 ? contents : ""}
<article>${html}${more}</article></div>`;
}

/** A heading's HTML without its links, since one link cannot hold another. */
function plainLabel(html: string): string {
  return html.replace(/<\/?a\b[^>]*>/g, "");
}
