import { counted } from "@funfair/engine/counted";
import type { Progress } from "./judge-class";

/** Where progress is shown. */
export interface Screen {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

const BAR_WIDTH = 24;
/** Without a terminal, a line is printed at each tenth. */
const PLAIN_LINES = 10;

function duration(milliseconds: number): string {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${(minutes / 60).toFixed(1)} h`;
}

/** A bar with the time left at a terminal, and a few plain lines anywhere else. */
export function progressOn(screen: Screen, now: () => number = Date.now): Progress {
  const live = screen.isTTY && process.env.TERM !== "dumb";
  let [done, total, began] = [0, 0, 0];
  const status = (): string => {
    const left = ((now() - began) / done) * (total - done);
    return `${done}/${total}${done > 0 && done < total ? `, about ${duration(left)} left` : ""}`;
  };
  const draw = (): void => {
    const bar = "█".repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    // A line that wraps could not be drawn over.
    screen.write(`\r${`${bar} ${status()}`.slice(1 - (screen.columns || 80))}\x1b[K`);
  };
  return {
    start(toGrade, saved) {
      [total, began] = [toGrade, now()];
      if (total === 0) return;
      const others = saved > 0 ? ` (${saved} already graded)` : "";
      screen.write(`Grading ${counted(total, "submission")}${others}.\n`);
      if (live) draw();
    },
    advance() {
      const tenth = (): number => Math.floor((done / total) * PLAIN_LINES);
      const before = tenth();
      done += 1;
      if (live) draw();
      else if (tenth() > before) screen.write(`  ${status()}\n`);
    },
    end() {
      if (live && total > 0) screen.write("\r\x1b[K");
    },
  };
}
