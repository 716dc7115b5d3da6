"""Short ways of playing a campaign, and of reading its boards and sheets."""

import pytest

import opsroom
from opsroom.engine.rules.silent import SilentUmpire


def simulate(rules, options, luck):
    """The state in which a campaign ends."""
    state, step = rules.begin(options), rules.steps[0]
    umpire = SilentUmpire(rules.rulebook, luck("simulation"))
    while step:
        step = rules.play_on(step, state, umpire)
    return state


def board(campaign, name, seat=None):
    return next(each for each in campaign.show(seat=seat).boards if each.id == name)


def sheet(campaign, name):
    """Its values by their keys. `name` may be an id."""
    page = next(each for each in campaign.sheets() if name in (each.id, each.name))
    return {field.key: field.value for field in page.fields}


def roster(campaign, side):
    return [each.name for each in campaign.sheets() if each.side == side]


def amend(campaign, of, **fields):
    return campaign.act("amend", {"of": of, "set": fields, "why": "a slip"})


def open_question(campaign, seat=None):
    return campaign.show(seat=seat).questions[0]


def play_until(campaign, rule):
    """Auto-plays up to the next question of that rule, and returns it."""
    while not (question := open_question(campaign)).id.startswith(f"{rule}-"):
        campaign.answer(question.id, "auto")
    return question


def to_the_debrief(campaign):
    """Auto-plays up to the next one, asking to enter the result where there is a choice."""
    while (question := open_question(campaign)).kind != "debrief":
        campaign.answer(question.id, "enter" if question.id.startswith("result-") else "auto")
    return question


def is_overruled(campaign, roll):
    """It may be refused because later play would not fit, but never because the rules differ."""
    for outcome in (each for each in campaign.roll(roll.id).outcomes if each != roll.outcome):
        try:
            campaign.overrule(roll.id, outcome, why="a cocked die")
        except opsroom.CannotCorrect as refusal:
            if "The rules have been changed" in str(refusal):
                raise
        else:
            return True
    return False


def quickly_only(quick, cases):
    """Those cases, with all but one left to `make test-all`."""
    return [pytest.param(each, marks=[pytest.mark.thorough] * (each != quick)) for each in cases]
