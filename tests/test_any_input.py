"""Arbitrary input, at every parser that we wrote. Only our own errors may come out."""

import re
import tomllib
from collections import Counter
from contextlib import contextmanager

import pytest
import tomlkit
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import opsroom
from opsroom import rulesets
from opsroom.engine.rules.options import read_options
from opsroom.engine.rules.rulebook import Rulebook
from tests.players import play_until, quickly_only

arbitrary = settings(
    max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
text = st.text(max_size=12) | st.text(
    "0123456789dD+- .,\N{EN DASH}\N{ARABIC-INDIC DIGIT THREE}", max_size=7
)
scalars = text | st.integers() | st.integers(-3, 12) | st.floats() | st.booleans()
values = st.recursive(
    scalars, lambda v: st.lists(v, max_size=3) | st.dictionaries(text, v, max_size=3)
)


@contextmanager
def taken_or_explained():
    try:
        yield
    except opsroom.OpsroomError as error:
        refusal = error
    else:
        return
    assert not isinstance(refusal, opsroom.BrokenRule), refusal.__cause__
    assert str(refusal)


def keyed(keys, within):
    return st.dictionaries(st.sampled_from(keys) | text, within, max_size=3)


@arbitrary
@given(dice=text, rows=st.dictionaries(text, scalars, max_size=3))
def test_dice_and_table_ranges(dice, rows):
    table = {"title": "T", "origin": "source", "dice": dice, "rows": rows}
    for each in (table, table | {"dice": "D2"}, table | {"rows": {}}):
        with taken_or_explained():
            Rulebook.parse(tomlkit.dumps({"tables": {"t": each}}))


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
@arbitrary
@given(data=st.data())
def test_options(ruleset, data):
    names = [each.name for each in opsroom.rules(ruleset).options]
    with taken_or_explained():
        read_options(rulesets.load(ruleset).options, data.draw(keyed(names, values)))


RULESETS = opsroom.list_rulesets()


def valid_entries(ruleset):
    """Each entry of the rule set's own template for house rules, with its section and its id."""
    uncommented = re.sub(r"(?m)^# ", "", opsroom.house_template(ruleset))
    sections = tomllib.loads(uncommented).items()
    return [(section, *entry) for section, entries in sections for entry in entries.items()]


def mutated(value, data):
    """A value with one part of it changed, dropped, repeated or given another key."""
    if not (value and isinstance(value, dict | list)):
        like_it = st.integers(value - 3, value + 3) if type(value) is int else st.just(value)
        return data.draw(like_it | scalars)
    items = list(value.items() if isinstance(value, dict) else enumerate(value))
    place = data.draw(st.integers(0, len(items) - 1))
    key, part = items[place]
    _, other = data.draw(st.sampled_from(items))
    match data.draw(st.sampled_from(["change", "change", "swap", "swap", "drop", "rename"])):
        case "change":
            items[place] = key, mutated(part, data)
        case "swap":
            items[place] = key, other
        case "drop":
            del items[place]
        case "rename":
            items[place] = data.draw(text), part
    return dict(items) if isinstance(value, dict) else [part for _, part in items]


@pytest.mark.parametrize("ruleset", quickly_only("wings-of-war", RULESETS))
def test_house_files_that_are_one_change_away_from_valid(ruleset):
    entries, taken = valid_entries(ruleset), Counter()

    @arbitrary
    @given(data=st.data())
    def check(data):
        section = data.draw(st.sampled_from(["tables", *sorted({e[0] for e in entries})]))
        _, name, entry = data.draw(st.sampled_from([e for e in entries if e[0] == section]))
        rows = {"rows": mutated(entry["rows"], data)} if "rows" in entry else {}
        changed = entry | rows if rows else mutated(entry, data)
        with taken_or_explained():
            rules = opsroom.rules(ruleset, house=tomlkit.dumps({section: {name: changed}}))
            taken[section] += [table.id for table in rules.house_tables] == [name]

    check()
    assert taken["tables"], "No example replaced a table, so the rules were never tried with one."


@arbitrary
@given(house=st.text())
def test_house_files_of_any_text(house):
    with taken_or_explained():
        opsroom.rules("wings-of-war", house=house)


HEADINGS = ["Name", "Pilot", "Kills", "Rank", "Side", "Medals", "Status", "Player", "Place"]
cells = text | st.sampled_from([*HEADINGS, "P/O", "raf", "DFC and bar", "KIA", '"', "3.0"])
tables = st.lists(st.lists(cells, max_size=4).map(",".join), max_size=4).map("\n".join)
rosters = st.binary() | st.builds("Name,{}".format, tables).map(str.encode)


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    with opsroom.new("long-haul", tmp_path_factory.mktemp("any") / "a.opsroom", seed=1) as made:
        play_until(made, "numbers")
        yield made


@arbitrary
@given(
    roster=rosters
    | st.binary().map(b"PK\x03\x04".__add__)
    | st.binary().map(b"\xd0\xcf\x11\xe0".__add__)
)
def test_rosters(campaign, roster):
    with taken_or_explained():
        opsroom.import_roster(campaign, roster, side="raf", dry_run=True)


pilots = st.lists(keyed(["name", "kills", "rank", "medals"], values) | values, max_size=2)


@arbitrary
@given(
    start=keyed(
        ["mission", "month", "raf"], keyed(["kills", "pilots", "roster"], pilots | values) | values
    )
)
def test_starts(tmp_path_factory, start):
    with taken_or_explained():
        opsroom.new("long-haul", tmp_path_factory.mktemp("start") / "a", start=start).close()
