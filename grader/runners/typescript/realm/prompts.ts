/** Stand-ins for the two packages that courses use to read a line without a callback. */
import { step } from "./gate";
import { realmHost } from "./host";

function ask(query: unknown): string | null {
  realmHost.write(`${query ?? ""}`);
  const line = realmHost.readLine();
  if (line === null) realmHost.outOfInput();
  return line;
}

/** One run's `prompt-sync`, which is a function that makes the `prompt` function. */
export function createPromptSync(): object {
  return () => {
    function prompt(query?: unknown, usual?: unknown): unknown {
      const options: { ask?: string; value?: string } =
        typeof query === "object" && query ? query : {};
      const line = ask(options === query ? options.ask : query);
      return line === "" ? (typeof usual === "string" ? usual : (options.value ?? "")) : line;
    }
    return Object.assign(prompt, { hide: (query: unknown) => prompt(query) });
  };
}

interface Options {
  limit?: unknown;
  limitMessage?: string;
  defaultInput?: string;
  caseSensitive?: boolean;
  keepWhitespace?: boolean;
  trueValue?: unknown;
  falseValue?: unknown;
  guide?: boolean;
  cancel?: boolean | string;
  prompt?: string;
}

function matches(line: string, wanted: unknown, { caseSensitive }: Options): boolean {
  const fold = (text: string): string => (caseSensitive ? text : text.toLowerCase());
  return [wanted ?? []].flat().some((it) => {
    if (it instanceof RegExp) return it.test(line);
    return typeof it === "function" ? it(line) : fold(`${it}`) === fold(line);
  });
}

/** `$<1-3>` stands for the keys 1, 2 and 3. */
function keysOf(limit: unknown): string[] {
  const spelled = [limit].flat().join("");
  return [
    ...spelled.replace(/\$<(.)-(.)>/g, (_, from: string, to: string) => {
      const [first, last] = [from.charCodeAt(0), to.charCodeAt(0)];
      return String.fromCharCode(
        ...Array.from({ length: last - first + 1 }, (_, at) => first + at),
      );
    }),
  ];
}

/** One run's `readline-sync`. A single key is the first character of a line. */
export function createReadlineSync(): object {
  const usual: Options = {};

  function read(query: unknown, given: Options | undefined, isKey: boolean): unknown {
    const options = { ...usual, ...given };
    const { limit, limitMessage = "Input another, please.", defaultInput = "" } = options;
    for (let shown = query; ; shown = isKey ? "" : query) {
      step();
      const typed = ask(shown);
      if (typed === null) throw new Error("The input has ended.");
      const line = (options.keepWhitespace ? typed : typed.trim()) || defaultInput;
      const answer = isKey ? line.charAt(0) : line;
      if (limit === undefined || matches(answer, isKey ? keysOf(limit) : limit, options)) {
        if (matches(answer, options.trueValue, options)) return true;
        return matches(answer, options.falseValue, options) ? false : answer;
      }
      if (!isKey) realmHost.write(`${limitMessage.replaceAll("$<lastInput>", answer)}\n`);
    }
  }

  const question = (query?: unknown, options?: Options): unknown => read(query, options, false);
  const keyIn = (query?: unknown, options?: Options): unknown => read(query, options, true);
  const prompt = (options?: Options): unknown =>
    question(options?.prompt ?? usual.prompt ?? "> ", options);
  const guided = (query: unknown, guide: string, options?: Options): string =>
    options?.guide === false ? `${query}` : `${`${query}`.replace(/\s*:?\s*$/, "")} ${guide}: `;
  const numberBy = (parse: (text: string) => number) => (query?: unknown, options?: Options) => {
    const limit = (line: string): boolean => !Number.isNaN(parse(line));
    const limitMessage = "Input valid number, please.";
    return parse(`${question(query, { limitMessage, ...options, limit })}`);
  };
  const yesOrNo =
    (limit?: string) =>
    (query: unknown = "Are you sure?", options?: Options): unknown =>
      keyIn(guided(query, "[y/n]", options), { limit, trueValue: "y", falseValue: "n" });

  function keyInSelect(
    items: unknown[],
    query = "Choose one from list",
    options?: Options,
  ): number {
    const keys = [..."123456789abcdefghijklmnopqrstuvwxyz"].slice(0, items.length);
    const rows = items.map((item, at) => `[${keys[at]}] ${item}\n`);
    const { cancel = true } = options ?? {};
    if (cancel) rows.push(`[0] ${cancel === true ? "CANCEL" : cancel}\n`);
    const limit = cancel ? [...keys, "0"] : keys;
    realmHost.write(`\n${rows.join("")}\n`);
    const key = keyIn(guided(query, `[${limit.join(", ")}]`, options), { limit });
    return keys.indexOf(`${key}`.toLowerCase());
  }

  return {
    ...{ question, prompt, keyIn, keyInSelect },
    questionInt: numberBy((text) => Number.parseInt(text, 10)),
    questionFloat: numberBy(Number.parseFloat),
    keyInYN: yesOrNo(),
    keyInYNStrict: yesOrNo("yn"),
    keyInPause: (query = "Continue..."): void => void keyIn(`${query} (Hit any key)`),
    setDefaultOptions: (options: Options): Options => Object.assign(usual, options),
    promptLoop(handle: (line: unknown) => unknown, options?: Options): void {
      while (!handle(prompt(options))) step();
    },
  };
}
