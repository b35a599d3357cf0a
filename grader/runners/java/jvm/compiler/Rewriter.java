package funfair.internal.compiler;

import funfair.internal.wire.Message;
import java.util.ArrayList;
import java.util.List;

/** Applies the passes that a build asks for. */
final class Rewriter {
  private final List<Pass> passes = new ArrayList<>();

  /** The request's `purpose` is `grading`, `seeded` (only the dice change) or `plain`. */
  Rewriter(Message request, List<ClassFile> classes) {
    Hierarchy hierarchy = new Hierarchy(classes);
    String purpose = request.text("purpose");
    if (purpose.equals("seeded")) passes.add(new SubstitutePass(hierarchy, Substitutes.DICE));
    if (purpose.equals("grading")) {
      // The guard goes first: it must see the student's own calls, not their substitutes.
      passes.add(new GuardPass(hierarchy));
      passes.add(new SubstitutePass(hierarchy, Substitutes.ALL));
      passes.add(new FinalizerPass());
      passes.add(new TickPass());
      if (request.flag("watchable")) passes.add(new WatchPass(hierarchy));
    }
  }

  byte[] rewrite(ClassFile type) {
    if (passes.isEmpty()) return type.toBytes();
    for (ClassFile.Declaration method : type.methods) {
      ClassFile.Attribute code = type.find(method.attributes(), "Code");
      if (code == null) continue;
      MethodBody body = new MethodBody(type, type.pool.text(method.name()), code.data);
      for (Pass pass : passes) pass.rewrite(body);
      code.data = body.toBytes();
    }
    for (Pass pass : passes) pass.finish(type);
    return type.toBytes();
  }
}
