"""The functions behind `import opsroom`.

The packages for files, stories and forecasts are imported where they are used, or they would slow
every command's start.
"""

import json
import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO, TypeAlias

from opsroom import rulesets
from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json, from_toml, to_bytes, to_json
from opsroom.engine.errors import BadOption, BadRoster, unknown
from opsroom.engine.play.game import Game
from opsroom.engine.play.imports import Books, Import
from opsroom.engine.play.records import Charter, DiceMode, Record
from opsroom.engine.play.survivors import Survivors
from opsroom.engine.rules.description import Description, describe
from opsroom.engine.rules.house import in_force
from opsroom.engine.rules.house_checks import check_house_rules
from opsroom.engine.rules.odds import Odds, chances
from opsroom.engine.rules.options import read_options
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import RuleSet, id_of_step
from opsroom.engine.sheets.starting import (
    ROSTER,
    Blank,
    blank_start,
    in_the_start,
    lists_at_the_start,
)
from opsroom.forecast.limits import USUAL_RUNS
from opsroom.saves import CampaignFile

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from opsroom.forecast.results import Forecast
    from opsroom.forecast.scenario import StartingPoint
    from opsroom.storytelling.story import Story

FilePath: TypeAlias = str | PathLike[str]


def list_rulesets() -> list[str]:
    """The ids of the rule sets that are installed."""
    return rulesets.installed()


def rules(ruleset: str, *, house: str = "") -> Description:
    """A rule set's options, tables and rulings. `house` is checked, and replaces what it names."""
    played = rulesets.load(ruleset)
    return describe(
        played, _with_house_rules(played, played.options(), house), house, to_json(played.options())
    )


def odds(ruleset: str, table: str, *, modifier: int = 0, house: str = "") -> Odds:
    """The exact chance of each outcome of a table or check."""
    played = rulesets.load(ruleset)
    rolled = _with_house_rules(played, played.options(), house).rolled(table)
    return Odds(table, rolled.title, str(rolled.thrown), rolled.origin, chances(rolled, modifier))


def house_template(ruleset: str) -> str:
    """House rules that change nothing, with every entry there to be uncommented."""
    from opsroom.files import starters

    return starters.house_template(rulesets.load(ruleset))


def start_template(ruleset: str, *, options: Mapping[str, object] | None = None) -> str:
    """A start that changes nothing, with every field there to be uncommented."""
    from opsroom.files import starters

    return starters.start_template(start_sheets(ruleset, options or {}))


def start_sheets(ruleset: str, options: Mapping[str, object], house: str = "") -> Blank:
    played = rulesets.load(ruleset)
    return blank_start(
        played, read_options(played.options, options), in_force(played.rulebook, house)
    )


def new(
    ruleset: str,
    path: FilePath,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    dice: str = "app",
    house: str | None = None,
    start: str | Mapping[str, Json] | None = None,
    survivors: Campaign | None = None,
) -> Campaign:
    """Start a campaign in a file that does not exist yet, and play up to its first question.

    `house` and `start` are the text of TOML files. `start` may also be what that would parse to.
    With `survivors`, it has that campaign's players and rosters, and by default its
    options and its house rules.
    """
    played = rulesets.load(ruleset)
    carried = survivors_of(survivors) if survivors else None
    if carried and (carried.ruleset != played.id or start is not None):
        raise BadRoster(f"Those survivors can only begin a fresh campaign of {carried.ruleset}.")
    chosen = read_options(
        played.options, {**(carried.options if carried else {}), **(options or {})}
    )
    if dice not in list(DiceMode):
        raise BadOption(unknown("kind of dice", dice, map(str, DiceMode)))
    house = (carried.house if carried else "") if house is None else house
    rulebook = _with_house_rules(played, chosen, house)
    seed = secrets.randbits(128) if seed is None else seed
    charter = Charter(
        played.id,
        str(seed),
        to_json(chosen),
        DiceMode(dice),
        played.rulebook,
        secrets.token_hex(16),
        _start(start, played, chosen, rulebook),
        played.version,
    )
    with CampaignFile.creating(Path(path), charter) as file:
        game = Game(played, file, charter)
        opening = game.runner.position(played.begin(chosen), id_of_step(played.steps[0]), house, {})
        file.append(Record("new"), opening)
        if carried:
            carried.join(game)
        game.advance()
    return Campaign(game)


