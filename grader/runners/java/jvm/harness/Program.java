package funfair.internal.harness;

import funfair.internal.wire.Message;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A submission's compiled classes. */
public final class Program {
  private final Map<String, byte[]> classes = new LinkedHashMap<>();
  private final Map<String, String> files = new LinkedHashMap<>();
  /** The class to start, or null when the entry file has no main method. */
  final String main;

  Program(Message code) {
    main = code.text("main");
    for (Message compiled : code.parts("classes")) {
      String name = compiled.text("name");
      classes.put(name, Base64.getDecoder().decode(compiled.text("bytes")));
      if (compiled.has("file")) files.put(name, compiled.text("file"));
    }
  }

  /** The names of the classes that the student wrote. */
  Set<String> ownClasses() {
    return files.keySet();
  }

  /** The path of the student's file that holds a class; null for any other class. */
  String fileOf(String className) {
    return files.get(className);
  }

  /** The innermost line of the student's own in a stack trace; else null. */
  Map<String, Object> placeIn(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      String file = fileOf(frame.getClassName());
      if (file != null && frame.getLineNumber() > 0) {
        return Map.of("file", file, "line", frame.getLineNumber());
      }
    }
    return null;
  }

  /** Cuts a stack trace to what `java` itself would print, ending at the student's `main`. */
  public Throwable withoutLauncher(Throwable thrown) {
    StackTraceElement[] frames = thrown.getStackTrace();
    int end = frames.length;
    while (end > 0 && fileOf(frames[end - 1].getClassName()) == null) end--;
    thrown.setStackTrace(Arrays.copyOf(frames, end));
    return thrown;
  }

  /** A loader whose classes have no static state yet. */
  ClassLoader freshLoader() {
    return new ClassLoader(Program.class.getClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) return getParent().loadClass(name);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      }
    };
  }
}
