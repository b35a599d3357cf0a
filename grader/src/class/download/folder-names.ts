/** What instructors call a folder that holds several students. */
const CLASS_WORD =
  /^(lates?|ontime|overdue|sections?|sec|resubmissions?|resubmit(s|ted)?|resits?|extensions?|makeups?|regrades?|(un)?graded|submissions|downloads?|dl|batch|class|cohort|students|(mon|tues|wednes|thurs|fri)day)$/;

/** What students call their own folders and files. */
const WORK_WORD = new RegExp(
  `^(${[
    "src|source|sources|code|java|ts|typescript|main|index|app|lib|bin|out|build|dist|target|classes",
    "com|org|edu|net|example|package|production|helpers?|utils?|tests?|driver|runner",
    "lab|hw|homework|assignment|assign|exercise|ex|task|part|week|project|proj|program|game|number|guessing",
    "work|workspace|files?|folder|archive|wrapper|submission|upload|handin|solution|starter|template",
    "my|the|of|new|old|final|draft|backup|copy|version|v|attempt|untitled|master|desktop|documents",
    "funfair|cs|cse|csc|comp",
  ].join("|")})$`,
);

function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  return spaced.replace(/\bon[\W_]time/, "ontime").match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** Whether the name has one of these words, and beside it nothing that could name a person. */
function isMadeOf(name: string, isKey: (word: string) => boolean): boolean {
  const words = wordsOf(name);
  const isFiller = (word: string): boolean => /^(\d{1,4}|.)$/.test(word) || WORK_WORD.test(word);
  return words.some(isKey) && words.every((word) => isKey(word) || isFiller(word));
}

/** Whether a name such as `late` or `Section 2` is that of several students' folder. */
export function namesAClass(name: string): boolean {
  return isMadeOf(name, (word) => CLASS_WORD.test(word));
}

/** Whether a name such as `src`, `Lab 3` or `MyGuess` is that of some work, and not of a person. */
export function namesWork(name: string, titles: readonly string[]): boolean {
  const own = titles.flatMap((title) => [title.toLowerCase(), ...wordsOf(title)]);
  const isKey = (word: string): boolean =>
    WORK_WORD.test(word) || (own.includes(word) && !/^\d/.test(word));
  return isMadeOf(name, isKey);
}

/** Whether one name is part of the other, as `ada` is of `ada_lab3`. */
export function areAlike(name: string, other: string): boolean {
  const words = wordsOf(other).filter((word) => !/^\d{1,3}$/.test(word) && !WORK_WORD.test(word));
  return wordsOf(name).some((word) => words.includes(word));
}
