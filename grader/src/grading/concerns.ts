import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Case, Concern } from "../class/concern";
import type { Filled } from "../class/gradebook/fill";
import type { Notice } from "../class/notice";
import type { ClassResults, Person, Ungraded } from "../class/results";
import type { ReviewRow } from "../class/review/sheet";
import { OUTPUTS } from "../class/store/outputs";

/** All that a concern can come from. */
export interface Standing {
  results: ClassResults;
  /** Why each mark that is not final must wait, by student id. */
  held: ReadonlyMap<string, string>;
  /** Markers' rows that were kept but not used. */
  notUsed: readonly ReviewRow[];
  notices: readonly Notice[];
  gradebook?: Filled;
}

/** Makes the case of a student's id, or of anything else that is named. `text` follows the name. */
type About = (id: string, text: string) => Case;

function notGraded({ ungraded }: ClassResults, about: About): Concern[] {
  const of = (kind: Ungraded["kind"]): Case[] =>
    ungraded
      .filter((each) => each.kind === kind)
      .map(({ id, name, reason }) =>
        kind === "stray" ? { text: `${name}: ${reason}` } : about(id, `: ${reason}`),
      );
  return [
    {
      heading: "Not graded, and given no mark",
      cases: of("upload"),
      nextStep: "Ask for the work again and grade it into this folder, or enter a mark by hand.",
    },
    {
      heading: "Not graded, through no fault of theirs",
      cases: of("fault"),
      nextStep: "Mend the fault; the next run tries again.",
    },
    {
      heading: "In the download, but no student's",
      cases: of("stray"),
      nextStep:
        "Name it as its student's work is named, or remove it, and grade that download again.",
    },
  ];
}

function reviews({ held, notUsed }: Standing, path: string, about: About): Concern[] {
  return [
    {
      heading: "Waiting for a marker",
      cases: [...held].map(([id, why]) => about(id, ` ${why}`)),
      nextStep: `Run \`funfair mark ${dirname(path)}\`. Or fill in the scores in ${path}, and grade again.`,
    },
    {
      heading: `Kept in ${path}, but not used`,
      cases: notUsed.map(({ student, check, status }) => about(student, `, ${check}: ${status}`)),
      nextStep:
        "Settle each at the desk. Or mend its row, or empty its score and comment, and grade again.",
    },
  ];
}

function gradebookConcerns({ gradebook, held }: Standing, out: string, about: About): Concern[] {
  if (!gradebook) {
    const path = join(out, OUTPUTS.gradebook);
    const cases = existsSync(path) ? [{ text: `${path} is from an earlier run.` }] : [];
    return [{ heading: "Out of date", cases, nextStep: "Give --gradebook to update it." }];
  }
  const { leftOut, replaced, absent, groups, drafts } = gradebook;
  return [
    {
      heading: "Left out of the gradebook",
      cases: leftOut
        .filter(({ student, reason }) => reason !== held.get(student.id))
        .map(({ student, reason }) => about(student.id, ` ${reason}`)),
      nextStep: `Enter their marks by hand from ${join(out, OUTPUTS.grades)}, or give a newer export.`,
    },
    {
      heading: "In the gradebook, but no submission matched",
      cases: absent.map((name) => ({ text: name })),
      nextStep:
        "They get no mark, not a zero. Grade late work into this folder, or enter a mark by hand.",
    },
    {
      heading: "Named like groups",
      cases: groups.map(({ student, member }) => ({
        text: `${student.name} (${student.id}): filled in under ${member}`,
      })),
      nextStep:
        "Canvas gives that mark to the whole group, so enter nothing for the other members. If it is no group, check the row.",
    },
    {
      heading: "Filled in, though the work is a draft that was never submitted",
      cases: drafts.map(({ id }) => about(id, "")),
      nextStep: "If drafts do not count, delete their rows from the upload.",
    },
    {
      heading: "Uploading will replace these grades",
      cases: replaced.map(({ student, old, now }) => about(student.id, `: ${old} becomes ${now}`)),
      nextStep: "To keep a grade as it is, delete its row from the upload.",
    },
  ];
}

function classNotices({ students, latePenalty, sandbox }: ClassResults): Notice[] {
  const unusedPenalty = {
    problem: "The rubric has a late penalty, but no one is marked late.",
    nextStep:
      "Blackboard, Brightspace and Gradescope need --due for that, and Moodle a worksheet in English.",
  };
  const unconfined = {
    problem: "Student code ran without bubblewrap, behind the portable guard alone.",
    nextStep: "`funfair doctor` says how to get bubblewrap.",
  };
  return [
    ...(latePenalty > 0 && !students.some(({ late }) => late) ? [unusedPenalty] : []),
    ...(sandbox === "bubblewrap" ? [] : [unconfined]),
  ];
}

/** Notices with the same next step are shown together, and each only once. */
function noticed(notices: readonly Notice[], about: About): Concern[] {
  const byStep = new Map<string, Map<string, Case>>();
  for (const { about: id, problem, nextStep } of notices) {
    const cases = byStep.get(nextStep) ?? new Map<string, Case>();
    byStep.set(nextStep, cases);
    cases.set(`${id} ${problem}`, id === undefined ? { text: problem } : about(id, `: ${problem}`));
  }
  return [...byStep].map(([nextStep, cases]) => ({
    heading: "To check",
    cases: [...cases.values()],
    nextStep,
  }));
}

/** Everything that an instructor should know before uploading. `out` is the marks folder. */
export function concernsOf(out: string, standing: Standing): Concern[] {
  const { results, notices } = standing;
  const everyone = [
    ...results.students,
    ...results.ungraded.filter(({ kind }) => kind !== "stray"),
  ];
  const people = new Map<string, Person>(everyone.map((person) => [person.id, person]));
  const about: About = (id, text) => {
    const student = people.get(id);
    return student ? { student, text } : { text: id + text };
  };
  return [
    ...notGraded(results, about),
    ...reviews(standing, join(out, OUTPUTS.review), about),
    ...gradebookConcerns(standing, out, about),
    ...noticed(
      [...notices, ...(standing.gradebook?.notices ?? []), ...classNotices(results)],
      about,
    ),
  ].filter(({ cases }) => cases.length > 0);
}
