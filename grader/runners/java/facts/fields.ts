import type { FieldFact } from "@funfair/engine/source";
import type { ParsedFile } from "./parsed-file";
import type { Variable } from "./variables";

const VISIBILITIES = ["public", "protected", "private"] as const;

/** A file's fields. Those of an interface, and a record's components, need no modifiers. */
export function fieldsIn(file: ParsedFile, variables: readonly Variable[]): FieldFact[] {
  return variables.flatMap(({ node, declaration, role }): FieldFact[] => {
    const inRecord = declaration.parent?.parent?.type === "record_declaration";
    if (role !== "field" && !inRecord) return [];
    const inInterface = declaration.type === "constant_declaration";
    const unwritten = inInterface ? "public" : role === "field" ? "package" : "private";
    return [
      {
        ...file.named(node),
        owner: file.ownerOf(node),
        visibility: VISIBILITIES.find((word) => declaration.hasModifier(word)) ?? unwritten,
        static: inInterface || declaration.hasModifier("static"),
        final: inInterface || role !== "field" || declaration.hasModifier("final"),
      },
    ];
  });
}
