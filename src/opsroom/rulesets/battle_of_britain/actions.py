"""What a seat may do unasked."""

from typing import Any

from opsroom.airwar.missions.voiding import voiding
from opsroom.airwar.people.players import Player
from opsroom.airwar.people.renaming import renaming
from opsroom.engine.rules.questions import Choice, Form, Option, Pick, Register, Text
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, Step
from opsroom.rulesets.battle_of_britain import sequence, teams, top_cover, victory
from opsroom.rulesets.battle_of_britain.raids import Raider
from opsroom.rulesets.battle_of_britain.state import LUFTWAFFE, RAF, Pilot, Result, War


def _people(war: War, seat: str | None) -> list[Pilot | Player]:
    if seat is None:
        return war.everyone()
    return [*(war.pilots if seat == RAF else []), *war.players.get(seat, [])]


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
    return teams.luftwaffe_register([player.name for player in war.players[LUFTWAFFE]])


def _abilities(war: War) -> dict[Option, tuple[Pilot, int]]:
    return {
        Option(f"{pilot.id}-{place + 1}", f"{pilot.name}: {ability}"): (pilot, place)
        for pilot in war.flight
        for place, ability in enumerate(pilot.abilities)
    }


def _ability_form(war: War, rulebook: Rulebook, seat: str | None) -> Form | None:
    if seat == LUFTWAFFE or not (abilities := list(_abilities(war))):
        return None
    fields: dict[str, Any] = {"which": Choice("Which", abilities), "name": Text("Its name")}
    return Form("Name a special ability", fields)


def _name_ability(war: War, umpire: Umpire, given: dict[str, Any]) -> None:
    pilot, place = _abilities(war)[given["which"]]
    pilot.abilities[place] = given["name"]
    umpire.say("{pilot}'s special ability is {name}.", pilot=pilot, name=given["name"])


def _void(war: War, umpire: Umpire, raid: str) -> Step[War]:
    victory.enter(Result(raid, [], void=True), war, umpire)
    return sequence.experience


ACTIONS: list[Action[War]] = [
    Action("call-cover", "Call top cover down", _cover_form, _call_cover, at_hand=True),
    renaming(_people),
    Action("name-ability", "Name a special ability", _ability_form, _name_ability),
    Action("players", "Change the Luftwaffe's players", _players_form, teams.change_the_luftwaffe),
    voiding(lambda war: [war.game.raid] if war.game else [], _void),
]
