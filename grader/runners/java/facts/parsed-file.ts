import { IndexedFile } from "../../shared/indexed-file";

export { nameOf } from "../../shared/indexed-file";

/** The declarations that make a class. */
export const CLASSES: ReadonlySet<string> = new Set([
  "annotation_type_declaration",
  "class_declaration",
  "interface_declaration",
  "enum_declaration",
  "record_declaration",
]);

/** The declarations that hold statements under a name. */
export const ROUTINES: ReadonlySet<string> = new Set([
  "method_declaration",
  "constructor_declaration",
  "compact_constructor_declaration",
]);

/** A Java file and its syntax tree, indexed. */
export class ParsedFile extends IndexedFile {
  protected readonly classes = CLASSES;
  protected readonly routines = ROUTINES;
}
