"""The tables, as printed and as we stand in for them."""

from opsroom import kit

_BOOKS = ("calendar", "pilots", "months", "missions", "careers", "rulings")

RULEBOOK = kit.Rulebook.shipped(__package__, *(f"{book}.toml" for book in _BOOKS)) | kit.DOGFIGHT
