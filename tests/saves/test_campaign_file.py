import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import pytest

import opsroom
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.kit.testing.inspecting import answer_next, everything
from opsroom.saves.database import uri_of
from opsroom.saves.migrations import FORMAT
from tests.players import board

pytestmark = pytest.mark.usefixtures("toys")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


@pytest.fixture
def change_the_rules(monkeypatch):
    import auction

    return lambda **changes: monkeypatch.setattr(
        auction, "RULES", replace(auction.RULES, **changes)
    )


def test_the_one_file_is_the_whole_campaign(new, tmp_path):
    campaign = new("auction")
    campaign.auto(missions=1)
    assert list(tmp_path.iterdir()) == [campaign.path]


def test_new_never_overwrites(tmp_path):
    path = tmp_path / "notes.opsroom"
    path.write_text("mine")
    with pytest.raises(opsroom.BadFile, match="already exists"):
        opsroom.new("auction", path)
    assert path.read_text() == "mine"


@pytest.mark.parametrize("content", [b"", b"Pilot,Kills\n" * 40])
def test_a_file_that_is_not_a_campaign_is_refused_and_left_alone(tmp_path, content):
    path = tmp_path / "other.opsroom"
    path.write_bytes(content)
    with pytest.raises(opsroom.BadFile, match="not an Opsroom campaign"):
        opsroom.open(path)
    assert path.read_bytes() == content


def test_another_programs_database_is_refused(tmp_path):
    sql(tmp_path / "other.db", "CREATE TABLE charter (x)")
    with pytest.raises(opsroom.BadFile, match="not an Opsroom campaign"):
        opsroom.open(tmp_path / "other.db")


def test_a_missing_file_is_not_created(tmp_path):
    with pytest.raises(opsroom.BadFile, match="no campaign at"):
        opsroom.open(tmp_path / "missing.opsroom")
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_is_cut_short_is_named_as_damaged(new):
    path = new("auction").path
    path.write_bytes(path.read_bytes()[:9000])
    with pytest.raises(opsroom.BadFile, match="damaged or cut short"):
        opsroom.open(path)


def test_a_file_from_a_newer_release_is_refused(new):
    path = new("auction").path
    sql(path, f"PRAGMA user_version = {FORMAT + 1}")
    with pytest.raises(opsroom.BadFile, match="newer release"):
        opsroom.open(path)


def test_a_file_on_a_windows_share_gets_a_uri_that_sqlite_takes(new):
    share = PureWindowsPath(r"\\nas\club\No. 85.opsroom")
    assert uri_of(share) == "file:////nas/club/No.%2085.opsroom"
    # Here such a path is a local one, so SQLite can be asked about the form of the URI.
    as_if_shared = PureWindowsPath(f"/{new('auction').path}")
    with closing(sqlite3.connect(f"{uri_of(as_if_shared)}?mode=rw", uri=True)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (FORMAT,)


def test_no_query_needs_the_name_that_sqlite_3_33_gave_its_schema():
    sources = Path(opsroom.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if "sqlite_schema" in path.read_text("utf-8")] == []


def test_opening_runs_no_rule(new, change_the_rules):
    campaign = new("auction")
    campaign.auto(missions=1)
    change_the_rules(steps=[])
    with opsroom.open(campaign.path) as reopened:
        assert everything(reopened) == everything(campaign)


def test_a_campaign_keeps_the_tables_that_it_began_with(new, change_the_rules):
    path = new("auction").path
    change_the_rules(
        rulebook=Rulebook.parse(
            '[tables.worth]\ntitle = "W"\norigin = "source"\ndice = "D6"\nrows = { 1-6 = 1000 }'
        )
    )
    with opsroom.open(path) as reopened:
        reopened.auto()
        assert 0 < board(reopened, "purses").facts["red"] <= 30


def test_undone_steps_are_kept(new):
    campaign = new("auction")
    for _ in range(3):
        answer_next(campaign)
    campaign.undo(to="lot-1/bidding")
    undone = sql(campaign.path, "SELECT key FROM records WHERE NOT live ORDER BY number")
    assert undone == [("lot-1/bidding",), ("lot-1/hammer",)]
