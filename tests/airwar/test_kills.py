import pytest

import opsroom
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
    news = [each.text for each in campaign.log() if each.tone is not Tone.PLAIN]
    assert sum(f"{lost.pilot.name}'s {lost.type}" in line for line in news) == 1


@pytest.mark.parametrize(
    ("ruleset", "seats", "tones"),
    [
        ("wings-of-war", [None, "squadron", "spectator"], ["loss", "loss", "loss"]),
        ("long-haul", [None, "raf", "luftwaffe"], ["kill", "loss", "kill"]),
        ("over-the-lines", [None, "player-1", "player-2"], ["kill", "loss", "kill"]),
    ],
)
def test_our_loss_is_not_marked_as_our_kill_and_is_still_the_enemys_victory(
    new, ruleset, seats, tones
):
    debrief = to_the_debrief(campaign := new(ruleset))
    lost, firer = (flight.aircraft[0] for flight in debrief.form.engagement.flights)
    campaign.answer(debrief.id, {lost.id: {"fate": "down", "by": [firer.pilot.id]}})
    lines = (
        next(e for e in campaign.log(seat=seat) if " shoots down " in e.text) for seat in seats
    )
    assert [line.tone for line in lines] == tones
    assert firer.pilot.name in opsroom.export(campaign, "csv", table="victories").decode()
