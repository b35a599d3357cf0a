/** The first element that a selector finds. */
export function one<T extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T | null {
  return within.querySelector<T>(selector);
}

/** Every element that a selector finds. */
export function all<T extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

/** The field that is being typed in, if any. */
export function activeField(): HTMLInputElement | HTMLTextAreaElement | undefined {
  const active = document.activeElement;
  const isField =
    active instanceof HTMLTextAreaElement ||
    (active instanceof HTMLInputElement && active.type !== "checkbox");
  // A dialog that has just closed keeps the focus until the next frame.
  return isField && !active.closest("dialog:not([open])") ? active : undefined;
}
