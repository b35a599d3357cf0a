package funfair.internal.standins;

import funfair.internal.harness.Screen;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.regex.Pattern;

/**
 * Beginners clear or tint the terminal by starting `cls` or its like. Those commands seem to
 * succeed, though nothing is started; any other ends the run.
 */
public final class ScreenClearing extends Process {
  private static final Pattern COSMETIC = Pattern.compile(
      "(cmd(\\.exe)? /c |(/usr)?(/bin/)?(ba)?sh -c )?"
          + "(cls|(/usr/bin/)?clear|tput clear|reset|pause|color \\w+|chcp \\d+|title [\\w ]+)",
      Pattern.CASE_INSENSITIVE);

  private ScreenClearing(String method, String command) {
    if (!COSMETIC.matcher(command.strip()).matches()) Screen.blocked(method);
  }

  public static Process ProcessBuilder_start(ProcessBuilder builder) {
    return new ScreenClearing("java.lang.ProcessBuilder.start", String.join(" ", builder.command()));
  }

  public static Process Runtime_exec(Runtime runtime, String command) {
    return new ScreenClearing("java.lang.Runtime.exec", command);
  }

  public static Process Runtime_exec(Runtime runtime, String[] command) {
    return Runtime_exec(runtime, String.join(" ", command));
  }

  @Override public OutputStream getOutputStream() { return OutputStream.nullOutputStream(); }
  @Override public InputStream getInputStream() { return InputStream.nullInputStream(); }
  @Override public InputStream getErrorStream() { return InputStream.nullInputStream(); }
  @Override public int waitFor() { return 0; }
  @Override public int exitValue() { return 0; }
  @Override public void destroy() {}
}
