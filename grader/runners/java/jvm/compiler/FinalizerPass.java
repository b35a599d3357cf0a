package funfair.internal.compiler;

/**
 * Lets a method that happens to be called `finalize` run only when the program calls it. The
 * garbage collector would call it too, in the middle of some later run.
 */
final class FinalizerPass implements Pass {
  @Override
  public void rewrite(MethodBody method) {
    if (!method.name.equals("finalize")) return;
    method.call(method.prologue, HARNESS + "Turns", "refuseFinalizer", "()V");
  }
}
