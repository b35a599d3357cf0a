package funfair.internal.standins;

import funfair.internal.harness.Dice;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Stands in for Random. It rolls the run's dice, unless the student chose a seed. */
public class DiceRandom extends Random {
  private static final double ALL_INTS = 0x1p32;
  private static final String BAD_RANGE = "bound must be greater than origin";

  /** The student's own sequence; null while the dice rule. */
  private RandomGenerator own;
  /** Set once Random's constructor, which calls setSeed, is done. */
  private final boolean constructed;

  public DiceRandom() {
    super(0);
    constructed = true;
  }

  public DiceRandom(long seed) {
    this();
    choose(seed);
  }

  @Override
  public void setSeed(long seed) {
    if (constructed) choose(seed);
  }

  /** A seed from the clock or the dice is only a way of asking for unforeseeable numbers. */
  private void choose(long seed) {
    own = Seeds.isUnforeseeable(seed) ? null : generatorFor(seed);
  }

  /** The JDK's generator that this class stands in for. */
  RandomGenerator generatorFor(long seed) {
    return new Random(seed);
  }

  private boolean seeded(double bound) {
    if (own != null) Dice.countSeeded(bound);
    return own != null;
  }

  private static void require(boolean holds, String complaint) {
    if (!holds) throw new IllegalArgumentException(complaint);
  }

  @Override
  protected int next(int bits) {
    long bound = 1L << bits;
    return seeded(bound) ? own.nextInt() >>> (32 - bits) : (int) Dice.below(bound);
  }

  /** Never the one value whose Math.abs is negative. */
  @Override
  public int nextInt() {
    if (seeded(ALL_INTS)) return own.nextInt();
    long drawn = Math.max(1, Dice.below(1L << 32)) + Integer.MIN_VALUE;
    return (int) Seeds.drawn(drawn);
  }

  @Override
  public int nextInt(int bound) {
    require(bound > 0, "bound must be positive");
    return seeded(bound) ? own.nextInt(bound) : (int) Dice.below(bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    require(origin < bound, BAD_RANGE);
    long size = (long) bound - origin;
    return seeded(size) ? own.nextInt(origin, bound) : (int) (origin + Dice.below(size));
  }

  @Override
  public long nextLong() {
    if (seeded(ALL_INTS)) return own.nextLong();
    long high = (long) ((Dice.roll(ALL_INTS) - 0.5) * 0x1p64);
    return Seeds.drawn(high ^ Dice.mix(high) & 0xfff);
  }

  @Override
  public long nextLong(long bound) {
    require(bound > 0, "bound must be positive");
    return seeded(bound) ? own.nextLong(bound) : Dice.below(bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    require(origin < bound, BAD_RANGE);
    long size = bound - origin > 0 ? bound - origin : Long.MAX_VALUE;
    return seeded(size) ? own.nextLong(origin, bound) : origin + Dice.below(size);
  }

  @Override
  public boolean nextBoolean() {
    return seeded(2) ? own.nextBoolean() : Dice.below(2) == 1;
  }

  /** The bounded forms, of this and of nextFloat, scale its result. */
  @Override
  public double nextDouble() {
    return seeded(0) ? own.nextDouble() : Dice.roll(0);
  }

  @Override
  public float nextFloat() {
    return seeded(0) ? own.nextFloat() : Math.min((float) Dice.roll(0), Math.nextDown(1f));
  }

  /** By the Box-Muller method, which unlike Random's own has no loop for loaded dice to stall. */
  @Override
  public double nextGaussian() {
    if (seeded(0)) return own.nextGaussian();
    double radius = StrictMath.sqrt(-2 * StrictMath.log(Dice.roll(0)));
    return radius * StrictMath.cos(2 * Math.PI * Dice.roll(0));
  }

  @Override
  public IntStream ints(int origin, int bound) {
    return ints(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public IntStream ints(long size, int origin, int bound) {
    require(origin < bound, BAD_RANGE);
    return IntStream.generate(() -> nextInt(origin, bound)).limit(size);
  }

  @Override
  public LongStream longs(long origin, long bound) {
    return longs(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public LongStream longs(long size, long origin, long bound) {
    require(origin < bound, BAD_RANGE);
    return LongStream.generate(() -> nextLong(origin, bound)).limit(size);
  }
}
