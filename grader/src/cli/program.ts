import { languages } from "@funfair/runners/languages";
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { AFTER_INSTALL } from "../kit/shelf";
import { port, share, wholeNumber } from "./arguments";
import { keepCourse } from "./keep-course";
import type { Work } from "./work";

/** The command line. Each command's code is loaded only when it runs. */
export const program: Command = new Command("funfair")
  .description("First-course programming exercises, and a grader that plays your program.")
  .version(manifest.version)
  .showHelpAfterError("Add --help to see how it is used.")
  .addHelpText("after", "\nExample:\n  funfair check guess my-folder")
  .hook("preAction", (_, action) => keepCourse(action.name()))
  .exitOverride();

function command(name: string, description: string, example: string): Command {
  return program
    .command(name)
    .description(description)
    .addHelpText("after", `\nExample:\n  funfair ${name} ${example}`.trimEnd());
}

const EXERCISE = "an id from `funfair list`, or the path of an exercise.yaml or a module";
const RUBRIC = "a YAML file that changes points, switches checks off and sets options";

function commandOnWork(name: string, description: string, example: string): Command {
  return command(name, description, example)
    .argument("[exercise]", `${EXERCISE}; not needed in a folder that \`new\` made`)
    .argument("[dir]", "the folder with the program", ".");
}

/** The action of such a command, which is first told the exercise and the folder. */
function onWork(action: (work: Work, options: never) => Promise<void>): () => Promise<void> {
  return async function (this: Command): Promise<void> {
    const work = (await import("./work")).workFrom(this.name(), this.args);
    await action(work, this.opts() as never);
  };
}

/** Gathers the values of an option that may be repeated. */
function repeated(value: string, others: string[] = []): string[] {
  return [...others, value];
}

command("list", "show the exercises, or one exercise's checks", "guess")
  .argument("[exercise]", EXERCISE)
  .action(async (exercise) => (await import("./commands/list")).list(exercise));

command("doctor", "see whether this machine has what grading needs", "").action(async () =>
  (await import("./commands/doctor")).doctor(),
);

commandOnWork("new", "make a folder with the handout and the starter", "guess my-guess --lang java")
  .option(
    "--lang <language>",
    languages.flatMap(({ flag, dialect }) => (dialect ? [flag, dialect.flag] : flag)).join(" or "),
  )
  .action(
    onWork(async ({ exercise, dir }, options) =>
      (await import("./commands/new")).newFolder(exercise, dir, options),
    ),
  );

commandOnWork("run", "run your program, to play it yourself", "guess my-guess")
  .argument("[arguments...]", "passed to the program; put -- before any that starts with -")
  .option("--seed <n>", "the same random numbers every time", wholeNumber(0))
  .action(onWork(async (work, options) => (await import("./commands/run")).run(work, options)));

commandOnWork("check", "grade a program, and say what to fix", "guess my-folder")
  .option("--seed <n>", "other dice than the usual ones", wholeNumber(0))
  .option("--json", "print the result as JSON, and nothing else")
  .option("--watch", "grade again at every save, leading with the first thing to fix")
  .option("--rubric <file>", RUBRIC)
  .action(
    onWork(async ({ exercise, dir }, options) =>
      (await import("./commands/check")).check(exercise, dir, options),
    ),
  );

commandOnWork(
  "replay",
  "play one failing case again, in full",
  "guess --case play-again:7:replies:2",
)
  .requiredOption("--case <token>", "the token that `check` printed")
  .option("--rubric <file>", "the rubric that the case was found under")
  .action(
    onWork(async ({ exercise, dir }, options) =>
      (await import("./commands/replay")).replay(exercise, dir, options),
    ),
  );

commandOnWork("pack", "write the ZIP to hand in", "guess my-guess").action(
  onWork(async ({ exercise, dir }) => (await import("./commands/pack")).pack(exercise, dir)),
);

