import pytest

from codeskulptor_games.api.randomness import Random2
from codeskulptor_games.grading.referees.blackjack.strategy import ACE_ON_TWENTY, FOUR_ACES
from tests.assignments.harness import earnings, edited, losses, model, solution, styles, template

DRAW_PLAYER = "    player.draw(canvas, 400, False)\n"
DRAW_DEALER = "    dealer.draw(canvas, 210, in_play)\n"
PROMPT = '"Hit or stand?" if in_play else "New deal?"'
FORFEIT = '        end_round("You gave up the last round. You lose.", -1)\n'
BUST = 'bust. You lose.", -1)\n'
WORD_BY_EACH_HAND = """    if not in_play:
        canvas.draw_text("WIN", (520, 410 if "win" in outcome else 220), 24, GOLD)
        canvas.draw_text("LOSE", (520, 220 if "win" in outcome else 410), 24, GOLD)
"""
BACK_ON_A_DUMMY = """    dealer.draw(canvas, 210, False)
    for face_up in [True, False] * in_play:
        Card("S", "A").draw(canvas, (86, 210), face_up)
"""
PRINTS_THE_DEAL = (
    "    in_play = True\n",
    '    in_play = True\n    print("Player " + " ".join(map(str, player.cards)))\n',
)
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
        (("canvas, 400, False", "canvas, 900, False"), {"player_cards": 2}),
        (("index * step", "index * step * (y < 300)"), {"player_cards": 1}),
        (("210, in_play", "210, in_play and len(player.cards) == 2"), {"hole_card": 1}),
        ((FORFEIT, "        return\n"), {"deal_forfeits": 1}),
        (("    if in_play:\n", "    if in_play or player.get_value() > 21:\n"), {"score": 1}),
        (("210, in_play", "210, in_play or player.get_value() > 21"), {"hole_card": 1}),
        (("sum(values) + 10 <= 21", "sum(values) + 10 < 21"), {"stand": 1, "winner": 1}),
        (
            ('frame.add_button("Stand", stand, 190)\n', ""),
            {"buttons": 1, "stand": 1, "dealer_bust": 1, "winner": 1},
        ),
        (('"Score: %d" % score', '""', "You gave up the last round. You lose.", ""), {"score": 1}),
        (("dealer, player, dealer):", "dealer, player, dealer, dealer):"), {"deal": 1}),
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


@pytest.mark.parametrize(
    "changes",
    [
        (PROMPT, '"Otra carta?" if in_play else "Seguimos?"'),
        ("cards_jfitz", "mine", "(72, 96)", "(60, 90)", "centre, face_up):", "centre, face_up=1):"),
        (
            *('"Score: %d" % score', '"Won %d of %d" % (score, len(played))'),
            *("score += points", "score += points > 0\n    played.append(points)"),
            *("score = 0\n", "score = 0\nplayed = []\n"),
        ),
        (
            *(BUST, BUST + "    elif player.get_value() == 21:\n        stand()\n"),
            *("        return\n    while", '        return end_round("It is over.", 0)\n    while'),
        ),
        ("score = 0\n", "score = 3\n", "    in_play = True\n", "    in_play = score > 0\n"),
        ("round. You lose.", "round. Score -1"),
        ("    in_play = True\n", "    in_play = not outcome\n"),
        ('"You win!"', '"You win: 20"', '"You lose."', '"Dealer wins: 19"'),
        (BUST, BUST + '    elif player.get_value() == 21:\n        end_round("Blackjack!", 1)\n'),
        (DRAW_DEALER, BACK_ON_A_DUMMY),
        ('    canvas.draw_text(outcome, (left, 515), 28, GOLD, "sans-serif")\n', WORD_BY_EACH_HAND),
    ],
    ids=[
        "other words",
        "own pictures",
        "wins of all rounds",
        "stands on 21 by itself",
        "money runs out",
        "a message names the score",
        "a forfeit deals cards that are not played",
        "a total after the result",
        "21 wins at once",
        "the back lies on a dummy",
        "a word by each hand",
    ],
)
def test_a_choice_of_the_students_costs_nothing(changes):
    assert variant(*changes) == {}


def results(win, loss, bust, dealer_bust):
    usual = "You win!", "You lose.", "You went bust. You lose.", "The dealer went bust. You win!"
    pairs = zip(usual, (win, loss, bust, dealer_bust), strict=True)
    return tuple(f'"{text}"' for pair in pairs for text in pair)


