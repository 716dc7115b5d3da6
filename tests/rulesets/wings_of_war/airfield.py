"""Puts a campaign where a test wants it."""

from opsroom.engine.rules.options import read_options
from opsroom.kit.testing import ScriptedUmpire
from opsroom.rulesets.wings_of_war import RULES, sequence
from opsroom.rulesets.wings_of_war.state import Contact, Flyer, Mission, Post, Task, Victim, War


def umpire(**script):
    return ScriptedUmpire(RULES, **script)


def raised(**options):
    """The morning of day 1."""
    war = War.begin(read_options(RULES.options, options))
    sequence.set_up(war, umpire())
    return war


def orders_for(**script):
    sequence.orders(war := raised(), umpire(**script))
    return war.squadron.today


def machines(war):
    return list(war.squadron.machines.values())


def pilot(war, number):
    return war.squadron.crew(machines(war)[number - 1].id)[0]


def give_kills(airman, kills):
    airman.kills, airman.victims = kills, [Victim(0, "Scout")] * kills
    return airman


def sent_out(war, count=2, task=Task.PATROL):
    ids = [machine.id for machine in machines(war)[:count]]
    war.squadron.today = [Mission("a", "A Flight", task, task, ids)]
    war.assigned_on = war.day
    return war


def enemy(war, name, kills=0, model="Albatros D.III"):
    flown = next(each for each in war.collection["central"] if each.name == model)
    return give_kills(Flyer(name, name, "enemy", Post.PILOT, flown), kills)


def in_contact(ours, theirs, task=Task.PATROL, **options):
    """Our machines are `entente-1`...; theirs are `aircraft-1`..., flown by `enemy-1`..."""
    war = sent_out(raised(**options), ours, task)
    enemies = [f"enemy-{n}" for n in range(1, theirs + 1)]
    war.enemy.serving = [enemy(war, name) for name in enemies]
    war.contact = Contact("a", enemies, "south", "north edge")
    return war


def debriefed(war, report):
    """The reputation that the report earns."""
    sequence.debrief(war, umpire(debrief=[report]))
    return war.squadron.reputation.earned


def down(by=None, **details):
    return {"fate": "down", "by": [getattr(by, "id", by)] if by else []} | details


def next_morning(war, days=1):
    for _ in range(days):
        assert sequence.replacements(war, umpire()) is sequence.orders
