package funfair.internal.standins;

import static java.nio.charset.StandardCharsets.UTF_8;

import funfair.internal.harness.Folder;
import java.io.*;
import java.nio.charset.Charset;
import java.nio.file.*;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Path, Paths and Files, over the run's folder. A Path is only a name. See SystemCalls for the naming. */
public final class PathCalls {
  private PathCalls() {}

  private static Folder folder() { return Folder.of("java.nio.file.Files"); }

  public static Path Path_of(String first, String[] more) {
    Folder.of("java.nio.file.Path.of");
    return Path.of(first, more);
  }

  public static Path Paths_get(String first, String[] more) {
    Folder.of("java.nio.file.Paths.get");
    return Path.of(first, more);
  }

  public static Path Path_toAbsolutePath(Path path) { return Path.of(Folder.absolute(path.toString())); }

  public static boolean Files_exists(Path path, LinkOption[] options) { return folder().exists(path.toString()); }
  public static boolean Files_notExists(Path path, LinkOption[] options) { return !Files_exists(path, options); }
  public static boolean Files_isRegularFile(Path path, LinkOption[] options) { return folder().isFile(path.toString()); }
  public static boolean Files_isDirectory(Path path, LinkOption[] options) { return folder().isFolder(path.toString()); }
  public static boolean Files_isReadable(Path path) { return Files_exists(path, null); }
  public static boolean Files_isWritable(Path path) { return Files_exists(path, null); }
  public static long Files_size(Path path) throws IOException { return Files_newInputStream(path, null).available(); }

  public static InputStream Files_newInputStream(Path path, OpenOption[] options) throws IOException { return folder().read(path.toString()); }
  public static byte[] Files_readAllBytes(Path path) throws IOException { return Files_newInputStream(path, null).readAllBytes(); }
  public static String Files_readString(Path path) throws IOException { return Files_readString(path, UTF_8); }
  public static String Files_readString(Path path, Charset charset) throws IOException { return new String(Files_readAllBytes(path), charset); }
  public static BufferedReader Files_newBufferedReader(Path path) throws IOException { return Files_newBufferedReader(path, UTF_8); }
  public static Stream<String> Files_lines(Path path) throws IOException { return Files_lines(path, UTF_8); }
  public static Stream<String> Files_lines(Path path, Charset charset) throws IOException { return Files_newBufferedReader(path, charset).lines(); }
  public static List<String> Files_readAllLines(Path path) throws IOException { return Files_readAllLines(path, UTF_8); }

  public static List<String> Files_readAllLines(Path path, Charset charset) throws IOException {
    BufferedReader reader = Files_newBufferedReader(path, charset);
    List<String> lines = new ArrayList<>();
    for (String line; (line = reader.readLine()) != null; ) lines.add(line);
    return lines;
  }

  public static BufferedReader Files_newBufferedReader(Path path, Charset charset) throws IOException {
    return new BufferedReader(new InputStreamReader(Files_newInputStream(path, null), charset));
  }

  public static OutputStream Files_newOutputStream(Path path, OpenOption[] options) throws IOException {
    List<OpenOption> given = List.of(options);
    String name = path.toString();
    boolean mustBeNew = given.contains(StandardOpenOption.CREATE_NEW);
    boolean mayBeNew = mustBeNew || given.isEmpty() || given.contains(StandardOpenOption.CREATE);
    if (mustBeNew && folder().exists(name)) throw new FileAlreadyExistsException(name);
    if (!mayBeNew && !folder().exists(name)) throw new NoSuchFileException(name);
    if (given.contains(StandardOpenOption.APPEND)) return folder().write(name, true);
    boolean empties = given.isEmpty() || given.contains(StandardOpenOption.TRUNCATE_EXISTING);
    return empties ? folder().write(name, false) : folder().overwrite(name);
  }

  public static BufferedWriter Files_newBufferedWriter(Path path, OpenOption[] options) throws IOException { return Files_newBufferedWriter(path, UTF_8, options); }
  public static Path Files_writeString(Path path, CharSequence text, OpenOption[] options) throws IOException { return Files_writeString(path, text, UTF_8, options); }
  public static Path Files_write(Path path, Iterable<? extends CharSequence> lines, OpenOption[] options) throws IOException { return Files_write(path, lines, UTF_8, options); }

  public static BufferedWriter Files_newBufferedWriter(Path path, Charset charset, OpenOption[] options) throws IOException {
    return new BufferedWriter(new OutputStreamWriter(Files_newOutputStream(path, options), charset));
  }

  public static Path Files_write(Path path, byte[] bytes, OpenOption[] options) throws IOException {
    Files_newOutputStream(path, options).write(bytes);
    return path;
  }

  public static Path Files_writeString(Path path, CharSequence text, Charset charset, OpenOption[] options) throws IOException {
    return Files_write(path, text.toString().getBytes(charset), options);
  }

  public static Path Files_write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption[] options) throws IOException {
    try (Writer writer = Files_newBufferedWriter(path, charset, options)) {
      for (CharSequence line : lines) writer.append(line).append('\n');
    }
    return path;
  }

  public static Path Files_createFile(Path path, FileAttribute<?>[] attributes) throws IOException {
    return Files_write(path, new byte[0], new OpenOption[] {StandardOpenOption.CREATE_NEW});
  }

  public static Path Files_createDirectory(Path path, FileAttribute<?>[] attributes) throws IOException {
    folder().makeFolder(path.toString(), false);
    return path;
  }

  public static Path Files_createDirectories(Path path, FileAttribute<?>[] attributes) throws IOException {
    folder().makeFolder(path.toString(), true);
    return path;
  }

  public static void Files_delete(Path path) throws IOException { folder().delete(path.toString()); }

  public static boolean Files_deleteIfExists(Path path) throws IOException {
    boolean exists = Files_exists(path, null);
    if (exists) Files_delete(path);
    return exists;
  }

  public static Path Files_copy(Path from, Path to, CopyOption[] options) throws IOException {
    checkReplacing(to, options);
    return Files_write(to, Files_readAllBytes(from), new OpenOption[0]);
  }

  public static Path Files_move(Path from, Path to, CopyOption[] options) throws IOException {
    checkReplacing(to, options);
    folder().move(from.toString(), to.toString());
    return to;
  }

  public static Stream<Path> Files_list(Path path) throws IOException {
    List<Path> paths = new ArrayList<>();
    for (String name : folder().list(path.toString())) paths.add(path.resolve(name));
    return paths.stream();
  }

  private static void checkReplacing(Path to, CopyOption[] options) throws IOException {
    List<CopyOption> given = List.of(options);
    boolean replaces = given.contains(StandardCopyOption.REPLACE_EXISTING) || given.contains(StandardCopyOption.ATOMIC_MOVE);
    if (!replaces && Files_exists(to, null)) throw new FileAlreadyExistsException(to.toString());
  }
}
