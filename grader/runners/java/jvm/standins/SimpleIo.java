package funfair.internal.standins;

import java.io.ByteArrayOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Replaces the IO class of newer JDKs, which would keep the first run's input for ever. */
public final class SimpleIo {
  private SimpleIo() {}

  public static void print(Object value) {
    System.out.print(value);
  }

  public static void println(Object value) {
    System.out.println(value);
  }

  public static void println() {
    System.out.println();
  }

  public static String readln(String prompt) {
    print(prompt);
    return readln();
  }

  public static String readln() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next; (next = System.in.read()) != '\n'; line.write(next)) {
        if (next < 0) return null;
      }
    } catch (IOException closed) {
      throw new IOError(closed);
    }
    return line.toString(StandardCharsets.UTF_8);
  }
}
