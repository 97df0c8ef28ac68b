import re
from collections import Counter
from itertools import combinations, pairwise, product
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codeskulptor_games.engine.shapes import Polygon, Polyline
from tests.games.players import SETTLED, middle, rules_of

link = rules_of("link")
DEAL_1234 = "120523203253514511104345240041542033"  # as CodeSkulptor 2 deals it


def between(a, b):
    """The places strictly between two that are in line."""
    (left, right), (top, bottom) = sorted([a[0], b[0]]), sorted([a[1], b[1]])
    return list(product(range(left, right + 1), range(top, bottom + 1)))[1:-1]


def is_clear(corners, tiles):
    inner = corners[1:-1] + [place for ends in pairwise(corners) for place in between(*ends)]
    return not any(place in tiles for place in inner)


def paths(a, b, tiles, columns, rows):
    """By brute force: a path's middle line runs along some row or some column."""
    across = ([a, (a[0], y), (b[0], y), b] for y in range(-1, rows + 1))
    down = ([a, (x, a[1]), (x, b[1]), b] for x in range(-1, columns + 1))
    for family in (across, down):
        for corners in family:
            if is_clear(distinct := list(dict.fromkeys(corners)), tiles):
                yield distinct


def place_of(cell, columns):
    return cell % (columns + 4) - 2, cell // (columns + 4) - 2


def tiles_of(board, columns):
    return {place_of(cell, columns): kind for cell, kind in enumerate(board) if kind >= 0}


@st.composite
def boards(draw):
    columns, rows = draw(st.integers(1, 7)), draw(st.integers(1, 6))
    board = link.blank_board(columns, rows)
    for cell in link.tile_cells(board):
        board[cell] = draw(st.sampled_from([0, 1, link.EMPTY, link.EMPTY]))
    return board, columns, rows


@given(boards())
def test_paths_agree_with_brute_force(case):
    board, columns, rows = case
    tiles, any_move = tiles_of(board, columns), False
    for first, second in combinations(link.tile_cells(board), 2):
        a, b = place_of(first, columns), place_of(second, columns)
        expected = list(paths(a, b, tiles, columns, rows)) if tiles[a] == tiles[b] else []
        found = [place_of(c, columns) for c in link.find_path(board, columns + 4, first, second)]
        assert len(found) == min(map(len, expected), default=0)
        assert not found or found in expected
        any_move |= bool(found)
    assert bool(link.find_move(board, columns + 4)) == any_move


def assert_clears(make_board, columns, rows, gravity):
    """Play the pairs that the dealer thought of, under this file's own statement of the rules."""
    with mock.patch.dict(link.dealt.__globals__, without=mock.Mock(wraps=link.without)) as names:
        board = make_board()
        pairs = [call.args[2] for call in names["without"].call_args_list]
    tiles = tiles_of(board, columns)
    for pair in pairs:
        a, b = (place_of(cell, columns) for cell in pair)
        assert a != b
        assert any(paths(a, b, tiles, columns, rows))
        assert tiles.pop(a) == tiles.pop(b)
        for x in {a[0], b[0]} if gravity else ():
            stack = [tiles.pop((x, y)) for y in range(rows) if (x, y) in tiles]
            tiles |= {(x, y): kind for y, kind in enumerate(stack, rows - len(stack))}
    assert not tiles
    return board


# The count falls as the size grows, and comes to 1,000 with and without gravity.
@pytest.mark.parametrize(
    ("size", "deals"), list(zip(link.SIZES, [230, 130, 70, 35, 20, 15], strict=True))
)
@pytest.mark.parametrize("gravity", [False, True])
def test_every_deal_can_be_cleared(size, deals, gravity):
    seen = set()
    for deal in range(deals):
        link.seed(deal)
        board = assert_clears(lambda: link.dealt(*size, gravity), *size, gravity)
        assert len(set(Counter(tiles_of(board, size[0]).values()).values())) == 1
        seen.add(tuple(board))
    assert len(seen) == deals


@given(boards())
def test_a_reshuffle_keeps_the_tiles_and_can_be_cleared(case):
    board, columns, rows = case
    cells = link.tile_cells(board)
    for index, cell in enumerate(cells):
        board[cell] = index // 2 if index // 2 < len(cells) // 2 else link.EMPTY
    after = assert_clears(lambda: link.reshuffled(board, columns + 4, False), columns, rows, False)
    assert link.tile_cells(after) == link.tile_cells(board)
    assert sorted(after) == sorted(board)


