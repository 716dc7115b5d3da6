"""The boards that stay up for the whole campaign."""

from collections.abc import Iterator

from opsroom.engine.boards import Board, Card, Cards, Cell, Facts, Grid, Place
from opsroom.engine.rulebook import Rulebook
from opsroom.rulesets.battle_of_britain import pilots, victory
from opsroom.rulesets.battle_of_britain.briefing_boards import game_boards
from opsroom.rulesets.battle_of_britain.state import TEAMS, Pilot, War


def boards(war: War, rulebook: Rulebook) -> Iterator[Board]:
    if not war.number:
        return
    totals: dict[str, Cell] = {name: war.points(team) for team, name in TEAMS.items()}
    if war.is_over:
        yield Facts(
            "score", "Victory points", totals, place=Place.BEFORE, text=victory.verdict(war)
        )
    else:
        title = f"Game {war.number} of {war.options.games}"
        yield Facts("score", title, totals, place=Place.PINNED)
    if war.game:
        yield from game_boards(war.game, war, rulebook)
    cards = [_card(pilot, war, rulebook) for pilot in war.flight]
    yield Cards("pilots", war.squadron, cards, place=Place.BESIDE)
    yield from _victory_points(war)
    yield _roll_of_honour(war)


def _card(pilot: Pilot, war: War, rulebook: Rulebook) -> Card:
    facts: dict[str, Cell] = {
        "Games": pilot.games,
        "Kills": pilot.kills,
        "Wounds": pilot.wounds,
        "EP": pilot.ep,
        "Abilities": ", ".join(pilot.abilities) or "none",
        "Next": pilots.needs(pilot, rulebook),
    }
    note = f"{pilots.status(pilot, rulebook)}; {war.player(pilot.player).name}"
    return Card(pilot.id, f"{pilot.rank} {pilot.name}", note, facts)


def _victory_points(war: War) -> Iterator[Grid]:
    games = list(enumerate(war.results, start=1))
    rows: list[list[Cell]] = [
        [f"{number}. {result.raid}" + " (void)" * result.void, *map(result.points, TEAMS)]
        for number, result in games
    ]
    yield Grid("victory-points", "Victory points by game", ["Game", *TEAMS.values()], rows)
    rows = [
        [number, TEAMS[award.team], award.reason, award.points]
        for number, result in games
        for award in result.awards
    ]
    yield Grid("awards", "Victory points, itemised", ["Game", "Team", "For", "VP"], rows)


def _roll_of_honour(war: War) -> Grid:
    rows: list[list[Cell]] = [
        [f"{pilot.rank} {pilot.name}", pilot.kills, war.results[pilot.killed_in - 1].raid]
        for pilot in sorted(war.pilots, key=lambda pilot: pilot.killed_in or 0)
        if pilot.killed_in
    ]
    return Grid("roll-of-honour", "Roll of honour", ["Pilot", "Kills", "Killed at"], rows)
