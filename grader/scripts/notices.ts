import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licences of the packages that these bundled files came from, as their authors ask. */
export function thirdPartyNotices(bundledFiles: readonly string[]): string {
  const folders = bundledFiles.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[sc]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), "utf8").trim());
    return [`== ${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${notices.sort().join("\n\n\n")}\n`;
}
