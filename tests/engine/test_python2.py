"""CodeSkulptor 2's rules, beyond the recorded cases."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codeskulptor_games.dialect.containers import Dict, Set
from codeskulptor_games.dialect.operators import order
from codeskulptor_games.dialect.text import float_text

from .running import first_row, printed

AS_ON_THE_SITE = {
    'print "%s and %s." % (1,), "%d" % (1, 2)': "1 and . 1",
    'print "%5s|%5d|%-3d" % ("a", 3, 3) + "|"': "a|    3|3  |",
    'print "%05.1f|%x|%f" % (2.25, 255, 0.5)': "002.3|ff|0.5000000",
    "print 1e16, 1.5e-5, -0.0, 2.0 ** -18, 123456789012.5": (
        "1e+16 1.5e-05 0.0 3.81469726563e-06 123456789013.0"
    ),
    "a = [1]\nb = a\na += [2]\nprint a, b": "[1, 2] [1]",
    "a = [1, 2]\na.insert(1.5, 7)\nprint a": "[1, 7, 2]",
    "def f(): pass\nprint f > 3, f < 3, f": "False False <function f>",
    "print type(1), type('a') == str, type({}), isinstance('a', str)": (
        "<type 'int'> True <type 'dict'> True"
    ),
    "import math\nprint math.sqrt(-1), math.log(0), math.factorial(5)": "nan -inf 120",
    "print sum([0.1] * 10) == 1.0": "False",
    "quit('bye')\nprint 1": "bye",
    "class A:\n  def __init__(self): return 1\nprint A()": "<__main__.A object>",
    "import collections\nprint collections.Counter([2, 1, 2])": "Counter({1: 1, 2: 2})",
    "d = {}\nd[2.0] = 1\nkey = 3.0\nd[key] = 2\nprint d": "{2.0: 1, 3.0: 2}",
    "def show():\n  print 'in',\n  return 2\nprint 1, show()": "1 in 2",
    "class A: pass\na = A()\na.x = [1, 2]\ndel a.x, a.y, b, a.x[0]\nprint a.x": "[2]",
    "import time\nprint time.time()": "1000000000",
}
AS_IN_PYTHON_27 = {
    "print cmp(1, 2), divmod(7, 2), `0.5`, max([1, -3], key=abs)": "-1 (3, 1) 0.5 -3",
    "from __future__ import division\nprint 7 / 2": "3.5",
    "from __future__ import print_function\nprint(1, 0.1 + 0.2, sep='-')": "1-0.3",
    "def f(a, (b, c)): return a + b + c\nprint f(1, (2, 3)), (lambda (x, y): y)((4, 5))": "6 5",
    "exec 'x = 7 / 2'\nprint x, eval('x / 2')": "3 1",
    "import sys\nprint >>sys.stderr, 'a', 1": "a 1",
    "print '{} {:.1f}'.format(0.1 + 0.2, 2)": "0.3 2.0",
    "def f():\n  x = 1\n  global x\nf()\nprint x": "1",
    "try: 1 / 0\nexcept ZeroDivisionError, e: pass\nprint type(e).__name__": "ZeroDivisionError",
    "def f():\n  from math import *\n  return floor(1.5)\nprint f()": "1.0",
    "print iter([4]).next(), {2, 1} | {3}, {k: 1 for k in 'a'}": "4 set([1, 2, 3]) {'a': 1}",
}
STILL_PLAIN_PYTHON = {
    "calls = []\ndef at():\n  calls.append(1)\n  return 0\nv = [9]\nv[at()] /= 2\nprint v, calls": (
        "[4] [1]"
    ),
    "x = 1\ndef bump():\n  global x\n  x = 9\n  return 5\nprint x < bump()": "True",
    "def range(n): return 'own'\nfor c in range(2): print c,\nprint": "o w n",
    "def loud():\n  print 'called'\nprint 3 < 1 + 1 < loud()": "False",
    "print [[a / b for a in [c / 2 for c in range(3)]] for b in (1, 2)]": "[[0, 0, 1], [0, 0, 0]]",
    "class A:\n  n = 7\n  h = n / 2\n  def f(self, d=n / 3): return d\nprint A.h, A().f()": "3 2",
}


@pytest.mark.parametrize(
    ("source", "expected"), (AS_ON_THE_SITE | AS_IN_PYTHON_27 | STILL_PLAIN_PYTHON).items()
)
def test_prints(source, expected):
    assert printed(source, python=2) == expected + "\n"


def test_an_error_in_a_long_statement_is_numbered_by_its_first_line():
    error = first_row("x = [1,\n     2,\n     missing]", python=2).error
    assert error.line == 1
    assert "missing" in error.stack[-1].text


NUMBERS = st.integers(-50, 50) | st.floats(-50, 50).map(lambda x: round(x, 2))
VALUES = st.recursive(st.none() | NUMBERS | st.text("ab", max_size=2), st.lists, max_leaves=4)


@given(VALUES, VALUES, VALUES)
def test_values_of_mixed_types_have_one_order(a, b, c):
    assert (order(a, b) < 0) == (order(b, a) > 0)
    if order(a, b) <= 0 and order(b, c) <= 0:
        assert order(a, c) <= 0


@given(st.floats(allow_nan=False, allow_infinity=False, min_value=-1e300, max_value=1e300))
def test_a_printed_float_reads_back_to_twelve_digits(number):
    assert float(float_text(number)) == pytest.approx(number, rel=1e-11, abs=1e-320)


@given(st.lists(NUMBERS), st.lists(NUMBERS))
def test_a_set_has_the_members_of_a_real_one(left, right):
    for method in ("union", "difference", "intersection", "symmetric_difference"):
        assert set(getattr(Set(left), method)(right)) == getattr(set(left), method)(right)
    assert list(Set(left)) == Dict.fromkeys(left).keys()


@settings(max_examples=25)
@given(st.lists(st.tuples(NUMBERS, NUMBERS.filter(bool)), min_size=1, max_size=5))
def test_the_short_cut_for_integers_agrees_with_the_helpers(pairs):
    operations = "(a / b, a % b, a < b, a <= b, a > b, a >= b)"
    source = f"""
        for a, b in {pairs}:
            assert {operations} == (lambda: {operations})()
        print "agreed"
    """
    assert printed(source) == "agreed\n"
