"""A rule set with sealed orders, seats that come and go, and not one pilot."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from opsroom.engine.rules.boards import Facts
from opsroom.engine.rules.questions import Choice, Flag, Number, Text
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import Action, RuleSet

RULEBOOK = Rulebook.parse("""
[tables.worth]
title = "Worth"
origin = "stand-in"
dice = "D10"
rows = { 1-5 = 1, 6-9 = 5, 10 = "roll again" }

[checks.tip]
title = "Tip"
origin = "source"
dice = "2D6"
at_least = 7
""")


@dataclass(frozen=True)
class Options:
    lots: Annotated[int, Field(ge=0, le=9, description="Lots for sale.")] = 3


@dataclass
class Sale:
    options: Options
    purses: dict[str, int] = field(default_factory=lambda: {"red": 0, "blue": 0})
    bids: dict[str, int] = field(default_factory=dict)
    sold: int = 0


def doors_open(sale, umpire):
    umpire.check("tip", about="porter")
    return bidding


def bidding(sale, umpire):
    umpire.say("In the room: {seats}.", seats=list(sale.purses))
    umpire.check("tip", to=("red",))
    sale.bids = umpire.ask_under_seal("bid", {seat: Number("Bid", 0, 9, 1) for seat in sale.purses})
    return hammer


def hammer(sale, umpire):
    umpire.ask("ready", tuple(sale.purses), Flag("Ready?", True))
    winner = max(sale.bids, key=sale.bids.get)
    for _ in range(2):
        sale.purses[winner] += umpire.roll_number("worth", by=winner)
    umpire.say("The lot goes to {winner}.", winner=winner)
    sale.sold += 1
    return None if sale.sold == sale.options.lots else bidding


def join(sale, umpire, name):
    sale.purses[name] = 0
    umpire.say("{name} joins, as {id}.", name=name, id=umpire.new_id("bidder"))


def peek(sale, umpire, seat):
    umpire.say("The catalogue says {luck}.", to=(seat,), luck=umpire.chance("catalogue", seat)())


def boards(sale, rulebook):
    yield Facts("purses", "Purses", dict(sale.purses))
    for seat, bid in sale.bids.items():
        yield Facts(f"bid-{seat}", "Your bid", {"Bid": bid}, audience=(seat,))


RULES = RuleSet(
    id="auction",
    title="Auction",
    summary="Sealed bids.",
    credit="A test.",
    rulebook=RULEBOOK,
    options=Options,
    state=Sale,
    begin=Sale,
    steps=[doors_open, bidding, hammer],
    moment=lambda sale: f"lot-{sale.sold + 1}",
    actions=[
        Action("join", "Join", lambda sale, book, seat: None if seat else Text("Who"), join),
        Action("peek", "Peek", lambda sale, book, seat: Choice("As", [seat or "blue"]), peek),
    ],
    seats=lambda sale: {seat: seat for seat in sale.purses},
    missions=lambda sale: sale.sold,
    open_ended=lambda sale: not sale.options.lots,
    boards=boards,
    faults=lambda sale: [],
)

LEAKY = replace(
    RULES,
    id="leaky-auction",
    boards=lambda sale, rulebook: [Facts("bids", "Bids", dict(sale.bids))],
)
