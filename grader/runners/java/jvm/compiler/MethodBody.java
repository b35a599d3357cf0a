package funfair.internal.compiler;

import funfair.internal.compiler.ClassFile.Attribute;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A method's code. Once instructions have been added, it mends every offset that they moved. */
final class MethodBody {
  /** Stack slots that added code may use. */
  private static final int SPARE_STACK = 3;

  final ClassFile owner;
  final String name;
  final List<Instruction> instructions = new ArrayList<>();
  /** Code that runs once, as the method begins. */
  final Bytes prologue = new Bytes();
  final List<Attribute> attributes;
  private final int maxStack;
  private final int maxLocals;
  private final int length;
  private final char[] handlers;

  MethodBody(ClassFile owner, String name, byte[] code) {
    this.owner = owner;
    this.name = name;
    ByteBuffer in = ByteBuffer.wrap(code);
    maxStack = in.getChar();
    maxLocals = in.getChar();
    length = in.getInt();
    ByteBuffer body = in.slice(in.position(), length);
    while (body.hasRemaining()) instructions.add(new Instruction(body));
    in.position(in.position() + length);
    handlers = new char[4 * in.getChar()];
    for (int i = 0; i < handlers.length; i++) handlers[i] = in.getChar();
    attributes = Attribute.readAll(in);
  }

  /** Appends a call to a static method. Class names have slashes. */
  void call(Bytes code, String className, String method, String descriptor) {
    int target = owner.pool.addMethod(new ConstantPool.Member(className, method, descriptor));
    code.u1(Instruction.INVOKESTATIC).u2(target);
  }

  /** Appends code that pushes a string. */
  void push(Bytes code, String text) {
    code.u1(Instruction.LDC_W).u2(owner.pool.addString(text));
  }

  byte[] toBytes() {
    int[] moved = new int[length + 1];
    int[] exact = new int[length + 1];
    int position = prologue.size();
    for (Instruction each : instructions) {
      moved[each.offset] = position;
      exact[each.offset] = position += each.before.size();
      position += each.lengthAt(position) + each.after.size();
    }
    moved[length] = position;
    if (position > 0xffff) throw new TooLarge();
    Bytes code = new Bytes().all(prologue.toByteArray());
    for (Instruction each : instructions) each.writeTo(code, moved);
    Bytes out = new Bytes().u2(maxStack + SPARE_STACK).u2(maxLocals);
    out.u4(position).all(code.toByteArray()).u2(handlers.length / 4);
    for (int i = 0; i < handlers.length; i++) out.u2(i % 4 == 3 ? handlers[i] : moved[handlers[i]]);
    Attribute.writeAll(movedAttributes(moved, exact), out);
    return out.toByteArray();
  }

  /** Those that only a debugger or an annotation reader needs are dropped. */
  private List<Attribute> movedAttributes(int[] moved, int[] exact) {
    List<Attribute> kept = new ArrayList<>();
    for (Attribute attribute : attributes) {
      ByteBuffer data = ByteBuffer.wrap(attribute.data);
      switch (owner.pool.text(attribute.name)) {
        case "StackMapTable" -> attribute.data = new StackMap(data, moved, exact).toBytes();
        case "LineNumberTable" -> moveLines(data, moved);
        case "LocalVariableTable" -> moveVariables(data, moved);
        default -> {
          continue;
        }
      }
      kept.add(attribute);
    }
    return kept;
  }

  /** The prologue counts as part of the first line. */
  private static void moveLines(ByteBuffer table, int[] moved) {
    for (int at = 2; at < table.limit(); at += 4) {
      if (table.getChar(at) > 0) table.putChar(at, (char) moved[table.getChar(at)]);
    }
  }

  /** The JVM names the variable in a NullPointerException from this table. */
  private static void moveVariables(ByteBuffer table, int[] moved) {
    for (int at = 2; at < table.limit(); at += 10) {
      int start = table.getChar(at);
      int end = start + table.getChar(at + 2);
      table.putChar(at, (char) moved[start]).putChar(at + 2, (char) (moved[end] - moved[start]));
    }
  }
}
