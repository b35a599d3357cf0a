import type { Renderer } from "typedoc";

const SEARCH_BUTTON = '<button id="tsd-search-trigger"';

/**
 * Ties each page of the reference to the rest of the site. An address that starts with a slash, in
 * a guide or in `typedoc.json`, counts from the site's root, and is made relative to the page. The
 * site's search takes the place of TypeDoc's own, which `reference.css` hides.
 */
export function joinToSite(renderer: Renderer): void {
  renderer.on("endPage", (page) => {
    const up = "../".repeat(page.url.split("/").length);
    const search = `<form role="search" action="${up}search/index.html"><input type="search" name="q" placeholder="Search" aria-label="Search the site"></form>`;
    page.contents = page.contents
      ?.replaceAll(' href="/', ` href="${up}`)
      .replace(SEARCH_BUTTON, search + SEARCH_BUTTON);
  });
}
