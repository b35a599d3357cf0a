import { fail, pass, review, type SourceCheck } from "@funfair/engine";
import { type Heading, headingOf } from "../heading";

/** Settings of the `privateFields` check. */
export interface PrivateFieldsSettings extends Heading {
  /** The class whose fields are judged; every class by default. */
  class?: string;
}

const IN_JAVASCRIPT =
  "In JavaScript a private field's name begins with #. Declare it in the class, as #total, and use it as this.#total.";

/**
 * A class keeps its fields private. Constants, which are static and final, may be public.
 *
 * @example
 * ```ts
 * style.privateFields({ class: "Purse" }).rule; // => "The fields of Purse are private"
 * ```
 */
export function privateFields(settings: PrivateFieldsSettings = {}): SourceCheck {
  const { class: owner } = settings;
  return {
    ...headingOf(settings, {
      id: "private-fields",
      rule: owner ? `The fields of ${owner} are private` : "Every field is private",
      points: 1,
      hint: "Other code should reach an object's data only through its methods.",
    }),
    read({ source }) {
      const open = source.files
        .flatMap(({ fields }) => fields)
        .filter((field) => (owner ?? field.owner) === field.owner && !(field.static && field.final))
        .filter(({ visibility }) => visibility !== "private");
      const place = open.find(({ privateByCustom }) => !privateByCustom) ?? open[0];
      if (!place) return pass();
      const hint = /\.[cm]?js$/i.test(place.file) ? IN_JAVASCRIPT : undefined;
      if (!place.privateByCustom)
        return fail(`The field ${place.name} is not private.`, { place, ...(hint && { hint }) });
      return review(`Only its underscore keeps other code from the field ${place.name}.`, {
        place,
        hint,
      });
    },
  };
}
