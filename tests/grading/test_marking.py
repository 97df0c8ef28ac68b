import json

import pytest
from PIL import Image

from codeskulptor_games.engine.events import as_lines, parse_recording
from codeskulptor_games.engine.program import Program
from codeskulptor_games.engine.session import Session
from codeskulptor_games.errors import SkulptorError
from codeskulptor_games.grading import remote, submission
from codeskulptor_games.grading.controls import best_match
from codeskulptor_games.grading.marking import Assignment, mark, unmarkable

PRINTS_3 = """
    @item()
    def test_three(player):
        expect(player.output == "3\\n", "3", player.output)
"""
BUTTONS = """
    import simplegui, random
    n = random.randrange(1000)
    def add():
        global n
        n += 1
    def spin():
        while True:
            pass
    frame = simplegui.create_frame("", 200, 100)
    frame.add_button("Add one", add)
    frame.add_button("Spin", spin)
    frame.set_draw_handler(lambda canvas: canvas.draw_text(str(n), (9, 50), 20, "Red"))
    frame.start()
"""


def outcomes(results):
    return {name: (item.status, item.score) for name, item in results.items()}


def test_each_way_that_a_test_can_end(marker):
    results = marker("""
        @item(points=2)
        def test_passes(): pass
        @item(points=3, hint="Try again.")
        def test_partly(): fail("more", "less", earns=1)
        @item()
        def test_asserts(): assert 1 > 2, "a small number"
        @item(needs="asserts")
        def test_blocked(): pass
        @item(needs=["passes", "partly"])
        def test_not_blocked(): pass
        @item()
        def test_unsure(): review("it is blurred")
        @item(needs="unsure")
        def test_after_unsure(): fail("a")
        @item()
        def test_faulty(): [][0]
        @item()
        def test_skipped(): pytest.skip("later")
        @item()
        def test_no_such_fixture(nothing): pass
        def test_not_an_item(): assert False
    """)("x = 1")
    assert outcomes(results) == {
        "passes": ("passed", 2),
        "partly": ("failed", 1),
        "asserts": ("failed", 0),
        "blocked": ("blocked", 0),
        "not_blocked": ("passed", 1),
        **dict.fromkeys(["unsure", "after_unsure", "faulty"], ("review", 0)),
        **dict.fromkeys(["skipped", "no_such_fixture"], ("review", 0)),
    }
    partly = results["partly"]
    assert (partly.expected, partly.seen, partly.hint) == ("more", "less", "Try again.")
    assert results["asserts"].expected == "a small number"


def test_cases_share_points_or_become_items(marker):
    results = marker('''
        @item(points=3)
        @pytest.mark.parametrize("n", [1, 2, 3])
        def test_odd(n): assert n % 2
        @item(points=2, id="{side}_key", hidden=True)
        @pytest.mark.parametrize("side", ["left", "right"])
        def test_key(side):
            """The {side} key."""
            assert side == "left"
        @item(needs="right_key")
        def test_last(): pass
    ''')("x = 1")
    assert [item.score for item in results.values()] == [2, 2, 0, 0]
    assert (results["right_key"].title, results["right_key"].hidden) == ("The right key.", True)
    assert "right_key" not in results["last"].message


def test_a_shared_fixture_is_made_anew_for_each_program(marker):
    results = marker("""
        @pytest.fixture(scope="module")
        def said(submission):
            player = submission.start()
            player.check_alive()
            return player.output
        @item()
        def test_one(said): expect(said == "a\\n", "a", said)
        @item()
        def test_two(said): expect(said == "a\\n", "a", said)
    """)
    scores = [[i.score for i in results(s).values()] for s in ("print 'a'", "1 / 0", "print 'a'")]
    assert scores == [[1, 1], [0, 0], [1, 1]]
    assert "ZeroDivisionError" in results("1 / 0")["two"].seen


def test_a_lost_point_replays_to_the_moment_on_its_filmstrip(marker):
    lost = marker("""
        @item()
        def test_it(submission):
            player = submission.start(seed=7)
            player.film(30)
            player.press("add")
            moment = player.look()
            player.press("add")
            fail("other", moment.text, at=moment)
    """)(BUTTONS)["it"]
    assert lost.done == 'waited 0.5 s, pressed "Add one"'
    recording = parse_recording(as_lines(lost.events).encode(), "events")
    with Session(Program(BUTTONS.replace("\n    ", "\n")), seed=recording.seed) as session:
        last = session.play(recording.events)[-1]
    assert last.draw == lost.filmstrip[-1].draw and last.draw[0][1] == lost.seen
    assert len(lost.filmstrip) == 2
    assert json.loads(json.dumps(lost))


