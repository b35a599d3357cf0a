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

export function callsIn(source: Source): CallFact[] {
  return source.files.flatMap(({ calls }) => calls);
}

export function importedValidator(source: Source): Named | undefined {
  return source.files
    .flatMap(({ imports }) => imports)
    .find(({ name }) => name === "@funfair/validator");
}

/** A file's classes. A TypeScript file of plain functions stands for the class of its name. */
export function classesOf(file: SourceFile): Named[] {
  const isModule = file.methods.some(({ owner }) => owner === file.name);
  const declared = file.classes.some(({ name }) => name === file.name);
  return isModule && !declared
    ? [{ name: file.name, file: file.path, line: 1 }, ...file.classes]
    : file.classes;
}

/** The names of the classes that play a role, so that a wrong name costs `names` alone. */
export function playing(source: Source, role: Role): string[] {
  const names = source.files.flatMap(classesOf).map(({ name }) => name);
  const alike = names.filter((name) => ROLES[role].test(name));
  if (alike.includes(role)) return [role];
  if (alike.length > 0 || role !== "Validator" || importedValidator(source)) return alike;
  const isOtherRole = (name: string): boolean =>
    name === source.entry.name || Object.values(ROLES).some((pattern) => pattern.test(name));
  const readers = callsIn(source).filter(
    ({ effect, owner }) => effect === "input" && !isOtherRole(owner),
  );
  return readers.slice(0, 1).map(({ owner }) => owner);
}

/** Whether a call is made within the Validator, or a helper that shares its file. */
export function isInValidator(source: Source, call: CallFact): boolean {
  const validators = playing(source, "Validator");
  const file = source.files.find(({ path }) => path === call.file);
  const isHelper = !Object.values(ROLES).some((pattern) => pattern.test(call.owner));
  return validators.includes(call.owner) || (isHelper && validators.includes(file?.name ?? ""));
}

/** The calls outside the Validator that read input or draw, directly or through it. */
export function callsThat(source: Source, effect: "input" | "random"): CallFact[] {
  const calls = callsIn(source);
  const inside = calls.filter((call) => isInValidator(source, call));
  const methods = new Set(
    inside.filter((call) => call.effect === effect).map(({ within }) => within),
  );
  for (const method of methods) {
    for (const call of inside) if (call.name === method && !call.effect) methods.add(call.within);
  }
  const given = effect === "random" ? /^getRandom/ : /^get(Int|Double|String|Choice|YesNo)/;
  const isGiven = ({ name }: CallFact): boolean => !!importedValidator(source) && given.test(name);
  return calls.filter(
    (call) =>
      !inside.includes(call) &&
      (call.effect ? call.effect === effect : methods.has(call.name) || isGiven(call)),
  );
}
