/** The element with this id, which the page is known to hold. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** A new element. Strings among its children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Brings a pane into view. A narrow screen shows one, and a wide one the terminal or the checks. */
export function showPane(pane: string): void {
  const { dataset } = document.body;
  dataset.pane = pane;
  if (pane === "terminal" || pane === "checks") dataset.side = pane;
  for (const tab of document.querySelectorAll<HTMLElement>("[data-shows]")) {
    const shown = tab.closest(".side") ? dataset.side : pane;
    tab.ariaPressed = String(tab.dataset.shows === shown);
  }
}

/** Tells the student something that stays until it is dismissed. */
export function notify(...lines: string[]): void {
  byId("notice-text").replaceChildren(...lines.map((line) => element("p", {}, line)));
  byId("notice").hidden = lines.length === 0;
}
