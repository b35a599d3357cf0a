import { calm, pause, type Screen } from "../../playing";
import type { Ring } from "./watch";

/** For no flea, one, two and so on; each is lighter than the last. */
const HEAT = ["#232a42", "#3f4f8a", "#8a5a9e", "#d9605a", "#f2a23c", "#ffe9a8", "#ffffff"];
const SIDE = 30;
const CELL = 20;
const ROUND_MS = 2500;
const SLOWEST_RING_MS = 400;

/** A picture of the fleas' grid, redrawn as the bell rings. */
export default function heatMapScreen(parent: HTMLElement): Screen {
  const figure = parent.appendChild(document.createElement("figure"));
  const key = HEAT.map(
    (color, fleas) =>
      `<span><i style="background:${color}"></i>${fleas}${HEAT[fleas + 1] ? "" : "+"}</span>`,
  );
  figure.className = "heat-map";
  figure.innerHTML = `<canvas width="${SIDE * CELL}" height="${SIDE * CELL}" role="img" aria-label="Fleas on each square"></canvas>
<figcaption><output aria-live="off"></output><span class="key">Fleas: ${key.join("")}</span></figcaption>`;
  const pen = figure.querySelector("canvas")?.getContext("2d");
  const caption = figure.querySelector("output");

  function paint(grid: number[][]): void {
    if (!pen) return;
    grid.forEach((cells, row) => {
      cells.forEach((fleas, column) => {
        pen.fillStyle = HEAT[Math.min(fleas, HEAT.length - 1)] ?? "";
        pen.fillRect(column * CELL + 1, row * CELL + 1, CELL - 2, CELL - 2);
      });
    });
  }

  function count(grid: number[][], when: string): void {
    const empty = grid.flat().filter((fleas) => fleas === 0).length;
    if (caption) caption.textContent = `${when}: ${empty} empty squares`;
  }

  return {
    reset() {
      const grid = Array(SIDE).fill(Array(SIDE).fill(1));
      paint(grid);
      count(grid, "Before the bell");
    },
    async show(happening) {
      if (happening.kind !== "view") return;
      const { grid, ring, rings } = happening.data as Ring;
      count(grid, `Ring ${ring.toLocaleString("en")} of ${rings.toLocaleString("en")}`);
      // For those who want calm, the count goes on and the picture waits for the last ring.
      if (calm && ring < rings) return;
      paint(grid);
      if (ring < rings) await pause(Math.min(SLOWEST_RING_MS, Math.max(25, ROUND_MS / rings)));
    },
  };
}
