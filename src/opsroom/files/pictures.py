"""Pictures that people hand us, made small and stripped of all but what they show."""

from io import BytesIO

from PIL import Image, ImageOps

from opsroom.engine.errors import BadAnswer
from opsroom.files.reading import within_the_limit

MOST_MEGAPIXELS = 50

_FORMATS = ("JPEG", "PNG", "WEBP")
_QUALITY = 82


def as_plain_jpeg(content: bytes, longest_side: int) -> bytes:
    """The picture drawn afresh, upright and on white, so that no metadata can come with it."""
    try:
        with Image.open(BytesIO(within_the_limit(content, BadAnswer)), formats=_FORMATS) as given:
            if given.width * given.height > MOST_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            given.draft("RGB", (longest_side, longest_side))
            upright = ImageOps.exif_transpose(given)
            if upright.mode.startswith("I;16"):
                upright = upright.point(lambda grey: grey / 256).convert("L")
            shrunk = upright.convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise BadAnswer(f"A picture may have at most {MOST_MEGAPIXELS} megapixels.") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise BadAnswer("That is not a whole JPEG, PNG or WebP picture.") from error
    shrunk.thumbnail((longest_side, longest_side))
    plain = Image.new("RGB", shrunk.size, "white")
    plain.paste(shrunk, mask=shrunk)
    plain.save(written := BytesIO(), "JPEG", quality=_QUALITY)
    return written.getvalue()
