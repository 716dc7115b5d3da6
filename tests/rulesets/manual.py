"""The part of each rule set's manual page that is made from its data: `make playthroughs`."""

from itertools import groupby
from pathlib import Path

import opsroom
from opsroom.engine.rules.options import typed

DOCS = Path(__file__).parents[2] / "docs"
MARK = "<!-- What follows is made from the rule set's data by `make playthroughs`. -->\n"


def page_for(ruleset):
    written = (DOCS / f"{ruleset}.md").read_text("utf-8").partition(MARK)[0]
    return (
        f"{written.rstrip()}\n\n{MARK}\n" + "\n".join(_from_the_data(opsroom.rules(ruleset))) + "\n"
    )


def _from_the_data(rules):
    yield from ("## Options", "", "| Option | Default | Meaning |", "|---|---|---|")
    yield from (f"| `{o.name}` | {typed(o.default)} | {o.help} |" for o in rules.options)
    yield from ("", "## Our rulings", "", "| Ruling | Why |", "|---|---|")
    yield from (f"| {each.text} | {each.why} |" for each in rules.rulings)
    yield from ("", "## Our stand-ins", "", "[House rules](house-rules.md) can replace any.", "")
    stand_ins = (table for table in rules.tables if table.origin == "stand-in")
    for family, tables in groupby(stand_ins, key=lambda table: table.family):
        if family:
            yield f"- {family} (`{next(tables).id}` and so on)"
        else:
            yield from (f"- {table.title} (`{table.id}`)" for table in tables)
