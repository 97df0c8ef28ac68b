"""The browser's key codes, from SDL's."""

from codeskulptor_games.view.sdl import pygame

_NAMED = {
    "BACKSPACE": 8, "TAB": 9, "RETURN": 13, "KP_ENTER": 13, "LSHIFT": 16, "RSHIFT": 16,
    "LCTRL": 17, "RCTRL": 17, "LALT": 18, "RALT": 18, "PAUSE": 19, "CAPSLOCK": 20, "ESCAPE": 27,
    "SPACE": 32, "PAGEUP": 33, "PAGEDOWN": 34, "END": 35, "HOME": 36, "LEFT": 37, "UP": 38,
    "RIGHT": 39, "DOWN": 40, "PRINTSCREEN": 44, "INSERT": 45, "DELETE": 46, "LGUI": 91, "RGUI": 92,
    "MENU": 93, "KP_MULTIPLY": 106, "KP_PLUS": 107, "KP_MINUS": 109, "KP_PERIOD": 110,
    "KP_DIVIDE": 111, "NUMLOCK": 144, "SCROLLLOCK": 145, "SEMICOLON": 186, "EQUALS": 187,
    "COMMA": 188, "MINUS": 189, "PERIOD": 190, "SLASH": 191, "BACKQUOTE": 192, "LEFTBRACKET": 219,
    "BACKSLASH": 220, "RIGHTBRACKET": 221, "QUOTE": 222,
}  # fmt: skip
_NAMED |= {f"KP_{digit}": 96 + digit for digit in range(10)}
_NAMED |= {f"F{number}": 111 + number for number in range(1, 16)}
_NAMED |= {name: ord(name.upper()) for name in "abcdefghijklmnopqrstuvwxyz0123456789"}
_BY_KEY = {getattr(pygame, f"K_{name}"): code for name, code in _NAMED.items()}
_BY_PLACE = {
    getattr(pygame, f"KSCAN_{name.upper()}"): code
    for name, code in _NAMED.items()
    if hasattr(pygame, f"KSCAN_{name.upper()}")
}
_SHOWN = {32: "space", 37: "←", 38: "↑", 39: "→", 40: "↓"}
_SHOWN |= {code: name for name, code in _NAMED.items() if len(name) == 1}


def browser_code(event: pygame.Event) -> int | None:
    """As in a browser, a key outside the US layout, such as a Cyrillic one, goes by its place."""
    by_place = _BY_PLACE.get(event.scancode)
    if by_place is not None and ord("0") <= by_place <= ord("9"):
        return by_place  # French keyboards have punctuation there
    return _BY_KEY.get(event.key, by_place)


def shown(code: int) -> str:
    """The key as the status box names it."""
    return _SHOWN.get(code, f"<{code}>")


def is_command(event: pygame.Event) -> bool:
    """Whether Ctrl, or a Mac's Command, is held. Windows reports AltGr as Ctrl with Alt."""
    held = event.mod
    return bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not held & pygame.KMOD_ALT
