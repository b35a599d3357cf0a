package funfair.internal.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

/**
 * Lets a program's threads run one at a time, by the virtual clock, so that a run can be repeated.
 * A thread keeps its turn until it sleeps, joins another or ends.
 */
public final class Turns {
  public static final long STACK_BYTES = 2 << 20;
  private static final int MAX_THREADS = 32;

  private static final class Seat {
    final Semaphore turn = new Semaphore(0);
    Thread owner;
    long wakeAt;
    Thread awaited;
  }

  private final Run run;
  private final List<Seat> waiting = new ArrayList<>();
  private Seat active = new Seat();

  Turns(Run run) {
    this.run = run;
  }

  /** Turns the garbage collector's thread away. It ignores the error. */
  public static void refuseFinalizer() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    if (group.getParent() == null) throw new IllegalStateException();
  }

  /** Queues a student's thread. Its `run` method is called on a thread of the harness's. */
  public void start(Thread thread) {
    run.ensureRunning();
    if (waiting.size() >= MAX_THREADS) throw run.stop("limit", "threads");
    Seat seat = new Seat();
    seat.owner = thread;
    seat.wakeAt = run.clock.peek();
    new Thread(null, () -> carry(seat), thread.getName(), STACK_BYTES).start();
    waiting.add(seat);
  }

  private void carry(Seat seat) {
    seat.turn.acquireUninterruptibly();
    try {
      if (!run.ended()) seat.owner.run();
    } catch (Throwable thrown) {
      run.fail(thrown);
    } finally {
      seat.owner = null;
      passTurn();
    }
  }

  public boolean isAlive(Thread thread) {
    for (Seat seat : waiting) if (seat.owner == thread) return true;
    return active.owner == thread;
  }

  public void sleep(long milliseconds) {
    run.recorder.slept(milliseconds);
    active.wakeAt = run.clock.peek() + Math.min(milliseconds, 1L << 40);
    giveWay();
  }

  public void join(Thread thread) {
    active.awaited = thread;
    giveWay();
  }

  /** As a real program does, the run goes on until its last thread that is no daemon has ended. */
  void awaitOthers() {
    for (int i = 0; i < waiting.size(); i++) {
      if (waiting.get(i).owner.isDaemon()) continue;
      join(waiting.get(i).owner);
      i = -1;
    }
  }

  private void giveWay() {
    Seat seat = active;
    waiting.add(seat);
    passTurn();
    seat.turn.acquireUninterruptibly();
    seat.awaited = null;
    run.ensureRunning();
  }

  private void passTurn() {
    Seat next = null;
    for (Seat seat : waiting) {
      boolean ready = run.ended() || seat.awaited == null || !isAlive(seat.awaited);
      if (ready && (next == null || seat.wakeAt < next.wakeAt)) next = seat;
    }
    if (next == null) {
      run.stop("limit", "threads");
      next = waiting.get(0);
    }
    waiting.remove(next);
    run.clock.advance(Math.max(0, next.wakeAt - run.clock.peek()));
    active = next;
    next.turn.release();
  }

  /** After the ending, lets each remaining thread unwind. */
  void dismissOthers() {
    while (!waiting.isEmpty()) {
      Seat seat = active;
      seat.wakeAt = run.clock.peek() + (1L << 41);
      waiting.add(seat);
      passTurn();
      seat.turn.acquireUninterruptibly();
    }
  }
}
