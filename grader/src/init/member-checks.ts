/** The checks of methods and of a class. */
import { type CheckSpec, ReferenceFault, type ValueSpec } from "@funfair/checks/declared";
import { cluesIn } from "./clues";
import type { Member } from "./members";
import { camelCase, kebabCase } from "./names";
import { type Solution, tryRecording } from "./solution";
import { USUAL_RANGE, WORD } from "./values";

const JAVA_NAMES: Readonly<Record<string, string>> = { __str__: "toString", __eq__: "equals" };

/** What is tried in turn for a parameter that has no type and no telling name. */
const GUESSES = ["int", "int[]", "String", "String[]"];

/** What a method throws when it is given the wrong kind of value. */
const WRONG_KIND = /^(TypeError|AttributeError|ClassCastException)$/;

const BY_NAME: readonly [RegExp, string][] = [
  [/^(other|that)/, "Object"],
  [/^(words|names|strings)$/, "String[]"],
  [/^(grid|matrix|table)$/, "int[][]"],
  [/^(numbers|nums|values|items|scores|data|xs|lst|arr|\w*list)$/, "int[]"],
  [/^(s|text|string|\w*word|sentence|\w*name|owner|title)$/, "String"],
];

/** The type in `int[] a`, `a: number[]` or `a: list[int]`; else one that the name suggests. */
function typeIn(parameter: string): string | undefined {
  const declared = parameter.replace(/\s*=.*/s, "").replace(/^final\s+/, "");
  if (declared.includes(":")) return declared.slice(declared.indexOf(":") + 1);
  if (/[\s\]]\w/.test(declared)) return declared.replace(/\w+(?=(\[\])*$)/, "");
  return BY_NAME.find(([name]) => name.test(declared))?.[1];
}

function valueFor(type: string, owner: string, range: readonly [number, number]): ValueSpec {
  const depth = type.match(/\[\]|\.\.\.|\b(\w*List|list|Array|Sequence)\b/g)?.length ?? 0;
  let value: ValueSpec = { int: range };
  if (/\b(double|float)\b/i.test(type)) value = { decimal: range, places: 1 };
  if (/\b(str|string)\b/i.test(type)) value = WORD;
  if (/\b(char|Character)\b/.test(type)) value = { word: [1, 1] };
  if (/\bbool(ean)?\b/i.test(type)) value = { "one-of": [true, false] };
  if (type.split(/\W+/).some((it) => [owner, "Object", "object"].includes(it))) {
    value = { object: "other" };
  }
  if (depth === 0) return value;
  if (depth === 1) return [{ repeat: [1, 6], of: [value] }];
  // A repeat would run its rows together, so a table has a fixed size.
  return [0, 1, 2].map(() => [value, value, value]);
}

/** The first of these checks that the solution can be called by, with values of the right kind. */
async function firstSound(solution: Solution, checks: CheckSpec[]): Promise<CheckSpec[]> {
  for (const check of checks) {
    const recorded = await tryRecording(solution, check);
    if (recorded instanceof ReferenceFault) continue;
    const returns = recorded.cases.flatMap(({ outcome }) => outcome.returns ?? []);
    const isWrong = returns.some((it) => WRONG_KIND.test(it?.thrown?.type ?? ""));
    if (!isWrong && returns.some((it) => it && !it.thrown)) return [check];
  }
  return [];
}

/** A check for each static method, and one for each class that has instances. */
export async function memberChecks(solution: Solution, members: Member[]): Promise<CheckSpec[]> {
  const { limits } = cluesIn(solution.files);
  const top = Math.max(USUAL_RANGE[1], ...limits.map((it) => Math.ceil(it * 1.2)));
  const ranges = [[limits.includes(0) ? -3 : 0, top] as const, USUAL_RANGE];
  const tries = ranges.flatMap((range) =>
    GUESSES.flatMap((first) => GUESSES.map((later) => ({ range, first, later }))),
  );
  const argsOf = ({ parameters, owner }: Member, { range, first, later }: (typeof tries)[number]) =>
    parameters.map((it, at) => valueFor(typeIn(it) ?? (at === 0 ? first : later), owner, range));
  const nameOf = ({ name }: Member): string => JAVA_NAMES[name] ?? camelCase(name);
  const distinct = (checks: CheckSpec[]): CheckSpec[] => [
    ...new Map(checks.map((check) => [JSON.stringify(check), check])).values(),
  ];
  const checks: CheckSpec[] = [];
  async function add(name: string, rule: string, versions: Partial<CheckSpec>[]): Promise<void> {
    const taken = ["builds", "names", ...checks.map(({ id }) => id)];
    const id = taken.includes(kebabCase(name))
      ? `${kebabCase(name)}-${taken.length}`
      : kebabCase(name);
    checks.push(
      ...(await firstSound(solution, distinct(versions.map((it) => ({ id, rule, ...it }))))),
    );
  }

  for (const member of members.filter(({ isStatic }) => isStatic)) {
    const method = nameOf(member);
    const owner = member.inClass ? member.owner : solution.name;
    const calls = tries.map((each) => ({ class: owner, method, args: argsOf(member, each) }));
    const usable = calls.filter((call) => !JSON.stringify(call).includes('"object"'));
    const printing = usable.map((call) => ({ call, same: ["text" as const] }));
    await add(method, `${method} gives the right result`, [
      ...usable.map((call) => ({ call })),
      ...printing,
    ]);
  }
  const onInstances = members.filter(({ isStatic }) => !isStatic);
  for (const owner of new Set(onInstances.map((member) => member.owner))) {
    const own = onInstances.filter((member) => member.owner === owner);
    const made = own.findLast(({ name }) => name === "new");
    const methods = own.filter(({ name }) => !/^(new|hashCode)$/.test(name));
    const objects = tries.map((each) => ({
      class: owner,
      new: made ? argsOf(made, each) : [],
      calls: Object.fromEntries(methods.map((member) => [nameOf(member), argsOf(member, each)])),
    }));
    const usable = objects.filter((object) => !JSON.stringify(object.new).includes('"object"'));
    await add(
      owner,
      `${owner} behaves as the handout says`,
      usable.map((object) => ({ object })),
    );
  }
  return checks;
}
