package funfair.internal.standins;

import funfair.internal.harness.Run;
import java.time.*;
import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;

/** Readings of the time. `Owner_method` replaces that method of the JDK. */
public final class ClockCalls {
  private static final class RunClock extends Clock {
    private final ZoneId zone;

    RunClock(ZoneId zone) {
      this.zone = zone;
    }

    @Override public ZoneId getZone() { return zone; }
    @Override public Clock withZone(ZoneId other) { return new RunClock(other); }
    @Override public Instant instant() { return Instant_now(); }
  }

  private ClockCalls() {}

  public static long System_currentTimeMillis() { return Run.current().clock.milliseconds(); }
  public static long System_nanoTime() { return Run.current().clock.nanoseconds(); }
  public static Instant Instant_now() { return Instant.ofEpochMilli(System_currentTimeMillis()); }

  public static Clock Clock_system(ZoneId zone) { return new RunClock(zone); }
  public static Clock Clock_systemUTC() { return new RunClock(ZoneOffset.UTC); }
  public static Clock Clock_systemDefaultZone() { return new RunClock(here()); }
  public static InstantSource InstantSource_system() { return Clock_systemUTC(); }

  public static LocalDate LocalDate_now() { return LocalDate_now(here()); }
  public static LocalTime LocalTime_now() { return LocalTime_now(here()); }
  public static LocalDateTime LocalDateTime_now() { return LocalDateTime_now(here()); }
  public static ZonedDateTime ZonedDateTime_now() { return ZonedDateTime_now(here()); }
  public static OffsetDateTime OffsetDateTime_now() { return OffsetDateTime_now(here()); }
  public static OffsetTime OffsetTime_now() { return OffsetTime_now(here()); }
  public static Year Year_now() { return Year_now(here()); }
  public static YearMonth YearMonth_now() { return YearMonth_now(here()); }
  public static MonthDay MonthDay_now() { return MonthDay_now(here()); }

  public static LocalDate LocalDate_now(ZoneId z) { return LocalDate.now(at(z)); }
  public static LocalTime LocalTime_now(ZoneId z) { return LocalTime.now(at(z)); }
  public static LocalDateTime LocalDateTime_now(ZoneId z) { return LocalDateTime.now(at(z)); }
  public static ZonedDateTime ZonedDateTime_now(ZoneId z) { return ZonedDateTime.now(at(z)); }
  public static OffsetDateTime OffsetDateTime_now(ZoneId z) { return OffsetDateTime.now(at(z)); }
  public static OffsetTime OffsetTime_now(ZoneId z) { return OffsetTime.now(at(z)); }
  public static Year Year_now(ZoneId z) { return Year.now(at(z)); }
  public static YearMonth YearMonth_now(ZoneId z) { return YearMonth.now(at(z)); }
  public static MonthDay MonthDay_now(ZoneId z) { return MonthDay.now(at(z)); }

  public static Calendar Calendar_getInstance() { return new RunCalendar(); }
  public static Calendar Calendar_getInstance(TimeZone zone) { return new RunCalendar(zone); }
  public static Calendar Calendar_getInstance(Locale locale) { return new RunCalendar(locale); }

  public static Calendar Calendar_getInstance(TimeZone zone, Locale locale) {
    return new RunCalendar(zone, locale);
  }

  private static ZoneId here() { return ZoneId.systemDefault(); }
  private static Clock at(ZoneId zone) { return new RunClock(zone); }
}
