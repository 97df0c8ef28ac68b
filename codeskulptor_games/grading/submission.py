"""One program under marking, which a rubric starts afresh as often as it likes."""

from collections.abc import Sequence
from typing import Literal

from ..engine.connection import Limits
from ..engine.explain import Dialect
from ..engine.process import Child, Sandbox
from ..engine.program import Program
from ..engine.rows import Row
from ..engine.session import Session
from .player import Player, epoch_of
from .sealed import GUESSED_SIZE, SealedHost, sealed

LIMITS = Limits(
    handler_seconds=1.5,
    total_seconds=30,
    output=2_000_000,
    draw_calls=20_000,
    sandbox=Sandbox(memory=512 * 2**20, libraries=False),
    extensible=False,
)
# Once a program has run out of time, later items do not wait as long for it.
_IMPATIENT = LIMITS._replace(handler_seconds=0.4, total_seconds=5)
_MOST_KEPT_BYTES = 120 * 2**20
_MOST_RETIRED_BYTES = 5 * 2**20


class Submission:
    def __init__(
        self, program: Program, python: Literal[2, 3] | None = None, *, must_confine: bool = False
    ) -> None:
        self.program, self._python, self._must_confine = sealed(program), python, must_confine
        self.players: list[Player] = []
        self._retired: list[Player] = []  # of earlier tests, whose rows a fixture may have kept
        self.latest: Player | None = None  # the one that was last started or played
        self.has_crashed = False
        self._dialect: Dialect | None = None
        self._limits = LIMITS
        self._failed_starts: dict[tuple[int, tuple[str, ...]], Session] = {}
        self._spare_children: list[Child] = []  # running the top level again is cheaper than a fork

    @property
    def source(self) -> str:
        return self.program.source

    @property
    def dialect(self) -> Dialect:
        if not self._dialect:
            self.start().close()
        assert self._dialect
        return self._dialect

    def start(
        self, seed: int = 1, *, answers: Sequence[str] = (), guess: tuple[int, int] = GUESSED_SIZE
    ) -> Player:
        """Run the top level. If that fails, the error is raised by the first thing done to it.

        `answers` are for the program's calls of input() and raw_input(), in order.
        """
        key = seed, tuple(answers)
        session = self._failed_starts.get(key) or Session(
            self.program,
            seed=seed,
            epoch=epoch_of(seed),
            python=self._python,
            host=SealedHost(self.program, guess, answers),
            limits=self._limits,
            must_confine=self._must_confine,
            child=self._spare_children.pop() if self._spare_children else None,
        )
        if session.first.error:
            self._failed_starts[key] = session
        self._dialect = session.dialect
        self.players.append(player := Player(session, self._limits, self))
        return player

    def player_of(self, row: Row) -> Player | None:
        known = reversed([*self._retired, *self.players])
        return next((player for player in known if player.has_row(row)), None)

    def forget(self, player: Player) -> None:
        """Let go of its rows."""
        self.players = [other for other in self.players if other is not player]

    def spare(self, child: Child | None) -> None:
        self._spare_children += filter(None, [child])

    def close(self) -> None:
        self.end_players()
        self._retired.clear()
        while self._spare_children:
            self._spare_children.pop().close()

    def end_players(self, keep: int = 0) -> None:
        """All but the first `keep`."""
        while len(self.players) > keep:
            (player := self.players.pop()).close()
            self._retired.append(player)
        while sum(player.kept_bytes for player in self._retired) > _MOST_RETIRED_BYTES:
            del self._retired[0]
        self.latest = self.players[-1] if self.players else None

    @property
    def room(self) -> int:
        """How many more bytes of drawing may be kept. Every row is, as it may become evidence."""
        return _MOST_KEPT_BYTES - sum(player.kept_bytes for player in self.players)

    def note(self, player: Player) -> None:
        """The player has just been used."""
        self.latest = player
        if error := player.error:
            self.has_crashed = True
            if error.type == "TimeLimitError":
                self._limits = _IMPATIENT
