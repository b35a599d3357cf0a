import { host } from "@funfair/basics/host";
import { requireColor, requireNumbers } from "./arguments";
import { Color } from "./Color";

/**
 * The pen that draws on a panel; get it from {@link DrawingPanel.getGraphics}. Distances are in
 * pixels. The point (0, 0) is the top left corner, and y grows downwards.
 *
 * @example
 * ```ts
 * const g = new DrawingPanel(300, 200).getGraphics();
 * g.setColor(Color.RED);
 * g.fillRect(10, 20, 80, 40); // Draws: fillRect(10, 20, 80, 40) in #ff0000
 * ```
 */
export class Graphics {
  private color: Color = Color.BLACK;

  /** Chooses the colour of all that is drawn from now on. It starts black. */
  setColor(color: Color): void {
    requireColor("setColor", color);
    this.color = color;
  }

  /** The colour in use. */
  getColor(): Color {
    return this.color;
  }

  /** Draws a solid oval that just fits the box whose top left corner is (x, y). */
  fillOval(x: number, y: number, width: number, height: number): void {
    this.draw("fillOval", [x, y, width, height]);
  }

  /** Draws the outline of an oval that just fits the box whose top left corner is (x, y). */
  drawOval(x: number, y: number, width: number, height: number): void {
    this.draw("drawOval", [x, y, width, height]);
  }

  /** Draws a solid rectangle whose top left corner is (x, y). */
  fillRect(x: number, y: number, width: number, height: number): void {
    this.draw("fillRect", [x, y, width, height]);
  }

  /** Draws the outline of a rectangle whose top left corner is (x, y). */
  drawRect(x: number, y: number, width: number, height: number): void {
    this.draw("drawRect", [x, y, width, height]);
  }

  /** Erases a rectangle, so that the background shows there. */
  clearRect(x: number, y: number, width: number, height: number): void {
    this.draw("clearRect", [x, y, width, height]);
  }

  /** Draws a straight line from (x1, y1) to (x2, y2). */
  drawLine(x1: number, y1: number, x2: number, y2: number): void {
    this.draw("drawLine", [x1, y1, x2, y2]);
  }

  /** Writes text that stands on a line starting at (x, y). */
  drawString(text: string, x: number, y: number): void {
    this.draw("drawString", [x, y], { text: String(text) });
  }

  private draw(op: string, args: number[], more?: { text: string }): void {
    requireNumbers(op, args);
    host().draw({ op, args, color: this.color.toString(), ...more });
  }
}
