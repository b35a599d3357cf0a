package funfair.internal.harness;

import funfair.internal.wire.Message;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Collects a run's events, merges neighbours of one kind, and stops the run at its bounds. */
final class Recorder {
  private final Run run;
  private List<Object> events = new ArrayList<>();
  private Object last;
  private long charactersLeft;
  private long drawCallsLeft;
  private long drawsToStop;
  private long sleepsToStop;
  private long drawCallsToStop;

  Recorder(Run run) {
    this.run = run;
    Message limits = run.request.part("limits");
    Message stopAfter = run.request.part("stopAfter");
    charactersLeft = limits.whole("output", Long.MAX_VALUE);
    drawCallsLeft = limits.whole("drawCalls", Long.MAX_VALUE);
    drawsToStop = stopAfter.whole("draws", Long.MAX_VALUE);
    sleepsToStop = stopAfter.whole("sleeps", Long.MAX_VALUE);
    drawCallsToStop = stopAfter.whole("drawCalls", Long.MAX_VALUE);
  }

  /** The events since this was last called. */
  List<Object> take() {
    List<Object> taken = events;
    events = new ArrayList<>();
    last = null;
    return taken;
  }

  /** Adds anything that JsonWriter can write. */
  void add(Object event) {
    run.ensureRunning();
    events.add(event);
    last = event;
  }

  /** Adds what a watched run has kept in memory, even once it has ended. */
  void addMemory() {
    Object memory = Watch.report();
    if (memory == null) return;
    events.add(memory);
    last = memory;
  }

  OutputStream output() {
    return new OutputStream() {
      @Override
      public void write(int oneByte) {
        printed(new byte[] {(byte) oneByte}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int start, int length) {
        printed(bytes, start, length);
      }
    };
  }

  private void printed(byte[] bytes, int start, int length) {
    run.ensureRunning();
    if (length == 0) return;
    Watch.prints();
    if (!(last instanceof Events.Output)) add(new Events.Output());
    int kept = 0;
    for (; kept < length; kept++) {
      boolean beginsCharacter = (bytes[start + kept] & 0xc0) != 0x80;
      if (beginsCharacter && --charactersLeft < 0) break;
    }
    ((Events.Output) last).write(bytes, start, kept);
    if (kept < length) throw run.stop("limit", "output");
  }

  void drew(double bound, boolean seeded) {
    run.ensureRunning();
    Watch.drew();
    if (!(last instanceof Events.Draws)) add(new Events.Draws());
    ((Events.Draws) last).count(bound, seeded);
    if (--drawsToStop <= 0) throw run.stop("stopped", null);
  }

  void painted(Events.DrawCall call) {
    run.ensureRunning();
    if (--drawCallsLeft < 0) throw run.stop("limit", "output");
    if (!(last instanceof Events.Drawing)) add(new Events.Drawing());
    ((Events.Drawing) last).calls.add(call);
    if (--drawCallsToStop <= 0) throw run.stop("stopped", null);
  }

  /** A sleep is an event of its own, so it counts as output lest a loop of them fill the memory. */
  void slept(long milliseconds) {
    if ((charactersLeft -= 10) < 0) throw run.stop("limit", "output");
    add(Map.of("kind", "sleep", "milliseconds", milliseconds));
    if (--sleepsToStop <= 0) throw run.stop("stopped", null);
  }
}
