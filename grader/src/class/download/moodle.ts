import type { Layout } from "./layout";

const ENTRY = /^(.*?)_(?:(\d*)_)?assignsubmission_([a-z]+)(?:_(.*))?$/s;

/** `<name>_<participant>_assignsubmission_<plugin>`, as a folder or before each file's name. */
export const moodle: Layout = {
  system: "Moodle",
  recognises: (name) => ENTRY.test(name),
  async open({ names }) {
    // A number is unique only within one assignment, and among groups or among participants.
    const owners = new Map<string | undefined, Set<string | undefined>>();
    for (const [, name, id] of names.map((entry) => ENTRY.exec(entry) ?? [])) {
      owners.set(id, (owners.get(id) ?? new Set()).add(name));
    }
    return (entry) => {
      const [, name, number, plugin, file] = ENTRY.exec(entry) ?? [];
      if (name === undefined) return [];
      // The default group has no number.
      const isOwn = owners.get(number)?.size === 1;
      const id = number ? (isOwn ? number : `${name}_${number}`) : name;
      const prefix = file ? entry.slice(0, -file.length) : entry;
      return [{ id, name, prefix, file: file || undefined, typed: plugin !== "file" }];
    };
  },
};
