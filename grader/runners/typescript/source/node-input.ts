/** Recognises Node's own ways to read the keyboard, and the packages that stand in for them. */
import type { Node } from "@babel/types";
import { bindingsOf, requiredBy } from "./imports";
import type { Tree } from "./parse";
import { variablesOf } from "./variables";
import {
  bare,
  endOf,
  holderOf,
  nameOf,
  ofType,
  receiverOf,
  type Spot,
  spotsOf,
  startOf,
} from "./walk";

const KEYBOARD = /^(0|(process\.)?stdin(\.fd)?|["'`]\/dev\/stdin["'`])$/;
const READLINE_SYNC = /^(question|keyIn|prompt)/;
const LISTENS = /^(on|once|addListener)$/;
/** What takes a callback because Node's input and timers cannot be used without one. */
const WAITS =
  /^(Promise|question|on|once|addListener|then|catch|finally|set(Timeout|Interval|Immediate)|readFile)$/;

function calleeOf(wrapped: Node): Node | undefined {
  const node = bare(wrapped);
  return node.type === "CallExpression" ? node.callee : undefined;
}

/** Tells whether a call of this file reads the keyboard in one of these ways. */
export function keyboardReads(tree: Tree): (call: { callee: Node; arguments: Node[] }) => boolean {
  const bindings = bindingsOf(tree);
  const written = (node?: Node): string =>
    node ? tree.text.slice(startOf(node), endOf(node)) : "";
  const moduleOf = (node?: Node): string | undefined =>
    requiredBy(node) ?? bindings.find(({ local }) => local === written(node))?.from;
  const holding = (isWanted: (callee: Node, value: Node) => boolean): string[] =>
    variablesOf(tree)
      .filter(({ values }) => values.some((it) => isWanted(calleeOf(it) ?? it, it)))
      .map(({ name }) => name);
  const prompts = holding(
    (callee, value) => callee !== value && moduleOf(callee) === "prompt-sync",
  );
  const overFile = (value: Node): boolean => !/\bstdin\b|\{\s*input\s*[,}]/.test(written(value));
  const ofFiles = holding((it, value) => nameOf(it) === "createInterface" && overFile(value));
  const askers = holding((it, value) =>
    it === value
      ? prompts.includes(nameOf(it)) || moduleOf(receiverOf(it)) === "readline-sync"
      : /^(bind|promisify)$/.test(nameOf(it)) && /\.question\b/.test(written(value)),
  );
  const iterates =
    ofType(tree.spots, "ForOfStatement").some(({ node }) => node.await) ||
    tree.text.includes("Symbol.asyncIterator");
  const hasReadline = /readline/.test(tree.text);

  return ({ callee, arguments: [first, second] }) => {
    const [name, receiver] = [nameOf(callee), receiverOf(callee)];
    if (moduleOf(receiver ?? callee) === "readline-sync") return READLINE_SYNC.test(name);
    if (prompts.includes(name) || askers.includes(name)) return true;
    if (name === "readSync" || (name === "once" && nameOf(second) === "line")) return true;
    if (/^read(File)?(Sync)?$/.test(name) && KEYBOARD.test(written(first))) return true;
    if (name === "createInterface") return iterates && first !== undefined && !overFile(first);
    if (!receiver || ofFiles.includes(nameOf(receiver))) return false;
    if (name === "question") return hasReadline;
    if (!LISTENS.test(name)) return false;
    const isStdin = nameOf(receiver) === "stdin" && /^(data|readable)$/.test(nameOf(first));
    return isStdin || (hasReadline && nameOf(first) === "line");
  };
}

/** Whether a loop is a `for await` through the keyboard's lines. */
export function loopsOverKeyboard(tree: Tree, loop: Node): boolean {
  if (loop.type !== "ForOfStatement" || !loop.await) return false;
  return /\bstdin\b/.test(tree.text) && !/\bcreateReadStream\b/.test(tree.text);
}

/** Whether a promise is left for a listener to settle, as in `new Promise((done) => (waiting = done))`. */
export function isLeftToListener(node: Node): boolean {
  if (node.type !== "NewExpression" || nameOf(node.callee) !== "Promise") return false;
  const callees = ofType(spotsOf(node), "CallExpression").map((it) => nameOf(it.node.callee));
  return !callees.some((name) => WAITS.test(name));
}

/** Whether a call or `new` takes a callback because it waits for something. */
export function waits({ callee }: { callee: Node }): boolean {
  return WAITS.test(nameOf(callee));
}

/** Whether a call that reads the keyboard goes on listening, for line after line. */
export function keepsListening({ callee }: { callee: Node }): boolean {
  return /^(on|addListener)$/.test(nameOf(callee));
}

/**
 * Whether a function is only there to wait: a callback of input or a timer, or one called at once.
 * `wrappers` are the program's own functions that wait, and so may take a callback too.
 */
export function isForWaiting(spot: Spot, wrappers: ReadonlySet<string>): boolean {
  const holder = holderOf(spot)?.node;
  if (holder?.type !== "CallExpression" && holder?.type !== "NewExpression") return false;
  return bare(holder.callee) === spot.node || waits(holder) || wrappers.has(nameOf(holder.callee));
}
