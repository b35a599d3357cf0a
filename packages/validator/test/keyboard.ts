import { setHost } from "@funfair/basics/host";

/** Runs something at a pretend terminal, whose screen shows the typed lines too. */
export function typing<T>(
  lines: readonly string[],
  action: () => T,
  random = (_bound: number) => 0,
) {
  const unread = [...lines];
  let screen = "";
  const write = (text: string) => {
    screen += text;
  };
  const readLine = () => {
    const line = unread.shift() ?? null;
    if (line !== null) write(`${line}\n`);
    return line;
  };
  setHost({ write, readLine, random, sleep() {}, draw() {} });
  try {
    return { result: action(), screen, unread };
  } finally {
    setHost(undefined);
  }
}
