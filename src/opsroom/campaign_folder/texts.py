"""Reading and writing the small text files that lie beside the campaigns."""

from pathlib import Path
from uuid import uuid4

from opsroom.engine.errors import BadFile
from opsroom.files.reading import as_text, content_of


def read(path: Path) -> str:
    return as_text(content_of(path))


def write(path: Path, text: str) -> None:
    """The file is replaced whole or not at all."""
    draft = path.with_name(f".{uuid4().hex}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(text.encode())
        draft.replace(path)
    except OSError as error:
        raise BadFile(f"Cannot save {path}: {error.strerror}.") from error
