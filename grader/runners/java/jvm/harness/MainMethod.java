package funfair.internal.harness;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

/** Starts a program as Java 25 does: `main` may be an instance method, and may take nothing. */
final class MainMethod {
  private MainMethod() {}

  static void call(Class<?> type, List<?> args) throws ReflectiveOperationException {
    try {
      invoke(type.getDeclaredMethod("main", String[].class), (Object) args.toArray(new String[0]));
    } catch (NoSuchMethodException withoutArguments) {
      invoke(type.getDeclaredMethod("main"));
    }
  }

  private static void invoke(Method main, Object... args) throws ReflectiveOperationException {
    main.setAccessible(true);
    boolean isStatic = Modifier.isStatic(main.getModifiers());
    main.invoke(isStatic ? null : instanceOf(main.getDeclaringClass()), args);
  }

  static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
