"""What is to be played out: a rule set, its tables, and where to start."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from typing import Any

from opsroom.engine.codec import Json, to_bytes, to_json
from opsroom.engine.errors import BadAnswer, BadOption, NotAllowed
from opsroom.engine.play import terms
from opsroom.engine.play.archive import Stored
from opsroom.engine.play.game import Game
from opsroom.engine.play.records import Position
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.house import in_force, replaced_in
from opsroom.engine.rules.house_checks import check_house_rules
from opsroom.engine.rules.measures import Ending
from opsroom.engine.rules.options import OptionHelp, describe_options, read_options
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import RuleSet, Step, id_of_step
from opsroom.engine.sheets import amending, importing
from opsroom.engine.sheets.entering import as_typed
from opsroom.engine.wording import listed, title_of
from opsroom.forecast.tally import margins_in

Settings = Mapping[str, object]

_CHANGES_TO_SHEETS = (amending.AMEND, amending.ADD, amending.REMOVE, importing.ACTION)


@dataclass(frozen=True)
class Scenario:
    """Plain values, so that it can be sent to any worker that has Opsroom installed."""

    ruleset: str
    rulebook: bytes
    state: bytes
    step: str
    options: bytes
    assumptions: tuple[str, ...]
    last_mission: int | None = None


@dataclass(frozen=True)
class StartingPoint:
    """Where a forecast starts, before its own options and house rules."""

    rules: RuleSet[Any]
    printed: Rulebook
    options: Settings
    house: str = ""
    position: Position | None = None
    """Where a saved campaign stands, or None for a new one."""
    told: str = "Each run is a new campaign."
    ending: Mapping[str, int] = field(default_factory=dict)
    """Each side's margin in a finished campaign that is to be set against par."""
    unit: str = ""
    """What those are margins in."""
    length: int = 0
    """Its number of missions, at which the runs stop if its options give it no end."""

    @staticmethod
    def afresh(rules: RuleSet[Any]) -> "StartingPoint":
        return StartingPoint(rules, rules.rulebook, {})

    @staticmethod
    def of(game: Game[Any], seat: str | None) -> "StartingPoint":
        """A seat's goes back to where nobody kept a secret, since the figures would tell of it."""
        game.viewer(seat)
        rules, now = game.rules, game.archive.position()
        if now.step is None:
            raise NotAllowed("That campaign is over, so there is nothing left to forecast.")
        positions = game.archive.positions_backwards()
        at = next(p for p in positions if not (seat and rules.holds_secrets(game.runner.state(p))))
        why = "" if at == now else ", the last at which no seat kept a secret"
        told = f"Each run starts from {title_of(str(at.key))}{why}, with fresh dice."
        position = None if game.runner.is_setting_up(at) else at
        if position is None and game.charter.start is not None:
            told = "Each run is a new campaign, since this one came from paper with its secrets."
        return StartingPoint(
            rules, game.runner.rulebook(""), game.options(), now.house, position, told
        )

    @staticmethod
    def for_par(game: Game[Any]) -> "StartingPoint":
        """Where a finished campaign stood once it was set up, and its rosters were put right."""
        runner, now = game.runner, game.archive.position()
        if now.step is not None or not game.rules.score:
            raise NotAllowed("Only a campaign that is over, and has a score, has a par.")
        with closing(game.archive.stored()) as stored:
            early = takewhile(_is_before_any_result, stored)
            at = game.archive.position(max(each.number for each in early if _prepares(each)))
        told = (
            "Each run begins as this campaign did, with the options and rules that it ended with."
        )
        position = None if runner.is_setting_up(at) else at
        point = StartingPoint(game.rules, runner.rulebook(""), game.options(), now.house, position)
        measures = list(game.rules.measures(Ending(game.state(), game.rulebook(), ())))
        margins = dict(zip(now.score, margins_in(now.score, measures), strict=False))
        unit = next((each.unit for each in measures if each.unit), game.rules.score.title.lower())
        return replace(point, told=told, ending=margins, unit=unit, length=now.missions)

    @property
    def open_options(self) -> list[tuple[OptionHelp, Json]]:
        """The options that can be changed, each with its value."""
        return [
            (option, self.options.get(option.name, option.default))
            for option in describe_options(self.rules.options)
            if self.position is None or option.name in self.rules.changeable
        ]

    def scenario(self, settings: Settings, house: str | None) -> Scenario:
        rules, text = self.rules, self.house if house is None else house
        options = to_json(read_options(rules.options, {**self.options, **settings}))
        if self.position:
            terms.with_changes(rules, self.options, settings)
        beginning = partial(self._beginning, options)
        book = check_house_rules(rules, self.printed, text, beginning)
        try:
            state, step = beginning(SilentUmpire(book, seeded_luck(0)("forecast")))
        except BadAnswer as error:
            raise BadOption(str(error)) from error
        last_mission = self.length if rules.open_ended(state) else None
        if last_mission == 0:
            raise NotAllowed(
                "A forecast needs a campaign that ends. Set a number of days or missions."
            )
        titled = describe_options(rules.options)
        chosen = "; ".join(f"{e.title.lower()} {as_typed(options[e.name])}" for e in titled)
        own = list(replaced_in(book).values())
        tables = f"House rules for {listed(own)}." if own else "No house rules."
        assumptions = (self.told, f"Options: {chosen}.", tables)
        start = to_bytes(book), to_bytes(state), id_of_step(step)
        return Scenario(rules.id, *start, to_bytes(options), assumptions, last_mission)

    def _beginning(self, options: Json, umpire: Umpire) -> tuple[Any, Step[Any]]:
        rules, position = self.rules, self.position
        if position is None:
            return rules.begin(read_options(rules.options, options)), rules.steps[0]
        state, earlier = position.state.read(rules.state), in_force(self.printed, position.house)
        changes = {name: options[name] for name in rules.changeable}
        jump = terms.take_on(
            rules, state, umpire, terms.terms_of(state, earlier, position), changes
        )
        return state, jump or rules.step(str(position.step))


def _is_before_any_result(stored: Stored) -> bool:
    is_fought = any(each.asked.question.is_a_result for each in stored.record.answers)
    return stored.is_the_set_up or not (is_fought or stored.uses_a_slot)


def _prepares(stored: Stored) -> bool:
    deeds = stored.record.deeds
    return stored.is_the_set_up or any(each.action in _CHANGES_TO_SHEETS for each in deeds)
