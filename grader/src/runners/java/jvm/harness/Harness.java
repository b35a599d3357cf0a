package funfair.internal.harness;

import funfair.internal.wire.Message;
import funfair.internal.wire.Wire;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;

/** The process that runs one submission, again and again. It speaks `shared/protocol.ts`. */
public final class Harness implements Runnable {
  public static void main(String[] args) {
    new Thread(null, new Harness(), "main", Turns.STACK_BYTES).start();
  }

  @Override
  public void run() {
    PrintStream diagnostics = System.err;
    try {
      serve(new Wire());
    } catch (Throwable fault) {
      fault.printStackTrace(diagnostics);
      Runtime.getRuntime().halt(70);
    }
  }

  private static void serve(Wire wire) {
    Map<Long, Program> programs = new HashMap<>();
    while (true) {
      Message message = wire.receive();
      long number = message.whole("program", 0);
      String type = message.text("type");
      if (type.equals("load")) programs.put(number, new Program(message.part("code")));
      if (type.equals("run")) wire.send(new Run(programs.get(number), message, wire).play());
    }
  }
}
