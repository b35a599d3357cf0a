package funfair.internal.harness;

import funfair.internal.wire.JsonWriter;
import funfair.internal.wire.JsonWriter.Writable;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The events of `engine/transcript.ts` that grow as the program goes on. */
final class Events {
  private Events() {}

  static final class Output extends ByteArrayOutputStream implements Writable {
    @Override
    public void writeTo(JsonWriter json) {
      String text = toString(StandardCharsets.UTF_8).replace("\r\n", "\n");
      json.raw("{\"kind\":\"output\",\"text\":").value(text).raw("}");
    }
  }

  static final class Draws implements Writable {
    private final double[] bounds = new double[8];
    private int distinct;
    private long count;
    private long seeded;

    void count(double bound, boolean fromOwnSeed) {
      count++;
      if (fromOwnSeed) seeded++;
      for (int i = 0; i < distinct; i++) if (bounds[i] == bound) return;
      if (distinct < bounds.length) bounds[distinct++] = bound;
    }

    @Override
    public void writeTo(JsonWriter json) {
      json.raw("{\"kind\":\"draws\",\"count\":").value(count).raw(",\"seeded\":").value(seeded);
      json.raw(",\"bounds\":").value(Arrays.copyOf(bounds, distinct)).raw("}");
    }
  }

  static final class Drawing implements Writable {
    final List<DrawCall> calls = new ArrayList<>();

    @Override
    public void writeTo(JsonWriter json) {
      json.raw("{\"kind\":\"drawing\",\"calls\":").value(calls).raw("}");
    }
  }

  record DrawCall(String op, String color, String text, double[] args) implements Writable {
    @Override
    public void writeTo(JsonWriter json) {
      json.raw("{\"op\":").value(op).raw(",\"args\":").value(args).raw(",\"color\":").value(color);
      if (text != null) json.raw(",\"text\":").value(text);
      json.raw("}");
    }
  }
}
