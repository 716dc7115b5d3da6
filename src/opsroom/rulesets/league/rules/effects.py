"""What the club's effects and tables do to one man."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from opsroom import kit

from ..state import ORGANISER, Facts, League, Pilot, Score, Standing, Tally, add_to, as_written
from .amounts import ASK, amount_in
from .book import Book, Do, Effect, Status, book_of, slug, table_id
from .conditions import TOTAL_GAMES, TOTAL_KILLS, counted_by, holds

UP, DOWN = "up", "down"
MOST_EFFECTS = 200
"""For one man in one game. It stops tables that lead to ever more tables."""


def as_he_stands(man: Pilot, book: Book) -> Facts:
    numbers: Tally = {name: man.tally.get(name, 0) for name in book.counters}
    words = {"level": man.level, "rank": man.rank, "place": man.place, "post": man.post}
    return Facts(numbers | {TOTAL_KILLS: man.all_kills, TOTAL_GAMES: man.missions}, words)


def choices_for(do: Do, book: Book) -> Sequence[str]:
    """All that an effect's "what" can be, unless it is a table or some text."""
    return {
        Do.ADD: book.counters,
        Do.SET_LEVEL: [*book.names("levels"), UP, DOWN, ASK],
        Do.SET_RANK: [*book.ranks, UP, DOWN, ASK],
        Do.SET_STATUS: book.names("statuses"),
        Do.MISS_GAMES: [each.name for each in book.statuses if each.counts_as.is_away],
        Do.MISS_PERIODS: [each.name for each in book.statuses if each.counts_as.is_away],
        Do.GIVE_SKILL: [*book.skills, ASK],
        Do.GIVE_MEDAL: book.names("medals"),
    }.get(do, ())


@kit.cached
def what_of(effect: Effect, book: Book) -> str:
    """An effect's "what" as the club's lists spell it. Raises `BadAnswer` if they lack it."""
    if effect.do is Do.SAY or (effect.do in (Do.MISS_GAMES, Do.MISS_PERIODS) and not effect.what):
        return effect.what
    if effect.do is Do.ROLL:
        return listed_table(effect.what, book)
    called = {Do.ADD: "counter", Do.MISS_GAMES: "absence", Do.MISS_PERIODS: "absence"}
    return kit.meant(
        called.get(effect.do, effect.do.split()[-1]), effect.what, choices_for(effect.do, book)
    )


def listed_table(name: str, book: Book) -> str:
    is_listed = table_id(name) in book.tables
    return table_id(name if is_listed else kit.meant("table", name, book.names("club-tables")))


@kit.cached
def effects_of(table: str, outcome: str, book: Book) -> list[Effect]:
    """An outcome with no row gives the status, level, skill, medal or rank of its name."""
    rows = (each for each in book.effects if listed_table(each.table, book) == table)
    if own := [each for each in rows if slug(each.outcome) == slug(outcome)]:
        return list(own)
    for do in (Do.SET_STATUS, Do.SET_LEVEL, Do.GIVE_SKILL, Do.GIVE_MEDAL, Do.SET_RANK):
        for name in (each for each in choices_for(do, book) if each not in (UP, DOWN, ASK)):
            if slug(name) == slug(outcome):
                return [Effect(do, name)]
    return []


def give_status(man: Pilot, status: Status, league: League) -> None:
    man.word, man.away_after = status.name, league.begun
    league.roster.set_status(man, status.counts_as, owes_a_replacement=False)
    if not man.status.is_away:
        man.games_away = man.periods_away = 0
    if man.status.is_gone:
        league.remembered.append(man.id)


