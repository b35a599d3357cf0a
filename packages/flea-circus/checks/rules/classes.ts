import {
  type CallFact,
  fail,
  pass,
  type Source,
  type SourceContext,
  type Verdict,
} from "@funfair/engine";
import { declaredMethods } from "../methods/fixed";
import {
  callsIn,
  callsInValidator,
  callsThat,
  classesOf,
  EVERY_ROLE,
  importedValidator,
  playing,
  ROLES,
  type Role,
} from "../readers/roles";

const MOST_RINGS = 100_000;

function hasClass(source: Source, role: Role): Verdict {
  const fits = (name: string): boolean =>
    role === "Heading" ? name.endsWith(role) : name === role;
  const homes = [...source.files, ...source.unused].flatMap((file) =>
    classesOf(file).flatMap((declared) => (fits(declared.name) ? [{ file, declared }] : [])),
  );
  if (homes.some(({ file, declared }) => file.name === declared.name)) return pass();
  if (homes[0]) {
    const { file, declared } = homes[0];
    const message = `The class ${declared.name} is in ${file.path}, but needs a file of its own name.`;
    return fail(message, { place: declared });
  }
  const [alike] = playing(source, role);
  return fail(`There is no class named ${role}.${alike ? ` Is ${alike} meant to be it?` : ""}`);
}

export function hasFiveClasses({ source, options }: SourceContext): Verdict {
  const imported = importedValidator(source);
  if (imported && options.ownValidator) {
    return fail("This course asks for a Validator of your own, but the program imports ours.", {
      place: imported,
      hint: "Write Validator in a file beside the others, and import that.",
    });
  }
  const wanted = EVERY_ROLE.filter((role) => !(imported && role === "Validator"));
  const verdicts = wanted.map((role) => hasClass(source, role));
  return verdicts.find(({ status }) => status === "fail") ?? pass();
}

function mainIsInPlace(source: Source): Verdict | undefined {
  const main = source.entry.methods.find(({ name }) => name === "main");
  const owner = main?.owner ?? source.entry.name;
  const exists = [...source.files, ...source.unused].some(({ name }) => name === "FinalProgram");
  if (owner === "FinalProgram" || source.entry.name === "FinalProgram") return undefined;
  if (!exists && !(owner in ROLES)) return undefined;
  return fail(`The program starts in ${owner}, but main belongs in FinalProgram.`, { place: main });
}

function menuIsInPlace(source: Source): Verdict | undefined {
  const menus = source.files
    .flatMap(({ methods }) => methods)
    .filter(({ name }) => /^menu$/i.test(name));
  const homes = playing(source, "FinalMenu");
  const isHome = (owner: string): boolean =>
    homes.length > 0 ? homes.includes(owner) : owner !== source.entry.name && !(owner in ROLES);
  const menu = menus.find(({ owner }) => isHome(owner));
  if (!menu) {
    const found = menus[0] ? `: it is in ${menus[0].owner}` : "";
    return fail(`FinalMenu has no method named menu${found}.`, { place: menus[0] });
  }
  const reads = callsThat(source, "input");
  const elsewhere = reads.filter(
    ({ owner }) => owner !== menu.owner && (owner in ROLES || owner === source.entry.name),
  );
  // A read that is handed the limit of 100,000, as a number or by name, is the one for the rings.
  const limits = source.files
    .flatMap((file) => file.constants)
    .filter((c) => c.value === MOST_RINGS);
  const limit = new RegExp(
    `\\b(${["100[_,]?000", ...limits.map(({ name }) => name)].join("|")})\\b`,
  );
  const asksForRings = ({ file, line }: CallFact): boolean => {
    const lines = source.files.find(({ path }) => path === file)?.text.split("\n") ?? [];
    return limit.test(lines.slice(Math.max(0, line - 2), line + 1).join("\n"));
  };
  const own = reads.filter((call) => !elsewhere.includes(call));
  const asking = own.length === 0 ? elsewhere[0] : elsewhere.find(asksForRings);
  if (!asking || own.some(asksForRings)) return undefined;
  return fail(`The rings are asked for in ${asking.owner}, but that is the menu's job.`, {
    place: asking,
  });
}

function simulationIsInPlace(source: Source): Verdict | undefined {
  const draws = callsThat(source, "random");
  const misfits = [
    source.entry.name,
    ...playing(source, "FinalMenu"),
    ...playing(source, "Heading"),
  ];
  const isMisplaced = ({ owner }: CallFact): boolean =>
    owner !== "FleaProject" && misfits.includes(owner);
  if (!draws[0] || !draws.every(isMisplaced)) return undefined;
  return fail(`The fleas jump in ${draws[0].owner}, but the simulation belongs in FleaProject.`, {
    place: draws[0],
  });
}

function methodsAreUsed(source: Source): Verdict | undefined {
  // A method can also be passed by name, as in `FleaProject::ringBell`.
  const isMentioned = (name: string): boolean =>
    callsIn(source).some((call) => call.name === name && call.within !== name) ||
    source.files.some(
      ({ fingerprint }) => fingerprint.split(new RegExp(`\\b${name}\\b(?!\\W?\\()`)).length > 1,
    );
  const idle = declaredMethods(source).find(({ name }) => !isMentioned(name));
  if (!idle) return undefined;
  return fail(
    `Nothing calls ${idle.name}, but the program must be built out of the handout's methods.`,
    {
      place: idle,
      hint: "The menu should call playRound, and playRound the other four.",
    },
  );
}

export function keepsJobsApart({ source }: SourceContext): Verdict {
  const misplaced = mainIsInPlace(source) ?? menuIsInPlace(source) ?? simulationIsInPlace(source);
  return misplaced ?? methodsAreUsed(source) ?? pass();
}

export function usesValidator({ source }: SourceContext): Verdict {
  const through = [...callsThat(source, "input"), ...callsThat(source, "random")];
  const direct = through.find(({ effect }) => effect);
  if (direct) {
    const what = direct.effect === "input" ? "reads input" : "draws a random number";
    return fail(`${direct.owner} ${what} by itself, with ${direct.name}.`, { place: direct });
  }
  const used = through.length > 0 || callsInValidator(source).length > 0;
  return used ? pass() : fail("The program does not use Validator at all.");
}
