/** Adds a button to `parent`. */
export function addButton(parent: HTMLElement, text: string, act: () => void): HTMLButtonElement {
  const button = parent.appendChild(document.createElement("button"));
  button.type = "button";
  button.textContent = text;
  button.addEventListener("click", act);
  return button;
}
