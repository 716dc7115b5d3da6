import pytest

from opsroom import BadAnswer
from opsroom.rulesets.air_support.state import Load, Pilot
from tests.rulesets.air_support.battlefield import (
    ALLIES,
    AXIS,
    act,
    attacks,
    board,
    call,
    campaign,
    end_the_game,
    form,
    one_off,
    planes,
    play_on,
    screened,
    spent,
)

NOTHING = [{}, {}]


@pytest.mark.parametrize(
    ("flown", "light", "price"),
    [
        ("Fiat CR.42", "none", 70),
        ("Macchi C.200", "allies", 70),
        ("Fiat CR.42", "axis", 60),
        ("Macchi C.200", "allies, axis", 60),
        ("Bf 109F", "axis", 70),
        ("Bf 109G", "none", 140),
    ],
)
def test_a_plane_costs_at_least_seventy_or_sixty_if_lightly_armed(flown, light, price):
    assert spent(campaign(axis=[flown], lightly_armed=light), AXIS) == price


def test_a_prepaid_plane_supplies_five_rounds_a_game_for_no_more_points():
    war = call(campaign(), rounds=4)
    for _ in range(4):
        play_on(war)
    with pytest.raises(BadAnswer, match=r"4 \+ 2 = 6 is more than the 5"):
        call(war, wait=None, rounds=2)
    assert spent(call(war, rounds=1)) == 70
    end_the_game(war, buying=NOTHING)
    assert war.plane("allies-1").rounds_left == 5


def test_screens_and_escorts_use_up_a_planes_rounds_and_count_as_sorties():
    war = campaign(["P-40", "Dauntless"])
    play_on(call(war, "allies-2", escorts=["allies-1"]))
    screened(war, "allies-1")
    for _ in range(6):
        play_on(war)
    fighter = war.plane("allies-1")
    assert (fighter.rounds_left, fighter.sorties, war.forces[ALLIES].screen) == (0, 5, None)


def test_between_games_income_comes_and_loads_are_kept_but_the_observer_is_bought_again():
    end_the_game(war := screened(campaign(points=300, income=45)), buying=NOTHING)
    axis = war.forces[AXIS]
    assert (axis.account.in_hand, axis.loads[Load.BOMBS]) == (300 - 110 + 45, 2)
    assert (axis.observer, axis.screen) == (False, None)


@pytest.mark.parametrize(
    ("bought", "options", "wanted", "refusal"),
    [
        ("Bf 109G", {}, "Fw 190F", None),
        ("Bf 109G", {}, "Fw 190A", "costs 150, and 140 was prepaid"),
        ("Bf 109G", {}, "P-40", "on the other side"),
        ("Fiat CR.42", {}, "Ju 87", None),
        ("Fiat CR.42", {"lightly_armed": "axis"}, "Ju 87", "costs 70, and 60 was prepaid"),
        ("Bf 109G", {"separate_roles": True}, "Bf 109F", None),
        ("Bf 109G", {"separate_roles": True}, "Ju 87", "fighters and bombers need"),
        ("Ju 88", {"separate_roles": True}, "Hs 129", None),
        ("Ju 88", {"separate_roles": True}, "Bf 109F", "fighters and bombers need"),
        ("Me 262", {}, "Bf 109F", None),
        ("Me 262", {"separate_jets": True}, "Bf 109F", "jets need"),
    ],
)
def test_which_types_may_fly_a_planes_rounds(bought, options, wanted, refusal):
    war = campaign(["B-17"], [bought], **options)
    answer = {"plane": "axis-1", "type": wanted}
    if refusal:
        with pytest.raises(BadAnswer, match=refusal):
            act(war, "change-type", answer)
    else:
        act(war, "change-type", answer)
    assert planes(war, AXIS) == [bought if refusal else wanted]


def test_being_driven_off_costs_nothing():
    play_on(war := call(campaign(), rounds=3), attack=["driven-off"])
    assert (spent(war), war.plane("allies-1").rounds_left) == (70, 4)


@pytest.mark.parametrize(
    ("replacement", "price", "told"),
    [("Dauntless", 70, "70 again."), ("Il-2", 110, "70 again, and 40 to upgrade.")],
)
def test_a_lost_plane_is_paid_for_again_and_may_be_upgraded_and_is_raw(replacement, price, told):
    play_on(war := call(campaign()), attack=["shot-down"])
    assert board(war, "planes-allies").rows == [["No. 1 Dauntless (70)", "", "", "lost"]]
    buying = end_the_game(war, buying=[{replacement: 1}, {}])
    assert f"It replaces No. 1 Dauntless: {told}" in buying.told()
    assert (spent(war), war.plane("allies-2").pilot) == (70 + price, Pilot.POOR)


