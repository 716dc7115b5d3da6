"""The standings, each table's briefing, and each player's pilots."""

from collections.abc import Iterator

from opsroom import kit

from .record_sheet import ROSTERS
from .rules import season, standings
from .rules.book import Book, Ladder, book_of
from .state import Game, League, Member, Pilot, Side, Sortie, as_written


def boards(league: League, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    if not league.players:
        return
    book = book_of(rulebook)
    of = f" of {league.options.games}" if league.options.games else ""
    facts: dict[str, kit.Cell] = {"Games played": f"{league.played}{of}"}
    if book.periods and book.season.periods == "in order":
        facts["Period"] = season.present_period(league, book)
    yield kit.Facts("season", "The league", facts, place=kit.Place.PINNED)
    for number, ladder in enumerate(book.ladders, start=1):
        yield _standings(f"standings-{number}".removesuffix("-1"), ladder, league, book)


def _standings(id_: str, ladder: Ladder, league: League, book: Book) -> kit.Grid:
    order = standings.entrants(ladder, league, book)
    named = (each.counter for each in standings.criteria(ladder, book))
    counters = list(dict.fromkeys([*named, standings.GAMES]))
    rows: list[list[kit.Cell]] = [
        [_called(each, league), *(as_written(standings.figure(each, ladder, e)) for e in counters)]
        for each in order
    ]
    columns = [ladder.of[:-1].capitalize(), *(each[0].upper() + each[1:] for each in counters)]
    return kit.Grid(id_, ladder.title, columns, rows, place=kit.Place.BESIDE, ranked=True)


def _called(entrant: standings.Entrant, league: League) -> str:
    if isinstance(entrant, Member) and entrant.has_left:
        return f"{entrant.name} (left)"
    if isinstance(entrant, Pilot):
        about = [league.player(entrant.player).name] if entrant.player else []
        about += [entrant.word.lower()] if entrant.status.is_gone else []
        return f"{entrant.name} ({', '.join(about)})" if about else entrant.name
    return entrant.name


def wall(league: League, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    cards: dict[str, list[kit.Card]] = {each.id: [] for each in league.players}
    for sheet in ROSTERS.serving_sheets(league, rulebook):
        cards.setdefault(sheet.man.player, []).append(sheet.card())
    for player in league.members():
        title = f"{player.name}'s pilots"
        yield kit.Cards(f"cards-{player.id}", title, cards[player.id], roster_of=(player.id,))


def table_boards(
    league: League, game: kit.OpenTable, rulebook: kit.Rulebook
) -> Iterator[kit.Board]:
    if not (isinstance(game, Game) and game.players):
        return
    book = book_of(rulebook)
    facts: dict[str, kit.Cell] = {"Mission": game.mission, "Period": game.period}
    facts["Kind of game"] = game.kind if book.kinds[1:] else ""
    for side in Side:
        players = [league.player(each).name for each in game.players[side]]
        facts[book.sides[side].name] = kit.listed(players) or "the opposition"
    text = next((each.briefing for each in book.missions if each.name == game.mission), "")
    shown = {label: value for label, value in facts.items() if value}
    yield kit.Facts("briefing", "Briefing", shown, place=kit.Place.NEEDED, text=text)
    if game.sorties and not game.facts:
        rows = [_aircraft(each, game, league, book) for each in game.sorties]
        columns = ["Crew", "Aircraft", "Side", "Player"]
        yield kit.Grid("line-up", "Line-up", columns, rows, place=kit.Place.BESIDE)


def _aircraft(sortie: Sortie, game: Game, league: League, book: Book) -> list[kit.Cell]:
    crew = (f"{e.name} ({e.level})" if e.level else e.name for e in league.crew(sortie, game))
    player = league.player(sortie.player).name if sortie.player else ""
    return [" and ".join(crew), sortie.type, book.sides[sortie.side].name, player]
