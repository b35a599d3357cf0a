import { userInfo } from "node:os";
import { join } from "node:path";
import { counted } from "@funfair/engine/counted";
import { plain } from "@funfair/support/plain";
import { UserError } from "@funfair/support/user-error";
import type { Share } from "../../class/share";
import { OUTPUTS } from "../../class/store/outputs";
import type { Desk } from "../../desk/desk";
import { type DeskOptions, openDesk } from "../../desk/open";
import { reviewRows, waits } from "../../desk/queue";
import { confinementFor } from "../confinement-option";
import { commandLine } from "../invocation";

interface MarkFlags extends Pick<DeskOptions, "port" | "exercise"> {
  as?: string;
  share?: Share;
  allowUnconfined?: boolean;
}

function markerName(given: string | undefined): string {
  try {
    return given?.trim() || userInfo().username;
  } catch {
    throw new UserError("This account has no name to sign decisions with.", "Add --as NAME.");
  }
}

function waiting(desk: Desk): string {
  const { share } = desk.marker;
  const count = reviewRows(desk).filter(waits).length;
  const where = share ? ` in share ${share.number} of ${share.of}` : "";
  return `${count === 0 ? "Nothing waits" : counted(count, "item waits", "items wait")}${where}.`;
}

/** `funfair mark`: serves the desk until Ctrl-C, and ends when the folder's files are written. */
export async function mark(path: string, flags: MarkFlags): Promise<void> {
  const marker = { name: markerName(flags.as), share: flags.share };
  const confinement: DeskOptions["confinement"] = () => confinementFor(flags);
  const { desk, address, lost, close } = await openDesk(path, { ...flags, marker, confinement });
  const stopped = new Promise((resolve) =>
    process.once("SIGINT", resolve).once("SIGTERM", resolve),
  );
  console.log(
    plain(`${desk.settings.title}: marking as ${marker.name}. ${waiting(desk)}

  ${address}

Open that address, and keep it to yourself. Each decision is saved at once. Ctrl-C stops the desk.`),
  );
  const wasLost = await Promise.race([stopped.then(() => false), lost.then(() => true)]);
  console.log("\nFinishing the gradebook, the report and the feedback.");
  const { current, problem = "The process that writes the files stopped.", upload } = await close();
  if (wasLost || !current) {
    const again = commandLine("mark", path);
    throw new UserError(problem, `Every decision is saved. To write the files, run: ${again}`);
  }
  console.log(
    plain([waiting(desk), ...upload, "", `Report: ${join(path, OUTPUTS.report)}`].join("\n")),
  );
}
