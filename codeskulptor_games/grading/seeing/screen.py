"""One frame, as a person sees it."""

from collections.abc import Callable
from functools import cached_property

from ...engine.rows import Row
from ...engine.shapes import Shape

type ImageSize = Callable[[str], tuple[int, int] | None]


class Screen:
    def __init__(self, row: Row, image_size: ImageSize = lambda url: None) -> None:
        self.row, self._image_size = row, image_size

    @cached_property
    def shapes(self) -> list[Shape]:
        """All that was drawn, in order, whether or not it can be seen."""
        return self.row.shapes
