"""The board `result`, and a new campaign with the survivors."""

import pytest

import opsroom
from opsroom.engine.rules.boards import Place
from opsroom.kit.testing.inspecting import replay, state_of, story
from tests.players import amend, board, open_question, sheet

SHORT = {
    "wings-of-war": {"days": 8},
    "over-the-lines": {"missions": 8, "players": 3},
    "battle-of-britain": {"games": 4},
    "long-haul": {"campaign": "II", "pilots": 2},
}


@pytest.fixture
def sequel_to(tmp_path):
    def start(campaign, **how):
        ruleset = campaign.show().ruleset
        started.append(
            opsroom.new(ruleset, tmp_path / "sequel.opsroom", seed=2, survivors=campaign, **how)
        )
        return started[-1]

    started = []
    yield start
    for each in started:
        each.close()


def men_of(campaign):
    rules = campaign._game.rules
    return [sheet.man for sheet in rules.people.sheets(state_of(campaign), rules.rulebook)]


@pytest.mark.parametrize("ruleset", SHORT)
def test_the_result_names_the_best_and_the_fallen_and_the_survivors_carry_over(
    new, sequel_to, ruleset
):
    (campaign := new(ruleset, **SHORT[ruleset])).auto()
    result, *_ = campaign.show(seat="spectator").boards
    men = [man for man in men_of(campaign) if man.side != "enemy"]
    best = max(men, key=lambda man: man.kills - man.earlier_kills)
    fallen = [man.name for man in men if man.status.is_fallen]
    told = {
        kind: str([v for k, v in result.facts.items() if k.endswith(kind)])
        for kind in ("best", "fallen")
    }
    assert (result.id, result.place, result.text) == ("result", Place.NEEDED, story(campaign)[-1])
    assert best.name in told["best"]
    assert [name for name in fallen if name in told["fallen"]] == fallen != []

    survivors = {man.name: man for man in men_of(campaign) if not man.status.is_gone}
    sequel = sequel_to(campaign)
    carried = {man.name: man for man in men_of(sequel) if man.name in survivors}
    assert carried.keys() == survivors.keys()
    assert not set(fallen) & {man.name for man in men_of(sequel) if man.missions}
    for name, man in carried.items():
        was = survivors[name]
        assert (man.kills, man.earlier_kills, man.missions) == (was.kills, was.kills, was.missions)
        assert (man.medals, man.skills) == (was.medals, was.skills)
    assert (sequel.show().missions, sequel.rules().in_force) == (0, campaign.rules().in_force)
    sequel.auto(missions=2)
    assert list(sequel._game.rules.oddities(state_of(sequel))) == []
    assert replay(sequel)


def test_survivors_keep_their_players_and_teams_and_house_rules(new, sequel_to):
    (campaign := new("over-the-lines", missions=2, players=2)).auto(missions=1)
    campaign.act("join", {"name": "Ann", "team": "german"})
    campaign.set_house("[numbers]\nace-kills = 3\n")
    campaign.auto()
    anns = [
        each.name
        for each in campaign.sheets()
        if each.values.get("Player") == "Ann" and each.values["Status"] == "serving"
    ]
    sequel = sequel_to(campaign, options={"missions": 5})
    assert board(sequel, "teams").facts["German"] == "Player 2, Ann"
    assert [sheet(sequel, name)["player"] for name in anns] == ["Ann"] * len(anns) != []
    assert (sequel.rules().house, sequel.rules().in_force["missions"]) == (
        campaign.rules().house,
        5,
    )


def test_a_squadron_keeps_its_name_and_models_and_its_wounded_begin_fit(new, sequel_to):
    campaign = new("wings-of-war", machines=2)
    pup = {"name": "Pup", "role": "fighter", "count": 2, "quality": 0}
    campaign.answer(open_question(campaign).id, {"name": "Black Flight", "entente": [pup]})
    amend(campaign, man := campaign.sheets()[0].id, kills=6, fit_on_day=9)
    name = sheet(campaign, man)["name"]
    sequel = sequel_to(campaign)
    assert board(sequel, "squadron").title == "Black Flight"
    assert board(sequel, "fighter-pilots").rows[0] == [
        f"{name} (ace)",
        "6 (6 earlier)",
        0,
        "Pup",
        "ready",
    ]


def test_air_support_carries_its_planes_and_its_price_list(new, sequel_to):
    campaign = new("air-support", games=2)
    campaign.act(
        "add-aircraft", {"name": "Battle", "side": "allies", "kind": "low bomber", "price": 40}
    )
    campaign.act("change-price", {"of": "observer", "price": 5})
    campaign.answer(open_question(campaign, "allies").id, {"Battle": 1})
    campaign.answer(open_question(campaign, "axis").id, "auto")
    amend(campaign, "allies-1", quality="elite")
    sequel = sequel_to(campaign)
    assert (sheet(sequel, "allies-1")["type"], sheet(sequel, "allies-1")["quality"]) == (
        "Battle",
        "elite",
    )
    assert board(sequel, "price-list") == board(campaign, "price-list")


def test_survivors_who_do_not_fit_are_refused_and_leave_no_file(new, tmp_path):
    (campaign := new("over-the-lines")).auto(missions=1)
    path = tmp_path / "sequel.opsroom"
    with pytest.raises(opsroom.BadRoster, match="only begin a fresh campaign of over-the-lines"):
        opsroom.new("long-haul", path, survivors=campaign)
    with pytest.raises(opsroom.BadRoster, match="Put entente back"):
        opsroom.new("over-the-lines", path, survivors=campaign, options={"entente": "french"})
    assert not path.exists()


@pytest.mark.parametrize("games", [1, 2])
def test_a_battle_of_air_support_says_who_won_the_air(new, games):
    (campaign := new("air-support", games=games)).auto()
    most, fewest = sorted((row[1] for row in board(campaign, "tallies").rows), reverse=True)
    assert campaign.show().boards[0].text.endswith(f"win, with {most} attacks made to {fewest}.")


@pytest.mark.usefixtures("toys")
def test_a_rule_set_with_no_verdict_of_its_own_gets_one(new):
    (campaign := new("auction")).auto()
    assert board(campaign, "result").text.startswith("It has run to ")