def test_answers_reach_the_program_and_its_recording(marker):
    lost = marker("""
        @item()
        def test_it(submission):
            assert submission.start().error
            fail("other", submission.start(answers=["a", "", "spare"]).output)
    """)('print("<" + input() + input() + ">")')["it"]
    assert "<a>" in lost.seen
    assert parse_recording(as_lines(lost.events).encode(), "events").answers == ["a", ""]


def test_a_moment_from_an_earlier_test_keeps_its_evidence(marker):
    results = marker("""
        @pytest.fixture(scope="module")
        def kept(): return []
        @item()
        def test_plays(submission, kept): kept.append(submission.start().look())
        @item()
        def test_judges(kept): fail("other", at=kept[0])
    """)(BUTTONS)
    assert results["judges"].filmstrip[-1].draw


def test_a_loop_costs_only_the_item_that_met_it(marker, monkeypatch):
    monkeypatch.setattr(submission, "LIMITS", submission.LIMITS._replace(handler_seconds=0.5))
    results = marker("""
        @item()
        def test_spin(player): player.press("spin")
        @item()
        def test_add(player): player.press("add")
    """)(BUTTONS + "    print 'Python 2'")
    assert outcomes(results) == {"spin": ("failed", 0), "add": ("passed", 1)}
    assert "in spin" in results["spin"].seen and "still running" in results["spin"].seen


def test_too_much_drawing_goes_to_review(marker, monkeypatch):
    monkeypatch.setattr(submission, "_MOST_KEPT_BYTES", 1000)
    results = marker("@item()\ndef test_it(player): player.film(100)")(BUTTONS)
    assert results["it"].status == "review"


@pytest.mark.parametrize("source", ["print(7 / 2)", "print(int(1 / 2 * 6))"])
def test_a_file_of_either_python_gets_the_better_result(marker, source):
    assert marker(PRINTS_3)(source)["three"].status == "passed"


def test_a_file_that_can_only_be_python_3_is_marked_as_that(marker):
    assert marker(PRINTS_3)("print(f'{7 / 2}')")["three"].seen == "3.5\n"


@pytest.mark.parametrize(
    "source",
    [
        "import poc_grid",
        "import numpy",
        "import urllib2; urllib2.urlopen('http://example.invalid/words.txt')",
        "import simplegui; 1 / simplegui.load_image('http://example.invalid/a.png').get_width()",
    ],
)
def test_what_the_grader_lacks_goes_to_review(marker, source):
    assert marker(PRINTS_3)(source)["three"].status == "review"


@pytest.mark.parametrize("name", ["simplgui", "SimpleGUI", "randon"])
def test_a_misspelt_import_is_the_programs_own_fault(marker, name):
    assert marker(PRINTS_3)(f"import {name}")["three"].status == "failed"


@pytest.mark.parametrize(
    ("drawn_size", "status"), [("(20, 20)", "failed"), ("size", "review"), (None, "review")]
)
def test_a_loss_stands_if_a_missing_size_made_no_difference(marker, drawn_size, status):
    drawing = drawn_size and f"c.draw_image(logo, (size[0] / 2, 9), size, (9, 9), {drawn_size})"
    lost = marker("@item()\ndef test_it(player): fail('a score', 'none', at=player.look())")(f"""
        import simplegui
        logo = simplegui.load_image("http://example.invalid/logo.png")
        size = logo.get_width(), logo.get_height()
        frame = simplegui.create_frame("", 99, 99)
        frame.set_draw_handler(lambda c: {drawing})
        frame.start()
    """)["it"]
    assert lost.status == status and "Expected: a score. Seen: none." in lost.message


def test_a_course_picture_has_its_size(marker):
    url = "http://commondatastorage.googleapis.com/codeskulptor-assets/lathrop/shot2.png"
    source = f"import simplegui; print simplegui.load_image('{url}').get_width() - 7"
    assert marker(PRINTS_3)(source)["three"].status == "passed"


