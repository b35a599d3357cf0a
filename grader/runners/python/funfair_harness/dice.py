"""The source of every random number that a program draws."""

from __future__ import annotations

import random
from typing import Any, Callable

from .recorder import Recorder
from .wire import Message

# A loaded fraction keeps this far from 0 and 1, so that rounding cannot reach a bound.
MARGIN = 2**-20
# One roll is good for this many random bits.
BITS_PER_ROLL = 32
# The functions of `random` are the methods of one hidden generator.
FUNCTIONS = [name for name in random.__all__ if hasattr(random.Random, name)]


class Dice:
    """Fair, or loaded towards one value."""

    def __init__(
        self, dice: Message, recorder: Recorder, is_chosen: Callable[[object], bool]
    ) -> None:
        load = dice.get("load", {})
        self.drawn = 0
        self.recorder = recorder
        # Tells a seed that the student chose from one that came from the clock or the dice.
        self.is_chosen = is_chosen
        self._fair = random.Random(dice["seed"] % 2**32).random
        self._toward: float = max(MARGIN, min(1 - MARGIN, load.get("toward", 0)))
        self._strength = load.get("strength", 0)
        self._loaded_from = load.get("after", 0)
        self._loaded_until = self._loaded_from + (load.get("draws") or 0)

    def roll(self, bound: int) -> float:
        """A number above 0 and below 1, for a draw among `bound` values; 0 stands for a fraction."""
        loading = self._loaded_from <= self.drawn < self._loaded_until
        self.drawn += 1
        is_loaded = loading and self._fair() < self._strength
        fraction = self._toward if is_loaded else self._fair() or MARGIN
        self.recorder.drew(bound, False, fraction)
        return fraction

    def below(self, bound: int) -> int:
        if bound <= 2**BITS_PER_ROLL:
            return int(self.roll(bound) * bound)
        bits = 0
        rolls = bound.bit_length() // BITS_PER_ROLL + 2
        for _ in range(rolls):
            bits = bits << BITS_PER_ROLL | self.below(2**BITS_PER_ROLL)
        return bits * bound >> rolls * BITS_PER_ROLL

    def random_bytes(self, count: int) -> bytes:
        return bytes(self.below(256) for _ in range(count))


def _generator_class(dice: Dice) -> type[random.Random]:
    class Random(random.Random):
        """All the other methods, from `randint` to `shuffle`, draw through these."""

        # Once the student has chosen a seed, this gives the numbers that Python itself would.
        _seeded: Any = None

        def seed(self, a: Any = None, version: int = 2) -> None:
            self._seeded = random.Random(a) if a is not None and dice.is_chosen(a) else None

        def getstate(self) -> Any:
            return self._seeded and self._seeded.getstate()

        def setstate(self, state: Any) -> None:
            self._seeded = state and random.Random()
            if state:
                self._seeded.setstate(state)

        def random(self) -> Any:
            return self._draw("random") if self._seeded else dice.roll(0)

        def getrandbits(self, k: int) -> Any:
            return (
                self._draw("getrandbits", k, bound=1 << k) if self._seeded else dice.below(1 << k)
            )

        def _randbelow(self, n: int) -> Any:
            return self._draw("_randbelow", n, bound=n) if self._seeded else dice.below(n)

        def _draw(self, method: str, *args: int, bound: int = 0) -> Any:
            dice.recorder.drew(bound, True)
            return getattr(self._seeded, method)(*args)

    return Random


def random_module(dice: Dice) -> dict[str, Any]:
    generator = _generator_class(dice)
    hidden = generator()
    functions = {name: getattr(hidden, name) for name in FUNCTIONS}
    return {**functions, "Random": generator, "SystemRandom": generator}


def secrets_module(dice: Dice) -> dict[str, Any]:
    generator = _generator_class(dice)
    hidden = generator()
    return {
        "SystemRandom": generator,
        "choice": hidden.choice,
        "randbelow": hidden.randrange,
        "randbits": hidden.getrandbits,
        "token_bytes": lambda nbytes=32: dice.random_bytes(nbytes),
        "token_hex": lambda nbytes=32: dice.random_bytes(nbytes).hex(),
        "token_urlsafe": lambda nbytes=32: dice.random_bytes(nbytes).hex()[: (4 * nbytes + 2) // 3],
    }


def uuid_module(dice: Dice) -> dict[str, Any]:
    import uuid

    return dict.fromkeys(["uuid1", "uuid4"], lambda: uuid.UUID(int=dice.below(2**128), version=4))
