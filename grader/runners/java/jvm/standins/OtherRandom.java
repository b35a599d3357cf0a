package funfair.internal.standins;

/** Replaces ThreadLocalRandom and SplittableRandom, which cannot be extended. */
public class OtherRandom extends DiceRandom {
  public OtherRandom() {}

  public OtherRandom(long seed) {
    super(seed);
  }

  public static OtherRandom current() {
    return new OtherRandom();
  }

  public OtherRandom split() {
    return new OtherRandom(nextLong());
  }
}
