import { nearest } from "@funfair/support/suggest";
import { UserError } from "@funfair/support/user-error";
import type { GradeColumn } from "./system";

/** What picks a column: the instructor's word for it, or else the exercise's names. */
export interface ColumnChoice {
  column?: string;
  names: readonly string[];
}

function words(text: string): string {
  return ` ${(text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []).join(" ")} `;
}

function fitting(columns: GradeColumn[], header: string[], choice: ColumnChoice): GradeColumn[] {
  const holding = (name: string): GradeColumn[] =>
    columns.filter(({ title }) => words(title).includes(words(name)));
  const asked = choice.column?.trim();
  if (asked === undefined) {
    return columns.length === 1 ? columns : [...new Set(choice.names.flatMap(holding))];
  }
  const ways = [
    columns.filter(({ at, title }) => header[at] === asked || title === asked),
    columns.filter(({ at, title, id }) =>
      [header[at], title, id].some((name) => name && words(name) === words(asked)),
    ),
    holding(asked),
  ];
  return ways.find((found) => found.length > 0) ?? [];
}

function refusal(columns: GradeColumn[], found: GradeColumn[], asked?: string): UserError {
  if (columns.length === 0) {
    return new UserError(
      "The gradebook has no column for an assignment.",
      "Create the assignment, with points, and export the gradebook again.",
    );
  }
  const offered = found.length > 1 ? found : columns;
  const titles = offered.map(({ title }) => title);
  const shown = offered.map(({ title, id }) => (id ? `  ${title} (${id})` : `  ${title}`));
  const problem =
    asked === undefined
      ? "It is not obvious which column of the gradebook to fill in."
      : `${found.length > 1 ? "Several columns of the gradebook fit" : "The gradebook has no column"} "${asked}".`;
  const example = (asked && nearest(asked, titles)) ?? titles[0];
  return new UserError(
    [`${problem} It has:`, ...shown].join("\n"),
    `Pick one by its name or id, as in --column "${example}".`,
  );
}

/** The one column to fill in. It never guesses among several. */
export function chooseColumn(
  columns: GradeColumn[],
  header: string[],
  choice: ColumnChoice,
): GradeColumn {
  const found = fitting(columns, header, choice);
  const [column] = found;
  if (!column || found.length > 1) throw refusal(columns, found, choice.column);
  const unfit = column.unfit ?? (column.max === 0 ? "is worth 0 points" : undefined);
  if (!unfit) return column;
  throw new UserError(
    `The gradebook's column "${column.title}" ${unfit}, so it cannot take these marks.`,
    column.remedy ??
      "Set it to be graded in points and export the gradebook again, or pick another with --column.",
  );
}
