"""The boards that stay up for the whole campaign."""

from collections.abc import Iterator

from opsroom.airwar.people.careers import Career, leader_board, roll_of_honour
from opsroom.engine.rules.boards import Board, Card, Cards, Cell, Facts, Grid, Place
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.rulesets.battle_of_britain import pilots, victory
from opsroom.rulesets.battle_of_britain.briefing_boards import game_boards
from opsroom.rulesets.battle_of_britain.state import RAF, TEAMS, Pilot, War


def boards(war: War, rulebook: Rulebook) -> Iterator[Board]:
    if not war.number:
        return
    totals: dict[str, Cell] = dict(war.totals())
    if war.is_over:
        yield Facts(
            "score", "Victory points", totals, place=Place.NEEDED, text=victory.verdict(war)
        )
    else:
        title = f"Game {war.number} of {war.options.games}"
        yield Facts("score", title, totals, place=Place.PINNED)
    if war.game:
        yield from game_boards(war.game, war, rulebook)
    cards = [_card(pilot, war, rulebook) for pilot in _flight_first(war)]
    yield Cards("pilots", war.squadron, cards, place=Place.BESIDE, roster_of=(RAF,))
    yield from _victory_points(war)
    careers = [_career(pilot, war, rulebook) for pilot in war.pilots]
    yield leader_board(careers)
    yield roll_of_honour(careers)


def _flight_first(war: War) -> list[Pilot]:
    return war.flight + [pilot for pilot in war.living if not pilot.player]


def _flown_by(pilot: Pilot, war: War) -> str:
    return war.player(pilot.player).name if pilot.player else pilots.IN_RESERVE


def _card(pilot: Pilot, war: War, rulebook: Rulebook) -> Card:
    facts: dict[str, Cell] = {
        "Games": pilot.games,
        "Kills": pilot.kills,
        "Wounds": pilot.wounds,
        "EP": pilot.ep,
        "Abilities": ", ".join(pilot.abilities) or "none",
    }
    if not pilot.killed_in:
        facts["Next"] = pilots.needs(pilot, rulebook)
    note = f"{pilots.status(pilot, rulebook)}; {_flown_by(pilot, war)}"
    return Card(pilot.id, f"{pilot.rank} {pilot.name}", note, facts)


def _victory_points(war: War) -> Iterator[Grid]:
    games = list(enumerate(war.results, start=1))
    rows: list[list[Cell]] = [
        [f"{number}. {result.raid}" + " (void)" * result.void, *map(result.points, TEAMS)]
        for number, result in games
    ]
    if any(war.carried.values()):
        rows.append(["By the umpire", *(war.carried.get(team, 0) for team in TEAMS)])
    yield Grid("victory-points", "Victory points by game", ["Game", *TEAMS.values()], rows)
    rows = [
        [number, TEAMS[award.team], award.reason, award.points]
        for number, result in games
        for award in result.awards
    ]
    yield Grid("awards", "Victory points, itemised", ["Game", "Team", "For", "VP"], rows)


def _career(pilot: Pilot, war: War, rulebook: Rulebook) -> Career:
    fate = f"killed in game {pilot.killed_in}" if pilot.killed_in else ""
    return Career(_card(pilot, war, rulebook), _flown_by(pilot, war), pilot.kills, fate)
