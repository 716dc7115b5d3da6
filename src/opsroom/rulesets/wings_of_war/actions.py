"""What a seat may do unasked."""

from typing import Any

from opsroom import kit

from . import sequence
from .rules import crews, missions
from .state import ENEMY, Flyer, Machine, Mission, War


def _crew_change_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    machines = [each for own in war.squadrons_of(seat) for each in own.ready_machines(war.day)]
    if war.flights_locked or war.over or not machines:
        return None
    men = (man for own in war.squadrons_of(seat) for man in own.roster.serving)
    fit = [airman for airman in men if airman.can_fly(war.day)]
    who, machine = kit.Choice("Who", fit), kit.Choice("Machine", machines)
    return kit.Form("Change crews", {"who": who, "machine": machine})


def _change_crew(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    airman: Flyer = given["who"]
    machine: Machine = given["machine"]
    (squadron,) = war.squadrons_of(airman.side)
    if machine.id not in squadron.machines:
        raise kit.BadAnswer(f"{machine.name} belongs to the other side.")
    if airman.post not in machine.model.posts:
        raise kit.BadAnswer(f"{airman.name} is an observer, and {machine.name} has one seat.")
    if squadron.machine_of(airman) is machine:
        raise kit.BadAnswer(f"{airman.name} already flies {machine.name}.")
    crews.change_places(squadron, airman, machine)
    template = "{airman} takes {machine}."
    umpire.say(template, to=squadron.confidants, airman=airman, machine=machine)


def _voidable(war: War) -> list[Mission]:
    """The missions that can be voided. Head to head, all are secret until the table is set."""
    if war.rival and not (war.contact and war.contact.entry):
        return []
    if war.contact:
        return [war.squadron.mission(war.contact.mission)]
    return war.squadron.unflown() if war.flights_locked else []


def _void(war: War, umpire: kit.Umpire, mission: Mission) -> kit.Step[War]:
    if war.rival and war.contact and war.contact.opposed_by:
        missions.close(war, war.rival, war.rival.mission(war.contact.opposed_by), "void")
    missions.close(war, war.squadron, mission, "void")
    return sequence.after_a_mission(war, umpire)


def _disband_form(war: War, _: kit.Rulebook, seat: str | None) -> kit.Choice[kit.Option] | None:
    if seat == ENEMY or war.options.days or war.flights_locked or war.over:
        return None
    return kit.Choice("End the campaign?", [kit.Option("disband", "Disband the squadron")])


def _disband(war: War, umpire: kit.Umpire, _: kit.Option) -> kit.Step[War]:
    war.squadron.disbanded = True
    return sequence.stand_down


ACTIONS: list[kit.Action[War]] = [
    kit.Action("change-crew", "Move a man to another machine", _crew_change_form, _change_crew),
    kit.voiding(_voidable, _void),
    kit.Action("disband", "Disband the squadron", _disband_form, _disband),
]
