package funfair.internal.standins;

import funfair.internal.harness.Dice;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Static sources of chance. `Owner_method` replaces that method of the JDK. */
public final class DiceCalls {
  private DiceCalls() {}

  public static double Math_random() {
    return Dice.roll(0);
  }

  public static double StrictMath_random() {
    return Dice.roll(0);
  }

  public static void Collections_shuffle(List<?> list) {
    Collections.shuffle(list, new DiceRandom());
  }

  public static RandomGenerator RandomGenerator_getDefault() {
    return new DiceRandom();
  }

  public static RandomGenerator RandomGenerator_of(String algorithm) {
    return new DiceRandom();
  }

  public static UUID UUID_randomUUID() {
    Random dice = new DiceRandom();
    return new UUID(dice.nextLong(), dice.nextLong());
  }
}
