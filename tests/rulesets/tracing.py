"""Whole campaigns as lists of all that they show, to find whether a change has any effect."""

from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random

from opsroom import BadAnswer, rulesets
from opsroom.engine.play.terms import take_on
from opsroom.engine.rules.house import SECTIONS, in_force
from opsroom.engine.rules.options import read_options
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.engine.ruleset import Terms
from opsroom.engine.wording import compose, spell
from opsroom.kit.testing.at_random import legal_answer

_STEPS_BETWEEN_BOARDS = 23
_WHIMS = ("join", "screen", "call", "plan", "reserve")


@dataclass(frozen=True)
class Run:
    """One campaign. `house` is there to make rare things happen, and `wayward` odd choices."""

    ruleset: str
    options: str = ""
    house: str = ""
    seed: int = 1
    wayward: bool = False

    @property
    def rules(self):
        return rulesets.load(self.ruleset)

    @property
    def rulebook(self):
        return in_force(self.rules.rulebook, self.house)

    def shown(self, rulebook, *, from_the_start=False, cited=None):
        """What each step says, asks and rolls, with `rulebook` in force once set-up is done."""
        rules, first = self.rules, rulebook if from_the_start else self.rulebook
        options = dict(each.split("=") for each in self.options.split())
        state = rules.begin(read_options(rules.options, options))
        umpire = Tracer(first, self.seed, self.wayward, set() if cited is None else cited)
        step, umpire.rulebook = rules.steps[0](state, umpire), rulebook
        take_on(rules, state, umpire, Terms(state.options, first, was_over=False))
        number = 0
        while step and not (rules.open_ended(state) and rules.missions(state) > 5):
            if (number := number + 1) % _STEPS_BETWEEN_BOARDS == 1 or "briefing" in step.__name__:
                umpire.shown.append(repr(list(rules.boards(state, rulebook))))
            yield umpire.shown
            umpire.shown = []
            umpire.act_on_a_whim(rules, state)
            step = step(state, umpire)
        yield [*umpire.shown, repr(rules.all_boards(state, rulebook))]


class Tracer(SilentUmpire):
    def __init__(self, rulebook, seed, wayward, cited):
        super().__init__(rulebook, Random(seed).random)
        self.shown, self._cited, self._citing = [], cited, ()
        self._whims = Random(seed) if wayward else None

    @contextmanager
    def citing(self, *entries):
        outer, self._citing = self._citing, self._citing + entries
        yield
        self._citing = outer

    citing_if_auto = citing

    def _show(self, what):
        self.shown.append(what)
        self._cited.update(self._citing)

    def say(self, template, /, *, to=None, tone=None, loss_to=(), **values):
        self._show(spell(compose(template, **values), {}))

    def decide(self, rule, question):
        self._show(repr(outcome := super().decide(rule, question)))
        return outcome

    def ask(self, rule, seats, question, **how):
        value = super().ask(rule, seats, question, **how)
        if self._whims and self._whims.random() < 0.3:
            answer = legal_answer(question, self._whims)
            value = value if answer == "auto" else question.read(answer)
        self._show((question.prompt, question.write(value), getattr(question, "wares", None)))
        return value

    def act_on_a_whim(self, rules, state):
        """Takes an action that leaves play where it is, now and then."""
        if self._whims and self._whims.random() < 0.5:
            actions = [each for each in rules.actions if each.id in _WHIMS]
            action = self._whims.choice(actions) if actions else None
            if form := action and action.form(state, self.rulebook, None):
                with suppress(BadAnswer):
                    action.take(state, self, form.read(legal_answer(form, self._whims)))

    def _resolve(self, rule, table, about, by, modifiers, to):
        outcome = super()._resolve(rule, table, about, by, modifiers, to)
        self._show((rule, outcome, dict(modifiers)))
        return outcome


class _Watched(dict):
    def __init__(self, entries, read):
        super().__init__(entries)
        self._read = read

    def __getitem__(self, name):
        self._read.add(name)
        return super().__getitem__(name)

    def get(self, name):
        self._read.add(name)
        return super().get(name)


@dataclass
class Baseline:
    shown: list = field(default_factory=list)
    read: set = field(default_factory=set)
    """The ids of the entries that were looked up."""
    cited: set = field(default_factory=set)


@cache
def baseline_of(run):
    found, book = Baseline(), run.rulebook
    watched = replace(book, **{s: _Watched(getattr(book, s), found.read) for s in SECTIONS})
    found.shown += run.shown(watched, from_the_start=True, cited=found.cited)
    return found
