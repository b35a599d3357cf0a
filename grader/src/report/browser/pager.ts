const STEP = 250;

/**
 * Keeps a long list short: past `size` items, the rest wait behind a button placed after `anchor`.
 * They are hidden on the screen only, so all are printed. Returns a function that takes the list.
 */
export function pager(anchor: Element, size: number): (items: readonly HTMLElement[]) => void {
  const button = Object.assign(document.createElement("button"), { className: "more" });
  anchor.after(button);
  let listed: readonly HTMLElement[] = [];
  let limit = size;
  const show = (items: readonly HTMLElement[]): void => {
    listed = items;
    for (const [at, item] of items.entries()) item.classList.toggle("later", at >= limit);
    button.hidden = items.length <= limit;
    const last = items.length <= limit + STEP;
    button.textContent = last ? `Show all ${items.length}` : `Show ${STEP} more of ${items.length}`;
  };
  button.addEventListener("click", () => {
    const next = listed[limit];
    limit += STEP;
    show(listed);
    next?.querySelector<HTMLElement>("summary, a")?.focus();
  });
  return show;
}
