"""Finding a difference with no events given, and shrinking it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codeskulptor_games.compare.explorer import frame_by_frame
from codeskulptor_games.compare.outline import reach
from codeskulptor_games.compare.shrinking import merged
from codeskulptor_games.compare.telling import as_json, as_text
from codeskulptor_games.engine.events import as_lines
from tests.compare.programs import COUNTER, GAMES, GOOD_PORT, compared, edited, framed, game

TRIGGERS = {
    "a named key": (
        "def down(key):\n    if key == simplegui.KEY_MAP['q']: print 'found'\n"
        "frame.set_keydown_handler(down)",
        ["press Q"],
    ),
    "a key that is not named": (
        "def up(key):\n    if key * 2 == 226: print 'found'\nframe.set_keyup_handler(up)",
        ["release F2"],
    ),
    "a word": (
        "def enter(text):\n    if text == 'xyzzy': print 'found'\nframe.add_input('Say', enter, 9)",
        ['enter "xyzzy" in the input "Say"'],
    ),
    "a secret": (
        "secret = int('734' + '219')\ndef enter(text):\n    if text == str(secret): print 'found'\n"
        "frame.add_input('', enter, 9)",
        ['enter "734219" in the input number 1'],
    ),
    "an order of buttons": (
        "seen = []\ndef a(): seen.append(1)\ndef b():\n    if len(seen) >= 3: print 'found'\n"
        "frame.add_button('A', a)\nframe.add_button('B', b)",
        ['press the button "A"'] * 3 + ['press the button "B"'],
    ),
}


@pytest.mark.parametrize(("setup", "steps"), TRIGGERS.values(), ids=TRIGGERS)
def test_it_finds_the_shortest_way_to_a_hidden_line(setup, steps):
    result = compared(framed(setup), framed(setup.replace("found", "lost")), effort=1)
    assert result.difference.steps == steps


def test_it_clicks_on_what_is_drawn():
    setup = (
        "def click(pos):\n    if abs(pos[0] - 150) + abs(pos[1] - 30) < 3: print 'found'\n"
        "frame.set_mouseclick_handler(click)"
    )
    draw = 'canvas.draw_circle((150, 30), 2, 1, "Red")'
    result = compared(framed(setup, draw), framed(setup.replace("found", "lost"), draw), effort=1)
    assert [event["do"] for event in result.difference.script.events] == ["click"]


def test_it_clicks_many_times_between_costly_frames():
    setup = (
        "seen = []\ndef click(pos):\n    seen.append(pos)\n    if len(seen) == 150: print 'found'\n"
        "frame.set_mouseclick_handler(click)"
    )
    draw = "for n in range(400): canvas.draw_point((n % 200, n // 200), 'Red')"
    pair = framed(setup, draw), framed(setup.replace("found", "lost"), draw)
    assert compared(*pair, effort=0.5).difference


def test_it_lets_a_timer_run_for_minutes():
    setup = (
        "ticks = []\ndef tick():\n    ticks.append(0)\n    if len(ticks) == 50: print 'found'\n"
        "simplegui.create_timer(1000, tick).start()"
    )
    result = compared(framed(setup), framed(setup.replace("found", "lost")), effort=1)
    assert result.difference.script.events == [{"do": "wait", "frames": 3000}]


def test_it_watches_a_clock_roll_over():
    setup = (
        "ticks = []\ntimer = simplegui.create_timer(100, lambda: ticks.append(0))\n"
        "frame.add_button('Start', timer.start)"
    )
    draw = 'canvas.draw_text(str(len(ticks) >= {}), (9, 50), 20, "Red")'
    result = compared(framed(setup, draw.format(600)), framed(setup, draw.format(601)), effort=1)
    assert result.difference.steps == ['press the button "Start"', "wait 3,600 frames (60.0 s)"]


SHOOTER = framed(
    """
    now, shots, score = [0], [], [0]
    def down(key):
        if key == simplegui.KEY_MAP["space"]: shots.append(now[0])
        if key == simplegui.KEY_MAP["left"]: now[0] += 0
    frame.set_keydown_handler(down)
    """,
    """
    now[0] += 1
    canvas.draw_point((now[0] % 200, 5), "Red")
    shots[:] = [shot for shot in shots if now[0] - shot < 80]
    for shot in shots: canvas.draw_point((now[0] - shot, 50), "White")
    if len(shots) >= 9: canvas.draw_text("Hot", (9, 90), 20, "Red")
    """,
)


def test_it_keeps_up_fire_with_a_key_that_shoots():
    assert compared(SHOOTER, edited(SHOOTER, "Hot", "Warm"), effort=1).difference


def test_a_flicker_in_a_moving_game_shrinks_to_a_few_steps():
    steps = compared(SHOOTER, edited(SHOOTER, "< 80", "<= 80"), effort=1).difference.steps
    assert "press Space" in steps and len(steps) <= 4


def test_it_tries_other_seeds_and_answers_questions():
    rare = "import random\nif random.randrange(8) == 7 and raw_input('?') == 'yes': print 1\nprint"
    script = compared(rare, rare.replace("print 1", "print 2"), effort=1).difference.script
    assert script.seed != 1 and script.answers == ("yes",)


def test_it_plays_on_past_an_error_that_both_have():
    setup = (
        "seen = []\ndef add():\n    seen.append(0)\n    if len(seen) == 25: print 'found'\n"
        "frame.add_button('Crash', lambda: 1 / 0)\nframe.add_button('Add', add)"
    )
    assert compared(framed(setup), framed(setup.replace("found", "lost")), effort=1).difference
    result = compared(framed(setup), framed(setup))
    assert result.verdict == "alike"
    assert "Both stop with the same error" in as_text(result)
    assert "ZeroDivisionError" in as_text(result)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import nothing_of_the_kind", "both stop at once"),
        ("print 'hello'\ndef f(:", "both stop at once"),
        (framed(draw="1 / 0"), "both stop at once"),
        ("import os\nprint repr(os.urandom(9))", "the same result twice"),
        ("def unused(): pass", "nothing to see"),
    ],
)
def test_programs_that_cannot_be_played_are_not_alike(source, reason):
    result = compared(source, source)
    assert result.verdict == "unplayable"
    assert reason in as_text(result)


def test_reach_counts_statements_and_lists_the_rest():
    source = COUNTER + 'def unused():\n    """Text."""\n    return (1,\n            2)\n'
    original, port = map(reach, compared(source, GOOD_PORT).sides)
    assert original == (12, 13, [("original.py", 19)])
    assert port.percent == 100


def test_alike_names_the_changes_that_never_ran():
    source = COUNTER + "def unused():\n    return 1\n"
    said = as_text(compared(source, edited(source, "return 1", "return 2")))
    assert "behave alike" in said and "other.py has changes that never ran, at line 18" in said


def test_a_slow_picture_ends_the_search_within_its_budget():
    crowded = framed(draw="for n in range(5000): canvas.draw_point((n % 200, n // 200), 'Red')")
    assert compared(crowded, crowded, effort=0.5).duel.frames < 120


def test_a_port_that_reads_as_either_python_is_flagged_only_if_that_matters():
    plain = framed(draw='canvas.draw_text(str(7 / 2), (9, 50), 20, "Red")')
    assert "With --python-other 3, they differ" in as_text(compared(plain, plain + "#"))
    assert compared(plain, plain + "#", pythons=(None, 3)).verdict == "differ"
    harmless = plain.replace("7 / 2", "7.0 / 2")
    assert not compared(harmless, harmless + "#").notes


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_game_is_like_itself(path):
    result = compared(path.read_text(), path.read_text(), strict=True)
    assert result.verdict == "alike" and not result.notes
    assert reach(result.sides[0]).percent > 55


def test_the_same_comparison_gives_the_same_result():
    original = game("blackjack")
    other = edited(original, "> 21", "> 22")
    first, second = (as_json(compared(original, other, effort=1)) for _ in range(2))
    assert first == second
    assert len(first["difference"]["steps"]) < 8


def test_given_events_are_watched_frame_by_frame(tmp_path):
    flash = "seen.append(0)\nif len(seen) == 7: canvas.draw_point((5, 5), 'Red')"
    (events := tmp_path / "events.jsonl").write_text(as_lines([{"do": "wait", "frames": 60}]))
    result = compared(framed("seen = []", flash), framed(), events=events)
    assert result.difference.steps == ["wait 7 frames"]


WAITS = st.builds(lambda frames: {"do": "wait", "frames": frames}, st.integers(1, 500))


@settings(max_examples=40)
@given(st.lists(WAITS | st.just({"do": "button", "index": 0})), st.integers(1, 300))
def test_splitting_waits_keeps_the_play(events, most):
    assert merged(frame_by_frame(events, most)) == merged(events)
