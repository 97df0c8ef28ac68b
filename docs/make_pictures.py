"""Plays each game for a few moves, and saves its picture.

python docs/make_pictures.py [FOLDER]
"""

import io
import sys
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from codeskulptor_games import games
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.rows import Row
from codeskulptor_games.engine.session import Session
from codeskulptor_games.engine.shapes import Polygon, Sprite
from codeskulptor_games.view import painter, stand_ins

HINT_COLOUR = "#3ddc97"
GAP = 12


def tap(session: Session, keys: str) -> None:
    for key in keys:
        session.keydown(key)
        session.keyup(key)


def follow_hint(session: Session) -> None:
    """Click whatever the hint puts a ring round."""
    tap(session, "h")
    for shape in session.wait(25).shapes:
        if isinstance(shape, Polygon) and (shape.colour, shape.fill) == (HINT_COLOUR, None):
            xs, ys = zip(*shape.points, strict=True)
            session.click(round(sum(xs) / len(xs)), round(sum(ys) / len(ys)))


def memory(session: Session) -> list[Row]:
    """The course version, and below it two players with pictures on two rows."""
    session.input(0, "1234")
    for card in (2, 3, 0, 8, 9, 11, 4, 6, 13, 12):
        session.click(25 + 50 * card, 50)
    course = session.wait(20)
    tap(session, "bbbffp")
    for card in (2, 3, 17, 23, 4, 26, 21, 25, 11, 19, 10, 18, 15, 16, 6, 28, 30):
        session.click(25 + 50 * (card % 16), 25 + 50 * (card // 16))
    return [course, session.wait(20)]


def link(session: Session) -> list[Row]:
    tap(session, "s")
    session.input(0, "3")
    for _ in range(9):
        session.wait(100)
        follow_hint(session)
    return [session.wait(2)]


def sliding_puzzle(session: Session) -> list[Row]:
    session.input(1, "7")
    for _ in range(19):
        follow_hint(session)
        session.wait(60)
    tap(session, "h")
    return [session.wait(20)]


def blackjack(session: Session) -> list[Row]:
    session.button("Hit")
    return [session.wait()]


def ricerocks(session: Session) -> list[Row]:
    session.click(400, 300)
    session.wait(380)
    session.keydown("left")
    session.keydown("up")
    for _ in range(4):
        session.keydown("space")
        session.keyup("space")
        session.wait(4)
    return [session.wait(6)]


SCENES: list[Callable[[Session], list[Row]]] = [memory, link, sliding_puzzle, blackjack, ricerocks]


def painted(row: Row) -> Image.Image:
    assert row.frame and row.draw, row.error
    urls = {shape.url for shape in row.shapes if isinstance(shape, Sprite)}
    images = {url: file for url in urls if (file := stand_ins.image(url))}
    size = row.frame.width, row.frame.height
    return Image.open(io.BytesIO(painter.png(size, row.frame.background, row.draw, images)))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for scene in SCENES:
        script = Path(games.__file__).with_name(f"{scene.__name__}.py")
        with Session(Program.load(script), python=2) as session:
            parts = [painted(row) for row in scene(session)]
        width, height = parts[0].size
        picture = Image.new("RGBA", (width, len(parts) * (height + GAP) - GAP))
        for index, part in enumerate(parts):
            picture.paste(part, (0, index * (height + GAP)))
        picture.save(folder / f"{scene.__name__}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("pictures"))
