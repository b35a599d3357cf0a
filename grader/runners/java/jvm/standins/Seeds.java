package funfair.internal.standins;

import funfair.internal.harness.Run;

/** Tells a seed that the student chose from one that came from the clock or the dice. */
public final class Seeds {
  private static boolean writtenOut;
  private static long lastDrawn;
  private static Run drawnIn;

  private Seeds() {}

  /** Rewritten code calls this when the seed that it is about to give is a constant. */
  public static void writtenOut() {
    writtenOut = true;
  }

  static long drawn(long value) {
    lastDrawn = value;
    drawnIn = Run.current();
    return value;
  }

  static boolean isUnforeseeable(long seed) {
    boolean constant = writtenOut;
    writtenOut = false;
    Run run = Run.current();
    if (constant || run == null) return false;
    return run.clock.couldHaveGiven(seed) || drawnIn == run && seed == lastDrawn;
  }
}
