import { plain } from "@funfair/support/plain";
import { digest } from "../store/digest";

/** Our part of a comment. Its end vouches for its words, so one that was edited is not ours. */
const OUR_PART = /\s*\[Funfair\]((?:(?!\[Funfair\]).)*?)\[end ([\da-f]{6})\]/gs;

/** What a system may add to a comment, or spell another way, between an upload and an export. */
const MARKUP = /<\/?(p|br|div|span)\b[^>]*>|&#?\w+;|[^\p{L}\p{N}]/giu;

function seal(text: string): string {
  return digest(text.replace(MARKUP, ""), 6);
}

/** A comment cell with our feedback at its end, in place of any that an earlier upload left. */
export function withFeedback(cell: string, feedback: string): string {
  const theirs = cell
    .replace(OUR_PART, (part, text: string, end: string) => (seal(text) === end ? "" : part))
    .replace(/^(\s|<\/?p>)*$/i, "")
    .trim();
  // Both Moodle and Blackboard show a comment as HTML.
  const text = plain(feedback)
    .replace(/\s+/g, " ")
    .replace(/\[(?=Funfair|end )/g, "[ ")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
  return [theirs, `[Funfair] ${text} [end ${seal(text)}]`].filter(Boolean).join("\n\n");
}
