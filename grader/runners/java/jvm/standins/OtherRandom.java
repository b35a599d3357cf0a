package funfair.internal.standins;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Replaces ThreadLocalRandom and SplittableRandom, which cannot be extended. */
public class OtherRandom extends DiceRandom {
  public OtherRandom() {}

  public OtherRandom(long seed) {
    super(seed);
  }

  /** Of the two, only SplittableRandom takes a seed. */
  @Override
  RandomGenerator generatorFor(long seed) {
    return new SplittableRandom(seed);
  }

  public static OtherRandom current() {
    return new OtherRandom();
  }

  public OtherRandom split() {
    return new OtherRandom(nextLong());
  }
}
