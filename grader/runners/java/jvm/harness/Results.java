package funfair.internal.harness;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Copies what a method returned into values that JSON can hold. */
final class Results {
  private static final int MAX_DEPTH = 32;
  private static final int MAX_VALUES = 1_000_000;

  private final Run run;
  private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Object, String> names;
  private long values;

  /** An object that has a name in `names` is given as that name. */
  Results(Run run, Map<Object, String> names) {
    this.run = run;
    this.names = names;
  }

  /** Whether a value is a text, a number or the like, and so has no parts. */
  static boolean isSimple(Object value) {
    return value == null || value instanceof String || value instanceof Boolean
        || value instanceof Character || value instanceof Enum
        || value instanceof Number && value.getClass().getClassLoader() == null;
  }

  Object plain(Object value) throws IllegalAccessException {
    spend(value instanceof String text ? 1 + text.length() : 1);
    if (value == null || value instanceof String || value instanceof Boolean) return value;
    if (!names.isEmpty() && names.containsKey(value)) return Map.of("object", names.get(value));
    if (value instanceof Character) return value.toString();
    if (value instanceof Enum<?> constant) return constant.name();
    if (value instanceof Number number && !isOwn(value.getClass())) {
      return Double.isFinite(number.doubleValue()) ? number : unusual("" + number.doubleValue());
    }
    if (value instanceof int[] numbers) {
      spend(numbers.length);
      return numbers.clone();
    }
    if (enclosing.size() >= MAX_DEPTH || !enclosing.add(value)) return unusual("circular");
    Object copy = compound(value);
    enclosing.remove(value);
    return copy;
  }

  private Object compound(Object value) throws IllegalAccessException {
    if (value instanceof Optional<?> maybe) return plain(maybe.orElse(null));
    List<Object> items = new ArrayList<>();
    if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) items.add(plain(Array.get(value, i)));
      return items;
    }
    // In a sequence of calls, running the student's own iterator would be a call too many.
    boolean isLeftAlone = isOwn(value.getClass()) && run.request.flag("trace");
    if (value instanceof Iterable<?> iterable && !isLeftAlone && !(value instanceof Path)) {
      for (Object item : iterable) items.add(plain(item));
      return items;
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    if (value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        fields.put("" + entry.getKey(), plain(entry.getValue()));
      }
      return fields;
    }
    for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
      if (type.getName().startsWith("funfair.internal.")) continue;
      for (Field field : type.getDeclaredFields()) {
        if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
        if (field.trySetAccessible()) fields.putIfAbsent(field.getName(), plain(field.get(value)));
      }
    }
    boolean opaque = fields.isEmpty() && !isOwn(value.getClass());
    return opaque ? unusual(value.getClass().getSimpleName()) : fields;
  }

  boolean isOwn(Class<?> type) {
    return type.getClassLoader() == run.loader;
  }

  private void spend(int count) {
    if ((values += count) > MAX_VALUES) throw run.stop("limit", "output");
  }

  private static Object unusual(String what) {
    return Map.of("unusual", what);
  }
}
