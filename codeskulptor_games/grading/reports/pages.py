"""What the HTML pages share."""

import base64
import hashlib
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from ...errors import printable
from ..classroom.tables import figure

_HERE = Path(__file__).parent
_TEMPLATES = _HERE / "templates"


def template(name: str) -> jinja2.Template:
    return _environment().get_template(name)


def title_of(assignment: str) -> str:
    return assignment[:1].upper() + assignment[1:].replace("_", " ")


@cache
def design_digest() -> str:
    """It changes when a page made from the same marks might."""
    files = sorted([*_HERE.glob("*.py"), *_TEMPLATES.glob("*.*")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        auto_reload=False,
        finalize=_shown,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # The overview's policy allows this one script, by its digest. A student's page allows none.
    script = (_TEMPLATES / "overview.js").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    environment.globals |= {"script": Markup(script), "script_digest": digest}
    return environment


def _shown(value: object) -> object:
    if type(value) is float:
        return figure(value)
    return printable(value) if type(value) is str else value
