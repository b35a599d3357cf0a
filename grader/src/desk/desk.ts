import { randomBytes } from "node:crypto";
import type { SourceText } from "@funfair/engine/source";
import { UserError } from "@funfair/support/user-error";
import type { Gradebook } from "../class/gradebook/read";
import { type Enrolled, rollOf } from "../class/roll";
import { isDealtTo, type Share } from "../class/share";
import type { Change, Replaceable } from "../class/store/changes";
import type { Fact, Grading, Settings } from "../class/store/facts";
import type { ReadFolder } from "../class/store/marks-folder";
import type { MarksRecord } from "../class/store/record";
import { groupsOf } from "../similarity/groups";
import { type Similarity, similarityOf } from "../similarity/of-class";
import { type GradedPaper, type Paper, papersOf } from "./paper";

/** Who sits at the desk. */
export interface Marker {
  name: string;
  /** The part of the class that is in their queue; all of it by default. */
  share?: Share;
}

/** What one action adds to the record. */
export interface Act {
  /** What was done, in a sentence. */
  says: string;
  changes: Change[];
  gradings?: Grading[];
  /** The id of the step that it takes back. */
  undoes?: string;
}

/** An id that no other copy of the folder will choose. */
export function newId(): string {
  return randomBytes(6).toString("hex");
}

/** A class and its record, with every student's mark kept up to date in memory. */
export class Desk {
  readonly record: MarksRecord;
  /** By id, in the order of their names. */
  readonly papers = new Map<string, Paper>();
  /** Absent until `compare` is called. */
  similarity?: Similarity;
  private readonly groups: ReadonlyMap<string, string[]>;
  private readonly enrolled: Map<string, Enrolled>;
  private readonly mine: Set<string>;

  constructor(
    readonly folder: ReadFolder,
    readonly settings: Settings,
    book: Gradebook | undefined,
    readonly marker: Marker,
  ) {
    this.record = folder.record;
    const roll = rollOf(this.record, settings, book);
    this.groups = groupsOf(roll, book);
    this.enrolled = new Map(roll.students.map((each) => [each.handIn.id, each]));
    // The record has its students in the order that they came, so a late batch moves no one.
    const { share = { number: 1, of: 1 } } = marker;
    this.mine = new Set([...this.record.students.keys()].filter((_, at) => isDealtTo(share, at)));
    const all = papersOf(this.record, roll.students, settings);
    const byId = new Map(all.map((paper) => [paper.person.id, paper]));
    for (const id of this.enrolled.keys()) this.papers.set(id, byId.get(id) as Paper);
  }

  /** The graded papers of the marker's share. */
  myPapers(): GradedPaper[] {
    return [...this.papers.values()].filter(
      (paper): paper is GradedPaper => "judged" in paper && this.mine.has(paper.person.id),
    );
  }

  /** The paper that a form is about. It is refused if the marker was shown other source. */
  paperIn(form: URLSearchParams): GradedPaper {
    const paper = this.papers.get(form.get("student") ?? "");
    if (paper && "judged" in paper && paper.judged.source === form.get("source")) return paper;
    throw new UserError("This is no longer the work that counts.", "Load the page again.");
  }

  /** The student's source, beginning with any file that a marker chose as the program. */
  filesOf({ judged }: GradedPaper): SourceText[] {
    const { files = [], chosen = {} } = this.record.copies.submission(judged.copy) ?? {};
    const rank = ({ path }: SourceText): number => (Object.values(chosen).includes(path) ? 0 : 1);
    return files.toSorted((a, b) => rank(a) - rank(b));
  }

  /** The start of a new change by this marker. */
  replacing(replaced: readonly Replaceable[]): Replaceable {
    const [by, at] = [this.marker.name, new Date().toISOString()];
    return { id: newId(), replaces: replaced.map(({ id }) => id), by, at };
  }

  /** Saves an action for good, as one step. */
  async save({ says, changes, gradings = [], undoes }: Act): Promise<void> {
    const signed = { id: newId(), by: this.marker.name, at: new Date().toISOString() };
    const ids = changes.map(({ id }) => id);
    await this.record.add([
      ...changes,
      ...gradings,
      { kind: "step", ...signed, says, changes: ids, undoes },
    ]);
    this.refresh(changes);
  }

  /** Reads how alike the class's work is. It is quick once the folder's files are up to date. */
  async compare(): Promise<void> {
    const judged = [...this.papers.values()].flatMap((paper) =>
      "judged" in paper ? paper.judged : [],
    );
    this.similarity = await similarityOf(this.folder, judged, this.groups);
  }

  /** Takes in the decisions that were read from `review.csv` in the meantime. */
  catchUp(): void {
    this.refresh(this.record.catchUp());
  }

  private studentsOf(fact: Fact): string[] {
    if (fact.kind === "wording") {
      const pins = this.record.standing("pin");
      return pins.filter(({ comment }) => comment === fact.comment).map(({ student }) => student);
    }
    if (!("replaces" in fact)) return [];
    const replaced = fact.replaces.flatMap((id) => this.record.decisions.get(id)?.student ?? []);
    return [fact.student, ...replaced];
  }

  private refresh(facts: readonly Fact[]): void {
    const ids = new Set(facts.flatMap((fact) => this.studentsOf(fact)));
    const enrolled = [...ids].flatMap((id) => this.enrolled.get(id) ?? []);
    for (const paper of papersOf(this.record, enrolled, this.settings)) {
      this.papers.set(paper.person.id, paper);
    }
  }
}
