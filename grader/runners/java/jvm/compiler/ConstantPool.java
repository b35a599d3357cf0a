package funfair.internal.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class file's constants. Text is kept byte for byte, so only ASCII reads as itself. */
final class ConstantPool {
  static final int TEXT = 1;
  static final int CLASS = 7;
  static final int STRING = 8;
  static final int FIELD = 9;
  static final int METHOD = 10;
  static final int NAME_AND_TYPE = 12;
  static final int HANDLE = 15;
  /** How many bytes follow each tag. */
  private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  /** A field or method that code refers to. Class names have slashes. */
  record Member(String owner, String name, String descriptor) {}

  /** Each entry with its tag first. The slot after a long or a double is empty. */
  private final List<byte[]> entries = new ArrayList<>();
  private final Map<String, Integer> added = new HashMap<>();

  ConstantPool(ByteBuffer in) {
    int count = in.getChar();
    entries.add(new byte[0]);
    while (entries.size() < count) {
      int tag = in.get(in.position());
      byte[] entry = new byte[1 + (tag == TEXT ? 2 + in.getChar(in.position() + 1) : SIZES[tag])];
      in.get(entry);
      entries.add(entry);
      if (SIZES[tag] == 8) entries.add(new byte[0]);
    }
  }

  int size() {
    return entries.size();
  }

  int tag(int index) {
    return entries.get(index).length == 0 ? 0 : entries.get(index)[0];
  }

  /** The two-byte number at an offset within an entry. */
  int part(int index, int offset) {
    return ByteBuffer.wrap(entries.get(index)).getChar(offset);
  }

  String text(int index) {
    byte[] entry = entries.get(index);
    return new String(entry, 3, entry.length - 3, ISO_8859_1);
  }

  String className(int index) {
    return text(part(index, 1));
  }

  Member member(int index) {
    int nameAndType = part(index, 3);
    String owner = className(part(index, 1));
    return new Member(owner, text(part(nameAndType, 1)), text(part(nameAndType, 3)));
  }

  int handleKind(int index) {
    return entries.get(index)[1];
  }

  void setHandle(int index, int kind, int member) {
    entries.set(index, new Bytes().u1(HANDLE).u1(kind).u2(member).toByteArray());
  }

  void setText(int index, String text) {
    entries.set(index, textEntry(text));
  }

  int addText(String text) {
    return add(textEntry(text));
  }

  int addClass(String name) {
    return add(new Bytes().u1(CLASS).u2(addText(name)).toByteArray());
  }

  int addString(String text) {
    return add(new Bytes().u1(STRING).u2(addText(text)).toByteArray());
  }

  int addMethod(Member method) {
    int name = addText(method.name());
    int type = addText(method.descriptor());
    int both = add(new Bytes().u1(NAME_AND_TYPE).u2(name).u2(type).toByteArray());
    return add(new Bytes().u1(METHOD).u2(addClass(method.owner())).u2(both).toByteArray());
  }

  private static byte[] textEntry(String text) {
    return new Bytes().u1(TEXT).u2(text.length()).all(text.getBytes(ISO_8859_1)).toByteArray();
  }

  private int add(byte[] entry) {
    Integer known = added.putIfAbsent(new String(entry, ISO_8859_1), entries.size());
    if (known != null) return known;
    entries.add(entry);
    return entries.size() - 1;
  }

  void writeTo(Bytes out) {
    if (entries.size() > 0xffff) throw new TooLarge();
    out.u2(entries.size());
    for (byte[] entry : entries) out.all(entry);
  }
}
