package funfair.internal.compiler;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** One bytecode instruction, and the straight-line code to put around it. */
final class Instruction {
  static final int LDC_W = 19;
  static final int DUP = 89;
  static final int GETSTATIC = 178;
  static final int INVOKESPECIAL = 183;
  static final int INVOKESTATIC = 184;
  static final int INVOKEINTERFACE = 185;
  static final int INVOKEDYNAMIC = 186;
  static final int NEW = 187;
  private static final int IINC = 132;
  private static final int TABLESWITCH = 170;
  private static final int LOOKUPSWITCH = 171;
  private static final int WIDE = 196;
  private static final int GOTO_W = 200;
  /** The length of each instruction, twenty opcodes a row; 0 where it varies. */
  private static final String LENGTHS =
      "11111111111111112323" + "32222211111111111111" + "11111111111111222221"
          + "11111111111111111111" + "11111111111111111111" + "11111111111111111111"
          + "11111111111131111111" + "11111111111113333333" + "33333333320011111133"
          + "33333553231133110433" + "55";

  /** Where it was in the method as compiled. */
  final int offset;
  /** Code that runs first, also when the instruction is jumped to. It must leave the stack be. */
  final Bytes before = new Bytes();
  /** Code that runs when the instruction has completed. It too must leave the stack be. */
  final Bytes after = new Bytes();
  private byte[] bytes;
  /** For each jump: where its distance is kept within `bytes`. */
  private final List<Integer> jumps = new ArrayList<>();

  /** A switch is kept without its padding. */
  Instruction(ByteBuffer code) {
    offset = code.position();
    int opcode = code.get() & 0xff;
    int length = LENGTHS.charAt(opcode) - '0';
    if (opcode == WIDE) length = (code.get(offset + 1) & 0xff) == IINC ? 6 : 4;
    if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) length = readSwitch(code, opcode);
    else if (opcode >= 153 && opcode <= 167 || opcode >= 198) jumps.add(1);
    bytes = new byte[length];
    bytes[0] = (byte) opcode;
    code.get(bytes, 1, length - 1);
  }

  private int readSwitch(ByteBuffer code, int opcode) {
    int table = offset + 1 + padding(offset);
    code.position(table);
    boolean dense = opcode == TABLESWITCH;
    int cases = dense ? code.getInt(table + 8) - code.getInt(table + 4) + 1 : code.getInt(table + 4);
    jumps.add(1);
    for (int i = 0; i < cases; i++) jumps.add(13 + i * (dense ? 4 : 8));
    return dense ? 13 + 4 * cases : 9 + 8 * cases;
  }

  private static int padding(int offset) {
    return 3 - offset % 4;
  }

  int opcode() {
    return bytes[0] & 0xff;
  }

  /** The constant that it refers to. */
  int operand() {
    return ByteBuffer.wrap(bytes).getChar(1);
  }

  /** Whether it reads or writes a field, or calls a named method. */
  boolean usesMember() {
    return opcode() >= GETSTATIC && opcode() <= INVOKEINTERFACE;
  }

  /** Whether it is lconst_0, lconst_1 or ldc2_w. */
  boolean pushesLongConstant() {
    return opcode() == 9 || opcode() == 10 || opcode() == 20;
  }

  void replace(int opcode, int operand) {
    bytes = new Bytes().u1(opcode).u2(operand).toByteArray();
  }

  boolean jumpsBack() {
    for (int at : jumps) if (distance(at) <= 0) return true;
    return false;
  }

  private boolean isSwitch() {
    return opcode() == TABLESWITCH || opcode() == LOOKUPSWITCH;
  }

  private boolean jumpsFar() {
    return isSwitch() || opcode() == GOTO_W;
  }

  private int distance(int at) {
    return jumpsFar() ? ByteBuffer.wrap(bytes).getInt(at) : ByteBuffer.wrap(bytes).getShort(at);
  }

  int lengthAt(int position) {
    return bytes.length + (isSwitch() ? padding(position) : 0);
  }

  /** Writes it with its surroundings. `moved` gives the new offset for each old one. */
  void writeTo(Bytes out, int[] moved) {
    int position = out.all(before.toByteArray()).size();
    ByteBuffer copy = ByteBuffer.wrap(bytes.clone());
    for (int at : jumps) {
      int distance = moved[offset + distance(at)] - position;
      if (jumpsFar()) copy.putInt(at, distance);
      else if (distance == (short) distance) copy.putShort(at, (short) distance);
      else throw new TooLarge();
    }
    out.u1(opcode()).all(new byte[lengthAt(position) - bytes.length]);
    out.write(copy.array(), 1, bytes.length - 1);
    out.all(after.toByteArray());
  }
}
