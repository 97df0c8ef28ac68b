from textwrap import dedent

from codeskulptor_games import Program, Session


def start(source, files=None, **options):
    files = {name: dedent(text).encode() for name, text in (files or {}).items()}
    return Session(Program(dedent(source).lstrip("\n"), files=files), **options)


def first_row(source, files=None, **options):
    with start(source, files, **options) as session:
        return session.first


def printed(source, files=None, **options):
    row = first_row(source, files, **options)
    assert row.error is None
    return row.stdout


def drawing(body):
    """A program whose draw handler has this one line as its body."""
    return (
        f"import simplegui\ndef draw(canvas):\n    {body}\n"
        "frame = simplegui.create_frame('t', 100, 50)\n"
        "frame.set_draw_handler(draw)\nframe.start()\n"
    )
