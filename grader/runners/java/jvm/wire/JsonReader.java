package funfair.internal.wire;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the grader's own compact JSON. The JDK has no parser, and no jar may be assumed. */
final class JsonReader {
  private final String text;
  private int at;

  JsonReader(String text) {
    this.text = text;
  }

  Object value() {
    switch (text.charAt(at)) {
      case '{': return object();
      case '[': return list();
      case '"': return string();
      case 't': at += 4; return true;
      case 'f': at += 5; return false;
      case 'n': at += 4; return null;
      default: return number();
    }
  }

  private Map<String, Object> object() {
    Map<String, Object> fields = new LinkedHashMap<>();
    at++;
    while (more('}')) {
      String key = string();
      at++;
      fields.put(key, value());
    }
    return fields;
  }

  private List<Object> list() {
    List<Object> items = new ArrayList<>();
    at++;
    while (more(']')) items.add(value());
    return items;
  }

  private boolean more(char closer) {
    char next = text.charAt(at);
    if (next == closer || next == ',') at++;
    return next != closer;
  }

  private String string() {
    StringBuilder result = new StringBuilder();
    for (at++; text.charAt(at) != '"'; at++) {
      char next = text.charAt(at);
      result.append(next == '\\' ? escaped(text.charAt(++at)) : next);
    }
    at++;
    return result.toString();
  }

  private char escaped(char mark) {
    if (mark == 'u') {
      at += 4;
      return (char) Integer.parseInt(text, at - 3, at + 1, 16);
    }
    int known = "bfnrt".indexOf(mark);
    return known < 0 ? mark : "\b\f\n\r\t".charAt(known);
  }

  private Number number() {
    int start = at;
    boolean whole = true;
    for (char next; (next = text.charAt(at)) != ',' && next != ']' && next != '}'; at++) {
      whole &= next == '-' || next >= '0' && next <= '9';
    }
    if (whole && at - start < 19) return Long.parseLong(text, start, at, 10);
    return Double.parseDouble(text.substring(start, at));
  }
}
