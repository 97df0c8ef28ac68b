"""What a card shows, and which faces make a pair."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from math import inf
from typing import Any, NamedTuple

from ....engine.shapes import Shape, Sprite, Text
from ...seeing.figures import Figure
from ...seeing.geometry import Box

_SMALLEST = 0.6


class Mark(NamedTuple):
    kind: str  # "text", "picture" or "shape"
    content: str  # the text, the picture's URL or the kind of shape
    detail: tuple[Any, ...]  # a text's size, a picture's part, a shape's form and colour


type Face = frozenset[Mark]
type Likeness = Callable[[Face], Hashable]


def marks_of(card: Box, figures: list[Figure]) -> Face:
    """The same for the same drawing on any card."""
    return frozenset(_mark(card, figure) for figure in figures)


def _mark(card: Box, figure: Figure) -> Mark:
    match figure.shape:
        case Text(text, _, size):
            return Mark("text", text.strip(), (size,))
        case Sprite(url, centre):
            return Mark("picture", url, centre)
    (x, y), (middle, level) = figure.box.centre, card.centre
    form = (
        round(each / 3) for each in (x - middle, y - level, figure.box.width, figure.box.height)
    )
    return Mark("shape", type(figure.shape).__name__, (*form, figure.detail, figure.colour))


def is_printed(shape: Shape) -> bool:
    return isinstance(shape, Text | Sprite)


def printed_like(face: Face) -> Callable[[Shape], bool]:
    """Text much smaller than this face's is something else, such as a count or a note."""
    least = _SMALLEST * max((mark.detail[0] for mark in face if mark.kind == "text"), default=inf)
    return lambda shape: shape.size >= least if isinstance(shape, Text) else is_printed(shape)


def backs_of(opening: Sequence[Face]) -> list[Face]:
    """What each card shows while face down. A game may open with some cards face up."""
    counts = Counter(mark for face in opening for mark in face)
    common = frozenset(mark for mark, count in counts.items() if count > len(opening) / 2)
    own = [frozenset(m for m in face - common if m.kind != "shape") for face in opening]
    repeats = Counter(filter(None, own))
    is_labelled = len(repeats) == len(opening)  # each has its place's number, say
    is_laid_open = len(repeats) > 2 and set(repeats.values()) == {2}

    def is_face(marks: Face) -> bool:
        is_value = all(each.content.isdigit() or each.kind == "picture" for each in marks)
        return not is_labelled and (is_laid_open or (is_value and repeats[marks] <= 4))

    return [
        common | (face - marks if is_face(marks) else face)
        for face, marks in zip(opening, own, strict=True)
    ]


def name_of(face: Face) -> str:
    """Its text, or else the name of its picture's file."""
    files = {mark.content.rpartition("/")[2][:30] for mark in face if mark.kind == "picture"}
    return _text_of(face) or " ".join(sorted(files)) or "a drawing"


def _text_of(face: Face) -> str:
    return " ".join(sorted({mark.content for mark in face if mark.kind == "text"}))


def names_of(faces: Collection[Face]) -> str:
    return ", ".join(sorted(map(name_of, faces)))


def is_written(faces: Collection[Face]) -> bool:
    """Whether a person could tell the pairs only by the faces being the same."""
    return all(text.lstrip("-").isdigit() or len(text) == 1 for text in map(_text_of, faces))


def likeness(faces: Collection[Face]) -> Likeness:
    """The way of comparing faces that makes the most pairs: playing cards may pair by rank."""

    def pairs(alike: Likeness) -> int:
        return sum(count == 2 for count in Counter(map(alike, faces)).values())

    return max(_LIKENESSES, key=pairs)


def _by(part: Callable[[Mark], Hashable]) -> Likeness:
    return lambda face: frozenset(map(part, face)) - {None} or face


_LIKENESSES: list[Likeness] = [
    _by(lambda mark: mark),
    _by(lambda mark: mark.content if mark.kind == "text" else None),
    _by(lambda mark: mark.content if mark.kind == "picture" else None),
    _by(lambda mark: (mark.content, mark.detail[0]) if mark.kind == "picture" else None),
    _by(lambda mark: (mark.content, mark.detail[1]) if mark.kind == "picture" else None),
    _by(lambda mark: mark.detail[-1] if mark.kind == "shape" else None),
]
