import { through } from "./gate";

let began: number | undefined;

export function now(): number {
  const time = through((port) => port.now());
  began ??= time;
  return time;
}

/** Milliseconds since this run first looked at the clock. */
export function elapsed(): number {
  const time = now();
  return time - (began ?? time);
}

export function resetClock(): void {
  began = undefined;
}

/** Points everything that tells the time at the run's own clock. */
export function installClock(): void {
  const RealDate = Date;
  const { construct } = Reflect;
  function ClockDate(...parts: unknown[]): unknown {
    if (!new.target) return new RealDate(now()).toString();
    return construct(RealDate, parts.length > 0 ? parts : [now()], new.target);
  }
  Object.defineProperties(ClockDate, Object.getOwnPropertyDescriptors(RealDate));
  globalThis.Date = Object.assign(ClockDate, { now }) as unknown as DateConstructor;
  RealDate.prototype.constructor = ClockDate;

  const formats = Intl.DateTimeFormat.prototype;
  const boundFormat = Object.getOwnPropertyDescriptor(formats, "format")?.get;
  const { formatToParts } = formats;
  Object.defineProperty(formats, "format", {
    get() {
      const format = boundFormat?.call(this);
      return (date: unknown = now()): string => format(date);
    },
  });
  formats.formatToParts = function (date: number | Date = now()): Intl.DateTimeFormatPart[] {
    return formatToParts.call(this, date);
  };
}
