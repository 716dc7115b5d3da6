"""What these rules add to the account of a game: the raid, and who led it."""

from opsroom import kit

from .state import RAF, Raid, War

PHRASES = kit.shipped_phrases(__package__, "tables/phrases.toml")


def outline(flown: kit.Flown[War]) -> kit.Outline:
    war = flown.before()
    when = f"Game {war.number}"
    if not war.game:
        return kit.Outline(when=when)
    raid = Raid.called(war.game.raid, flown.rulebook)
    key = "raid" if raid.bomber_crews else "sweep"
    return kit.Outline(
        when=when,
        task=raid.heading,
        orders=[kit.Sentence(key, squadron=unit_of(war))],
        leaders=[f"{each.id}-crew" for each in war.game.raiders if each.commander],
        called={RAF: unit_of(war)},
    )


def unit_of(war: War) -> kit.Option:
    return kit.Option("unit", war.squadron)
