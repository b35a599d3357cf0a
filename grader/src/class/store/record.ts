import { join } from "node:path";
import type { Change, Decision, Step } from "./changes";
import { Copies } from "./copies";
import { digest } from "./digest";
import type { Attempt, Batch, Fact, Grading, Settings, Work } from "./facts";
import { Journal } from "./journal";
import { SavedResults } from "./saved-results";

/** All that is known of one student, oldest first. */
export interface History {
  attempts: [Attempt, ...Attempt[]];
  /** Each with its place among the journal's facts. */
  gradings: (Grading & { place: number })[];
}

/** An attempt that has verdicts. */
export interface Graded {
  attempt: Attempt;
  /** The attempt's own work, or the program that a marker chose from it. */
  work: Work;
  /** The key of the verdicts. */
  result: string;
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
  /** Every change that a marker ever made, by id. */
  readonly changes = new Map<string, Change>();
  /** Those of them that are decisions. */
  readonly decisions = new Map<string, Decision>();
  /** What was done at the desk, by id and oldest first. */
  readonly steps = new Map<string, Step>();
  /** The settings that the folder has had, oldest first. */
  readonly allSettings: Settings[] = [];
  /** The id of the latest edition. */
  edition = "";
  private readonly editionPlaces = new Map<string, number>();
  private readonly replaced = new Set<string>();
  private readonly changesAbout = new Map<string, Change[]>();
  private readonly journal: Journal;
  private places = 0;

  constructor(folder: string) {
    this.copies = new Copies(join(folder, "copies"));
    this.results = new SavedResults(join(folder, "saved"));
    this.journal = new Journal(join(folder, "journal"));
    this.catchUp();
  }

  /** Reads the facts that another process has saved since, and returns them. */
  catchUp(): Fact[] {
    const news = [...this.journal.read()].flatMap(({ facts }) => facts);
    for (const fact of news) this.take(fact);
    return news;
  }

  /** Saves these facts for good, all or none. Those that say nothing new are left out. */
  async add(facts: readonly Fact[]): Promise<void> {
    const news = facts.filter((fact) => !this.knows(fact));
    if (news.length === 0) return;
    await this.journal.append(news);
    for (const fact of news) this.take(fact);
  }

  /**
   * The changes of one kind that no later one replaces, for everyone or for one student. Two that
   * disagree both stand, until markers agree.
   */
  standing<Kind extends Change["kind"]>(kind: Kind, student?: string): (Change & { kind: Kind })[] {
    const all = student === undefined ? this.changes.values() : this.changesAbout.get(student);
    return [...(all ?? [])].filter(
      (change): change is Change & { kind: Kind } =>
        change.kind === kind && !this.replaced.has(change.id),
    );
  }

  /** The programs that markers have chosen from an attempt. More than one is a disagreement. */
  chosenWork({ handIn, work }: Attempt): Work[] {
    const chosen = this.standing("program", handIn.id).flatMap((choice) =>
      choice.work && choice.source === work?.source ? [choice.work] : [],
    );
    return [...new Map(chosen.map((each) => [each.source, each])).values()];
  }

  /** The student's last attempt to get verdicts, by now or by the time of an edition. */
  lastGraded(id: string, edition?: string): Graded | undefined {
    const { attempts = [], gradings = [] } = this.students.get(id) ?? {};
    const before = this.editionPlaces.get(edition ?? "") ?? Number.POSITIVE_INFINITY;
    const grading = gradings.findLast((each) => "result" in each && each.place < before);
    const attempt = attempts.find((each) => attemptKey(each) === grading?.attempt);
    return attempt?.work && grading && "result" in grading
      ? { attempt, work: grading.work ?? attempt.work, result: grading.result }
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
      case "wording":
      case "pin":
      case "program":
        return this.changes.has(fact.id);
      case "step":
        return this.steps.has(fact.id);
    }
  }

  private take(fact: Fact): void {
    const place = this.places++;
    if (fact.kind === "settings") {
      this.settings = fact;
      this.allSettings.push(fact);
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
    } else if (fact.kind === "step") {
      this.steps.set(fact.id, fact);
    } else {
      this.takeChange(fact);
    }
  }

  private takeChange(change: Change): void {
    for (const id of change.replaces) this.replaced.add(id);
    // Two copies of a folder that read the same row of review.csv both hold its decision.
    if (this.changes.has(change.id)) return;
    this.changes.set(change.id, change);
    if (change.kind === "decision") this.decisions.set(change.id, change);
    if (change.kind === "wording") return;
    const earlier = this.changesAbout.get(change.student) ?? [];
    this.changesAbout.set(change.student, [...earlier, change]);
  }
}
