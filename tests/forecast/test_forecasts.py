import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import opsroom
from opsroom.forecast.runs import play_batch
from opsroom.kit.testing.inspecting import answer_next
from tests.players import amend, open_question, play_until, sheet

SHORT = {"games": 2}


def simulate(source="battle-of-britain", **how):
    return opsroom.simulate(source, **{"runs": 20, "seed": 1, "jobs": 1} | how)


@pytest.mark.parametrize(
    ("ruleset", "options", "measures"),
    [
        ("air-support", {}, {"allies_wins", "axis_points_an_attack"}),
        ("battle-of-britain", {}, {"raf_wins", "lead", "raf_aces"}),
        ("long-haul", {"campaign": "II"}, {"raf_original_lives", "raf_top_rank", "raf_medals"}),
        ("over-the-lines", {"missions": 4}, {"german_wins", "entente_losses"}),
        ("wings-of-war", {"days": 9}, {"quiet_days", "squadron_death_spiral"}),
        ("wings-of-war", {"days": 4, "head_to_head": True}, {"central_wins"}),
    ],
)
def test_each_rule_set_reports_its_measures_with_intervals_and_assumptions(
    ruleset, options, measures
):
    forecast = simulate(ruleset, runs=6, options=options)
    told = forecast.to_json()
    assert (told["runs"], told["seed"]) == (6, 1)
    assert "Opsroom's own" in told["assumptions"][0]
    assert measures | {"missions"} <= told["measures"].keys()
    assert all(each["low"] <= each["mean"] <= each["high"] for each in told["measures"].values())
    assert re.findall(r"<script|<link|src=|href=", page := forecast.to_html()) == []
    assert "<polygon" in page


def test_the_chances_of_each_result_add_up_and_the_course_ends_at_the_mean():
    forecast = simulate()
    chances = (forecast.measures[each].mean for each in ("raf_wins", "luftwaffe_wins", "draw"))
    assert sum(chances) == pytest.approx(1)
    assert forecast.course["RAF"][-1][:2] == (10, forecast.measures["raf_vp"].mean)


def test_a_campaign_that_ends_early_keeps_its_last_score_in_the_course():
    forecast = simulate("wings-of-war", options={"machines": 2})
    assert forecast.measures["squadron_disbands"].mean > 0
    assert forecast.course["Squadron"][-1].mean == forecast.measures["squadron_reputation"].mean


def test_a_seed_gives_the_same_figures_however_the_runs_are_shared_out():
    alone = simulate(runs=25, options=SHORT)
    assert simulate(runs=25, options=SHORT, jobs=2) == alone
    with ThreadPoolExecutor(3) as threads:
        assert simulate(runs=25, options=SHORT, executor=threads) == alone
    assert simulate(runs=25, options=SHORT, seed=2).measures != alone.measures


def test_the_dask_example_in_the_manual_gives_those_figures_and_keeps_to_loopback(tmp_path):
    manual = Path(__file__).parents[2].joinpath("docs", "python.md").read_text("utf-8")
    (script := tmp_path / "sweep.py").write_text(re.search(r"```python\n(.*?)```", manual, re.S)[1])
    guarded = os.environ | {"PYTHONPATH": str(Path(__file__).with_name("loopback_only"))}
    ran = subprocess.run([sys.executable, script], env=guarded, capture_output=True, text=True)
    assert "Not loopback" not in ran.stderr
    assert ran.stdout == f"{simulate(runs=40).measures['raf_wins'].mean}\n", ran.stderr


def test_versus_says_which_differences_are_beyond_chance():
    versus = {"rich": "[numbers]\nbomber-down = 40", "the same": {"auxiliary": False}}
    rich, same = simulate(options=SHORT, versus=versus, runs=40).versus
    assert rich.differences["raf_vp"].beyond_chance
    assert not rich.differences["raf_losses"].beyond_chance
    assert "far more RAF victory points (12 to 76); about as many Luftwaffe" in rich.verdict
    assert "no difference is larger than luck could explain" in same.verdict


def test_progress_can_stop_it_before_the_rest_are_played(monkeypatch):
    played = []
    monkeypatch.setattr(
        "opsroom.forecast.workers.play_batch", lambda *b: played.append(b) or play_batch(*b)
    )

    def stop(runs):
        raise KeyboardInterrupt

    with ThreadPoolExecutor(1) as thread, pytest.raises(KeyboardInterrupt):
        simulate(runs=100_000, executor=thread, progress=stop)
    assert len(played) < 100


class TestFromASave:
    def test_it_starts_where_the_campaign_stands_and_changes_nothing(self, new):
        campaign = new("battle-of-britain")
        campaign.auto(missions=9)
        play_until(campaign, "aircraft")
        amend(campaign, "raf", victory_points=900)
        before = campaign.path.read_bytes()
        forecast = simulate(campaign)
        assert forecast.measures["raf_wins"].mean == 1
        assert forecast.course["Luftwaffe"][0][:2] == (
            9,
            sheet(campaign, "luftwaffe")["victory_points"],
        )
        assert campaign.path.read_bytes() == before

    def test_its_dice_are_not_the_campaigns(self, new):
        one, other = (new("wings-of-war", seed=seed, days=3) for seed in (1, 2))
        assert simulate(one) == simulate(other)

    def test_a_players_does_not_depend_on_the_other_sides_secret(self, new):
        forecasts = []
        for purchase in ({}, "auto"):
            campaign = new("air-support", games=2)
            campaign.answer(open_question(campaign, "axis").id, purchase)
            answer_next(campaign)
            forecasts.append([simulate(campaign, seat=seat) for seat in ("allies", None)])
        assert forecasts[0][0] == forecasts[1][0]
        assert forecasts[0][1] != forecasts[1][1]

    def test_a_players_goes_back_no_further_than_the_secrets(self, new):
        campaign = new("long-haul", campaign="II")
        campaign.auto(missions=2)
        play_until(campaign, "result")
        told = simulate(campaign, runs=2, seat="raf").assumptions[2]
        assert "from Mission 3 · Missions, the last at which no seat kept a secret" in told

    def test_an_open_ended_one_needs_an_end(self, new):
        campaign = new("wings-of-war", days=0)
        campaign.auto(missions=2)
        with pytest.raises(opsroom.NotAllowed, match="needs a campaign that ends"):
            simulate(campaign)
        assert simulate(campaign, options={"days": 4}).measures["days"].mean == 4
        with pytest.raises(opsroom.BadOption, match="machines cannot change"):
            simulate(campaign, options={"days": 4, "machines": 3})


@pytest.mark.parametrize("how", [{"runs": 1}, {"runs": 10**7}, {"jobs": 0}])
def test_what_is_out_of_bounds_is_refused_at_once(how):
    with pytest.raises(opsroom.NotAllowed):
        simulate(**how)


def test_a_seat_is_refused_without_a_campaign_to_have_it_in():
    with pytest.raises(opsroom.BadOption, match="only with a saved one"):
        opsroom.simulate("long-haul", seat="raf")


def test_a_seat_is_told_when_its_forecast_cannot_start_from_the_paper_campaign(tmp_path):
    with opsroom.new("air-support", tmp_path / "a.opsroom", start="game = 3") as campaign:
        forecast = opsroom.simulate(campaign, seat="allies", runs=2, jobs=1)
    assert any("came from paper" in each for each in forecast.assumptions)
