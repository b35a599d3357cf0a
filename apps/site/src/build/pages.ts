import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Attraction, checkout } from "../../../shared/catalogue";
import type { Entry } from "../search/entry";
import { exercisePage } from "./exercise-page";
import { homePage } from "./home-page";
import { CONTENTS, contentsPage, manualAddresses, manualPage } from "./manual";
import { article, entriesOf } from "./markdown";
import { searchPage } from "./search-page";

/** Every page and picture of the site but the reference, by its path, and their search entries. */
export function pages(all: readonly Attraction[]): {
  files: Map<string, string | Uint8Array>;
  entries: Entry[];
} {
  const handoutOf = ({ folder }: Attraction): string => join(folder, "README.md");
  const docs = manualAddresses(checkout);
  const addresses = new Map(docs);
  for (const each of all) addresses.set(handoutOf(each), `${each.id}/index.html`);

  const files = new Map<string, string | Uint8Array>();
  const entries: Entry[] = [];
  const manual = [];
  for (const [file, address] of docs) {
    if (file.endsWith(".md")) manual.push(article(file, addresses));
    else files.set(address, readFileSync(file));
  }
  for (const page of manual) {
    files.set(page.address, manualPage(page));
    entries.push(...entriesOf(page, "Manual"));
  }
  for (const each of all) {
    const handout = article(handoutOf(each), addresses);
    files.set(handout.address, exercisePage(each, handout));
    entries.push(...entriesOf(handout, "Handout"));
  }
  files.set("index.html", homePage(all));
  files.set(CONTENTS, contentsPage(manual));
  files.set("search/index.html", searchPage());
  return { files, entries };
}
