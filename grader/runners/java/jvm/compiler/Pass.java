package funfair.internal.compiler;

/** One kind of change to the student's classes. */
interface Pass {
  String HARNESS = "funfair/internal/harness/";
  String STAND_INS = "funfair/internal/standins/";

  /** Called for each method that has code. */
  void rewrite(MethodBody method);

  /** Called for each class, after all of its methods. */
  default void finish(ClassFile type) {}
}
