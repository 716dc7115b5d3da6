"""What several commands take, and how it is read."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from opsroom.api import open_campaign
from opsroom.campaign_folder import Folder
from opsroom.campaign_folder.registry import DIRECTORY
from opsroom.cli.terminal import say
from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import BadAnswer, BadFile, BadOption
from opsroom.saves import is_a_campaign

NOTHING_CHANGED = "Nothing has been changed."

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
Out: TypeAlias = Annotated[Path | None, typer.Option("-o", metavar="OUT", help="Write it here.")]
Settings: TypeAlias = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Set an option.")
]

TAKES_NEGATIVE_NUMBERS = {"ignore_unknown_options": True}


def options_in(settings: list[str] | None) -> dict[str, str]:
    options: dict[str, str] = {}
    for setting in settings or []:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise BadOption(f"An option is set as KEY=VALUE, such as days=10, not {setting!r}.")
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
    from opsroom.files.reading import as_text, content_of

    return as_text(content_of(path))


@contextmanager
def opened(file: Path) -> Iterator[Campaign]:
    """The campaign. If it is in the web app's folder, its backups keep up with what is played."""
    with open_campaign(file) as campaign:
        yield campaign
    folder = Folder(file.parent) if (file.parent / DIRECTORY).is_dir() else None
    if folder and (path := file.parent / file.name) in folder.campaigns.paths().values():
        folder.backups.refresh(path)


def expect_to_be_no_input(out: Path, inputs: Iterable[Path | None]) -> None:
    """Refuse an output that would replace a campaign, or a file that the command reads."""
    if is_a_campaign(out):
        raise BadFile(f"{out} is a campaign's name. Give another.")
    if out.exists() and any(each and each.exists() and out.samefile(each) for each in inputs):
        raise BadFile(f"{out} is a file that this command reads. Give the output another name.")


def write_to(out: Path, content: bytes, *, replacing: bool = True) -> None:
    expect_to_be_no_input(out, [])
    try:
        with out.open("wb" if replacing else "xb") as file:
            file.write(content)
    except FileExistsError as error:
        raise BadFile(f"{out} exists already, and may hold your own work. Give another.") from error
    except OSError as error:
        raise BadFile(f"Cannot write {out}: {error.strerror}.") from error


def is_confirmed(question: str) -> bool:
    """Ask somebody at a keyboard, and say so if he declines."""
    if not (confirmed := typer.confirm(f"\n{question}")):
        say(NOTHING_CHANGED)
    return confirmed
