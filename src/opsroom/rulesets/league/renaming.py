"""When a club renames a row of its rules, the other rows and the pilots follow the new name."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from opsroom import kit

from .rules import standings
from .rules.book import Book, Do, book_of, slug, table_id
from .state import League, Tally
from .tables import CATALOGUES

_COLUMNS_THAT_NAME = {
    "counters": ("counter", "for_each", "level_by", "won_by", "ties"),
    "boxes": ("for_each",),
    "sides": ("side",),
    "periods": ("first", "last"),
    "club-tables": ("table",),
}
_EFFECTS_THAT_NAME = {
    "counters": (Do.ADD,),
    "levels": (Do.SET_LEVEL,),
    "ranks": (Do.SET_RANK,),
    "statuses": (Do.SET_STATUS, Do.MISS_GAMES, Do.MISS_PERIODS),
    "club-skills": (Do.GIVE_SKILL,),
    "medals": (Do.GIVE_MEDAL,),
    "club-tables": (Do.ROLL,),
}
_OUTCOMES_MAY_NAME = ("statuses", "levels", "club-skills", "medals", "ranks")
_IN_CONDITIONS = {
    "counters": "",
    "boxes": "",
    **{
        f"{term}s": term for term in ("side", "period", "mission", "kind", "level", "rank", "place")
    },
    "statuses": "status",
    "aircraft": "aircraft",
}
"""The word that a row's name comes after in a condition, if it is not itself what is compared."""


def renamed(was: Sequence[str], now: Sequence[str]) -> dict[str, str]:
    """A row that has gone is taken to be renamed, if a new one stands in its place."""
    pairs = zip(was, now, strict=False)
    return {old: new for old, new in pairs if old not in now and new not in was}


def _renamed_in(catalogue: str, was: Book, now: Book) -> dict[str, str]:
    return renamed(was.names(catalogue), now.names(catalogue))


def consequences(earlier: kit.Rulebook, rulebook: kit.Rulebook) -> dict[str, Any]:
    """The entries that name a renamed row, with its new name in them."""
    was, now = book_of(earlier), book_of(rulebook)
    rows = {name: [dict(row) for row in rulebook.catalogues[name].rows] for name in CATALOGUES}
    tables = {
        name: dict(rulebook.tables[name].rows) for name in was.tables if name in rulebook.tables
    }
    changes: dict[str, Any] = {}
    for catalogue in {**_EFFECTS_THAT_NAME, **_IN_CONDITIONS}:
        for old, new in _renamed_in(catalogue, was, now).items():
            for row in (row for each in rows.values() for row in each):
                _rename_in_a_row(row, catalogue, old, new)
            for bands in tables.values() if catalogue in _OUTCOMES_MAY_NAME else ():
                bands |= {totals: new for totals, e in bands.items() if slug(str(e)) == slug(old)}
    ids = {
        table_id(old): table_id(new) for old, new in _renamed_in("club-tables", was, now).items()
    }
    for name, bands in tables.items():
        if bands != rulebook.tables[name].rows or ids.get(name, name) != name:
            changes[name] = None
            changes[ids.get(name, name)] = {"dice": rulebook.tables[name].dice, "rows": bands}
    return changes | {e: {"rows": rows[e]} for e in rows if rows[e] != rulebook.catalogues[e].rows}


