"""Saves what shows a difference. No file that is already there is ever changed."""

import re
from itertools import count
from pathlib import Path

from ..engine.events import as_lines
from .comparison import Comparison, Difference
from .recorded import Recorded


def save(result: Comparison, difference: Difference, folder: Path) -> dict[str, Path]:
    """The paths of the "page" and the "events". Equal files from an earlier run are used again."""
    from .page import page

    contents = {"page": (".html", page(result, difference).encode())}
    if all(event["do"] != "unknown" for event in difference.script.events):
        events = difference.script.as_file()
        contents["events"] = ".jsonl", as_lines(events).encode()
    programs = [side for side in result.sides if not isinstance(side, Recorded)]
    name = next(iter((programs or result.sides)[-1].sources), "traces")
    stem = re.sub(r"[^\w-]+", "_", Path(name).stem)[:60].lstrip("-") + "-difference"
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        numbered = stem if number == 1 else f"{stem}-{number}"
        files = {folder / (numbered + ending): data for ending, data in contents.values()}
        if all(_is_free_for(path, data) for path, data in files.items()):
            break
    for path, data in files.items():
        if not path.exists():
            with path.open("xb") as file:
                file.write(data)
    return dict(zip(contents, files, strict=True))


def _is_free_for(path: Path, data: bytes) -> bool:
    if not path.exists(follow_symlinks=False):
        return True
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