def survivors_of(campaign: Campaign) -> Survivors:
    with campaign.reading():
        return Survivors.of(campaign._game)


def demo(ruleset: str, path: FilePath) -> Campaign:
    """Start a campaign, and play it half through."""
    shown = rulesets.load(ruleset).demo
    with new(ruleset, path, seed=shown.seed, options=shown.options) as campaign:
        campaign.auto(missions=shown.missions)
    return open_campaign(path)


def open_campaign(path: FilePath) -> Campaign:
    """Open a campaign as it was left. No rule is run."""
    with CampaignFile.opening(Path(path), rulesets.load) as file:
        charter = file.charter()
        return Campaign(Game(rulesets.load(charter.ruleset), file, charter))


def import_roster(
    campaign: Campaign,
    roster: FilePath | bytes | TextIO,
    *,
    side: str | None = None,
    dry_run: bool = False,
    seat: str | None = None,
    columns: Mapping[str, str] | None = None,
    rows: Mapping[Any, str] | None = None,
    names: Mapping[Any, str] | None = None,
    values: Mapping[str, str] | None = None,
    tabs: Mapping[str, str] | None = None,
    into: str | None = None,
    suggested: bool = False,
) -> Import:
    """Enter a CSV, TSV, xlsx or ods file: its path, its bytes or a stream of its text.

    It takes all of it or none. Anything in doubt raises `BadRoster`, which says what to add to
    `columns`, `rows`, `names`, `values` or `tabs`. With `suggested`, doubts take their suggestions.
    """
    from opsroom.files.imports.decisions import Matter
    from opsroom.files.imports.importing import Job, answers_in, in_python
    from opsroom.files.imports.tabs import tabs_in
    from opsroom.files.reading import MOST_BYTES, content_of

    if isinstance(roster, str | PathLike):
        roster = content_of(roster)
    found = tabs_in(roster if isinstance(roster, bytes) else roster.read(MOST_BYTES + 1))
    given = {
        Matter.COLUMN: columns,
        Matter.ROW: rows,
        Matter.NAME: names,
        Matter.VALUE: values,
        Matter.TAB: tabs,
    }
    job = Job(found, answers_in(given), side, into, seat)
    return job.run(campaign, in_python, suggested=suggested, dry_run=dry_run)


def set_portrait(
    campaign: Campaign, who: str, picture: FilePath | bytes | None, *, seat: str | None = None
) -> None:
    """Give a pilot a portrait from a JPEG, PNG or WebP, or with None take his away."""
    from opsroom.files.reading import PORTRAIT_PIXELS

    campaign._set_portrait(who, None if picture is None else _jpeg(picture, PORTRAIT_PIXELS), seat)


def _jpeg(picture: FilePath | bytes, longest_side: int) -> bytes:
    from opsroom.files.pictures import as_plain_jpeg
    from opsroom.files.reading import content_of

    return as_plain_jpeg(
        picture if isinstance(picture, bytes) else content_of(picture), longest_side
    )


def story(campaign: Campaign) -> "Story":
    """The accounts of a campaign's missions, its pilots' careers and its closing summary."""
    from opsroom.storytelling.story import Story

    return Story(campaign)


