"""What moved: shapes followed from frame to frame. Speeds are in pixels a frame."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from math import atan2, dist, hypot, remainder, tau

from ...engine.shapes import Arc, Circle, Dot, Polygon, Polyline, Shape, Sprite, Text

type Vector = tuple[float, float]

_CROWD = 32  # candidates weighed in one neighbourhood, so that a swarm takes linear time


def place(shape: Shape) -> Vector:
    """A shape's centre, or where a text begins."""
    match shape:
        case Circle() | Arc() | Sprite():
            return shape.centre
        case Text() | Dot():
            return shape.pos
    xs, ys = zip(*shape.points, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def displacement(start: Vector, end: Vector, wrap: Vector | None = None) -> Vector:
    """From one place to another; by the shortest way, on a canvas of size `wrap` that wraps."""
    across, down = end[0] - start[0], end[1] - start[1]
    return (remainder(across, wrap[0]), remainder(down, wrap[1])) if wrap else (across, down)


def on_whole_pixels(places: Iterable[Vector]) -> bool:
    return all(x % 1 == y % 1 == 0 for x, y in places)


def angle_between(first: Vector, second: Vector) -> float:
    """In radians, from 0 to pi."""
    return abs(remainder(atan2(first[1], first[0]) - atan2(second[1], second[0]), tau))


@dataclass(eq=False)
class Track:
    """One thing, as it was drawn in each frame from `start` until it vanished."""

    start: int
    shapes: list[Shape]
    places: list[Vector]
    steps: list[Vector] = field(default_factory=list)  # from each frame to the next

    @property
    def frames(self) -> range:
        return range(self.start, self.start + len(self.shapes))

    def at(self, frame: int) -> Vector | None:
        return self.places[frame - self.start] if frame in self.frames else None

    def during(self, start: int, stop: int) -> Track:
        """The part in frames `start` to `stop - 1`, which may be empty."""
        first, last = max(0, start - self.start), max(0, stop - self.start)
        steps = self.steps[first : max(0, last - 1)]
        return Track(self.start + first, self.shapes[first:last], self.places[first:last], steps)

    @property
    def due(self) -> Vector:
        """Where another step like the last would take it."""
        (x, y), (across, down) = self.places[-1], self.steps[-1] if self.steps else (0, 0)
        return x + across, y + down

    @property
    def moves(self) -> bool:
        return any(step != (0, 0) for step in self.steps)

    @property
    def velocity(self) -> Vector:
        """The mean step."""
        count = len(self.steps) or 1
        return sum(x for x, _ in self.steps) / count, sum(y for _, y in self.steps) / count

    @property
    def speed(self) -> float:
        return hypot(*self.velocity)

    @property
    def accelerations(self) -> list[Vector]:
        return [displacement(*pair) for pair in pairwise(self.steps)]

    @property
    def turns(self) -> list[float]:
        """A sprite's turn from each frame to the next, in radians clockwise."""
        angles = [shape.angle for shape in self.shapes if isinstance(shape, Sprite)]
        return [remainder(after - before, tau) for before, after in pairwise(angles)]

    def is_steady(self, slack: float = 1.0) -> bool:
        """Whether it keeps one velocity. The default slack allows for places in whole pixels."""
        velocity = self.velocity
        return all(dist(step, velocity) <= slack * 2**0.5 for step in self.steps)


def follow(
    frames: Iterable[Sequence[Shape]], *, reach: float = 60, wrap: Vector | None = None
) -> list[Track]:
    """A track for each thing in the frames, oldest first.

    A thing may change colour, size or sprite cell. If it is missing from a frame, or turns up
    more than `reach` from where it was heading, its track ends and another begins.
    """
    follower = Follower(reach=reach, wrap=wrap)
    for shapes in frames:
        follower.see(shapes)
    return follower.tracks


class Follower:
    """`follow`, a frame at a time, for a player that reacts to what it sees."""

    def __init__(self, *, reach: float = 60, wrap: Vector | None = None) -> None:
        self.reach, self.wrap = reach, wrap
        self.tracks: list[Track] = []
        self.present: list[Track] = []
        self._frame = 0

    def see(self, shapes: Sequence[Shape]) -> list[Track]:
        """Take in the next frame. Returns the track of each shape, in the same order."""
        places = [place(shape) for shape in shapes]
        owners = self._owners(shapes, places)
        self.present = []
        for index, (shape, now) in enumerate(zip(shapes, places, strict=True)):
            if track := owners.get(index):
                track.steps.append(displacement(track.places[-1], now, self.wrap))
                track.shapes.append(shape)
                track.places.append(now)
            else:
                self.tracks.append(track := Track(self._frame, [shape], [now]))
            self.present.append(track)
        self._frame += 1
        return self.present

    def _owners(self, shapes: Sequence[Shape], places: list[Vector]) -> dict[int, Track]:
        """What is just where it was due is most of a frame. Then the likeliest pairs match."""
        owners: dict[int, Track] = {}
        due: dict[Hashable, list[Track]] = defaultdict(list)
        for track in reversed(self.present):
            due[self._exactly(track.shapes[-1], track.due)].append(track)
        nearby: dict[Hashable, list[int]] = defaultdict(list)
        for index, shape in enumerate(shapes):
            if same := due.get(self._exactly(shape, places[index])):
                owners[index] = same.pop()
            else:
                nearby[_kind(shape), self._square(places[index])].append(index)
        free = set(self.present).difference(owners.values())
        pairs = [
            (_look(shapes[index]) != _look(track.shapes[-1]), miss, order, index)
            for order, track in enumerate(self.present)
            if track in free
            for index, miss in self._candidates(track, nearby, places)
        ]
        for *_, order, index in sorted(pairs):
            if index not in owners and self.present[order] in free:
                owners[index] = self.present[order]
                free.remove(self.present[order])
        return owners

    def _candidates(
        self, track: Track, nearby: dict[Hashable, list[int]], places: list[Vector]
    ) -> Iterator[tuple[int, float]]:
        """Shapes of the track's kind within reach, and how far each is from where it was due."""
        due, kind = track.due, _kind(track.shapes[-1])
        around = product(*[(middle - self.reach, middle, middle + self.reach) for middle in due])
        for square in {self._square(point) for point in around}:
            for index in nearby.get((kind, square), ())[:_CROWD]:
                if (miss := hypot(*displacement(due, places[index], self.wrap))) <= self.reach:
                    yield index, miss

    def _exactly(self, shape: Shape, at: Vector) -> Hashable:
        x, y = (at[0] % self.wrap[0], at[1] % self.wrap[1]) if self.wrap else at
        return _kind(shape), _look(shape), round(x * 1000), round(y * 1000)

    def _square(self, point: Sequence[float]) -> Vector:
        """Of a grid whose squares are at least `reach` wide, and fit a canvas that wraps."""
        if not self.wrap:
            return point[0] // self.reach, point[1] // self.reach
        (x, y), (width, height) = point, self.wrap
        columns, rows = max(1, width // self.reach), max(1, height // self.reach)
        return x * columns // width % columns, y * rows // height % rows


def _kind(shape: Shape) -> Hashable:
    """What a thing keeps all its life."""
    match shape:
        case Sprite():
            return shape.url
        case Polygon() | Polyline():
            return type(shape), len(shape.points)
    return type(shape).__name__


def _look(shape: Shape) -> Hashable:
    """What a thing usually keeps, and so tells it from another that passes close by."""
    match shape:
        case Sprite():
            return shape.size
        case Circle() | Arc():
            return shape.radius, shape.colour, shape.fill
        case Text():
            return shape.text, shape.size, shape.colour
    return shape.colour
