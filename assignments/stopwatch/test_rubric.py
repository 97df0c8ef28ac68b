"""Stopwatch: 13 points."""

from contextlib import suppress

from codeskulptor_games.grading import Crashed, blocked, expect, fail, item, review
from codeskulptor_games.grading.referees.stopwatch.game import STOPS, Game
from codeskulptor_games.grading.referees.stopwatch.timing import read_at_many_times
from codeskulptor_games.grading.referees.stopwatch.watch import TENTH


@item(points=1, hint="Create the timer, but start it only in the Start button's handler.")
def test_opens_idle(make, watch):
    """The program opens with the clock stopped."""
    expect(make.runs or watch.now.may_show_clock, "a clock in the frame", "no clock")
    if make.opens_running:
        fail("the clock waits for Start", f"it ran to {watch.wait(15) or 'a later time'} by itself")


@item(points=1, hint="Start the timer, and add one to a global count of tenths at each tick.")
def test_start(make, watch):
    """Start runs the clock."""
    if not make.opens_running:
        watch.press("Start")
        expect(watch.is_running() and make.runs, "the clock runs", "it stood still")
    gained = watch.gain(6) if not watch.is_toggled and watch.tries("Start") else None
    if watch.tries("Stop") and not watch.is_running():
        expect((gained or 0) < 9, "a second Start leaves the speed as it is", "it ran faster")
        was = watch.reading
        gained = watch.gain(2, pressing="Start")
        expect(0 <= (gained or 0) < 6, f"the clock carries on from {was}", watch.reading)
        expect(watch.is_running(), "the clock runs again", "it stood still")


@item(points=1, hint="Stop the timer, and leave the count of tenths as it is.")
def test_stop(watch):
    """Stop halts the clock."""
    watch.run(tenths=7)
    if not watch.is_toggled and watch.tries("Start"):  # which must not add a second timer
        watch.wait(6)
    before, was = watch.tenths, watch.reading
    watch.press("Stop")
    expect(not watch.is_running(), "the clock stands still", "it ran on")
    if before and watch.tenths is not None:
        expect(abs(watch.tenths - before) <= 1, f"the clock stays at {was}", watch.reading)
    if watch.has_plain_stop and watch.tries("Stop"):
        expect(not watch.is_running(), "a second Stop leaves the clock still", "it ran again")
    with suppress(Crashed):  # an error on a hit is a fault of the score
        if watch.tries("Start") and watch.is_running():
            watch.wait(10 - (watch.tenths or 0) % 10)
            watch.press("Stop")
            expect(not watch.is_running(), "it also stops on a whole second", "it ran on")


@item(points=1, hint="Reset must stop the timer too, and set back every global that Start uses.")
def test_reset(watch):
    """Reset halts the clock and sets it to zero."""
    watch.run(tenths=24)
    late = watch.tenths
    watch.press("Reset")
    expect(not watch.is_running(), "the clock stands still at zero", "it ran on")
    expect(watch.is_at_zero, "the clock is at zero", watch.reading)
    if not watch.make.opens_running:
        watch.press("Start")
        reading = watch.wait(12)
        expect(not watch.is_at_zero, "Start works again after Reset", "the clock stood still")
        expect(not late or (watch.tenths or 0) < late, "the clock counts from zero again", reading)
    if watch.tries("Stop"):
        watch.press("Reset")
        watch.wait()
        expect(watch.is_at_zero, "Reset also zeroes a clock that is stopped", watch.reading)
    if watch.tries("Start") and watch.lasts(724):
        watch.press("Reset")
        watch.wait()
        expect(watch.is_at_zero, "Reset zeroes the minutes too", watch.reading)


@item(points=4, hint="Try format() on 0, 11, 321 and 613: 0:00.0, 0:01.1, 0:32.1 and 1:01.3.")
def test_format(make, submission):
    """The clock reads A:BC.D, in minutes, seconds and tenths."""
    if make.runs and not make.clock:
        review("the time is not drawn as text that can be read")
    samples, crash = read_at_many_times(submission, make)
    wrong = [sample for sample in samples if not sample.is_well_formed]
    running = [sample for sample in samples if sample.tenths]
    if not crash and all(sample.has_right_minutes for sample in running):
        earns = 3
    elif any(sample.has_seconds for sample in running):
        earns, wrong = 2, [sample for sample in running if not sample.has_right_minutes]
    else:
        earns = 1
    if wrong:
        fail(str(wrong[0]), wrong[0].reading or "no clock", earns=earns, at=wrong[0].screen)
    if crash:
        fail(crash.expected, crash.seen, earns=earns if running else 0)
    if not make.is_on_time:
        shown = f"{TENTH / make.pace:.2g}"
        review(f"the form is right, but the clock shows {shown} s for each second", earns=3)


@item(points=2, hint='Draw both counts, as in "2/5": stops on a whole second, then all stops.')
def test_score_shown(make, score):
    """The stops on a whole second and all stops are both shown."""
    last = score.last
    if not score.counters and make.runs and not make.clock:
        review("the score is not drawn as text that can be read", at=last.screen)
    expect(score.counters, "two counts beside the clock", "none", at=last.screen)
    expect(score.shows_both, f"both counts: {last}", score.shown(last), earns=1, at=last.screen)


@item(points=2, needs="score_shown", hint="A whole second is a count of tenths that 10 divides.")
def test_score_updates(game, score, watch):
    """Stop updates both counts, and only if the clock was running."""
    if game.fault:
        raise game.fault
    expect(score.counters, "a score that can be read")
    if not game.standings:
        blocked("this cannot be tried until the clock runs")
    if wrong := score.first_wrong:
        fail(f"a score of {wrong}", score.shown(wrong), at=wrong.screen)
    for before, after in zip(game.standings, game.before_stops[1:], strict=False):
        is_same = score.values(before) == score.values(after) or not any(score.values(after))
        expect(is_same, "only Stop changes the score", score.shown(after), earns=1, at=after.screen)
    game.expect_idle_stop_is_free(watch)
    Game(watch, STOPS[:2])
    game.expect_idle_stop_is_free(watch)
    watch.press("Start")
    watch.wait(3)
    if watch.tries("Reset"):
        game.expect_idle_stop_is_free(watch)


@item(points=1, needs="score_shown", hint="Name both counts in the handler's global statement.")
def test_score_resets(game, score, watch):
    """Reset sets both counts to zero."""
    expect(score.counters, "a score that can be read")
    first = Game(watch, STOPS[: min(2, len(game.standings))])
    if first.fault or not first.standings or not any(score.values(first.standings[-1])):
        blocked("this cannot be tried until Stop changes the score")

    def expect_zeros():
        after = first.standing()
        expect(not any(score.values(after)), "both counts are 0", score.shown(after))

    watch.press("Reset")
    watch.wait()
    expect_zeros()
    if again := Game(watch, STOPS[:1], is_fresh=False).standings:
        old, new = first.standings[0], again[0]
        is_same = old.hits != new.hits or score.values(old) == score.values(new)
        is_right = sorted(score.values(new)) == [new.hits, new.stops]
        expect(is_same or is_right, f"the count begins again: {new}", score.shown(new))
        watch.press("Start")
        watch.wait(3)
        watch.press("Reset")
        watch.wait()
        if watch.is_at_zero:  # a Reset that a running clock ignores has lost its own item
            expect_zeros()
