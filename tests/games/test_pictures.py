import runpy
from pathlib import Path

import numpy as np
from PIL import Image

from tests.tools import need_module

need_module("skia")
DOCS = Path(__file__).parents[2] / "docs"


def test_the_pictures_in_the_docs_show_todays_games(tmp_path):
    runpy.run_path(str(DOCS / "make_pictures.py"))["main"](tmp_path)
    made = list(tmp_path.iterdir())
    assert {"memory", "link", "sliding_puzzle"} <= {path.stem for path in made}
    for path in made:
        new, old = (np.asarray(Image.open(p), int) for p in (path, DOCS / "pictures" / path.name))
        # Text is rasterised a little differently on each system.
        assert np.mean(np.abs(new - old) > 64) < 0.01, "run python docs/make_pictures.py"
