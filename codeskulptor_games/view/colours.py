"""CSS colours, read as a browser's canvas reads them."""

from functools import lru_cache

from tinycss2 import color4

type Colour = tuple[int, int, int, float]  # red, green and blue to 255; alpha to 1

BLACK: Colour = (0, 0, 0, 1.0)
WHITE: Colour = (255, 255, 255, 1.0)
_LONGEST = 200


@lru_cache(maxsize=8192)
def parse(colour: str) -> Colour | None:
    """The colour, or None for one that the canvas ignores.

    The site's browsers had no colour space but sRGB, so `lab()` and its kin are ignored too.
    """
    if len(colour) > _LONGEST:
        return None
    try:
        found = color4.parse_color(colour)
        if found is None:
            return None
        if isinstance(found, str):  # currentcolor
            return BLACK
        if found.space == "hsl":
            if "," in colour and not all("%" in part for part in colour.split(",")[1:3]):
                return None  # with commas, a browser insists on percentages
            hue, saturation, lightness = (value or 0 for value in found.coordinates)
            clamped = hue, _within(saturation, 100), _within(lightness, 100)
            found = color4.Color("hsl", clamped, found.alpha)
        red, green, blue = (int(_within(value, 1) * 255 + 0.5) for value in found.to("srgb")[:3])
    except ValueError, OverflowError, NotImplementedError, RecursionError:
        return None
    return red, green, blue, found.alpha


def _within(value: float, top: float) -> float:
    return min(max(value, 0), top)
