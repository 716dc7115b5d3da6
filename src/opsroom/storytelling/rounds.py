"""A modelled fight, told round by round from what the model noted."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from opsroom.airwar.dogfight.watching import Event, Happening
from opsroom.airwar.missions.engagement import Aircraft, Fate
from opsroom.engine.codec import adapter
from opsroom.engine.rules.outline import Sentence
from opsroom.engine.wording import Named
from opsroom.storytelling.fights import Fight
from opsroom.storytelling.prose import by_type, ordinal, whose

_MOST_HITS_TOLD_APART = 2
_SHORT = (["hits"], ["hits-a-stranger"], ["downs"], ["finishes"], ["wounds"])


def round_by_round(fight: Fight) -> Iterator[Sentence]:
    events, telling = adapter(list[Event]).validate_python(fight.answer.working), _Telling(fight)
    has_run = bool(events) and events[0][:3] == (1, Happening.RUNS, fight.meeting.drop)
    yield from fight.surprise("sees-first" if has_run else "bounce")
    for number, together in groupby(events, key=lambda each: each.round):
        yield from telling.of_a_round(number, list(together))
    if not any(each.by for each in events):
        yield Sentence("no-hits")
    yield from telling.of_the_target(events)
    for victim in (each for each in fight.meeting.aircraft if fight.outcome.fate(each).lost):
        if (victors := fight.victors_over(victim))[1:]:
            yield Sentence("shared-credit", victors=victors, victim=victim.pilot)
    yield from fight.damage(Fate.PROBABLE)


class _Telling:
    def __init__(self, fight: Fight) -> None:
        self._fight, meeting = fight, fight.meeting
        self._aircraft = {each.id: each for each in meeting.aircraft}
        self._men = {man.id: man for man in meeting.crew}
        self._flights = {each.id: each for each in meeting.flights}
        named = [each for flight in meeting.flights for each in fight.named_in(flight)]
        strangers = (each for each in meeting.aircraft if each not in named)
        self._types = {man.id: each.type for each in strangers for man in each.crew}
        """The type that each stranger flies, until he has been introduced."""
        self._already_hit: set[str] = set()

    def of_a_round(self, number: int, events: list[Event]) -> Iterator[Sentence]:
        clauses, nth = self._clauses([each for each in events if each.by]), ordinal(number)
        key = "round-of-one" if [e.key for e in clauses] in _SHORT else "round"
        if events[0].what is Happening.RUNS:
            side, key = self._fight.called(self._flights[events[0].of]), "chase"
            yield Sentence("runs" if number > 1 else "runs-at-once", side=side, nth=nth)
        for place in range(0, len(clauses), 2):
            first, *second = clauses[place : place + 2]
            what = Sentence("both", first=first, second=second) if second else first
            yield Sentence("meanwhile" if place else key, nth=nth, what=what)
        if leaving := self._those_that(Happening.BREAKS_OFF, events):
            yield Sentence("breaks-off", men=[each.pilot for each in leaving])

    def of_the_target(self, events: list[Event]) -> Iterator[Sentence]:
        if strikers := self._those_that(Happening.STRIKES, events):
            ours = [each.pilot for each in strikers if self._fight.is_followed(each.pilot)]
            others = by_type([each for each in strikers if each.pilot not in ours])
            yield Sentence("strikes", men=[*ours, *others])

    def _those_that(self, what: Happening, events: Iterable[Event]) -> list[Aircraft]:
        return [self._aircraft[each.of] for each in events if each.what is what]

    def _clauses(self, shots: list[Event]) -> list[Sentence]:
        """A clause for each aircraft that was hit, and the kills last. All fire at once."""
        targets = dict.fromkeys(each.of for each in shots)
        volleys = ([each for each in shots if each.of == of] for of in targets)
        clauses = list(map(self._clause, sorted(volleys, key=_harm_done_by)))
        self._already_hit.update(targets)
        hits = [each for each in clauses if each.key.startswith("hits")]
        others = [each for each in clauses if each not in hits]
        if len(hits) > _MOST_HITS_TOLD_APART:
            hits = [Sentence("many-hits", hits=[Sentence("a-hit", **e.values) for e in hits])]
        return hits + others

    def _clause(self, shots: list[Event]) -> Sentence:
        """What those shots, which are all at one aircraft, did to it."""
        aircraft, last = self._aircraft[shots[0].of], shots[-1]
        was_hit = aircraft.id in self._already_hit
        is_a_stranger = self._types.pop(aircraft.pilot.id, "")
        if last.what is Happening.DOWN:
            others = self._firers(each for each in shots if each.by != last.by)
            key = "downs-after" if others else "finishes" if was_hit else "downs"
            return Sentence(
                key, victor=self._firers([last])[0], men=others, aircraft=whose(aircraft)
            )
        if wounded := self._named(each.wounding for each in shots):
            by = self._firers(each for each in shots if each.wounding)
            return Sentence("wounds", men=by, wounded=wounded)
        firers = self._firers(shots)
        if is_a_stranger:
            return Sentence("hits-a-stranger", men=firers, victim=whose(aircraft))
        return Sentence("hits-again" if was_hit else "hits", men=firers, victim=aircraft.pilot)

    def _firers(self, shots: Iterable[Event]) -> list[Named | Sentence]:
        """The line-up names only the players' men, so any other comes with his type at first."""
        men = self._named(each.by for each in shots)
        return [
            Sentence("stranger", pilot=man, type=type_)
            if (type_ := self._types.pop(man.id, ""))
            else man
            for man in men
        ]

    def _named(self, ids: Iterable[str]) -> list[Named]:
        return [self._men[each] for each in dict.fromkeys(ids) if each]


def _harm_done_by(shots: list[Event]) -> tuple[bool, bool]:
    return shots[-1].what is Happening.DOWN, any(each.wounding for each in shots)
