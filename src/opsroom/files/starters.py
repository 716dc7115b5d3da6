"""Files to start from: house rules, and a campaign begun on paper. Every line is commented out."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

import tomlkit

from opsroom.engine.codec import Json, to_json
from opsroom.engine.rules.house_checks import allowed_values, in_words
from opsroom.engine.rules.rulebook import SECTIONS
from opsroom.engine.rules.tables import Catalogue, Printed
from opsroom.engine.ruleset import RuleSet
from opsroom.engine.sheets.pages import Field
from opsroom.engine.sheets.starting import MEMBERS, Blank

_WIDTH = 96
_EDITABLE = ("dice", "at_least", "at_most", "doubles", "value", "rows")


def house_template(rules: RuleSet[Any]) -> str:
    lines = _remark(
        f"House rules for {rules.title}. To replace an entry, take the # from the start of its"
        " lines and change it. Whatever you leave out stays as it is. A table's rows must cover"
        ' every total once, and a row may say "roll again".'
    )
    book = rules.rulebook
    for section in SECTIONS:
        for name, entry in getattr(book, section).items():
            lines += ["", *_remark(f"{entry.title} ({entry.origin}). {entry.note}")]
            if section in ("tables", "numbers"):
                lines += _remark(
                    f"The rules can use: {in_words(allowed_values(rules, book, book, name))}."
                )
            lines += [f"# {line}" for line in _as_toml(f"{section}.{name}", entry)]
    return "\n".join(lines) + "\n"


def _as_toml(place: str, entry: Printed) -> Iterator[str]:
    yield f"[{place}]"
    for key, value in to_json(entry).items():
        if isinstance(entry, Catalogue) and key == "rows":
            yield from ("rows = [", *(f"  {_value(row)}," for row in value), "]")
        elif key in _EDITABLE and value is not None and value is not False and value != {}:
            yield f"{key} = {_value(value)}"


def start_template(blank: Blank) -> str:
    lines = _remark(
        f"{blank.title}, as it stands on paper. Take the # from the start of the lines that you"
        " need, and change them. Rosters can be imported from a spreadsheet afterwards instead."
    )
    lines += ["", *_fields(blank.date.fields)]
    for page in blank.accounts:
        lines += ["", f"# [{page.id}]", *_fields(page.fields)]
    for side, page in blank.members.items():
        lines += ["", *_remark("Once for each. Only the name is needed.")]
        lines += [f"# [[{side}.{MEMBERS}]]", *_fields(page.fields)]
    return "\n".join(lines) + "\n"


def _fields(fields: Sequence[Field]) -> Iterator[str]:
    for field in fields:
        if remark := field.hint or ", ".join(field.choices):
            yield from _remark(remark)
        yield f"# {field.key} = {_value(field.value)}"


def _value(value: Json) -> str:
    if not isinstance(value, dict):
        return tomlkit.item(value).as_string()
    inline = tomlkit.inline_table()
    inline.update(value)
    return inline.as_string()


def _remark(text: str) -> list[str]:
    """Text as comment lines, which stay comments when an editor takes one # from each."""
    return [f"## {line}" for line in textwrap.wrap(text, _WIDTH)]
