package funfair.internal.harness;

/** Counts loop turns and method calls. Rewritten code calls {@link #tick} at each. */
public final class Steps {
  /** A Scanner is so slow that a loop stuck on one token would take minutes to use its steps. */
  private static final int SCANS_PER_LINE = 100_000;

  private static int scans;
  private static long left;
  private static long allowance;
  private static long banked;
  private static boolean frozen;

  private Steps() {}

  public static void tick() {
    if (--left < 0) throw overrun();
  }

  /** Called before each use of a Scanner, and at each read after the end of input. */
  public static void scan() {
    if (++scans > SCANS_PER_LINE) throw overrun();
  }

  private static Error overrun() {
    left = 0;
    return Run.current().stop("limit", "steps");
  }

  static void begin(long betweenInputs) {
    allowance = left = betweenInputs;
    banked = scans = 0;
    frozen = false;
  }

  /** A line of input renews the allowance. */
  static void renew() {
    banked = taken();
    left = allowance;
    scans = 0;
  }

  /** Keeps the count as it stands, and makes every further step throw. */
  static void freeze() {
    banked = taken();
    frozen = true;
    left = 0;
  }

  static long taken() {
    return frozen ? banked : banked + allowance - left;
  }
}
