import { type CallFact, type Check, fail, pass, type Source, type Verdict } from "@funfair/engine";
import { declaredMethods } from "../methods/fixed";
import {
  callsIn,
  callsThat,
  classesOf,
  importedValidator,
  playing,
  ROLES,
  type Role,
} from "../readers/roles";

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

export const names: Check = {
  id: "names",
  rule: "There are five classes, one a file: FinalProgram, FinalMenu, FleaProject, Validator and Heading",
  points: 3,
  hint: "Names must match the handout exactly, capital letters included.",
  read({ source, options }) {
    const imported = importedValidator(source);
    if (imported && options.ownValidator) {
      return fail("This course asks for a Validator of your own, but the program imports ours.", {
        place: imported,
        hint: "Write Validator in a file beside the others, and import that.",
      });
    }
    const wanted = (Object.keys(ROLES) as Role[]).filter(
      (role) => !(imported && role === "Validator"),
    );
    return (
      wanted.map((role) => hasClass(source, role)).find(({ status }) => status === "fail") ?? pass()
    );
  },
};

function mainIsInPlace(source: Source): Verdict | undefined {
  const main = source.entry.methods.find(({ name }) => name === "main");
  const owner = main?.owner ?? source.entry.name;
  const others: Role[] = ["FinalMenu", "FleaProject", "Validator", "Heading"];
  const exists = [...source.files, ...source.unused].some(({ name }) => name === "FinalProgram");
  if (owner === "FinalProgram" || source.entry.name === "FinalProgram") return undefined;
  if (!exists && !others.includes(owner as Role)) return undefined;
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
  const asksForRings = ({ file, line }: CallFact): boolean => {
    const lines = source.files.find(({ path }) => path === file)?.text.split("\n") ?? [];
    const code = lines.slice(Math.max(0, line - 2), line + 1).join("\n");
    return /how many|number of (bell|ring|time)|(?<!st)rings?\w*\s*=[^=]/i.test(code);
  };
  const reads = callsThat(source, "input");
  const own = reads.filter(({ owner }) => owner === menu.owner);
  const elsewhere = reads.find(
    (call) => !own.includes(call) && (own.length === 0 || asksForRings(call)),
  );
  const isDelegated =
    elsewhere && !(elsewhere.owner in ROLES) && elsewhere.owner !== source.entry.name;
  if (!elsewhere || isDelegated || own.some(asksForRings)) return undefined;
  return fail(`The rings are asked for in ${elsewhere.owner}, but that is the menu's job.`, {
    place: elsewhere,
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
  return (
    idle &&
    fail(
      `Nothing calls ${idle.name}, but the program must be built out of the handout's methods.`,
      {
        place: idle,
        hint: "The menu should call playRound, and playRound the other four.",
      },
    )
  );
}

export const structure: Check = {
  id: "structure",
  rule: "main is in FinalProgram, menu is in FinalMenu and asks for the rings, and the simulation is in FleaProject",
  points: 4,
  hint: "The handout's table gives each class one job.",
  read: ({ source }) =>
    mainIsInPlace(source) ??
    menuIsInPlace(source) ??
    simulationIsInPlace(source) ??
    methodsAreUsed(source) ??
    pass(),
};
