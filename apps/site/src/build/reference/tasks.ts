import { type ProjectReflection, ReflectionCategory, ReflectionKind } from "typedoc";

/**
 * What an author may want to do. An export belongs to the first task that matches its source file,
 * written as package and path, so a new export needs no entry of its own.
 */
const TASKS: readonly { title: string; about: string; files: RegExp }[] = [
  {
    title: "Define an exercise",
    about: "The shape of an exercise and of its checks.",
    files: /^engine\/exercise|^checks\/heading/,
  },
  {
    title: "Use a ready check",
    about: "Whole checks, which need only an id, a rule and a few settings.",
    files: /^checks\/(ready|style|methods|menus\/(can-quit|shows-today|takes-range))/,
  },
  {
    title: "Give a verdict",
    about: "Pass, fail or ask for review, with the evidence and a message for the student.",
    files: /^engine\/(verdict|broke|counted)|^checks\/(lists|worst-of)/,
  },
  {
    title: "Run the program",
    about: "Play the program or an edited copy, and look at what it did.",
    files:
      /^engine\/(program|transcript|turns|edits|given-files)|^checks\/(past-crash|text\/events)/,
  },
  {
    title: "Answer its prompts",
    about: "Find a way through prompts that the student worded.",
    files: /^checks\/conversation/,
  },
  {
    title: "Play a game or a menu",
    about: "Make a move on each turn, or play rounds from a menu of any shape.",
    files: /^checks\/(turns|menus)/,
  },
  {
    title: "Read its output",
    about: "Find the numbers, words and dates in text of any layout.",
    files: /^engine\/numbers-in|^checks\/(text|figures)/,
  },
  {
    title: "Read its drawing",
    about: "Find the shapes on a panel, and follow them from frame to frame.",
    files: /^checks\/drawing/,
  },
  {
    title: "Judge chance",
    about: "Decide how many runs a statistical rule needs, and bound its false alarms.",
    files: /^checks\/chance/,
  },
  {
    title: "Read its source",
    about: "Facts about the student's code, in terms that hold for every language.",
    files: /^engine\/(source|syntax)|^checks\/source/,
  },
  { title: "Everything else", about: "What fits none of the tasks above.", files: /^/ },
];

/** Lists the grader's exports by task, with the things to call before the types that they use. */
export function groupByTask(project: ProjectReflection): void {
  const grader = project.children?.find(({ name }) => name === "@funfair/grader");
  if (!grader?.children) return;
  const types = ReflectionKind.Interface | ReflectionKind.TypeAlias;
  const exports = grader.children.toSorted(
    (a, b) => Number(a.kindOf(types)) - Number(b.kindOf(types)) || a.name.localeCompare(b.name),
  );
  const tasks = exports.map((each) => {
    const { packageName = "", packagePath = "" } = project.getSymbolIdFromReflection(each) ?? {};
    const file = packageName.replace("@funfair/", "") + packagePath.replace(/^src/, "");
    return TASKS.find(({ files }) => files.test(file));
  });
  grader.groups = undefined;
  grader.categories = TASKS.map((task) => {
    const category = new ReflectionCategory(task.title);
    category.description = [{ kind: "text", text: task.about }];
    category.children = exports.filter((_, index) => tasks[index] === task);
    return category;
  }).filter(({ children }) => children.length > 0);
}
