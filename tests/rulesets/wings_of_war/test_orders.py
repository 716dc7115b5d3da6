import pytest

from opsroom import BadAnswer
from opsroom.rulesets.wings_of_war import RULES, sequence
from opsroom.rulesets.wings_of_war.state import War
from tests.rulesets.wings_of_war.airfield import (
    debriefed,
    in_contact,
    machines,
    next_morning,
    orders_for,
    pilot,
    raised,
    sent_out,
    umpire,
)

PATROL = [3, 4]


def ordered(count, **options):
    war = raised(**options)
    sequence.orders(war, umpire(assignments=[count * 2], mission=PATROL * count))
    return war


def sizes(war):
    return {flight: len(machines) for flight, machines in war.squadron.flights.items()}


def test_the_squadron_cycles_through_its_sides_types_and_two_seaters_have_observers():
    squadron = raised(machines=7).squadron
    assert [
        (each.model.name, len(squadron.crew(each.id))) for each in squadron.machines.values()
    ] == [
        ("SPAD XIII", 1),
        ("Sopwith Camel", 1),
        ("Sopwith Snipe", 1),
        ("Nieuport 17", 1),
        ("DH.4", 2),
        ("R.E.8", 2),
        ("SPAD XIII", 1),
    ]
    assert machines(raised(side="central"))[0].model.name == "Albatros D.III"


def test_the_collection_is_edited_at_set_up_and_used_up_types_are_passed_over():
    war = War.begin(RULES.options(machines=5))
    shelf = [{"name": "Pup", "count": 1}, {"name": "DH.2", "count": 3}]
    sequence.set_up(war, umpire(set_up=[{"entente": shelf}]))
    types = [machine.model.name for machine in machines(war)]
    assert types == ["Pup", "DH.2", "DH.2", "DH.2", "Pup"]


@pytest.mark.parametrize(("face", "count"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_headquarters_orders_half_a_die_of_missions_rounded_up(face, count):
    assert len(orders_for(assignments=[face], mission=PATROL * count)) == count


@pytest.mark.parametrize(
    ("faces", "task"),
    [
        ([1, 1], "strafing"),
        ([1, 2], "strafing"),
        ([2, 2], "reconnaissance"),
        ([3, 3], "reconnaissance"),
        ([3, 4], "patrol"),
        ([5, 5], "patrol"),
        ([5, 6], "balloon busting"),
        ([6, 6], "balloon busting"),
    ],
)
def test_the_mission_table(faces, task):
    assert orders_for(assignments=[1], mission=faces)[0].task == task


def test_the_suggestion_is_even_flights_a_small_reserve_and_no_hunts():
    war = ordered(3)
    sequence.assign_flights(war, umpire())
    assert sizes(war) == {"a": 4, "b": 4, "c": 4, "reserve": 3}


def test_the_authors_example_twelve_pilots_in_three_flights_and_a_reserve():
    war = ordered(3, machines=12)
    men = [pilot(war, number).id for number in range(1, 13)]
    flights = {"a": men[:3], "b": men[3:6], "c": men[6:9], "reserve": men[9:]}
    sequence.assign_flights(war, umpire(flights=[flights]))
    assert [len(mission.machines) for mission in war.squadron.today] == [3, 3, 3]


def test_hunts_count_as_patrols():
    war = ordered(1)
    flights = {name: [pilot(war, n).id] for n, name in enumerate(["a", "hunt-1", "hunt-2"], 1)}
    sequence.assign_flights(war, umpire(flights=[flights]))
    assert [mission.name for mission in war.squadron.today[1:]] == [
        "Hunt 1 (patrol)",
        "Hunt 2 (patrol)",
    ]


def test_yesterdays_flights_are_on_offer():
    war = ordered(1)
    yesterday = {"a": [pilot(war, 9).id], "hunt-1": [pilot(war, 2).id]}
    sequence.assign_flights(war, umpire(flights=[yesterday]))
    next_morning(war)
    today = umpire(assignments=[1], mission=PATROL)
    sequence.orders(war, today)
    sequence.assign_flights(war, today)
    question = today.asked["flights"][0]
    offered = question.write(question.presets["Same flights as yesterday"])
    assert question.write(question.read(offered)) == yesterday


@pytest.mark.parametrize(("size", "warned"), [(6, False), (7, True)])
def test_a_flight_over_the_limit_is_warned_of_and_allowed(size, warned):
    war = ordered(1)
    assigning = umpire(flights=[{"a": [pilot(war, n).id for n in range(1, size + 1)]}])
    sequence.assign_flights(war, assigning)
    assert sizes(war) == {"a": size}
    assert ("more than the advised 6" in assigning.told()) is warned


def test_a_pilot_flies_once_a_day():
    war = ordered(2)
    with pytest.raises(BadAnswer, match="twice"):
        sequence.assign_flights(war, umpire(flights=[{f: [pilot(war, 1).id] for f in "ab"}]))


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ({"survival": [6], "recovery": [1]}, "not fit until day 4"),
        ({"survival": [1]}, "was killed"),
    ],
)
def test_an_unfit_pilot_cannot_be_assigned(dice, cause):
    war = in_contact(1, 1)
    unfit = pilot(war, 1)
    debriefed(war, {unfit.id: {"wounded": True}})
    sequence.evening(war, umpire(**dice))
    next_morning(war)
    sequence.orders(war, umpire(assignments=[1], mission=PATROL))
    with pytest.raises(BadAnswer, match=cause):
        sequence.assign_flights(war, umpire(flights=[{"a": [unfit.id]}]))


