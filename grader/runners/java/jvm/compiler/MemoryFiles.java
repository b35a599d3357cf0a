package funfair.internal.compiler;

import funfair.internal.wire.Message;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** Keeps one compilation's sources and classes off the disk. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  static final class Source extends SimpleJavaFileObject {
    /** Its path within the submission; null for a file that the grader supplies. */
    final String path;
    final String name;
    private final String text;

    Source(Message file) {
      super(URI.create("memory:///" + file.text("name") + ".java"), Kind.SOURCE);
      path = file.text("path");
      name = file.text("name");
      text = file.text("text");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** A public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }

  static final class Compiled extends SimpleJavaFileObject {
    final String className;
    final Source source;
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Compiled(String className, Source source) {
      super(URI.create("memory:///Compiled.class"), Kind.CLASS);
      this.className = className;
      this.source = source;
    }

    @Override
    public OutputStream openOutputStream() {
      return bytes;
    }
  }

  final List<Compiled> compiled = new ArrayList<>();

  MemoryFiles(JavaFileManager libraries) {
    super(libraries);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject source) {
    Compiled output = new Compiled(className, (Source) source);
    compiled.add(output);
    return output;
  }
}
