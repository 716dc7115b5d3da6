"""What people call the columns of a roster."""

from opsroom.engine.sheets.boxes import plain
from opsroom.engine.sheets.importing import NAME, SIDE

_ALSO_CALLED = {
    NAME: [
        "pilot",
        "pilots",
        "pilot name",
        "pilot's name",
        "full name",
        "names",
        "airman",
    ],
    SIDE: ["team", "force", "air force"],
    "rank": ["grade"],
    "kills": ["victories", "vics", "confirmed", "confirmed kills", "destroyed", "total kills"],
    "missions": ["sorties", "missions flown", "sorties flown", "games", "games played", "ops"],
    "probables": ["probable", "probs"],
    "medals": ["decorations", "awards", "honours", "honors"],
    "status": ["fate", "standing"],
    "quality": ["skill", "pilot quality"],
    "traits": ["characteristics"],
    "nationality": ["nation", "country"],
    "player": ["owner", "played by"],
    "ep": ["experience", "experience points", "xp"],
    "abilities": ["special abilities"],
}
_MEANINGS = {plain(other): own for own, others in _ALSO_CALLED.items() for other in [own, *others]}


def meaning_of(heading: str) -> str:
    return _MEANINGS.get(plain(heading), plain(heading))


def is_known(heading: str) -> bool:
    return plain(heading) in _MEANINGS
