from io import BytesIO

import pytest
from PIL import Image

import opsroom
from opsroom.browser.pictures import as_plain_jpeg


def saved(kind="JPEG", size=(60, 80), **more):
    Image.new("RGB", size, "olive").save(file := BytesIO(), kind, **more)
    return file.getvalue()


def test_a_jpeg_keeps_its_pixels_and_loses_its_metadata():
    (exif := Image.Exif())[0x010E] = "Taken at home"
    kept = as_plain_jpeg(saved(exif=exif, comment="At home"), 480)
    assert b"home" not in kept
    assert Image.open(BytesIO(kept)).tobytes() == Image.open(BytesIO(saved())).tobytes()


@pytest.mark.parametrize(
    "content",
    [b"", b"<svg/>", b"\xff\xd8\xff\xd9", saved("PNG"), saved()[:-9], saved(size=(9, 3000))],
    ids=["empty", "markup", "no frame", "not redrawn", "cut short", "not shrunk"],
)
def test_anything_but_a_small_whole_jpeg_is_refused(content):
    with pytest.raises(opsroom.OpsroomError):
        as_plain_jpeg(content, 480)
