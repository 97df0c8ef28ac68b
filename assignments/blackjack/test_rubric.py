"""Blackjack: 18 points. Every item is judged from one long evening of play."""

import re
from itertools import pairwise

import pytest

from codeskulptor_games.grading import expect, fail, item, review
from codeskulptor_games.grading.reading.prompts import asks_to_deal, asks_to_play, is_question
from codeskulptor_games.grading.reading.verdicts import OTHER
from codeskulptor_games.grading.reading.words import apart_from, wording
from codeskulptor_games.grading.referees.blackjack.evening import Evening
from codeskulptor_games.grading.referees.blackjack.rounds import MOST_SHOWN
from codeskulptor_games.grading.referees.blackjack.scoreboard import settled
from codeskulptor_games.grading.referees.blackjack.table import BUTTONS
from codeskulptor_games.grading.seeing.cards import strange_pictures
from codeskulptor_games.grading.seeing.readouts import quoted

WHO = {"player": "the player", "rival": "the dealer"}


@pytest.fixture(scope="module")
def evening(submission):
    return Evening(submission)


@pytest.fixture(scope="module")
def score(evening):
    return evening.score


@item(points=1, hint="Draw it with canvas.draw_text.")
def test_title(player, request):
    """The game's name is on the canvas."""
    screens = [player.look()]
    if not shows_title(screens[0]):
        screens += [each.dealt.screen for each in request.getfixturevalue("evening").rounds[:2]]
    if any(map(shows_title, screens)):
        return
    if any(each.size[0] >= each.size[1] for each in strange_pictures(screens[-1])):  # no card
        review("no text gives the game's name, but a picture may")
    fail('"Blackjack"', ", ".join(f'"{line.text}"' for line in screens[-1].lines) or "no text")


def shows_title(screen):
    """Letters that are drawn one by one may run down the side, or along a curve."""
    apart = sorted((each.box, each.text) for each in screen.texts if len(each.text.strip()) == 1)
    letters = re.sub("[^a-z]", "", (screen.text + "".join(text for _, text in apart)).lower())
    return bool(re.search("bl?ac?k?jac?k?|twentyone", letters))


@item(points=1)
def test_buttons(player, request):
    """There are buttons for Deal, Hit and Stand."""
    for action, names in BUTTONS.items():
        if player.button(*names) is None:
            is_renamed = request.getfixturevalue("evening").table.buttons[action] is not None
            seen = ", ".join(player.buttons) or "no buttons"
            expect(is_renamed, f"a button for {action.title()}", seen, at=player.rows[0])


@item(points=2, id="{side}_cards", hint="In Hand.draw, draw each card to the right of the last.")
@pytest.mark.parametrize("side", ["player", "dealer"])
def test_cards(evening, side):
    """The {side}'s cards are shown as pictures."""
    views = evening.need([view for each in evening.rounds for view in each.views], "a deal")
    is_whole = ("rival" if side == "dealer" else side) not in evening.table.partly_drawn
    expect(is_whole, f"all the {side}'s cards", "never more than one", earns=1, at=views[0].screen)
    hands = [getattr(view, side) for view in views]
    if not any(hand.is_pictured for hand in hands):
        evening.check_readable()
        is_text = any(hand.cards for hand in hands)
        seen = "only text" if is_text else "no cards"
        fail(f"pictures of the {side}'s cards", seen, earns=int(is_text), at=views[0].screen)
    for view, hand in zip(views[:8], hands, strict=False):
        hidden = evening.table.hidden_cards(view, hand)
        seen = f"{hidden} of {hand} covered, or off the canvas"
        earned = int(hidden < len(hand.cards))
        expect(not hidden, f"all the {side}'s cards in sight", seen, earns=earned, at=view.screen)


@item(points=1, hint="Draw the card back over the dealer's first card while in_play is true.")
def test_hole_card(evening):
    """The dealer's hole card is covered during the round, and shown afterwards."""
    rounds = [each for each in evening.ordinary if each.dealt.dealer.cards]
    for each in evening.need(rounds, "the dealer's cards"):
        hand = each.dealt.dealer
        is_covered = hand.face_down > 0 if hand.is_pictured else len(hand.cards) == 1
        expect(is_covered, "a card face down", f"all face up: {hand}", at=each.dealt.screen)
        expect(not each.dealt.player.face_down, "the player's cards face up", at=each.dealt.screen)
        for view in each.hits:
            if hand.face_down and (view.player.total or 21) < 21 and not each.was_cut_short:
                is_kept = view.dealer.face_down or len(view.player.cards) >= MOST_SHOWN
                expect(is_kept, "a card face down after Hit", "all face up", at=view.screen)
    for each in evening.answered:
        if (
            (each.stood or each.bust)
            and each.announced
            and each.looks_over
            and not each.has_natural
        ):
            is_shown = not each.end.dealer.face_down
            expect(is_shown, "all face up at the end", "one face down", at=each.end.screen)


