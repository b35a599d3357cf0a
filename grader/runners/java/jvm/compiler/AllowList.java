package funfair.internal.compiler;

import funfair.internal.compiler.ConstantPool.Member;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rules of `allowed.txt`, which explains them. */
final class AllowList {
  /** With `listed` true only these members are allowed; otherwise all but these. */
  private record Rule(boolean listed, List<String> members) {}

  private static final Rule ALL = new Rule(false, List.of());
  private static final Rule NONE = new Rule(true, List.of());

  private final Map<String, Rule> rules = new HashMap<>();

  AllowList() {
    try (InputStream in = AllowList.class.getResourceAsStream("/allowed.txt")) {
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\n  ", " ");
      for (String line : text.split("\n")) {
        if (!line.isBlank() && !line.startsWith("#")) add(List.of(line.strip().split(" ")));
      }
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }

  private void add(List<String> words) {
    String subject = words.get(0).replace('.', '/');
    String verb = words.get(1);
    List<String> rest = words.subList(2, words.size());
    if (verb.equals("only") || verb.equals("except")) {
      rules.put(subject, new Rule(verb.equals("only"), rest));
    } else {
      for (String name : rest) rules.put(subject + "/" + name, verb.equals("allows") ? ALL : NONE);
    }
  }

  private Rule ruleFor(String className) {
    Rule rule = rules.get(className);
    if (rule != null) return rule;
    int nested = className.lastIndexOf('$');
    if (nested > 0) return ruleFor(className.substring(0, nested)) == ALL ? ALL : NONE;
    rule = rules.get(className.substring(0, className.lastIndexOf('/') + 1) + "*");
    if (rule != null) return rule;
    Class<?> type = className.startsWith("java/") ? Hierarchy.library(className) : null;
    return type != null && Throwable.class.isAssignableFrom(type) ? ALL : NONE;
  }

  /** Whether any member of a class is allowed. */
  boolean mentions(String className) {
    return ruleFor(className) != NONE;
  }

  boolean allows(Member member) {
    Rule rule = ruleFor(member.owner());
    String signature = member.name() + member.descriptor();
    for (String listed : rule.members()) {
      boolean overload = listed.contains("(") && signature.startsWith(listed);
      if (overload || listed.equals(member.name())) return rule.listed();
    }
    return !rule.listed();
  }
}