@dataclass
class Career:
    """One man's way through the club's rules, after a game or when he is new."""

    man: Pilot
    league: League
    umpire: kit.Umpire
    game: Facts | None = None
    """What the report says of him, and how he stood before it. A new man has none."""
    is_spared: bool = False
    gains: Tally = field(default_factory=dict)
    _effects: int = 0

    @property
    def book(self) -> Book:
        return book_of(self.umpire.rulebook)

    @property
    def facts(self) -> Facts:
        man, was = self.man, self.game or as_he_stands(self.man, self.book)
        return Facts(
            was.numbers | {"survived": int(not man.status.is_gone)},
            was.words | {"status": man.word},
        )

    def times(self, for_each: str, only_if: str) -> Score:
        """How many times over a row applies to him."""
        if not holds(only_if, self.facts, self.book):
            return 0
        return self.facts.numbers.get(counted_by(for_each, self.book).name, 0) if for_each else 1

    def amount(self, cell: str | int, entry: str, title: str) -> Score:
        return amount_in(cell).comes_to(entry, title, self.man, self._seat, self.umpire)

    def gain(self, counter: str, amount: Score) -> None:
        add_to(self.man.tally, counter, amount)
        add_to(self.gains, counter, amount)

    def undergo(self, effects: Sequence[Effect], entry: str) -> None:
        """`entry` is the id of the catalogue that they come from."""
        for effect in effects:
            if self._effects < MOST_EFFECTS and self.times("", effect.only_if):
                self._effects += 1
                if self._effects == MOST_EFFECTS:
                    template = "{man} has had {most} effects, and can have no more just now."
                    self._say(template, kit.Tone.WARNING, most=MOST_EFFECTS)
                self._apply(effect, what_of(effect, self.book), entry)

    def _apply(self, effect: Effect, what: str, entry: str) -> None:
        match effect.do:
            case Do.ADD:
                self.gain(what, amount := self.amount(effect.amount, entry, what))
                now, by = as_written(self.man.tally[what]), signed(amount)
                self._say("{man}: {what} {by}, making {now}.", what=what, by=by, now=now)
            case Do.SET_LEVEL:
                self.take_level(
                    self._rung(what, self.man.level, self.book.names("levels"), "level")
                )
            case Do.SET_RANK:
                self._take_rank(self._rung(what, self.man.rank, self.book.ranks, "rank"))
            case Do.SET_STATUS:
                self._take_status(self.book.status(what))
            case Do.MISS_GAMES | Do.MISS_PERIODS:
                self._miss(effect, what, entry)
            case Do.GIVE_SKILL:
                self._learn(what)
            case Do.GIVE_MEDAL:
                next(e for e in self.book.medals if e.name == what).award(self.man, self.umpire)
            case Do.ROLL:
                self._roll(what)
            case Do.SAY:
                self._say("{man}: {text}", text=what)

    def _roll(self, table: str) -> None:
        book, modifiers = self.book, dict[str, int]()
        for row in (each for each in book.modifiers if listed_table(each.table, book) == table):
            why = " and ".join(filter(None, [row.for_each, row.only_if])) or "always"
            amount = int(row.amount * self.times(row.for_each, row.only_if))
            modifiers[why] = modifiers.get(why, 0) + amount
        others = (each for each in book.dice if listed_table(each.table, book) == table)
        dice = next((each.dice for each in others if self.times("", each.only_if)), "")
        outcome = self.umpire.roll(
            table, about=self.man, by=self._seat, modifiers=modifiers, dice=dice
        )
        effects = effects_of(table, outcome, book)
        if all(each.what != outcome for each in effects):
            title = book.rulebook.tables[table].title
            self._say("{man}, on the {title}: {outcome}.", title=title, outcome=outcome)
        self.undergo(effects, "effects")

    def _rung(self, what: str, held: str, ladder: list[str], called: str) -> str:
        if what == ASK:
            question = kit.Choice(f"{self.man.name}: which {called}?", ladder)
            return self.umpire.ask(called, self._seat, question, about=self.man)
        if what not in (UP, DOWN):
            return what
        place = (ladder.index(held) if held in ladder else 0) + (1 if what == UP else -1)
        return ladder[place] if 0 <= place < len(ladder) else held

    def take_level(self, level: str) -> None:
        levels, was, self.man.level = self.book.names("levels"), self.man.level, level
        if self.game and level != was:
            rises = was not in levels or levels.index(level) > levels.index(was)
            self._say("{man} is now {man.level}.", kit.Tone.GOOD if rises else kit.Tone.BAD)

    def _take_rank(self, rank: str) -> None:
        was, self.man.rank = self.man.rank, rank
        if self.game and rank != was:
            self._say("{man} is now {man.rank}.", kit.Tone.PROMOTION)

    def _take_status(self, status: Status | None) -> None:
        assert status
        stays_gone = self.man.status.is_gone and status.counts_as is Standing.WOUNDED
        if status.name == self.man.word or self.man.status is Standing.KILLED or stays_gone:
            return
        if status.counts_as.is_gone and self.is_spared:
            self._say("{man} would be {word}, but is spared.", word=status.name.lower())
            status = self.book.word_for(Standing.WOUNDED, Standing.AWAY)
        give_status(self.man, status, self.league)
        tone = kit.Tone.NEWS if status.counts_as.is_available else kit.Tone.BAD
        self._say("{man}: {man.word}.", tone)

    def _miss(self, effect: Effect, word: str, entry: str) -> None:
        man, unit = self.man, "game" if effect.do is Do.MISS_GAMES else "period"
        if man.status.is_gone:
            return
        if (count := int(self.amount(effect.amount, entry, f"{unit.capitalize()}s missed"))) < 1:
            return
        if word or not man.status.is_away:
            usual = self.book.word_for(Standing.WOUNDED, Standing.AWAY)
            give_status(man, self.book.status(word) or usual, self.league)
        if effect.do is Do.MISS_GAMES:
            in_all = man.games_away = man.games_away + count
        else:
            in_all = man.periods_away = man.periods_away + count
        template = "{man}: {man.word}, and misses {time}" + ("." if in_all == count else " in all.")
        self._say(template, kit.Tone.BAD, time=kit.counted(in_all, unit))

    def _learn(self, skill: str) -> None:
        """He picks another in place of one that he has."""
        rules = self.book.skills
        if not (lacking := [name for name in rules if name not in self.man.skills]):
            return
        if skill not in lacking:
            options = [kit.Option(name, name, rules[name]) for name in lacking]
            question = kit.Choice(f"{self.man.name} has earned a skill. Which?", options)
            skill = self.umpire.ask("skill", self._seat, question, about=self.man).id
        self.man.skills.append(skill)
        self._say("{man} gains the skill {skill}.", kit.Tone.GOOD, skill=skill)

    @property
    def _seat(self) -> str:
        return self.man.player if self.man.player in self.league.seats() else ORGANISER

    def _say(self, template: str, tone: kit.Tone = kit.Tone.NEWS, **values: Any) -> None:
        """A new man's making is told in one line at its end, so its steps are set plainly."""
        self.umpire.say(
            template, tone=tone if self.game else kit.Tone.PLAIN, man=self.man, **values
        )


def signed(amount: Score) -> str:
    return f"{'' if amount < 0 else '+'}{as_written(amount)}"