def write_up(
    campaign: Campaign,
    mission: str | int,
    text: str | None = None,
    *,
    photographs: Sequence[FilePath | bytes] = (),
    remove: Collection[str] = (),
    seat: str | None = None,
) -> None:
    """Add a seat's own words and photographs to the account with that id.

    `text` takes the place of the seat's earlier words, and `remove` has photographs' digests.
    """
    from opsroom.files.reading import PHOTOGRAPH_PIXELS
    from opsroom.storytelling import writing_up

    jpegs = [_jpeg(each, PHOTOGRAPH_PIXELS) for each in photographs]
    writing_up.write_up(campaign, str(mission), seat, text, jpegs, remove)


def export(
    campaign: Campaign,
    format: str,  # noqa: A002
    *,
    seat: str | None = None,
    table: str | None = None,
    mission: int | None = None,
    title: str | None = None,
) -> bytes:
    """A file of what that seat may see: csv, xlsx, markdown, bbcode, html or json.

    The format `site` is a zip of pages, which hold only what a spectator may see.
    """
    from opsroom.files import exports

    return exports.export(campaign, format, seat, title, table, mission)


def simulate(
    source: str | Campaign,
    *,
    runs: int = USUAL_RUNS,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    house: str | None = None,
    versus: Mapping[str, Mapping[str, object] | str] | None = None,
    seat: str | None = None,
    jobs: int | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[int], None] = lambda runs: None,
) -> "Forecast":
    """Play out a rule set from its start, or a campaign from where it stands, many times.

    Each of `versus`, under its name, is other options or the text of other house rules.
    `progress` is told the runs that are done, and may stop the forecast by raising.
    """
    from opsroom.forecast.forecasting import Plan

    plan = Plan.of(starting_point(source, seat), runs, seed, options or {}, house, versus or {})
    return plan.run(jobs, executor, progress)


def par(campaign: Campaign, *, runs: int = USUAL_RUNS, jobs: int | None = None) -> "Forecast":
    """Auto-play a finished campaign again many times. The result's `par` says how each side did."""
    from opsroom.forecast.forecasting import Plan

    return Plan.for_par(beginning_of(campaign), runs).run(jobs, None, lambda runs: None)


def beginning_of(campaign: Campaign) -> "StartingPoint":
    from opsroom.forecast.scenario import StartingPoint

    with campaign.reading():
        return StartingPoint.for_par(campaign._game)


def starting_point(source: str | Campaign, seat: str | None) -> "StartingPoint":
    from opsroom.forecast.scenario import StartingPoint

    if isinstance(source, str):
        if seat is not None:
            raise BadOption("A new campaign has no secrets. Give a seat only with a saved one.")
        return StartingPoint.afresh(rulesets.load(source))
    with source.reading():
        return StartingPoint.of(source._game, seat)


def _with_house_rules(played: RuleSet[Any], options: object, house: str) -> Rulebook:
    if not house:
        return played.rulebook
    return check_house_rules(
        played, played.rulebook, house, lambda _: (played.begin(options), played.steps[0])
    )


def _start(
    given: str | Mapping[str, Json] | None,
    played: RuleSet[Any],
    options: object,
    rulebook: Rulebook,
) -> Json:
    try:
        start = from_toml(given) if isinstance(given, str) else given
    except ValueError as error:
        raise BadRoster(f"The start is not TOML: {error}.") from error
    if start is None:
        return None
    if all(each == {} for each in start.values()):
        raise BadRoster("The start says nothing. Fill some of it in, or begin afresh without it.")
    # TOML has dates, which the campaign's file must hold as text.
    try:
        stored = json.loads(to_bytes(dict(start)))
    except ValueError as error:
        raise BadRoster("The start holds something that is neither text nor a number.") from error
    tables = {name: each for name, each in stored.items() if isinstance(each, dict)}
    pasted = {name: str(each.pop(ROSTER)) for name, each in tables.items() if ROSTER in each}
    for name, text in pasted.items():
        from opsroom.files.imports.importing import rows_from_paper

        books = Books(lists_at_the_start(played, options, rulebook, stored), are_unseen=True)
        with in_the_start(f"[{name}]"):
            tables[name][ROSTER] = to_json(rows_from_paper(text, name, books))
    return stored
