package funfair.internal.harness;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** Turns JSON values into the types that a method's parameters have. */
final class Arguments {
  static final int MISFIT = 1 << 20;

  /** The types that can take a number, from the most exact. Each is followed by its box. */
  private static final List<Class<?>> NUMERIC = List.of(
      int.class, Integer.class, long.class, Long.class, short.class, Short.class,
      byte.class, Byte.class, double.class, Double.class, float.class, Float.class);
  private static final int FIRST_FRACTIONAL = NUMERIC.indexOf(double.class);

  private Arguments() {}

  /** How far the values must be bent to suit the method; MISFIT or more when they cannot be. */
  static int strain(List<?> values, Method method) {
    Class<?>[] types = method.getParameterTypes();
    if (types.length != values.size()) return MISFIT;
    int total = 0;
    for (int i = 0; i < types.length; i++) total += strain(values.get(i), types[i]);
    return total;
  }

  private static int strain(Object value, Class<?> type) {
    if (value == null) return type.isPrimitive() ? MISFIT : 0;
    if (value instanceof List<?> items && type.isArray()) {
      int worst = 0;
      for (Object item : items) worst = Math.max(worst, strain(item, type.getComponentType()));
      return worst;
    }
    int rank = NUMERIC.indexOf(type);
    if (value instanceof Number number && rank >= 0) {
      boolean exact = convert(number, rank).doubleValue() == number.doubleValue();
      return exact || rank >= FIRST_FRACTIONAL ? rank : MISFIT;
    }
    if (value instanceof String text && isCharacter(type)) return text.length() == 1 ? 1 : MISFIT;
    if (value instanceof Boolean && type == boolean.class) return 0;
    if (type == Object.class) return NUMERIC.size();
    return type.isInstance(value) ? 0 : MISFIT;
  }

  /** Fresh copies each time, since a method may change what it is given. */
  static Object[] fit(List<?> values, Method method) {
    Class<?>[] types = method.getParameterTypes();
    Object[] fitted = new Object[types.length];
    for (int i = 0; i < types.length; i++) fitted[i] = fit(values.get(i), types[i]);
    return fitted;
  }

  private static Object fit(Object value, Class<?> type) {
    if (value instanceof List<?> items) return type.isArray() ? array(items, type) : list(items);
    if (value instanceof String text && isCharacter(type)) return text.charAt(0);
    if (!(value instanceof Number number)) return value;
    int rank = NUMERIC.indexOf(type);
    if (rank >= 0) return convert(number, rank);
    return number.doubleValue() == number.intValue() ? convert(number, 0) : number;
  }

  private static Object array(List<?> items, Class<?> type) {
    Class<?> itemType = type.getComponentType();
    Object array = Array.newInstance(itemType, items.size());
    for (int i = 0; i < items.size(); i++) {
      if (array instanceof int[] numbers) numbers[i] = ((Number) items.get(i)).intValue();
      else Array.set(array, i, fit(items.get(i), itemType));
    }
    return array;
  }

  private static List<Object> list(List<?> items) {
    List<Object> list = new ArrayList<>();
    for (Object item : items) list.add(fit(item, Object.class));
    return list;
  }

  private static boolean isCharacter(Class<?> type) {
    return type == char.class || type == Character.class;
  }

  private static Number convert(Number number, int rank) {
    switch (rank / 2) {
      case 0: return number.intValue();
      case 1: return number.longValue();
      case 2: return number.shortValue();
      case 3: return number.byteValue();
      case 4: return number.doubleValue();
      default: return number.floatValue();
    }
  }
}
