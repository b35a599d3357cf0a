package funfair.internal.standins;

import java.util.Date;

/** Stands in for Date, and starts at the run's time. */
@SuppressWarnings("deprecation")
public class RunDate extends Date {
  public RunDate() {
    super(ClockCalls.System_currentTimeMillis());
  }

  public RunDate(long time) {
    super(time);
  }

  public RunDate(String text) {
    super(text);
  }

  public RunDate(int year, int month, int day) {
    super(year, month, day);
  }

  public RunDate(int year, int month, int day, int hour, int minute) {
    super(year, month, day, hour, minute);
  }

  public RunDate(int year, int month, int day, int hour, int minute, int second) {
    super(year, month, day, hour, minute, second);
  }
}
