"""Respells Python 2 so that Python 3's parser reads it, with every line where it was."""

import re
from functools import lru_cache
from typing import NamedTuple

from .tokens import CLOSERS, OPENERS, is_blank, is_string, split, untab

PRINT = "__cs_print__"
_NEW_KEYWORDS = frozenset({"async", "await", "nonlocal"})
_NOTABLE = _NEW_KEYWORDS | {"print", "exec", "except", "raise", "def", "lambda", "`", "<>"}
_STATEMENT_ENDS = frozenset({"\n", ";"})
# Few programs need these, so they are not compiled at every start.
_ESCAPE = r"(?s)\\(?:[uU][0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)"
_PRINT_FUNCTION = r"(?m)^from\s+__future__\s+import\b.*\bprint_function"


class Respelled(NamedTuple):
    source: str
    old_syntax: list[tuple[int, str]]  # the line, and what only Python 2 reads there
    tuple_parameters: dict[str, str]  # a made-up parameter, and the pattern it stands for


@lru_cache(maxsize=8)
def respell(source: str) -> Respelled:
    return _Respeller(untab(source)).run()


class _Respeller:
    def __init__(self, source: str) -> None:
        self.tokens = [*split(source), "\n"]
        self.spelt = self.tokens.copy()
        self.print_is_statement = "__future__" not in source or not re.search(
            _PRINT_FUNCTION, source
        )
        self.old_syntax: list[tuple[int, str]] = []
        self.tuple_parameters: dict[str, str] = {}
        self.line = 1
        self.in_backticks = False
        # Only nonsense, such as brackets that never close, has its tokens read over and over.
        self.lookahead_left = 10 * len(self.tokens) + 10_000

    def run(self) -> Respelled:
        depth, previous = 0, "\n"
        for at, token in enumerate(self.tokens):
            if token in _NOTABLE:
                self.notable(at, starts_statement=depth == 0 and previous in "\n;:")
            elif token in OPENERS:
                depth += 1
            elif token in CLOSERS:
                depth -= 1
            elif token == "\n":
                self.line += 1
            elif is_blank(token):
                self.line += token == "\\\n"
                continue
            elif is_string(token):
                self.replace(at, _string(token))
                self.line += token.count("\n")
            elif token[0].isdigit():
                self.number(at)
            previous = token
        return Respelled("".join(self.spelt), self.old_syntax, self.tuple_parameters)

    def replace(self, at: int, spelling: str, old: str = "") -> None:
        """Respell a token, keeping whatever an earlier rule has put after it."""
        if self.spelt[at].startswith(self.tokens[at]):
            self.spelt[at] = spelling + self.spelt[at][len(self.tokens[at]) :]
        if old:
            self.old_syntax.append((self.line, old))

    def notable(self, at: int, starts_statement: bool) -> None:
        match token := self.tokens[at]:
            case "print" if starts_statement and self.print_is_statement:
                self.print_statement(at)
            case "exec" if starts_statement:
                self.exec_statement(at)
            case "except":
                self.except_clause(at)
            case "raise":
                self.raise_statement(at)
            case "def":
                name, *rest = self.outer_tokens(at, {":"}) or [at]
                if rest and self.tokens[rest[0]] == "(" and self.tokens[name].isidentifier():
                    self.parameters(self.outer_tokens(rest[0], set()))
            case "lambda":
                self.parameters(self.outer_tokens(at, {":"}))
            case "`":
                self.replace(at, "))" if self.in_backticks else " __cs_repr__((", "backticks")
                self.in_backticks = not self.in_backticks
            case "<>":
                self.replace(at, "!=", "the <> operator")
            case _ if token in _NEW_KEYWORDS:
                self.replace(at, token + "_")

    def outer_tokens(self, start: int, stops: set[str] | frozenset[str]) -> list[int]:
        """The tokens after `start`, up to a stop or the enclosing bracket, but not those nested."""
        found, depth = [], 0
        for at in range(start + 1, min(len(self.tokens), start + self.lookahead_left)):
            token = self.tokens[at]
            self.lookahead_left -= 1
            depth -= token in CLOSERS
            if depth < 0 or (depth == 0 and token in stops):
                break
            if depth == 0 and token != "\n" and not is_blank(token):
                found.append(at)
            depth += token in OPENERS
        return found

    def commas(self, among: list[int]) -> list[int]:
        return [at for at in among if self.tokens[at] == ","]

    def print_statement(self, at: int) -> None:
        rest = self.outer_tokens(at, _STATEMENT_ENDS)
        words = [self.tokens[index] for index in rest]
        opening = f"{PRINT}({words[-1:] != [',']}, "
        if words[:1] == [">>"]:
            self.replace(rest[0], "")
        else:
            opening += "None, "
        self.replace(at, opening, "" if words == ["(", ")"] else "a print statement")
        self.spelt[rest[-1] if rest else at] += ")"

    def exec_statement(self, at: int) -> None:
        rest = self.outer_tokens(at, _STATEMENT_ENDS)
        if rest and self.tokens[rest[0]] not in "(=.":
            self.replace(at, "exec(", "an exec statement")
            for index in rest:
                if self.tokens[index] == "in":
                    self.replace(index, ",")
            self.spelt[rest[-1]] += ")"

    def except_clause(self, at: int) -> None:
        rest = self.outer_tokens(at, {":", "\n"})
        if len(commas := self.commas(rest)) == 1:
            # Python 3.14 reads `except KeyError, IndexError:` as two types.
            names_a_type = self.tokens[rest[-1]].endswith("Error")
            self.replace(commas[0], " as ", "" if names_a_type else "`except Error, name`")

    def raise_statement(self, at: int) -> None:
        rest = self.outer_tokens(at, _STATEMENT_ENDS)
        if commas := self.commas(rest):
            self.replace(commas[0], "(", "`raise Error, message`")
            self.spelt[rest[-1]] += ")"

    def parameters(self, outer: list[int]) -> None:
        previous = ","
        for at, closer in zip(outer, outer[1:], strict=False):  # noqa: RUF007
            if self.tokens[at] == "(" and previous == ",":
                name = f"__cs_parameter{at}__"
                pattern = self.tuple_parameters[name] = "".join(self.tokens[at : closer + 1])
                self.spelt[at : closer + 1] = [""] * (closer + 1 - at)
                self.spelt[at] = " " + name + "\\\n" * pattern.count("\n")
                self.old_syntax.append((self.line, "a tuple parameter"))
            previous = self.tokens[at]

    def number(self, at: int) -> None:
        digits = self.tokens[at].rstrip("lL")
        old = "a long literal" if digits != self.tokens[at] else ""
        if digits[0] == "0" and digits.isdigit() and digits.strip("0"):
            digits, old = "0o" + digits[1:], "an octal literal"
        self.replace(at, digits, old)


def _string(token: str) -> str:
    if token[0] in "'\"" and "\\" not in token:
        return token
    quoted = token.lstrip("uUbBrRfF")
    prefix = token[: -len(quoted)].lower()
    if "r" not in prefix:
        quoted = re.sub(_ESCAPE, lambda escape: _escape(escape[0], "u" in prefix), quoted)
    return prefix.replace("u", "").replace("b", "") + quoted


def _escape(escape: str, is_unicode: bool) -> str:
    """Keep as plain text the escapes that Python 3 would refuse."""
    if is_unicode or escape[1] not in "NuUx":
        return escape
    return escape.lower() if len(escape) > 2 else "\\" + escape