def _rename_in_a_row(row: dict[str, Any], catalogue: str, old: str, new: str) -> None:
    def follow(cell: str) -> str:
        order, name = re.split(r"(?<=^most )|(?<=^fewest )|$", cell, maxsplit=1)
        if slug(name) == slug(old):
            return order + new
        is_it = (
            table_id(cell) == table_id(old)
            if catalogue == "club-tables"
            else slug(cell) == slug(old)
        )
        return new if is_it else cell

    columns = [*_COLUMNS_THAT_NAME.get(catalogue, ())]
    columns += ["what"] if row.get("do") in _EFFECTS_THAT_NAME.get(catalogue, ()) else []
    columns += ["outcome"] if catalogue in _OUTCOMES_MAY_NAME else []
    for column in (each for each in columns if each in row):
        cell = row[column]
        row[column] = list(map(follow, cell)) if isinstance(cell, list) else follow(cell)
    if "only_if" in row and (term := _IN_CONDITIONS.get(catalogue)) is not None:
        before = rf"{term}\b(?:(?! and ).)*?" if term else "(?:not |no )?"
        pattern = rf"((?:^|^if | and ){before})(?<!\w){re.escape(old)}(?!\w)"
        row["only_if"] = re.sub(pattern, lambda found: found[1] + new, row["only_if"], flags=re.I)


def carry_over(league: League, was: Book, now: Book) -> None:
    """Pilots, open games and standings keep what they have, under the new rules' names."""

    def follow(name: str, catalogue: str) -> str:
        """Whoever has a level, a rank or a place that has gone takes the nearest that is left."""
        old, new = was.names(catalogue), now.names(catalogue)
        if name in new or not new:
            return name if new else ""
        return new[min(old.index(name) if name in old else 0, len(new) - 1)]

    words, skills = _renamed_in("statuses", was, now), _renamed_in("club-skills", was, now)
    medals = {slug(old): slug(new) for old, new in _renamed_in("medals", was, now).items()}
    for man in league.roster.everyone:
        man.level, man.rank = follow(man.level, "levels"), follow(man.rank, "ranks")
        man.place, man.word = follow(man.place, "places"), words.get(man.word, man.word)
        if man.post not in (posts := now.place(man.place).posts):
            man.post = renamed(was.place(man.place).posts, posts).get(man.post, posts[0])
        man.medals = {medals.get(medal, medal): times for medal, times in man.medals.items()}
        man.skills = [skills.get(each, each) for each in man.skills]
    for side, team in league.teams.items():
        team.name = now.sides[side].name
    if was.periods and now.periods:
        period = follow(was.periods[min(league.period, len(was.periods) - 1)].name, "periods")
        league.period = now.names("periods").index(period)
    missions = _renamed_in("missions", was, now)
    league.struck_off = [missions.get(each, each) for each in league.struck_off]
    for game in league.games:
        game.mission = missions.get(game.mission, game.mission)
        game.period = _renamed_in("periods", was, now).get(game.period, game.period)
        game.boxes = [_renamed_in("boxes", was, now).get(each, each) for each in game.boxes]
        game.kind = _renamed_in("kinds", was, now).get(game.kind, game.kind)
    _carry_over_the_totals(league, was, now)


def _carry_over_the_totals(league: League, was: Book, now: Book) -> None:
    """A table of standings keeps its figures, whatever it is now called or is to count."""
    counters = _renamed_in("counters", was, now)
    titles = renamed([each.title for each in was.ladders], [each.title for each in now.ladders])
    successors = {each.title: each for each in now.ladders}
    pairs = [(e, new) for e in was.ladders if (new := successors.get(titles.get(e.title, e.title)))]
    men = league.roster.everyone
    entrants: list[standings.Entrant] = [*men, *league.players, *league.teams.values()]
    for entrant in entrants:
        kept = {
            standings.key_in(new, counters.get(name, name)): standings.figure(entrant, old, name)
            for old, new in pairs
            if new.counts_only_some and old.of == new.of == standings.kind_of(entrant)
            for name in (*was.counters, *standings.BUILT_IN)
        }
        _rename_in(entrant.tally, counters)
        entrant.tally |= {
            key: figure for key, figure in kept.items() if figure or key in entrant.tally
        }
    for man in men:
        _rename_in(man.peaks, counters)
        _rename_in(man.passed_on, counters)


def _rename_in(tally: Tally, counters: Mapping[str, str]) -> None:
    tally |= {new: tally.pop(old) for old, new in counters.items() if old in tally}
