package funfair.internal.harness;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lays containers out as lists of whole numbers: one list for all the values that are reached the
 * same way, such as `[][]`, `[].row` or `[][].size`. It runs none of the student's code.
 */
final class Inventory {
  /** Shorter lists are left out, and longer ones keep only their end. */
  static final int SHORTEST = 400;

  private static final int LONGEST = 36_000;
  private static final int MOST_LISTS = 48;
  private static final int MOST_VISITS = 1_000_000;
  private static final int DEEPEST = 6;
  /** The slots of so short an array mean different things, as in {row, column}. */
  private static final String[] SLOTS = {"[0]", "[1]", "[2]", "[3]"};

  /** The values at the end of one path, and the paths that go on from it. */
  private static final class Path {
    final Map<String, Path> onward = new LinkedHashMap<>();
    int[] values = new int[16];
    int count;

    Path to(String step) {
      Path next = onward.get(step);
      if (next == null) onward.put(step, next = new Path());
      return next;
    }

    void add(int value) {
      if (count == values.length) values = Arrays.copyOf(values, 4 * count);
      values[count++] = value;
    }
  }

  final Map<String, int[]> lists = new LinkedHashMap<>();
  private final ClassLoader loader;
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();
  private final List<Class<?>> enclosing = new ArrayList<>();
  private final Set<Object> shared = Collections.newSetFromMap(new IdentityHashMap<>());
  private int visits;

  Inventory(ClassLoader loader) {
    this.loader = loader;
  }

  void add(String name, Object container) {
    Path root = new Path();
    visits = 0;
    shared.clear();
    enclosing.clear();
    try {
      visit(container, root, 0);
    } catch (IllegalAccessException | RuntimeException changedMeanwhile) {
      return;
    }
    if (visits <= MOST_VISITS) collect(name, root);
  }

  private void collect(String name, Path path) {
    if (path.count >= SHORTEST && lists.size() < MOST_LISTS) {
      lists.put(name, Arrays.copyOfRange(path.values, Math.max(0, path.count - LONGEST), path.count));
    }
    for (Map.Entry<String, Path> step : path.onward.entrySet()) {
      collect(name + step.getKey(), step.getValue());
    }
  }

  private void visit(Object value, Path path, int depth) throws IllegalAccessException {
    if (++visits > MOST_VISITS || depth > DEEPEST) return;
    if (value == null) path.to(".size").add(0);
    else if (value.getClass().isArray()) array(value, path, depth);
    else if (value.getClass().getClassLoader() == loader) object(value, path, depth);
    else if (value instanceof Number number) path.add(number.intValue());
    else if (value instanceof Boolean flag) path.add(flag ? 1 : 0);
    else if (value instanceof String text) path.add(text.length());
    else if (value instanceof Collection<?> items) items(items, path, depth);
    else if (value instanceof Map<?, ?> map) items(map.values(), path, depth);
    else if (value.getClass().getName().equals("java.awt.Point")) object(value, path, depth);
  }

  private void array(Object array, Path path, int depth) throws IllegalAccessException {
    int length = Array.getLength(array);
    Path every = length > SLOTS.length ? path.to("[]") : null;
    int filled = 0;
    for (int at = 0; at < length && visits <= MOST_VISITS; at++) {
      Path slot = every == null ? path.to(SLOTS[at]) : every;
      if (array instanceof int[] numbers) {
        visits++;
        slot.add(numbers[at]);
        if (numbers[at] != 0) filled++;
      } else {
        Object item = Array.get(array, at);
        visit(item, slot, depth + 1);
        if (item != null) filled++;
      }
    }
    path.to(".size").add(filled);
  }

  private void items(Collection<?> items, Path path, int depth) throws IllegalAccessException {
    path.to(".size").add(items.size());
    Path every = path.to("[]");
    for (Object item : items) if (visits <= MOST_VISITS) visit(item, every, depth + 1);
  }

  /** An object may point back to its neighbours or to the whole grid, which are not followed twice. */
  private void object(Object object, Path path, int depth) throws IllegalAccessException {
    if (object instanceof Enum || enclosing.contains(object.getClass())) return;
    enclosing.add(object.getClass());
    for (Field field : fieldsOf(object.getClass())) {
      Object value = field.get(object);
      if (!isLarge(value) || shared.add(value)) visit(value, path.to(field.getName()), depth + 1);
    }
    enclosing.remove(enclosing.size() - 1);
  }

  private boolean isLarge(Object value) {
    if (value == null || value.getClass().getClassLoader() == loader && !value.getClass().isArray()) return false;
    if (value instanceof Collection<?> items) return items.size() >= 30;
    return value.getClass().isArray() && Array.getLength(value) >= 30;
  }

  private List<Field> fieldsOf(Class<?> type) {
    List<Field> found = fields.get(type);
    if (found != null) return found;
    found = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      for (Field field : each.getDeclaredFields()) {
        boolean isData = !field.isSynthetic() && !Modifier.isStatic(field.getModifiers());
        if (isData && field.trySetAccessible()) found.add(field);
      }
    }
    fields.put(type, found);
    return found;
  }
}
