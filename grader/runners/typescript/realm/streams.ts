import { type Emitter, eventsOf, withEvents } from "./emitter";
import { bufferOf } from "./text-buffers";

/** A stream that a program reads, such as `process.stdin`. */
export interface Readable extends Emitter {
  pause(): unknown;
  resume(): unknown;
}

/** A readable stream, and the other end of it, which the program never holds. */
export interface Feed {
  stream: Readable;
  /** Whether the stream wants more text. */
  flows(): boolean;
  push(text: string): void;
  end(): void;
}

/** Makes a stream. `onFlow` is called whenever it begins to want text. */
export function createFeed(encoding: string | undefined, onFlow?: () => void): Feed {
  let isText = Boolean(encoding);
  let state: "new" | "flowing" | "paused" | "over" = "new";
  let unread = "";
  const chunkOf = (text: string): unknown => (isText ? text : bufferOf(text));
  function become(next: typeof state): Readable {
    if (state !== "over") state = next;
    if (state === "flowing") onFlow?.();
    return stream;
  }
  const methods = {
    pause: () => become("paused"),
    resume: () => become("flowing"),
    destroy: () => become("over"),
    close: () => become("over"),
    unref: () => become("paused"),
    isPaused: (): boolean => state === "paused",
    setEncoding(): Readable {
      isText = true;
      return stream;
    },
    read(): unknown {
      const text = unread;
      unread = "";
      return text === "" ? null : chunkOf(text);
    },
    pipe(target: { write(data: unknown): void }): unknown {
      stream.on("data", (data: unknown) => target.write(data));
      return target;
    },
    [Symbol.asyncIterator]: () => eventsOf(stream, ["data", "end"], () => become("over")),
  };
  const stream: Readable = withEvents(methods, (event) => {
    if (state === "new" && (event === "data" || event === "readable")) become("flowing");
  });
  return {
    stream,
    flows: () => state === "flowing",
    push(text) {
      if (text === "") return;
      if (stream.listeners("readable").length > 0) unread += text;
      stream.emit("readable");
      stream.emit("data", chunkOf(text));
    },
    end() {
      if (state === "over") return;
      state = "over";
      stream.emit("end");
      stream.emit("close");
    },
  };
}
