/** Makes a click on a passage of any pair in the page scroll the other side to its twin. */
export function followPassages(): void {
  document.addEventListener("click", ({ target }) => {
    const passage = (target as Element).closest<HTMLElement>("[data-passage]")?.dataset.passage;
    const own = (target as Element).closest(".side");
    const sides = [...(own?.closest(".pair")?.querySelectorAll(".side") ?? [])];
    const other = sides.find((side) => side !== own);
    if (!passage || !own || !other) return;
    const depthIn = (side: Element): number =>
      (side.querySelector(`[data-passage="${passage}"]`)?.getBoundingClientRect().top ?? 0) -
      side.getBoundingClientRect().top;
    other.scrollTop += depthIn(other) - depthIn(own);
  });
}
