package funfair.internal.harness;

import funfair.internal.wire.Message;
import funfair.internal.wire.Wire;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The process that runs one submission, again and again. It speaks `shared/protocol.ts`. */
public final class Harness implements Runnable {
  private static final int FAULT = 70;
  /** Printing would need memory, so the exit code has to say it. */
  private static final int OUT_OF_MEMORY = 71;

  public static void main(String[] args) throws InterruptedException {
    new Thread(null, new Harness(), "main", Turns.STACK_BYTES).start();
    awaitOrphaning();
    Runtime.getRuntime().halt(0);
  }

  /** A grader that is killed outright cannot end a program that never comes back for input. */
  private static void awaitOrphaning() throws InterruptedException {
    long parent = parentId();
    while (parentId() == parent) Thread.sleep(1000);
  }

  private static long parentId() {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    return parent.isPresent() ? parent.get().pid() : -1;
  }

  @Override
  public void run() {
    PrintStream diagnostics = System.err;
    try {
      serve(new Wire());
    } catch (OutOfMemoryError full) {
      Runtime.getRuntime().halt(OUT_OF_MEMORY);
    } catch (Throwable fault) {
      fault.printStackTrace(diagnostics);
    } finally {
      Runtime.getRuntime().halt(FAULT);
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