AS_PLAYER = results("I win!", "I lose.", "I went bust.", "Dealer busts, I win!")
AS_DEALER = results("I lose.", "I win!", "You went bust.", "I went bust.")
INVERTED = "player.get_value() > dealer", "player.get_value() <= dealer"
NO_SCORE = '"Score: %d" % score', '""'
MIXED = '"You win!"', '"I win!"', '"You lose."', '"I lose."'


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        (AS_PLAYER, {}),
        (AS_DEALER, {}),
        (MIXED, {}),
        ((*AS_PLAYER, "draw_text(outcome", 'draw_text("Dealer   " + outcome'), {}),
        (AS_PLAYER + INVERTED, {"winner": 1}),
        (AS_DEALER + INVERTED, {"winner": 1}),
        (results("I lose.", "I win!", "Bust!", "Dealer busts.") + INVERTED, {"winner": 1}),
        (
            (*results("I lose.", "I win!", "Bust!", ""), "if dealer.get_value() > 21", "if False"),
            {"dealer_bust": 1},
        ),
        (results("I win!", "I lose.", "Bust!", "Dealer busts.") + NO_SCORE, {"score": 1}),
        (MIXED + NO_SCORE, {"score": 1, "winner": "review"}),
    ],
)
def test_play_decides_who_i_is(changes, lost):
    assert variant(*changes) == lost


def test_rounds_played_with_an_unseen_hand_go_to_review():
    unknown = dict.fromkeys(["deal", "hit", "player_bust", "winner"], "review")
    assert variant(DRAW_PLAYER, "") == {"player_cards": 2, **unknown}


@pytest.mark.parametrize(
    ("drawn", "changes", "lost"),
    [
        ("[: 1 if y > 300 else 9]", (), {"player_cards": 1}),
        ("[-1 if y > 300 else 0 :]", (), {"player_cards": 1}),
        ("[:1]", (FORFEIT, FORFEIT + "        return\n"), {"player_cards": 1, "dealer_cards": 1}),
        ("[:1]", PRINTS_THE_DEAL, {"player_cards": 1, "dealer_cards": 1}),
    ],
)
def test_a_hand_drawn_as_one_card_costs_only_its_own_item(drawn, changes, lost):
    found = variant("enumerate(self.cards)", f"enumerate(self.cards{drawn})", *changes)
    assert {item: loss for item, loss in found.items() if loss != "review"} == lost


def test_a_hand_that_is_one_card_is_drawn_whole():
    one_card = "(player, dealer, player, dealer)", "(player, dealer, dealer)"
    no_hit = "    player.add_card(deck.deal_card())\n", ""
    lost = variant(*one_card, *no_hit, "(len(self.cards) - 1)", "5")
    assert {"deal", "hit"} <= lost.keys() and "player_cards" not in lost


def test_a_title_that_may_be_a_picture_goes_to_review():
    image = 'simplegui.load_image("http://example.org/logo.png")'
    logo = f"canvas.draw_image({image}, (5, 5), (10, 10), (150, 50), (200, 60))"
    assert variant('canvas.draw_text("Blackjack", (left, 75), 48, GOLD)', logo) == {
        "title": "review"
    }


@pytest.mark.parametrize("hands", ["player, dealer", "dealer, player"])
def test_bare_hands_in_the_console_are_followed(hands):
    show = f"def show():\n    for hand in {hands}:\n        print(' '.join(map(str, hand.cards)))\n"
    changes = [DRAW_PLAYER, "", DRAW_DEALER, "", "# Wiring\n", show]
    for name in ("deal", "hit", "stand"):
        changes += f", {name}, 190", f", lambda: ({name}(), show()), 190"
    assert variant(*changes) == {"player_cards": 1, "dealer_cards": 1, "hole_card": 1}


def test_a_button_in_other_words_counts_if_it_works():
    assert variant('"Hit", hit', '"Carta", hit') == {}
    assert "buttons" in variant('"Hit", hit', '"Help", lambda: None')


def test_a_fault_with_two_aces_is_found():
    assert {"player_bust", "stand"} <= variant(ACES, GREEDY_ACES + ACES).keys()


def test_unknown_words_for_the_winner_go_to_review():
    assert variant('"You win!"', '"Ganaste"', '"You lose."', '"Perdiste"') == {"winner": "review"}


def test_each_usual_deck_has_seeds_for_its_rare_aces():
    by_suit, by_rank = list(range(13)) * 4, sorted(list(range(13)) * 4)
    decks = [(by_suit, -1), (by_suit, 1), (by_rank, -1), (by_rank, 1)]
    for (ranks, direction), seeds in zip(decks, FOUR_ACES, strict=True):
        for seed, fifth in zip(seeds, (range(9, 13), range(5, 9)), strict=True):
            Random2(seed).shuffle(deck := ranks.copy())
            assert deck[::direction][:4] == [0] * 4
            assert deck[::direction][4] in fifth
    for (ranks, direction), seed in zip(decks, ACE_ON_TWENTY, strict=True):
        Random2(seed).shuffle(deck := ranks.copy())
        assert [min(rank + 1, 10) for rank in deck[::direction][:5]] == [10, 10, 10, 10, 1]
