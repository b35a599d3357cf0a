import { paint } from "@funfair/drawing-panel/canvas";
import { calm, pause, type Screen } from "./playing";

/** A drawing panel, with a button that pauses it. It starts paused for those who want calm. */
export function canvasScreen(parent: HTMLElement): Screen {
  const figure = parent.appendChild(document.createElement("figure"));
  const canvas = figure.appendChild(document.createElement("canvas"));
  const caption = figure.appendChild(document.createElement("figcaption"));
  const button = caption.appendChild(document.createElement("button"));
  canvas.role = "img";
  canvas.ariaLabel = "The program's animation";
  button.type = "button";
  let paused = false;
  const setPaused = (now: boolean): void => {
    paused = now;
    button.textContent = paused ? "Play" : "Pause";
  };
  button.addEventListener("click", () => setPaused(!paused));

  return {
    reset: () => setPaused(calm),
    async show(happening) {
      if (happening.kind !== "frame") return;
      for (const call of happening.calls) paint(canvas, call);
      do await pause(happening.milliseconds);
      while (paused);
    },
  };
}
