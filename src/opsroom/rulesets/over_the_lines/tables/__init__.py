"""The tables, as printed and as we stand in for them."""

from opsroom import kit

from .vintage import charts

_BOOKS = ("crews.toml", "missions.toml", "medals.toml", "types.toml", "rulings.toml")

RULEBOOK = kit.Rulebook.shipped(__package__, *_BOOKS) | kit.DOGFIGHT | charts()
