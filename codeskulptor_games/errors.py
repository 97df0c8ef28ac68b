"""The one error that is meant for the user's eyes, and how to show untrusted text."""

_CONTROLS = [*range(9), 11, 12, 13, *range(14, 32), *range(127, 160)]
_DIRECTION_MARKS = [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_SURROGATES = range(0xD800, 0xE000)
_VISIBLE = {code: ascii(chr(code))[1:-1] for code in _CONTROLS + _DIRECTION_MARKS}
_VISIBLE |= dict.fromkeys(_SURROGATES, "\N{REPLACEMENT CHARACTER}")


class SkulptorError(Exception):
    """Something the user can mend, said in one sentence. Commands show it without a traceback."""


def printable(text: str) -> str:
    """Spell out control characters, so that a program's text cannot steer a terminal."""
    return text.translate(_VISIBLE)
