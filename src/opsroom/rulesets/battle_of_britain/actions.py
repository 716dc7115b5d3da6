"""What a seat may do unasked."""

from typing import Any

from opsroom import kit

from . import sequence
from .rules.teams import change_the_luftwaffe, register
from .rules.top_cover import call_down, held
from .state import LUFTWAFFE, RAF, Pilot, Raider, Result, War


def _cover_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Pick[Raider] | None:
    game = war.game
    cover = held(game) if game and game.counting and not game.moved else []
    if seat == RAF or not cover:
        return None
    return kit.Pick("Call top cover down, before this turn's movement", cover, cover, 1, len(cover))


def _players_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Register | None:
    """The Luftwaffe's players can be changed, but not while they have aircraft in a raid."""
    flying = war.game and any(raider.player for raider in war.game.raiders)
    if seat == RAF or not war.number or war.is_over or flying:
        return None
    return register(LUFTWAFFE, [player.name for player in war.team(LUFTWAFFE)], war)


def _abilities(war: War) -> dict[kit.Option, tuple[Pilot, int]]:
    return {
        kit.Option(f"{pilot.id}-{place + 1}", f"{pilot.name}: {ability}"): (pilot, place)
        for pilot in war.flight
        for place, ability in enumerate(pilot.abilities)
    }


def _ability_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    if seat == LUFTWAFFE or not (abilities := list(_abilities(war))):
        return None
    which, name = kit.Choice("Which", abilities), kit.Text("Its name")
    return kit.Form("Name a special ability", {"which": which, "name": name})


def _name_ability(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    pilot, place = _abilities(war)[given["which"]]
    pilot.abilities[place] = given["name"]
    umpire.say("{pilot}'s special ability is {name}.", pilot=pilot, name=given["name"])


def _void(war: War, umpire: kit.Umpire, raid: str) -> kit.Step[War]:
    war.end_game(Result(raid, [], void=True))
    return sequence.experience


ACTIONS: list[kit.Action[War]] = [
    kit.Action(
        "call-cover", "Call top cover down", _cover_form, call_down, at_hand=True, if_absent=True
    ),
    kit.Action("name-ability", "Name a special ability", _ability_form, _name_ability),
    kit.Action("players", "Change the raiders' players", _players_form, change_the_luftwaffe),
    kit.voiding(lambda war: [war.game.raid] if war.game else [], _void),
]
