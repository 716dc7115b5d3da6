"""Looking words up in `vocabulary.toml`."""

import re
import tomllib
from importlib.resources import files

from opsroom.engine.sheets.boxes import plain

_READ = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))
_WORDS = {plain(e): camp for camp, each in _READ["camps"].items() for e in each["words"]}
_PLACES = {plain(e): camp for camp, each in _READ["camps"].items() for e in each["places"]}

HEADINGS: dict[str, set[str]] = {
    key: {plain(each) for each in (key, *others)} for key, others in _READ["headings"].items()
}
"""The plain headings that may stand for each meaning."""
HEADINGS_OF_THINGS = {plain(each) for each in _READ["things"]["headings"]}
_OF_TOTALS, _OF_UNITS = (set(map(plain, _READ["labels"][each])) for each in ("totals", "units"))
_EVERY_HEADING = HEADINGS_OF_THINGS.union(*HEADINGS.values())


def is_a_heading(text: str) -> bool:
    return plain(text) in _EVERY_HEADING


def words_in(text: str) -> list[str]:
    return [plain(word) for word in re.findall(r"[^\W\d_]+", text)]


def says_total(text: str) -> bool:
    return not _OF_TOTALS.isdisjoint(words_in(text))


def says_unit(text: str) -> bool:
    return not _OF_UNITS.isdisjoint(words_in(text))


def camp_called(text: str) -> str | None:
    return _WORDS.get(plain(text)) or _PLACES.get(plain(text))


def camp_mentioned(text: str) -> str | None:
    """The camp that some words of a title belong to, unless others belong to the other."""
    camps = {_WORDS[word] for word in words_in(text.replace(".", "")) if word in _WORDS}
    return camp_called(text) or (camps.pop() if len(camps) == 1 else None)
