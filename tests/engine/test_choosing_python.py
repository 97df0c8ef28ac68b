import pytest

from codeskulptor_games.engine.explain import dialect_note

from .running import printed, start

SHIM = "import SimpleGUICS2Pygame.simpleguics2pygame as simplegui\n"
PYTHON_2 = [
    "x = 1",
    "print('a', 1)",
    "print ('a'), 1",
    "try: pass\nexcept ValueError, e: pass",
    "d = {\n 'a': 1,\n b: c == 2}\nif d: x = 1\nelse: x = 2",
    "def f(key=lambda x: x, d={1: 2}): pass",
    "# f'{x}' super() draw_arc\ns = 'nonlocal x -> é'",
    SHIM + "print('a')\ncards = range(8) + range(8)",
    SHIM + "cards = range(8)\nrandom.shuffle(cards)\nprint(cards)",
    "import user38_abc_6",
]
PYTHON_3 = [
    "x = f'{1}'",
    "def f(a: int): pass",
    "def f() -> int: pass",
    "count: int = 0",
    "a, *rest = 1, 2",
    "print('a', end='')",
    "print(len('a'), file=None)",
    "class A:\n def f(self): super().f()",
    "def f():\n x = 1\n def g():\n  nonlocal x",
    "def d(c): c.draw_arc((0, 0), 1, 0, 1, 1, 'Red')",
    "def d(c): c.draw_text('♠', (0, 0), 1, 'Red')",
    "SUITS = ['♠']\ndef d(c): c.draw_text(SUITS[0], (0, 0), 1, 'Red')",
    "from user304_abc_1 import Vector",
    SHIM + "print('a')",
    "import typing",
]


@pytest.mark.parametrize(
    ("source", "python"), [(each, 2) for each in PYTHON_2] + [(each, 3) for each in PYTHON_3]
)
def test_the_evidence_decides(source, python):
    with start(source) as session:
        assert session.dialect.python == python


def test_the_user_decides_above_all():
    assert printed("print(7 / 2)", python=3) == "3.5\n"
    assert printed("print(7 / 2)") == "3\n"


@pytest.mark.parametrize(
    ("source", "is_said"), [("x = 7 / 2", True), ("x = 7 // 2", False), ("print 7 / 2", False)]
)
def test_the_choice_is_said_only_when_it_could_matter(source, is_said):
    with start(source) as session:
        assert ("--python 3" in dialect_note(session.dialect, "a.py")) == is_said


def test_each_module_is_in_its_own_python_or_else_in_the_programs():
    half = "def half(): return 7 / 2\n"
    files = {"old.py": half + "print 'old'", "plain.py": half}
    source = "import old, plain\nprint(f'{old.half()} {plain.half()}')"
    assert printed(source, files) == "old\n3 3.5\n"


def test_a_program_with_no_evidence_follows_its_modules():
    assert printed("import game\nprint(7 / 2)", {"game.py": "x = f'{1}'"}) == "3.5\n"
