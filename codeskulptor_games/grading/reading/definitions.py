"""Whether a function has been written, read from the source so that a broken file has an answer."""

from itertools import takewhile

from ...dialect import tokens

_STUBS: tuple[list[str], ...] = (["pass"], ["return"], ["return", "None"], [".", ".", "."], [])


def has_body(source: str, name: str) -> bool:
    """Whether the function is defined with more than comments, a docstring or `pass`.

    >>> has_body("def f(x):\\n    pass  # to do", "f"), has_body("def f(x): return x", "f")
    (False, True)
    """
    statements = _statements(source)
    for index, (indent, said) in reversed(list(enumerate(statements))):
        if said[:2] == ["def", name] and ":" in said:
            block = takewhile(lambda line: line[0] > indent, statements[index + 1 :])  # noqa: B023
            after_colon = said[len(said) - said[::-1].index(":") :]
            return not all(map(_is_stub, [after_colon, *(line for _, line in block)]))
        if said[:2] == [name, "="]:
            return True
    return False


def _is_stub(said: list[str]) -> bool:
    return said in _STUBS or all(map(tokens.is_string, said))


def _statements(source: str) -> list[tuple[int, list[str]]]:
    """The indent and the tokens of each line of code."""
    found: list[tuple[int, list[str]]] = [(0, [])]
    for token in tokens.split(tokens.untab(source)):
        if token == "\n":
            found.append((0, []))
        elif not tokens.is_blank(token):
            found[-1][1].append(token)
        elif token.isspace() and not found[-1][1]:
            found[-1] = (len(token), [])
    return [line for line in found if line[1]]
