"""Checks each question from the child, and puts it to the host."""

import binascii
from collections.abc import Callable
from typing import Any

from ..errors import SkulptorError
from .channel import ProtocolError
from .decoding import flag, number, record, text
from .host import Host

NOTICES = ("load", "save")  # the child does not wait for an answer to these


def answer(host: Host, topic: str, arguments: list[Any]) -> dict[str, Any]:
    readers: dict[str, Callable[[Any], Any]] = {
        "source": record(host.source, text),
        "is_folder": record(host.program.has_folder, text),
        "site_module": record(lambda name: _or_problem(host.site_module, name), text),
        "fetch": record(lambda url: _or_problem(lambda u: _encoded(host.fetch(u)), url), text),
        "file": record(lambda name: _encoded(host.file(name)), text),
        "save": record(host.save, text, _decoded),
        "load": record(host.load, text, text),
        "image_size": record(host.image_size, text, flag),
        "text_width": record(host.text_width, text, text),
        "prompt": record(host.prompt, text),
        "sleep": record(lambda seconds: host.sleep(max(0, min(seconds, 86_400))), number),
    }
    if topic not in readers:
        raise ProtocolError("a message had an unknown topic")
    try:
        return {"answer": readers[topic](arguments)}
    except SkulptorError as refusal:
        return {"refusal": str(refusal)}


def _or_problem(get: Callable[[str], str | None], name: str) -> tuple[str | None, str]:
    try:
        return get(name), ""
    except SkulptorError as problem:
        return None, str(problem).rstrip(".")


def _encoded(content: bytes | None) -> str | None:
    return None if content is None else binascii.b2a_base64(content).decode()


def _decoded(value: Any) -> bytes:
    try:
        return binascii.a2b_base64(text(value))
    except ValueError:
        raise ProtocolError("a file's content was garbled") from None
