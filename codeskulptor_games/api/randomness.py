"""The `random` module: the site's numbers for the same seed."""

import random
from typing import Any

from .checks import sequence, wrong

_STATE_WORDS = 624


class Random3(random.Random):
    """CPython's module, which picks as the site does until the program seeds it itself.

    A port and its original therefore deal the same game, and `random.seed(7)` is still CPython's.
    """

    def __init__(self, seed: int) -> None:
        self.gauss_next = None
        self._seed_as_the_site(seed)

    def _seed_as_the_site(self, seed: int) -> None:
        words = [word := seed & 0xFFFFFFFF]
        for position in range(1, _STATE_WORDS):  # MT19937's init_genrand
            words.append(word := (1812433253 * (word ^ word >> 30) + position) & 0xFFFFFFFF)
        self.setstate((3, (*words, _STATE_WORDS), None))
        self._picks_as_the_site = True

    def _randbelow(self, count: int) -> int:
        if self._picks_as_the_site and count < 2**53:
            return int(self.random() * count)
        return self._randbelow_with_getrandbits(count)  # type: ignore[attr-defined,no-any-return]

    def seed(self, a: Any = None, version: int = 2) -> None:
        if a is not None:  # with no seed, carrying on is as unforeseeable, and can be replayed
            super().seed(a, version)
            self._picks_as_the_site = False

    def randrange(self, start: Any, stop: Any = None, step: Any = 1) -> int:
        """Takes whole floats, as Python did until 3.11, when most of these games were written."""
        return super().randrange(_whole(start), _whole(stop), _whole(step))

    def randint(self, a: Any, b: Any) -> int:
        return self.randrange(a, b + 1)


class Random2(Random3):
    def seed(self, a: Any = None, version: int = 2) -> None:
        if a is not None:
            self._seed_as_the_site(int(a) if isinstance(a, int | float) else 0)

    def randrange(self, start: Any, stop: Any = None, step: Any = 1) -> int:
        start, stop, step = _whole(start), _whole(stop), _whole(step)
        if not isinstance(start, int):
            raise ValueError("non-integer first argument for randrange()")
        if stop is None:
            return int(self.random() * start)
        if not isinstance(stop, int) or not isinstance(step, int):
            raise ValueError("non-integer stop or step for randrange()")
        if step == 0:
            raise ValueError("zero step for randrange()")
        count = -((start - stop) // step)
        if count <= 0:
            raise ValueError(f"empty range for randrange() ({start}, {stop}, {stop - start})")
        return start + step * int(self.random() * count)

    def choice(self, seq: Any) -> Any:
        return (seq if type(seq) is list else sequence(seq, "seq"))[int(self.random() * len(seq))]

    def shuffle(self, x: Any) -> None:
        if not hasattr(sequence(x, "x"), "__setitem__"):
            raise wrong("x", "a list", x)
        super().shuffle(x)

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        return super().sample(list(population), k, counts=counts)


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def functions_of(generator: random.Random) -> dict[str, Any]:
    return {name: getattr(generator, name) for name in random.__all__ if name.islower()}
