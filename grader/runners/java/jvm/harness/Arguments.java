package funfair.internal.harness;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.*;

/** Turns JSON values into the types that a method's or a constructor's parameters have. */
final class Arguments {
  static final int MISFIT = 1 << 20;

  /** An object that an earlier call kept, in place of a JSON value. */
  record Kept(String name, Object object) {}

  /** The types that can take a number, from the most exact. Each is followed by its box. */
  private static final List<Class<?>> NUMERIC = List.of(
      int.class, Integer.class, long.class, Long.class, short.class, Short.class,
      byte.class, Byte.class, double.class, Double.class, float.class, Float.class);
  private static final int FIRST_FRACTIONAL = NUMERIC.indexOf(double.class);
  /** The strain of a parameter that takes more than the value's own type, such as Object. */
  private static final int LOOSE = NUMERIC.size();

  private Arguments() {}

  /** How far the values must be bent to suit the parameters; MISFIT or more when they cannot be. */
  static int strain(List<?> values, Executable member) {
    int direct = strain(values, member.getGenericParameterTypes());
    if (direct < MISFIT || !member.isVarArgs()) return direct;
    return 2 * LOOSE + strain(packed(values, member), member.getGenericParameterTypes());
  }

  /** Fresh copies each time, since a method may change what it is given. */
  static Object[] fit(List<?> values, Executable member) {
    Type[] types = member.getGenericParameterTypes();
    List<?> given = member.isVarArgs() && strain(values, types) >= MISFIT ? packed(values, member) : values;
    Object[] fitted = new Object[types.length];
    for (int i = 0; i < types.length; i++) fitted[i] = fit(given.get(i), types[i]);
    return fitted;
  }

  /** The values with the last ones in one list, as `int... numbers` takes them. */
  private static List<?> packed(List<?> values, Executable member) {
    int fixed = Math.min(member.getParameterCount() - 1, values.size());
    List<Object> packed = new ArrayList<>(values.subList(0, fixed));
    packed.add(values.subList(fixed, values.size()));
    return packed;
  }

  private static int strain(List<?> values, Type[] types) {
    if (types.length != values.size()) return MISFIT;
    int total = 0;
    for (int i = 0; i < types.length; i++) total += strain(values.get(i), types[i]);
    return total;
  }

  private static int strain(Object value, Type declared) {
    Class<?> type = classOf(declared);
    if (value instanceof Kept kept) return strainOfObject(kept.object(), type);
    if (value == null) return type.isPrimitive() ? MISFIT : 0;
    if (value instanceof List<?> items) {
      if (!type.isArray() && collectionFor(type) == null) return MISFIT;
      int worst = 0;
      Type itemType = itemOf(declared);
      for (Object item : items) worst = Math.max(worst, strain(item, itemType));
      return worst + (type.isArray() ? 0 : type == Object.class ? LOOSE : 1);
    }
    int rank = NUMERIC.indexOf(type);
    if (value instanceof Number number && rank >= 0) {
      boolean exact = convert(number, rank).doubleValue() == number.doubleValue();
      return exact || rank >= FIRST_FRACTIONAL ? rank : MISFIT;
    }
    if (value instanceof String text && isCharacter(type)) return text.length() == 1 ? 1 : MISFIT;
    if (value instanceof String text && type.isEnum()) return constant(text, type) == null ? MISFIT : 2;
    if (value instanceof Boolean && type == boolean.class) return 0;
    if (type == value.getClass()) return 0;
    return type.isInstance(value) ? LOOSE + (type == Object.class ? 1 : 0) : MISFIT;
  }

  private static int strainOfObject(Object object, Class<?> type) {
    if (object == null || type.isPrimitive()) return strain(object instanceof Character ? object.toString() : object, type);
    if (!type.isInstance(object)) return MISFIT;
    return type == object.getClass() ? 0 : type == Object.class ? LOOSE : 1;
  }

  private static Object fit(Object value, Type declared) {
    Class<?> type = classOf(declared);
    if (value instanceof Kept kept) return type.isPrimitive() ? fit(kept.object(), type) : kept.object();
    if (value instanceof List<?> items) return type.isArray() ? array(items, declared) : collection(items, declared);
    if (value instanceof String text && isCharacter(type)) return text.charAt(0);
    if (value instanceof String text && type.isEnum()) return constant(text, type);
    if (!(value instanceof Number number)) return value;
    int rank = NUMERIC.indexOf(type);
    if (rank >= 0) return convert(number, rank);
    return number.doubleValue() == number.intValue() ? convert(number, 0) : number;
  }

  private static Object array(List<?> items, Type declared) {
    Type itemType = itemOf(declared);
    Object array = Array.newInstance(classOf(itemType), items.size());
    for (int i = 0; i < items.size(); i++) {
      if (array instanceof int[] numbers && items.get(i) instanceof Number number) numbers[i] = number.intValue();
      else Array.set(array, i, fit(items.get(i), itemType));
    }
    return array;
  }

  private static Object collection(List<?> items, Type declared) {
    Collection<Object> collection = collectionFor(classOf(declared));
    for (Object item : items) collection.add(fit(item, itemOf(declared)));
    return collection;
  }

  /** An empty collection that a parameter of this type takes; else null. */
  private static Collection<Object> collectionFor(Class<?> type) {
    if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>();
    if (type.isAssignableFrom(LinkedList.class)) return new LinkedList<>();
    if (type.isAssignableFrom(LinkedHashSet.class)) return new LinkedHashSet<>();
    if (type.isAssignableFrom(TreeSet.class)) return new TreeSet<>();
    return type.isAssignableFrom(Stack.class) ? new Stack<>() : null;
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof Class<?> plain) return plain;
    if (type instanceof ParameterizedType generic) return classOf(generic.getRawType());
    if (type instanceof GenericArrayType array) return classOf(array.getGenericComponentType()).arrayType();
    if (type instanceof WildcardType wildcard) return classOf(wildcard.getUpperBounds()[0]);
    return classOf(((TypeVariable<?>) type).getBounds()[0]);
  }

  /** The type of an array's or a collection's items. */
  private static Type itemOf(Type type) {
    if (type instanceof Class<?> plain && plain.isArray()) return plain.getComponentType();
    if (type instanceof GenericArrayType array) return array.getGenericComponentType();
    return type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
  }

  private static Object constant(String name, Class<?> type) {
    for (Object each : type.getEnumConstants()) if (((Enum<?>) each).name().equalsIgnoreCase(name)) return each;
    return null;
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
