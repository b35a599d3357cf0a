import java from "highlight.js/lib/languages/java";
import python from "highlight.js/lib/languages/python";
import typescript from "highlight.js/lib/languages/typescript";
import { createLowlight } from "lowlight";
import { type Content, html } from "../../report/html";

const lowlight = createLowlight({ java, python, typescript });

/** Characters of source. Colouring a longer file would keep the marker waiting. */
const LONGEST = 30_000;

type Token = ReturnType<typeof lowlight.highlight>["children"][number];

/** Each piece of text, with the classes of the innermost token that holds it. */
function piecesOf(token: Token, classes = ""): { text: string; classes: string }[] {
  if (token.type === "text") return [{ text: token.value, classes }];
  if (token.type !== "element") return [];
  const own = [token.properties.className].flat().join(" ");
  return token.children.flatMap((child) => piecesOf(child, own));
}

/** Lines of source with their syntax coloured. The text goes through the escaping template. */
export function coloured(language: string, lines: readonly string[]): readonly Content[] {
  const source = lines.join("\n");
  if (source.length > LONGEST || !lowlight.registered(language)) return lines;
  const pieces = lowlight.highlight(language, source).children.flatMap((token) => piecesOf(token));
  const made: Content[][] = [[]];
  for (const { text, classes } of pieces) {
    for (const [at, part] of text.split("\n").entries()) {
      if (at > 0) made.push([]);
      made.at(-1)?.push(classes ? html`<span class="${classes}">${part}</span>` : part);
    }
  }
  return made;
}
