package funfair.internal.compiler;

import funfair.internal.compiler.ConstantPool.Member;
import java.util.Set;

/** Shows Watch each array and collection as it is made, and warns it before one is wiped. */
final class WatchPass implements Pass {
  private static final Set<Integer> NEW_ARRAY = Set.of(188, 189, 197);
  /** iconst_m1, iconst_0 and iconst_1. */
  private static final Set<Integer> SMALL_CONSTANT = Set.of(2, 3, 4);

  private static final int IASTORE = 79;
  private static final String COLLECTION = "java/util/.*(List|Map|Set|Deque|Queue|Vector|Stack|table)";
  private static final Set<String> MAKERS = Set.of("clone", "collect", "copyOf", "toList");
  private static final Set<String> WIPERS = Set.of("clear", "fill", "setAll", "sort");

  private final Hierarchy hierarchy;

  WatchPass(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  @Override
  public void rewrite(MethodBody method) {
    int previous = 0;
    for (Instruction each : method.instructions) {
      Member called = libraryCall(method, each);
      boolean storesConstant = each.opcode() == IASTORE && SMALL_CONSTANT.contains(previous);
      if (storesConstant || called != null && WIPERS.contains(called.name())) {
        method.call(each.before, HARNESS + "Watch", "wipes", "()V");
      }
      if (NEW_ARRAY.contains(each.opcode()) || called != null && makesContainer(method, called)) {
        each.after.u1(Instruction.DUP);
        method.push(each.after, method.owner.name() + "." + method.name + "@" + each.offset);
        method.call(each.after, HARNESS + "Watch", "keep", "(Ljava/lang/Object;Ljava/lang/String;)V");
      }
      previous = each.opcode();
    }
  }

  private Member libraryCall(MethodBody method, Instruction each) {
    if (!each.usesMember()) return null;
    Member member = method.owner.pool.member(each.operand());
    return member.descriptor().startsWith("(") && !hierarchy.isOwn(member.owner()) ? member : null;
  }

  /** Whether the call leaves an array or a collection on top of the stack. */
  private static boolean makesContainer(MethodBody method, Member called) {
    if (called.name().equals("<init>")) {
      // A constructor's call to its superclass leaves nothing there.
      String parent = method.owner.pool.className(method.owner.superclass);
      return !called.owner().equals(parent) && called.owner().matches(COLLECTION);
    }
    char result = called.descriptor().charAt(called.descriptor().indexOf(')') + 1);
    return result == '[' || result == 'L' && MAKERS.contains(called.name());
  }
}
