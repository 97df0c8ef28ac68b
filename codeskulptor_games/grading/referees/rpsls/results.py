"""What many rounds together show of a program's messages and of its rule for the winner."""

import re
from collections import defaultdict
from fractions import Fraction
from statistics import mean

from ...reading.verdicts import Verdict
from .rounds import Round

_COMPLAINT = re.compile(r"(?i)error|invalid|wrong|bug|oops")


def right_of_five(rounds: list[Round]) -> int:
    """How many of the five rounds are right in a typical run, whatever the computer's luck."""
    results: dict[object, dict[object, list[Fraction]]] = defaultdict(lambda: defaultdict(list))
    for each in rounds:
        player, computer = each.picks
        results[player][computer].append(Fraction(each.announced == each.winner))
    return int(sum(mean(map(mean, by_pick.values())) for by_pick in results.values()))


def own_words(rounds: list[Round]) -> list[Round]:
    """A round for each result that has a message of its own, in words that we cannot read."""
    results: dict[str, set[Verdict | None]] = defaultdict(set)
    for each in rounds:
        for line in each.wording:
            results[line].add(each.winner)
    unread = {
        each.winner: each
        for each in rounds
        if each.winner and not each.announced
        if any(results[x] == {each.winner} and not _COMPLAINT.search(x) for x in each.wording)
    }
    return list(unread.values())


def by_elimination(rounds: list[Round]) -> list[Round]:
    """If the messages for two results can be read, the third result's own must announce it."""
    unread = own_words(rounds)
    if len(unread) != 1 or len({each.announced for each in rounds} - {None}) < 2:
        return rounds
    third = unread[0].winner
    return [
        each._replace(announced=each.announced or third) if each.winner == third else each
        for each in rounds
    ]
