package funfair.internal.standins;

import funfair.internal.harness.Folder;
import funfair.internal.harness.Run;
import java.awt.Toolkit;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Exits, sleeps, threads and properties. `Owner_method` replaces that method of the JDK; for an
 * instance method the first parameter is the receiver.
 */
public final class SystemCalls {
  /** The same on every machine, so that a verdict is too. */
  private static final Map<String, String> PROPERTIES = Map.of(
      "os.name", "Linux", "line.separator", "\n", "file.separator", "/", "path.separator", ":",
      "file.encoding", "UTF-8", "user.name", "student", "user.home", "/", "user.dir", Folder.HOME,
      "java.version", "17");

  private SystemCalls() {}

  public static void System_exit(int status) { throw Run.current().stop("finished", null); }
  public static void Runtime_exit(Runtime runtime, int status) { System_exit(status); }
  public static void Runtime_halt(Runtime runtime, int status) { System_exit(status); }
  public static void System_gc() {}
  public static void Runtime_gc(Runtime runtime) {}
  public static Terminal System_console() { return new Terminal(); }

  public static Toolkit Toolkit_getDefaultToolkit() { return null; }
  public static void Toolkit_beep(Toolkit toolkit) {}
  public static void Toolkit_sync(Toolkit toolkit) {}

  public static void Throwable_printStackTrace(Throwable thrown) {
    Run.current().program.withoutLauncher(thrown).printStackTrace();
  }

  public static String System_getProperty(String key) { return System_getProperty(key, null); }

  public static String System_getProperty(String key, String otherwise) {
    return Run.current().properties.getOrDefault(key, PROPERTIES.getOrDefault(key, otherwise));
  }

  public static String System_setProperty(String key, String value) {
    String before = System_getProperty(key);
    Run.current().properties.put(key, value);
    return before;
  }

  public static void Thread_sleep(long milliseconds) {
    if (milliseconds < 0) throw new IllegalArgumentException("timeout value is negative");
    Run.current().turns.sleep(milliseconds);
  }

  public static void Thread_sleep(long milliseconds, int nanos) { Thread_sleep(milliseconds); }
  public static void Thread_sleep(Duration time) { Thread_sleep(Math.max(0, time.toMillis())); }
  public static void Object_wait(Object monitor, long milliseconds) { Thread_sleep(milliseconds); }

  public static void TimeUnit_sleep(TimeUnit unit, long time) {
    if (time > 0) Thread_sleep(unit.toMillis(time));
  }

  public static void Thread_join(Thread thread) { Run.current().turns.join(thread); }
  public static boolean Thread_isAlive(Thread thread) { return Run.current().turns.isAlive(thread); }

  // Streams stay on the caller's thread.
  public static Stream<?> Collection_parallelStream(Collection<?> items) { return items.stream(); }
  public static BaseStream<?, ?> BaseStream_parallel(BaseStream<?, ?> stream) { return stream; }
  public static IntStream IntStream_parallel(IntStream stream) { return stream; }
  public static LongStream LongStream_parallel(LongStream stream) { return stream; }
  public static DoubleStream DoubleStream_parallel(DoubleStream stream) { return stream; }

  // So do sorts and running totals.
  public static void Arrays_parallelSort(int[] items) { Arrays.sort(items); }
  public static void Arrays_parallelSort(int[] items, int from, int to) { Arrays.sort(items, from, to); }
  public static void Arrays_parallelSort(long[] items) { Arrays.sort(items); }
  public static void Arrays_parallelSort(long[] items, int from, int to) { Arrays.sort(items, from, to); }
  public static void Arrays_parallelSort(double[] items) { Arrays.sort(items); }
  public static void Arrays_parallelSort(double[] items, int from, int to) { Arrays.sort(items, from, to); }
  public static void Arrays_parallelSort(char[] items) { Arrays.sort(items); }
  public static void Arrays_parallelSort(char[] items, int from, int to) { Arrays.sort(items, from, to); }
  public static <T extends Comparable<? super T>> void Arrays_parallelSort(T[] items) { Arrays.sort(items); }
  public static <T> void Arrays_parallelSort(T[] items, Comparator<? super T> order) { Arrays.sort(items, order); }

  public static void Arrays_parallelPrefix(int[] items, IntBinaryOperator next) {
    for (int at = 1; at < items.length; at++) items[at] = next.applyAsInt(items[at - 1], items[at]);
  }

  public static void Arrays_parallelPrefix(double[] items, DoubleBinaryOperator next) {
    for (int at = 1; at < items.length; at++) items[at] = next.applyAsDouble(items[at - 1], items[at]);
  }
}
