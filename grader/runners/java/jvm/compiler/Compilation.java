package funfair.internal.compiler;

import funfair.internal.compiler.MemoryFiles.Compiled;
import funfair.internal.compiler.MemoryFiles.Source;
import funfair.internal.wire.Message;
import java.io.Writer;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** One request to the compiler. Its answer holds either `code` or `problems`. */
final class Compilation implements DiagnosticListener<JavaFileObject> {
  private static final String TOO_MUCH = "The program is too large or too deeply nested to compile.";
  private static final List<String> BASE_ONLY = List.of("--limit-modules", "java.base");

  private final Message request;
  private final List<Object> problems = new ArrayList<>();

  Compilation(Message request) {
    this.request = request;
  }

  /** Most programs need the JDK's base module alone, and build sooner if javac reads no other. */
  Map<String, Object> answer(JavaCompiler javac, JavaFileManager libraries) {
    if (request.flag("mayNeedOnlyBase")) {
      Map<String, Object> quick = attempt(javac, libraries, BASE_ONLY);
      if (quick.containsKey("code")) return quick;
      problems.clear();
    }
    return attempt(javac, libraries, List.of());
  }

  private Map<String, Object> attempt(JavaCompiler javac, JavaFileManager libraries, List<String> limits) {
    MemoryFiles files = new MemoryFiles(libraries);
    List<Source> sources = new ArrayList<>();
    for (Message file : request.parts("files")) sources.add(new Source(file));
    List<String> options = new ArrayList<>(limits);
    for (Object option : request.list("options")) options.add((String) option);
    try {
      boolean built = javac.getTask(Writer.nullWriter(), files, this, options, null, sources).call();
      for (Compiled each : files.compiled) refuseReserved(each);
      if (built && problems.isEmpty()) return Map.of("code", code(files.compiled));
    } catch (TooLarge | StackOverflowError | OutOfMemoryError tooMuch) {
      problems.clear();
    } catch (IllegalStateException wrapper) {
      if (!(wrapper.getCause() instanceof VirtualMachineError)) throw wrapper;
    }
    if (problems.isEmpty()) complain(TOO_MUCH, null, 0);
    return Map.of("problems", problems);
  }

  @Override
  public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getKind() != Diagnostic.Kind.ERROR) return;
    Source source = diagnostic.getSource() instanceof Source own ? own : null;
    complain(diagnostic.getMessage(Locale.ROOT), source, diagnostic.getLineNumber());
  }

  private void refuseReserved(Compiled compiled) {
    for (String reserved : List.of("funfair.internal", "java")) {
      if (!compiled.className.startsWith(reserved + ".")) continue;
      complain("A package's name may not begin with \"" + reserved + "\".", compiled.source, 1);
    }
  }

  private void complain(String message, Source source, long line) {
    Map<String, Object> problem = new HashMap<>(Map.of("message", message));
    if (source != null && source.path != null) {
      problem.put("place", Map.of("file", source.path, "line", Math.max(1, line)));
    }
    problems.add(problem);
  }

  private Map<String, Object> code(List<Compiled> compiled) {
    List<ClassFile> types = new ArrayList<>();
    for (Compiled each : compiled) types.add(new ClassFile(each.bytes.toByteArray()));
    Rewriter rewriter = new Rewriter(request, types);
    Map<String, Object> code = new HashMap<>();
    List<Object> classes = new ArrayList<>();
    int bestClaim = 0;
    for (int i = 0; i < types.size(); i++) {
      Compiled each = compiled.get(i);
      int claim = claimToStart(each, types.get(i));
      if (claim > bestClaim) code.put("main", each.className);
      bestClaim = Math.max(claim, bestClaim);
      Map<String, Object> described = new HashMap<>(Map.of("name", each.className));
      described.put("bytes", Base64.getEncoder().encodeToString(rewriter.rewrite(types.get(i))));
      if (each.source.path != null) described.put("file", each.source.path);
      classes.add(described);
    }
    code.put("classes", classes);
    return code;
  }

  /** Among the entry file's classes with a `main`: the file's namesake, then public, then outer. */
  private int claimToStart(Compiled compiled, ClassFile type) {
    if (!request.text("entry").equals(compiled.source.path)) return 0;
    boolean classic = type.declared("main", "([Ljava/lang/String;)V") != null;
    if (!classic && type.declared("main", "()V") == null) return 0;
    boolean namesake = ("." + compiled.className).endsWith("." + compiled.source.name);
    boolean outer = !compiled.className.contains("$");
    boolean isPublic = outer && Modifier.isPublic(type.access);
    return 1 + (classic ? 8 : 0) + (namesake ? 4 : 0) + (isPublic ? 2 : 0) + (outer ? 1 : 0);
  }
}