def test_an_ordinary_plane_that_is_shot_down_is_lost_too():
    war = call(campaign(), wait=None, ordinary=True)
    for _ in range(3):
        play_on(war)
    play_on(war, unobserved_arrival=[6], attack=["shot-down"])
    assert (planes(war), len(war.forces[ALLIES].to_replace)) == ([], 1)


@pytest.mark.parametrize(
    ("sorties", "pilot"), [(4, "poor"), (5, "regular"), (14, "regular"), (15, "elite")]
)
def test_five_sorties_make_a_regular_and_ten_more_an_elite(sorties, pilot):
    war = campaign(regulars=False)
    war.plane("allies-1").sorties = sorties
    end_the_game(war, buying=NOTHING)
    assert war.plane("allies-1").pilot == pilot


def test_at_five_rounds_a_game_one_game_makes_a_regular_and_three_an_elite_for_nothing():
    war, at_the_last_round = campaign(regulars=False, games=4), []
    for _ in range(4):
        screened(war)
        for _ in range(5):
            play_on(war)
        at_the_last_round.append(war.plane("axis-1").pilot)
        end_the_game(war, buying=NOTHING * (war.game < 4))
    assert at_the_last_round == ["poor", "regular", "regular", "elite"]
    assert spent(war, AXIS) == 70


@pytest.mark.parametrize(("result", "sorties"), [("attacked", 1), ("driven-off", 0)])
def test_a_sortie_that_is_driven_off_is_not_a_successful_one(result, sorties):
    play_on(war := call(campaign()), attack=[result])
    assert war.plane("allies-1").sorties == sorties


def test_nor_is_that_of_a_beaten_screen_or_of_a_bomber_that_ditches_and_goes_home():
    war = screened(call(campaign()))
    play_on(war, interception=[6], ditch=[True], roll_off=[6, 1], fate=[6, 6])
    assert [war.plane(each).sorties for each in ("allies-1", "axis-1")] == [0, 0]


def test_the_buying_form_says_what_each_type_would_replace_and_at_what_price():
    play_on(war := call(campaign()), attack=["shot-down"])
    question = end_the_game(war).asked["buying"][0]
    notes = {ware.id: ware.note for ware in question.wares}
    assert question.prompt.endswith("Lost, and not yet replaced: No. 1 Dauntless (70)")
    assert notes["Dauntless"] == "dive bomber; replaces No. 1 Dauntless: 70 again"
    assert notes["Il-2"] == "ground attack; replaces No. 1 Dauntless: 70 again, and 40 to upgrade"


def based_at(war, *airfields):
    for number, airfield in enumerate(airfields, start=1):
        act(war, "move", {"plane": f"axis-{number}", "airfield": airfield})
    return war


@pytest.mark.parametrize(
    ("target", "face", "left"), [("North", 6, 2), ("North", 5, 3), ("Centre", 6, 3)]
)
def test_an_airfield_raid_destroys_one_plane_based_there_on_a_six(target, face, left):
    war = based_at(campaign(axis=["Bf 109F", "Bf 109F", "Ju 87"]), "North", "North", "South")
    told = play_on(call(war, target=target), airfield_raid=[face])
    assert (len(planes(war, AXIS)), planes(war, AXIS)[-1]) == (left, "Ju 87")
    assert "attack" not in told.asked


def test_an_airfield_raid_must_get_through_the_screen_first():
    war = screened(call(campaign(), target="North"))
    play_on(war, interception=[2], roll_off=[1, 6], fate=[6, 6])
    assert attacks(war) == 0


def test_a_plane_in_the_air_is_not_caught_but_one_that_waits_for_its_round_is():
    war = based_at(campaign(axis=["Bf 109F", "Ju 87"]), "North", "North")
    screened(call(call(war, target="North"), "axis-2", wait=3))
    play_on(war, interception=[1], airfield_raid=[6], interception_leaving=[1])
    assert (planes(war, AXIS), war.forces[AXIS].raids) == (["Bf 109F"], [])


def test_an_airfield_raid_lasts_one_round():
    with pytest.raises(BadAnswer, match="one round, not 2"):
        call(campaign(), wait=None, target="North", rounds=2)


def test_a_one_off_battle_has_no_airfields_and_no_prepaid_planes():
    war = one_off()
    assert "target" not in form(war, "plan").fields
    assert (form(war, "move"), form(war, "change-type"), form(campaign(), "reserve")) == (None,) * 3
