import { dirname, relative, resolve } from "node:path";
import { readText } from "@funfair/support/read-text";
import { UserError } from "@funfair/support/user-error";
import type { LinkedModule } from "@funfair/workbench/lesson";
import { transform } from "sucrase";
import { resolveModule, SUPPLIED } from "../../exercises/own/modules";

/** An instructor's module and the files that it imports, in the form that the workbench runs. */
export function linkedModules({ entry, files }: { entry: string; files: readonly string[] }): {
  entry: string;
  modules: Record<string, LinkedModule>;
} {
  const nameOf = (file: string): string => `./${relative(dirname(entry), file)}`;

  function linked(file: string): LinkedModule {
    const text = readText(file, "module");
    if (file.endsWith(".json")) return { code: `module.exports = ${text}`, links: {} };
    const { code } = transform(text, { transforms: ["typescript", "imports"] });
    const refuse = (what: string): never => {
      throw new UserError(
        `${nameOf(file)} uses ${what}, which a browser does not have.`,
        "For a site, import only your own files, @funfair/grader and fast-check. Or export --to students.",
      );
    };
    if (/\bimport\.meta\b/.test(code)) refuse("import.meta");
    const links: LinkedModule["links"] = {};
    // The compiler writes each import in this way, and a student's import in a string is not one.
    for (const [, , name = ""] of code.matchAll(/\bvar _\w+ = require\((["'])(.+?)\1\)/g)) {
      const own = name.startsWith(".") ? resolveModule(resolve(dirname(file), name)) : undefined;
      if (own) links[name] = nameOf(own);
      else if (!SUPPLIED.has(name)) refuse(`"${name}"`);
    }
    return { code, links };
  }

  const modules = Object.fromEntries(files.map((file) => [nameOf(file), linked(file)]));
  return { entry: nameOf(entry), modules };
}
