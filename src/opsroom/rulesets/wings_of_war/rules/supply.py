"""Replacing lost machines."""

from opsroom import kit

from ..state import Squadron, War
from .preparation import models_in_turn

_GRANT = kit.Option("grant", "Take the grant", "new machines, and reputation back to 0; once only")
_DISBAND = kit.Option("disband", "Disband", "the campaign ends")


def request_machines(squadron: Squadron, war: War, umpire: kit.Umpire) -> None:
    """A squadron may request one lost machine for each point of positive reputation."""
    lost = [machine for machine in squadron.machines.values() if machine.lost]
    if not lost:
        return
    if (left := squadron.reputation.left) < 1:
        template = "{squadron.whose_reputation} is {left}, so no machine can be requested."
        umpire.say(template, squadron=squadron, left=left)
        return
    most = min(len(lost), left)
    best = sorted(lost, key=lambda machine: machine.model.quality, reverse=True)[:most]
    wait = umpire.number("delivery-days")
    cost, due = (
        "costs 1 reputation" if war.options.spend_reputation else "costs nothing",
        war.day + wait,
    )
    terms = f"Each {cost}, and flies in {kit.counted(wait, 'day')}, on day {due}"
    prompt = f"Reputation is {left}. Which lost machines do you request? {terms}."
    requested = umpire.ask("requests", squadron.seat, kit.Pick(prompt, lost, best, 0, most))
    for machine in requested:
        machine.ready_on = due
    if war.options.spend_reputation:
        squadron.reputation.spent += len(requested)
    if requested:
        machines = kit.counted(len(requested), "new machine")
        template = "{machines} will be ready on day {due}. {whose} stands at {left}."
        whose, left = squadron.whose_reputation, squadron.reputation.left
        with umpire.citing("delivery-days"):
            umpire.say(template, machines=machines, due=due, whose=whose, left=left)


def announce_deliveries(squadron: Squadron, day: int, umpire: kit.Umpire) -> None:
    if delivered := [each for each in squadron.machines.values() if each.ready_on == day]:
        template = "Ready for day {day}: {machines}."
        umpire.say(template, tone=kit.Tone.GOOD, day=day, machines=delivered)


def is_spent(squadron: Squadron) -> bool:
    """Whether a squadron has no machine, none on order, and no reputation."""
    return all(each.lost for each in squadron.machines.values()) and squadron.reputation.left <= 0


def take_grant(squadron: Squadron, war: War, umpire: kit.Umpire) -> bool:
    """Whether the squadron takes the grant. Its owner may refuse, or have had it already."""
    template = "{squadron} has no machine, none on order and no reputation."
    umpire.say(template, tone=kit.Tone.BAD, squadron=squadron.name)
    question = kit.Choice("The squadron cannot fly. What now?", [_GRANT, _DISBAND])
    if squadron.had_grant or umpire.ask("last-resort", squadron.seat, question) is _DISBAND:
        return False
    granted = umpire.number("grant-machines")
    models = models_in_turn(war.collection[squadron.side], granted)
    for model in models[len(squadron.machines) :]:
        squadron.add_machine(model)
    for machine in list(squadron.machines.values())[:granted]:
        machine.ready_on = war.day + 1
    squadron.had_grant = True
    squadron.reputation.written_off -= squadron.reputation.left
    template = "Headquarters grants {machines}, and reputation goes back to 0."
    with umpire.citing("grant-machines"):
        umpire.say(template, tone=kit.Tone.NEWS, machines=kit.counted(granted, "machine"))
    return True
