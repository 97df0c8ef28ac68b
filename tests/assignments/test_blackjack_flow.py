"""Programs whose game goes otherwise than the model's, or stops going."""

import pytest

from tests.assignments.test_blackjack import BUST, FORFEIT, variant

STATE = "score = 0\n"
NOTES = (STATE, STATE + "notes = []\n")
SCORE = '"Score: %d" % score'
SCORING = "    score += points\n"
DEAL = '    outcome = ""\n    if in_play:\n'
HIT = '    if not in_play:\n        return\n    outcome = ""\n'
STAND = "    if not in_play:\n        return\n    while"
STAND_BUTTON = 'frame.add_button("Stand", stand, 190)\n'
DRAW = "    left = MARGIN - 14\n"
PROMPT = "    canvas.draw_text(prompt,"
TITLE = 'canvas.draw_text("Blackjack", (left, 75), 48, GOLD)'
SPLASH = (*NOTES, DRAW, "    if not notes:\n        return\n" + DRAW)
LATE_BUST = STAND.replace(
    "while", 'if player.get_value() > 21:\n        return end_round("Bust", -1)\n    while'
)
NO_STAND = {"buttons": 1, "stand": 1, "dealer_bust": 1, "winner": 1}


def wired(line):
    return STAND_BUTTON, STAND_BUTTON + line + "\n"


def after_each_round(milliseconds, action):
    tick = f"def tick():\n    global outcome\n    timer.stop()\n    {action}\n"
    timer = f"timer = simplegui.create_timer({milliseconds}, tick)"
    return *wired(tick + timer), SCORING, SCORING + "    timer.start()\n"


CHOICES = {
    "a click dismisses a splash": (*SPLASH, *wired("frame.set_mouseclick_handler(notes.append)")),
    "a button begins": (*SPLASH, *wired('frame.add_button("Begin", lambda: notes.append(1))')),
    "other buttons crash or quit": (
        *(*SPLASH, "frame.start()"),
        'frame.add_button("Help", lambda: 1 / 0)\nframe.add_button("Quit", frame.stop)\n'
        "frame.set_mouseclick_handler(notes.append)\nframe.start()",
    ),
    "a forfeit takes two presses": (
        *(*NOTES, FORFEIT),
        "        notes.append(1)\n        if len(notes) % 2:\n            return\n" + FORFEIT,
    ),
    "a forfeit clears the table": (
        *("(len(self.cards) - 1)", "5", FORFEIT),
        FORFEIT + "        player, dealer = Hand(), Hand()\n        return\n",
    ),
    "the game is called off": (
        *(*NOTES, SCORING, SCORING + "    notes.append(1)\n", HIT),
        HIT + '    if len(notes) > 6:\n        return end_round("Out of cards!", 0)\n',
    ),
    "a match ends and another begins": (
        *(SCORING, SCORING + '    outcome += " Game over." * (score == -5)\n'),
        *(DEAL, "    global score\n    score *= score > -5\n" + DEAL),
    ),
    "a bust is told at once, and settled at Stand": (
        *('end_round("You went bust. You lose.", -1)', 'outcome = "Bust"', STAND),
        LATE_BUST,
    ),
    "Hit deals between rounds": (HIT, HIT.replace("return", "return deal()")),
    "a timer deals": after_each_round(1000, "in_play or deal()"),
    "a timer wipes the result": after_each_round(1000, 'outcome = ""'),
    "the prompt blinks": (
        *(*NOTES, PROMPT),
        "    notes.append(1)\n    if len(notes) // 30 % 2:\n    " + PROMPT,
    ),
    "hands are sorted": ("enumerate(self.cards)", "enumerate(sorted(self.cards, key=str))"),
    "hands are columns": ("(canvas, (x, y),", "(canvas, (y + 80, 150 + 30 * index),"),
    "the title runs down": (
        TITLE,
        'for i in range(9):\n        canvas.draw_text("BLACKJACK"[i], (9, 48 * i + 99), 22, GOLD)',
    ),
    "the score stops at zero": (SCORING, "    score = max(0, score + points)\n"),
    "the score is printed": (SCORE, '""', SCORING, SCORING + '    print("Score: %d" % score)\n'),
    "the score shows between rounds": (SCORE, '"" if in_play else ' + SCORE),
    "words give the score's sign": (SCORE, '("Down %d" if score < 0 else "Up %d") % abs(score)'),
}

FAULTS = {
    "Hit works in the first round only": (
        (*NOTES, SCORING, SCORING + "    notes.append(1)\n", HIT, HIT.replace(":", " or notes:")),
        {"hit": 1},
    ),
    "Stand works in the first round only": (
        (
            *NOTES,
            SCORING,
            SCORING + "    notes.append(1)\n",
            STAND,
            STAND.replace(":", " or notes:"),
        ),
        {"stand": 1},
    ),
    "no Stand, and money that runs out": (
        (STAND_BUTTON, "", STATE, "score = 3\n", "in_play = True\n", "in_play = score > 0\n"),
        NO_STAND,
    ),
    "no Stand, and Deal waits for the round's end": (
        (STAND_BUTTON, "", FORFEIT, "        return\n"),
        {**NO_STAND, "deal_forfeits": 1},
    ),
    "a bust is not noticed until Stand": (
        (
            *("if player.get_value() > 21", "if False", STAND),
            LATE_BUST,
        ),
        {"player_bust": 1},
    ),
    "a forfeit crashes": ((FORFEIT, "        give_up()\n"), {"deal_forfeits": 1}),
    "the score has no sign": ((SCORE, '"Score: %d" % abs(score)'), {"score": 1}),
    "the score is upside down": ((SCORE, '"Score: %d" % -score'), {"score": 1}),
    "only wins are counted": ((SCORING, "    score += points > 0\n"), {"score": 1}),
    "only the printed score moves": (
        (SCORE, '"Score: 0"', BUST, BUST + '        print("The score is now %d" % score)\n'),
        {"score": 1},
    ),
    "a sorted hand hides no extra card": (
        (*CHOICES["hands are sorted"], "< 17", "<= 17"),
        {"stand": 1},
    ),
}


@pytest.mark.parametrize("choice", CHOICES)
def test_another_way_of_playing_costs_nothing(choice):
    assert variant(*CHOICES[choice]) == {}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_rest_is_still_judged_after_a_fault(fault):
    changes, lost = FAULTS[fault]
    assert variant(*changes) == lost
