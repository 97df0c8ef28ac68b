"""The one place where Skia is loaded, as a bare server lacks the libraries that it links."""

from codeskulptor_games.errors import SkulptorError

try:
    import skia
except ImportError as error:
    raise SkulptorError(
        f"Drawing needs Skia, which did not load ({error}); "
        "on Debian or Ubuntu, run: sudo apt install libegl1 libgl1 libfontconfig1"
    ) from error

__all__ = ["skia"]
