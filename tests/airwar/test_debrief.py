from dataclasses import replace
from random import Random

import pytest

from opsroom import BadAnswer
from opsroom.airwar.dogfight.model import DOGFIGHT
from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.details import WOUNDED
from opsroom.airwar.missions.engagement import Fate
from opsroom.airwar.missions.questionnaire import Questionnaire
from tests.airwar.engagements import engagement, flight

MET = engagement(flight("red", 2), flight("blue", 2))
ASKS = Questionnaire(
    (Fate.HOME, Fate.DOWN, Fate.WRONG_EDGE), of_crews=(replace(WOUNDED, fates=(Fate.HOME,)),)
)
DEBRIEF = Debrief("How did it go?", MET, ASKS)


def test_everyone_is_home_until_somebody_says_otherwise():
    assert DEBRIEF.suggested_answer() == {}
    assert DEBRIEF.tell(DEBRIEF.read({"red-1": {"fate": "home"}})) == ["everyone home"]


def test_a_loss_needs_no_claimant():
    outcome = DEBRIEF.read({"red-1": {"fate": "down"}})
    assert (outcome.fates, outcome.claims) == ({"red-1": Fate.DOWN}, {})


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"red-1": {"fate": "down", "by": ["blue-pilot-1", "blue-pilot-2"]}}, "one crewman"),
        ({"red-1": {"fate": "down", "by": ["red-pilot-2"]}}, "on the same side"),
        ({"red-1": {"by": ["blue-pilot-1"]}}, "Nobody can claim"),
        ({"red-1": {"fate": "down"}, "red-pilot-1": {"wounded": True}}, "only if its fate is home"),
        ({"red-9": {}}, "no flight, aircraft or crewman 'red-9'"),
    ],
)
def test_an_impossible_result_is_refused(answer, cause):
    with pytest.raises(BadAnswer, match=cause):
        DEBRIEF.read(answer)


def test_the_model_returns_what_a_person_could_have_typed():
    outcomes = [DEBRIEF.auto(Random(seed).random, DOGFIGHT) for seed in range(100)]
    assert any(each.claims for each in outcomes)
    assert any(each.details for each in outcomes)
    assert [DEBRIEF.read(DEBRIEF.write(each)) for each in outcomes] == outcomes


def test_the_model_reports_damage_only_where_the_rules_count_it():
    counting = replace(DEBRIEF, questionnaire=Questionnaire(tuple(Fate)))

    def fates(debrief):
        outcomes = (debrief.auto(Random(seed).random, DOGFIGHT) for seed in range(1000))
        return {fate for outcome in outcomes for fate in outcome.fates.values()}

    assert fates(DEBRIEF) == {Fate.DOWN}
    assert fates(counting) == {Fate.DAMAGED, Fate.PROBABLE, Fate.DOWN}
