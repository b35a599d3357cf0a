import { paint } from "../canvas";

/** The page of the live view. Each message from `frames` is a list of calls to paint. */
export const page: string = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>DrawingPanel</title>
<link rel="icon" href="data:,">
<style>
  :root { color-scheme: light dark; font: 1rem system-ui, sans-serif; }
  body { margin: 0; min-height: 100vh; display: grid; place-content: center; text-align: center; }
  canvas { margin: auto; max-width: 96vw; max-height: 88vh; box-shadow: 0 2px 16px #0005; }
</style>
<canvas role="img" aria-label="The program's drawing"></canvas>
<p role="status">Waiting for the program.</p>
<script>
  const paint = ${paint};
  const canvas = document.querySelector("canvas");
  const caption = document.querySelector("p");
  const source = new EventSource("frames");
  source.onopen = () => (caption.textContent = "Running. Press Ctrl-C in the terminal to stop.");
  source.onerror = () => (caption.textContent = "The program has stopped. You can close this tab.");
  source.onmessage = ({ data }) => JSON.parse(data).forEach((call) => paint(canvas, call));
</script>
</html>
`;
