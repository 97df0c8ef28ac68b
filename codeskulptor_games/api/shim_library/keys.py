"""A handler for each key, and which keys are held."""

from collections.abc import Callable

from ..frame import Frame
from ..keys import CODES

type KeyHandler = Callable[[int], object] | None


class Keys:
    def __init__(self, frame: Frame, keys: Keys | None = None) -> None:
        self._frame = frame
        self._held: set[int] = set()
        self._on_down: dict[int, KeyHandler] = dict(keys._on_down) if keys else {}
        self._on_up: dict[int, KeyHandler] = dict(keys._on_up) if keys else {}

    def _down(self, key_code: int) -> None:
        self._held.add(key_code)
        if handler := self._on_down.get(key_code):
            handler(key_code)

    def _up(self, key_code: int) -> None:
        self._held.discard(key_code)
        if handler := self._on_up.get(key_code):
            handler(key_code)

    def active_handlers(self) -> None:
        self.active_keydown_handler()
        self.active_keyup_handler()

    def active_keydown_handler(self) -> None:
        self._frame.set_keydown_handler(self._down)

    def active_keyup_handler(self) -> None:
        self._frame.set_keyup_handler(self._up)

    def is_pressed(self, key_code: int) -> bool:
        return key_code in self._held

    def is_pressed_key_map(self, key_str: str) -> bool:
        return CODES[key_str] in self._held

    def pressed_keys(self) -> list[int]:
        return sorted(self._held)

    def set_keydown_fct(self, key_code: int, fct: KeyHandler = None) -> None:
        self._on_down[key_code] = fct

    def set_keyup_fct(self, key_code: int, fct: KeyHandler = None) -> None:
        self._on_up[key_code] = fct

    def set_keydown_fct_key_map(self, key_str: str, fct: KeyHandler = None) -> None:
        self._on_down[CODES[key_str]] = fct

    def set_keyup_fct_key_map(self, key_str: str, fct: KeyHandler = None) -> None:
        self._on_up[CODES[key_str]] = fct
