import { paint } from "@funfair/drawing-panel/canvas";
import { addButton } from "./button";
import { calm, pause, type Screen } from "./playing";

/** A drawing panel, with a Pause button in `controls`. It starts paused for those who want calm. */
export function canvasScreen(parent: HTMLElement, controls: HTMLElement): Screen {
  const figure = parent.appendChild(document.createElement("figure"));
  const canvas = figure.appendChild(document.createElement("canvas"));
  const button = addButton(controls, "Pause", () => setPaused(!paused));
  canvas.role = "img";
  canvas.ariaLabel = "The program's animation";
  let paused = false;
  const setPaused = (now: boolean): void => {
    paused = now;
    button.textContent = paused ? "Play" : "Pause";
  };

  return {
    reset: () => setPaused(calm),
    async show(happening, stopped) {
      if (happening.kind !== "frame") return;
      for (const call of happening.calls) paint(canvas, call);
      do await pause(happening.milliseconds);
      while (paused && !stopped.aborted);
    },
  };
}
