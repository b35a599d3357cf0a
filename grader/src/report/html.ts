import { plain } from "@funfair/support/plain";

/** Markup that is safe to write out. Only `html` and `trusted` make any. */
class Html {
  constructor(readonly markup: string) {}
}

export type { Html };

/** What a template may hold. `false` and `undefined` write nothing. */
export type Content = Html | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === undefined) return "";
  if (Array.isArray(content)) return content.map(markupOf).join("");
  return plain(String(content)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * A template in which every value stays text, in an element or in a quoted attribute. The
 * template's own line breaks and indentation become one space.
 */
export function html(template: TemplateStringsArray, ...values: readonly Content[]): Html {
  const pieces = template.map((own, at) => own.replace(/\n\s*/g, " ") + markupOf(values[at]));
  return new Html(pieces.join(""));
}

/** The grader's own style sheet or script, as it is. Never for anything that a person typed. */
export function trusted(markup: string): Html {
  return new Html(markup);
}
