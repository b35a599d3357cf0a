package funfair.internal.harness;

import funfair.internal.wire.JsonWriter;
import funfair.internal.wire.Message;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes calls as a student would, to be shown in a dialogue. */
final class JavaCode {
  private final Map<Object, String> names;

  /** `names` holds the name of each kept object that is among the arguments. */
  JavaCode(Map<Object, String> names) {
    this.names = names;
  }

  /** Values that no parameter has given a type yet. */
  static String ofValues(List<?> values) {
    List<String> parts = new ArrayList<>();
    for (Object value : values) {
      if (value instanceof Arguments.Kept kept) parts.add(kept.name());
      else if (value instanceof List<?> items) parts.add("{" + ofValues(items) + "}");
      else parts.add(new JsonWriter().value(value).toString());
    }
    return String.join(", ", parts);
  }

  /** With `declares`, the variable that keeps the result is new. */
  String ofCall(Message call, Executable member, Object[] args, boolean declares) {
    String type = member.getDeclaringClass().getSimpleName();
    String callee = "new " + type;
    if (member instanceof Method method) {
      callee = (call.has("on") ? call.text("on") : type) + "." + method.getName();
      type = method.getReturnType().getSimpleName();
    }
    String start = call.has("keep") ? (declares ? type + " " : "") + call.text("keep") + " = " : "";
    return start + callee + "(" + joined(Arrays.asList(args), false) + ")";
  }

  private String joined(Collection<?> values, boolean inArray) {
    List<String> parts = new ArrayList<>();
    for (Object value : values) parts.add(of(value, inArray));
    return String.join(", ", parts);
  }

  private String of(Object value, boolean inArray) {
    if (value == null) return "null";
    if (names.containsKey(value)) return names.get(value);
    if (value instanceof Long) return value + "L";
    if (value instanceof Float) return value + "f";
    if (value instanceof Enum<?> constant) return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
    if (value instanceof Collection<?> items) return (items instanceof Set ? "Set" : "List") + ".of(" + joined(items, false) + ")";
    if (value.getClass().isArray()) {
      List<Object> items = new ArrayList<>();
      for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
      return (inArray ? "" : "new " + value.getClass().getSimpleName() + " ") + "{" + joined(items, true) + "}";
    }
    if (!(value instanceof Character letter)) return new JsonWriter().value(value).toString();
    String quoted = new JsonWriter().value(letter.toString()).toString();
    return "'" + (letter == '\'' ? "\\'" : quoted.substring(1, quoted.length() - 1)) + "'";
  }
}
