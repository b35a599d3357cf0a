import { shipped } from "../shipped";

const WINDOWED = [
  "Panel",
  "PanelEvents",
  "Surface",
  "WindowSurface",
  "CountingGraphics",
  "AnimatedGif",
];

/** The windowed panel as one file that needs no harness, for a student's editor and plain `javac`. */
export function standalonePanel(): string {
  const lines = WINDOWED.flatMap((name) => shipped[`panel/${name}.java`]?.split("\n") ?? []);
  const imports = new Set(lines.filter((line) => line.startsWith("import ")).sort());
  const classes = lines
    .filter((line) => !/^(package|import) /.test(line))
    .join("\n")
    .replace(/\bPanel\b/g, "DrawingPanel")
    .replace("Surfaces.open(", "WindowSurface.open(");
  const note = "// Given to you: leave it as it is, and do not hand it in.";
  return [note, "", ...imports, classes].join("\n").replace(/\n{3,}/g, "\n\n");
}
