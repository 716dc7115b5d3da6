"""What a seat may do unasked."""

from typing import Any

from opsroom.airwar.missions.voiding import voiding
from opsroom.airwar.people.renaming import renaming
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.questions import Choice, Form, Option
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, Step
from opsroom.rulesets.wings_of_war import crews, missions, sequence
from opsroom.rulesets.wings_of_war.airmen import Airman
from opsroom.rulesets.wings_of_war.squadron import Machine
from opsroom.rulesets.wings_of_war.state import ENEMY, War
from opsroom.rulesets.wings_of_war.tasks import Mission


def _people(war: War, seat: str | None) -> list[Airman]:
    people = [man for each in war.squadrons_of(seat) for man in each.everyone]
    people += war.known_enemies() if seat in (None, ENEMY) else []
    return sorted(people, key=lambda airman: airman.gone)


def _crew_change_form(war: War, rulebook: Rulebook, seat: str | None) -> Form | None:
    machines = [each for own in war.squadrons_of(seat) for each in own.ready_machines(war.day)]
    if war.flights_locked or war.over or not machines:
        return None
    men = (man for own in war.squadrons_of(seat) for man in own.airmen)
    fit = [airman for airman in men if airman.can_fly(war.day)]
    fields: dict[str, Any] = {"who": Choice("Who", fit), "machine": Choice("Machine", machines)}
    return Form("Change crews", fields)


def _change_crew(war: War, umpire: Umpire, given: dict[str, Any]) -> None:
    airman: Airman = given["who"]
    machine: Machine = given["machine"]
    squadron = next(each for each in war.squadrons if airman in each.airmen)
    if machine.id not in squadron.machines:
        raise BadAnswer(f"{machine.name} belongs to the other side.")
    if airman.post not in machine.model.posts:
        raise BadAnswer(f"{airman.name} is an observer, and {machine.name} has one seat.")
    if squadron.machine_of(airman) is machine:
        raise BadAnswer(f"{airman.name} already flies {machine.name}.")
    crews.change_places(squadron, airman, machine)
    template = "{airman} takes {machine}."
    umpire.say(template, to=squadron.confidants, airman=airman, machine=machine)


def _voidable(war: War) -> list[Mission]:
    """Head to head, missions are secret until both flights are on the table."""
    if war.rival and not (war.contact and war.contact.entry):
        return []
    if war.contact:
        return [war.squadron.mission(war.contact.mission)]
    return war.squadron.unflown() if war.flights_locked else []


def _void(war: War, umpire: Umpire, mission: Mission) -> Step[War]:
    if war.rival and war.contact and war.contact.opposed_by:
        missions.close(war, war.rival, war.rival.mission(war.contact.opposed_by), "void")
    missions.close(war, war.squadron, mission, "void")
    return sequence.after_a_mission(war, umpire)


def _disband_form(war: War, rulebook: Rulebook, seat: str | None) -> Choice[Option] | None:
    if seat == ENEMY or war.options.days or war.flights_locked or war.over:
        return None
    return Choice("End the campaign?", [Option("disband", "Disband the squadron")])


def _disband(war: War, umpire: Umpire, _: Option) -> Step[War]:
    war.squadron.disbanded = True
    return sequence.stand_down


ACTIONS: list[Action[War]] = [
    renaming(_people),
    Action("change-crew", "Move a man to another machine", _crew_change_form, _change_crew),
    voiding(_voidable, _void),
    Action("disband", "Disband the squadron", _disband_form, _disband),
]
