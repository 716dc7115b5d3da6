"""No house rule is accepted and then ignored: a change to any entry shows, or is refused."""

from dataclasses import replace
from itertools import zip_longest

import pytest
import tomlkit

import opsroom
from opsroom import rulesets
from opsroom.engine.codec import to_json
from opsroom.engine.rules.house_checks import allowed_values
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import Check, NamedNumber
from opsroom.kit import Rosters
from tests.players import quickly_only
from tests.rulesets.tracing import Run, baseline_of


def _medals_for_all(ruleset, *catalogues):
    books = rulesets.load(ruleset).rulebook.catalogues
    easy = {"kills": 1, "in_one_mission": 1, "each_bar": 1}
    rows = {
        n: [r | {k: easy[k] for k in r if k in easy} for r in books[n].rows] for n in catalogues
    }
    return tomlkit.dumps({"catalogues": {name: {"rows": rows[name]} for name in rows}})


_HEROES = _medals_for_all("long-haul", "raf-medals", "luftwaffe-medals")
_HEROES += "[numbers]\nrank-5-missions = 1\nrank-6-missions = 1\nrank-7-missions = 1\n"
_ACES = _medals_for_all("over-the-lines", "medals-british", "medals-french", "medals-german")
_ANY_SEASON = """
[tables]
year.rows = { 2-4 = 1915, 5-6 = 1916, 7-8 = 1917, 9-12 = 1918 }
season.rows = { 1 = "Winter", 2 = "Spring", 3 = "Summer", 4 = "Autumn", 5-6 = "roll again" }
mission.rows = { 2-6 = "bombing", 7 = "patrol", 8-12 = "reconnaissance" }
"""
_BLOODY = "lethality=tabletop spare_pilots=true"
RUNS = {
    "air-support": [
        Run("air-support", "games=6 points=900 lightly_armed=axis"),
        Run("air-support", "games=9 points=2000", wayward=True),
        Run("air-support", "games=1 rounds=30 points=2000", wayward=True),
    ],
    "battle-of-britain": [
        Run("battle-of-britain", "aircraft=hurricane"),
        Run("battle-of-britain", "games=30", wayward=True),
        Run("battle-of-britain", "games=3"),
    ],
    "long-haul": [
        Run("long-haul"),
        Run("long-haul", f"campaign=II {_BLOODY}", _HEROES, wayward=True),
        Run("long-haul", "campaign=II pilots=6"),
        Run("long-haul", f"pilots=2 {_BLOODY}"),
    ],
    "over-the-lines": [
        Run("over-the-lines"),
        Run("over-the-lines", f"missions=30 {_BLOODY}", _ACES + _ANY_SEASON),
        Run(
            "over-the-lines",
            f"missions=30 entente=french {_BLOODY}",
            _ACES + _ANY_SEASON,
        ),
        Run("over-the-lines", "missions=0 seasons=sequential", wayward=True),
    ],
    "wings-of-war": [
        Run("wings-of-war"),
        Run("wings-of-war", "machines=3 days=60", wayward=True),
        Run("wings-of-war", "head_to_head=true days=5"),
    ],
}
ONLY_ON_THE_BOARDS = {"duel-turns", "objective-inches", "bombing-hexes"}
"""The numbers that Opsroom passes on to the table, and works out no result from."""


OF_ANY_CLUB = {*Rosters.rulebook.entries, "scale-to-the-shelf"}
"""The entries that do nothing until a club lists its models or skills. Other tests have them."""


def runs_of(ruleset):
    """Something that is rare may take many seeds to come up."""
    return (replace(run, seed=seed) for seed in range(30) for run in RUNS[ruleset])


