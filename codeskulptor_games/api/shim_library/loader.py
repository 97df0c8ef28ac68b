"""Images and sounds by name, and a function to call once they have loaded."""

from collections.abc import Callable

from ..frame import Frame
from ..media import Image, Sound


class Loader:
    """It draws no progress bar: the host's own time limit on a download bounds the wait."""

    def __init__(
        self,
        frame: Frame,
        progression_bar_width: float,
        after_function: Callable[[], object],
        max_waiting: float = 5000,
    ) -> None:
        self._after = after_function
        self._images: dict[str, Image] = {}
        self._sounds: dict[str, Sound] = {}

    def add_image(self, url: str, name: str | None = None) -> None:
        self._images[name or url.rpartition("/")[2]] = Image(url)

    def add_sound(self, url: str, name: str | None = None) -> None:
        self._sounds[name or url.rpartition("/")[2]] = Sound(url)

    def load(self) -> None:
        for image in self._images.values():
            image._ask_size(wait=True)

    def wait_loaded(self) -> None:
        self._after()

    def get_image(self, name: str) -> Image | None:
        return self._images.get(name)

    def get_sound(self, name: str) -> Sound | None:
        return self._sounds.get(name)

    def get_nb_images(self) -> int:
        return len(self._images)

    def get_nb_images_loaded(self) -> int:
        return sum(image.get_width() > 0 for image in self._images.values())

    def get_nb_sounds(self) -> int:
        return len(self._sounds)

    get_nb_sounds_loaded = get_nb_sounds

    def pause_sounds(self) -> None:
        for sound in self._sounds.values():
            sound.pause()

    def cache_clear(self) -> None:
        """As on CodeSkulptor, there is no cache to clear or to describe."""

    print_stats_cache = cache_clear
