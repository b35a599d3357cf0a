import { parseArgs } from "node:util";
import { println } from "@funfair/basics";
import { chooseGame, gameCalled, listing, noSuchGame } from "./choose";
import type { Game } from "./games";
import { Refusal } from "./refusal";
import { EXTENSIONS, save } from "./save/save";

const SAVING = "npm run play -- balls --save balls.gif";
const USAGE = `Usage: npm run play -- [GAME] [--save FILE]

${listing}

With no game named, a menu asks. Ctrl-C stops any game.
--save writes the balls animation with no display, as ${EXTENSIONS}: ${SAVING}`;

function readArguments(): { names: string[]; save?: string; help?: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { save: { type: "string" }, help: { type: "boolean", short: "h" } },
    });
    return { names: positionals, ...values };
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new Refusal(`${cause}.\n\n${USAGE}`);
  }
}

function namedGame([name, extra]: readonly string[]): Game {
  const game = gameCalled(name);
  if (!game) throw new Refusal(`${noSuchGame(name)}\n\n${listing}`);
  if (extra === undefined) return game;
  // Without the two dashes, npm keeps --save for itself and passes on only the file's name.
  throw new Refusal(
    `${JSON.stringify(extra)} is one word too many. Name one game; to save, type:\n${SAVING}`,
  );
}

function main(): void {
  const { names, save: file, help } = readArguments();
  if (help) {
    println(USAGE);
  } else if (file === undefined) {
    (names.length > 0 ? namedGame(names) : chooseGame())?.play();
  } else {
    const animation = names.length > 0 && namedGame(names).animation;
    if (!animation) throw new Refusal(`--save is for the balls animation only:\n${SAVING}`);
    println(save(animation, file));
  }
}

try {
  main();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