@item(points=2, hint="Make a new deck and two new hands in deal().")
@pytest.mark.parametrize("side", ["player", "dealer"])
def test_deal(evening, side):
    """Deal gives two cards to each side."""
    evening.check_button("deal")
    if side == "player":
        evening.check_crashes("deck")
    shown = [each for each in evening.rounds if getattr(each.dealt, side).cards]
    for each in evening.need(shown, f"the {side}'s cards"):
        hand = getattr(each.dealt, side)
        is_hole_left_out = side == "dealer" and each.leaves_hole_out
        is_played_out = side == "dealer" and each.dealt.player.total == 21
        is_two = len(hand.cards) == 2 or is_hole_left_out or is_played_out
        expect(is_two, f"two cards for the {side}", str(hand), at=each.dealt.screen)


@item(points=1, hint="If in_play is true when Deal is pressed, take a point off the score.")
def test_deal_forfeits(submission, evening, score):
    """Pressing Deal in the middle of a round loses that round."""
    evening.check_crashes("forfeit")
    left = [each for each in evening.rounds if each.is_abandoned and each.is_scored_alone]
    shown = [each for each in left if score and score.would_show_forfeit(each, evening.rounds)]
    for each in evening.need(shown or left, "a second deal"):
        after, change = each.left_at, score.over_forfeit(each) if score else 0
        if shown or change < 0:
            expect(change < 0, "a lower score", f"a change of {change:g}", at=after.screen)
        elif not each.says_lost(after):
            is_lost = not (score and score.is_always_shown) and lowers_unseen_score(submission)
            expect(is_lost, "word of the loss, or a lower score", "neither", at=after.screen)
            break


def lowers_unseen_score(submission):
    """The template's variable. That it is not shown is another item's matter."""
    with submission.start() as player:
        if not player.has("score"):
            return False
        scores = []
        for _ in range(3):
            player.press(*BUTTONS["deal"])
            scores.append(player.get("score"))
    return all(isinstance(each, int | float) for each in scores) and scores[-1] < scores[0]


@item(points=1, hint="Add one card from the deck to the player's hand.")
def test_hit(evening):
    """Hit gives the player one more card."""
    evening.check_button("hit")
    hits = [
        (before, after)
        for each in evening.ordinary
        for before, after in pairwise([each.dealt, *each.hits])
        if before.player.cards
        if not (each.was_cut_short and after is each.hits[-1] and not after.adds_to(before))
    ]
    for before, after in evening.need(hits, "the player's cards"):
        hand = after.player
        expect(
            after.adds_to(before), f"one card more than {before.player}", str(hand), at=after.screen
        )
        if (hand.total or 21) < 21 and len(hand.cards) < MOST_SHOWN and after.dealer.face_down:
            is_alone = after.dealer.cards == before.dealer.cards
            expect(is_alone, "no card for the dealer", str(after.dealer), at=after.screen)


@item(points=1, hint="The dealer draws while under 17. An ace counts as 11 unless that busts.")
def test_stand(evening):
    """Stand makes the dealer draw to 17, and no further."""
    evening.check_button("stand")
    rounds = [each for each in evening.ordinary if each.reaches_dealer and not each.ends_at_21]
    for each in rounds:
        expect(not each.ignores_stand, "the dealer draws to 17", "no change", at=each.end.screen)
    is_in_order = all(each.keeps_order for each in rounds)
    for each in evening.need([x for x in rounds if x.dealer.total], "all the dealer's cards"):
        hand, enough, at = each.dealer, each.drew_on(is_in_order), each.stood.screen
        expect(not enough, f"the dealer stops on {enough}", f"went on to {hand}", at=at)
        is_enough = hand.total >= 17 or len(hand.cards) == MOST_SHOWN
        expect(is_enough, "the dealer draws to 17", f"stopped on {hand}", at=at)


