package funfair.internal.harness;

/** A run's time. It moves only when the program reads it, sleeps or is given a line. */
public final class VirtualClock {
  static final long TYPING_MILLISECONDS = 1000;

  private final long start;
  private final long nanoStart;
  private long now;
  private long readAtStep = -1;

  /** The dice shift it by under a second, so that no two runs read quite the same time. */
  VirtualClock(long milliseconds, long seed) {
    long noise = Dice.mix(seed) >>> 1;
    start = milliseconds;
    now = start + noise % 900;
    nanoStart = (1L << 44) + noise % (1L << 44);
  }

  public long milliseconds() {
    readAtStep = Steps.taken();
    return ++now;
  }

  public long nanoseconds() {
    return toNanoseconds(milliseconds());
  }

  private long toNanoseconds(long time) {
    return nanoStart + (time - start) * 1_000_003;
  }

  long peek() {
    return now;
  }

  void advance(long milliseconds) {
    now += milliseconds;
  }

  /** Whether a seed is a reading of this clock, or was worked out straight after one. */
  public boolean couldHaveGiven(long seed) {
    if (readAtStep < 0) return false;
    return readAtStep == Steps.taken()
        || within(seed, start, now)
        || within(seed, start / 1000, now / 1000)
        || within(seed, nanoStart, toNanoseconds(now));
  }

  private static boolean within(long seed, long low, long high) {
    boolean cutToInt = seed == (int) seed && Integer.toUnsignedLong((int) (seed - low)) <= high - low;
    return seed >= low && seed <= high || cutToInt && high - low < 1 << 26;
  }
}
