import pytest

from codeskulptor_games.api.randomness import Random2
from codeskulptor_games.grading.referees.blackjack.game import FOUR_ACES
from tests.assignments.harness import earnings, edited, losses, model, solution, styles, template

DRAW_PLAYER = "    player.draw(canvas, 400, False)\n"
DRAW_DEALER = "    dealer.draw(canvas, 210, in_play)\n"
PROMPT = '"Hit or stand?" if in_play else "New deal?"'
ACES = "        if 1 in values and sum(values) + 10 <= 21:\n"
# Right with one ace. With two, the first stays 11 even when the second then busts the hand.
GREEDY_ACES = "        if values.count(1) == 2 and sum(values) == 12:\n            return 22\n"


def variant(*changes):
    return losses("blackjack", edited(model("blackjack"), *changes))


def as_text(hand, cards):
    return f'    canvas.draw_text("{hand}: " + " ".join(map(str, {cards})), (50, 400), 20, WHITE)\n'


def test_the_model_gets_full_marks():
    assert sum(earnings("blackjack", model("blackjack")).values()) == 18


def test_the_template_earns_nothing():
    assert earnings("blackjack", template("blackjack")) == {}


@pytest.mark.parametrize("style", styles("blackjack"))
def test_other_styles_get_full_marks(style):
    assert losses("blackjack", solution("blackjack", style)) == {}


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        (("75), 48, GOLD", "75), 48, FELT"), {"title": 1}),
        (
            ('frame.add_button("Deal", deal, 190)\n', ""),
            {"buttons": 1, "deal": 2, "deal_forfeits": 1, "score": 1},
        ),
        ((DRAW_PLAYER, as_text("Player", "player.cards")), {"player_cards": 1}),
        (
            (DRAW_DEALER, as_text("Dealer", "dealer.cards[in_play:]").replace("400", "200")),
            {"dealer_cards": 1},
        ),
        (("210, in_play", "210, False"), {"hole_card": 1}),
        (("dealer, player, dealer):", "dealer, player, dealer, player):"), {"deal": 1}),
        (
            (
                "    deck, player, dealer = Deck(), Hand(), Hand()",
                "    player, dealer = Hand(), Hand()",
            ),
            {"deal": 1},
        ),
        (('round. You lose.", -1)', 'round. You lose.", 0)'), {"deal_forfeits": 1}),
        (
            (
                "    player.add_card(deck.deal_card())\n",
                "    player.add_card(deck.deal_card())\n" * 2,
            ),
            {"hit": 1},
        ),
        (("< 17", "<= 17"), {"stand": 1}),
        (("while dealer.get", "if dealer.get"), {"stand": 1}),
        (("if player.get_value() > 21", "if False"), {"player_bust": 1}),
        (("if player.get_value() > 21", "if player.get_value() >= 21"), {"player_bust": 1}),
        (("if dealer.get_value() > 21", "if False"), {"dealer_bust": 1}),
        (("player.get_value() > dealer", "player.get_value() >= dealer"), {"winner": 1}),
        (('end_round("You lose."', "end_round(LOSE"), {"winner": 1}),
        ((PROMPT, '"Hit or stand?"'), {"prompts": 1}),
        ((PROMPT, '"Press Hit, Stand or Deal"'), {"prompts": 2}),
        (('bust. You lose.", -1', 'bust. You lose.", 0'), {"score": 1}),
        (("    if not in_play:\n        return\n    while", "    while"), {"score": 1}),
        (('"Score: %d" % score', '""'), {"score": 1}),
    ],
)
def test_a_fault_costs_its_own_items(changes, lost):
    assert variant(*changes) == lost


def test_a_button_in_other_words_counts_if_it_works():
    assert variant('"Hit", hit', '"Carta", hit') == {}
    assert "buttons" in variant('"Hit", hit', '"Help", lambda: None')


def test_a_fault_with_two_aces_is_found():
    assert {"player_bust", "stand"} <= variant(ACES, GREEDY_ACES + ACES).keys()


def test_unknown_words_for_the_winner_go_to_review():
    assert variant('"You win!"', '"Ganaste"', '"You lose."', '"Perdiste"') == {"winner": "review"}


def test_each_usual_deck_has_seeds_that_deal_four_aces():
    by_suit, by_rank = list(range(13)) * 4, sorted(list(range(13)) * 4)
    decks = [(by_suit, -1), (by_suit, 1), (by_rank, -1), (by_rank, 1)]
    for (ranks, direction), seeds in zip(decks, FOUR_ACES, strict=True):
        for seed, fifth in zip(seeds, (range(9, 13), range(5, 9)), strict=True):
            Random2(seed).shuffle(deck := ranks.copy())
            assert deck[::direction][:4] == [0] * 4
            assert deck[::direction][4] in fifth
