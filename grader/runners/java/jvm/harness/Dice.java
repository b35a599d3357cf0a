package funfair.internal.harness;

import funfair.internal.wire.Message;

/** The source of every random number that a program draws: fair, or loaded towards one value. */
public final class Dice {
  /** A loaded fraction keeps this far from 0 and 1, so that rounding cannot reach a bound. */
  private static final double MARGIN = 0x1p-20;

  private static Dice current;

  private final Recorder recorder;
  private final double toward;
  private final double strength;
  private final long loadedFrom;
  private final long loadedUntil;
  private long state;
  private long drawn;

  /** Without a recorder, draws are not reported. */
  Dice(Message dice, Recorder recorder) {
    this.recorder = recorder;
    Message load = dice.part("load");
    state = mix(dice.whole("seed", 1));
    toward = Math.max(MARGIN, Math.min(1 - MARGIN, load.fraction("toward")));
    strength = load.fraction("strength");
    loadedFrom = load.whole("after", 0);
    loadedUntil = loadedFrom + Math.min(load.whole("draws", 0), Long.MAX_VALUE / 2);
  }

  static void use(Dice dice) {
    current = dice;
  }

  /** A number above 0 and below 1, for a draw among `bound` values; 0 stands for a fraction. */
  public static double roll(double bound) {
    Dice dice = current;
    if (dice.recorder != null) dice.recorder.drew(bound, false);
    long index = dice.drawn++;
    boolean loading = index < dice.loadedUntil && index >= dice.loadedFrom;
    return loading && dice.fair() < dice.strength ? dice.toward : dice.fair();
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  public static long below(long bound) {
    return Math.min(bound - 1, (long) (roll(bound) * bound));
  }

  /** Reports a draw from a generator that the student seeded. */
  public static void countSeeded(double bound) {
    if (current.recorder != null) current.recorder.drew(bound, true);
  }

  private double fair() {
    state += 0x9e3779b97f4a7c15L;
    return ((mix(state) >>> 12) + 0.5) * 0x1p-52;
  }

  /** The finishing step of SplitMix64. */
  public static long mix(long bits) {
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }
}
