import { Menu } from "@funfair/checks";
import { couldBeUnoccupied, FEW_DRAWS, resultsIn, unoccupiedFigure } from "./readers/results";

/** The way to a round of the circus, whatever the shape of the student's menu. */
export const menu: Menu = new Menu({
  noun: "rings",
  charges: "rings-input",
  fewDraws: FEW_DRAWS,
  words: {
    play: /\b(ring|simulat\w*)\b/i,
    question: /100[,_ ]?000|\brings\W*$/i,
    results: /unn?oc|empty|most|fullest|crowded/i,
  },
  resultIn(events, menuText) {
    const figure = unoccupiedFigure(resultsIn(events, menuText));
    return figure && { line: figure.line, certain: couldBeUnoccupied(figure.value) };
  },
});
