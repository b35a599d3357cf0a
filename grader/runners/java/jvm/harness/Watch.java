package funfair.internal.harness;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the `memory` events of a watched run. It holds on to the program's latest arrays and
 * collections, and looks into them whenever they may be about to be reported or wiped.
 */
public final class Watch {
  /** Draws that may follow a look without making it stale. */
  private static final int FEW_DRAWS = 20;
  /** So many steps with no draw and no wiping are a pass over the data, after which it may go. */
  private static final int QUIET_STEPS = 800;
  /** A program that prints at every draw would otherwise be looked into at every draw. */
  private static final int MOST_LOOKS = 300;

  private record Look(long draws, Map<String, int[]> lists) {}

  /** Null unless the run under way is watched. */
  private static Watch current;

  /** The two latest containers from each place in the code that makes them. */
  private final Map<String, Object[]> kept = new LinkedHashMap<>();

  private final Deque<Look> looks = new ArrayDeque<>();
  private final ClassLoader loader;
  private int looksLeft = MOST_LOOKS;
  private long draws;
  private long drawsAtPrint;
  private long stepsAtReport;
  private long busyAt;

  private Watch(ClassLoader loader) {
    this.loader = loader;
  }

  static void begin(Run run) {
    current = run.request.flag("watch") ? new Watch(run.loader) : null;
  }

  /** Rewritten code calls this with each array or collection that it has made. */
  public static void keep(Object made, String place) {
    if (current == null) return;
    if (made instanceof int[] numbers && numbers.length < Inventory.SHORTEST) return;
    if (!(made instanceof Collection || made instanceof Map || made != null && made.getClass().isArray())) return;
    Object[] latest = current.kept.get(place);
    if (latest == null) current.kept.put(place, latest = new Object[2]);
    latest[1] = latest[0];
    latest[0] = made;
  }

  /** Rewritten code calls this before it fills, clears or sorts anything. */
  public static void wipes() {
    if (current == null) return;
    if (Steps.taken() - current.busyAt >= QUIET_STEPS) current.lookEarly();
    current.busyAt = Steps.taken();
  }

  static void drew() {
    if (current == null) return;
    current.draws++;
    current.busyAt = Steps.taken();
  }

  static void prints() {
    if (current == null || current.draws == current.drawsAtPrint) return;
    current.drawsAtPrint = current.draws;
    current.lookEarly();
  }

  /** The event for all that was seen since the last one; null if the program has done little. */
  static Object report() {
    return current == null ? null : current.summary();
  }

  /** Lets go of the program's memory. */
  static void end() {
    current = null;
  }

  private void lookEarly() {
    if (looksLeft-- > 0) look();
  }

  private void look() {
    while (!looks.isEmpty() && looks.getLast().draws < draws - FEW_DRAWS) looks.removeLast();
    Inventory inventory = new Inventory(loader);
    for (Map.Entry<String, Object[]> place : kept.entrySet()) {
      inventory.add(place.getKey(), place.getValue()[0]);
      inventory.add(place.getKey() + " before", place.getValue()[1]);
    }
    looks.addFirst(new Look(draws, inventory.lists));
  }

  private Object summary() {
    long steps = Steps.taken() - stepsAtReport;
    stepsAtReport += steps;
    if (steps < QUIET_STEPS) return null;
    look();
    List<int[]> told = new ArrayList<>();
    List<Object> lists = new ArrayList<>();
    for (Look look : looks) {
      for (Map.Entry<String, int[]> list : look.lists.entrySet()) {
        boolean isNew = true;
        for (int[] other : told) isNew &= !Arrays.equals(other, list.getValue());
        if (!isNew) continue;
        told.add(list.getValue());
        lists.add(Map.of("name", list.getKey(), "values", list.getValue()));
      }
    }
    looks.clear();
    looksLeft = MOST_LOOKS;
    return Map.of("kind", "memory", "lists", lists);
  }
}