def test_a_picture_beside_the_program_has_its_size(marker, tmp_path):
    Image.new("RGB", (3, 5)).save(tmp_path / "dot.gif")
    source = "import simplegui; print simplegui.load_image('./dot.gif').get_width()"
    assert marker(PRINTS_3)(source, folder=tmp_path)["three"].status == "passed"


def test_only_imported_modules_come_along(marker, tmp_path):
    (tmp_path / "helper.py").write_text("from parts import deeper\nN = deeper.N")
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "deeper.py").write_text("N = 3")
    (tmp_path / "three.txt").write_text("3")
    results = marker(PRINTS_3)
    assert results("import helper; print helper.N", folder=tmp_path)["three"].score == 1
    assert results("print open('three.txt').read()", folder=tmp_path)["three"].score == 0


def test_functions_and_classes_can_be_called(marker):
    results = marker("""
        from codeskulptor_games.grading.remote import CANVAS
        @item()
        def test_tile(player):
            tile = player.call("Tile", {"at": (9, 50)})
            assert player.get("place", of=tile) == {"at": (9, 50)}
            player.call("draw", CANVAS, of=tile)
            assert player.screen.text == "7" and not player.has("flip", of=tile)
        @item()
        def test_missing(player): player.call("format", 3)
    """)("""
        import simplegui
        simplegui.create_frame("", 99, 99)
        class Tile:
            def __init__(self, place): self.place = place
            def draw(self, canvas): canvas.draw_text("7", self.place["at"], 20, "Red")
    """)
    assert outcomes(results) == {"tile": ("passed", 1), "missing": ("failed", 0)}
    assert results["missing"].events == ()  # a replay without the call would be another run


@pytest.mark.parametrize("sent", [None, ["plain", []], ["set", [["list", []]]], ["dict", [1]]])
def test_a_garbled_value_is_refused(sent):
    with pytest.raises((ValueError, TypeError)):
        remote.unpacked(sent)


@pytest.mark.parametrize(
    ("labels", "index"),
    [
        (["Restart", "START"], 1),
        (["Stop", "start timer"], 1),
        (["Strat"], 0),
        (["Start/Stop", "Start!"], 1),
        (["startClock"], 0),
        (["Restart", "Stop", ""], None),
    ],
)
def test_a_button_is_found_by_roughly_its_label(labels, index):
    assert best_match(labels, ["start"]) == index


@pytest.mark.parametrize(
    ("tests", "complaint"),
    [
        ("def test_a(): pass", "no test with @item"),
        ("def test_a(:", "cannot be read"),
        ("@item\ndef test_a(): pass", r"write @item\(points=1\)"),
        ("@item(needs='b')\ndef test_a(): pass", "a needs b"),
        ("@item(id='{n}')\ndef test_a(): pass", "not a parameter"),
        ("@item()\ndef test_a(): pass\n@item(id='a')\ndef test_b(): pass", "Two tests"),
    ],
)
def test_a_rubric_that_cannot_work_is_refused(write_rubric, tests, complaint):
    with pytest.raises(SkulptorError, match=complaint):
        Assignment.load(write_rubric(tests))


def test_two_rubrics_keep_their_own_modules(write_rubric):
    tests = "import helper\n@item(points=helper.POINTS)\ndef test_a(): pass"
    folders = [write_rubric(tests, name) for name in "ab"]
    for points, folder in enumerate(folders, 1):
        (folder / "helper.py").write_text(f"POINTS = {points}")
    marks = [mark(Assignment.load(f), Program("x = 1"), must_confine=False) for f in folders]
    assert [each.score for each in marks] == [1, 2]


def test_the_fingerprint_follows_the_rubric_and_nothing_beside_it(write_rubric):
    folder = write_rubric("import helper\n@item()\ndef test_a(): pass")
    (folder / "helper.py").write_text("N = 1")
    assignment = Assignment.load(folder)
    first = assignment.fingerprint()
    for name in ("brief.md", "ann.py", "hand-ins.zip"):
        (folder / name).write_text("anything")
    assert assignment.fingerprint() == first
    (folder / "helper.py").write_text("N = 2")
    assert assignment.fingerprint() != first


def test_an_unmarkable_hand_in_has_every_item():
    marks = unmarkable(Assignment.load("memory"), "It is empty.")
    assert (marks.score, marks.max_score, marks.problem) == (0, 11, "It is empty.")
