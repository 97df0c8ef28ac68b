import re
from collections import Counter

import pytest

from codeskulptor_games.engine.shapes import Polygon, Text
from tests.games.players import middle, rules_of

memory = rules_of("memory")
DEAL_1234 = "7155606327324104"  # as CodeSkulptor 2 deals it


def card(index, columns=16, rows=1):
    return (index % columns + 0.5) * (800 // columns), (index // columns + 0.5) * (100 // rows)


def face_up(player, columns=16, rows=1):
    return {
        int(text.pos[1] // (100 // rows) * columns + text.pos[0] // (800 // columns)): text.text
        for text in player.see(Text)
    }


def win(player, columns=16, rows=1):
    """Look at every card, then take the pairs. Returns the faces."""
    faces = {}
    for index in range(columns * rows):
        player.click(card(index, columns, rows))
        faces |= face_up(player, columns, rows)
    for index in sorted(faces, key=faces.get) * 2:
        player.click(card(index, columns, rows))
    return [faces[index] for index in sorted(faces)]


def test_won_by_clicks(start, anywhere):
    player = start("memory", anywhere)
    player.enter("1234")
    assert "".join(win(player)) == DEAL_1234
    turns = player.texts_of("label")[0].removeprefix("Turns = ")
    assert re.fullmatch(
        rf"You found all 8 pairs in {turns} turns and \d+:\d\d", player.read(frames=60)[-1]
    )


def test_starts_as_the_course_version(start):
    player = start("memory")
    frame = player.session.first.frame
    assert (frame.width, frame.height) == (800, 100)
    assert player.controls[:2] == [("button", "Reset"), ("label", "Turns = 0")]
    assert sorted(win(player)) == sorted("01234567" * 2)


def test_three_states(start):
    player = start("memory")
    player.enter("1234")
    first, twin = (index for index, face in enumerate(DEAL_1234) if face == "0")
    other, third = DEAL_1234.index("1"), DEAL_1234.index("2")
    for clicked, showing, turns in [
        (first, {first}, 0),
        (first, {first}, 0),
        (other, {first, other}, 1),
        (other, {first, other}, 1),
        (twin, {twin}, 1),
        (first, {first, twin}, 2),
        (third, {first, twin, third}, 2),
    ]:
        player.click(card(clicked))
        assert set(face_up(player)) == showing
        assert player.texts_of("label")[0] == f"Turns = {turns}"


def test_reset_deals_a_new_order_and_the_number_brings_it_back(start):
    player = start("memory")
    digits = player.texts_of("label")[1].removeprefix("Deal ")
    order = win(player)
    player.press("Reset")
    assert (player.read(frames=60), player.texts_of("label")[0]) == ([], "Turns = 0")
    assert win(player) != order
    player.tap(*digits)
    assert win(player) == order


@pytest.mark.parametrize("presses", range(1, len(memory.BOARDS)))
def test_larger_boards_with_letters(start, presses):
    player = start("memory")
    player.press("Faces", *["Board"] * presses)
    columns, rows = memory.BOARDS[presses]
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: columns * rows // 2]
    assert Counter(win(player, columns, rows)) == Counter(letters * 2)
    assert player.read(frames=60)[-1].startswith(f"You found all {len(letters)} pairs")


def test_pictures_differ_without_their_colours(start):
    player = start("memory")
    player.press(*["Board"] * 4)
    win(player, 16, 3)
    player.press("Faces", "Faces")
    looks = Counter()
    for picture in player.see(Polygon):
        if picture.colour in memory.INKS:
            x, y = picture.points[0]
            outline = tuple((round(a - x, 3), round(b - y, 3)) for a, b in picture.points)
            looks[outline, picture.fill is None] += 1
    assert list(looks.values()) == [2] * 24


def test_random_colours_are_valid():
    colours = {memory.random_colour() for _ in range(2000)}
    assert len(colours) > 500
    assert all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in colours)


def test_keyboard_skips_found_cards(start):
    player = start("memory")
    player.enter("1234")
    player.tap("right", "space", *["right"] * DEAL_1234.rindex(DEAL_1234[0]), "space")
    assert list(face_up(player).values()) == [DEAL_1234[0]] * 2
    visited = set()
    for _ in range(16):
        player.tap("left")
        visited.add(middle(player.see(Polygon)[-1].points)[0] // 50)
    assert visited == set(range(16)) - set(face_up(player))


def test_two_players_change_on_a_miss_and_go_again_on_a_pair(start):
    player = start("memory")
    player.enter("1234")
    player.press("Players")
    player.click(card(DEAL_1234.index("0")), card(DEAL_1234.index("1")))
    assert player.texts_of("label")[1].endswith("Mint to play")
    for face in "23456701":
        player.click(card(DEAL_1234.index(face)), card(DEAL_1234.rindex(face)))
    assert player.read(frames=60)[-1].startswith("Mint won 8 to 0 in 9 turns")


def test_the_computer_beats_a_careless_player(start):
    player = start("memory", 3)
    player.press("Players", "Players")
    for _ in range(300):
        if "Computer to play" in player.texts_of("label")[1]:
            before = player.texts_of("label")
            player.click(*map(card, range(16)))
            assert player.texts_of("label") == before, "clicks do not play the computer's turn"
            player.look(memory.PAUSE_FRAMES)
        elif "You to play" in player.texts_of("label")[1]:
            player.click(*map(card, range(16)))
    assert player.read(frames=60)[-1].startswith("Computer won")


def test_the_computer_takes_a_pair_that_it_remembers():
    cards = [memory.Tile(number, False, (0, 100)) for number in (0, 1, 2, 1, 0, 2)]
    assert memory.computer_choice(cards, cards[:4], []) in (cards[1], cards[3])
    assert memory.computer_choice(cards[:5], cards[:4], [cards[5]]) is cards[2]
    assert memory.computer_choice(cards, cards[:3], []) in cards[3:]


def test_the_courses_tile_class():
    tile = memory.Tile(3, False, (50, 100))
    assert (tile.get_number(), tile.is_exposed()) == (3, False)
    tile.expose_tile()
    assert str(tile) == "Number is 3, exposed is True"
    tile.hide_tile()
    assert not tile.is_exposed()
    assert all(map(tile.is_selected, [(50, 0), (99, 99)]))
    assert not any(map(tile.is_selected, [(49, 50), (100, 50), (75, 100)]))
