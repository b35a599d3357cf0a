package funfair.internal.harness;

import funfair.internal.wire.Message;
import java.io.File;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds the constructors and methods, private ones too, that a call could mean. */
final class Members {
  private static final Comparator<Executable> BY_SIGNATURE = new Comparator<>() {
    @Override
    public int compare(Executable one, Executable other) {
      return one.toString().compareTo(other.toString());
    }
  };

  private final Run run;

  Members(Run run) {
    this.run = run;
  }

  /** Among overloads, the one that takes the values most exactly. With none, the run ends. */
  Executable find(Message call, Object receiver, List<?> values) throws ClassNotFoundException {
    String owner = call.text("owner");
    String name = call.text("method");
    List<Executable> candidates = new ArrayList<>();
    // The methods of a File or a Path would look at the real disk.
    boolean isName = receiver instanceof File || receiver instanceof Path;
    if (receiver == null) candidates = name.equals("new") ? constructors(owner) : statics(owner, name);
    else if (!isName) addMethods(receiver.getClass(), name, candidates);
    Executable best = null;
    int least = Arguments.MISFIT;
    for (Executable candidate : candidates) {
      int strain = Arguments.strain(values, candidate);
      if (strain >= least || !candidate.trySetAccessible()) continue;
      best = candidate;
      least = strain;
    }
    if (best == null) throw run.stop("missing", describe(call, values, !candidates.isEmpty()));
    return best;
  }

  /** What is missing, in words that "was not found" can follow. */
  private String describe(Message call, List<?> values, boolean isNamed) {
    String owner = call.text("owner");
    String name = call.text("method");
    String taking = " that takes " + (values.isEmpty() ? "no arguments" : "(" + JavaCode.ofValues(values) + ")");
    if (name.equals("new")) return isNamed ? "A constructor of " + owner + taking : "The class " + owner;
    if (call.has("on")) return (isNamed ? "A" : "The") + " method " + name + " of " + owner + (isNamed ? taking : "");
    if (!run.request.flag("trace")) return owner + "." + name;
    return "A static method " + owner + "." + name + taking;
  }

  private List<Executable> constructors(String owner) throws ClassNotFoundException {
    List<Executable> found = new ArrayList<>();
    for (String name : run.program.ownClasses()) {
      // A class whose name has the wrong letter case loses the mark for its name, and no other.
      if (!isCalled(name.toLowerCase(Locale.ROOT), owner.toLowerCase(Locale.ROOT))) continue;
      Class<?> type = run.loader.loadClass(name);
      if (!Modifier.isAbstract(type.getModifiers()) && !type.isEnum()) Collections.addAll(found, type.getDeclaredConstructors());
    }
    Collections.sort(found, BY_SIGNATURE);
    return found;
  }

  /** The owner is a class; failing that, the file that holds it. */
  private List<Executable> statics(String owner, String methodName) throws ClassNotFoundException {
    List<Executable> inClass = new ArrayList<>();
    List<Executable> inFile = new ArrayList<>();
    for (String name : run.program.ownClasses()) {
      boolean isClass = isCalled(name, owner);
      if (!isClass && !("/" + run.program.fileOf(name)).endsWith("/" + owner + ".java")) continue;
      for (Method method : declared(run.loader.loadClass(name), methodName)) {
        if (Modifier.isStatic(method.getModifiers())) (isClass ? inClass : inFile).add(method);
      }
    }
    return inClass.isEmpty() ? inFile : inClass;
  }

  /** A class's own methods come before those that it inherits. */
  private static void addMethods(Class<?> type, String name, List<Executable> found) {
    found.addAll(declared(type, name));
    if (type.getSuperclass() != null) addMethods(type.getSuperclass(), name, found);
    for (Class<?> each : type.getInterfaces()) addMethods(each, name, found);
  }

  private static List<Method> declared(Class<?> type, String name) {
    List<Method> found = new ArrayList<>();
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(name) && !method.isBridge()) found.add(method);
    }
    Collections.sort(found, BY_SIGNATURE);
    return found;
  }

  private static boolean isCalled(String className, String owner) {
    return ("." + className.replace('$', '.')).endsWith("." + owner);
  }
}
