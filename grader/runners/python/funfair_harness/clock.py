"""A run's time, and the parts of `time` and `datetime` that read it."""

from __future__ import annotations

import operator
import time
from typing import Any

from .recorder import Recorder


class Clock:
    """It moves only when the program reads it, sleeps or is given a line."""

    def __init__(self, milliseconds: int, recorder: Recorder) -> None:
        self.was_read = False
        self._start = self._now = milliseconds
        self._recorder = recorder

    def advance(self, milliseconds: int) -> None:
        self._now += milliseconds

    def nanoseconds(self) -> int:
        self.was_read = True
        self._now += 1
        # Some programs take their chance from the last digits, so those must vary too.
        return self._now * 1_000_000 + pow(self._now, 3, 999_983)

    def seconds(self) -> float:
        return self.nanoseconds() / 1e9

    def sleep(self, seconds: float) -> None:
        if (seconds if isinstance(seconds, float) else operator.index(seconds)) < 0:
            raise ValueError("sleep length must be non-negative")
        milliseconds = round(seconds * 1000)
        self._recorder.slept(milliseconds)
        self.advance(milliseconds)


def time_module(clock: Clock) -> dict[str, Any]:
    def broken_down(seconds: float | None = None) -> time.struct_time:
        return time.gmtime(clock.seconds() if seconds is None else seconds)

    timers = ["time", "monotonic", "perf_counter", "process_time", "thread_time"]
    return {
        **dict.fromkeys(timers, clock.seconds),
        **{f"{name}_ns": clock.nanoseconds for name in timers},
        "sleep": clock.sleep,
        "gmtime": broken_down,
        "localtime": broken_down,
        "ctime": lambda seconds=None: time.asctime(broken_down(seconds)),
        "asctime": lambda moment=None: time.asctime(moment or broken_down()),
        "strftime": lambda layout, moment=None: time.strftime(layout, moment or broken_down()),
    }


class _LikeItsBase(type):
    """A stand-in for a class, whose instances include those of the real one."""

    def __instancecheck__(cls, instance: object) -> bool:
        is_stand_in = not isinstance(cls.__mro__[1], _LikeItsBase)
        return type.__instancecheck__(cls.__mro__[1] if is_stand_in else cls, instance)


def datetime_module(clock: Clock) -> dict[str, Any]:
    import datetime

    def today(cls: Any) -> Any:
        return cls.fromtimestamp(clock.seconds())

    def now(cls: Any, tz: object = None) -> Any:
        return cls.fromtimestamp(clock.seconds(), tz)

    def stand_in(real: Any, **readers: Any) -> type:
        methods: dict[str, Any] = {name: classmethod(reader) for name, reader in readers.items()}
        # Pickle can find only the real class by its name.
        methods["__reduce_ex__"] = lambda self, protocol: (real, real.__reduce__(self)[1])
        return _LikeItsBase(f"datetime.{real.__name__}", (real,), methods)

    return {
        "date": stand_in(datetime.date, today=today),
        "datetime": stand_in(datetime.datetime, today=today, now=now, utcnow=today),
    }