def test_a_compulsory_mission_must_be_manned_while_there_are_machines():
    war = ordered(2)
    with pytest.raises(BadAnswer, match="B Flight"):
        sequence.assign_flights(war, umpire(flights=[{"a": [pilot(war, 1).id]}]))


def test_a_mission_left_unmanned_for_want_of_machines_fails_with_no_roll():
    war = ordered(2, machines=1)
    sequence.assign_flights(war, umpire())
    sequence.take_off(war, umpire(take_off=["b"]))
    assert (war.squadron.reputation.left, war.missions) == (-1, 1)


@pytest.mark.parametrize(("face", "following"), [(3, sequence.scramble), (4, sequence.briefing)])
def test_contact_is_made_on_a_four(face, following):
    assert sequence.take_off(sent_out(raised()), umpire(contact=[face])) is following


def test_a_dry_run_scores_nothing_and_uses_up_its_pilots():
    war = sent_out(raised())
    sequence.take_off(war, umpire(contact=[1]))
    assert (war.squadron.reputation.left, war.squadron.unflown(), pilot(war, 1).missions) == (
        0,
        [],
        1,
    )


def test_there_is_no_scramble_without_doubles():
    assert sequence.scramble(raised(), umpire(scramble=[3, 4])) is sequence.evening


@pytest.mark.parametrize(
    ("face", "orders"),
    [
        (1, "protect the airfield"),
        (2, "stop bombers or strafers"),
        (3, "stop bombers or strafers"),
        (4, "stop reconnaissance"),
        (5, "stop reconnaissance"),
        (6, "defend the balloon"),
    ],
)
def test_on_doubles_the_reserve_scrambles_and_may_have_a_dry_run(face, orders):
    war = raised()
    war.squadron.flights = {"reserve": ["entente-3"]}
    assert (
        sequence.scramble(war, umpire(scramble=[2, 2], scramble_mission=[face]))
        is sequence.take_off
    )
    assert (war.squadron.today[-1].orders, war.squadron.today[-1].machines) == (
        orders,
        ["entente-3"],
    )
    assert sequence.take_off(war, umpire(contact=[3])) is sequence.evening


def test_a_scramble_with_no_reserve_fails_with_no_contact_roll():
    war, rolling = raised(), umpire(scramble=[6, 6], scramble_mission=[1])
    sequence.scramble(war, rolling)
    sequence.take_off(war, rolling)
    assert war.squadron.reputation.left == -1
