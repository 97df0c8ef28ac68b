import pytest

from tests.assignments.harness import earnings, edited, losses, model, solution, styles, template

PICK = "    computer_number = random.randrange(len(NAMES))\n"
SHOW_COMPUTER = '    print("Computer chooses " + number_to_name(computer_number))\n'
LAST_ROUND = 'rpsls("scissors")\n'


def variant(*changes):
    return losses("rpsls", edited(model("rpsls"), *changes))


def test_the_model_gets_full_marks():
    assert sum(earnings("rpsls", model("rpsls")).values()) == 18


def test_the_template_earns_only_what_it_does():
    assert earnings("rpsls", template("rpsls")) == {"handed_in": 2, "no_error": 1}


@pytest.mark.parametrize("style", styles("rpsls"))
def test_other_styles_get_full_marks(style):
    assert losses("rpsls", solution("rpsls", style)) == {}


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        (("def name_to_number", "def index", "t(name_to_number(", "t(index("), {"functions": 1}),
        ((LAST_ROUND, LAST_ROUND + "print(total)\n"), {"no_error": 1}),
        (('    print("")\n', ""), {"blank_line": 1}),
        (('print("")', 'print("-----")'), {"blank_line": 1}),
        (
            ('    print("")\n', "", SHOW_COMPUTER, SHOW_COMPUTER + '    print("")\n'),
            {"blank_line": 1},
        ),
        (('" + player_choice', '" + str(name_to_number(player_choice))'), {"player_named": 1}),
        (('    print("Player chooses " + player_choice)\n', ""), {"player_named": 2}),
        (("number_to_name(computer_number)", "str(computer_number)"), {"computer_named": 1}),
        ((SHOW_COMPUTER, ""), {"computer_named": 2}),
        ((SHOW_COMPUTER, "", "lead <= 2", "lead > 2"), {"computer_named": 2, "right_winner": 2}),
        ((PICK, "", "# Rules\n", PICK.lstrip()), {"varies_in_run": 1}),
        (("# Rules\n", "random.seed(3)\n"), {"varies_between_runs": 1}),
        (("random.randrange(len(NAMES))", "2"), {"varies_in_run": 1, "varies_between_runs": 1}),
        (('"Player and computer tie!"', '""'), {"three_outcomes": 1, "right_winner": 1}),
        (("lead <= 2", "lead < 2"), {"right_winner": 1}),
        (("lead <= 2", "lead > 2"), {"right_winner": 2}),
        ((") % len(NAMES)", ")"), {"right_winner": 2}),
        (('"Player and computer tie!"', "TIE"), {"no_error": 1, "three_outcomes": 1}),
    ],
)
def test_a_fault_costs_its_own_items(changes, lost):
    assert variant(*changes) == lost


@pytest.mark.parametrize(
    "changes",
    [
        ("Player and computer tie!", "Rematch!"),
        ("Player wins!", "Sheldon wins!"),
        (PICK, PICK + '    print("computer number %d" % computer_number)\n'),
        ("# One round", "print(number_to_name(0))\nprint(number_to_name(1))\n# One round"),
    ],
)
def test_own_words_and_debugging_cost_nothing(changes):
    assert variant(*changes) == {}


def test_a_complaint_is_no_message_for_a_tie():
    lost = variant("Player and computer tie!", "Error!")
    assert lost == {"three_outcomes": 1, "right_winner": 1}


def test_a_program_that_plays_no_round_is_judged_by_calls():
    assert losses("rpsls", model("rpsls").partition("# One round")[0]) == {}


def test_a_program_with_buttons_and_a_tally_is_judged_by_calls():
    frame = 'import simplegui\nframe = simplegui.create_frame("", 9, 9)\n'
    wiring = 'frame.add_button("Rock", lambda: rpsls(NAMES[0]))\nprint("Player: 0 Computer: 0")\n'
    assert losses("rpsls", model("rpsls").partition("# One round")[0] + frame + wiring) == {}


def asking(ending, *changes):
    return losses("rpsls", edited(model("rpsls"), *changes).partition("# One round")[0] + ending)


@pytest.mark.parametrize(
    ("ending", "lost"),
    [
        ('rpsls(input("Your pick? "))\n', {}),
        ('for turn in range(5):\n    rpsls(input("rock, paper, scissors, lizard, Spock? "))\n', {}),
        ('rpsls("rock")\nrpsls("paper")\ninput("Press Enter")\n', {}),
        ('while True:\n    rpsls(input("Your pick? "))\n', {"no_error": "review"}),
    ],
)
def test_a_program_that_asks_for_the_pick_is_answered(ending, lost):
    assert asking(ending) == lost
    assert asking(ending, "lead <= 2", "lead > 2") == {**lost, "right_winner": 2}


@pytest.mark.parametrize(
    "ending",
    [
        'rpsls(NAMES[int(input("0 to 4? "))])\n',
        'while input("Play? ") != "y":\n    print("Type y")\n',
    ],
)
def test_a_program_that_asks_for_something_else_goes_to_review(ending):
    assert set(asking(ending).values()) == {"review"}


def test_unknown_words_for_the_winner_go_to_review():
    changes = "Player wins!", "Hurra!", "Computer wins!", "Schade."
    assert variant(*changes) == {"right_winner": "review"}


def test_a_file_that_does_not_compile_keeps_what_can_be_read():
    source = edited(model("rpsls"), "if lead == 0:", "if lead = 0:")
    assert earnings("rpsls", source) == {"handed_in": 2, "functions": 2}


def test_an_empty_file_was_not_handed_in():
    assert "handed_in" not in earnings("rpsls", "\n")
