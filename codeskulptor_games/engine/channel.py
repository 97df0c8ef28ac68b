"""Messages between a host and its child: one line of JSON each, of bounded size."""

import json
from typing import IO, Any

MAX_MESSAGE_BYTES = 48 * 2**20

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
# JSON has no NaN or Infinity, and the site's traces show them as null.
_decode = json.JSONDecoder(parse_constant=lambda name: None).decode


class ProtocolError(Exception):
    """The other side sent something that the engine never sends."""


class Channel:
    def __init__(self, reader: IO[bytes], writer: IO[bytes]) -> None:
        self.reader, self.writer = reader, writer

    def send(self, message: object) -> None:
        self.writer.write(_encode(message).encode() + b"\n")
        self.writer.flush()

    def receive(self) -> Any:
        """The next message. Raises EOFError once the other side has gone."""
        line = self.reader.readline(MAX_MESSAGE_BYTES)
        if len(line) == MAX_MESSAGE_BYTES:
            raise ProtocolError(f"one step produced more than {MAX_MESSAGE_BYTES >> 20} MB")
        if not line.endswith(b"\n"):
            raise EOFError
        try:
            return _decode(line.decode())
        except ValueError, RecursionError:
            raise ProtocolError("a message was not JSON") from None
