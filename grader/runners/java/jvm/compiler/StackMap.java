package funfair.internal.compiler;

import java.nio.ByteBuffer;

/** Copies the verifier's StackMapTable with new offsets (JVM specification, 4.7.4). */
final class StackMap {
  private static final int ONE_ITEM = 64;
  private static final int ONE_ITEM_EXTENDED = 247;
  private static final int SAME_EXTENDED = 251;
  private static final int FULL = 255;
  private static final int OBJECT = 7;
  private static final int UNINITIALIZED = 8;

  private final ByteBuffer in;
  private final int[] moved;
  private final int[] exact;
  private final Bytes out = new Bytes();

  /** `moved` leads to the code put before each instruction, and `exact` to the instruction. */
  StackMap(ByteBuffer in, int[] moved, int[] exact) {
    this.in = in;
    this.moved = moved;
    this.exact = exact;
  }

  /** Short frames are written in their extended form, which holds any distance. */
  byte[] toBytes() {
    int offset = -1;
    int written = -1;
    for (int left = copyNumber(); left > 0; left--) {
      int type = in.get() & 0xff;
      boolean isShort = type < 2 * ONE_ITEM;
      offset += 1 + (isShort ? type % ONE_ITEM : in.getChar());
      if (isShort) type = type < ONE_ITEM ? SAME_EXTENDED : ONE_ITEM_EXTENDED;
      out.u1(type).u2(moved[offset] - written - 1);
      written = moved[offset];
      if (type == ONE_ITEM_EXTENDED) copyTypes(1);
      else if (type == FULL) for (int part = 0; part < 2; part++) copyTypes(copyNumber());
      else copyTypes(type - SAME_EXTENDED);
    }
    return out.toByteArray();
  }

  private int copyNumber() {
    int number = in.getChar();
    out.u2(number);
    return number;
  }

  private void copyTypes(int count) {
    for (; count > 0; count--) {
      int tag = in.get();
      out.u1(tag);
      if (tag == OBJECT) copyNumber();
      if (tag == UNINITIALIZED) out.u2(exact[in.getChar()]);
    }
  }
}
