import { print, println, Scanner } from "@funfair/basics";
import { suggestion } from "@funfair/support/suggest";
import { type Game, games } from "./games";

const NAME_WIDTH = Math.max(...games.map(({ name }) => name.length));

/** The games, one a line and numbered from 1. */
export const listing: string = games
  .map(({ name, summary }, index) => `  ${index + 1}  ${name.padEnd(NAME_WIDTH)}  ${summary}`)
  .join("\n");

/** The game with this name, in any letter case, or this number in the listing. */
export function gameCalled(word: string): Game | undefined {
  return games.find(({ name }, index) => name === word.toLowerCase() || word === `${index + 1}`);
}

/** Says that a word names no game, and which one may have been meant. */
export function noSuchGame(word: string): string {
  const likeliest = suggestion(
    word,
    games.map(({ name }) => name),
  );
  return `There is no game called ${JSON.stringify(word)}. ${likeliest}`.trim();
}

/** Asks which game to play. It reads one line an answer, so the rest is left for the game. */
export function chooseGame(): Game | undefined {
  const keyboard = new Scanner();
  println(`Funfair arcade\n\n${listing}\n`);
  while (true) {
    print("Type a number or a name, or q to quit: ");
    const answer = keyboard.nextLine().trim();
    if (/^q(uit)?$/i.test(answer)) return undefined;
    const game = gameCalled(answer);
    if (game) return game;
    if (answer !== "") println(noSuchGame(answer));
  }
}
