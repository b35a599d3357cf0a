package funfair.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;

/** The line to the grader: one JSON object a line. The process ends when the grader hangs up. */
public final class Wire {
  private final BufferedReader in =
      new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8));
  private final OutputStream out = new FileOutputStream(FileDescriptor.out);

  public Message receive() {
    try {
      String line = in.readLine();
      if (line != null) return Message.parse(line);
    } catch (IOException hungUp) {
      // The same as the end of input.
    }
    throw hangUp();
  }

  public void send(Object message) {
    try {
      out.write(new JsonWriter().value(message).raw("\n").toString().getBytes(UTF_8));
    } catch (IOException hungUp) {
      throw hangUp();
    }
  }

  private static Error hangUp() {
    System.exit(0);
    return new AssertionError();
  }
}
