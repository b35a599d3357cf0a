import type { ClassResults } from "./results";

/** `results.json` in pieces, a line for each student, so that a large class is never one string. */
export function* resultsText({ students, ungraded, ...heading }: ClassResults): Iterable<string> {
  yield JSON.stringify(heading, null, 2).replace(/\n}$/, "");
  for (const [name, list] of Object.entries({ students, ungraded })) {
    yield `,\n  "${name}": [`;
    for (const [at, each] of list.entries()) yield `${at ? "," : ""}\n    ${JSON.stringify(each)}`;
    yield "\n  ]";
  }
  yield "\n}\n";
}
