package funfair.internal.standins;

/** Replaces SecureRandom, where a seed never makes the numbers repeat. */
public class SecureDice extends DiceRandom {
  public SecureDice() {}

  public SecureDice(byte[] seed) {}

  public static SecureDice getInstanceStrong() {
    return new SecureDice();
  }

  public static SecureDice getInstance(String algorithm) {
    return new SecureDice();
  }

  @Override
  public void setSeed(long seed) {
    Seeds.isUnforeseeable(seed);
  }

  public void setSeed(byte[] seed) {}

  public byte[] generateSeed(int length) {
    byte[] seed = new byte[length];
    nextBytes(seed);
    return seed;
  }
}
