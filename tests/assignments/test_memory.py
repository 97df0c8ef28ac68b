import random

import pytest

from .harness import earnings, edited, losses, marks, model, solution, styles, template

ROW = solution("memory", "row")
BACK = 'canvas.draw_polygon([(x, 0), (x + 50, 0), (x + 50, 100), (x, 100)], 2, "Red", "Green")'
HIDE = "exposed[first] = exposed[second] = False"
IGNORE = "    if exposed[card]:\n        return\n"
LAUNCH = "new_game()\nframe.start()"
FACE = 'canvas.draw_text(str(deck[card]), (x + 12, 68), 50, "White")'
SHOW = "    exposed[card] = True\n"
DRAW = "def draw(canvas):"
BUTTON = 'frame.add_button("Reset", new_game)'
PICTURES = """P = [simplegui.load_image("http://example.invalid/%d.png" % n) for n in range(9)]
def picture(canvas, n, x):
    w, h = P[n].get_width(), P[n].get_height()
    canvas.draw_image(P[n], (w / 2, h / 2), (w, h), (x + 25, 50), (50, 100))
"""
IN_PICTURES = DRAW, PICTURES + DRAW, FACE, "picture(canvas, deck[card], x)"


def also_drawn(line):
    return "\n\nframe = simplegui", f"    {line}\n\n\nframe = simplegui"


HARMLESS = {
    "a note on each face": (FACE, FACE + '; canvas.draw_text(str(state), (x, 95), 14, "Red")'),
    "a count over the cards": also_drawn('canvas.draw_text("%d" % turns, (5, 15), 14, "Yellow")'),
    "pictures whose sizes are not known": IN_PICTURES,
    "buttons in another language": (
        BUTTON,
        'frame.add_button("Hilfe", lambda: 0); frame.add_button("Von vorn", new_game)',
    ),
    "closes when won": (SHOW, SHOW + "    if all(exposed): frame.stop()\n"),
    "takes no button while it celebrates": (
        SHOW,
        SHOW + "    if all(exposed): party.start()\n",
        BUTTON,
        "party = simplegui.create_timer(3000, lambda: party.stop())\n"
        'frame.add_button("Reset", lambda: party.is_running() or new_game())',
    ),
    "acts on a click as it draws": (
        "handler(mouseclick)",
        "handler(lambda pos: pending.__setitem__(slice(None), [pos]))",
        DRAW,
        f"pending = []\n{DRAW}\n    if pending: mouseclick(pending.pop())",
    ),
}

