package funfair.internal.compiler;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A class file that javac has just written, open to change (JVM specification, chapter 4). */
final class ClassFile {
  static final class Attribute {
    final int name;
    byte[] data;

    Attribute(ByteBuffer in) {
      name = in.getChar();
      data = new byte[in.getInt()];
      in.get(data);
    }

    static List<Attribute> readAll(ByteBuffer in) {
      List<Attribute> attributes = new ArrayList<>();
      for (int left = in.getChar(); left > 0; left--) attributes.add(new Attribute(in));
      return attributes;
    }

    static void writeAll(List<Attribute> attributes, Bytes out) {
      out.u2(attributes.size());
      for (Attribute each : attributes) out.u2(each.name).u4(each.data.length).all(each.data);
    }
  }

  /** A field or a method. */
  record Declaration(int access, int name, int descriptor, List<Attribute> attributes) {}

  final ConstantPool pool;
  final int access;
  final List<Integer> interfaces = new ArrayList<>();
  final List<Declaration> fields;
  final List<Declaration> methods;
  final List<Attribute> attributes;
  int superclass;
  private final byte[] version = new byte[8];
  private final int self;

  ClassFile(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes).get(version);
    pool = new ConstantPool(in);
    access = in.getChar();
    self = in.getChar();
    superclass = in.getChar();
    for (int left = in.getChar(); left > 0; left--) interfaces.add((int) in.getChar());
    fields = readDeclarations(in);
    methods = readDeclarations(in);
    attributes = Attribute.readAll(in);
  }

  private static List<Declaration> readDeclarations(ByteBuffer in) {
    List<Declaration> all = new ArrayList<>();
    for (int left = in.getChar(); left > 0; left--) {
      all.add(new Declaration(in.getChar(), in.getChar(), in.getChar(), Attribute.readAll(in)));
    }
    return all;
  }

  String name() {
    return pool.className(self);
  }

  /** The field or method of this name and type; else null. */
  Declaration declared(String name, String descriptor) {
    for (Declaration each : descriptor.startsWith("(") ? methods : fields) {
      boolean named = pool.text(each.name()).equals(name);
      if (named && pool.text(each.descriptor()).equals(descriptor)) return each;
    }
    return null;
  }

  /** The attribute of this name; else null. */
  Attribute find(List<Attribute> among, String name) {
    for (Attribute each : among) if (pool.text(each.name).equals(name)) return each;
    return null;
  }

  /** The constants that are method handles among the arguments of an invokedynamic. */
  List<Integer> handlesOf(int callSite) {
    ByteBuffer in = ByteBuffer.wrap(find(attributes, "BootstrapMethods").data).position(2);
    for (int skip = pool.part(callSite, 1); skip > 0; skip--) {
      in.position(in.position() + 4 + 2 * in.getChar(in.position() + 2));
    }
    in.getChar();
    List<Integer> handles = new ArrayList<>();
    for (int left = in.getChar(); left > 0; left--) {
      int argument = in.getChar();
      if (pool.tag(argument) == ConstantPool.HANDLE) handles.add(argument);
    }
    return handles;
  }

  byte[] toBytes() {
    Bytes out = new Bytes().all(version);
    pool.writeTo(out);
    out.u2(access).u2(self).u2(superclass).u2(interfaces.size());
    for (int each : interfaces) out.u2(each);
    for (List<Declaration> group : List.of(fields, methods)) {
      out.u2(group.size());
      for (Declaration each : group) {
        out.u2(each.access()).u2(each.name()).u2(each.descriptor());
        Attribute.writeAll(each.attributes(), out);
      }
    }
    Attribute.writeAll(attributes, out);
    return out.toByteArray();
  }
}
