"""Replacing lost machines."""

from opsroom.engine.journal import Tone
from opsroom.engine.questions import Choice, Option, Pick
from opsroom.engine.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.wings_of_war.options import Options
from opsroom.rulesets.wings_of_war.raising import add_machine, models_in_turn
from opsroom.rulesets.wings_of_war.squadron import Squadron
from opsroom.rulesets.wings_of_war.state import War

_GRANT = Option("grant", "Take the grant", "new machines, and reputation back to 0; once only")
_DISBAND = Option("disband", "Disband", "the campaign ends")


def request_machines(squadron: Squadron, day: int, options: Options, umpire: Umpire) -> None:
    """At most one lost machine for each point of positive reputation."""
    lost = [machine for machine in squadron.machines if machine.lost]
    most = min(len(lost), squadron.reputation.left)
    if most < 1:
        if lost:
            umpire.say(
                "{whose} is {left}, so no machine can be requested.",
                whose=squadron.its("reputation"),
                left=squadron.reputation.left,
            )
        return
    best = sorted(lost, key=lambda machine: -machine.model.quality)[:most]
    prompt = f"Reputation is {squadron.reputation.left}. Which lost machines do you request?"
    requested = umpire.ask("requests", squadron.seat, Pick(prompt, lost, best, 0, most))
    due = day + umpire.number("delivery-days")
    for machine in requested:
        machine.ready_on = due
    if options.spend_reputation:
        squadron.reputation.spent += len(requested)
    if requested:
        umpire.say(
            "{machines} will be ready on day {due}. {whose} stands at {left}.",
            whose=squadron.its("reputation"),
            machines=counted(len(requested), "new machine"),
            due=due,
            left=squadron.reputation.left,
        )


def announce_deliveries(squadron: Squadron, day: int, umpire: Umpire) -> None:
    if delivered := [machine for machine in squadron.machines if machine.ready_on == day]:
        umpire.say("Ready for day {day}: {machines}.", tone=Tone.GOOD, day=day, machines=delivered)


def is_spent(squadron: Squadron) -> bool:
    """No machine, none on order, and no reputation."""
    return all(machine.lost for machine in squadron.machines) and squadron.reputation.left <= 0


def take_grant(squadron: Squadron, war: War, umpire: Umpire) -> bool:
    """False if the owner will not have it, or has had it already."""
    template = "{squadron} has no machine, none on order and no reputation."
    umpire.say(template, tone=Tone.BAD, squadron=squadron.name)
    question = Choice("The squadron cannot fly. What now?", [_GRANT, _DISBAND])
    if squadron.had_grant or umpire.ask("last-resort", squadron.seat, question) is _DISBAND:
        return False
    granted = umpire.number("grant-machines")
    models = models_in_turn(war.collection, squadron.side, granted)
    for model in models[len(squadron.machines) :]:
        add_machine(squadron, model)
    for machine in squadron.machines[:granted]:
        machine.ready_on = war.day + 1
    squadron.had_grant = True
    squadron.reputation.written_off -= squadron.reputation.left
    umpire.say(
        "Headquarters grants {machines}, and reputation goes back to 0.",
        tone=Tone.NEWS,
        machines=counted(granted, "machine"),
    )
    return True
