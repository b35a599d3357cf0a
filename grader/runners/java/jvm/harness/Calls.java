package funfair.internal.harness;

import funfair.internal.wire.Message;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Calls a student's static methods, private ones too, in place of `main`. */
final class Calls {
  private static final Comparator<Method> BY_SIGNATURE = new Comparator<>() {
    @Override
    public int compare(Method one, Method other) {
      return one.toString().compareTo(other.toString());
    }
  };

  private final Run run;

  Calls(Run run) {
    this.run = run;
  }

  void make(List<Message> calls) throws ReflectiveOperationException {
    for (Message call : calls) {
      Method method = find(call);
      method.setAccessible(true);
      for (long left = call.whole("times", 1); left > 0; left--) {
        Object result = method.invoke(null, Arguments.fit(call.list("args"), method));
        Map<String, Object> event = new HashMap<>();
        event.put("kind", "return");
        event.put("value", new Results(run).plain(result));
        run.recorder.add(event);
      }
    }
  }

  /** Among overloads, the one that takes the arguments most exactly. */
  private Method find(Message call) throws ClassNotFoundException {
    Method best = null;
    int least = Arguments.MISFIT;
    for (Method method : named(call.text("owner"), call.text("method"))) {
      int strain = Arguments.strain(call.list("args"), method);
      if (strain >= least) continue;
      best = method;
      least = strain;
    }
    if (best == null) throw run.stop("missing", call.text("owner") + "." + call.text("method"));
    return best;
  }

  /** The owner is a class; failing that, the file that holds it. */
  private List<Method> named(String owner, String methodName) throws ClassNotFoundException {
    List<Method> inClass = new ArrayList<>();
    List<Method> inFile = new ArrayList<>();
    for (String name : run.program.ownClasses()) {
      boolean isClass = ("." + name.replace('$', '.')).endsWith("." + owner);
      if (!isClass && !("/" + run.program.fileOf(name)).endsWith("/" + owner + ".java")) continue;
      for (Method method : run.loader.loadClass(name).getDeclaredMethods()) {
        if (!method.getName().equals(methodName)) continue;
        if (Modifier.isStatic(method.getModifiers())) (isClass ? inClass : inFile).add(method);
      }
    }
    List<Method> found = inClass.isEmpty() ? inFile : inClass;
    Collections.sort(found, BY_SIGNATURE);
    return found;
  }
}
