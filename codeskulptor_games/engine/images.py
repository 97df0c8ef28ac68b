"""What a host needs to know of an image without painting it."""

import binascii
import io
from urllib.parse import unquote_to_bytes

MAX_PIXELS = 64_000_000
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "ICO")


def data_url_content(url: str) -> bytes | None:
    header, _, payload = url.partition(",")
    try:
        content = unquote_to_bytes(payload)
        return binascii.a2b_base64(content + b"==") if header.endswith(";base64") else content
    except ValueError:
        return None


def size_of(content: bytes | None) -> tuple[int, int]:
    """Width and height from the file's header; 0 x 0 if it is no image that a browser shows."""
    if not content:
        return 0, 0
    from PIL import Image

    try:
        width, height = Image.open(io.BytesIO(content), formats=FORMATS).size
    except Exception:  # Pillow's decoders raise many kinds on a damaged file
        return 0, 0
    return (width, height) if width * height <= MAX_PIXELS else (0, 0)