@item(points=1, id="{name}_bust", hint="A hand over 21 is bust. An ace drops to 1 to avoid that.")
@pytest.mark.parametrize(("name", "side"), [("player", "player"), ("dealer", "rival")])
def test_bust(evening, score, name, side):
    """It is recognised when the {name} goes bust."""
    busts = [each for each in evening.rounds if each.bust == side]
    # Cards that the dealer should not have had yet are another item's matter.
    if side == "rival":
        busts = [x for x in busts if len(x.dealer.cards) > len(x.dealer_waited_with.cards)] or busts
    for each in evening.need(busts, f"the {name} going bust"):
        if each.names_bust or each.announced == OTHER[side]:
            continue
        if each.announced or not (score and score.follows(each) and each.looks_over):
            evening.check_wording(each)
            fail(f"word that the {name} is bust", str(each), at=each.end.screen)
    for each in evening.ordinary:
        hand = getattr(each, name)
        if each.called_bust == side or (side == "player" and each.was_cut_short):
            is_bust = (hand.total or 22) > 21 or len(hand.cards) == MOST_SHOWN
            expect(is_bust, f"no bust on {hand}", str(each), at=each.end.screen)


@item(points=1, hint="The higher hand wins, and the dealer wins a tie.")
def test_winner(evening):
    """The announced winner is right."""
    evening.check_crashes("winner")
    evening.check_speaker()
    compared = [each for each in evening.answered if each.winner and not each.bust]
    for each in evening.need([x for x in compared if x.reaches_dealer], "both hands at the end"):
        is_house_rule = each.ends_at_21 and not each.announced
        if each.announced != each.winner and not each.called_bust and not is_house_rule:
            evening.check_wording(each)
            fail(f"{WHO[each.winner]} wins", str(each), at=each.end.screen)
    for each in evening.rounds:
        if winner := each.winner if each.names_bust else each.natural_winner:
            is_right = each.announced != OTHER[winner] or not each.looks_over
            expect(is_right, f"{WHO[winner]} wins", str(each), at=each.end.screen)


@item(points=2, hint='Keep the message in a global, such as "Hit or stand?" or "New deal?".')
@pytest.mark.parametrize("when", ["in play", "between rounds"])
def test_prompts(evening, when):
    """The player is prompted for the next move, in play and between rounds."""
    asks, other, example = asks_to_play, asks_to_deal, "Hit or stand?"
    views, others = evening.in_play, evening.between_rounds
    if when == "between rounds":
        asks, other, example = other, asks, "New deal?"
        views, others = others, views
    elsewhere = {wording(text) for view in others for text in view.shown}
    for view in evening.need(views, "a round"):
        changing = apart_from(view.shown, evening.fixed)
        questions = [text for text in view.shown if re.search(r"(?i)\?|^hit or \w+$", text)]
        # Help text that names every button at all times prompts for none.
        is_asked = asks(changing) or (asks(questions) and not other(questions))
        is_asked = is_asked or asks(line for line in view.printed if len(line.split()) > 1)
        # In whatever words, a question that is never there at the other time is this prompt.
        own = [x for x in apart_from(questions, elsewhere) if is_question(x) and not other([x])]
        expect(is_asked or own, f'a prompt such as "{example}"', quoted(changing), at=view.screen)


@item(points=1, hint="Change the score once, at the moment that the round ends.")
def test_score(evening, score):
    """A running score follows the wins and losses."""
    rounds = evening.need(settled(evening.answered), "a round that ends")
    expect(score, "a number that follows the wins and losses", "none", at=rounds[-1].end.screen)
    for each in evening.answered:
        for again in each.afterwards if each.is_finished and not each.has_natural else []:
            change = score.change(each.end, again)
            seen = f"a change of {change or 0:g}"
            expect(not change, "no change once the round is over", seen, at=again.screen)
    for each in rounds:
        has_won = (each.announced or each.winner) == "player"
        expected = "a higher score" if has_won else "a lower score"
        seen = f"a change of {score.over(each) or 0:g}, where {each}"
        expect(score.follows(each), expected, seen, at=each.next_deal.screen)
        is_twice = score.is_charged_twice(each, rounds)
        expect(not is_twice, "one change a round", "another at Deal", at=each.next_deal.screen)
