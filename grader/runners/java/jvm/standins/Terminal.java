package funfair.internal.standins;

import java.io.Flushable;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;

/** Replaces Console, with the run's own input and output behind it. */
public final class Terminal implements Flushable {
  public String readLine() {
    return SimpleIo.readln();
  }

  public String readLine(String format, Object... args) {
    return printf(format, args).readLine();
  }

  public char[] readPassword() {
    return readLine().toCharArray();
  }

  public char[] readPassword(String format, Object... args) {
    return printf(format, args).readPassword();
  }

  public Terminal printf(String format, Object... args) {
    System.out.printf(format, args);
    return this;
  }

  public Terminal format(String format, Object... args) {
    return printf(format, args);
  }

  public PrintWriter writer() {
    return new PrintWriter(System.out, true);
  }

  public Reader reader() {
    return new InputStreamReader(System.in);
  }

  public boolean isTerminal() {
    return true;
  }

  @Override
  public void flush() {}
}
