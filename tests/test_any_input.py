"""Arbitrary input, at every parser that we wrote. Only our own errors may come out."""

from contextlib import contextmanager

import pytest
import tomlkit
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import opsroom
from opsroom import rulesets
from opsroom.engine.rules.options import read_options
from opsroom.engine.rules.rulebook import Rulebook
from tests.players import play_until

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


entries = keyed(["dice", "rows", "value", "at_least", "doubles", "title"], values) | values
sections = keyed(["mission", "recovery", "contact", "ace-kills", "collection"], entries)


@arbitrary
@given(
    house=keyed(["tables", "checks", "numbers", "catalogues"], sections).map(tomlkit.dumps)
    | st.text()
)
def test_house_files(house):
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
