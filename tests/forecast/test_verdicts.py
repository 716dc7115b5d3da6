import re

import pytest

import opsroom
from opsroom.forecast.estimates import Estimate
from opsroom.forecast.tally import Heading
from opsroom.forecast.verdicts import Compared, verdict_on
from opsroom.kit.testing.inspecting import answer_next
from opsroom.rendering.charts import plot_course
from tests.players import amend

FIGHTS = Heading("fights", "Fights", False, "fights", True)
REPUTATION = Heading("reputation", "Reputation earned", False, "reputation")
WINS = Heading("wins", "RAF: wins", True, "a win for RAF")
ACES = Heading("aces", "Aces", False)


def compared(heading, was, now, *, is_real=True, spread=0):
    before, after = (Estimate.of(heading, {e - spread: 9, e + spread: 9}) for e in (was, now))
    return Compared(heading, before, after, is_real)


@pytest.mark.parametrize(
    ("measure", "told"),
    [
        (compared(FIGHTS, 32, 16), "half as many fights (32 to 16)"),
        (compared(FIGHTS, 12, 9), "a quarter fewer fights (12 to 9)"),
        (compared(FIGHTS, 2.5, 5.2), "twice as many fights (2.5 to 5.2)"),
        (compared(FIGHTS, 100, 102), "slightly more fights (100 to 102)"),
        (compared(FIGHTS, 0.02, 0.04), "twice as many fights (0.02 to 0.04)"),
        (compared(FIGHTS, 0, 3), "far more fights (0 to 3)"),
        (compared(FIGHTS, 3, 0), "no fights (3 to 0)"),
        (compared(REPUTATION, 5, -12), "reputation down by 17 (5 to -12)"),
        (compared(WINS, 0.4, 0.65), "a win for RAF more often (40% to 65%)"),
        (compared(ACES, 1, 3), "“Aces” up by 2 (1 to 3)"),
    ],
)
def test_a_verdict_gives_direction_and_size(measure, told):
    assert verdict_on("that", [measure]) == f"With that: {told}."


@pytest.mark.parametrize(
    ("now", "told"),
    [(7, "reputation about the same"), (25, "too few runs to be sure of reputation")],
)
def test_what_luck_could_explain_is_called_the_same_only_if_it_is_small(now, told):
    reputation = compared(REPUTATION, 5, now, is_real=False, spread=20)
    assert verdict_on("that", [reputation, compared(FIGHTS, 32, 16)]).endswith(f"16); {told}.")


def test_a_variant_goes_by_what_it_changes_and_has_its_verdict_in_the_json():
    house = "[checks.survival]\nat_least = 2"
    versus = {"a": {"dry_run_rolls": 2}, "b": house}
    forecast = opsroom.simulate("wings-of-war", runs=30, seed=1, versus=versus, jobs=1)
    rolls, survival = (each["verdict"] for each in forecast.to_json()["versus"])
    assert rolls.startswith("With “Dry run rolls” at 2 in place of 1: half as many fights (")
    assert survival.startswith("With “Survival” changed: ")
    assert "men killed (" in survival


def test_compared_charts_share_their_axes():
    low, high = ({"RAF": [(0, 0, 0, 0), (last, top, 0, top)]} for last, top in ((9, 4), (30, 90)))
    one, other = (plot_course(each, [low, high]) for each in (low, high))
    assert (one.up, one.across) == (other.up, other.across)
    assert one.up != plot_course(low).up


def test_par_is_the_share_of_auto_played_campaigns_that_an_ending_beats(new):
    (campaign := new("wings-of-war", days=3)).auto()
    forecast = opsroom.par(campaign, runs=40, jobs=1)
    (par,), runs = forecast.par, forecast.measures["squadron_reputation"].distribution
    beaten = sum(n * ((value < par.margin) + (value == par.margin) / 2) for value, n in runs)
    assert par.better_than == beaten / 40
    assert opsroom.par(campaign, runs=40, jobs=1) == forecast
    amend(campaign, "squadron", reputation_earned=500)
    assert (
        opsroom.par(campaign, runs=5, jobs=1)
        .par[0]
        .verdict.startswith(
            "Squadron did better than every auto-played campaign. It ended at 500 on reputation"
        )
    )


@pytest.mark.parametrize(
    ("ruleset", "options"),
    [("air-support", {"games": 1}), ("league", {"games": 3}), ("over-the-lines", {"missions": 3})],
)
def test_two_sides_have_opposite_pars_over_a_campaign_of_the_same_length(new, ruleset, options):
    (campaign := new(ruleset, **options)).auto()
    forecast = opsroom.par(campaign, runs=10, jobs=1)
    ours, theirs = forecast.par
    assert (ours.margin, ours.better_than + theirs.better_than) == (-theirs.margin, 1)
    assert ruleset == "air-support" or forecast.measures["missions"].mean == 3


def test_only_a_finished_campaign_has_a_par(new):
    with pytest.raises(opsroom.NotAllowed, match="that is over"):
        opsroom.par(new("long-haul"))


def test_par_begins_from_the_rosters_as_they_were_put_right_even_among_secrets(new):
    answer_next(campaign := new("wings-of-war", head_to_head=True, days=2))
    amend(campaign, "entente", reputation_earned=50)
    campaign.auto()
    assert opsroom.par(campaign, runs=10, jobs=1).par[0].par > 30


def test_a_campaign_with_no_fixed_end_is_set_against_runs_of_its_own_length(new):
    (campaign := new("league", games=0)).auto(missions=3)
    campaign.act("end")
    assert opsroom.par(campaign, runs=4, jobs=1).measures["missions"].mean == 3


def test_variants_that_change_the_same_entry_are_told_apart():
    versus = {name: f"[checks.survival]\nat_least = {n}" for name, n in (("soft", 2), ("hard", 5))}
    forecast = opsroom.simulate("wings-of-war", runs=2, options={"days": 1}, versus=versus, jobs=1)
    assert [each.title.split()[-1] for each in forecast.versus] == ["(soft)", "(hard)"]


def test_a_leagues_par_goes_by_what_decides_it_and_a_poor_result_is_called_worse(new):
    (campaign := new("league", games=2)).auto()
    amend(campaign, "allied", points=-90)
    verdict = opsroom.par(campaign, runs=5, jobs=1).par[0].verdict
    assert re.match(r"Entente did worse than every .* behind on Points, where", verdict)