command(
  "export",
  "write a bundle for a grading platform, or the kit to hand out",
  "guess balls --to students --out course.tgz --rubric guess=rubric.yaml",
)
  .argument("<exercises...>", `each ${EXERCISE}`)
  .requiredOption("--to <target>", "gradescope, classroom50, students or site")
  .requiredOption("--out <path>", "the file to write, or a folder to write into")
  .option("--rubric <file>", `${RUBRIC}; for several exercises, ID=FILE for each`, repeated)
  .action(async (exercises, options) =>
    (await import("./commands/export")).exportExercises(exercises, options),
  );

// The hook above does all that this command is for.
program.command(AFTER_INSTALL, { hidden: true }).action(() => {});

program
  .command("autograde <platform> <dir> <out>", { hidden: true })
  .action(async (platform, dir, out) =>
    (await import("./commands/autograde")).autograde(platform, dir, out),
  );

command("init", "draft an exercise of your own from its solution", "paint --from Paint.java")
  .argument("<dir>", "the folder for the exercise")
  .requiredOption(
    "--from <solution>",
    "your Java, TypeScript or Python program: a file or a folder",
  )
  .action(async (dir, options) => (await import("./commands/init")).init(dir, options));

command("audit", "test an exercise's checks, on labelled solutions and mutants", "guess")
  .argument("[exercise]", `${EXERCISE}; all of them by default`)
  .option("--json", "print the figures as JSON, and nothing else")
  .option("--quick", "try one faulty solution a check, and every twentieth mutant")
  .option("--mutants <text>", "try only the mutants whose names hold this text")
  .option("--seed <n>", "other dice than the usual ones", wholeNumber(0))
  .action(async (exercise, options) => (await import("./commands/audit")).audit(exercise, options));

command(
  "grade",
  "grade a whole class, from the download to the gradebook",
  "guess submissions.zip --gradebook export.csv --out marks",
)
  .argument("<exercise>", EXERCISE)
  .argument(
    "<download>",
    "your system's bulk download, or a folder for each student; ZIP or folder",
  )
  .requiredOption("--out <dir>", "the folder for the marks; it remembers them, and the options")
  .option("--fresh", "start over, and keep the folder's earlier marks aside")
  .option("--gradebook <file>", "a Canvas, Moodle, Blackboard or Brightspace export to fill in")
  .option("--column <name>", "the gradebook's column, when it is not obvious")
  .option("--rubric <file>", RUBRIC)
  .option("--due <time>", 'the deadline, such as "2026-10-01 23:59", where the download has times')
  .option(
    "--time-zone <zone>",
    "the deadline's, such as America/New_York (default: this machine's)",
  )
  .option(
    "--earlier <path>",
    "an earlier term's download or marks folder, to look for copied work in; may be repeated",
    repeated,
  )
  .option("--jobs <n>", "how many to grade at once (default: one for each core)", wholeNumber(1))
  .option("--seed <n>", "these dice, in place of the folder's secret ones", wholeNumber(0))
  .option("--shard <k/n>", "grade only this part of the class, for `merge`; needs --seed", share)
  .option("--allow-unconfined", "go on without bubblewrap")
  .action(async (exercise, download, options) =>
    (await import("./commands/grade")).grade(exercise, download, options),
  );

command("mark", "settle reviews and comment on work, in your browser", "marks --as Ada --share 1/2")
  .argument("<marks>", "the folder that `grade` wrote, or a copy of it")
  .option("--as <name>", "the name that your decisions carry (default: your login)")
  .option("--share <k/n>", "queue only this part of the class, such as 1/2", share)
  .option("--port <n>", "the port on this machine (default: any free one)", port)
  .option("--exercise <path>", "your own exercise, if it has moved and a file is graded again")
  .option("--allow-unconfined", "grade a chosen file without bubblewrap")
  .action(async (marks, options) => (await import("./commands/mark")).mark(marks, options));

command("merge", "put markers' copies, or a grading's shards, together", "marks marks-bo")
  .argument("<marks>", "the marks folder to add to; it may be new")
  .argument("<others...>", "the copies or shards, which are left as they are")
  .action(async (marks, others) => (await import("./commands/merge")).merge(marks, others));
