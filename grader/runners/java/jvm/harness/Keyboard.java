package funfair.internal.harness;

import funfair.internal.wire.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;

/** Standard input as at a terminal: one line a read, so that several Scanners can share it. */
final class Keyboard extends InputStream {
  private final Run run;
  private final Wire wire;
  private final Iterator<?> script;
  private byte[] line = {};
  private int at;
  private boolean closed;
  private boolean ended;

  Keyboard(Run run, Wire wire) {
    this.run = run;
    this.wire = wire;
    script = run.request.list("lines").iterator();
  }

  @Override
  public int read() throws IOException {
    if (available() == 0) awaitLine();
    return ended ? -1 : line[at++] & 0xff;
  }

  @Override
  public int read(byte[] into, int start, int length) throws IOException {
    Objects.checkFromIndexSize(start, length, into.length);
    if (length == 0) return 0;
    if (available() == 0) awaitLine();
    if (ended) return -1;
    int count = Math.min(length, available());
    System.arraycopy(line, at, into, start, count);
    at += count;
    return count;
  }

  @Override
  public int available() throws IOException {
    if (closed) throw new IOException("Stream closed");
    return line.length - at;
  }

  /** Closing one Scanner closes the keyboard for all, as it really does. */
  @Override
  public void close() {
    closed = true;
  }

  private void awaitLine() {
    run.ensureRunning();
    if (ended) {
      Steps.scan();
      return;
    }
    run.recorder.addMemory();
    String text = script.hasNext() ? (String) script.next() : askPlayer();
    if (text == null) {
      if (!run.request.flag("endOfInput")) throw run.stop("waiting", null);
      run.recorder.add(Map.of("kind", "end-of-input"));
      ended = true;
      return;
    }
    run.recorder.add(Map.of("kind", "input", "text", text));
    run.clock.advance(VirtualClock.TYPING_MILLISECONDS);
    Steps.renew();
    line = (text + "\n").getBytes(StandardCharsets.UTF_8);
    at = 0;
  }

  /** The next line; null when the player has left. */
  private String askPlayer() {
    wire.send(Map.of("type", "wait", "events", run.recorder.take()));
    return wire.receive().text("text");
  }
}
