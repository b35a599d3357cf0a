import { join } from "node:path";
import { Copies } from "./copies";
import { digest } from "./digest";
import type { Attempt, Batch, Decision, Fact, Grading, Settings } from "./facts";
import { Journal } from "./journal";
import { SavedResults } from "./saved-results";

/** All that is known of one student, oldest first. */
export interface History {
  attempts: [Attempt, ...Attempt[]];
  /** Each with its place among the journal's facts. */
  gradings: (Grading & { place: number })[];
}

/** What a grading names its attempt by. */
export function attemptKey(attempt: Attempt): string {
  return digest(attempt, 16);
}

/** Whether a batch is an earlier one read again, and not other students under the same file name. */
function supersedes(next: Batch, earlier: Batch): boolean {
  if (next.download !== earlier.download && earlier.download !== "") return false;
  const students = new Set(next.students);
  return 2 * earlier.students.filter((id) => students.has(id)).length >= earlier.students.length;
}

/** A marks folder's record: its journal, added up, with the files that the facts point to. */
export class MarksRecord {
  readonly copies: Copies;
  readonly results: SavedResults;
  settings: Settings | undefined;
  /** The latest reading of each download, oldest first. */
  batches: Batch[] = [];
  readonly students = new Map<string, History>();
  /** The batch that each student first came in. */
  readonly arrivals = new Map<string, Batch>();
  /** Every decision ever made, by id. */
  readonly decisions = new Map<string, Decision>();
  /** The id of the latest edition. */
  edition = "";
  private readonly editionPlaces = new Map<string, number>();
  private readonly replaced = new Set<string>();
  private readonly journal: Journal;
  private places = 0;

  constructor(folder: string) {
    this.copies = new Copies(join(folder, "copies"));
    this.results = new SavedResults(join(folder, "saved"));
    this.journal = new Journal(join(folder, "journal"));
    for (const { facts } of this.journal.read()) for (const fact of facts) this.take(fact);
  }

  /** Saves these facts for good, all or none. Those that say nothing new are left out. */
  async add(facts: readonly Fact[]): Promise<void> {
    const news = facts.filter((fact) => !this.knows(fact));
    if (news.length === 0) return;
    await this.journal.append(news);
    for (const fact of news) this.take(fact);
  }

  /** The decisions that no later one replaces. Two that disagree both stand, until markers agree. */
  standingDecisions(): Decision[] {
    return [...this.decisions.values()].filter(({ id }) => !this.replaced.has(id));
  }

  /** The student's last attempt to get verdicts, by now or by the time of an edition. */
  lastGraded(id: string, edition?: string): { attempt: Attempt; result: string } | undefined {
    const { attempts = [], gradings = [] } = this.students.get(id) ?? {};
    const before = this.editionPlaces.get(edition ?? "") ?? Number.POSITIVE_INFINITY;
    const grading = gradings.findLast((each) => "result" in each && each.place < before);
    const attempt = attempts.find((each) => attemptKey(each) === grading?.attempt);
    return attempt && grading && "result" in grading
      ? { attempt, result: grading.result }
      : undefined;
  }

  /** Whether edition `a` was published before edition `b`. One that is not known counts as last. */
  isEarlier(a: string, b: string): boolean {
    const placeOf = (id: string): number => this.editionPlaces.get(id) ?? Number.POSITIVE_INFINITY;
    return placeOf(a) < placeOf(b);
  }

  private knows(fact: Fact): boolean {
    const repeats = (last: object | undefined): boolean =>
      last !== undefined && digest({ ...last, place: undefined }) === digest(fact);
    switch (fact.kind) {
      case "settings":
        return repeats(this.settings);
      case "batch":
        return this.batches.some(repeats);
      case "attempt": {
        const attempts = this.students.get(fact.handIn.id)?.attempts;
        return repeats(attempts?.findLast(({ download }) => download === fact.download));
      }
      case "grading":
        return repeats(this.students.get(fact.student)?.gradings.at(-1));
      case "edition":
        return fact.id === this.edition;
      case "decision":
        return this.decisions.has(fact.id);
    }
  }

  private take(fact: Fact): void {
    const place = this.places++;
    if (fact.kind === "settings") {
      this.settings = fact;
    } else if (fact.kind === "batch") {
      this.batches = [...this.batches.filter((earlier) => !supersedes(fact, earlier)), fact];
      for (const id of fact.students) this.arrivals.set(id, this.arrivals.get(id) ?? fact);
    } else if (fact.kind === "attempt") {
      const history = this.students.get(fact.handIn.id);
      if (history) history.attempts.push(fact);
      else this.students.set(fact.handIn.id, { attempts: [fact], gradings: [] });
    } else if (fact.kind === "grading") {
      this.students.get(fact.student)?.gradings.push({ ...fact, place });
    } else if (fact.kind === "edition") {
      this.edition = fact.id;
      this.editionPlaces.set(fact.id, place);
    } else if (fact.kind === "decision") {
      this.decisions.set(fact.id, fact);
      for (const id of fact.replaces) this.replaced.add(id);
    }
  }
}
