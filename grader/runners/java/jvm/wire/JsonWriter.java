package funfair.internal.wire;

import java.util.Map;

/** Writes maps, lists, strings, finite numbers, booleans and arrays of numbers as JSON. */
public final class JsonWriter {
  /** Something that writes itself, which spares building a map. */
  public interface Writable {
    void writeTo(JsonWriter json);
  }

  private final StringBuilder out = new StringBuilder(512);

  /** Appends text that is already JSON. */
  public JsonWriter raw(String json) {
    out.append(json);
    return this;
  }

  public JsonWriter value(Object value) {
    if (value instanceof String text) string(text);
    else if (value instanceof Writable writable) writable.writeTo(this);
    else if (value instanceof Map<?, ?> fields) object(fields);
    else if (value instanceof Iterable<?> items) list(items);
    else if (value instanceof int[] numbers) wholeNumbers(numbers);
    else if (value instanceof double[] numbers) numbers(numbers);
    else out.append(value);
    return this;
  }

  private void object(Map<?, ?> fields) {
    out.append('{');
    for (Map.Entry<?, ?> field : fields.entrySet()) {
      value(field.getKey()).raw(":").value(field.getValue()).raw(",");
    }
    close('}');
  }

  private void list(Iterable<?> items) {
    out.append('[');
    for (Object item : items) value(item).raw(",");
    close(']');
  }

  private void wholeNumbers(int[] numbers) {
    out.append('[');
    for (int number : numbers) out.append(number).append(',');
    close(']');
  }

  private void numbers(double[] numbers) {
    out.append('[');
    for (double number : numbers) {
      if (number == (long) number || !Double.isFinite(number)) out.append((long) number);
      else out.append(number);
      out.append(',');
    }
    close(']');
  }

  private void close(char closer) {
    if (out.charAt(out.length() - 1) == ',') out.setLength(out.length() - 1);
    out.append(closer);
  }

  private void string(String text) {
    out.append('"');
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == '\n') out.append("\\n");
      else if (next == '"' || next == '\\') out.append('\\').append(next);
      else if (next == 0x2028 || next == 0x2029) out.append("\\u").append(Integer.toHexString(next));
      else if (next >= ' ') out.append(next);
      else out.append(next < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(next));
    }
    out.append('"');
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
