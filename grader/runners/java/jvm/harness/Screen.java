package funfair.internal.harness;

/** What DrawingPanel and the guard tell the harness. Any of these may throw to end the run. */
public final class Screen {
  private static final int MAX_TEXT = 200;

  private Screen() {}

  /** False when a person runs the program; the other methods must then not be called. */
  public static boolean recording() {
    return Run.current() != null;
  }

  /** Records one call. `text` is null for all but drawString. */
  public static void draw(String op, String color, String text, double... args) {
    String kept = text != null && text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) : text;
    Run.current().recorder.painted(new Events.DrawCall(op, color, kept, args));
  }

  public static void sleep(long milliseconds) {
    Run.current().turns.sleep(milliseconds);
  }

  /** Ends the run, because the program is about to use something forbidden. */
  public static void blocked(String what) {
    throw Run.current().stop("blocked", what);
  }
}
