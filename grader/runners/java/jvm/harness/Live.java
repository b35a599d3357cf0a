package funfair.internal.harness;

import funfair.internal.wire.Message;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs a program for a person, with the real terminal and clock. Its argument is a JSON file. */
public final class Live {
  public static void main(String[] args) throws Throwable {
    Message request = Message.parse(Files.readString(Path.of(args[0])));
    Program program = new Program(request.part("code"));
    Dice.use(new Dice(request.part("dice"), null));
    try {
      MainMethod.call(program.freshLoader().loadClass(program.main), request.list("args"));
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      throw program.withoutLauncher(wrapper.getCause());
    }
  }
}
