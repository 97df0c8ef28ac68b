"""A restless player, who chooses moves from what is on the screen."""

import re
from collections import Counter
from random import Random

from ..engine.events import Event
from ..engine.rows import FrameState, Row
from ..engine.session import Session
from ..engine.shapes import shape
from .clues import Clues, bounds
from .duel import Play

type Way = tuple[str, int]  # a kind of move, and which button, input or key

WAIT: Way = "wait", 0
ANY_KEY: Way = "any key", 0
_ODD_TEXTS = ("", "abc", "-1", "0", "1.5", " 7", "Hello World")
_CROWD = 100  # draw calls; a frame then costs as much as many clicks
_LONG_WAITS = (60, 300, 600, 3600, 36_000)  # a clock's digits roll over at these


def wait(frames: int) -> Event:
    return {"do": "wait", "frames": frames}


def jump(frames: int) -> Event:
    """A wait in which timers run, but only the last frame is drawn."""
    return wait(frames) | {"skip": frames - 1}


class Player:
    def __init__(self, clues: Clues, random: Random, skips: bool, spare_keys: list[int]) -> None:
        self.clues, self.random, self._skips = clues, random, skips
        self._spare_keys = spare_keys
        self.keys = list(clues.keys)
        self.is_animated = False  # something moves from one frame to the next
        self._tries: Counter[Way] = Counter()
        self._rewards: Counter[Way] = Counter()
        self._crashes: Counter[Way] = Counter()
        self._fires: Counter[int] = Counter()  # above 0 for a key that mostly makes things appear
        self._telling_clicks: list[Event] = []  # those that have reached new lines
        self._ways: list[Way] = []  # behind each event of this play
        self._taste: dict[Way, float] = {}
        self._held: set[int] = set()
        self._secrets: list[object] = []
        self._pace = 1
        self._idle = 0  # frames since the last move that was not a wait

    def opening(self) -> list[Event]:
        """A game of keys often starts with a click, which need not be found twice."""
        is_worth_it = self.is_animated and self.keys and self.random.random() < 0.85
        return [wait(1), *(self._telling_clicks[:4] if is_worth_it else ()), wait(1)]

    def sit_down(self, replayed: list[Event]) -> None:
        """Each play has its own taste, since a game is only won by someone who leaves Reset be."""
        self._ways, self._taste, self._held = [WAIT] * len(replayed), {}, set()
        self._pace = self.random.choice((2, 6, 15, 40))

    def learn(self, play: Play) -> None:
        """Favour what has reached new lines, and avoid what has stopped both programs."""
        for played in filter(None, dict.fromkeys(play.discoveries)):
            self._rewards[self._ways[played - 1]] += 1
            event = play.events[played - 1]
            if event["do"] == "click":
                self._telling_clicks.append(event)
            elif "key" in event and event["key"] not in self.keys:
                self.keys.append(event["key"])
        for at, event in enumerate(play.events[:-1] if self.is_animated else ()):
            if event["do"] == "keydown":
                self._fires[event["key"]] += 3 if play.crowds[at + 2] > play.crowds[at] else -1
        if play.failure and play.events:
            self._crashes[self._ways[len(play.events) - 1]] += 1

    def moves(self, play: Play, count: int) -> list[Event]:
        row = play.screens[0].row
        ways = self._open_ways(row) | self._open_ways(play.screens[1].row)
        if not ways:
            return []
        if any(kind == "input" for kind, _ in ways):
            self._peek(play)
            count = min(count, 6)
        events: list[Event] = []
        choices = list(ways)
        for way in self.random.choices(choices, [self._weight(way) for way in choices], k=count):
            way = next((each for each in choices if not self._tries[each]), way)
            self._tries[way] += 1
            move = self._move(way, play)
            if way != WAIT and row.frame:
                move += self._pause(play)
            for event in move:
                self._idle = self._idle + event["frames"] if event["do"] == "wait" else 0
            events += move
            self._ways += [way] * len(move)
        return events

    def glances(self) -> list[Event]:
        self._ways += [WAIT] * 3
        return [wait(1)] * 3

    def answers(self) -> tuple[str, ...]:
        return tuple(self._text("") for _ in range(60 * self.clues.asks))

    def _open_ways(self, row: Row) -> dict[Way, None]:
        frame = row.frame
        ways = [WAIT] if row.timers or (frame and frame.is_open) else []
        if frame and frame.is_open:
            for kind, count in Counter(control.kind for control in row.controls).items():
                ways += [(kind, index) for index in range(count) if kind != "label"]
            ways += [(kind, 0) for kind in ("click", "drag") if kind in frame.handlers]
            if "keydown" in frame.handlers or "keyup" in frame.handlers:
                ways += [*(("key", key) for key in self.keys), ANY_KEY]
                ways += [("volley", key) for key in self.keys if self._fires[key] > 3]
        return dict.fromkeys(ways)

    def _weight(self, way: Way) -> float:
        if way not in self._taste:
            self._taste[way] = self.random.choice((0.002, 0.2, 1, 1, 4))
        usual = {"click": 5, "input": 5, "volley": 4, "drag": 2, "any key": 0.3}.get(way[0], 1)
        if self.is_animated and (way == WAIT or (way[0] == "click" and self.keys)):
            usual = 2
        promise = 1 + min(self._rewards[way], 4) / 2
        risk = self._crashes[way] / (1 + self._tries[way])
        return self._taste[way] * usual * promise * (1 - risk) ** 8

    def _move(self, way: Way, play: Play) -> list[Event]:
        kind, which = way
        match kind:
            case "button":
                return [{"do": "button", "index": which}]
            case "input":
                text = self._text(play.screens[0].output, careful=self._crashes[way] > 0)
                return [{"do": "input", "index": which, "text": text}]
            case "click":
                is_crowded = len(play.screens[0].calls) > _CROWD
                clicks = self.random.choice((1, 2, 20)) if is_crowded else 1
                return [{"do": "click", "pos": self._place(play)} for _ in range(clicks)]
            case "drag":
                path = [self._place(play) for _ in range(self.random.randint(1, 3))]
                return [
                    *({"do": "drag", "pos": pos} for pos in path),
                    {"do": "click", "pos": path[-1]},
                ]
            case "key":
                return self._press(which, hold=self.random.random() < 0.6)
            case "volley":
                return self._volley(which)
            case "any key":
                spare = self._spare_keys
                keys = self.random.sample(spare, len(spare) if self._tries[way] == 2 else 1)
                return [event for key in keys for event in self._press(key, hold=False)]
        return self._linger(play)

    def _press(self, key: int, hold: bool) -> list[Event]:
        down, up = {"do": "keydown", "key": key}, {"do": "keyup", "key": key}
        if key in self._held:
            self._held.remove(key)
            return [up]
        if hold:
            self._held.add(key)
        return [down] if hold else [down, wait(1), up]

    def _volley(self, trigger: int) -> list[Event]:
        """A high score takes steady fire, with a hand on another key."""
        events = self._press(self.random.choice(self.keys), hold=True)
        for _ in range(12):
            events += [*self._press(trigger, hold=False), wait(self.random.randint(3, 9))]
        return events

    def _pause(self, play: Play) -> list[Event]:
        """One frame shows what a move did. In a game that moves, more show what came of it."""
        if play.screens[0].row.timers and not self.is_animated and self._pace > 6:
            return [wait(self.random.choice((1, 6, 30, 60, 60)))]  # players aim at whole seconds
        if self.is_animated or play.screens[0].row.timers:
            return [wait(self.random.choice((1, self.random.randint(1, 2 * self._pace))))]
        return [wait(1)]

    def _linger(self, play: Play) -> list[Event]:
        random = self.random
        has_clock = not self.is_animated and (play.screens[0].row.timers or play.moves_alone)
        if has_clock and self._skips and random.random() < 0.3:
            return self._watch_clock(random.randint(1, len(_LONG_WAITS)))
        if self.is_animated or has_clock:
            return [wait(random.randint(1, self._pace)) for _ in range(random.randint(1, 8))]
        return [wait(random.choice((1, 1, 2, 5, 70)))]

    def _watch_clock(self, rollovers: int) -> list[Event]:
        """Jump to just before each, and look at every tenth of a second across it."""
        events, elapsed = [wait(1)], self._idle + 1
        for mark in _LONG_WAITS[:rollovers]:
            if (frames := mark - 12 - elapsed) > 1:
                events += [jump(frames), *[wait(6)] * 3]
                elapsed = mark + 6
        return events + [wait(6)] * self.random.randint(0, 9)

    def _place(self, play: Play) -> list[int]:
        screen = self.random.choice(play.screens)
        frame: FrameState | None = screen.row.frame
        sides = (frame.width, frame.height) if frame else (1, 1)
        box = 0.0, 0.0, *sides
        if screen.calls and self.random.random() < 0.6:
            target = shape(self.random.choice(screen.calls))
            box = bounds(target) if target else box
        on_edge = self.random.choice((0, 1, None, None, None))
        spots = [self._along(box[axis], box[axis + 2], axis == on_edge) for axis in (0, 1)]
        return [int(max(0, min(spot, side - 1))) for spot, side in zip(spots, sides, strict=True)]

    def _along(self, start: float, length: float, on_edge: bool) -> float:
        if on_edge:
            return start + self.random.choice((0, length)) + self.random.choice((-1, 0, 0, 1))
        return start + length * self.random.random()

    def _text(self, output: str, careful: bool = False) -> str:
        random, clues = self.random, self.clues
        printed = [int(digits) for digits in re.findall(r"\b\d{1,9}\b", output[-500:])]
        numbers = [each for each in self._secrets if isinstance(each, int)]
        texts = [each for each in self._secrets if isinstance(each, str)]
        kinds: list[tuple[float, list[object]]] = [
            (4, [random.randrange(random.choice((10, 100, 100, 1000)))]),
            (3, [each + random.choice((-1, 0, 0, 0, 1)) for each in numbers]),
            (2, [each + random.choice((-1, 0, 1)) for each in clues.numbers + printed]),
            (0.1 if careful else 3, [*clues.words, *texts]),
            (0.02 if careful else 0.4, [*clues.strings]),
            (0.02 if careful else 0.6, [*_ODD_TEXTS]),
        ]
        weights, pools = zip(*(kind for kind in kinds if kind[1]), strict=True)
        return str(random.choice(random.choices(pools, weights)[0]))

    def _peek(self, play: Play) -> None:
        """Nobody guesses a number in a thousand by luck, so read it from the program."""
        session = next((run for run in play.runs if isinstance(run, Session)), None)
        asked = [{"do": "get", "of": None, "name": name} for name in self.clues.variables]
        self._secrets = []
        for row in session.stream_unchecked(asked) if session else ():
            match row.result:
                case ["plain", int() | str() as value] if len(repr(value)) < 40:
                    self._secrets.append(value + 0 if isinstance(value, int) else value)
