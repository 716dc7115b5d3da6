import pytest

from opsroom import BadAnswer
from opsroom.rulesets.air_support import sequence
from opsroom.rulesets.air_support.state import Load
from tests.rulesets.air_support.battlefield import (
    ALLIES,
    AXIS,
    act,
    board,
    call,
    form,
    one_off,
    play_on,
    screened,
    spent,
    umpire,
    unbought,
)


@pytest.mark.parametrize(
    ("flown", "pilots", "cost"),
    [
        ("Bf 109F", "regular", 14),
        ("Bf 109G", "regular", 28),
        ("Bf 109F", "poor", 12),
        ("Bf 109G", "elite", 30),
    ],
)
def test_a_round_costs_a_fifth_and_two_less_or_more_for_the_pilot(flown, pilots, cost):
    assert spent(call(one_off(axis=[flown], pilots=pilots), "axis-1"), AXIS) == cost


def test_each_extra_round_and_each_escort_costs_a_round():
    war = one_off(["Dauntless", "P-40", "Yak-9"], pilots="elite")
    assert spent(call(war, rounds=3, escorts=["allies-2", "allies-3"])) == 3 * 16 + 16 + 22


def test_a_screen_is_paid_for_in_each_round_that_it_stands_and_carries_over():
    war = screened(one_off(axis=["Bf 109F", "Bf 109G"]))
    assert spent(war, AXIS) == 0
    play_on(war)
    play_on(war)
    assert spent(war, AXIS) == 28
    play_on(screened(war, "axis-2"))
    play_on(screened(war, "axis-none"))
    assert spent(war, AXIS) == 56


def test_fifths_are_kept_exact_and_only_the_total_is_rounded_up():
    war = one_off()
    war.round = 0
    act(war, "change-price", {"of": "Bf 109F", "price": 71})
    screened(war)
    totals = []
    for _ in range(6):
        play_on(war)
        totals.append(spent(war, AXIS))
    assert totals == [15, 29, 43, 57, 71, 86]


def test_the_last_point_can_be_spent():
    assert call(one_off(points=68), rounds=2).forces[ALLIES].account.in_hand == 0


def test_overspending_on_a_call_is_refused_with_the_sum():
    war = one_off(["Dauntless", "Yak-9"], points=87)
    message = r"40 already spent \+ 28 \+ 20 comes to 88, which is 1 more than the 87 set aside"
    with pytest.raises(BadAnswer, match=message):
        call(war, wait=None, rounds=2, escorts=["allies-2"])


def test_a_screen_that_cannot_be_paid_for_lapses_and_cannot_be_ordered():
    play_on(war := screened(one_off(points=67)))
    told = play_on(war)
    assert "screen lapses. 54 already spent + 14 comes to 68" in told.told("axis")
    assert "lapses" not in told.told("allies")
    with pytest.raises(BadAnswer, match="1 more than the 67"):
        screened(war)


def test_the_observer_and_loads_are_paid_for_beforehand_at_full_price():
    war = one_off(extras={"observer": 1, "bombs": 2, "torpedoes": 1, "rockets": 1})
    assert board(war, "account-allies").facts["Points"] == "225 of 300"


def test_buying_more_than_the_points_is_refused_with_the_sum():
    bought = {"extras": {"observer": 1, "bombs": 9}}
    with pytest.raises(BadAnswer, match=r"20 \+ 90 = 110, which is 10 more than the 100"):
        sequence.buying(unbought(games=1, points=100), umpire(buying=[bought]))


def test_each_raid_takes_a_load_until_there_are_none():
    war = one_off(["Dauntless"] * 3)
    for plane in ("allies-1", "allies-2", "allies-3"):
        call(war, plane)
    loads = [raid.plan.load for raid in war.forces[ALLIES].raids]
    assert loads == [Load.BOMBS, Load.BOMBS, Load.NONE]


@pytest.mark.parametrize("result", ["driven-off", "shot-down"])
def test_rounds_on_call_that_are_not_flown_come_back(result):
    play_on(war := call(one_off(), rounds=3), attack=[result])
    assert (spent(war), war.forces[ALLIES].loads[Load.BOMBS]) == (14, 1)


def test_an_ordinary_plane_is_bought_whole_beside_those_on_call():
    war = call(call(one_off(["Boston", "Dauntless"]), wait=None, ordinary=True), "allies-2")
    for _ in range(3):
        play_on(war)
    play_on(war, unobserved_arrival=[5], attack=["shot-down"])
    assert spent(war) == 100 + 14


def test_a_raid_that_has_not_come_by_the_end_costs_nothing():
    war = call(one_off(["Dauntless", "P-40"], rounds=1), escorts=["allies-2"])
    play_on(war)
    assert (war.over, spent(war), war.forces[ALLIES].loads[Load.BOMBS]) == (True, 0, 2)


def test_players_can_enter_any_plane_of_their_own_class_and_their_own_prices():
    war = unbought()
    own = {"name": "Po-2", "side": "allies", "kind": "own class", "price": 25}
    told = act(war, "add-aircraft", own).told()
    assert told == "The price list now has the Allied Po-2 (own class, 25)."
    act(war, "change-price", {"of": "observer", "price": 35})
    sequence.buying(war, umpire(buying=[{"Po-2": 1, "observer": 1}]))
    assert war.forces[ALLIES].account.spent == 70 + 35


@pytest.mark.parametrize("name", ["bombs", "p-40"])
def test_an_aircraft_cannot_take_a_name_that_is_on_the_list(name):
    with pytest.raises(BadAnswer, match="on the list already"):
        act(unbought(), "add-aircraft", {"name": name})


@pytest.mark.parametrize("action", ["reserve", "add-aircraft", "change-price"])
def test_planes_and_prices_are_settled_before_round_one(action):
    assert form(one_off(), action) is None


def test_the_chances_on_show_follow_a_change_in_the_expected_fighters_price():
    war = unbought()
    expected = war.forces[ALLIES].expects.type
    act(war, "change-price", {"of": expected.id, "price": 280})
    assert war.forces[ALLIES].expects.type.price == 280