def changed(name, rules, rulebook):
    """Some other versions of a table, a check or a number."""
    entry = rulebook.entries[name]
    if isinstance(entry, Check):
        return [replace(entry, at_least=e, at_most=None, doubles=False) for e in (-99, 99)]
    if isinstance(entry, NamedNumber):
        values = allowed_values(rules, rulebook, rulebook, name)
        others = [entry.value + 1, entry.value - 1, values[0], min(values[-1], 99)]
        return [replace(entry, value=each) for each in others if each in values]
    if not entry.rows:
        return [
            replace(
                entry, dice=f"{entry.thrown.count}D{entry.thrown.sides}{entry.thrown.bonus + 1:+}"
            )
        ]
    first, *_, last = [*entry.outcomes, "Another"][: max(2, len(entry.outcomes))]
    others = ["Sweep"] if "-mission-" in name and last == "Another" else [first, last]
    return [
        replace(entry, rows=dict.fromkeys(entry.rows, e)) for e in others if [e] != entry.outcomes
    ]


def shows(name, entry, ruleset):
    for run in (each for each in runs_of(ruleset) if name in baseline_of(each).read):
        book = run.rulebook | Rulebook(**{run.rulebook.section_of(name): {name: entry}})
        steps = run.shown(book, from_the_start=entry.set_up_only)
        if any(ours != was for ours, was in zip_longest(steps, baseline_of(run).shown)):
            return True
    return False


@pytest.mark.parametrize("ruleset", quickly_only("battle-of-britain", RUNS))
def test_a_change_to_any_table_check_or_number_shows_in_a_campaign_that_is_under_way(ruleset):
    rules = rulesets.load(ruleset)
    book = rules.rulebook
    ignored = [
        name
        for name in (*book.tables, *book.checks, *book.numbers)
        if name not in OF_ANY_CLUB
        if not any(shows(name, each, ruleset) for each in changed(name, rules, book))
    ]
    assert ignored == []


def other_versions(entry):
    yield entry.rows[:1]
    for column in dict.fromkeys(column for row in entry.rows for column in row):
        first = next(row[column] for row in entry.rows if column in row)
        yield [row | {column: _unlike(row.get(column, first))} for row in entry.rows]
        yield [row | {column: first} for row in entry.rows]


def _unlike(value):
    if isinstance(value, bool | list):
        return not value if isinstance(value, bool) else value[:1]
    return f"Our {value}" if isinstance(value, str) else value + 1


def with_a_row_added(entry):
    """The last row again, under another name and key."""
    last = entry.rows[-1]
    naming = [each for each in last if each in (*entry.key[-1:], "name", "verdict")]
    return [*entry.rows, last | {each: _unlike(last[each]) for each in naming}]


def verdict_on(rows, name, ruleset):
    house = tomlkit.dumps({"catalogues": {name: {"rows": to_json(rows)}}})
    try:
        opsroom.rules(ruleset, house=house)
    except opsroom.BadTable as refusal:
        is_vague = "In a trial" in str(refusal) and f"In {name}, row" not in str(refusal)
        return "broke down" if is_vague else "refused"
    entry = replace(rulesets.load(ruleset).rulebook.catalogues[name], rows=rows)
    try:
        return "shows" if shows(name, entry, ruleset) else "ignored"
    except (opsroom.BadAnswer, opsroom.BadTable):
        return "refused"


@pytest.mark.parametrize("ruleset", quickly_only("battle-of-britain", RUNS))
def test_a_changed_catalogue_shows_and_an_added_row_shows_or_is_refused_by_name(ruleset):
    faults = {}
    for name, entry in rulesets.load(ruleset).rulebook.catalogues.items():
        if not entry.rows:
            continue
        if (verdict := verdict_on(with_a_row_added(entry), name, ruleset)) not in (
            "shows",
            "refused",
        ):
            faults[f"a row added to {name}"] = verdict
        if all(verdict_on(each, name, ruleset) != "shows" for each in other_versions(entry)):
            faults[f"a change to {name}"] = "never shows"
    assert faults == {}


@pytest.mark.parametrize("ruleset", quickly_only("battle-of-britain", RUNS))
def test_every_number_that_a_result_rests_on_is_cited_so_that_a_clubs_own_is_marked(ruleset):
    numbers = rulesets.load(ruleset).rulebook.numbers.keys() - ONLY_ON_THE_BOARDS - OF_ANY_CLUB
    assert [
        n for n in numbers if not any(n in baseline_of(r).cited for r in runs_of(ruleset))
    ] == []
