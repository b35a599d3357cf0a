package funfair.internal.standins;

import java.io.*;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * For the constructors that open a file by themselves. `Owner_new` takes such a constructor's
 * arguments, and its result goes to the constructor that takes an open stream.
 */
public final class FileOpeners {
  private static final Charset USUAL = Charset.defaultCharset();

  private FileOpeners() {}

  public static Readable Scanner_new(File file) throws IOException { return Scanner_new(file, USUAL); }
  public static Readable Scanner_new(File file, String charset) throws IOException { return Scanner_new(file, Charset.forName(charset)); }
  public static Readable Scanner_new(File file, Charset charset) throws IOException { return new FileStreams.TextInput(file, charset); }
  public static Readable Scanner_new(Path path) throws IOException { return Scanner_new(path, USUAL); }
  public static Readable Scanner_new(Path path, String charset) throws IOException { return Scanner_new(path, Charset.forName(charset)); }
  public static Readable Scanner_new(Path path, Charset charset) throws IOException { return PathCalls.Files_newBufferedReader(path, charset); }

  public static Writer PrintWriter_new(String name) throws IOException { return PrintWriter_new(name, USUAL); }
  public static Writer PrintWriter_new(String name, String charset) throws IOException { return PrintWriter_new(name, Charset.forName(charset)); }
  public static Writer PrintWriter_new(String name, Charset charset) throws IOException { return buffered(name, charset, "java.io.PrintWriter"); }
  public static Writer PrintWriter_new(File file) throws IOException { return PrintWriter_new(file.getPath()); }
  public static Writer PrintWriter_new(File file, String charset) throws IOException { return PrintWriter_new(file.getPath(), charset); }
  public static Writer PrintWriter_new(File file, Charset charset) throws IOException { return PrintWriter_new(file.getPath(), charset); }

  // A PrintStream always writes UTF-8 here, which is how the grader reads its file.
  public static OutputStream PrintStream_new(String name) throws IOException { return FileStreams.writing(name, false, "java.io.PrintStream"); }
  public static OutputStream PrintStream_new(String name, String charset) throws IOException { return PrintStream_new(name); }
  public static OutputStream PrintStream_new(String name, Charset charset) throws IOException { return PrintStream_new(name); }
  public static OutputStream PrintStream_new(File file) throws IOException { return PrintStream_new(file.getPath()); }
  public static OutputStream PrintStream_new(File file, String charset) throws IOException { return PrintStream_new(file); }
  public static OutputStream PrintStream_new(File file, Charset charset) throws IOException { return PrintStream_new(file); }

  public static Appendable Formatter_new(String name) throws IOException { return buffered(name, USUAL, "java.util.Formatter"); }
  public static Appendable Formatter_new(String name, String charset) throws IOException { return buffered(name, Charset.forName(charset), "java.util.Formatter"); }
  public static Appendable Formatter_new(File file) throws IOException { return Formatter_new(file.getPath()); }
  public static Appendable Formatter_new(File file, String charset) throws IOException { return Formatter_new(file.getPath(), charset); }

  private static Writer buffered(String name, Charset charset, String user) throws IOException {
    return new BufferedWriter(new OutputStreamWriter(FileStreams.writing(name, false, user), charset));
  }
}
