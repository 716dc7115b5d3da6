"""What several commands take, and how it is read."""

import json
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from opsroom.engine.errors import BadAnswer, BadFile, BadOption

RuleSetId: TypeAlias = Annotated[str, typer.Argument(metavar="RULESET")]
File: TypeAlias = Annotated[Path, typer.Argument(metavar="FILE", help="The campaign file.")]
Seat: TypeAlias = Annotated[
    str | None, typer.Option("--seat", metavar="SEAT", help="Act as this seat, not as the umpire.")
]
AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Answer: TypeAlias = Annotated[
    str, typer.Argument(metavar="JSON", help="The answer as JSON, or the word auto.")
]
Why: TypeAlias = Annotated[
    str, typer.Option("--why", metavar="TEXT", help="A reason, for the journal.")
]
DryRun: TypeAlias = Annotated[
    bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")
]
House: TypeAlias = Annotated[
    Path | None, typer.Option("--house", metavar="TOML", help="A file of house rules.")
]
Settings: TypeAlias = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Set an option.")
]

TAKES_NEGATIVE_NUMBERS = {"ignore_unknown_options": True}


def options_in(settings: list[str] | None) -> dict[str, str]:
    options: dict[str, str] = {}
    for setting in settings or []:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise BadOption(f"--set takes KEY=VALUE, such as days=10, not {setting!r}.")
        if options.setdefault(name, value) != value:
            raise BadOption(f"The option {name} is set twice, to {options[name]} and to {value}.")
    return options


def json_in(text: str) -> object:
    """A bare word stands for itself, since shells strip the quotes from `"north"`."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if text.lstrip().startswith(("{", "[", '"')):
            raise BadAnswer(f"That is not JSON: {error}.") from error
        return text


def text_in(path: Path | None) -> str:
    if path is None:
        return ""
    # Imported here, because telling encodings apart would slow the start of every command.
    from opsroom.paperwork.files import as_text, content_of

    return as_text(content_of(path))


def write_to(out: Path, content: bytes) -> None:
    from opsroom.saves import is_a_campaign

    if is_a_campaign(out):
        raise BadFile(f"{out} is a campaign's name. Give another.")
    try:
        out.write_bytes(content)
    except OSError as error:
        raise BadFile(f"Cannot write {out}: {error.strerror}.") from error
