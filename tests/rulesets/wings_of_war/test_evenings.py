import pytest

from opsroom import BadAnswer
from opsroom.rulesets.wings_of_war import RULES, sequence
from opsroom.rulesets.wings_of_war.rules import debriefs
from opsroom.rulesets.wings_of_war.state import Standing
from tests.rulesets.wings_of_war.airfield import (
    debriefed,
    down,
    give_kills,
    in_contact,
    machines,
    next_morning,
    pilot,
    raised,
    umpire,
)


def after_losing(count, reputation, **options):
    war = raised(**options)
    for machine in machines(war)[:count]:
        machine.ready_on = None
    war.squadron.reputation.earned = reputation
    return war


def wounded_until(day, war):
    airman = pilot(war, 1)
    airman.fit_on = day
    war.squadron.ground(airman, claiming=airman.machine)
    return airman


def rows(war, name):
    return next(each for each in RULES.all_boards(war, RULES.rulebook) if each.id == name).rows


class TestCasualties:
    @pytest.mark.parametrize(
        ("survival", "recovery", "standing", "fit_on"),
        [(5, [], "killed", 0), (6, [3], "serving", 4), (6, [4], "serving", 11)],
    )
    def test_a_man_lives_on_a_six_and_is_back_in_three_days_or_ten(
        self, survival, recovery, standing, fit_on
    ):
        war = in_contact(2, 2)
        airman = pilot(war, 1)
        debriefed(war, {airman.id: {"wounded": True}})
        sequence.evening(war, umpire(survival=[survival], recovery=recovery))
        assert (airman.status, airman.fit_on) == (standing, fit_on)

    def test_both_men_of_a_two_seater_roll_though_neither_has_scored(self):
        war = in_contact(5, 2)
        crew = war.squadron.crew("entente-5")
        debriefed(war, {"entente-5": down()})
        sequence.evening(war, umpire(survival=[1, 6], recovery=[1]))
        assert [man.status for man in crew] == ["killed", "serving"]

    def test_the_wrong_edge_loses_the_machine_and_kills_its_crew_with_no_roll(self):
        war = in_contact(2, 2)
        airman = pilot(war, 1)
        debriefed(war, {"entente-1": {"fate": "wrong edge"}, "aircraft-1": {"fate": "wrong edge"}})
        sequence.evening(war, umpire())
        assert (airman.status, war.squadron.losses, war.squadron.kills) == ("killed", 1, 1)

    def test_a_dead_pilots_kills_stay_in_the_squadrons_total(self):
        war = in_contact(2, 2)
        airman = pilot(war, 1)
        debriefed(war, {"aircraft-1": down(airman), "entente-1": down()})
        sequence.evening(war, umpire(survival=[1]))
        assert war.squadron.kills == 1
        assert rows(war, "victims") == [[airman.name, 1, "Albatros D.III (day 1)"]]

    @pytest.mark.parametrize(("before", "is_ace"), [(3, False), (4, True)])
    def test_five_kills_make_an_ace(self, before, is_ace):
        war = in_contact(2, 2)
        debriefed(war, {"aircraft-1": down(give_kills(pilot(war, 1), before))})
        assert rows(war, "fighter-pilots")[0][0].endswith("(ace)") is is_ace

    @pytest.mark.parametrize(("kills", "skill"), [(0, 0), (1, 1), (4, 1), (5, 2)])
    def test_the_dogfight_model_is_told_of_a_scorers_skill(self, kills, skill):
        war = in_contact(1, 1)
        give_kills(pilot(war, 1), kills)
        assert (
            debriefs.line_up(war.contact, war, RULES.rulebook)[0].flight.aircraft[0].skill == skill
        )

    @pytest.mark.parametrize(("enemy_aces", "known"), [(True, ["enemy-1"]), (False, [])])
    def test_only_enemy_scorers_are_remembered(self, enemy_aces, known):
        war = in_contact(2, 2, enemy_aces=enemy_aces)
        debriefed(war, {"entente-1": down("enemy-1")})
        assert [each.id for each in war.enemy.serving] == known

    def test_a_downed_enemy_scorer_rolls_for_survival(self):
        war = in_contact(2, 2)
        give_kills(war.enemies_in_the_air()[0], 2)
        debriefed(war, {"aircraft-1": down(), "aircraft-2": down()})
        sequence.evening(war, umpire(survival=[6], recovery=[6]))
        assert rows(war, "enemy-aces") == [["enemy-1", 2, "Albatros D.III", "back on day 11"]]

    def test_spare_pilots_never_lets_the_model_kill_one_of_ours(self):
        casualties = []
        for seed in range(20):
            war = in_contact(4, 4, spare_pilots=True)
            sequence.debrief(war, umpire(seed=seed, debrief=["auto"]))
            casualties += [man.status for man in war.squadron.roster.serving]
        assert set(casualties) == {Standing.SERVING, Standing.SPARED}

    def test_spare_pilots_does_not_save_a_man_lost_on_the_table(self):
        war = in_contact(2, 2, spare_pilots=True)
        airman = pilot(war, 1)
        debriefed(war, {"entente-1": down()})
        sequence.evening(war, umpire(survival=[5]))
        assert airman.status == "killed"


