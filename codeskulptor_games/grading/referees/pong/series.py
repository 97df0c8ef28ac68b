"""Plays match after match, until each rule has been seen at work."""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise

from ....engine.shapes import Point
from ...verdicts import review
from .court import Court
from .flight import SLID, TOO_SOON, Arrival, Bump, Serve
from .launcher import Launcher, find_launcher
from .matches import Match, Surprised
from .paddles import DOWN, UP, Steering
from .parts import Side

_MISSES = 4  # wanted on each side
_MOST_TRIES = 16  # on a side, for hits with both ends of its paddle
_END = 0.27  # how far from its middle the ends of a paddle begin, in its lengths
_NARROW = 1.5  # a miss, measured likewise
_AMPLE_FRAMES, _MOST_FRAMES = 4000, 12_000
_MOST_MATCHES = 30
_REPEATS = 6  # matches alike, after which no other is to be hoped for
_FAIR_CHANCE = 4  # matches left to the program's own serves
_MOST_LAUNCHES = 12
_SLOPES = (0.05, 0.5, 0.25)  # of launches, so that even a paddle that stays put is hit and missed


class Series:
    """Matches with one seed after another."""

    def __init__(self, court: Court, steering: Mapping[Side, Steering | None]) -> None:
        self.court, self.steering = court, steering
        self.matches: list[Match] = []
        self.is_predictable = True  # whether the ball flies straight when it meets nothing
        while court.has_ball and len(self.matches) < _MOST_MATCHES and not self._has_seen_enough():
            self.matches.append(match := Match(self, len(self.matches) + 1, self._launch()))
            try:
                match.play()
            except Surprised:
                self.is_predictable = False
                self.matches.pop()
            if match is not self.liveliest:
                match.player.close()

    @cached_property
    def launcher(self) -> Launcher | None:
        return find_launcher(self.court)

    @property
    def liveliest(self) -> Match | None:
        """The match that had most points to clear. Its program is left running."""
        chances = [match for match in self.matches if match.interruption]
        return max(chances, key=lambda match: (match.interruption or ())[:1], default=None)

    @property
    def serves(self) -> list[Serve]:
        """Those that we had no hand in."""
        return [each for match in self.matches if not match.launch for each in match.flight.serves]

    @property
    def bumps(self) -> list[Bump]:
        """A ball that does rebound from a wall may also turn at an obstacle, or stick by chance."""
        bumps: list[Bump] = []
        for match in self.matches:
            known = {bump.wall for bump in bumps} if match.launch else ()
            bumps += [bump for bump in match.flight.bumps if bump.wall not in known]
        reached = {bump.wall for bump in bumps if bump.ending == "rebounded"}
        return [
            each
            for each in bumps
            if each.ending not in (SLID, TOO_SOON) or each.wall not in reached
        ]

    @property
    def arrivals(self) -> list[Arrival]:
        return [arrival for match in self.matches for arrival in match.flight.arrivals]

    @property
    def has_met_both_walls(self) -> bool:
        return len({bump.wall for bump in self.bumps}) == 2

    @property
    def has_seen_a_run(self) -> bool:
        """Two points running to one player, without which serves by turns would look right."""
        return any(
            first is second
            for match in self.matches
            for first, second in pairwise(match.flight.losers)
        )

    def witnessed[Sight](self, sights: list[Sight], what: str) -> list[Sight]:
        """With nothing to go on, an error that cut play short is to blame, or a person decides."""
        first = self.matches[0]
        if not sights and first.crash:
            raise first.crash
        if not sights:
            review(f"{len(self.matches)} games never showed {what}", at=first.player.screen)
        return sights

    def story(self, sight: Arrival | Bump) -> str:
        """What the player did, for a report."""
        for match in self.matches:
            if match.launch and any(
                each is sight for each in (*match.flight.arrivals, *match.flight.bumps)
            ):
                across, down = match.launch
                return f"set the ball's velocity to ({across:.3g}, {down:.3g}), and {sight}"
        return str(sight)

    def at(self, side: Side, aim: str) -> list[Arrival]:
        return [each for each in self.arrivals if each.side is side and each.aim == aim]

    def has_seen(self, side: Side) -> bool:
        return bool(
            self.at(side, "miss") and (self.at(side, "hit") or side not in self.court.faces)
        )

    def untried_ends(self, side: Side) -> list[int]:
        spots = [hit.spot for hit in self.at(side, "hit")]
        tries = len(spots) + len(self.at(side, "unclear"))
        ends = (UP, DOWN) if self.steering[side] and tries < _MOST_TRIES else ()
        return [end for end in ends if not any(spot * end > _END for spot in spots)]

    def _launch(self) -> Point | None:
        """A velocity toward a wall or a side that play has not shown enough of."""
        count = len(self.matches)
        unseen = [side for side in Side if not self.has_seen(side)]
        if count < _FAIR_CHANCE or (self.has_met_both_walls and not unseen) or not self.launcher:
            return None
        across = abs(self.launcher.serve[0]) or 3
        side = (unseen or list(Side))[count // len(_SLOPES) % (len(unseen) or 2)]
        if self.has_met_both_walls:
            down = across * _SLOPES[count % len(_SLOPES)] * (-1) ** count
        else:
            down = across * (DOWN if any(bump.wall == "ceiling" for bump in self.bumps) else UP)
        return -across if side is Side.LEFT else across, down

    def _has_seen_enough(self) -> bool:
        frames = sum(match.player.frames for match in self.matches)
        if not (all(map(self.has_seen, Side)) and self.has_met_both_walls):
            if frames > _AMPLE_FRAMES and self.launcher:
                launched = [match.player.frames for match in self.matches if match.launch]
                return len(launched) >= _MOST_LAUNCHES or sum(launched) > _MOST_FRAMES
            courses = [tuple(match.flight.course) for match in self.matches[-_REPEATS:]]
            return frames > _MOST_FRAMES or (len(courses) == _REPEATS and len(set(courses)) == 1)
        if self._is_reach_wrong and not all(map(self._has_tried_all_round, Side)):
            return frames > 2 * _AMPLE_FRAMES
        is_thorough = self.has_seen_a_run and not any(
            self.untried_ends(side) or len(self.at(side, "miss")) < _MISSES for side in Side
        )
        return is_thorough or frames > _AMPLE_FRAMES

    @property
    def _is_reach_wrong(self) -> bool:
        """If one paddle acts where it is not drawn, the other probably does too."""
        clear = [each for each in self.arrivals if each.aim != "unclear"]
        return any((each.aim == "hit") != (each.ending == "rebounded") for each in clear)

    def _has_tried_all_round(self, side: Side) -> bool:
        """A hit with each end of the paddle, and a narrow miss past each."""
        ends = {miss.spot > 0 for miss in self.at(side, "miss") if abs(miss.spot) < _NARROW}
        return not self.steering[side] or (len(ends) == 2 and not self.untried_ends(side))
