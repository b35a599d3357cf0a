package funfair.internal.compiler;

import funfair.internal.compiler.ConstantPool.Member;

/**
 * Puts a stop before each use of anything that is not allowed. Code that never runs therefore
 * costs nothing. Only javac writes these classes, so named members are the only way out of them.
 */
final class GuardPass implements Pass {
  private static final AllowList ALLOWED = new AllowList();

  private final Hierarchy hierarchy;

  GuardPass(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  @Override
  public void rewrite(MethodBody method) {
    ConstantPool pool = method.owner.pool;
    for (Instruction each : method.instructions) {
      if (each.opcode() == Instruction.NEW) {
        String made = pool.className(each.operand());
        if (!hierarchy.isOwn(made) && !ALLOWED.mentions(made)) block(method, each, made);
      } else if (each.usesMember()) {
        Member member = pool.member(each.operand());
        if (Substitutes.ALL.opener(member) != null) continue;
        if (extendsFile(method, member)) block(method, each, "a subclass of java.io.File");
        check(method, each, member, each.opcode() == Instruction.INVOKESTATIC);
      } else if (each.opcode() == Instruction.INVOKEDYNAMIC) {
        for (int handle : method.owner.handlesOf(each.operand())) {
          boolean isStatic = pool.handleKind(handle) == SubstitutePass.STATIC_HANDLE;
          check(method, each, pool.member(pool.part(handle, 2)), isStatic);
        }
      }
    }
  }

  /** Through an interface of its own, a subclass could call the methods that use the real disk. */
  private static boolean extendsFile(MethodBody method, Member used) {
    String parent = method.owner.pool.className(method.owner.superclass);
    return parent.equals("java/io/File") && used.owner().equals(parent) && used.name().equals("<init>");
  }

  private void check(MethodBody method, Instruction use, Member named, boolean isStatic) {
    Member member = hierarchy.resolve(named);
    if (hierarchy.isOwn(member.owner()) || ALLOWED.allows(member)) return;
    if (Substitutes.ALL.method(member, isStatic) != null) return;
    block(method, use, member.owner() + (member.name().equals("<init>") ? "" : "." + member.name()));
  }

  private static void block(MethodBody method, Instruction use, String what) {
    method.push(use.before, what.replace('/', '.').replace('$', '.'));
    method.call(use.before, HARNESS + "Screen", "blocked", "(Ljava/lang/String;)V");
  }
}
