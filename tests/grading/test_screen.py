import pytest
from hypothesis import given
from hypothesis import strategies as st

from codeskulptor_games.engine.rows import FrameState, Row
from codeskulptor_games.grading.seeing.geometry import Box
from codeskulptor_games.grading.seeing.regions import Regions
from codeskulptor_games.grading.seeing.screen import Screen
from codeskulptor_games.grading.seeing.text import values_in
from codeskulptor_games.grading.verdicts import Undecided

FRAME = FrameState(1, "", 200, 100, 200, "Black", True, True, ())


def screen(*calls):
    return Screen(Row(1, FRAME, list(calls)))


def text(words, x=20, y=60, colour="White"):
    return ["text", words, [x, y], 30, colour, "serif"]


def slab(left=0, right=100, fill="Green"):
    return ["polygon", [[left, 0], [right, 0], [right, 100], [left, 100]], 1, "Green", fill]


@pytest.mark.parametrize(
    ("calls", "reads"),
    [
        ([slab(), text("7")], "7"),
        ([text("7"), slab()], ""),
        ([text("7"), slab(fill=None)], "7"),
        ([text("7"), slab(fill="rgba(0, 255, 0, 0.3)")], "7"),
        ([text("7"), ["line", [0, 50], [100, 50], 100, "Green"]], ""),
        ([text("7"), ["circle", [27, 50], 30, 1, "Red", "Red"]], ""),
        ([text("7"), ["image", "back.png", [5, 5], [10, 10], [27, 50], [50, 90], 0]], ""),
        ([text("7"), ["image", "haze.png", [5, 5], [10, 10], [100, 50], [200, 100], 0]], "7"),
        ([text("7", colour="Black")], ""),
        ([slab(), text("7", colour="Green")], ""),
        ([slab(), text("7", colour="no such colour")], ""),
        ([text("7", x=300)], ""),
        ([text("7", 22, 62, "Gray"), text("7")], "7"),
        ([text("7"), text("7", x=150)], "7\n7"),
        ([text("1", x=43), text(":", x=35), text("0")], "0:1"),
        ([text("3", x=110), text("Score")], "Score 3"),
    ],
)
def test_what_can_be_read(calls, reads):
    assert screen(*calls).text == reads


def test_numbers():
    assert values_in("Score: -1, 2-1, 3.0/4 at 0.5.") == [-1, 2, 1, 3, 4, 0.5]
    left, right = screen(text("10 : 2")).numbers
    assert (left.value, right.value) == (10, 2) and left.box.right < right.box.left


def test_what_is_at_a_point():
    seen = screen(slab(), slab(50, 150, "rgba(0, 0, 255, 0.5)"))
    assert [seen.at((x, 50)).index for x in (20, 70)] == [0, 1]
    assert seen.at((180, 50)) is None
    assert [seen.colour_at((x, 50))[:3] for x in (20, 70)] == [(0, 128, 0), (0, 64, 128)]


def test_what_moved():
    gone, new = screen(slab(), text("7", x=30)).changes(screen(slab(), text("7")))
    assert [figure.shape.pos for figure in gone + new] == [(20, 60), (30, 60)]


def test_a_picture_too_crowded_to_read_is_left_to_a_person():
    with pytest.raises(Undecided):
        print(screen(*[slab(0, 200)] * 20_000).visible)


numbers = st.integers(-50, 250) | st.sampled_from([0, 1e20, -1e20, 0.5])
points = st.lists(numbers, min_size=2, max_size=2)
colours = st.sampled_from(["Red", "Black", "rgba(0,0,255,0.5)", "nonsense"])
fills = st.none() | colours
calls = st.lists(
    st.one_of(
        st.tuples(st.just("line"), points, points, numbers, colours),
        st.tuples(st.just("circle"), points, numbers, numbers, colours, fills),
        st.tuples(st.just("arc"), points, numbers, numbers, numbers, numbers, colours, fills),
        st.tuples(st.just("polygon"), st.lists(points, max_size=4), numbers, colours, fills),
        st.tuples(st.just("image"), st.just("a.png"), points, points, points, points, numbers),
        st.tuples(st.just("text"), st.text(max_size=9), points, numbers, colours, st.just("serif")),
    ).map(list),
    max_size=30,
)


@given(calls)
def test_any_drawing_can_be_read_and_is_hidden_by_a_cover(drawn):
    seen = screen(*drawn)
    assert len(seen.lines) <= len(seen.texts) <= len(seen.visible) <= len(drawn)
    assert Regions([Box(0, 0, 50, 100)], lambda box, own: len(own)).read(seen)[0] <= 9 * len(drawn)
    covered = screen(*drawn, ["line", [-9, 50], [209, 50], 120, "White"])
    assert [figure.shape.width for figure in covered.visible] == [120]


def test_a_shape_drawn_twice_shows_once():
    assert [figure.index for figure in screen(slab(), slab()).visible] == [1]
