"""Who has won a league."""

from opsroom import kit

from ..state import League, as_written
from .book import book_of
from .standings import GAMES, KILLS, WINS, criteria, entrants, figure, standing


def verdict(league: League, rulebook: kit.Rulebook) -> str:
    """Names whoever heads each table of standings."""
    book, told = book_of(rulebook), [f"The league ends after {kit.counted(league.played, 'game')}."]
    for ladder in book.ladders:
        if order := entrants(ladder, league, book):
            top, counter = standing(order[0], ladder, book), criteria(ladder, book)[0].counter
            leaders = [each.name for each in order if standing(each, ladder, book) == top]
            wins = "share first place" if leaders[1:] else "wins"
            score = as_written(figure(order[0], ladder, counter))
            unit = counter[:-1] if score == 1 and counter in (KILLS, GAMES, WINS) else counter
            told.append(f"{ladder.title}: {kit.listed(leaders)} {wins}, with {score} {unit}.")
    return " ".join(told)
