package funfair.internal.harness;

import funfair.internal.wire.Message;
import funfair.internal.wire.Wire;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;

/** One execution of a program, from fresh state to its ending. */
public final class Run {
  /** Unwinds the student's code. Catching it is no use: every later step throws it again. */
  private static final class Stop extends Error {}

  /** Let go when memory runs out, so that the ending can still be reported. */
  private static byte[] reserve = new byte[1 << 19];

  private static Run current;

  public final Program program;
  public final VirtualClock clock;
  public final Turns turns = new Turns(this);
  /** What the program has set with System.setProperty. */
  public final Map<String, String> properties = new HashMap<>();

  final Message request;
  final Recorder recorder;
  final ClassLoader loader;
  /** Null when the run was given no folder. */
  final Folder folder;
  private final Keyboard keyboard;
  private Map<String, Object> ending;

  Run(Program program, Message request, Wire wire) {
    this.program = program;
    this.request = request;
    keyboard = new Keyboard(this, wire);
    folder = request.has("files") ? new Folder(this, request.entries("files")) : null;
    loader = program.freshLoader();
    recorder = new Recorder(this);
    clock = new VirtualClock(request.whole("clock", 0), request.part("dice").whole("seed", 1));
  }

  /** The run under way; null when a person runs the program at a terminal. */
  public static Run current() {
    return current;
  }

  /** Standard input, whatever the program has made of System.in. */
  public InputStream keyboard() {
    return keyboard;
  }

  /** Standard output, whatever the program has made of System.out. */
  public OutputStream screen() {
    return recorder.output();
  }

  /** Runs the program, and returns the `end` message. */
  Map<String, Object> play() {
    current = this;
    resetProcess();
    try {
      if (request.has("calls")) new Calls(this).make(request.parts("calls"));
      else if (program.main == null) throw stop("missing", "main");
      else MainMethod.call(loader.loadClass(program.main), request.list("args"));
      turns.awaitOthers();
      end("finished", null, null);
    } catch (Throwable thrown) {
      fail(thrown);
    }
    turns.dismissOthers();
    Object kind = ending.get("kind");
    if (kind.equals("finished") || kind.equals("crashed") || kind.equals("stopped")) recorder.addMemory();
    Watch.end();
    Map<String, Object> message = new HashMap<>(Map.of(
        "type", "end", "events", recorder.take(), "ending", ending,
        "steps", Steps.taken(), "spent", isShortOfMemory()));
    if (folder != null) message.put("files", folder.contents());
    return message;
  }

  private static boolean isShortOfMemory() {
    Runtime jvm = Runtime.getRuntime();
    return reserve == null || jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() * 0.9;
  }

  /** Puts back all that a program can change beyond its own classes. */
  private void resetProcess() {
    Locale.setDefault(Locale.US);
    TimeZone.setDefault(null);
    Thread.interrupted();
    Thread.currentThread().setName("main");
    System.setIn(keyboard);
    System.setOut(new PrintStream(recorder.output(), false, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(recorder.output(), false, StandardCharsets.UTF_8));
    Steps.begin(request.part("limits").whole("steps", Long.MAX_VALUE));
    Watch.begin(this);
    Dice.use(new Dice(request.part("dice"), recorder));
  }

  /** Ends the run, unless it has ended already. Returns the error that the caller must throw. */
  public Error stop(String kind, String detail) {
    Stop stop = new Stop();
    boolean orderly = kind.equals("finished") || kind.equals("stopped");
    end(kind, detail, orderly ? null : stop);
    return stop;
  }

  boolean ended() {
    return ending != null;
  }

  /** Keeps a program that has caught the end of its run from doing anything more. */
  void ensureRunning() {
    if (ended()) throw new Stop();
  }

  /** Ends the run with an error that the program did not catch. */
  void fail(Throwable thrown) {
    if (ended()) return;
    while (isWrapper(thrown) && thrown.getCause() != null) thrown = thrown.getCause();
    if (thrown instanceof OutOfMemoryError) {
      reserve = null;
      end("limit", "memory", thrown);
    } else if (thrown instanceof StackOverflowError) {
      end("limit", "stack", thrown);
    } else if (thrown instanceof VerifyError || thrown instanceof ClassFormatError) {
      throw new IllegalStateException("A class was rewritten wrongly.", thrown);
    } else {
      end("crashed", describe(thrown), thrown);
    }
  }

  private static boolean isWrapper(Throwable thrown) {
    return thrown instanceof InvocationTargetException
        || thrown instanceof ExceptionInInitializerError;
  }

  private static String describe(Throwable thrown) {
    String name = thrown.getClass().getName();
    name = name.substring(name.lastIndexOf('.') + 1);
    String message = messageOf(thrown);
    return message == null ? name : name + ": " + message;
  }

  /** The start of an exception's message; null if it has none. */
  static String messageOf(Throwable thrown) {
    try {
      String message = thrown.getMessage();
      return message == null ? null : message.substring(0, Math.min(message.length(), 500));
    } catch (Throwable fromOverride) {
      return null;
    }
  }

  private void end(String kind, String detail, Throwable where) {
    if (ended()) return;
    Map<String, Object> described = new HashMap<>();
    described.put("kind", kind);
    if (detail != null) described.put("detail", detail);
    ending = described;
    Steps.freeze();
    try {
      Map<String, Object> place = where == null ? null : program.placeIn(where);
      if (place != null) described.put("place", place);
    } catch (Throwable fromOverride) {
      // A student's exception class may have a getStackTrace of its own.
    }
  }
}
