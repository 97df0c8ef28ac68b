"""The names of browser key codes."""

_LETTERS = "abcdefghijklmnopqrstuvwxyz"

CODES = {  # what simplegui.KEY_MAP holds, in the site's order
    **{name: ord(letter.upper()) for letter in _LETTERS for name in (letter, letter.upper())},
    **{digit: ord(digit) for digit in "0123456789"},
} | {"space": 32, "left": 37, "up": 38, "right": 39, "down": 40}
OTHER_CODES = (
    {"backspace": 8, "tab": 9, "enter": 13, "shift": 16, "ctrl": 17, "alt": 18, "escape": 27}
    | {"pageup": 33, "pagedown": 34, "end": 35, "home": 36, "insert": 45, "delete": 46}
    | {f"f{number}": 111 + number for number in range(1, 13)}
    | {";": 186, "=": 187, ",": 188, "-": 189, ".": 190, "/": 191, "`": 192}
    | {"[": 219, "\\": 220, "]": 221, "'": 222}
)
