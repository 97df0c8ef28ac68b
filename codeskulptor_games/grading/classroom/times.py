"""Puts a spreadsheet's column of dates in order, whichever way its country writes them."""

import re
from contextlib import suppress
from datetime import UTC, datetime

_ORDERS = ((0, 1, 2), (2, 0, 1), (2, 1, 0))  # where the year, the month and the day stand


def moments(cells: list[str]) -> list[float] | None:
    """If day and month could be either way round, hand-ins are taken to lie close together."""
    readings = []
    for order in _ORDERS:
        with suppress(ValueError, IndexError):
            readings.append([_moment(cell, order) for cell in cells])
    return min(filter(None, readings), key=lambda times: max(times) - min(times), default=None)


def _moment(cell: str, order: tuple[int, int, int]) -> float:
    numbers = [int(digits) for digits in re.findall(r"\d{1,4}", cell)]
    year, month, day = (numbers[place] for place in order)
    clock = re.search(r"(\d\d?):(\d\d)(?::(\d\d))?\s*([ap]m)?", cell.lower())
    hour, minute, second, half = clock.groups("0") if clock else "0000"
    hours = int(hour) if half == "0" else int(hour) % 12 + 12 * (half == "pm")
    year += 2000 * (year < 100)
    return datetime(year, month, day, hours, int(minute), int(second), tzinfo=UTC).timestamp()
