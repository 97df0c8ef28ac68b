import pytest

from .harness import earnings, edited, losses, model, solution, styles, template

MODEL = model("stopwatch")
FORMAT = '"%d:%02d.%d" % (t // 600, t // 10 % 60, t % 10)'
SCORE = '"%d/%d" % (hits, stops)'
RESET = "    timer.stop()\n    tenths = stops = hits = 0"
RUNNING = "if timer.is_running():\n        timer.stop()\n"

FAULTS = {
    "runs at once": (("frame.start()", "timer.start()\nframe.start()"), {"opens_idle": 1}),
    "starts only from zero": (("    timer.start()", "    tenths or timer.start()"), {"start": 1}),
    "Start zeroes": (
        ("    timer.start()", "    globals().update(tenths=0)\n    timer.start()"),
        {"start": 1},
    ),
    "Stop also starts": (("hits += 1\n", "hits += 1\n    else:\n        start()\n"), {"stop": 1}),
    "Reset is ignored while running": (
        (RESET, "    if not timer.is_running():\n        tenths = stops = hits = 0"),
        {"reset": 1},
    ),
    "does not stop": ((RUNNING, "if timer.is_running():\n"), {"stop": 1}),
    "does not stop, and is scored as it is drawn": (
        (
            *(RUNNING, "if timer.is_running():\n"),
            *("        if tenths % 10 == 0:\n            hits += 1", "        due.append(1)"),
            *("\nhits = 0\n", "\nhits = 0\ndue = []\n"),
            "    clock = format",
            "    global hits\n    hits += bool(due and due.pop() and tenths % 10 == 0)\n"
            "    clock = format",
        ),
        {"stop": 1},
    ),
    "a hit outlives Reset unseen": (
        (
            *("\nhits = 0\n", "\nhits = 0\nall_hits = []\n"),
            *(
                "        if tenths % 10 == 0:\n            hits += 1",
                "        all_hits.append(tenths % 10 == 0)\n        hits = sum(all_hits)",
            ),
        ),
        {"score_resets": 1},
    ),
    "stop zeroes": (
        (
            "global stops, hits",
            "global stops, hits, tenths",
            "hits += 1\n",
            "hits += 1\n        tenths = 0\n",
        ),
        {"stop": 1},
    ),
    "each Start adds a timer": (
        (
            "    timer.start()",
            "    global timer\n    timer = NEW\n    timer.start()",
            "NEW",
            "simplegui.create_timer(100, tick)",
        ),
        {"stop": 1},
    ),
    "runs on after reset": ((RESET, "    tenths = stops = hits = 0"), {"reset": 1}),
    "keeps the time": (("    tenths = stops = hits", "    stops = hits"), {"reset": 1}),
    "bare tenths": ((FORMAT, "str(t)"), {"format": 3}),
    "no minutes": ((FORMAT, "str(t / 10.0)"), {"format": 2}),
    "a minute of 100 s": (("t // 600, t // 10 % 60", "t // 1000, t // 10 % 100"), {"format": 2}),
    "seconds past 59": (("t // 10 % 60", "t // 10"), {"format": 2}),
    "unpadded": (("%02d", "%d"), {"format": 1}),
    "unpadded at 9.9 alone": ((FORMAT, f'"0:9.9" if t == 99 else {FORMAT}'), {"format": 1}),
    "a colon for the point": (("%02d.", "%02d:"), {"format": 1}),
    "carries late": (
        (FORMAT, f'"0:%02d.%d" % (t // 10, t % 10) if t // 10 <= 60 else {FORMAT}'),
        {"format": 1},
    ),
    "crashes after a minute": ((FORMAT, f"{FORMAT} if t < 600 else minutes"), {"format": 2}),
    "ten times slow": (("(100, tick)", "(1000, tick)"), {"format": "review"}),
    "ten times fast": (("(100, tick)", "(10, tick)"), {"format": "review"}),
    "the digits of the seconds swapped": (
        (FORMAT, '"%d:%d%d.%d" % (t // 600, t // 10 % 10, t // 100 % 6, t % 10)'),
        {"format": 2},
    ),
    "no tenths": ((FORMAT, '"%d:%02d" % (t // 600, t // 10 % 60)'), {"format": 2}),
    "tenths stuck at 0": (("60, t % 10)", "60, 0)"), {"format": 2}),
    "no hit after ten seconds": (
        ("tenths % 10 == 0:", "tenths % 10 == 0 and tenths < 100:"),
        {"score_updates": 2},
    ),
    "a hit crashes": (("global stops, hits", "global stops"), {"score_updates": 2}),
    "only hits": ((SCORE, "str(hits)"), {"score_shown": 1}),
    "only stops": ((SCORE, "str(stops)"), {"score_shown": 1}),
    "a percentage": ((SCORE, '"%d%%" % (100 * hits // max(stops, 1))'), {"score_shown": 1}),
    "hits and misses": ((SCORE, '"%d miss %d" % (hits, stops - hits)'), {"score_shown": 1}),
    "a hit is not a stop": ((SCORE, '"%d/%d" % (hits, stops - hits)'), {"score_updates": 2}),
    "a miss is a hit": (("tenths % 10 == 0:", "tenths % 10 != 0:"), {"score_updates": 2}),
    "wrong on the minute alone": (
        (FORMAT, f'"0:60.0" if t == 600 else {FORMAT}'),
        {"format": 1},
    ),
    "wrong at zero alone": ((FORMAT, f'{FORMAT} if t else "0"'), {"format": 1}),
    "Reset counts as a stop": (
        (RESET, "    tenths = stops = hits = 0\n    stop()"),
        {"score_resets": 1},
    ),
    "no score": ((SCORE, '""'), {"score_shown": 2, "score_updates": 2, "score_resets": 1}),
    "counts while stopped": (("if timer.is_running():", "if True:"), {"score_updates": 1}),
    "half seconds hit": (("tenths % 10 == 0:", "tenths % 5 == 0:"), {"score_updates": 2}),
    "never a hit": (("hits += 1", "pass"), {"score_updates": 2}),
    "always a hit": (("if tenths % 10 == 0:", "if True:"), {"score_updates": 2}),
    "keeps the hits": (("    tenths = stops = hits", "    tenths = stops"), {"score_resets": 1}),
    "runs at once, and only Start arms the score": (
        (
            *("frame.start()", "armed = []\ntimer.start()\nframe.start()"),
            *("def start():", "def start():\n    armed.append(1)"),
            *("        stops += 1", "        stops += len(armed[:1])"),
        ),
        {"opens_idle": 1},
    ),
    "a toggle that opens as Stop": (
        (
            *('frame.add_button("Start", start, 120)\n', ""),
            *('"Stop", stop', '"Stop", lambda: stop() if timer.is_running() else start()'),
            *("frame.start()", "start()\nframe.start()"),
        ),
        {"opens_idle": 1},
    ),
    "a second Start doubles the speed": (
        (
            *("    timer.start()", "    speed[0] = 1 + timer.is_running()\n    timer.start()"),
            *("tenths += 1", "tenths += speed[0]"),
            *("\nhits = 0\n", "\nhits = 0\nspeed = [1]\n"),
        ),
        {"start": 1},
    ),
    "Start jumps ahead": (
        (
            "    timer.start()",
            "    globals().update(tenths=tenths and tenths + 10)\n    timer.start()",
        ),
        {"start": 1},
    ),
    "runs on after a hit": (("hits += 1\n", "hits += 1\n            start()\n"), {"stop": 1}),
    "keeps the minutes": (
        ("    tenths = stops = hits", "    tenths -= tenths % 600\n    stops = hits"),
        {"reset": 1},
    ),
    "minutes wrap at 6": (("(t // 600,", "(t // 600 % 6,"), {"format": 2}),
    "no hit on the minute": (
        ("tenths % 10 == 0:", "tenths % 10 == 0 and tenths % 600:"),
        {"score_updates": 2},
    ),
    "stops count down": ((SCORE, '"%d/%d" % (hits, -stops)'), {"score_updates": 2}),
    "a score that moves, and is wrong": (
        ("len(score), 32)", "len(score), 32 + 9 * stops)", "tenths % 10 == 0:", "tenths % 5 == 0:"),
        {"score_updates": 2},
    ),
    "keeps the score": (("    tenths = stops = hits", "    tenths"), {"score_resets": 1}),
}


