import { playRound } from "./FleaProject";
import { heading } from "./Heading";
import * as Validator from "./Validator";

export const menu = (): void => {
  for (;;) {
    heading();
    const word = Validator.word("Type 'jump' for a round, or 'bye' to leave: ");
    if (word === "bye") break;
    if (word === "jump") playRound(Validator.whole("Rings: ", 1, 100000));
  }
  console.log("thank you for playing");
};
