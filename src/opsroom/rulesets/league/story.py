"""What a league adds to the account of a game: its period, its players and who won."""

from collections.abc import Iterator

from opsroom import kit

from .rules.book import book_of
from .rules.standings import WINS, deciding_figures
from .state import League, Side, as_written

PHRASES = kit.shipped_phrases(__package__, "tables/phrases.toml")


def outline(flown: kit.Flown[League]) -> kit.Outline:
    game = next(each for each in flown.before().games if each.id == flown.table)
    sides = {side: kit.Option(side, team.name) for side, team in flown.before().teams.items()}
    return kit.Outline(
        when=f"Game {game.number}",
        date=game.period,
        task=game.mission,
        results=[kit.Sentence("won", side=sides[side]) for side in _winners(flown)],
        afterwards=list(_how_they_stand(flown, sides)),
        called={side: kit.Sentence("side", side=each) for side, each in sides.items()},
        flown_by={e.crew[0]: flown.before().player(e.player) for e in game.sorties if e.player},
    )


def _winners(flown: kit.Flown[League]) -> list[Side]:
    """The club's rules may decide a game on points, which are counted in its last step."""
    was, now = flown.before().teams, flown.after().teams
    return [e for e in Side if now[e].tally.get(WINS, 0) > was[e].tally.get(WINS, 0)]


def _how_they_stand(
    flown: kit.Flown[League], sides: dict[Side, kit.Option]
) -> Iterator[kit.Sentence]:
    counter, figures = deciding_figures(flown.after(), book_of(flown.rulebook))
    if figures != deciding_figures(flown.before(), book_of(flown.rulebook))[1]:
        first, second = (
            kit.Sentence("figure", side=sides[side], figure=as_written(figure))
            for side, figure in figures.items()
        )
        yield kit.Sentence("standing", counter=counter, first=first, second=second)
