/**
 * Paints a panel's drawing on a canvas. It uses nothing of Node's, so a page can import it.
 *
 * @module
 */

/// <reference lib="dom" />
import type { DrawCall } from "@funfair/basics/host";

export type { DrawCall };

/**
 * Carries out one call on a canvas. The panel's background becomes the element's CSS background,
 * so that it lies behind the drawing. Paint all of a frame's calls in one go, and it will not flicker.
 *
 * @example
 * ```ts
 * // `canvas` is a canvas element of the page.
 * paint(canvas, { op: "open", args: [300, 200], color: "#ffffff" });
 * [canvas.width, canvas.height]; // => [300, 200]
 * ```
 */
export function paint(canvas: HTMLCanvasElement, call: DrawCall): void {
  // The live view sends this function's source to its page, so it must refer to nothing outside.
  const [x = 0, y = 0, width = 0, height = 0] = call.args;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This canvas cannot be drawn on in two dimensions.");
  pen.fillStyle = call.color;
  pen.strokeStyle = call.color;
  pen.beginPath();
  // As in Java, a shape with a negative side is not drawn.
  if (call.op !== "drawLine" && (width < 0 || height < 0)) return;
  switch (call.op) {
    case "open":
      canvas.width = x;
      canvas.height = y;
      canvas.style.backgroundColor = call.color;
      break;
    case "background":
      canvas.style.backgroundColor = call.color;
      break;
    case "clear":
      pen.clearRect(0, 0, canvas.width, canvas.height);
      break;
    case "clearRect":
    case "fillRect":
      pen[call.op](x, y, width, height);
      break;
    case "drawRect":
      pen.strokeRect(x + 0.5, y + 0.5, width, height);
      break;
    case "fillOval":
    case "drawOval":
      pen.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
      pen[call.op === "fillOval" ? "fill" : "stroke"]();
      break;
    case "drawLine":
      pen.moveTo(x + 0.5, y + 0.5);
      // A line's last two numbers are its other end.
      pen.lineTo(width + 0.5, height + 0.5);
      pen.stroke();
      break;
    case "drawString":
      pen.font = "12px sans-serif";
      pen.fillText(call.text ?? "", x, y);
      break;
  }
}
