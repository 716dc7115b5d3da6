"""What the umpire can amend besides pilots, and what no amendment may leave true."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from opsroom import kit

from .rules.pilots import fill_the_flight
from .state import RAF, Raid, Raider, Result, Station, War

_ON_PAPER = "on paper"


def _accounts(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Account]:
    if war.number:
        for team, name in war.names().items():
            yield kit.Account(team, f"{name} team", partial(_team_boxes, team, war))
    if war.game:
        for raider in war.game.raiders:
            yield kit.Account(raider.id, raider.name, partial(_raider_boxes, raider, rulebook))


def _team_boxes(team: str, war: War) -> list[kit.Box[Any]]:
    def put(points: int) -> None:
        war.carried[team] = war.carried.get(team, 0) + points - war.points(team)

    points = kit.Box.count("Victory points", kit.Slot(war.points(team), put), usual=300)
    return [*kit.OnSheet.boxes(war), points] if team == RAF else [points]


def _raider_boxes(raider: Raider, rulebook: kit.Rulebook) -> list[kit.Box[Any]]:
    raids = rulebook.catalogue("raids", Raid)
    alike = [each for raid in raids for each in raid.order_of_battle() if each.role is raider.role]
    return [
        kit.Box.one_of("Type", kit.Slot.of(raider, "type"), [each.type for each in alike]),
        kit.Box.one_of("Crew", kit.Slot.of(raider, "crew"), [each.crew for each in alike]),
    ]


def _date(war: War, rulebook: kit.Rulebook) -> list[kit.Box[Any]]:
    def go_to(number: int, raids: list[str]) -> None:
        war.number = number
        war.results = [Result(raid, []) for raid in (raids + [_ON_PAPER] * number)[: number - 1]]

    def have_played(raids: list[str]) -> None:
        if len(raids) >= war.options.games:
            raise kit.BadAnswer(f"That leaves no game to play, out of {war.options.games}.")
        go_to(max(war.number, len(raids) + 1), raids)

    played = [result.raid for result in war.results if result.raid != _ON_PAPER]
    game = kit.Slot(war.number, lambda number: go_to(number, played))
    names = [raid.name for raid in rulebook.catalogue("raids", Raid)]
    return [
        kit.Box.count("Game", game, least=1, most=war.options.games),
        kit.Box.some_of("Raids played", kit.Slot(played, have_played), names),
    ]


def _tidy(war: War, umpire: kit.Umpire) -> None:
    """Replace pilots after an amendment, unless the game's result is in and play will do it."""
    if war.games_played() < war.number:
        fill_the_flight(war, umpire)


LEDGER: kit.Ledger[War] = kit.Ledger(accounts=_accounts, date=_date, tidy=_tidy)


def faults(war: War) -> Iterator[str]:
    flown = Counter(pilot.player for pilot in war.flight)
    for player in war.team(RAF):
        if flown[player.id] > 1 or (war.game and not flown[player.id]):
            yield f"{player.name} has {flown[player.id]} pilots."
    team = [player.id for player in war.luftwaffe.players]
    formed_up = war.game.raiders if war.game and war.game.range else []
    for raider in formed_up:
        if raider.player not in team and (raider.player or raider.role is kit.Role.FIGHTER):
            yield f"{raider.name} has no player."
        if raider.station is Station.TOP_COVER and raider.on_the_table and raider.due is None:
            yield f"{raider.name} has come down from top cover without being called."


def oddities(war: War) -> Iterator[str]:
    if sum(pilot.kills - pilot.earlier_kills for pilot in war.roster.everyone) > war.points(RAF):
        yield "The pilots claim more kills than the RAF has scored for."
