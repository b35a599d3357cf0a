import type { Layout } from "./layout";

const ENTRY = /^(.*?)_(?:(\d*)_)?assignsubmission_([a-z]+)(?:_(.*))?$/s;

/** `<name>_<participant>_assignsubmission_<plugin>`, as a folder or before each file's name. */
export const moodle: Layout = {
  system: "Moodle",
  recognises: (name) => ENTRY.test(name),
  async open() {
    return (entry) => {
      const [, name, id, plugin, file] = ENTRY.exec(entry) ?? [];
      if (name === undefined) return [];
      // The default group has no number.
      return [{ id: id || name, name, file: file || undefined, typed: plugin !== "file" }];
    };
  },
};
