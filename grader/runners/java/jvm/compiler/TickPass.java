package funfair.internal.compiler;

/** Counts a step as each method begins, and at each jump that could close a loop. */
final class TickPass implements Pass {
  @Override
  public void rewrite(MethodBody method) {
    tick(method, method.prologue);
    for (Instruction each : method.instructions) {
      if (each.jumpsBack()) tick(method, each.before);
      if (usesScanner(method, each)) method.call(each.before, HARNESS + "Steps", "scan", "()V");
    }
  }

  private static boolean usesScanner(MethodBody method, Instruction instruction) {
    return instruction.usesMember()
        && method.owner.pool.member(instruction.operand()).owner().equals("java/util/Scanner");
  }

  private static void tick(MethodBody method, Bytes code) {
    method.call(code, HARNESS + "Steps", "tick", "()V");
  }
}
