import pytest

from opsroom.engine.rules.journal import Tone
from tests.players import to_the_debrief


@pytest.mark.parametrize("is_claimed", [False, True])
@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    "ruleset", ["wings-of-war", "long-haul", "battle-of-britain", "over-the-lines"]
)
def test_every_loss_is_in_the_news_once(new, ruleset, side, is_claimed):
    debrief = to_the_debrief(campaign := new(ruleset))
    flights = debrief.form.engagement.flights
    lost, firer = flights[side].aircraft[0], flights[1 - side].aircraft[0].pilot
    campaign.answer(debrief.id, {lost.id: {"fate": "down", "by": [firer.id] * is_claimed}})
    news = [each.text for each in campaign.log() if each.tone in (Tone.KILL, Tone.BAD)]
    assert sum(f"{lost.pilot.name}'s {lost.type}" in line for line in news) == 1
