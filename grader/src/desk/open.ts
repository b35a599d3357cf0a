import { resolve } from "node:path";
import type { Confinement } from "@funfair/engine/language";
import { UserError } from "@funfair/support/user-error";
import { readMarksFolder, settingsOf } from "../class/store/marks-folder";
import { findAssignment } from "../exercises";
import { type Judge, startJudge } from "../grading/judge";
import { storedGradebook } from "../grading/settings";
import { Desk, type Marker } from "./desk";
import type { Publication } from "./publishing/messages";
import { Publisher } from "./publishing/publisher";
import { serve } from "./server";

/** One call of `funfair mark`. */
export interface DeskOptions {
  marker: Marker;
  port?: number;
  /** The module of an instructor's own exercise, where it is not where it was at the grading. */
  exercise?: string;
  /** Asked for only when a file is graded again. */
  confinement(): Confinement;
}

/** A desk that is open. */
export interface OpenDesk {
  desk: Desk;
  address: string;
  /** Resolves if the desk has lost the folder's lock, and so must close. */
  lost: Promise<unknown>;
  /** Resolves once the files for people are written. */
  close(): Promise<Publication>;
}

async function judgeFor({ folder, settings }: Desk, options: DeskOptions): Promise<Judge> {
  const recorded = settings.module ? resolve(folder.path, settings.module) : folder.exercise;
  const where = "Start the desk with --exercise and the path of the exercise.";
  const assignment = await findAssignment(options.exercise ?? recorded).catch((error) => {
    throw error instanceof UserError ? new UserError(error.problem, where) : error;
  });
  if (assignment.id !== folder.exercise) {
    throw new UserError(`These marks are for ${folder.exercise}, not ${assignment.id}.`, where);
  }
  return startJudge(folder, settings, { assignment, confinement: options.confinement() });
}

/** Locks a marks folder and serves its desk. */
export async function openDesk(path: string, options: DeskOptions): Promise<OpenDesk> {
  const publisher = await Publisher.start(path);
  try {
    const folder = readMarksFolder(path);
    const settings = settingsOf(folder);
    const book = await storedGradebook(folder, settings);
    const desk = new Desk(folder, settings, book, options.marker);
    publisher.onWritten = () => desk.catchUp();
    desk.catchUp();
    const { address, close } = await serve(desk, {
      port: options.port,
      startJudge: () => judgeFor(desk, options),
      changing: (change) => publisher.changing(change),
      publication: () => publisher.publication(),
    });
    return {
      desk,
      address,
      lost: publisher.ended,
      close: () => close().then(() => publisher.finish()),
    };
  } catch (error) {
    await publisher.finish();
    throw error;
  }
}
