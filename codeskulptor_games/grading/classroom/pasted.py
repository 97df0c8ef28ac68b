"""A program that was handed in as text: in a .txt file, or pasted into a course system's box."""

import re
from html.parser import HTMLParser

_CODE = re.compile(r"^(?:import \w+\s*(?:[,#]|$)|from [\w.]+ import |def \w+\s*\()", re.MULTILINE)
_LINE_ENDS = ("p", "div", "pre", "li")
_NOT_TYPED = ("head", "title", "style", "script", "h1")


def program_in(text: str, filename: str) -> str | None:
    if filename.lower().endswith((".html", ".htm")):
        page = _Page()
        page.feed(text)
        page.close()
        text = "".join(page.typed).replace("\N{NO-BREAK SPACE}", " ")
    return text if _CODE.search(text) else None


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.typed: list[str] = []
        self._is_typed = True

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_typed = tag not in _NOT_TYPED
        if tag == "br" or tag in _LINE_ENDS:
            self.typed.append("\n")

    def handle_endtag(self, tag: str) -> None:
        self._is_typed = True
        if tag in _LINE_ENDS:
            self.typed.append("\n")

    def handle_data(self, data: str) -> None:
        if self._is_typed:
            self.typed.append(data)
