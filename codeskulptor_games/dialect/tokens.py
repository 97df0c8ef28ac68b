"""Splits source of either Python into tokens. It never fails: the parser reports the errors."""

import re

_STRING = r"""(?:[uUbBfF][rR]?|[rR][bBfF]?)?(?:
    \"\"\"(?:[^"\\]++|\\.|"(?!""))*+(?:\"\"\")?
  | '''(?:[^'\\]++|\\.|'(?!''))*+(?:''')?
  | "(?:[^"\\\n]++|\\.)*+"?
  | '(?:[^'\\\n]++|\\.)*+'?
)"""
_NUMBER = r"0[xX][0-9a-fA-F]+[lL]?|(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[lLjJ]?"
_TOKEN = re.compile(
    rf"[ \t\f]+|{_STRING}|[^\W\d]\w*|\#[^\n]*|{_NUMBER}|\\\n|<>|>>|.", re.VERBOSE | re.DOTALL
)

OPENERS = frozenset("([{")
CLOSERS = frozenset(")]}")


def split(source: str) -> list[str]:
    """Tokens that join back into the source, blanks and comments included."""
    return _TOKEN.findall(source)


def is_blank(token: str) -> bool:
    """Whether the parser skips it: spaces, a comment or a joined line."""
    return token[0] in " \t\f#" or token == "\\\n"


def is_string(token: str) -> bool:
    return token[0] != "#" and ('"' in token or "'" in token)


def untab(source: str) -> str:
    """Turn leading tabs into spaces at stops of 4, as the site's editor does."""
    if "\t" not in source:
        return source
    return re.sub(r"(?m)^ *\t[ \t]*", lambda lead: lead[0].expandtabs(4), source)
