"""What a seat may do unasked."""

from typing import Any

from opsroom.airwar.renaming import renaming
from opsroom.engine.errors import BadAnswer
from opsroom.engine.journal import Tone
from opsroom.engine.questions import Choice, Form, Option, Text
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.ruleset import Action, Step
from opsroom.engine.umpire import Umpire
from opsroom.rulesets.wings_of_war import crews, missions, sequence
from opsroom.rulesets.wings_of_war.squadron import Airman, Machine
from opsroom.rulesets.wings_of_war.state import ENEMY, OWNER, War


def _people(war: War, seat: str | None) -> list[Airman]:
    own = {OWNER: war.squadron.airmen, ENEMY: war.enemy_pilots}
    people = own[seat].values() if seat else war.everyone()
    return sorted(people, key=lambda airman: airman.gone)


def _crew_change_form(war: War, rulebook: Rulebook, seat: str | None) -> Form | None:
    machines = war.squadron.ready_machines(war.day)
    if seat == ENEMY or war.flights_locked or war.ending or not machines:
        return None
    fit = [airman for airman in war.squadron.airmen.values() if airman.can_fly(war.day)]
    fields: dict[str, Any] = {"who": Choice("Who", fit), "machine": Choice("Machine", machines)}
    return Form("Change crews", fields)


def _change_crew(war: War, umpire: Umpire, given: dict[str, Any]) -> None:
    airman: Airman = given["who"]
    machine: Machine = given["machine"]
    if airman.post not in machine.model.posts:
        raise BadAnswer(f"{airman.name} is an observer, and {machine.name} has one seat.")
    if war.squadron.machine_of(airman) is machine:
        raise BadAnswer(f"{airman.name} already flies {machine.name}.")
    crews.change_places(war.squadron, airman, machine, war.day)
    umpire.say("{airman} takes {machine}.", airman=airman, machine=machine)


def _void_form(war: War, rulebook: Rulebook, seat: str | None) -> Form | None:
    if seat or not war.flights_locked or not war.unflown:
        return None
    voidable = [war.mission(war.contact.mission)] if war.contact else war.unflown
    fields: dict[str, Any] = {
        "mission": Choice("Mission", voidable),
        "why": Text("Why", "not played", longest=200),
    }
    return Form("Void a mission", fields)


def _void(war: War, umpire: Umpire, given: dict[str, Any]) -> Step[War]:
    mission = given["mission"]
    umpire.say("The umpire voids {mission}, and nothing scores: {why}", tone=Tone.WARNING, **given)
    missions.close(war, mission, "void")
    return sequence.after_a_mission(war)


def _disband_form(war: War, rulebook: Rulebook, seat: str | None) -> Choice[Option] | None:
    if seat == ENEMY or war.options.days or war.flights_locked or war.ending:
        return None
    return Choice("End the campaign?", [Option("disband", "Disband the squadron")])


ACTIONS: list[Action[War]] = [
    renaming(_people),
    Action("change-crew", "Move a man to another machine", _crew_change_form, _change_crew),
    Action("void", "Void a mission", _void_form, _void),
    Action("disband", "Disband the squadron", _disband_form, lambda *_: sequence.disband),
]