def spot(place):
    """The middle of a tile of the 6 x 6 board."""
    return 410 + 81 * (place[0] - 2.5), 300 + 81 * (place[1] - 2.5)


def place_at(point):
    return round((point[0] - 410) / 81 + 2.5), round((point[1] - 300) / 81 + 2.5)


def on_screen(player, frames=SETTLED):
    pictures = [shape for shape in player.see(Polygon, frames) if shape.colour in link.INKS]
    return {place_at(middle(each.points)): link.INKS.index(each.colour) for each in pictures}


def moves(tiles):
    equal = [(a, b) for a, b in combinations(tiles, 2) if tiles[a] == tiles[b]]
    return [pair for pair in equal if any(paths(*pair, tiles, 6, 6))]


def rings(player, colour):
    found = [ring for ring in player.see(Polygon) if (ring.colour, ring.fill) == (colour, None)]
    return [middle(ring.points) for ring in found]


@pytest.mark.parametrize("gravity", [False, True])
def test_won_by_clicks(start, anywhere, gravity):
    player = start("link", anywhere)
    player.enter("1234")
    assert "".join(map(str, on_screen(player, 1).values())) == DEAL_1234
    player.press(*["Gravity"] * gravity)
    for left in range(18, 0, -1):
        assert player.figure("Pairs left") == str(left)
        player.click(*map(spot, moves(on_screen(player))[-1]))
    *_, headline, result = player.read(SETTLED)
    assert headline == "Cleared!"
    assert re.fullmatch(rf"18 moves in \d+:\d\d, for {player.figure('Score')} points", result)


def test_the_path_is_drawn_and_takes_no_click_away(start):
    player = start("link")
    tiles = on_screen(player)
    a, b = moves(tiles)[0]
    player.click(spot(a), spot(b))
    (drawn,) = (line for line in player.see(Polyline) if line.colour == link.GOLD)
    assert list(map(place_at, drawn.points)) in paths(a, b, tiles, 6, 6)
    del tiles[a], tiles[b]
    player.click(*map(spot, moves(tiles)[0]))
    assert player.figure("Pairs left") == "16"


def test_a_blocked_pair_stays_and_is_deselected(start):
    player = start("link")
    tiles = on_screen(player)
    equal = {(a, b) for a, b in combinations(tiles, 2) if tiles[a] == tiles[b]}
    a, b = min(equal - set(moves(tiles)))
    player.click(spot(a))
    assert rings(player, link.GOLD) == [pytest.approx(spot(a))]
    player.click(spot(b))
    assert (on_screen(player), rings(player, link.GOLD)) == (tiles, [])


def test_undo_and_redo(start):
    player = start("link")
    player.press("Gravity")
    states = [(on_screen(player), "0")]
    for _ in range(3):
        player.click(*map(spot, moves(states[-1][0])[-1]))
        states.append((on_screen(player), player.figure("Score")))
    for key, position in zip("ruuuurr", [3, 2, 1, 0, 0, 1, 2], strict=True):
        player.tap(key)
        assert (on_screen(player), player.figure("Score")) == states[position]
    player.click(*map(spot, moves(states[2][0])[0]))
    branch = on_screen(player)
    player.tap("r")
    assert on_screen(player) == branch


def test_a_dead_end_is_reshuffled(start):
    player = start("link", 3)
    player.enter("14")  # where the hints, which do not plan ahead, lead to one
    notices = set()
    for _ in range(18):
        player.tap("h")
        player.click(*rings(player, link.MINT))
        notices |= set(player.read())
    assert "No move: reshuffled" in notices
    assert "Cleared!" in player.read(SETTLED)


def test_keyboard_takes_a_pair(start):
    player = start("link")
    tiles = on_screen(player)
    a, b = moves(tiles)[-1]
    player.tap("right", *["down"] * a[1], *["right"] * a[0], "space")
    player.tap(*["right"] * ((b[1] - a[1]) * 6 + b[0] - a[0]), "space")
    assert set(tiles) - set(on_screen(player)) == {a, b}


def test_a_hint_on_every_size_can_be_clicked(start):
    player = start("link")
    for columns, rows in link.SIZES:
        player.press("Hint")
        player.click(*rings(player, link.MINT))
        assert player.figure("Pairs left") == str(columns * rows // 2 - 1)
        player.press("Size")
