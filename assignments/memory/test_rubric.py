"""Memory: 11 points."""

from codeskulptor_games.grading import blocked, expect, fail, item, review
from codeskulptor_games.grading.referees.memory.faces import is_written, name_of, names_of
from codeskulptor_games.grading.referees.memory.restarts import left_over, repeated_deal, restarts
from codeskulptor_games.grading.referees.memory.rounds import listed

NO_FLIP = "this cannot be tried until a click turns up a card"


@item(points=1, hint="Draw each card in a loop, and check that the last fits on the canvas.")
def test_sixteen_cards(table):
    """Sixteen cards are shown."""
    is_shown = len(table.cards) == 16 and not table.is_blank
    expect(is_shown, "16 cards", table.what_shows, at=table.opening)


@item(points=1, hint="Join two lists of the numbers 0 to 7, and shuffle the result.")
def test_eight_pairs(game):
    """The cards form eight different pairs."""
    if not game.deck:
        blocked(NO_FLIP)
    if all(len(cards) == 1 for cards in game.groups) and not is_written(game.deck.values()):
        review("no two faces are the same, but they may belong together in some other way")
    expect(
        game.is_paired(game.deck) and (len(game.table.cards) == 16 or game.holds_cards_back),
        "eight different faces, each on two cards",
        names_of(game.deck.values()),
        done="turned up every card",
        at=game.misses.opening.screen,
    )
    if len(game.deck) < 8:
        blocked("most cards cannot be turned up")


@item(points=1, hint="Let the handler do nothing at all unless the clicked card is face down.")
def test_ignores_exposed(game, strays, counter):
    """A click on a face-up card changes nothing, at once or later."""
    if all(move.is_dud or move.crash for move in game.misses.moves):
        blocked(NO_FLIP)
    for stray in strays:
        sight, usual, done = stray.sight, stray.usual, stray.done
        if sight.up.keys() != usual.up.keys():
            fail(f"{listed(usual.up)} up", f"{listed(sight.up)} up", done=done, at=sight.screen)
        if counter.is_sure and counter.value(sight) != counter.value(usual):
            fail(counter.shown(usual), counter.shown(sight), done=done, at=sight.screen)


@item(points=1, hint="Divide the click's x by the width of a card, with //, to find its index.")
def test_first_flip(game):
    """The first click of a game turns up that card."""
    game.judge("opening", otherwise="no card was face down")


@item(points=1, hint="Keep a state that says whether no card, one or two are up in this turn.")
def test_second_flip(game):
    """With one unpaired card up, a click turns up a second."""
    game.judge("one up", otherwise=NO_FLIP)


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
    if move := game.move_that_loses_a_pair():
        move.lose()
    if not game.has_found_a_pair:
        blocked("a pair was never up together")
    if fading := game.fading_pair():
        pair, sight = fading
        done = "turned up a pair, and waited"
        fail(f"{listed(pair)} up", f"{listed(sight.up)} up", done=done, at=sight.screen)


@item(points=1, hint="Add one on each turn's first card or its second, then call set_text.")
def test_counts_turns(game, counter):
    """A label counts the turns, each of two cards."""
    if wrong := counter.first_miscount:
        fail(wrong.expected, counter.shown(wrong.sight), done=wrong.done, at=wrong.sight.screen)
    if not counter.has_moved:
        blocked(NO_FLIP)


@item(points=1, hint="Set every global back in new_game, the state too, and update the label.")
def test_reset(game, counter):
    """A button starts over, with all cards down and the count at zero."""
    if not game.deck:
        blocked(NO_FLIP)
    for done, after in restarts(game):
        sight = after.opening
        expect(not sight.up, "all cards down", f"{listed(sight.up)} up", done=done, at=sight.screen)
        if counter.is_sure and counter.value(sight) not in (0, None):
            fail("a count of 0", counter.shown(sight), done=done, at=sight.screen)
        # What is left over from the last game shows only in the next.
        if move := left_over(game, after):
            move.lose(f"{done}, and later, ")
        wrong = counter.miscount(after, counter.slot)
        if wrong and not counter.first_miscount and not after.first_fault:
            seen, done = counter.shown(wrong.sight), f"{done}, and {wrong.done}"
            fail(wrong.expected, seen, done=done, at=wrong.sight.screen)
        if game.is_paired(game.deck) and not game.is_paired(after.faces):
            seen, done = names_of(after.faces.values()), f"{done}, and turned up the cards"
            fail("eight pairs in the new game too", seen, done=done, at=sight.screen)


@item(points=1, hint="Shuffle in new_game, and name the deck in its global statement.")
def test_reshuffles(game):
    """The button deals the cards in a new order."""
    if not game.deck:
        blocked(NO_FLIP)
    if repeat := repeated_deal(game):
        if not repeat.faces:
            blocked("no card could be turned up after the button was pressed")
        seen = "the same as before: " + ", ".join(map(name_of, repeat.faces.values()))
        fail("another order", seen, done=repeat.done, at=repeat.played.sitting.sight.screen)