def drawing(text, at="(5, 290)"):
    line = f'    canvas.draw_text({text}, {at}, 14, "Gray")\n'
    return "    clock = format(tenths)\n", line + "    clock = format(tenths)\n"


HARMLESS = {
    "a game that ends after five stops": (
        "    clock = format(tenths)\n",
        "    if stops == 5:\n"
        '        canvas.draw_text("The end: %d%%" % (20 * hits), (5, 90), 14, "Gray")\n'
        "        return\n"
        "    clock = format(tenths)\n",
    ),
    "help that holds times": drawing('"Stop at 0:01.0 or 0:02.0"'),
    "a record that outlives Reset": (
        *drawing('"Best: %d" % max(bests)'),
        *("\nhits = 0\n", "\nhits = 0\nbests = [0]\n"),
        *("hits += 1\n", "hits += 1\n            bests.append(hits)\n"),
    ),
    "a record after the score": (
        *(SCORE, '"%d/%d top %d" % (hits, stops, max(bests))'),
        *("\nhits = 0\n", "\nhits = 0\nbests = [0]\n"),
        *("hits += 1\n", "hits += 1\n            bests.append(hits)\n"),
    ),
    "hits called a high score": (SCORE, '"high %d, all %d" % (hits, stops)'),
    "unlit digits behind the clock": (
        "    clock = format(tenths)\n",
        "    clock = format(tenths)\n"
        '    canvas.draw_text("8:88.8", (66, 165), 46, DIM, "monospace")\n',
    ),
    "a placeholder until the first press": (
        *("clock = format(tenths)", 'clock = format(tenths) if pressed else "0:00:0"'),
        *("\nhits = 0\n", "\nhits = 0\npressed = []\n"),
        *("    timer.start()", "    timer.start()\n    pressed.append(1)"),
    ),
    "a score that hides while the clock runs": (SCORE, f'"" if timer.is_running() else {SCORE}'),
    "minutes that carry as they are drawn": (
        "    clock = format(tenths)",
        "    if tenths % 300 == 0:\n        halves.add(tenths)\n"
        "    clock = format(300 * (len(halves) - 1) + tenths % 300)",
        *("\nhits = 0\n", "\nhits = 0\nhalves = set()\n"),
        *(RESET, RESET + "\n    halves.clear()"),
    ),
    "a score that moves": ("len(score), 32)", "len(score), 32 + 9 * stops)"),
    "two counters that move": (
        *(SCORE, '"Stops: %d" % stops'),
        *drawing('"Hits: %d" % hits', "(5, 290 - 9 * stops)"),
    ),
    "a passing number on the score's line": drawing(
        '"Off by %d" % (tenths % 10) if tenths % 10 and not timer.is_running() else ""', "(5, 31)"
    ),
    "a passing number in the score": (SCORE, f'"+1 " * (tenths % 10 == 0 < stops) + {SCORE}'),
    "a dash that looks like a minus": ("%d/%d", "%d -%d"),
    "the time of day": (
        *("import math", "import math\nimport time"),
        *drawing('"9:%02d:%02d" % divmod(int(time.time()) % 3600, 60)'),
    ),
    "a blinking message with a number": (
        *("import math", "import math\nimport time"),
        *drawing('"Try for 10" * (int(2 * time.time()) % 2)', "(5, 31)"),
    ),
    "a count left at a late start": ("\ntenths = 0\n", "\ntenths = 1490\n"),
    "a toggle beside Quit": (
        *('"Start", start', '"Start", lambda: stop() if timer.is_running() else start()'),
        *('"Stop", stop', '"Quit", frame.stop'),
    ),
}


