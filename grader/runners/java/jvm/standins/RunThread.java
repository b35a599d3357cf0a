package funfair.internal.standins;

import funfair.internal.harness.Run;

/** Stands in for Thread. It never really starts: the run's Turns call its `run` method. */
public class RunThread extends Thread {
  private boolean started;

  public RunThread() {
    this(null, "Thread");
  }

  public RunThread(Runnable task) {
    this(task, "Thread");
  }

  public RunThread(String name) {
    this(null, name);
  }

  public RunThread(Runnable task, String name) {
    super(task, name);
  }

  @Override
  public void start() {
    if (started) throw new IllegalThreadStateException();
    started = true;
    Run.current().turns.start(this);
  }
}
