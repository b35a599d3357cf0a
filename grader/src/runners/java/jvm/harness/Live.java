package funfair.internal.harness;

import funfair.internal.wire.Message;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Runs a program for a person, with the real terminal and clock. Its argument is a JSON file. */
public final class Live {
  public static void main(String[] args) throws Throwable {
    Message request = Message.parse(Files.readString(Path.of(args[0])));
    Program program = new Program(request.part("code"));
    Dice.use(new Dice(request.part("dice"), null));
    try {
      MainMethod.call(program.freshLoader().loadClass(program.main));
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      throw withoutLauncher(wrapper.getCause(), program);
    }
  }

  /** The stack trace as `java` itself would print it, ending at the student's `main`. */
  private static Throwable withoutLauncher(Throwable thrown, Program program) {
    StackTraceElement[] frames = thrown.getStackTrace();
    int end = frames.length;
    while (end > 0 && program.fileOf(frames[end - 1].getClassName()) == null) end--;
    thrown.setStackTrace(Arrays.copyOf(frames, end));
    return thrown;
  }
}
