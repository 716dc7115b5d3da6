import pytest

import opsroom
from opsroom.kit.testing.inspecting import replay, story
from tests.files.imports.sheets import refusal, take_in
from tests.players import amend, play_until, roster, sheet

DEAD = "Name,Status\nIan Reid,KIA"


@pytest.mark.parametrize(
    ("ruleset", "side", "blanks"),
    [
        ("wings-of-war", None, {"killed_on_day": 0, "machine": "spare", "last_flew": "not known"}),
        ("battle-of-britain", None, {"killed_in_game": 0, "player": "in reserve"}),
        ("long-haul", "raf", {}),
    ],
)
def test_a_man_who_is_imported_dead_has_no_date_and_takes_no_place(new, ruleset, side, blanks):
    take_in(campaign := new(ruleset, seed=2), DEAD, side=side)
    assert sheet(campaign, "Ian Reid").items() >= blanks.items()
    his = next(page.id for page in campaign.sheets() if page.name == "Ian Reid")
    assert campaign.card(his).note.endswith("; killed")
    amend(campaign, his, status="fit")
    campaign.auto(missions=2)
    assert replay(campaign)


def test_a_death_by_amendment_is_still_dated_today(fresh):
    take_in(fresh, "Name\nIan Reid", side="raf")
    his = next(page.id for page in fresh.sheets() if page.name == "Ian Reid")
    amend(fresh, his, status="killed")
    fresh.auto(missions=1)
    assert fresh.card(his).note.endswith("killed (October, week 1)")


def test_the_report_tells_of_an_event_that_then_befalls_an_imported_pilot(new):
    def report(seed):
        campaign = new("long-haul", seed=seed)
        return take_in(campaign, "Name,Rank\nIan Reid,S/Ldr", dry_run=True).lines

    told = "Then, as play goes on: Ian Reid leaves to command a squadron of his own."
    assert any(told in report(seed) for seed in range(30))


@pytest.fixture
def start(tmp_path):
    return lambda ruleset, text: opsroom.new(ruleset, tmp_path / "a.opsroom", seed=1, start=text)


CAMELS = (
    "roster = 'Pilot,Aircraft"
    + "".join(f"\\n{e} Orr,Sopwith Camel" for e in ("Al", "Ben", "Cy", "Dan", "Eli"))
    + "'"
)
CAMELS = CAMELS.replace("'", '"')


def machines_of_the_orrs(campaign):
    men = (name for name in roster(campaign, "Squadron") if name.endswith(" Orr"))
    return sorted(sheet(campaign, name)["machine"].split(" no.")[0] for name in men)


def test_no_real_pilot_stands_by_while_a_made_up_one_flies(start):
    with start("wings-of-war", f"[squadron]\n{CAMELS}") as campaign:
        assert machines_of_the_orrs(campaign) == ["Sopwith Camel"] * 5
        assert any(line.startswith("To fill the Squadron roster") for line in story(campaign))


def test_a_squadron_from_paper_has_just_the_machines_that_are_listed(start):
    machines = "machines = ['4 Sopwith Camel', '1 Brisfit (two-seater)']"
    with start("wings-of-war", f"[squadron]\n{machines}\n{CAMELS}") as campaign:
        assert machines_of_the_orrs(campaign) == ["Brisfit", *["Sopwith Camel"] * 4]
        assert len(roster(campaign, "Squadron")) == 6, "Only the observer is made up."
        campaign.auto(missions=3)
        assert replay(campaign)


def test_a_squadron_history_from_paper_decides_what_is_flown(start):
    text = "[entente]\nhistory = ['Spring 1918: Camel', 'Spring 1917 two-seaters: R.E.8']"
    with start("over-the-lines", text) as campaign:
        assert sheet(campaign, "entente-fighter-spring-1918")["type"] == "Camel"
        campaign.auto(missions=28)
        assert any(
            "British fighters have flown in Spring 1918 before" in e for e in story(campaign)
        )


@pytest.mark.parametrize("text", ["", "# mission = 3", "[raf]"])
def test_a_start_that_says_nothing_is_refused(start, text):
    with pytest.raises(opsroom.BadRoster, match="says nothing"):
        start("long-haul", text)


def test_a_start_says_which_rows_it_left_out_and_refuses_one_in_doubt(start):
    with pytest.raises(opsroom.BadRoster, match=r"In \[raf\]: Row 3: is 'Blue Section' in or out"):
        start("long-haul", '[raf]\nroster = "Name,Kills\\nIan Reid,7\\nBlue Section"')
    with start("long-haul", '[raf]\nroster = "Name,Kills\\nIan Reid,7\\n(vacant)"') as campaign:
        assert "Row 3 is left out, as it has no name: (vacant)" in story(campaign)


PRICES = """Allies
Type,Role,Points,Jet
Fighters,,,
Gloster Meteor,fighter,210,yes
Dauntless,,75,

Axis
Aircraft,Class,Cost
Hs 132,ground attack,90
"""


def test_a_price_list_adds_new_types_and_reprices_known_ones(new):
    campaign = new("air-support")
    take_in(campaign, PRICES, rows={3: "out"})
    on_sale = {
        ware.name: ware.price for each in campaign.show().questions for ware in each.form.wares
    }
    assert on_sale.items() >= {"Gloster Meteor": 210, "Dauntless": 75, "Hs 132": 90}.items()
    campaign.undo()
    assert "Hs 132" not in str(campaign.show().to_json()["questions"])


def test_a_new_type_needs_its_class_and_price_and_a_game_that_is_not_under_way(new):
    campaign = new("air-support")
    assert "Hs 132 is new, and so needs a class" in refusal(
        campaign, "Type,Price\nHs 132,90", side="axis"
    )
    play_until(campaign, "attack")
    assert "cannot change during a game" in refusal(campaign, PRICES, rows={3: "out"})


def test_planes_of_one_type_are_each_added_to_the_side_that_has_the_type(new):
    take_in(campaign := new("air-support"), "Type\nJu 87\nJu 87\nDauntless")
    assert (len(roster(campaign, "Axis")), len(roster(campaign, "Allies"))) == (2, 1)
