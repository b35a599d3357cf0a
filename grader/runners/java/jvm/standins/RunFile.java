package funfair.internal.standins;

import funfair.internal.harness.Folder;
import java.io.File;
import java.io.IOException;

/**
 * Stands in for File, so that a run with no folder is stopped on making one. A File is only a name:
 * each method that would look at the disk is either replaced by one here, or not allowed.
 */
public class RunFile extends File {
  public RunFile(String name) {
    super(name);
    folder();
  }

  public RunFile(String parent, String name) {
    this(new File(parent, name).getPath());
  }

  public RunFile(File parent, String name) {
    this(new File(parent, name).getPath());
  }

  private static Folder folder() { return Folder.of("java.io.File"); }

  public static boolean File_exists(File file) { return File_isFile(file) || File_isDirectory(file); }
  public static boolean File_isFile(File file) { return folder().isFile(file.getPath()); }
  public static boolean File_isDirectory(File file) { return !file.getPath().isEmpty() && folder().isFolder(file.getPath()); }
  public static boolean File_canRead(File file) { return File_exists(file); }
  public static boolean File_canWrite(File file) { return File_exists(file); }
  public static long File_length(File file) { return folder().size(file.getPath()); }
  public static String File_getAbsolutePath(File file) { return Folder.absolute(file.getPath()); }
  public static String File_getCanonicalPath(File file) { return File_getAbsolutePath(file); }
  public static File File_getAbsoluteFile(File file) { return new File(File_getAbsolutePath(file)); }
  public static File File_getCanonicalFile(File file) { return File_getAbsoluteFile(file); }
  public static boolean File_mkdir(File file) { return makeFolder(file, false); }
  public static boolean File_mkdirs(File file) { return makeFolder(file, true); }

  public static boolean File_createNewFile(File file) throws IOException {
    if (File_exists(file)) return false;
    FileStreams.writing(file.getPath(), false, "java.io.File");
    return true;
  }

  public static boolean File_delete(File file) {
    try {
      folder().delete(file.getPath());
      return true;
    } catch (IOException refused) {
      return false;
    }
  }

  public static boolean File_renameTo(File file, File to) {
    try {
      folder().move(file.getPath(), to.getPath());
      return true;
    } catch (IOException refused) {
      return false;
    }
  }

  public static String[] File_list(File file) {
    try {
      return folder().list(file.getPath()).toArray(new String[0]);
    } catch (IOException absent) {
      return null;
    }
  }

  public static File[] File_listFiles(File file) {
    String[] names = File_list(file);
    if (names == null) return null;
    File[] files = new File[names.length];
    for (int i = 0; i < names.length; i++) files[i] = new File(file, names[i]);
    return files;
  }

  private static boolean makeFolder(File file, boolean withParents) {
    if (File_exists(file)) return false;
    try {
      folder().makeFolder(file.getPath(), withParents);
      return true;
    } catch (IOException refused) {
      return false;
    }
  }
}
