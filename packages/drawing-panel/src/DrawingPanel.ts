import { host } from "@funfair/basics/host";
import { requireColor, requireNumbers } from "./arguments";
import { Color } from "./Color";
import { Graphics } from "./Graphics";

const LONGEST_SIDE = 10_000;

/**
 * A window to draw in. To animate, repeat three steps: draw, {@link DrawingPanel.sleep} and
 * {@link DrawingPanel.clear}.
 *
 * @example
 * ```ts
 * const panel = new DrawingPanel(300, 200);
 * const g = panel.getGraphics();
 * for (let x = 0; x <= 250; x += 10) {
 *   panel.clear();
 *   g.fillOval(x, 75, 50, 50);
 *   panel.sleep(20);
 * }
 * // Draws: fillOval(0, 75, 50, 50)
 * // Draws: fillOval(250, 75, 50, 50)
 * ```
 */
export class DrawingPanel {
  private readonly width: number;
  private readonly height: number;
  private readonly graphics: Graphics = new Graphics();
  private background: Color = Color.WHITE;

  /**
   * Opens an empty white panel of this many pixels.
   *
   * @throws RangeError when a side is negative or longer than 10,000.
   */
  constructor(width: number = 500, height: number = 400) {
    requireNumbers("new DrawingPanel", [width, height]);
    if (Math.min(width, height) < 0 || Math.max(width, height) > LONGEST_SIDE) {
      throw new RangeError(
        `A DrawingPanel's sides must be from 0 to ${LONGEST_SIDE} pixels, not ${width} by ${height}.`,
      );
    }
    this.width = Math.trunc(width);
    this.height = Math.trunc(height);
    this.send("open", [this.width, this.height]);
  }

  /** The panel's pen. It is the same one every time. */
  getGraphics(): Graphics {
    return this.graphics;
  }

  /** Changes the colour behind the drawing. It erases nothing. */
  setBackground(color: Color): void {
    requireColor("setBackground", color);
    this.background = color;
    this.send("background");
  }

  /** Erases the whole drawing. The background and the pen keep their colours. */
  clear(): void {
    this.send("clear");
  }

  /**
   * Shows what has been drawn, and waits.
   *
   * @throws RangeError when the time is negative or not a number.
   */
  sleep(milliseconds: number): void {
    if (!Number.isFinite(milliseconds) || milliseconds < 0) {
      throw new RangeError(`sleep needs 0 or more milliseconds, not ${milliseconds}.`);
    }
    host().sleep(milliseconds);
  }

  /** How many pixels wide it is. */
  getWidth(): number {
    return this.width;
  }

  /** How many pixels high it is. */
  getHeight(): number {
    return this.height;
  }

  private send(op: string, args: number[] = []): void {
    host().draw({ op, args, color: this.background.toString() });
  }
}
