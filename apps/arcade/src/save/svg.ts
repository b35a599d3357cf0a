import type { Film, Oval } from "./film";

const UNSEEN: Oval = { cx: 0, cy: 0, rx: 0, ry: 0, fill: "none" };

/** One oval through all frames. Only what changes is animated. */
function ellipse(states: readonly Oval[], seconds: number): string {
  const names = Object.keys(UNSEEN) as (keyof Oval)[];
  const start = names.map((name) => `${name}="${states[0][name]}"`).join(" ");
  const changes = names
    .map((name) => ({ name, values: states.map((state) => state[name]) }))
    .filter(({ values }) => new Set(values).size > 1)
    .map(
      ({ name, values }) =>
        `<animate attributeName="${name}" values="${values.join(";")}" dur="${seconds}s" calcMode="discrete" repeatCount="indefinite"/>`,
    );
  return `<ellipse ${start}>${changes.join("")}</ellipse>`;
}

/** The film as a picture that plays by itself in any browser. */
export function asSvg({ width, height, background, milliseconds, frames }: Film): string {
  const seconds = (frames.length * milliseconds) / 1000;
  const length = Math.max(...frames.map((frame) => frame.length));
  const ellipses = Array.from({ length }, (_, index) =>
    ellipse(
      frames.map((frame) => frame[index] ?? UNSEEN),
      seconds,
    ),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>Bouncing balls</title>
<rect width="100%" height="100%" fill="${background}"/>
${ellipses.join("\n")}
</svg>
`;
}

/** The same picture in a page of its own. */
export function asHtml(film: Film): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Bouncing balls</title>
<style>svg { display: block; margin: auto; max-width: 100%; height: auto; }</style>
${asSvg(film)}</html>
`;
}
