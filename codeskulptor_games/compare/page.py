"""One self-contained HTML page that shows a difference."""

import base64
import os
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from ..engine.shapes import Sprite, shapes
from ..errors import SkulptorError, printable
from ..view.svg import Gallery
from .comparison import Comparison, Difference
from .duel import Screens
from .onlooker import Screen
from .telling import headline
from .wording import places_text

_MOST_STEPS = 40  # the last ones, if the input would not shrink
_MOST_OUTPUT = 2000


def page(result: Comparison, difference: Difference) -> str:
    gallery, outputs, steps = Gallery(), ["", ""], []
    history, titles = difference.play.history, ["the programs start", *difference.steps]
    for number, (screens, title) in enumerate(zip(history, titles, strict=True)):
        for index, screen in enumerate(screens):
            outputs[index] = (outputs[index] + screen.row.stdout)[-_MOST_OUTPUT:]
        if len(history) - number <= _MOST_STEPS:
            views = [_view(result, gallery, screens, index, outputs[index]) for index in (0, 1)]
            steps.append({"number": number, "title": title, "views": views})
            steps[-1] |= _differing_pixels(result, screens)
    environment = Environment(autoescape=True, undefined=StrictUndefined, finalize=_shown)
    template = environment.from_string(files(__package__).joinpath("page.html").read_text("utf-8"))
    return template.render(
        headline=headline(result),
        result=result,
        difference=difference,
        steps=steps,
        shows_pixels=any(step["pixels"] or step["unpainted"] for step in steps),
        places_text=places_text,
        images=Markup(gallery.defs()),
    )


def _shown(value: object) -> object:
    return printable(value) if type(value) is str else value


def _view(
    result: Comparison, gallery: Gallery, screens: Screens, index: int, output: str
) -> dict[str, Any]:
    judge, screen, other = result.duel.judge, screens[index], screens[1 - index]
    own, others = judge.controls(screen.row), judge.controls(other.row)
    alike = os.path.commonprefix([screen.row.stdout, other.row.stdout])
    parted = screen.row.stdout[alike.rfind("\n") + 1 :][-_MOST_OUTPUT:]
    parted *= judge.output(screen) != judge.output(other)
    return {
        "picture": _picture(result, gallery, screen, other, index),
        "controls": [
            (control, others[at : at + 1] != [own[at]])
            for at, control in enumerate(screen.row.controls)
        ],
        "is_drawn": screen.is_drawn,
        "output": output.removesuffix(parted),
        "parted_output": parted,
        "sounds": judge.sounds(screen),
        "error": screen.row.error,
    }


def _picture(
    result: Comparison, gallery: Gallery, own: Screen, other: Screen, index: int
) -> Markup:
    if not (frame := own.row.frame):
        return Markup()
    side, pictures = result.sides[index], result.duel.judge.pictures
    urls = {shape.url for shape in shapes(own.calls) if isinstance(shape, Sprite)}
    images = {url: file for url in urls if (file := pictures.file(side, url))}
    images |= pictures.sheet_files(side, own, urls)
    background = (
        (own.background if own.is_drawn else frame.background) or other.background or "Black"
    )
    label = f"The canvas of {side.name}"
    return Markup(gallery.svg((frame.width, frame.height), background, own.calls, images, label))


def _differing_pixels(result: Comparison, screens: Screens) -> dict[str, Any]:
    """Where Skia cannot be loaded, the rest of the page is still of use."""
    are_shown = all(screen.row.frame and not screen.row.error for screen in screens)
    try:
        mask = result.duel.judge.pictures.mask(*screens) if are_shown else None
    except SkulptorError as problem:
        return {"pixels": 0, "unpainted": str(problem)}
    if mask is None:
        return {"pixels": 0, "unpainted": ""}
    from .pixels import extent, highlighted

    return {
        "pixels": int(mask.sum()),
        "mask": base64.b64encode(highlighted(mask)).decode(),
        "unpainted": "",
        "size": mask.shape[::-1],
        "extent": extent(mask),
    }
