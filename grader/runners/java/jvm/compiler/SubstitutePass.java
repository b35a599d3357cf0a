package funfair.internal.compiler;

import funfair.internal.compiler.ConstantPool.Member;

/** Points calls, method references, `new` and `extends` at their substitutes. */
final class SubstitutePass implements Pass {
  static final int STATIC_HANDLE = 6;

  private final Hierarchy hierarchy;
  private final Substitutes substitutes;

  SubstitutePass(Hierarchy hierarchy, Substitutes substitutes) {
    this.hierarchy = hierarchy;
    this.substitutes = substitutes;
  }

  @Override
  public void rewrite(MethodBody method) {
    ConstantPool pool = method.owner.pool;
    boolean afterConstant = false;
    for (Instruction each : method.instructions) {
      if (each.opcode() == Instruction.NEW) {
        each.replace(Instruction.NEW, subclassFor(pool, each.operand()));
      } else if (each.usesMember()) {
        Member member = hierarchy.resolve(pool.member(each.operand()));
        if (afterConstant && takesSeed(member)) {
          method.call(each.before, STAND_INS + "Seeds", "writtenOut", "()V");
        }
        Member opener = substitutes.opener(member);
        if (opener != null) openFirst(method, each, member, opener);
        Member substitute = substitute(member, each.opcode() == Instruction.INVOKESTATIC);
        if (substitute != null) {
          int opcode = isConstructor(member) ? Instruction.INVOKESPECIAL : Instruction.INVOKESTATIC;
          each.replace(opcode, pool.addMethod(substitute));
        }
      }
      afterConstant = each.pushesLongConstant();
    }
  }

  /** Turns `new Scanner(file)` into `new Scanner(opener(file))`. */
  private static void openFirst(MethodBody method, Instruction use, Member constructor, Member opener) {
    method.call(use.before, opener.owner(), opener.name(), opener.descriptor());
    String stream = opener.descriptor().substring(opener.descriptor().indexOf(')') + 1);
    Member taking = new Member(constructor.owner(), "<init>", "(" + stream + ")V");
    use.replace(Instruction.INVOKESPECIAL, method.owner.pool.addMethod(taking));
  }

  @Override
  public void finish(ClassFile type) {
    ConstantPool pool = type.pool;
    type.superclass = subclassFor(pool, type.superclass);
    for (int index = 1; index < pool.size(); index++) {
      if (pool.tag(index) == ConstantPool.HANDLE) redirectHandle(pool, index);
    }
    for (int index = 1; index < pool.size(); index++) {
      if (pool.tag(index) != ConstantPool.TEXT) continue;
      pool.setText(index, substitutes.rename(pool.text(index)));
    }
  }

  private void redirectHandle(ConstantPool pool, int handle) {
    int kind = pool.handleKind(handle);
    Member member = hierarchy.resolve(pool.member(pool.part(handle, 2)));
    Member substitute = substitute(member, kind == STATIC_HANDLE);
    if (substitute == null) return;
    pool.setHandle(handle, isConstructor(member) ? kind : STATIC_HANDLE, pool.addMethod(substitute));
  }

  private Member substitute(Member member, boolean isStatic) {
    if (!isConstructor(member)) return substitutes.method(member, isStatic);
    String subclass = substitutes.subclasses.get(member.owner());
    return subclass == null ? null : new Member(subclass, member.name(), member.descriptor());
  }

  private int subclassFor(ConstantPool pool, int classIndex) {
    String subclass = substitutes.subclasses.get(pool.className(classIndex));
    return subclass == null ? classIndex : pool.addClass(subclass);
  }

  private static boolean isConstructor(Member member) {
    return member.name().equals("<init>");
  }

  private static boolean takesSeed(Member member) {
    boolean seeds = isConstructor(member) || member.name().equals("setSeed");
    return seeds && member.owner().equals("java/util/Random") && member.descriptor().equals("(J)V");
  }
}