class TestMachines:
    def test_with_two_lost_and_one_point_only_one_may_be_requested(self):
        with pytest.raises(BadAnswer, match="at most 1"):
            sequence.replacements(after_losing(2, 1), umpire(requests=[["entente-1", "entente-2"]]))

    @pytest.mark.parametrize("reputation", [0, -3])
    def test_with_no_positive_reputation_nothing_is_requested(self, reputation):
        war = after_losing(2, reputation)
        next_morning(war, 4)
        assert len(war.squadron.ready_machines(war.day)) == 13

    @pytest.mark.parametrize(("spend", "left"), [(True, 1), (False, 3)])
    def test_a_request_spends_its_point_unless_the_option_is_off(self, spend, left):
        war = after_losing(2, 3, spend_reputation=spend)
        next_morning(war)
        assert war.squadron.reputation.left == left

    def test_a_machine_ordered_on_day_one_flies_on_day_four_and_other_losses_stay_open(self):
        war = after_losing(2, 1)
        sequence.replacements(war, umpire(requests=[["entente-2"]]))
        open_loss, ordered = machines(war)[:2]
        assert [ordered in war.squadron.ready_machines(day) for day in (3, 4)] == [False, True]
        assert (ordered.model.name, open_loss.lost) == ("Sopwith Camel", True)

    def test_a_squadron_with_nothing_left_may_take_one_grant(self):
        war = after_losing(15, -7)
        next_morning(war)
        assert (len(war.squadron.ready_machines(2)), war.squadron.reputation.left) == (3, 0)
        for machine in machines(war):
            machine.ready_on = None
        assert sequence.replacements(war, umpire()) is sequence.stand_down

    def test_or_may_disband(self):
        refusing = umpire(last_resort=["disband"])
        assert sequence.replacements(after_losing(15, 0), refusing) is sequence.stand_down

    def test_there_is_no_grant_while_a_machine_is_on_order(self):
        war = after_losing(15, 1)
        next_morning(war, 2)
        assert not war.squadron.had_grant

    @pytest.mark.parametrize(
        ("days", "following"),
        [(1, sequence.stand_down), (2, sequence.replacements), (0, sequence.replacements)],
    )
    def test_the_campaign_ends_on_the_evening_of_its_last_day(self, days, following):
        assert sequence.evening(raised(days=days), umpire()) is following


class TestStandIns:
    @pytest.mark.parametrize(("kills", "standing"), [(0, "posted away"), (1, "serving")])
    def test_a_returning_pilot_takes_his_machine_back_and_a_scorer_stays_as_a_spare(
        self, kills, standing
    ):
        war = raised()
        holder = wounded_until(4, war)
        next_morning(war, 2)
        stand_in = give_kills(pilot(war, 1), kills)
        assert stand_in is not holder
        next_morning(war)
        assert (pilot(war, 1), stand_in.status) == (holder, standing)

    def test_a_stand_in_who_was_spared_stays_as_a_spare(self):
        war = raised(spare_pilots=True)
        wounded_until(5, war)
        next_morning(war)
        stand_in = wounded_until(9, war)
        next_morning(war, 3)
        assert (stand_in.status, stand_in.machine) == ("serving", None)

    def test_an_empty_seat_goes_to_a_spare_before_a_green_man(self):
        war = raised()
        wounded_until(3, war)
        next_morning(war)
        spare = give_kills(pilot(war, 1), 1)
        war.squadron.roster.remove(pilot(war, 2))
        next_morning(war)
        assert pilot(war, 2) is spare

    def test_a_stand_in_who_is_wounded_too_does_not_take_the_place_back(self):
        war = raised()
        holder = wounded_until(4, war)
        next_morning(war)
        stand_in = wounded_until(6, war)
        next_morning(war, 4)
        assert (pilot(war, 1), stand_in.status) == (holder, "posted away")
