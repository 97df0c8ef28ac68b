"""Where the cards lie: known by their backs, or else by where faces appear when clicked."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise
from math import dist

from ....engine.shapes import Point, Polyline, Sprite, Text
from ...player import Player
from ...seeing.figures import Figure
from ...seeing.geometry import Box
from ...seeing.screen import Screen
from ...verdicts import Crashed

CARDS = 16
MOST_CARDS = 64
_SMALLEST = 12  # pixels a side
_FEWEST_ALIKE = 3
_SWEEP = 40, 10  # clicks across and down, at most
_LONGEST_FACE = 3


def backs(screen: Screen) -> list[Box]:
    """The likeliest set of equal shapes that lie side by side."""
    groups: dict[tuple[float, float], list[Figure]] = defaultdict(list)
    for figure in screen.figures:
        box = figure.box
        is_fit = min(box.width, box.height) >= _SMALLEST and not isinstance(figure.shape, Text)
        if is_fit and box.overlap(screen.box) > 0.4 * box.area:
            groups[_size(figure)].append(figure)
    choices = [
        _apart(each.box for each in group if each.colour or isinstance(each.shape, Sprite))
        for group in _merged(groups)
        if _FEWEST_ALIKE <= len(group) <= 8 * MOST_CARDS and any(map(screen.shows, group))
    ]
    if not any(CARDS - 4 <= len(boxes) <= CARDS for boxes in choices):
        choices += [_between_lines(screen), _strips(screen)]
    fit = [boxes for boxes in choices if _FEWEST_ALIKE <= len(boxes) <= MOST_CARDS]
    return in_order(
        min(fit, key=lambda boxes: (abs(len(boxes) - CARDS), -boxes[0].area), default=[])
    )


def open_faces(screen: Screen) -> list[Box]:
    """The largest set of short texts of one size."""
    sizes: dict[float, list[Box]] = defaultdict(list)
    for phrase in screen.texts:
        if len(phrase.text) <= _LONGEST_FACE:
            sizes[phrase.size].append(phrase.box)
    return max(sizes.values(), key=len, default=[])[:MOST_CARDS]


def swept_faces(player: Player) -> list[Box]:
    """Click all over the canvas, and note each place near a click where something appears."""
    before, found = player.screen, list[Box]()
    width, height = before.size
    columns, rows = min(_SWEEP[0], int(width // 15)), min(_SWEEP[1], int(height // 45) | 1)
    places = [((x + 0.5) / columns, (y + 0.5) / rows) for y in range(rows) for x in range(columns)]
    clicks = [[round(each) for each in before.box.at(*place)] for place in places]
    begun, look = len(player.rows), {"do": "wait", "frames": 1}
    with suppress(Crashed):
        player.play(event for pos in clicks for event in ({"do": "click", "pos": pos}, look))
    for (x, y), row in zip(clicks, player.rows[begun + 1 :: 2], strict=False):
        if row.draw != before.row.draw and not row.error:
            now = player.screen_of(row)
            found += [each.box for each in _new_marks(before, now) if _is_near(each.box, (x, y))]
            before = now
    return _apart(found)[:MOST_CARDS]


def completed(boxes: list[Box], faces: list[Box]) -> list[Box]:
    """The backs, and a card for each face that lies elsewhere."""
    faces = _apart(faces)
    if (
        boxes
        and 2 * sum(any(b.holds(face.centre) for b in boxes) for face in faces) < len(faces) - 4
    ):
        boxes = []  # those were not cards
    extra = [face for face in faces if not any(box.overlap(face) > face.area / 3 for box in boxes)]
    if not boxes:
        return in_order(_spread(extra) if len(extra) >= _FEWEST_ALIKE else [])
    return in_order([*boxes, *(card for face in extra if (card := _in_line(face, boxes)))])


def in_order(boxes: list[Box]) -> list[Box]:
    rows = sorted(boxes, key=lambda box: box.centre[1])
    tops = {box: next(b for b in rows if b.bottom > box.centre[1]).top for box in rows}
    return sorted(boxes, key=lambda box: (tops[box], box.left))


def _size(figure: Figure) -> tuple[float, float]:
    """Without its outline, which may be thicker on some cards."""
    outline = 0 if isinstance(figure.shape, Polyline) else getattr(figure.shape, "width", 0)
    return figure.box.width - outline, figure.box.height - outline


def _merged(groups: dict[tuple[float, float], list[Figure]]) -> list[list[Figure]]:
    """Sizes that differ only by rounding are one."""
    merged: dict[tuple[float, float], list[Figure]] = {}
    for size in sorted(groups, key=lambda each: -len(groups[each]))[:MOST_CARDS]:
        like = next((other for other in merged if dist(size, other) <= 2.5), size)
        merged.setdefault(like, []).extend(groups[size])
    return list(merged.values())


def _apart(boxes: Iterable[Box]) -> list[Box]:
    """One for each place."""
    kept: list[Box] = []
    for box in boxes:
        if len(kept) <= MOST_CARDS and not any(
            box.overlap(other) > 0.45 * min(box.area, other.area) for other in kept
        ):
            kept.append(box)
    return kept


def _between_lines(screen: Screen) -> list[Box]:
    """A row of cards that is just a ground with dividing lines."""
    lines = [f.box for f in screen.figures if f.box.width < _SMALLEST < f.box.height / 2]
    return _row({box.centre[0] for box in lines}, lines, screen)


def _strips(screen: Screen) -> list[Box]:
    """A row of cards that are too wide, each partly under the next."""
    wide = [
        f.box for f in screen.figures if f.fill and f.box.width > screen.box.width / CARDS * 1.6
    ]
    return _row({box.left for box in wide if box.left < screen.box.right}, wide, screen)


def _row(edges: set[float], boxes: list[Box], screen: Screen) -> list[Box]:
    xs = sorted({round(x) for x in edges})
    gaps = [right - left for left, right in pairwise(xs)]
    if len(xs) < CARDS / 2 or min(gaps) < _SMALLEST or max(gaps) > min(gaps) + 2:
        return []
    _, top, _, bottom = Box.joining(boxes)
    top, bottom = max(top, 0), min(bottom, screen.box.bottom)
    cells = [Box(a, top, b, bottom) for a, b in pairwise([xs[0] - gaps[0], *xs, xs[-1] + gaps[0]])]
    return [cell for cell in cells if cell.overlap(screen.box) > 0.8 * cell.area]


def _new_marks(before: Screen, now: Screen) -> list[Figure]:
    def marks(screen: Screen) -> list[Figure]:
        written = [f for f in screen.figures if isinstance(f.shape, Text | Sprite)]
        return list(filter(screen.shows, written[: 4 * MOST_CARDS]))

    old = {figure.shape for figure in marks(before)}
    return [figure for figure in marks(now) if figure.shape not in old]


def _is_near(box: Box, pos: Point) -> bool:
    x, y = box.centre
    is_small = box.width < 3 * box.height
    return is_small and abs(x - pos[0]) < 45 + box.width and abs(y - pos[1]) < 70 + box.height


def _spread(faces: list[Box]) -> list[Box]:
    """Cards around faces, as wide as there is room."""
    pitch = min(dist(a.centre, b.centre) for a in faces for b in faces if a is not b)
    return [Box.around([face.centre], pitch * 0.45) for face in faces]


def _in_line(face: Box, boxes: list[Box]) -> Box | None:
    """A card like the others, if the face is in one of their rows. Else it is something else."""
    row = [box for box in boxes if box.top <= face.centre[1] <= box.bottom]
    if not row:
        return None
    nearest = min(row, key=lambda box: abs(box.centre[0] - face.centre[0]))
    steps = [b.left - a.left for a, b in pairwise(sorted(row))]
    pitch = max(min(steps, default=nearest.width), 1)
    shift = round((face.centre[0] - nearest.centre[0]) / pitch) * pitch
    return (
        nearest._replace(left=nearest.left + shift, right=nearest.right + shift) if shift else None
    )
