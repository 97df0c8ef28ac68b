"""The examples of docs/porters.md, and the benchmark."""

import re
import shlex
from pathlib import Path

from tests.compare.programs import on_the_site

PAGE = (Path(__file__).parents[2] / "docs/porters.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_examples(run):
    Path("careless.py").rename("port.py")
    Path("good.py").rename("mended.py")
    results = []
    for line in "".join(examples("sh")).splitlines():
        if "pasted.txt" in line:
            Path("pasted.txt").write_text(on_the_site(Path("probe.py").read_text()))
        results.append(run(*shlex.split(line)[1:]))
    assert [status for status, _ in results] == [1, 0, 0, 0, 1, 1]
    assert results[0][1].startswith(examples("text")[0])
    assert Path("port-difference.jsonl").exists() and Path("port-difference.html").exists()
    names = {}
    exec(examples("python")[0], names)
    names["test_the_port"]()


def test_the_benchmark_counts_only_changes_that_show(folder):
    from benchmarks import comparing  # it loads Skia

    source = Path("old.py").read_text().replace("count = 0", "count = 0\nunused = 1")
    changes = comparing.visible_changes(comparing.Program(source), 20)
    assert {3, 8, 9, 12} <= {change.line for change in changes}
    assert all("unused = 1" in change.source for change in changes)
    assert comparing.compare(source, changes[0].source).differs
