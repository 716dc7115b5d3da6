"""The shape of a league's rules, and our starters. The first starter is the printed rulebook."""

from importlib.resources import files

from opsroom import kit

_OWN = kit.Rulebook.shipped(__package__, "league.toml")
CATALOGUES = list(_OWN.catalogues)
RULEBOOK = _OWN | kit.DOGFIGHT
STARTERS = {
    "Great War league": "",
    "1940 squadron": files(__package__).joinpath("1940.toml").read_text("utf-8"),
    "Blank": files(__package__).joinpath("blank.toml").read_text("utf-8"),
}
