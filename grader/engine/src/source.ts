import type { Edit } from "./program";
import type { LoopFact, NumberFact, Offsets, Piece, StatementFact, StringFact } from "./syntax";
import type { Place } from "./transcript";

/** A file's decoded text, with `\n` line breaks and no byte-order mark. */
export interface SourceText {
  /** Its path within the submission, with forward slashes. */
  path: string;
  /** Its name without extension or upload suffix: `Guess` for `src/Guess-1.java`. */
  name: string;
  /** Its content. */
  text: string;
}

/** Something wrong with a submission's text. */
export interface Problem {
  /** What is wrong, in the compiler's words or plainer ones. */
  message: string;
  /** Its usual cure, where one is known. */
  hint?: string;
  /** Where. */
  place?: Place;
}

/** An error that a type checker found. */
export interface TypeProblem extends Required<Problem> {
  /** The compiler's name for this kind of error, such as `TS2322`. */
  id: string;
}

/** Something with a name in the source. */
export interface Named extends Place {
  /** As written. */
  name: string;
}

/** A method, a top-level function or a named arrow function. Constructors are left out. */
export interface MethodFact extends Named {
  /** Its class, or the file's name for a top-level function. */
  owner: string;
  /** Its last line. */
  endLine: number;
  /** How many parameters it takes. */
  parameters: number;
  /** How many statements its body holds, at any depth. */
  statements: number;
  /** The text of the comment above it, on its first line or first in its body; else empty. */
  comment: string;
  /** Set for what Java would call a lambda: a function in a call's settings, or a local one-liner. */
  inline?: boolean;
}

/** A call to a method or function; `new Thing()` is a call to `Thing` with the receiver `new`. */
export interface CallFact extends Named {
  /** The source text before the dot; else empty. */
  receiver: string;
  /** The class around the call, or the file's name. */
  owner: string;
  /** The method around the call; else empty. */
  within: string;
  /** Whether a loop of that method is around it. */
  inLoop: boolean;
  /** Set when the call certainly goes straight to the language's own input, output or dice. */
  effect?: "input" | "output" | "random";
  /** Set when a listener makes the call for each line of input that arrives. */
  forEachLine?: boolean;
  /** Edits that make the call once more, just before its statement; empty where none holds it. */
  again: Edit[];
}

/** A field of a class or record. */
export interface FieldFact extends Named {
  /** Its class. */
  owner: string;
  /** Who may use it. `package` is Java's, for a field that does not say. */
  visibility: "public" | "protected" | "package" | "private";
  /** Set for a public field whose name asks others to leave it alone, as `_level` does in JavaScript. */
  privateByCustom?: boolean;
  /** Whether it belongs to the class, and not to each object. */
  static: boolean;
  /** Whether it can be given a value only once. */
  final: boolean;
}

/**
 * A named constant: `final` with a value; `readonly`, or a `const` that is top-level, in capitals or
 * given a number.
 */
export interface ConstantFact extends Named {
  /** Whether it is declared within a method. */
  local: boolean;
  /** Whether it holds plain data, as against an object such as a Scanner. */
  plain: boolean;
  /** Whether a string or character is written in its value. */
  holdsText: boolean;
  /** Its value, when that is a number written out. */
  value?: number;
  /** The string offsets of the expression that gives its value. */
  range: Offsets;
  /** How often the submission reads it. */
  uses: number;
}

/** A variable or field that holds an array, or an array that is made and given no name. */
export interface ArrayFact extends Named {
  /** Parameters are other names for arrays made elsewhere. `args` is never listed. */
  role: "field" | "local" | "parameter" | "unnamed";
  /**
   * Where the language can tell: a `scratch` array never leaves the call that makes it, a `returned`
   * one is a method's result, and a `received` one is only another name for such a result.
   */
  use?: "scratch" | "returned" | "received";
}

/** What a parser found in one file, in terms that hold for every language. */
export interface SourceFile extends SourceText {
  /** Syntax errors. The other facts are then the parser's best effort. */
  problems: Problem[];
  /** Code that runs, but seldom does what was meant. A failure's hint mentions the first. */
  pitfalls?: Problem[];
  /** The code's tokens without comments, `package` line or layout. */
  fingerprint: string;
  /** Whether a program can start here: it has a `main`, or starts itself when loaded. */
  runnable: boolean;
  /** Set where the language wants a class to be named as its file is. */
  namesItsClass?: boolean;
  /** Set where the language may name a file `letter_counter` or the like, for `LetterCounter`. */
  namedInSnakeCase?: boolean;
  /** The paths of the submission's other files that it refers to. */
  uses: string[];
  /** The modules or classes that it imports. */
  imports: Named[];
  /** The text of all comments that come before the first field, method or statement. */
  header: string;
  /** Set where that is one line, below an import and right above a declaration that it may be about. */
  headerInDoubt?: boolean;
  /** Classes, records, enums and Java's interfaces, nested ones included. */
  classes: Named[];
  /** See {@link MethodFact}. */
  methods: MethodFact[];
  /** See {@link CallFact}. */
  calls: CallFact[];
  /** See {@link ConstantFact}. */
  constants: ConstantFact[];
  /** See {@link ArrayFact}. */
  arrays: ArrayFact[];
  /** Uses of lists, maps, sets and streams, named by type. */
  collections: Named[];
  /** Functions used as values: lambdas, callbacks and method references. */
  lambdas: Place[];
  /** See {@link FieldFact}. */
  fields: FieldFact[];
  /** See {@link LoopFact}. In the order of the text, as are the facts below. */
  loops: LoopFact[];
  /** See {@link StatementFact}. */
  statements: StatementFact[];
  /** See {@link NumberFact}. */
  numbers: NumberFact[];
  /** See {@link StringFact}. */
  strings: StringFact[];
  /** Uses of an arithmetic operator, such as `a / 2` and `n++`. A `+` that joins strings is one. */
  arithmetic: Piece[];
}

/** A submission's source. */
export interface Source {
  /** The file where the program starts, or the one that holds a library's class. */
  entry: SourceFile;
  /** The entry and every file that it needs, and then those that are `unreached`. */
  files: SourceFile[];
  /** The exercise's `otherFiles`, and the files that they need, which the entry does not need yet. */
  unreached?: SourceFile[];
  /** The files that are no part of the program. */
  unused: SourceFile[];
}
