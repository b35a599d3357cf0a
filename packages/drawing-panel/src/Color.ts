/** How much of each part `darker` keeps. */
const SHADE = 0.7;

function part(name: string, value: number): number {
  if (value > -1 && value < 256) return Math.trunc(value) + 0;
  throw new RangeError(`A Color's ${name} must be a number from 0 to 255, not ${value}.`);
}

/**
 * A colour, mixed from red, green and blue. It never changes once it is made.
 *
 * @example
 * ```ts
 * const orange = new Color(255, 200, 0);
 * orange.equals(Color.ORANGE); // => true
 * orange.darker().getGreen(); // => 140
 * ```
 */
export class Color {
  /** White: 255, 255, 255. */
  static readonly WHITE: Color = new Color(255, 255, 255);
  /** Light grey: 192, 192, 192. */
  static readonly LIGHT_GRAY: Color = new Color(192, 192, 192);
  /** Grey: 128, 128, 128. */
  static readonly GRAY: Color = new Color(128, 128, 128);
  /** Dark grey: 64, 64, 64. */
  static readonly DARK_GRAY: Color = new Color(64, 64, 64);
  /** Black: 0, 0, 0. */
  static readonly BLACK: Color = new Color(0, 0, 0);
  /** Red: 255, 0, 0. */
  static readonly RED: Color = new Color(255, 0, 0);
  /** Pink: 255, 175, 175. */
  static readonly PINK: Color = new Color(255, 175, 175);
  /** Orange: 255, 200, 0. */
  static readonly ORANGE: Color = new Color(255, 200, 0);
  /** Yellow: 255, 255, 0. */
  static readonly YELLOW: Color = new Color(255, 255, 0);
  /** Green: 0, 255, 0. */
  static readonly GREEN: Color = new Color(0, 255, 0);
  /** Magenta: 255, 0, 255. */
  static readonly MAGENTA: Color = new Color(255, 0, 255);
  /** Cyan: 0, 255, 255. */
  static readonly CYAN: Color = new Color(0, 255, 255);
  /** Blue: 0, 0, 255. */
  static readonly BLUE: Color = new Color(0, 0, 255);

  /** Java's other name for {@link Color.WHITE}. */
  static readonly white: Color = Color.WHITE;
  /** Java's other name for {@link Color.LIGHT_GRAY}. */
  static readonly lightGray: Color = Color.LIGHT_GRAY;
  /** Java's other name for {@link Color.GRAY}. */
  static readonly gray: Color = Color.GRAY;
  /** Java's other name for {@link Color.DARK_GRAY}. */
  static readonly darkGray: Color = Color.DARK_GRAY;
  /** Java's other name for {@link Color.BLACK}. */
  static readonly black: Color = Color.BLACK;
  /** Java's other name for {@link Color.RED}. */
  static readonly red: Color = Color.RED;
  /** Java's other name for {@link Color.PINK}. */
  static readonly pink: Color = Color.PINK;
  /** Java's other name for {@link Color.ORANGE}. */
  static readonly orange: Color = Color.ORANGE;
  /** Java's other name for {@link Color.YELLOW}. */
  static readonly yellow: Color = Color.YELLOW;
  /** Java's other name for {@link Color.GREEN}. */
  static readonly green: Color = Color.GREEN;
  /** Java's other name for {@link Color.MAGENTA}. */
  static readonly magenta: Color = Color.MAGENTA;
  /** Java's other name for {@link Color.CYAN}. */
  static readonly cyan: Color = Color.CYAN;
  /** Java's other name for {@link Color.BLUE}. */
  static readonly blue: Color = Color.BLUE;

  private readonly parts: readonly [red: number, green: number, blue: number, alpha: number];
  private readonly hex: string;

  /**
   * Each part runs from 0 to 255, and loses any fraction. An alpha of 0 is wholly see-through.
   *
   * @throws RangeError when a part is out of range.
   */
  constructor(red: number, green: number, blue: number, alpha: number = 255) {
    this.parts = [part("red", red), part("green", green), part("blue", blue), part("alpha", alpha)];
    const shown = this.getAlpha() === 255 ? this.parts.slice(0, 3) : this.parts;
    this.hex = `#${shown.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
  }

  /** How much red it holds, from 0 to 255. */
  getRed(): number {
    return this.parts[0];
  }

  /** How much green it holds, from 0 to 255. */
  getGreen(): number {
    return this.parts[1];
  }

  /** How much blue it holds, from 0 to 255. */
  getBlue(): number {
    return this.parts[2];
  }

  /** How solid it is, from 0 (see-through) to 255. */
  getAlpha(): number {
    return this.parts[3];
  }

  /** A darker shade of this colour. */
  darker(): Color {
    return this.shaded((value) => value * SHADE);
  }

  /** A brighter shade of this colour. */
  brighter(): Color {
    const black = this.getRed() + this.getGreen() + this.getBlue() === 0;
    // As in Java, the faintest parts count as 3, since dividing alone would never raise them.
    return this.shaded((value) => (black ? 3 : value && Math.min(255, Math.max(value, 3) / SHADE)));
  }

  /** Whether the two look the same. `===` only tells whether they are the very same object. */
  equals(other: unknown): boolean {
    return other instanceof Color && other.hex === this.hex;
  }

  /** The colour as a web page writes it: `#rrggbb`, or `#rrggbbaa` when it is see-through. */
  toString(): string {
    return this.hex;
  }

  private shaded(change: (value: number) => number): Color {
    const [red, green, blue, alpha] = this.parts;
    return new Color(change(red), change(green), change(blue), alpha);
  }
}