FAULTS = {
    "a canvas too narrow for the last card": (("800, 100", "750, 100"), {"sixteen_cards"}),
    "draws fifteen, between ruled lines": (
        (
            "range(16):",
            "range(15):",
            *also_drawn('[canvas.draw_line((n, 0), (n, 99), 2, "Red") for n in range(0, 800, 50)]'),
        ),
        {"sixteen_cards"},
    ),
    "seven pairs": (
        ("list(range(8)) + list(range(8))", "list(range(7)) * 2", "range(16):", "range(14):"),
        {"sixteen_cards", "eight_pairs"},
    ),
    "two pairs of pictures, which a shuffle may leave as they were": (
        (
            "list(range(8)) + list(range(8))",
            "[0, 1] * 2",
            "range(16):",
            "range(4):",
            "800, 100",
            "200, 100",
            *IN_PICTURES,
        ),
        {"sixteen_cards", "eight_pairs"},
    ),
    "no backs": ((BACK, "pass"), {"sixteen_cards"}),
    "four of a kind": (("+ list(range(8))", "+ [0, 0, 2, 3, 4, 5, 6, 7]"), {"eight_pairs"}),
    "two odd cards": (("+ list(range(8))", "+ list(range(1, 9))"), {"eight_pairs"}),
    "takes any click": ((IGNORE, ""), {"ignores_exposed"}),
    "takes a click on a found card": (
        (IGNORE, "    if state == 1 and card == first:\n        return\n"),
        {"ignores_exposed"},
    ),
    "a stray click counts, unseen till later": (
        (IGNORE, "    if exposed[card]:\n        turns += state == 2\n        return\n"),
        {"ignores_exposed"},
    ),
    "swallows the opening click": (
        (
            IGNORE,
            IGNORE + "    if state < 0:\n        state = 0\n        return\n",
            "state = 0\n    turns",
            "state = -1\n    turns",
        ),
        {"first_flip"},
    ),
    "picks the first card, but does not show it": (
        (SHOW, "    exposed[card] = state == 2 or turns > 0\n"),
        {"first_flip"},
    ),
    "turns up the neighbour too": (
        (SHOW, "    exposed[card - 1] |= not any(exposed)\n" + SHOW),
        {"first_flip"},
    ),
    "picks the second card, but does not show it": (
        (SHOW, "    exposed[card] = state == 1\n"),
        {"second_flip"},
    ),
    "turns up the neighbour": (("pos[0] // 50", "(pos[0] // 50 + 1) % 16"), {"first_flip"}),
    "the second card needs two clicks": (
        (
            IGNORE,
            IGNORE + "    if state == 3:\n        state = 1\n        return\n",
            "first = card\n        state = 1",
            "first = card\n        state = 3",
        ),
        {"second_flip"},
    ),
    "never hides": ((HIDE, "pass"), {"mismatch_hides"}),
    "never hides, and is won when all are up": (
        (HIDE, "pass", DRAW, DRAW + "\n    if all(exposed): return"),
        {"mismatch_hides"},
    ),
    "hides only one": ((HIDE, "exposed[first] = False"), {"mismatch_hides"}),
    "compares the third card": (
        ("!= deck[second]:", "!= deck[second] != deck[card]:"),
        {"mismatch_hides"},
    ),
    "the third click only hides": (
        (HIDE, HIDE + "\n            state = 0\n            return"),
        {"mismatch_hides"},
    ),
    "crashes on a wrong pair": ((HIDE, "exposed[frist] = False"), {"mismatch_hides"}),
    "loses the click after a pair": (
        (
            IGNORE,
            IGNORE + "    if state == 2 and deck[first] == deck[second]:\n",
            "    if state == 1:",
            "        state = 0\n        return\n    if state == 1:",
        ),
        {"after_match"},
    ),
    "hides a pair at once": (
        (" and deck[first] != deck[second]", ""),
        {"after_match", "pairs_stay"},
    ),
    "a wrong pair hides all": ((HIDE, "exposed[:] = [False] * 16"), {"pairs_stay"}),
    "a timer takes a pair away": (
        (
            "turns += 1",
            "turns += 1; timer.start()",
            BUTTON,
            "def tick(): exposed[:] = [False] * 16\n"
            "timer = simplegui.create_timer(2000, tick)\n" + BUTTON,
            "    state = 0\n    turns",
            "    timer.stop()\n    state = 0\n    turns",
        ),
        {"pairs_stay"},
    ),
    "never counts, in pictures": (("turns += 1", "pass", *IN_PICTURES), {"counts_turns"}),
    "counts clicks": (
        ("        first = card\n", "        first = card\n        turns += 1\n"),
        {"counts_turns"},
    ),
    "counts only misses": (("turns += 1", "turns += deck[first] != deck[card]"), {"counts_turns"}),
    "never counts": (("turns += 1", "pass"), {"counts_turns"}),
    "keeps the state": (
        ("    state = 0\n    turns", "    turns", LAUNCH, "state = 0\n" + LAUNCH),
        {"reset"},
    ),
    "keeps the count, but clears the label": (
        ("    turns = 0\n", "", LAUNCH, "turns = 0\n" + LAUNCH),
        {"reset"},
    ),
    "keeps the label": (('    label.set_text("Turns = 0")\n', ""), {"reset"}),
    "deals one card face up": (("* 16\n", "* 15 + [True]\n"), {"reset"}),
    "keeps cards up": (
        ("    exposed = [False] * 16\n", "", LAUNCH, "exposed = [False] * 16\n" + LAUNCH),
        {"reset"},
    ),
    "keeps the state, and counts only by twos": (
        ("    state = 0\n    turns", "    turns", LAUNCH, "state = 0\n" + LAUNCH, "+= 1", "+= 2"),
        {"reset", "counts_turns"},
    ),
    "stays won": (
        (
            IGNORE,
            "    if exposed[card] or won: return\n",
            SHOW,
            SHOW + "    won.extend([1] * all(exposed))\n",
            LAUNCH,
            "won = []\n" + LAUNCH,
        ),
        {"reset"},
    ),
    "the deck grows": (
        ("deck = list", "deck += list", LAUNCH, "deck = []\n" + LAUNCH),
        {"reset"},
    ),
    "never shuffles": (("random.shuffle(deck)", "pass"), {"reshuffles"}),
    "the same shuffle": (("random.shuffle(", "random.seed(4); random.shuffle("), {"reshuffles"}),
    "the same shuffle at each press": (
        (BUTTON, 'frame.add_button("Reset", lambda: random.seed(4) or new_game())'),
        {"reshuffles"},
    ),
    "no button": ((BUTTON, ""), {"reset", "reshuffles"}),
}


