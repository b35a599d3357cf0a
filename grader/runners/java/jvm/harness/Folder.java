package funfair.internal.harness;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A run's working folder. It is on no disk, so no name can lead to a real file. Its methods take
 * names as the program wrote them, and there is nothing at a name that leads outside.
 */
public final class Folder {
  /** Where the program believes that it is. */
  public static final String HOME = "/submission";

  /** What a run may add to the files that it was given. */
  private static final int MAX_BYTES = 2_000_000;
  private static final int MAX_ENTRIES = 200;
  private static final int LONGEST_PATH = 1_000;

  private final Run run;
  private final Map<String, FileContent> files = new TreeMap<>();
  private final Set<String> folders = new TreeSet<>();
  private long room = MAX_BYTES;
  private int entriesLeft = MAX_ENTRIES;

  Folder(Run run, Map<?, ?> given) {
    this.run = run;
    folders.add(HOME);
    for (Map.Entry<?, ?> file : given.entrySet()) {
      String path = absolute((String) file.getKey());
      files.put(path, new FileContent(this, ((String) file.getValue()).getBytes(StandardCharsets.UTF_8)));
      for (String above = parentOf(path); above.startsWith(HOME); above = parentOf(above)) folders.add(above);
    }
  }

  /** The folder of the run under way. A run that has none is stopped for using `what`. */
  public static Folder of(String what) {
    Run run = Run.current();
    run.ensureRunning();
    if (run.folder == null) throw run.stop("blocked", what);
    return run.folder;
  }

  /** A name as a path from the root. Backslashes count as slashes, for programs from Windows. */
  public static String absolute(String name) {
    String written = name.replace('\\', '/');
    String path = written.startsWith("/") ? "" : HOME;
    for (String part : written.split("/")) {
      if (part.equals("..")) path = parentOf(path);
      else if (!part.isEmpty() && !part.equals(".")) path += "/" + part;
    }
    return path.isEmpty() ? "/" : path;
  }

  private static String parentOf(String path) {
    return path.substring(0, Math.max(path.lastIndexOf('/'), 0));
  }

  public boolean isFile(String name) { return files.containsKey(absolute(name)); }
  public boolean isFolder(String name) { return folders.contains(absolute(name)); }
  public boolean exists(String name) { return isFile(name) || isFolder(name); }
  public long size(String name) { return isFile(name) ? files.get(absolute(name)).size() : 0; }

  public InputStream read(String name) throws IOException {
    if (!isFile(name)) throw new NoSuchFileException(name);
    return files.get(absolute(name)).reader();
  }

  /** Makes the file if need be, and empties it unless `append` is set. */
  public OutputStream write(String name, boolean append) throws IOException {
    if (!append) open(name).empty();
    return open(name).writer(append);
  }

  /** Writes from the start of a file, over what is there. */
  public OutputStream overwrite(String name) throws IOException {
    return open(name).writer(false);
  }

  private FileContent open(String name) throws IOException {
    if (!isFile(name)) files.put(claim(name), new FileContent(this, new byte[0]));
    return files.get(absolute(name));
  }

  public void makeFolder(String name, boolean withParents) throws IOException {
    String path = absolute(name);
    if (withParents && isFolder(path)) return;
    if (withParents && path.startsWith(HOME + "/")) makeFolder(parentOf(path), true);
    folders.add(claim(name));
  }

  /** The names in a folder, in order. */
  public List<String> list(String name) throws IOException {
    if (!isFolder(name)) throw new NoSuchFileException(name);
    String folder = absolute(name);
    Set<String> paths = new TreeSet<>(folders);
    paths.addAll(files.keySet());
    List<String> names = new ArrayList<>();
    for (String path : paths) {
      if (parentOf(path).equals(folder)) names.add(path.substring(folder.length() + 1));
    }
    return names;
  }

  public void delete(String name) throws IOException {
    String path = absolute(name);
    if (!exists(path)) throw new NoSuchFileException(name);
    if (isFolder(path) && (path.equals(HOME) || !list(path).isEmpty())) throw new DirectoryNotEmptyException(name);
    room += size(path);
    entriesLeft++;
    files.remove(path);
    folders.remove(path);
  }

  /** Gives a file another name, and replaces any file that had it. */
  public void move(String from, String to) throws IOException {
    if (!isFile(from)) throw new NoSuchFileException(from);
    if (absolute(from).equals(absolute(to))) return;
    if (isFile(to)) delete(to);
    files.put(claim(to), files.remove(absolute(from)));
    entriesLeft++;
  }

  /** The path for a new file or folder, which counts towards the limit. */
  private String claim(String name) throws IOException {
    String path = absolute(name);
    if (exists(path)) throw new FileAlreadyExistsException(name);
    if (!folders.contains(parentOf(path))) throw new NoSuchFileException(name);
    if (--entriesLeft < 0 || path.length() > LONGEST_PATH) throw run.stop("limit", "files");
    return path;
  }

  /** Comes before each change to a file, so that nothing is written once the run is over. */
  void grow(long bytes) {
    run.ensureRunning();
    if ((room -= bytes) < 0) throw run.stop("limit", "files");
  }

  /** Every file's text, by its path within the folder. */
  Map<String, String> contents() {
    Map<String, String> texts = new TreeMap<>();
    for (Map.Entry<String, FileContent> file : files.entrySet()) {
      texts.put(file.getKey().substring(HOME.length() + 1), file.getValue().text());
    }
    return texts;
  }
}
