package funfair.internal.standins;

import funfair.internal.harness.Folder;
import funfair.internal.harness.Run;
import java.io.*;
import java.nio.charset.Charset;

/** Lookalikes of the four file streams of java.io, over the run's folder, screen and keyboard. */
public final class FileStreams {
  private FileStreams() {}

  /** Opens a file for the class `user`, and fails as java.io does. */
  static InputStream reading(String name, String user) throws FileNotFoundException {
    try {
      return Folder.of(user).read(name);
    } catch (IOException absent) {
      throw notFound(name, user);
    }
  }

  static OutputStream writing(String name, boolean append, String user) throws FileNotFoundException {
    try {
      return Folder.of(user).write(name, append);
    } catch (IOException absent) {
      throw notFound(name, user);
    }
  }

  private static FileNotFoundException notFound(String name, String user) {
    boolean isFolder = !name.isEmpty() && Folder.of(user).isFolder(name);
    return new FileNotFoundException(name + (isFolder ? " (Is a directory)" : " (No such file or directory)"));
  }

  private static InputStream keyboard(FileDescriptor descriptor) {
    if (descriptor == FileDescriptor.in) return Run.current().keyboard();
    throw Run.current().stop("blocked", "java.io.FileDescriptor");
  }

  private static OutputStream screen(FileDescriptor descriptor) {
    if (descriptor == FileDescriptor.out || descriptor == FileDescriptor.err) return Run.current().screen();
    throw Run.current().stop("blocked", "java.io.FileDescriptor");
  }

  /** Replaces FileInputStream. */
  public static class Input extends FilterInputStream {
    public Input(String name) throws IOException { super(reading(name, "java.io.FileInputStream")); }
    public Input(File file) throws IOException { this(file.getPath()); }
    public Input(FileDescriptor descriptor) { super(keyboard(descriptor)); }
  }

  /** Replaces FileOutputStream. */
  public static class Output extends FilterOutputStream {
    public Output(String name, boolean append) throws IOException { super(writing(name, append, "java.io.FileOutputStream")); }
    public Output(String name) throws IOException { this(name, false); }
    public Output(File file, boolean append) throws IOException { this(file.getPath(), append); }
    public Output(File file) throws IOException { this(file, false); }
    public Output(FileDescriptor descriptor) { super(screen(descriptor)); }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException { out.write(bytes, start, length); }
  }

  /** Replaces FileReader. */
  public static class TextInput extends InputStreamReader {
    public TextInput(String name, Charset charset) throws IOException { super(reading(name, "java.io.FileReader"), charset); }
    public TextInput(String name) throws IOException { this(name, Charset.defaultCharset()); }
    public TextInput(File file, Charset charset) throws IOException { this(file.getPath(), charset); }
    public TextInput(File file) throws IOException { this(file.getPath()); }
    public TextInput(FileDescriptor descriptor) { super(keyboard(descriptor)); }
  }

  /** Replaces FileWriter. Like the original, it holds text back until it is flushed or closed. */
  public static class TextOutput extends OutputStreamWriter {
    public TextOutput(String name, Charset charset, boolean append) throws IOException { super(writing(name, append, "java.io.FileWriter"), charset); }
    public TextOutput(String name, Charset charset) throws IOException { this(name, charset, false); }
    public TextOutput(String name, boolean append) throws IOException { this(name, Charset.defaultCharset(), append); }
    public TextOutput(String name) throws IOException { this(name, false); }
    public TextOutput(File file, Charset charset, boolean append) throws IOException { this(file.getPath(), charset, append); }
    public TextOutput(File file, Charset charset) throws IOException { this(file.getPath(), charset); }
    public TextOutput(File file, boolean append) throws IOException { this(file.getPath(), append); }
    public TextOutput(File file) throws IOException { this(file.getPath()); }
    public TextOutput(FileDescriptor descriptor) { super(screen(descriptor)); }
  }
}
