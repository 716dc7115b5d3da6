"""What a seat may do unasked."""

from typing import Any

from opsroom.kit import (
    Action,
    Choice,
    Form,
    Option,
    Pick,
    Register,
    Rulebook,
    Step,
    Text,
    Umpire,
    voiding,
)

from . import sequence
from .rules import after_each_game, teams, top_cover
from .state import LUFTWAFFE, RAF, Pilot, Raider, Result, War


def _cover_form(war: War, rulebook: Rulebook, seat: str | None) -> Pick[Raider] | None:
    game = war.game
    if (
        seat == RAF
        or not game
        or not game.counting
        or game.moved
        or not (held := top_cover.held(game))
    ):
        return None
    return Pick("Call top cover down, before this turn's movement", held, held, 1, len(held))


def _call_cover(war: War, umpire: Umpire, group: list[Raider]) -> None:
    top_cover.call_down(group, war.under_way, umpire)


def _players_form(war: War, rulebook: Rulebook, seat: str | None) -> Register | None:
    """Not while they have aircraft in a raid."""
    flying = war.game and any(raider.player for raider in war.game.raiders)
    if seat == RAF or not war.number or war.is_over or flying:
        return None
    return teams.luftwaffe_register([player.name for player in war.team(LUFTWAFFE)])


def _abilities(war: War) -> dict[Option, tuple[Pilot, int]]:
    return {
        Option(f"{pilot.id}-{place + 1}", f"{pilot.name}: {ability}"): (pilot, place)
        for pilot in war.flight
        for place, ability in enumerate(pilot.skills)
    }


def _ability_form(war: War, rulebook: Rulebook, seat: str | None) -> Form | None:
    if seat == LUFTWAFFE or not (abilities := list(_abilities(war))):
        return None
    fields: dict[str, Any] = {"which": Choice("Which", abilities), "name": Text("Its name")}
    return Form("Name a special ability", fields)


def _name_ability(war: War, umpire: Umpire, given: dict[str, Any]) -> None:
    pilot, place = _abilities(war)[given["which"]]
    pilot.skills[place] = given["name"]
    umpire.say("{pilot}'s special ability is {name}.", pilot=pilot, name=given["name"])


def _void(war: War, umpire: Umpire, raid: str) -> Step[War]:
    after_each_game.enter(Result(raid, [], void=True), war, umpire)
    return sequence.experience


ACTIONS: list[Action[War]] = [
    Action("call-cover", "Call top cover down", _cover_form, _call_cover, at_hand=True),
    Action("name-ability", "Name a special ability", _ability_form, _name_ability),
    Action("players", "Change the Luftwaffe's players", _players_form, teams.change_the_luftwaffe),
    voiding(lambda war: [war.game.raid] if war.game else [], _void),
]
