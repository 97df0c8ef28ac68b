"""What came of it when the ship or a missile met a rock."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from .gauges import Gauge
from .paths import Path, paths, reels
from .sky import NEAR, Sky, Thing

AFTERMATH = 6  # frames in which the results of a contact show
_TOUCHING = 15  # allows for a step taken after the last drawing
_BRUSHING = 6
_HEART = 25  # between centres: a collision that waits until then has come too late
_DEEP = 0.8  # of a rock's radius: with half the other's, an overlap that any program should notice


class Contact(NamedTuple):
    """The program reacted to a meeting, or else two things passed right through each other."""

    is_noticed: bool
    gap: float
    earlier: Sky  # a number may change a frame before the rock goes
    before: Sky
    after: Sequence[Sky]
    rock: Path
    missile: Path | None

    def changes(self, gauge: Gauge | None) -> list[float]:
        """Each step that the gauge took."""
        values = [
            gauge.read(sky) if gauge else None for sky in (self.earlier, self.before, *self.after)
        ]
        known = [value for value in values if value is not None]
        return [after - before for before, after in pairwise(known) if after != before]

    @property
    def last_step(self) -> float:
        """How much nearer they may have come after they were last drawn."""
        return self.rock.track.speed + (self.missile.track.speed if self.missile else 0)

    @property
    def is_with_first_rock(self) -> bool:
        return self.rock.things[self.before.frame] == self.before.rocks[0]

    def outlasted_by(self, path: Path | None) -> bool:
        return bool(path and path.last >= self.after[-1].frame)

    @property
    def ends_game(self) -> bool:
        return any(sky.is_between_games for sky in self.after)


class Referee(NamedTuple):
    """Finds contacts in a log. Those that something else might explain are left out."""

    lives: Gauge | None
    score: Gauge | None
    lifespan: float  # of a missile that meets nothing, in frames

    def crashes(self, log: Sequence[Sky]) -> list[Contact]:
        return [
            contact
            for reel in reels(log)
            if len(reel) > AFTERMATH and any(sky.has_rock_near_ship for sky in reel)
            for contact in self._contacts(reel, paths(reel, "rock"), None)
        ]

    def hit(self, reel: Sequence[Sky], missile: Path) -> Contact | None:
        """The missile's first contact."""
        return next(self._contacts(reel, paths(reel, "rock"), missile), None)

    def _contacts(
        self, reel: Sequence[Sky], rocks: list[Path], missile: Path | None
    ) -> Iterator[Contact]:
        passed: dict[Path, Contact] = {}
        busy_until = 0
        for index, sky in enumerate(reel[1:-AFTERMATH], 1):
            striker = missile.things.get(sky.frame) if missile else sky.ship
            if not striker or sky.is_between_games or sky.frame < busy_until:
                continue
            near = _near(striker, rocks, sky)
            if missile and missile.last == sky.frame and len(missile.things) < self.lifespan - 1:
                near |= _near(striker, [each for each in rocks if each.last == sky.frame], sky, inf)
            if not near:
                continue
            # Of several rocks, the one that is about to go is the one that was struck.
            rock = min(near, key=lambda path: (path.last > sky.frame + 2, near[path]))
            after = reel[index + 1 : index + 1 + AFTERMATH]
            contact = Contact(True, near[rock], reel[index - 1], sky, after, rock, missile)
            if self._has_reacted(contact, rocks):
                is_late = rock in passed and passed[rock].before.frame < sky.frame - AFTERMATH
                if not (is_late and dist(striker.pos, rock.things[sky.frame].pos) < _HEART):
                    passed.pop(rock, None)
                busy_until = sky.frame + AFTERMATH
                if not _is_muddled(contact, rocks):
                    yield contact
                elif missile:
                    return
            elif _is_deep(striker, rock.things[sky.frame]) and not contact.ends_game:
                passed.setdefault(rock, contact._replace(is_noticed=False))
        yield from passed.values()

    def _has_reacted(self, contact: Contact, rocks: list[Path]) -> bool:
        """Between this frame and the next."""
        now, following, missile = contact.before, contact.after[0], contact.missile
        has_gone = contact.rock.last == now.frame and not _is_replaced(contact.rock, rocks)
        if has_gone and contact.gap < _BRUSHING:
            return True
        if not has_gone and contact.gap > _TOUCHING + contact.last_step:
            return False
        gauge = self.score if missile else self.lives
        is_young = missile and missile.last == now.frame and len(missile.things) < self.lifespan - 1
        if is_young and len(following.missiles) < len(now.missiles):
            return True
        return (
            any(sound.kind == "explosion" for sound in following.heard.played - now.heard.played)
            or len(following.all("explosion")) > len(now.all("explosion"))
            or bool(gauge and gauge.read(now) != gauge.read(following))
        )


def _near(striker: Thing, rocks: list[Path], sky: Sky, reach: float = NEAR) -> dict[Path, float]:
    """Also those across an edge, which the striker may reach with its next step."""
    present = (rock for rock in rocks if sky.frame in rock.things)
    gaps = {rock: striker.gap(rock.things[sky.frame], sky.size) for rock in present}
    return {rock: gap for rock, gap in gaps.items() if gap < reach}


def _is_deep(striker: Thing, rock: Thing) -> bool:
    return dist(striker.pos, rock.pos) < _DEEP * rock.radius + min(striker.radius, rock.radius) / 2


def _is_replaced(rock: Path, rocks: list[Path]) -> bool:
    """It went just as another came far away: by a timer, or round the edge."""
    place = rock.things[rock.last].pos
    newcomers = (other.things[other.first] for other in rocks if other.first == rock.last + 1)
    return any(dist(place, newcomer.pos) > NEAR for newcomer in newcomers)


def _is_muddled(contact: Contact, rocks: list[Path]) -> bool:
    """Whether a second collision came at the same time."""
    others = rocks if contact.missile else [rock for rock in rocks if rock is not contact.rock]
    ship = None
    has_one_gone = len(contact.after[1].missiles) < len(contact.earlier.missiles)
    if has_one_gone and contact.outlasted_by(contact.missile):
        return True  # another of a volley got there first
    for sky in (contact.before, *contact.after):
        if sky.is_between_games:
            return contact.missile is not None
        ship = sky.ship or ship  # it may be hidden while it explodes
        if ship and min(_near(ship, others, sky).values(), default=NEAR) < _BRUSHING:
            return True
        gaps = (missile.gap(rock) for missile in sky.missiles for rock in sky.rocks)
        # A missile fired at point-blank range may be gone before it is ever drawn.
        if not contact.missile and ("space" in sky.keys or min(gaps, default=NEAR) < _TOUCHING):
            return True
    return False
