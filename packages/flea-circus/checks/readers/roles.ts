import type { CallFact, Named, Source, SourceFile } from "@funfair/engine";

/** The handout's classes, each with the names that it is recognised by when misnamed. */
export const ROLES = {
  FinalProgram: /^final_?program/i,
  FinalMenu: /menu/i,
  FleaProject: /^flea_?(project|circus|sim)|simulat/i,
  Validator: /valid/i,
  Heading: /head(ing|er)/i,
} as const;

export type Role = keyof typeof ROLES;

export const EVERY_ROLE = Object.keys(ROLES) as Role[];

/** The handout's class that a class of this name seems to stand for. */
export function roleOf(name: string): Role | undefined {
  return EVERY_ROLE.find((role) => ROLES[role].test(name));
}

export function callsIn(source: Source): CallFact[] {
  return source.files.flatMap(({ calls }) => calls);
}

export function importedValidator({ files }: Source): Named | undefined {
  return files.flatMap(({ imports }) => imports).find(({ name }) => name === "@funfair/validator");
}

/** A file's classes. A TypeScript file of plain functions stands for the class of its name. */
export function classesOf({ name, path, methods, classes }: SourceFile): Named[] {
  const isModule = methods.some(({ owner }) => owner === name);
  const declared = classes.some((each) => each.name === name);
  return isModule && !declared ? [{ name, file: path, line: 1 }, ...classes] : classes;
}

/** The names of the classes that play a role, so that a wrong name costs `names` alone. */
export function playing(source: Source, role: Role): string[] {
  const names = source.files.flatMap(classesOf).map(({ name }) => name);
  const alike = names.filter((name) => ROLES[role].test(name));
  if (alike.includes(role)) return [role];
  if (alike.length > 0 || role !== "Validator" || importedValidator(source)) return alike;
  const reader = callsIn(source).find(
    ({ effect, owner }) => effect === "input" && owner !== source.entry.name && !roleOf(owner),
  );
  return reader ? [reader.owner] : [];
}

/** The calls that are made within the Validator, or a helper that shares its file. */
export function callsInValidator(source: Source): CallFact[] {
  const validators = playing(source, "Validator");
  return source.files.flatMap(({ name, calls }) =>
    calls.filter(
      ({ owner }) => validators.includes(owner) || (!roleOf(owner) && validators.includes(name)),
    ),
  );
}

/** The calls outside the Validator that read input or draw, directly or through it. */
export function callsThat(source: Source, effect: "input" | "random"): CallFact[] {
  const inside = callsInValidator(source);
  const methods = new Set(
    inside.filter((call) => call.effect === effect).map(({ within }) => within),
  );
  for (const method of methods) {
    for (const call of inside) if (call.name === method && !call.effect) methods.add(call.within);
  }
  const given = effect === "random" ? /^getRandom/ : /^get(Int|Double|String|Choice|YesNo)/;
  const leadsThere = (name: string): boolean =>
    methods.has(name) || (!!importedValidator(source) && given.test(name));
  return callsIn(source).filter(
    (call) =>
      !inside.includes(call) && (call.effect ? call.effect === effect : leadsThere(call.name)),
  );
}
