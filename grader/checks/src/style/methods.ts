import { counted, fail, pass, type SourceCheck } from "@funfair/engine";
import { type Heading, headingOf } from "../heading";
import { listed } from "../lists";
import { isLike } from "../text/typos";

/** Settings of the `methods` check. */
export interface MethodsSettings extends Heading {
  /** Methods that must be there. A near spelling passes, with a note. */
  names?: readonly string[];
  /** Methods that the handout names too, but whose absence earns only a note. */
  suggested?: readonly string[];
  /** How many methods beside `main` the program must have and call. */
  least?: number;
  /** Whether a method of the student's stands for a wanted one, where near spelling is too strict. */
  standsFor?(name: string, wanted: string): boolean;
}

const SPECIAL_NAMES: Record<string, string> = { toString: "__str__", equals: "__eq__" };

/** A method's name as Java writes it, and as other languages do. */
function spellingsOf(name: string): (string | undefined)[] {
  return [name, name.replace(/\B[A-Z]/g, "_$&").toLowerCase(), SPECIAL_NAMES[name]];
}

/** `get_total` is `getTotal`, as a language with that custom writes it. */
export function plainly(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}

/**
 * The work is shared among methods: those that the handout names, or at least so many.
 *
 * @example
 * ```ts
 * style.methods({ names: ["roll", "total"] }).rule; // => "The work is shared among roll and total"
 * ```
 */
export function methods(settings: MethodsSettings = {}): SourceCheck {
  const { names = [], suggested = [], least = names.length > 0 ? 0 : 1, standsFor } = settings;
  const wanted = [...names, ...suggested];
  return {
    ...headingOf(settings, {
      id: "methods",
      rule:
        wanted.length > 0
          ? `The work is shared among ${listed(wanted, "and")}`
          : `The program has and calls at least ${counted(least, "method")} beside main`,
      points: 1,
      hint: "Compare your methods with those that the handout asks for.",
    }),
    read({ source: { files } }) {
      const own = files.flatMap((file) => file.methods).map(({ name }) => name);
      const notes: string[] = [];
      for (const name of wanted) {
        if (own.some((each) => spellingsOf(name).includes(each))) continue;
        const like = own.find(
          (each) =>
            !wanted.includes(each) &&
            (isLike(plainly(each), plainly(name)) || standsFor?.(each, name)),
        );
        if (!like && names.includes(name)) return fail(`There is no method called ${name}.`);
        notes.push(
          like
            ? `The handout's name for ${like} is ${name}.`
            : `The handout also asks for ${name}.`,
        );
      }
      const called = new Set(files.flatMap((file) => file.calls).map(({ name }) => name));
      const used = own.filter((name) => name !== "main" && called.has(name));
      if (used.length >= least) return pass(notes.join(" "));
      return fail(`Beside main, the program has and calls ${counted(used.length, "method")}.`);
    },
  };
}