def test_the_model_earns_full_marks():
    assert losses("memory", model("memory")) == {}


@pytest.mark.parametrize("style", styles("memory"))
def test_other_styles_earn_full_marks(style):
    assert losses("memory", solution("memory", style)) == {}


def test_the_template_earns_nothing():
    assert earnings("memory", template("memory")) == {}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_only_its_own_items(fault):
    changes, lost = FAULTS[fault]
    assert losses("memory", edited(ROW, *changes)) == dict.fromkeys(lost, 1)


@pytest.mark.parametrize("style", ["grid", "pictures", "ruled", "colours"])
def test_a_fault_is_seen_in_any_style(style):
    source = edited(solution("memory", style), " and card not in found + picked:", ":")
    assert losses("memory", source) == {"ignores_exposed": 1}


@pytest.mark.parametrize("change", HARMLESS)
def test_a_harmless_change_costs_nothing(change):
    assert losses("memory", edited(ROW, *HARMLESS[change])) == {}


def test_a_picture_over_every_face_goes_to_review():
    source = edited(ROW, DRAW, PICTURES + DRAW, FACE, FACE + "; picture(canvas, 8, x)")
    assert set(losses("memory", source).values()) == {"review"}


def test_numbers_may_be_one_string_under_the_backs():
    row = 'canvas.draw_text(" ".join(map(str, deck)), (12, 68), 41.66, "White", "monospace")'
    source = edited(ROW, FACE, "pass", DRAW, f"{DRAW}\n    {row}")
    assert losses("memory", source) == {}


def test_faces_that_may_pair_by_meaning_go_to_review():
    words = '"one two three four five six seven eight un deux trois quatre cinq sechs sept huit"'
    source = edited(ROW, "list(range(8)) + list(range(8))", f"{words}.split()", '50, "W', '14, "W')
    assert losses("memory", source)["eight_pairs"] == "review"


def test_a_lost_point_says_which_cards():
    [lost] = [i for i in marks("memory", edited(ROW, HIDE, "pass")).items if i.status != "passed"]
    assert lost.done.startswith("with cards 1 (") and lost.done.endswith("up, clicked card 3")
    assert (lost.expected, lost.seen) == ("card 3 up", "cards 1, 2 and 3 up")
    assert [event["do"] for event in lost.events].count("click") == 3
    assert len(lost.filmstrip) == 4


@pytest.mark.parametrize("luck", range(8))
def test_a_fault_costs_the_same_whatever_the_deal(luck):
    name = random.Random(luck).choice(sorted(FAULTS))
    changes, lost = FAULTS[name]
    burn = f"import simplegui; [random.random() for _ in range({7 * luck})]"
    source = edited(ROW, *changes, "import simplegui", burn)
    assert losses("memory", source) == dict.fromkeys(lost, 1), name