@pytest.mark.parametrize("change", HARMLESS)
def test_a_harmless_change_costs_nothing(change):
    assert losses("stopwatch", edited(MODEL, *HARMLESS[change])) == {}


def test_the_model_earns_full_marks():
    assert losses("stopwatch", MODEL) == {}


@pytest.mark.parametrize("style", styles("stopwatch"))
def test_other_styles_earn_full_marks(style):
    assert losses("stopwatch", solution("stopwatch", style)) == {}


def test_the_template_earns_nothing():
    assert earnings("stopwatch", template("stopwatch")) == {}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_only_its_own_points(fault):
    changes, lost = FAULTS[fault]
    assert losses("stopwatch", edited(MODEL, *changes)) == lost


@pytest.mark.parametrize("part", ["timer.start()", 'frame.add_button("Start", start, 120)'])
def test_a_clock_that_never_runs_earns_what_can_be_seen(part):
    source = edited(MODEL, part, "pass")
    assert earnings("stopwatch", source) == {"opens_idle": 1, "format": 4, "score_shown": 2}


@pytest.mark.parametrize("score", [SCORE, '"Hits: %d, stops: %d" % (hits, stops)'])
def test_a_score_is_no_clock(score):
    source = edited(MODEL, FORMAT, '""', "timer.start()", "pass", SCORE, score)
    assert earnings("stopwatch", source) == {"score_shown": 2}


def test_a_game_that_ends_is_judged_on_its_earlier_stops():
    changes = *HARMLESS["a game that ends after five stops"], "hits += 1", "pass"
    assert losses("stopwatch", edited(MODEL, *changes)) == {"score_updates": 2}


def test_a_dial_goes_to_review_for_its_format_alone():
    assert losses("stopwatch", edited(MODEL, FORMAT, '""')) == {"format": "review"}
