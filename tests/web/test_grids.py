from dataclasses import replace

import pytest

import opsroom
from opsroom import rulesets
from opsroom.engine.rules.house import in_force
from opsroom.engine.rules.house_text import Draft, with_entries
from opsroom.web.grids.editing import Editing, grid_for


def as_printed(ruleset):
    rules = rulesets.load(ruleset)
    return Draft(rules, rules.rulebook, "", rules.rulebook)


def typed(text, name="mission"):
    grid = grid_for(name, as_printed("wings-of-war"))
    grid.paste(text)
    return grid


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_every_entry_comes_back_from_its_grid_as_it_went_in(ruleset):
    draft = as_printed(ruleset)
    assert all(
        Editing(e, draft).changes() == {} for e in (*draft.book.entries, *draft.rules.families)
    )
    entries = {name: grid_for(name, draft).entries()[name] for name in draft.book.entries}
    book = in_force(draft.printed, with_entries("", entries, draft.printed))
    for name, printed in draft.book.entries.items():
        blank = getattr(printed, "if_blank", None)
        was = replace(printed, rows=[blank | row for row in printed.rows]) if blank else printed
        for part in ("rows", "thrown", "value", "at_least", "at_most", "doubles"):
            assert getattr(book.entries[name], part, None) == getattr(was, part, None), name


@pytest.mark.parametrize(
    "text",
    [
        "2-6\tPatrol\r\n7-12\tSTRAFING\r\n",
        "Roll,Result\n6 or less,patrol\n7+,strafing",
        "\ufeff2D6;Mission\n2 \u2013 6;patrol\n\n7 to 12; strafing ",
        'Outcome\tRoll\npatrol\t"2,3,4-6"\nstrafing\t7-12',
    ],
)
def test_a_table_is_pasted_as_people_write_one(text):
    rows = {"2-6": "patrol", "7-12": "strafing"}
    assert typed(text).entries() == {"mission": {"dice": "2D6", "rows": rows}}


def test_a_pasted_header_may_give_the_dice_and_nought_is_ten():
    entry = typed("d10\tEnemy\n1-8\t2\n9-0\t4", "enemy-strength").entries()["enemy-strength"]
    assert entry == {"dice": "D10", "rows": {"1-8": 2, "9-10": 4}}


def test_the_odds_are_shown_past_any_row_that_rolls_again():
    of_rows, of_all = typed("1\tnorth\n2-4\teast\n5-6\troll again", "entry-edge").marks()
    assert [each.text for each in of_rows[:2]] == ["25%", "75%"]
    assert not any(each.is_a_fault for each in (*of_rows, of_all))


def test_gaps_overlaps_and_dates_are_marked_beside_their_rows():
    of_rows, of_all = typed("2-4\tpatrol\n4-6\tpatrol\n9-12\tpatrol\n7-Aug\tpatrol").marks()
    assert [each.text for each in of_rows if each.is_a_fault] == [
        "Another row also has 4.",
        "Another row also has 4.",
        "28% · no row has 8",
        "Write a roll like 7 or 2-3.",
    ]
    assert of_all.text == "No row covers 7-8."


def test_two_rows_for_one_roll_are_refused_and_not_merged():
    with pytest.raises(opsroom.BadTable, match="two rows cover"):
        typed("2-12\tpatrol\n2-12\tstrafing").entries()


def test_a_shelf_is_pasted_under_a_clubs_own_headings():
    grid = typed(
        "Aircraft,Painted?,Qty,Nation,Class\nPup,yes,2,RFC,scout\nLVG,no,,German,", "collection"
    )
    assert grid.entries()["collection"]["rows"] == [
        {"side": "entente", "name": "Pup", "role": "fighter", "count": 2, "quality": 0},
        {"side": "central", "name": "LVG", "role": "fighter", "count": 1, "quality": 0},
    ]


def test_only_the_charts_that_are_changed_in_the_familys_grid_become_house_rules():
    editing = Editing("Vintage charts", as_printed("over-the-lines"))
    assert len(editing.grids[0].rows) == 126
    editing.grids[0].rows[3][0] = "Gunbus"
    assert list(editing.changes()) == ["vintage-british-fighter-spring-1916"]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        (
            "Aircraft,Country,Number owned,Scale\nZero,Japan,3,1/200",
            ["Zero", "axis", "fighter", "3"],
        ),
        ("Sopwith Camel\t2", ["Sopwith Camel", "", "fighter", "2"]),
        ("2\tGerman\tHe 111", ["He 111", "axis", "fighter", "2"]),
    ],
)
def test_a_list_of_models_is_read_by_its_headings_or_by_what_its_columns_hold(text, row):
    grid = grid_for("collection", as_printed("long-haul"))
    grid.paste(text)
    assert (grid.rows, grid.assumed) == ([row], {"Role": "fighter"})


def test_a_new_row_with_no_id_takes_one_from_its_name():
    grid = grid_for("raf-medals", as_printed("long-haul"))
    grid.paste("Name\nAir Force Cross")
    assert grid.entries()["raf-medals"]["rows"] == [
        {"name": "Air Force Cross", "id": "air-force-cross"}
    ]
