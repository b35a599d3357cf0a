/// <reference lib="dom" />
import type { Loss, ToSandbox } from "./messages";

/** A frame that misses this many roll calls, a second apart, has crashed. */
const MOST_MISSED = 15;

/**
 * The frame has an origin of its own, so the page and its storage are closed to it. Its workers
 * inherit this policy, which closes the network. Neither depends on a header from the host.
 */
const FRAME = `<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<script>
  onmessage = ({ data: { script, realm }, ports: [page] }) => {
    onmessage = null;
    const address = URL.createObjectURL(new Blob([script]));
    const workers = new Map();
    page.onmessage = ({ data: { type, id, port } }) => {
      if (type === "roll-call") page.postMessage(null);
      if (type === "kill") workers.get(id)?.terminate(), workers.delete(id);
      if (type !== "start") return;
      const worker = new Worker(address);
      worker.onerror = ({ message }) => page.postMessage({ id, diagnostics: String(message) });
      worker.postMessage(realm, [port]);
      workers.set(id, worker);
    };
  };
</script>`;

/** The texts that a harness is made from: its own script, and `realm.json`. */
export interface HarnessTexts {
  script: string;
  realm: string;
}

function openFrame(texts: HarnessTexts): { element: HTMLElement; port: MessagePort } {
  const { port1, port2 } = new MessageChannel();
  const element = document.createElement("iframe");
  element.sandbox.add("allow-scripts");
  element.hidden = true;
  element.srcdoc = FRAME;
  element.onload = () => element.contentWindow?.postMessage(texts, "*", [port2]);
  document.body.append(element);
  return { element, port: port1 };
}

/** Starts and kills harnesses as `grader` asks. Returns a function that ends them all. */
export function serveSandbox(grader: MessagePort, texts: HarnessTexts): () => void {
  let frame: ReturnType<typeof openFrame> | undefined;
  let missed = 0;
  const closeFrame = (): void => {
    frame?.element.remove();
    frame = undefined;
    missed = 0;
  };
  grader.onmessage = ({ data }: MessageEvent<ToSandbox>) => {
    frame ??= openFrame(texts);
    frame.port.onmessage = ({ data: loss }: MessageEvent<Loss | null>) => {
      missed = 0;
      if (loss) grader.postMessage(loss);
    };
    frame.port.postMessage(data, data.type === "start" ? [data.port] : []);
  };
  // The frame itself is never busy, but a worker that fills the memory takes the frame with it.
  const rollCall = setInterval(() => {
    frame?.port.postMessage({ type: "roll-call" });
    if (!frame || ++missed <= MOST_MISSED) return;
    closeFrame();
    grader.postMessage({ diagnostics: "out of memory" } satisfies Loss);
  }, 1000);
  return () => {
    clearInterval(rollCall);
    grader.close();
    closeFrame();
  };
}
