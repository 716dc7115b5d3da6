import pytest

from opsroom.rulesets.wings_of_war import RULES, sequence
from tests.rulesets.wings_of_war.airfield import in_contact, machines, pilot, raised, umpire


def test_a_wound_and_the_wrong_edge_are_told_of():
    war = in_contact(2, 1)
    wounded, strayed = pilot(war, 1), pilot(war, 2)
    report = {wounded.id: {"wounded": True}, "entente-2": {"fate": "wrong edge"}}
    sequence.debrief(war, told := umpire(debrief=[report]))
    assert f"{wounded.name} comes home wounded." in told.told()
    assert f"{strayed.name}'s Sopwith Camel leaves by the wrong edge, and is lost" in told.told()


@pytest.mark.parametrize(("spends", "cost"), [(True, "1 reputation"), (False, "nothing")])
def test_the_question_of_replacements_states_the_cost_and_the_wait(spends, cost):
    war = raised(spend_reputation=spends)
    machines(war)[0].ready_on, war.squadron.reputation.earned = None, 1
    sequence.replacements(war, told := umpire())
    assert told.asked["requests"][0].prompt.endswith(
        f"costs {cost}, and flies in 3 days, on day 4."
    )


def test_the_crews_board_says_who_stands_in_for_whom():
    war = in_contact(2, 1)
    wounded = pilot(war, 1)
    sequence.debrief(war, umpire(debrief=[{wounded.id: {"wounded": True}}]))
    sequence.evening(war, umpire(survival=[6], recovery=[6]))
    sequence.replacements(war, umpire())
    (crews,) = (
        each for each in RULES.all_boards(war, RULES.rulebook) if each.id == "fighter-pilots"
    )
    status = {row[0]: row[-1] for row in crews.rows}
    assert status[wounded.name] == "back on day 11"
    assert status[pilot(war, 1).name] == f"ready; in for {wounded.name}"


@pytest.mark.parametrize(
    ("earned", "days", "verdict"),
    [
        (-16, 30, "is taken out of the line in disgrace"),
        (-3, 1, "has had the worst of it"),
        (19, 30, "has held its own"),
        (10, 15, "has mastered its sector"),
        (40, 30, "is the talk of the front"),
    ],
)
def test_a_lone_squadron_is_judged_by_the_reputation_that_it_earns_in_a_month(
    earned, days, verdict
):
    war = raised()
    war.squadron.name, war.squadron.reputation.earned, war.day = "Camels", earned, days
    assert RULES.verdict(war, RULES.rulebook).startswith(f"Camels {verdict}: {earned:+} reputation")
