package funfair.internal.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A JSON object from the grader. An absent object or list reads as an empty one. */
public final class Message {
  private final Map<?, ?> fields;

  private Message(Object fields) {
    this.fields = fields == null ? Map.of() : (Map<?, ?>) fields;
  }

  public static Message parse(String json) {
    return new Message(new JsonReader(json).value());
  }

  public boolean has(String key) {
    return fields.get(key) != null;
  }

  public String text(String key) {
    return (String) fields.get(key);
  }

  public boolean flag(String key) {
    return Boolean.TRUE.equals(fields.get(key));
  }

  public long whole(String key, long otherwise) {
    return fields.get(key) instanceof Number number ? number.longValue() : otherwise;
  }

  public double fraction(String key) {
    return fields.get(key) instanceof Number number ? number.doubleValue() : 0;
  }

  public Message part(String key) {
    return new Message(fields.get(key));
  }

  /** The fields of an object whose keys are not known beforehand. */
  public Map<?, ?> entries(String key) {
    return part(key).fields;
  }

  public List<?> list(String key) {
    return has(key) ? (List<?>) fields.get(key) : List.of();
  }

  public List<Message> parts(String key) {
    List<Message> parts = new ArrayList<>();
    for (Object item : list(key)) parts.add(new Message(item));
    return parts;
  }
}
