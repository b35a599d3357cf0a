package funfair.internal.compiler;

import funfair.internal.compiler.ConstantPool.Member;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds where a member is really declared, so that no subclass hides a library's method. */
final class Hierarchy {
  private static final Map<Class<?>, Set<String>> DECLARED = new HashMap<>();

  private final Map<String, ClassFile> own = new HashMap<>();

  /** It keeps copies, since the classes are about to change. */
  Hierarchy(List<ClassFile> classes) {
    for (ClassFile type : classes) own.put(type.name(), new ClassFile(type.toBytes()));
  }

  boolean isOwn(String className) {
    return own.containsKey(className);
  }

  /** The member with its declaring class as owner: superclasses first, as the JVM looks. */
  Member resolve(Member member) {
    if (member.name().equals("<init>")) return member;
    Deque<String> pending = new ArrayDeque<>();
    pending.add(member.owner().startsWith("[") ? "java/lang/Object" : member.owner());
    for (Set<String> seen = new HashSet<>(); !pending.isEmpty(); ) {
      String name = pending.poll();
      if (seen.add(name) && declares(name, member, pending)) {
        return new Member(name, member.name(), member.descriptor());
      }
    }
    return member;
  }

  /** Also queues the class's parents. */
  private boolean declares(String name, Member member, Deque<String> pending) {
    ClassFile file = own.get(name);
    if (file != null) {
      pending.addFirst(file.pool.className(file.superclass));
      for (int each : file.interfaces) pending.addLast(file.pool.className(each));
      return file.declared(member.name(), member.descriptor()) != null;
    }
    Class<?> type = library(name);
    if (type == null) return false;
    if (type.getSuperclass() != null) pending.addFirst(nameOf(type.getSuperclass()));
    for (Class<?> each : type.getInterfaces()) pending.addLast(nameOf(each));
    if (type.isInterface()) pending.addLast("java/lang/Object");
    return membersOf(type).contains(member.name() + member.descriptor());
  }

  private static Set<String> membersOf(Class<?> type) {
    Set<String> members = DECLARED.get(type);
    if (members != null) return members;
    members = new HashSet<>();
    for (Method method : type.getDeclaredMethods()) members.add(signatureOf(method));
    for (Field field : type.getDeclaredFields()) {
      members.add(field.getName() + field.getType().descriptorString());
    }
    DECLARED.put(type, members);
    return members;
  }

  static String signatureOf(Method method) {
    MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    return method.getName() + type.toMethodDescriptorString();
  }

  static String nameOf(Class<?> type) {
    return type.getName().replace('.', '/');
  }

  /** A class of the JDK or the harness, not initialised; else null. */
  static Class<?> library(String name) {
    try {
      return Class.forName(name.replace('/', '.'), false, Hierarchy.class.getClassLoader());
    } catch (ClassNotFoundException | LinkageError absent) {
      return null;
    }
  }
}
