const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const SHADES = [...COLOURS, ...COLOURS.map((name) => `${name}Bright`), "gray", "grey"];
const STYLES = [
  ...SHADES,
  ...SHADES.map((name) => `bg${name.charAt(0).toUpperCase()}${name.slice(1)}`),
  ...["bold", "dim", "italic", "underline", "inverse", "strikethrough", "reset"],
];
/** These take a colour first, as in `chalk.hex("#f80")("text")`. */
const MIXERS = ["hex", "rgb", "bgHex", "bgRgb"];

/** One run's `chalk`, with which beginners colour their text. As with output that is piped, none is added. */
export function createChalk(): object {
  const chalk = (...texts: unknown[]): string => texts.join(" ");
  for (const name of STYLES) Reflect.set(chalk, name, chalk);
  for (const name of MIXERS) Reflect.set(chalk, name, () => chalk);
  return chalk;
}
