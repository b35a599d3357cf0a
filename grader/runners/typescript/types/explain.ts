import { cureForMember, cureForName } from "../hints/cures";

/** One of the compiler's errors. */
export interface Complaint {
  code: number;
  message: string;
  /** The text that it points at. */
  written: string;
  /** Whether the compiler suspects a missing `await`. */
  awaits: boolean;
}

const AWAIT =
  "This is a promise of a value, and not the value yet. Write await before the call that gives it.";

function conversion(given: string, wanted: string): string {
  if (given === "string" && wanted === "number") {
    return " Write a number without quotes, or convert text with Number(...).";
  }
  const mayLack = /\| (undefined|null)$/.exec(given)?.[1];
  return mayLack ? ` It may be ${mayLack}, so test for that first.` : "";
}

/** Each takes the pieces that the compiler's message has in quotes. */
const PLAINER: [codes: number[], (quoted: string[]) => string | undefined][] = [
  [
    [2322],
    ([given = "", wanted = ""]) =>
      `The value has the type ${given}, but its place is declared to hold ${wanted}. Change the value or the declared type.${conversion(given, wanted)}`,
  ],
  [
    [2345],
    ([given = "", wanted = ""]) =>
      `The argument has the type ${given}, but the function takes ${wanted}.${conversion(given, wanted)}`,
  ],
  [
    [2304, 2552],
    ([name = "", near]) =>
      cureForName(name) ??
      (near
        ? `Nothing is called ${name}. If you meant ${near}, spell it so: capital letters count.`
        : `Nothing called ${name} is known here. Declare it with let or const, or import it. A name that is declared within { } is known only there.`),
  ],
  [
    [2339, 2551],
    ([name = "", type, near]) =>
      near
        ? `There is no ${name} here. If you meant ${near}, spell it so: capital letters count.`
        : (cureForMember(name) ?? `A value of the type ${type} has nothing called ${name}.`),
  ],
  [
    [2365],
    ([sign, a, b]) =>
      `${sign} cannot be used between ${a} and ${b}. Check how each side is declared.`,
  ],
  [
    [2362, 2363],
    () => "Arithmetic needs numbers. Check how this is declared, or convert text with Number(...).",
  ],
  [
    [2367],
    ([a, b]) => `One side is ${a} and the other is ${b}, so by their types they are never equal.`,
  ],
  [[2554, 2555], () => "The call must give one argument for each parameter of the function."],
  [[2588], ([name]) => `${name} is a const, so it cannot change. Declare it with let.`],
  [
    [2454],
    ([name]) => `${name} may have no value yet on this line. Give it one where it is declared.`,
  ],
  [[2448], ([name]) => `Move the declaration of ${name} above this line.`],
  [[2355, 2366], () => "Every way through this function must end in a return with a value."],
  [[7006], ([name]) => `Give the parameter a type, as in ${name}: number or ${name}: string.`],
  [
    [2531, 2532, 18047, 18048],
    () => "There may be no value here. Test for that with an if before you use it.",
  ],
  [[1308], () => "Write async before the function that holds this line."],
];

/** A plain explanation of one of the commonest errors; otherwise empty. */
export function explain({ code, message, written, awaits }: Complaint): string {
  const quoted = [...(message.split("\n")[0] ?? "").matchAll(/'(.+?)'(?=[ .?]|$)/g)].map(
    ([, piece = ""]) => piece,
  );
  const [first = "", second = ""] = quoted;
  const isPromised = (code === 2322 || code === 2345) && first === `Promise<${second}>`;
  if (awaits || isPromised) return AWAIT;
  if (code === 2349 && written === "length") return cureForMember(written) ?? "";
  return PLAINER.find(([codes]) => codes.includes(code))?.[1](quoted) ?? "";
}
