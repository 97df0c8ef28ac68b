"""Memory: 11 points."""

from codeskulptor_games.grading import blocked, expect, fail, item, review
from codeskulptor_games.grading.referees.memory.faces import is_written, name_of
from codeskulptor_games.grading.referees.memory.game import faces_seen, lose
from codeskulptor_games.grading.referees.memory.rounds import listed


@item(points=1, hint="Draw each card in a loop, and check that the last fits on the canvas.")
def test_sixteen_cards(table):
    """Sixteen cards are shown."""
    count = 0 if table.is_blank else len(table.cards)
    expect(count == 16, "16 cards", f"{count} cards", at=table.opening)


@item(points=1, hint="Join two lists of the numbers 0 to 7, and shuffle the result.")
def test_eight_pairs(game):
    """The cards form eight different pairs."""
    if not game.deck:
        blocked("this cannot be tried until a click turns up a card")
    sizes = [len(cards) for cards in game.groups]
    unseen = len(game.table.cards) - len(game.deck)  # that no click turns up
    if max(sizes) == 1 and not is_written(game.deck.values()):
        review("no two faces are the same, but they may belong together in some other way")
    is_paired = max(sizes) <= 2 and len(sizes) <= 8 and sizes.count(1) <= unseen
    expect(
        is_paired and len(game.table.cards) == 16,
        "eight different faces, each on two cards",
        ", ".join(sorted(map(name_of, game.deck.values()))),
        done="turned up every card",
    )
    if unseen > 8:
        blocked("most cards cannot be turned up")


@item(points=1, hint="Let the handler do nothing at all unless the clicked card is face down.")
def test_ignores_exposed(game, counter):
    """A click on a face-up card changes nothing, at once or later."""
    for stray, sight, usual in game.stray_clicks():
        done = (
            f"played some turns, with extra clicks on cards that were up, last on card {stray + 1}"
        )
        expected, seen = f"{listed(usual.up)} up", f"{listed(sight.up)} up"
        expect(sight.up.keys() == usual.up.keys(), expected, seen, done=done, at=sight.screen)
        if counter.is_sure and counter.value(sight) != counter.value(usual):
            fail(counter.shown(usual), counter.shown(sight), done=done, at=sight.screen)


@item(points=1, hint="Divide the click's x by the width of a card, with //, to find its index.")
def test_first_flip(game):
    """The first click of a game turns up that card."""
    game.judge("opening", otherwise="no card was face down")


@item(points=1, hint="Keep a state that says whether no card, one or two are up in this turn.")
def test_second_flip(game):
    """With one unpaired card up, a click turns up a second."""
    game.judge("one up", otherwise="this cannot be tried until a click turns up a card")


@item(points=1, hint="Remember where both cards of the turn are, and compare their values.")
def test_mismatch_hides(game):
    """With two unequal cards up, a click hides both and turns up the new card."""
    game.judge("two unequal up", otherwise="two unequal cards were never up together")


@item(points=1, hint="Hide the two cards of the last turn only if their values differ.")
def test_after_match(game):
    """With only pairs up, a click turns up that card and changes no other."""
    game.judge("only pairs up", otherwise="a pair was never up together")


@item(points=1, hint="Once a turn is over, forget where its two cards were.")
def test_pairs_stay(game):
    """A pair that is found stays up to the end of the game."""
    for move in game.whole.moves:
        if game.removes_pair(move) and not move.follows_fault:
            lose(move)
    moves = [move for move in game.whole.moves if move.found - game.whole.opening.up.keys()]
    if not moves:
        blocked("a pair was never up together")
    for move in moves:
        if move.lost_pairs or (move.crash and len(move.expected) == len(game.deck)):
            lose(move)


@item(points=1, hint="Add one on each turn's first card or its second, then call set_text.")
def test_counts_turns(game, counter):
    """A label counts the turns, each of two cards."""
    if wrong := counter.first_miscount:
        turns = " or ".join(map(str, sorted({wrong.cards // 2, (wrong.cards + 1) // 2})))
        done = f"clicked {wrong.cards} cards that were face down"
        fail(f"a count of {turns}", counter.shown(wrong.sight), done=done, at=wrong.sight.screen)
    if not counter.has_moved:
        blocked("this cannot be tried until cards can be turned up")


@item(points=1, hint="Set every global back in new_game, the state too, and update the label.")
def test_reset(game, counter, restarts):
    """A button starts over, with all cards down and the count at zero."""
    if not any(move.after.up for before, _ in restarts for move in before.moves) and not game.deck:
        blocked("this cannot be tried until a click turns up a card")
    for before, after in restarts:
        sight = after.opening
        expect(not sight.up, "all cards down", f"{listed(sight.up)} up", at=sight.screen)
        if counter.is_sure and counter.value(sight) not in (0, None, counter.value(before.opening)):
            fail("a count of 0", counter.shown(sight), at=sight.screen)
        # What is left over from the last game shows only in the next.
        if not any(each.first_fault for each in game.rounds) and after.first_fault:
            lose(after.first_fault, "pressed the button in mid-game, and later, ")
        wrong = counter.miscount(after, counter.slot)
        if wrong and not counter.first_miscount and not after.first_fault:
            seen = counter.shown(wrong.sight)
            fail("the count begins again from 0", seen, at=wrong.sight.screen)
    if restarts and game.is_paired(game.deck) and len(deck := faces_seen(restarts[0][1])) == 16:
        seen = ", ".join(sorted(map(name_of, deck.values())))
        expect(game.is_paired(deck), "eight pairs in the new game too", seen)


@item(points=1, hint="Shuffle in new_game, and name the deck in its global statement.")
def test_reshuffles(game, restarts):
    """The button deals the cards in a new order."""
    deck = faces_seen(restarts[0][1]) if restarts else {}
    both = sorted(deck.keys() & game.deck.keys())
    if not both:
        blocked("this cannot be tried until a click turns up a card")
    expect(
        any(game.alike(deck[card]) != game.alike(game.deck[card]) for card in both),
        "another order",
        "the same as before: " + ", ".join(name_of(deck[card]) for card in both),
        done="turned up the cards, pressed the button, and turned them up again",
    )
