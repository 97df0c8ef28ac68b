import pytest

from .harness import earnings, edited, losses, marks, model, solution, styles, template

ROW = solution("memory", "row")
BACK = 'canvas.draw_polygon([(x, 0), (x + 50, 0), (x + 50, 100), (x, 100)], 2, "Red", "Green")'
HIDE = "exposed[first] = exposed[second] = False"
IGNORE = "    if exposed[card]:\n        return\n"
LAUNCH = "new_game()\nframe.start()"

FAULTS = {
    "a canvas too narrow for the last card": (("800, 100", "750, 100"), {"sixteen_cards"}),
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
    "keeps cards up": (
        ("    exposed = [False] * 16\n", "", LAUNCH, "exposed = [False] * 16\n" + LAUNCH),
        {"reset"},
    ),
    "the deck grows": (
        ("deck = list", "deck += list", LAUNCH, "deck = []\n" + LAUNCH),
        {"reset"},
    ),
    "never shuffles": (("random.shuffle(deck)", "pass"), {"reshuffles"}),
    "the same shuffle": (("random.shuffle(", "random.seed(4); random.shuffle("), {"reshuffles"}),
    "no button": (('frame.add_button("Reset", new_game)', ""), {"reset", "reshuffles"}),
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


def test_numbers_may_be_one_string_under_the_backs():
    row = 'canvas.draw_text(" ".join(map(str, deck)), (12, 68), 41.66, "White", "monospace")'
    face = 'canvas.draw_text(str(deck[card]), (x + 12, 68), 50, "White")'
    source = edited(ROW, face, "pass", "def draw(canvas):", f"def draw(canvas):\n    {row}")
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
