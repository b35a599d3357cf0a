package funfair.internal.compiler;

import funfair.internal.wire.Wire;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A warm javac that serves every submission. It never loads or runs a student's class. */
public final class CompilerServer {
  public static void main(String[] args) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager libraries =
        javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    File ownJar = new File(System.getProperty("java.class.path"));
    libraries.setLocation(StandardLocation.CLASS_PATH, List.of(ownJar));
    libraries.setLocation(StandardLocation.SOURCE_PATH, List.of());
    Wire wire = new Wire();
    while (true) wire.send(new Compilation(wire.receive()).answer(javac, libraries));
  }
}
