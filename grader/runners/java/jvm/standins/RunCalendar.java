package funfair.internal.standins;

import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** Stands in for GregorianCalendar, and starts at the run's time. */
public class RunCalendar extends GregorianCalendar {
  public RunCalendar() {
    this(TimeZone.getDefault());
  }

  public RunCalendar(TimeZone zone) {
    this(zone, Locale.getDefault(Locale.Category.FORMAT));
  }

  public RunCalendar(Locale locale) {
    this(TimeZone.getDefault(), locale);
  }

  public RunCalendar(TimeZone zone, Locale locale) {
    super(zone, locale);
    setTimeInMillis(ClockCalls.System_currentTimeMillis());
  }

  public RunCalendar(int year, int month, int day) {
    super(year, month, day);
  }

  public RunCalendar(int year, int month, int day, int hour, int minute) {
    super(year, month, day, hour, minute);
  }

  public RunCalendar(int year, int month, int day, int hour, int minute, int second) {
    super(year, month, day, hour, minute, second);
  }
}
