"""Rock, paper, scissors, lizard, Spock: 18 points."""

import pytest

from codeskulptor_games.grading import blocked, expect, fail, item, review
from codeskulptor_games.grading.reading.definitions import has_body
from codeskulptor_games.grading.referees.rpsls.match import play_match
from codeskulptor_games.grading.referees.rpsls.results import (
    by_elimination,
    own_words,
    right_of_five,
)
from codeskulptor_games.grading.referees.rpsls.rounds import NAMES

RESULTS = {"tie": "a tie", "player": "a win for the player", "rival": "a win for the computer"}


@pytest.fixture(scope="module")
def match(submission):
    return play_match(submission)


@pytest.fixture
def rounds(match):
    """Those that were played to their end."""
    if not match.rounds:
        match.check_unattended()
    expect(match.rounds, "rounds printed in the console", "none")
    return [each for each in match.rounds if each.announced or not each.row.error] or match.rounds


@item(points=2)
def test_handed_in(submission):
    """A readable program arrived."""
    expect(submission.source.strip(), "a program", "an empty file")


@item(points=2, hint="Keep the names that the template gives them.")
def test_functions(submission):
    """rpsls and name_to_number are written."""
    for earned, name in enumerate(("rpsls", "name_to_number")):
        is_written = has_body(submission.source, name)
        expect(is_written, f"a function {name} with code in it", "none", earns=earned)


@item(points=1)
def test_no_error(match):
    """The program runs to its end."""
    match.check_unattended()
    if match.crash:
        raise match.crash


@item(points=1, hint='Print "" at the start or the end of rpsls.')
def test_blank_line(match, rounds):
    """An empty line separates the rounds."""
    followed = [each for run in match.runs for each in run[:-1]]
    for each in followed or rounds:
        is_apart = each.ends_with_blank or (not followed and "" in each.row.stdout.splitlines())
        expect(is_apart, "an empty line between rounds", f'none after "{each}"', at=each.row)


@item(points=2, id="{side}_named", hint="number_to_name turns a number into its name.")
@pytest.mark.parametrize("side", ["player", "computer"])
def test_named(rounds, side):
    """The {side}'s pick is printed by name."""
    is_ever_shown = any(getattr(each, side) for each in rounds)
    for each in rounds:
        pick = getattr(each, side)
        wanted = each.asked if side == "player" else None
        expect(
            pick == wanted if wanted else pick in NAMES,
            f'a line such as "{side.title()} chooses {wanted or "rock"}"',
            f'"{each}"',
            earns=int(is_ever_shown),
            done=each.call,
            at=each.row,
        )


@item(points=1, hint="Call random.randrange inside rpsls, so that each round has its own pick.")
def test_varies_in_run(match, rounds):
    """The computer's pick changes from round to round."""
    if any(each.computer for each in rounds):
        runs = [*match.runs, [each for each in rounds if each.asked]]
        varies = any(len({each.computer for each in run} - {None}) > 1 for run in runs)
    else:  # then it shows in the results of one name
        varies = len({(each.asked, each.announced) for each in rounds}) > len(NAMES)
    if not varies and max(map(len, match.runs)) < 2:
        blocked("the program stops before its second round")
    expect(varies, "different picks", "the same pick in every round", at=match.runs[0][0].row)


@item(points=1, hint="Let random.randrange make the pick, and do not call random.seed.")
def test_varies_between_runs(match, rounds):
    """The computer's picks change from one run to the next."""
    runs = {tuple(each.computer or each.announced for each in run) for run in match.runs}
    expect(len(runs) > 1, "different picks", "the same picks in every run", at=rounds[0].row)


@item(points=3)
def test_three_outcomes(rounds):
    """There is a message for a tie, for a player's win and for a computer's win."""
    missing = [result for result in RESULTS if result not in {each.announced for each in rounds}]
    if missing and len(own_words(rounds)) < len(missing):
        expected = " and ".join(f"a message for {RESULTS[result]}" for result in missing)
        earned = len(RESULTS) - len(missing) + len(own_words(rounds))
        example = next((each for each in rounds if each.winner in missing), rounds[0])
        seen = f'none in {len(rounds)} rounds, such as "{example}"'
        fail(expected, seen, earns=earned, done=example.call, at=example.row)


@item(points=3, hint="Take the difference of the two numbers modulo 5. Which results are a win?")
def test_right_winner(rounds):
    """The announced winner is right."""
    judged = by_elimination([each for each in rounds if each.winner])
    if not judged and any(each.announced for each in rounds):
        review("the picks are not both printed, so the winner cannot be checked", at=rounds[0].row)
    if unread := own_words(judged):
        review(f'it is not clear who "{unread[0]}" says has won', at=unread[0].row)
    right = right_of_five(judged)
    if right < len(NAMES):
        wrong = next((each for each in judged if each.announced != each.winner), None)
        earned = {0: 0, 4: 2}.get(right, 1)
        expect(wrong, "five rounds, one with each name", f"{right} played out", earns=earned)
        fail(RESULTS[wrong.winner], f'"{wrong}"', earns=earned, done=wrong.call, at=wrong.row)
