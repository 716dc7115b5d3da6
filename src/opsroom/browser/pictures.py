"""Pictures without Pillow, which has no build for the browser.

The page draws a chosen picture afresh as a small JPEG, so anything else has failed to be drawn.
"""

from opsroom.engine.errors import BadAnswer
from opsroom.files.reading import within_the_limit

_START, _END = b"\xff\xd8", b"\xff\xd9"
_FRAMES, _SCAN = (0xC0, 0xC1, 0xC2), 0xDA
_METADATA = (*range(0xE1, 0xF0), 0xFE)


def as_plain_jpeg(content: bytes, longest_side: int) -> bytes:
    """A JPEG that the page has drawn, without any segment that could hold metadata."""
    kept, at, side = _START, len(_START), 0
    is_whole = within_the_limit(content, BadAnswer).startswith(_START) and content.endswith(_END)
    while is_whole and at + 4 < len(content) and content[at] == 0xFF:
        marker, end = content[at + 1], at + 2 + int.from_bytes(content[at + 2 : at + 4])
        if marker == _SCAN and 0 < side <= longest_side:
            return kept + content[at:]
        if marker in _FRAMES:
            side = max(int.from_bytes(content[at + n : at + n + 2]) for n in (5, 7))
        kept, at = kept + (b"" if marker in _METADATA else content[at:end]), end
    raise BadAnswer("That is not a whole JPEG, PNG or WebP picture.")
