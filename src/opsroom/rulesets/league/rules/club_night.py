"""A club night: who is here, who plays whom at which table, and each table's orders."""

from collections.abc import Sequence
from typing import Any

from opsroom import kit

from ..state import ORGANISER, Game, League, Member, Night, Side, add_to
from . import season
from .book import Book, book_of
from .careers import count_a_period_missed, tell_who_won
from .standings import NIGHTS

MOST_TABLES = 20
_USUAL_AT_A_TABLE = 4


def sides_played(book: Book) -> list[Side]:
    return [Side.ALLIED] if book.season.sides == "opposition" else list(Side)


def muster(night: Night, league: League, umpire: kit.Umpire) -> None:
    book, members = book_of(umpire.rulebook), league.members()
    kinds, least = (
        season.kinds_of_game(book, "club night"),
        min(len(sides_played(book)), len(members)),
    )
    most = min(MOST_TABLES, len(members) // least)
    fields: dict[str, Any] = {
        "here": kit.Pick("Here tonight", members, members, least, len(members)),
        "tables": kit.Number("Tables", 1, most, min(most, -(-len(members) // _USUAL_AT_A_TABLE))),
    }
    if kinds[1:]:
        fields["kind"] = kit.Choice("Kind of game", kinds)
    said = umpire.ask("muster", ORGANISER, kit.Form("Who is here, and at how many tables?", fields))
    night.present, night.tables = [each.id for each in said["here"]], said["tables"]
    night.kind = said.get("kind") or next(iter(kinds), "")


def deal(night: Night, league: League, umpire: kit.Umpire) -> None:
    """Suggests a draw, in which the organiser can move anyone."""
    book = book_of(umpire.rulebook)
    present, sides = [e for e in league.members() if e.id in night.present], sides_played(book)
    count = min(night.tables, max(1, len(present) // len(sides)), league.games_left)
    if not present or count < 1:
        return
    if count < night.tables:
        template = "There are players and games enough for {tables}."
        umpire.say(template, tone=kit.Tone.WARNING, tables=kit.counted(count, "table"))
    teams = draw_sides(present, count, book, umpire)
    groups, suggested = [], {}
    for table in range(count):
        for side in sides:
            name = f"Table {table + 1}, {book.sides[side].name}"
            short = f"{table + 1} {book.sides[side].name}" if sides[1:] else str(table + 1)
            groups.append(kit.Group(f"table-{table + 1}-{side}", name, required=True, short=short))
            # The second side's odd players go to the last tables, to even the tables out.
            place = table if side is Side.ALLIED else count - 1 - table
            suggested[groups[-1].id] = teams[side][place::count]
    question = kit.Allocation("Who plays where?", present, groups, suggested, "Sits out")
    dealt = umpire.ask("deal", ORGANISER, question)
    night.seating = [
        {side: [each.id for each in dealt.get(f"table-{n + 1}-{side}", [])] for side in Side}
        for n in range(count)
    ]


def draw_sides(
    players: Sequence[Member], least: int, book: Book, umpire: kit.Umpire
) -> dict[Side, list[Member]]:
    """Where sides are fixed and one has too few here, the other lends it some for the game."""
    drawn = kit.draw(umpire.chance("draw"), players, len(players))
    if book.season.sides == "opposition":
        return {Side.ALLIED: drawn, Side.AXIS: []}
    if book.season.sides == "drawn":
        return {Side.ALLIED: drawn[::2], Side.AXIS: drawn[1::2]}
    teams = {side: [each for each in drawn if each.team is side] for side in Side}
    for side in Side:
        while len(teams[side]) < least < len(teams[side.enemy]):
            teams[side].append(teams[side.enemy].pop())
    return teams


def give_orders(night: Night, league: League, umpire: kit.Umpire) -> None:
    """Every table's mission is settled before any is played, so no result can change one."""
    book, seats = book_of(umpire.rulebook), league.seats()
    seating = [{side: [e for e in at[side] if e in seats] for side in Side} for at in night.seating]
    seating = [each for each in seating if any(each.values())][: max(0, league.games_left)]
    if not seating:
        return
    wanted = 1 if book.season.one_mission_a_night else len(seating)
    said = _whatever_is_chosen(wanted, league, umpire)
    period = season.period_for(said.get("period"), ORGANISER, league, umpire)
    missions = [
        season.mission_for(said.get(f"mission-{n}"), ORGANISER, league, umpire)
        for n in range(1, wanted + 1)
    ]
    for place, players in enumerate(seating):
        game = open_a_game([*players[Side.ALLIED], *players[Side.AXIS]], "line_up", league)
        game.name, game.night = f"Table {place + 1}, game {game.number}", league.nights
        game.players, game.kind = players, night.kind
        game.period, game.mission = period, missions[place % wanted]
        announce(game, league, umpire)


def _whatever_is_chosen(missions: int, league: League, umpire: kit.Umpire) -> dict[str, Any]:
    book, fields = book_of(umpire.rulebook), dict[str, Any]()
    if book.season.periods == "chosen":
        fields["period"] = season.period_question(book)
    for n in range(1, missions + 1) if book.season.missions in ("free", "listed") else ():
        prompt = f"Mission at table {n}" if missions > 1 else "Mission"
        fields[f"mission-{n}"] = season.mission_question(prompt, league, book)
    asked = {name: field for name, field in fields.items() if field}
    return umpire.ask("orders", ORGANISER, kit.Form("Tonight's orders", asked)) if asked else {}


def open_a_game(seats: list[str], step: str, league: League) -> Game:
    league.begun += 1
    number = league.begun
    league.games.append(Game(f"game-{number}", f"Game {number}", seats, step, number=number))
    return league.games[-1]


def announce(game: Game, league: League, umpire: kit.Umpire) -> None:
    ours, theirs = (
        [league.player(each) for each in game.players[side]] or "the opposition" for side in Side
    )
    umpire.say(
        "{game.name}: {task}. {first}: {ours}. {second}: {theirs}.",
        tone=kit.Tone.NEWS,
        game=game,
        task=", ".join(filter(None, [game.mission, game.period])),
        first=league.teams[Side.ALLIED].name,
        second=league.teams[Side.AXIS].name,
        ours=ours,
        theirs=theirs,
    )


def close(night: Night, league: League, umpire: kit.Umpire) -> None:
    book, points = book_of(umpire.rulebook), night.points
    if points:
        tell_who_won("the night", points, book.season.won_by or "games won", league, umpire)
    for side in (each for each in Side if points.get(each, 0) > points.get(each.enemy, 0)):
        add_to(league.teams[side].tally, NIGHTS, 1)
    if book.season.periods != "in order" or not book.periods:
        count_a_period_missed(league, umpire)
