/** `get_level` as `getLevel`. */
export function camelCase(name: string): string {
  return name.replace(/(?<=[a-z\d])_([a-z\d])/g, (_, letter: string) => letter.toUpperCase());
}

/** `getLevel` as `get-level`, which can be an id. */
export function kebabCase(name: string): string {
  const words = name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, " ")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join("-") ?? "";
}
