package funfair.internal.compiler;

import funfair.internal.compiler.ConstantPool.Member;
import funfair.internal.standins.*;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;

/** What takes the place of the JDK's own classes and methods. */
final class Substitutes {
  /** For a seeded run at the terminal. */
  static final Substitutes DICE = new Substitutes().withDice();
  /** For grading. */
  static final Substitutes ALL = new Substitutes().withDice().withSurroundings().withFiles();

  /** Subclasses, made wherever the student makes or extends the original. */
  final Map<String, String> subclasses = new HashMap<>();
  /** Lookalikes of classes that cannot be extended. Every mention of the original is changed. */
  final Map<String, String> lookalikes = new HashMap<>();
  private final Map<String, String> methodHomes = new HashMap<>();
  private final Map<String, Member> openers = new HashMap<>();

  private Substitutes withDice() {
    subclass(DiceRandom.class);
    lookalike(OtherRandom.class, "java/util/concurrent/ThreadLocalRandom");
    lookalike(OtherRandom.class, "java/util/SplittableRandom");
    lookalike(SecureDice.class, "java/security/SecureRandom");
    methodsOf(DiceCalls.class);
    return this;
  }

  private Substitutes withSurroundings() {
    subclass(RunDate.class);
    subclass(RunCalendar.class);
    subclass(RunThread.class);
    lookalike(Terminal.class, "java/io/Console");
    lookalike(SimpleIo.class, "java/lang/IO");
    lookalike(SimpleIo.class, "java/io/IO");
    methodsOf(ClockCalls.class);
    methodsOf(SystemCalls.class);
    methodsOf(ScreenClearing.class);
    return this;
  }

  private Substitutes withFiles() {
    subclass(RunFile.class);
    lookalike(FileStreams.Input.class, "java/io/FileInputStream");
    lookalike(FileStreams.Output.class, "java/io/FileOutputStream");
    lookalike(FileStreams.TextInput.class, "java/io/FileReader");
    lookalike(FileStreams.TextOutput.class, "java/io/FileWriter");
    methodsOf(RunFile.class);
    methodsOf(PathCalls.class);
    for (Method method : FileOpeners.class.getDeclaredMethods()) {
      String signature = Hierarchy.signatureOf(method);
      Member opener = new Member(Hierarchy.nameOf(FileOpeners.class), method.getName(), signature.substring(signature.indexOf('(')));
      openers.put(signature.substring(0, signature.indexOf(')')) + ")V", opener);
    }
    return this;
  }

  /** For a constructor that opens a file, the method of FileOpeners that does so instead; else null. */
  Member opener(Member constructor) {
    String owner = constructor.owner();
    if (!owner.startsWith("java/") || !constructor.name().equals("<init>")) return null;
    return openers.get(owner.substring(owner.lastIndexOf('/') + 1) + "_new" + constructor.descriptor());
  }

  private void subclass(Class<?> standIn) {
    subclasses.put(Hierarchy.nameOf(standIn.getSuperclass()), Hierarchy.nameOf(standIn));
  }

  private void lookalike(Class<?> standIn, String original) {
    lookalikes.put(original, Hierarchy.nameOf(standIn));
  }

  private void methodsOf(Class<?> home) {
    for (Method method : home.getDeclaredMethods()) {
      methodHomes.put(Hierarchy.signatureOf(method), Hierarchy.nameOf(home));
    }
  }

  /** The static method that replaces a resolved one; else null. */
  Member method(Member original, boolean isStatic) {
    String owner = original.owner();
    if (!owner.startsWith("java/") || !original.descriptor().startsWith("(")) return null;
    String name = owner.substring(owner.lastIndexOf('/') + 1) + "_" + original.name();
    String receiver = isStatic ? "" : "L" + owner + ";";
    String descriptor = rename("(" + receiver + original.descriptor().substring(1));
    String home = methodHomes.get(name + descriptor);
    return home == null ? null : new Member(home, name, descriptor);
  }

  /** A class name or a descriptor, with lookalikes in place of their originals. */
  String rename(String text) {
    if (!text.contains("java/")) return text;
    for (Map.Entry<String, String> each : lookalikes.entrySet()) {
      if (text.equals(each.getKey())) return each.getValue();
      text = text.replace("L" + each.getKey() + ";", "L" + each.getValue() + ";");
    }
    return text;
  }
}
