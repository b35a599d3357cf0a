package funfair.internal.harness;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

/** The bytes of one file. As on a disk, each stream has its own position and sees every change. */
final class FileContent {
  private final Folder folder;
  private byte[] bytes;
  private int size;

  FileContent(Folder folder, byte[] bytes) {
    this.folder = folder;
    this.bytes = bytes;
    size = bytes.length;
  }

  int size() {
    return size;
  }

  String text() {
    return new String(bytes, 0, size, StandardCharsets.UTF_8);
  }

  InputStream reader() {
    return new Reading();
  }

  OutputStream writer(boolean append) {
    return new Writing(append);
  }

  void empty() {
    folder.grow(-size);
    bytes = new byte[0];
    size = 0;
  }

  private final class Reading extends InputStream {
    private int at;
    private boolean closed;

    @Override
    public int read() throws IOException {
      return available() == 0 ? -1 : bytes[at++] & 0xff;
    }

    @Override
    public int read(byte[] into, int start, int length) throws IOException {
      Objects.checkFromIndexSize(start, length, into.length);
      int count = Math.min(length, available());
      if (count == 0) return length == 0 ? 0 : -1;
      System.arraycopy(bytes, at, into, start, count);
      at += count;
      return count;
    }

    @Override
    public int available() throws IOException {
      if (closed) throw new IOException("Stream Closed");
      return Math.max(size - at, 0);
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  private final class Writing extends OutputStream {
    private final boolean append;
    private int at;
    private boolean closed;

    Writing(boolean append) {
      this.append = append;
    }

    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] from, int start, int length) throws IOException {
      Objects.checkFromIndexSize(start, length, from.length);
      if (closed) throw new IOException("Stream Closed");
      if (append) at = size;
      int newSize = Math.max(size, at + length);
      folder.grow(newSize - size);
      if (newSize > bytes.length) bytes = Arrays.copyOf(bytes, 2 * newSize);
      System.arraycopy(from, start, bytes, at, length);
      at += length;
      size = newSize;
    }

    @Override
    public void close() {
      closed = true;
    }
  }
}
