package funfair.internal.harness;

import funfair.internal.wire.Message;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Calls a student's constructors and methods in place of `main`, and keeps the objects. */
final class Calls {
  private final Run run;
  private final boolean traces;
  private final Map<String, Object> kept = new HashMap<>();
  /** The kept objects among the arguments of the call under way. */
  private final Map<Object, String> names = new IdentityHashMap<>();

  Calls(Run run) {
    this.run = run;
    traces = run.request.flag("trace");
  }

  void make(List<Message> calls) throws ReflectiveOperationException {
    for (int index = 0; index < calls.size(); index++) {
      Message call = calls.get(index);
      names.clear();
      List<Object> values = withKept(call.list("args"));
      Object receiver = kept.get(call.text("on"));
      if (values == null || call.has("on") && receiver == null) {
        kept.remove(call.text("keep"));
        continue;
      }
      Executable member = new Members(run).find(call, receiver, values);
      for (long left = call.whole("times", 1); left > 0; left--) {
        Object[] args = Arguments.fit(values, member);
        if (traces) {
          String code = new JavaCode(names).ofCall(call, member, args, !kept.containsKey(call.text("keep")));
          run.recorder.add(Map.of("kind", "call", "index", index, "code", code));
        }
        run.recorder.add(outcome(call, member, receiver, args));
      }
    }
  }

  /** The values with each `{ object }` looked up; null if one of those was never made. */
  private List<Object> withKept(List<?> values) {
    List<Object> found = new ArrayList<>(values.size());
    for (Object value : values) {
      if (value instanceof List<?> items) {
        if ((value = withKept(items)) == null) return null;
      } else if (value instanceof Map<?, ?> fields && fields.size() == 1 && fields.get("object") instanceof String name) {
        if (!kept.containsKey(name)) return null;
        value = new Arguments.Kept(name, kept.get(name));
        if (!Results.isSimple(kept.get(name))) names.put(kept.get(name), name);
      }
      found.add(value);
    }
    return found;
  }

  /** Makes one call, and gives its `return` event. */
  private Map<String, Object> outcome(Message call, Executable member, Object receiver, Object[] args)
      throws ReflectiveOperationException {
    Map<String, Object> event = new HashMap<>();
    event.put("kind", "return");
    Object result = null;
    try {
      result = invoke(member, receiver, args);
      if (call.has("keep")) kept.put(call.text("keep"), result);
    } catch (InvocationTargetException wrapper) {
      Throwable thrown = wrapper.getCause();
      boolean isFatal = thrown instanceof VirtualMachineError || thrown instanceof LinkageError;
      if (!traces || isFatal || run.ended()) throw wrapper;
      event.put("thrown", describe(thrown));
      kept.remove(call.text("keep"));
    }
    Results results = new Results(run, Map.of());
    event.put("value", results.plain(result));
    if (!traces) return event;
    if (!Results.isSimple(result) && results.isOwn(result.getClass())) event.put("instanceOf", result.getClass().getSimpleName());
    event.put("args", new Results(run, names).plain(args));
    return event;
  }

  private static Object invoke(Executable member, Object receiver, Object[] args) throws ReflectiveOperationException {
    if (member instanceof Constructor<?> constructor) return constructor.newInstance(args);
    Method method = (Method) member;
    // Object's own text holds a number that would differ from one run to the next.
    boolean isBareText = method.getDeclaringClass() == Object.class && method.getName().equals("toString");
    return isBareText ? receiver.getClass().getName() + "@1b6d3586" : method.invoke(receiver, args);
  }

  private Map<String, Object> describe(Throwable thrown) {
    List<String> supertypes = new ArrayList<>();
    for (Class<?> type = thrown.getClass().getSuperclass(); type != Object.class; type = type.getSuperclass()) {
      supertypes.add(type.getSimpleName());
    }
    Map<String, Object> described = new HashMap<>();
    described.put("type", thrown.getClass().getSimpleName());
    described.put("supertypes", supertypes);
    String message = Run.messageOf(thrown);
    described.put("message", message == null ? "" : message);
    Map<String, Object> place = run.program.placeIn(thrown);
    if (place != null) described.put("place", place);
    return described;
  }
}
