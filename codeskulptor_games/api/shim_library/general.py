"""Stands for `codeskulptor_lib`."""

from typing import Any

from .. import checks
from ..world import world


def assert_position(position: Any, non_negative: bool = False, non_zero: bool = False) -> None:
    checks.point(position, "position")
    assert not non_negative or min(position) >= 0, position
    assert not non_zero or all(position), position


def codeskulptor_is() -> bool:
    return True


def codeskulptor_version() -> int:
    return world.python


def hex_fig(n: int, uppercase: bool = True) -> str:
    return format(n, "X" if uppercase else "x")


def hex2(n: int, uppercase: bool = True) -> str:
    return hex_fig(n, uppercase).zfill(2)


def hsl(hue: float, saturation: float, lightness: float) -> str:
    return hsla(hue, saturation, lightness)


def hsla(hue: float, saturation: float, lightness: float, alpha: float = 1) -> str:
    return f"hsla({int(hue % 360)}, {int(saturation)}%, {int(lightness)}%, {alpha:f})"


def rgb(red: int, green: int, blue: int) -> str:
    return rgba(red, green, blue)


def rgba(red: int, green: int, blue: int, alpha: float = 1) -> str:
    return f"rgba({int(red)}, {int(green)}, {int(blue)}, {alpha:f})"
