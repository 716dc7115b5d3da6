import pytest

import opsroom
from opsroom.kit.testing.inspecting import replay, state_of
from opsroom.rulesets.over_the_lines.state import Side


def ask(campaign, rule, table=None):
    asked = campaign.show(brief=True).questions
    return next(
        (e for e in asked if e.id.startswith(f"{rule}-") and table in (None, e.table)), None
    )


def brief_them_all(campaign):
    while question := next(
        (e for e in campaign.show().questions if not e.id.startswith("result-")), None
    ):
        campaign.answer(question.id, "auto")


@pytest.fixture
def ten(new):
    def start(**options):
        campaign = new("over-the-lines", players=10, **options)
        while not ask(campaign, "muster"):
            campaign.answer(campaign.show().questions[0].id, "auto")
        campaign.act("tables", 3)
        return campaign

    return start


def test_ten_players_are_dealt_to_three_tables_and_can_be_moved(ten):
    campaign = ten()
    campaign.answer(ask(campaign, "muster").id, "auto")
    deal = ask(campaign, "deal")
    seating = deal.suggested
    assert [len(each) for each in seating["german"].values()] == [2, 2, 1]
    with pytest.raises(opsroom.BadAnswer, match="Table 3 cannot be left empty"):
        campaign.answer(
            deal.id,
            {
                "german": {
                    "table-1": [e for at in seating["german"].values() for e in at][1:],
                    "table-2": seating["german"]["table-1"][:1],
                }
            },
        )
    seating["german"]["table-3"].append(moved := seating["german"]["table-1"].pop())
    campaign.answer(deal.id, seating)
    assert campaign.show(seat=moved).tables[0].name == "Table 3, mission 3"
    assert campaign.rules().in_force["tables"] == 3


def test_the_order_of_the_results_changes_no_die(ten):
    told = []
    for order in ([1, 2, 3], [3, 1, 2]):
        brief_them_all(campaign := ten())
        for number in order:
            campaign.answer(ask(campaign, "result", f"mission-{number}").id, "fight")
        told.append(
            [[e.text for e in campaign.log() if e.table == f"mission-{n}"] for n in (1, 2, 3)]
        )
    assert told[0] == told[1]
    assert ask(campaign, "muster")
    assert campaign.show().step == "mission-4/muster"


def test_a_table_that_finishes_early_starts_again_while_the_others_fight(ten):
    brief_them_all(campaign := ten())
    first, *others = campaign.show().tables
    asked = [ask(campaign, "result", each.id).id for each in others]
    assert "start-table" not in [each.id for each in campaign.show().actions]
    campaign.answer(ask(campaign, "result", first.id).id, "fight")
    campaign.act("start-table", seat=first.seats[0])
    again = campaign.show(seat=first.seats[0]).tables[0]
    assert (again.name, set(again.seats)) == ("Table 1, mission 4", set(first.seats))
    assert [ask(campaign, "result", each.id).id for each in others] == asked
    assert replay(campaign)


def test_two_tables_in_one_season_share_its_entry_which_outlasts_a_void(ten):
    campaign = ten(seasons="sequential", missions=140)
    brief_them_all(campaign)

    def entries():
        return [
            e.mission
            for e in state_of(campaign).teams[Side.GERMAN].history.entries
            if e.role == "fighter"
        ]

    assert entries() == [1]
    assert len(aboard := state_of(campaign).aboard) == len(set(aboard))
    campaign.act("void", {"mission": "mission-1"})
    assert (entries(), campaign.show().missions) == ([1], 1)


def test_a_result_is_corrected_after_later_tables_have_reported(ten):
    brief_them_all(campaign := ten())
    result = ask(campaign, "result", "mission-1")
    campaign.answer(result.id, "fight")
    campaign.answer(ask(campaign, "result", "mission-2").id, "fight")
    second, third = (
        [e.text for e in campaign.log() if e.table == "mission-2"],
        ask(campaign, "result"),
    )
    campaign.correct(result.id, "enter", why="it was played after all")
    assert [e.text for e in campaign.log() if e.table == "mission-2"] == second
    assert ask(campaign, "result").id == third.id


def test_no_more_tables_are_dealt_than_there_are_missions_left(ten):
    campaign = ten(missions=5)
    campaign.auto()
    assert (campaign.show().finished, campaign.show().missions) == (True, 5)


@pytest.mark.parametrize("seed", [4, 6, 8])
def test_no_table_races_another_for_an_observer(new, seed):
    told = []
    for end in (0, -1):
        campaign = new("over-the-lines", seed=seed, players=6, tables=3, missions=3)
        while asked := campaign.show(brief=True).questions:
            campaign.answer(asked[end if asked[0].table else 0].id, "auto")
        told.append(sorted(e.roll.id + str(e.roll.faces) for e in campaign.log() if e.roll))
    assert told[0] == told[1]


def test_whether_an_amendment_waits_for_a_sealed_pick_does_not_tell_the_pick(ten):
    for choice in (0, 1):
        campaign = ten()
        for rule in ("muster", "deal"):
            campaign.answer(ask(campaign, rule).id, "auto")
        pick = ask(campaign, "pilots")
        campaign.answer(pick.id, [pick.form.options[choice].id])
        dead = {"of": pick.form.options[0].id, "set": {"status": "killed"}, "why": "a slip"}
        assert not campaign.act("amend", dead)
        assert pick.seat not in campaign.show().waiting_for
        assert campaign.act("join", {"name": "Late", "team": "german"})


def test_choosing_up_to_the_briefing_briefs_every_table_and_fights_at_none(ten):
    (campaign := ten()).auto(until="briefing")
    view = campaign.show()
    assert ([each.step for each in view.tables], view.missions) == (
        [f"mission-{n}/briefing" for n in (1, 2, 3)],
        0,
    )
