"""A window of the desktop that Skia draws into."""

from typing import Any

from codeskulptor_games.errors import SkulptorError, printable
from codeskulptor_games.view import theme
from codeskulptor_games.view.graphics import skia
from codeskulptor_games.view.sdl import Rect, pygame

_DESKTOP_FURNITURE = 40, 100  # room for borders, a title bar and a task bar


def within_screen(size: tuple[float, float]) -> tuple[int, int]:
    screen = pygame.display.get_desktop_sizes()[0]
    width, height = (max(a - b, 200) for a, b in zip(screen, _DESKTOP_FURNITURE, strict=True))
    return int(min(size[0], width)), int(min(size[1], height))


class Pane:
    def __init__(self, title: str, size: tuple[int, int], shift: int = 0) -> None:
        """`shift` moves it down and right from the middle, so that it hides no other."""
        screen = Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        place = Rect((0, 0), size).move_to(center=screen.center).move(shift, shift).clamp(screen)
        position = place.topleft if shift else pygame.WINDOWPOS_CENTERED
        try:
            self.window = pygame.Window(_fit_for_title(title), size, position, resizable=True)
        except pygame.error as error:
            raise SkulptorError(f"Cannot open a window: {error}.") from None
        self.window.set_icon(_icon())
        self.size = 0, 0
        self.match_window()

    def set_title(self, title: str) -> None:
        self.window.title = _fit_for_title(title)

    def match_window(self) -> bool:
        """Follow a change of size. True if there was one: then all must be drawn again."""
        if (size := self.window.get_surface().size) == self.size:
            return False
        self.size = size
        self._picture, self._surface = _shared_pixels(size)
        self._picture.set_alpha(None)  # so that it is copied, not blended
        self.canvas = self._surface.getCanvas()
        return True

    def present(self, changed: Rect | None = None) -> None:
        self.window.get_surface().blit(self._picture, changed or (0, 0), changed)
        self.window.flip()

    def close(self) -> None:
        self.window.destroy()


def _shared_pixels(size: tuple[int, int]) -> tuple[pygame.Surface, Any]:
    """One buffer, as pygame and as Skia see it."""
    pixels = bytearray(size[0] * size[1] * 4)
    info = skia.ImageInfo.Make(*size, skia.kBGRA_8888_ColorType, skia.kPremul_AlphaType)
    picture = pygame.image.frombuffer(pixels, size, "BGRA")
    return picture, skia.Surface.MakeRasterDirect(info, pixels)


def _icon() -> pygame.Surface:
    icon, surface = _shared_pixels((64, 64))
    theme.box(surface.getCanvas(), Rect(2, 2, 60, 60), theme.ACCENT, radius=14)
    theme.write(surface.getCanvas(), "►", 14, 32, theme.CARD, 40)
    return icon


def _fit_for_title(title: str) -> str:
    return " ".join(printable(title[:200]).split()) or "CodeSkulptor"
