import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, everything
from opsroom.rulesets.wings_of_war import RULES, sequence
from tests.players import open_question, play_until
from tests.rulesets.wings_of_war.airfield import down, raised, umpire

PATROL, STRAFING = [4, 4], [1, 1]


def assigned(entente=(PATROL,), central=(PATROL,), flights=({}, {}), first=(6, 1), war=None):
    """`flights` has each side's machines by number. A Flight is 1 and 2 unless it says."""
    war = war or raised(head_to_head=True, machines=6)
    counts = [2 * len(orders) for orders in (entente, central)]
    faces = [face for each in (*entente, *central) for face in each]
    sequence.orders(war, umpire(assignments=counts, mission=faces))
    answers = [
        {
            flight: [squadron.crew(f"{squadron.side}-{n}")[0].id for n in numbers]
            for flight, numbers in ({"a": [1, 2]} | given).items()
        }
        for squadron, given in zip(war.squadrons, flights, strict=True)
    ]
    sequence.assign_flights(war, umpire(flights=answers, first_pick=first))
    return war


def in_contact(war, seed=0):
    """The step that follows the briefing."""
    assert sequence.take_off(war, umpire(contact=[4])) is sequence.briefing
    return sequence.briefing(war, umpire(seed=seed, usually={"entry-edge": 2}))


def earned(war):
    return [squadron.reputation.earned for squadron in war.squadrons]


def test_head_to_head_needs_a_last_day(new):
    with pytest.raises(opsroom.BadOption, match="Set days to 1 or more"):
        new("wings-of-war", head_to_head=True, days=0)


@pytest.mark.parametrize(
    ("reputation", "dice", "first"),
    [(-1, [], "entente"), (1, [], "central"), (0, [2, 5], "central"), (0, [3, 3, 4, 1], "entente")],
)
def test_the_lower_reputation_picks_first_and_a_die_breaks_a_tie(reputation, dice, first):
    war = raised(head_to_head=True)
    war.squadron.reputation.earned = reputation
    assert assigned(war=war, first=dice).squadron.seat == first


def test_sides_alternate_until_one_runs_out_and_there_is_no_scramble_roll():
    war = assigned([PATROL] * 3, flights=({"b": [3], "c": [4]}, {}))
    order, step = [], sequence.take_off
    while step is sequence.take_off:
        order.append(war.squadron.seat)
        step = step(war, umpire(contact=[1]))
    assert (order, step) == (["entente", "central", "entente", "entente"], sequence.evening)


def test_the_opposition_is_any_unflown_patrol_or_hunt_and_never_another_mission():
    met = set()
    for seed in range(20):
        war = assigned(
            central=[PATROL, STRAFING], flights=({}, {"b": [3], "hunt-1": [4], "reserve": [5]})
        )
        in_contact(war, seed)
        met.add(war.contact.opposed_by)
    assert met == {"a", "hunt-1"}


def test_meeting_the_enemy_counts_as_the_patrols_mission():
    war = assigned()
    in_contact(war)
    assert (sequence.debrief(war, umpire()), war.missions) == (sequence.evening, 2)


def test_the_reserve_defends_one_target_a_day_and_the_next_is_unopposed():
    war = assigned([STRAFING] * 2, [STRAFING], ({"b": [3]}, {"reserve": [3]}))
    in_contact(war)
    assert war.contact.opposed_by == "reserve"
    sequence.debrief(war, umpire())
    sequence.take_off(war, umpire(contact=[1]))
    before = earned(war)
    assert in_contact(war) is sequence.evening
    assert earned(war) == [before[0] + 1, before[1]]


def test_an_unopposed_patrol_is_a_dry_run_and_does_not_draw_the_reserve():
    war = assigned(central=[STRAFING], flights=({}, {"reserve": [3]}))
    assert in_contact(war) is sequence.take_off
    assert (war.squadrons[0].today[0].result, earned(war)) == ("dry run", [0, 0])


HELD, FLED = {"objective": True}, {"fled": True}


@pytest.mark.parametrize(
    ("orders", "theirs", "report", "points"),
    [
        (PATROL, PATROL, {}, [-1, -1]),
        (PATROL, PATROL, {"central": HELD}, [-1, 1]),
        (PATROL, PATROL, {"entente": HELD, "central": HELD}, [-1, -1]),
        (PATROL, PATROL, {"central": FLED}, [1, -2]),
        (PATROL, PATROL, {"entente": HELD, "central-1": down()}, [2, -2]),
        (PATROL, PATROL, {"entente-1": down(), "entente-2": down()}, [-3, 3]),
        (STRAFING, PATROL, {"entente": HELD, "central": HELD}, [1, 1]),
        (STRAFING, STRAFING, {"entente": FLED}, [-2, 1]),
        (STRAFING, STRAFING, {"entente": HELD | FLED, "central": HELD}, [0, -1]),
    ],
)
def test_both_sides_score_by_the_same_lines(orders, theirs, report, points):
    war = assigned([orders], [theirs], ({}, {"reserve": [3, 4]}))
    in_contact(war)
    sequence.debrief(war, umpire(debrief=[report]))
    assert earned(war) == points


def test_both_sides_lose_machines_and_roll_for_their_men():
    war = assigned()
    in_contact(war)
    sequence.debrief(war, umpire(debrief=[{"entente-1": down(), "central-2": down()}]))
    sequence.evening(war, umpire(survival=[1, 6], recovery=[1]))
    lost = [[each.id for each in own.machines.values() if each.lost] for own in war.squadrons]
    assert lost == [["entente-1"], ["central-2"]]
    assert [len(list(own.roster.gone)) for own in war.squadrons] == [1, 0]


@pytest.mark.parametrize(
    ("central", "disbanded", "verdict"),
    [
        (2, False, "Camels wins, with +3 reputation earned against +2."),
        (3, False, "It is a draw, with +3 reputation earned by each."),
        (4, False, "Jasta wins, with +4 reputation earned against +3."),
        (4, True, "Camels wins, since Jasta has disbanded."),
    ],
)
def test_more_reputation_earned_wins_whatever_has_been_spent(central, disbanded, verdict):
    war = raised(head_to_head=True)
    camels, jasta = war.squadrons
    camels.name, camels.reputation.earned, camels.reputation.spent = "Camels", 3, 3
    jasta.name, jasta.reputation.earned, jasta.disbanded = "Jasta", central, disbanded
    assert RULES.verdict(war, RULES.rulebook) == verdict


def test_neither_side_sees_the_others_orders_or_flights(new):
    def seen(hunting):
        campaign = new("wings-of-war", head_to_head=True)
        play_until(campaign, "flights")
        flights = open_question(campaign, "central").suggested
        flights["hunt-1" if hunting else "reserve"] = flights.pop("reserve")
        answer_next(campaign, flights, seat="central")
        answer_next(campaign, seat="entente")
        return everything(campaign, "entente")

    assert seen(hunting=True) == seen(hunting=False)
    assert "Central Powers A Flight" not in str(seen(hunting=True))


def test_two_seats_play_to_the_end_with_no_umpire(new):
    campaign = new("wings-of-war", head_to_head=True, days=3)
    while waiting_for := campaign.show(seat="entente").waiting_for:
        answer_next(campaign, seat=waiting_for[-1])
    assert campaign.log(seat="central")[-1].text == campaign.show().boards[0].text
