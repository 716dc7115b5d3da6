"""Who flew in a fight, and what its debrief says became of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.details import WOUNDED
from opsroom.airwar.missions.engagement import Aircraft, Engagement, Fate, Flight, Role
from opsroom.airwar.missions.outcome import Outcome
from opsroom.engine.play.archive import Stored
from opsroom.engine.play.records import Answer
from opsroom.engine.rules.outline import Outline, Sentence, Victory
from opsroom.engine.wording import Mention, Named
from opsroom.storytelling.past import Then
from opsroom.storytelling.prose import by_type, spelled, whose

_MOST_TYPES_NAMED = 3


@dataclass
class Fight:
    stored: Stored
    answer: Answer
    before: Then
    outline: Outline

    @cached_property
    def debrief(self) -> Debrief:
        assert isinstance(self.answer.asked.question, Debrief)
        return self.answer.asked.question

    @property
    def meeting(self) -> Engagement:
        return self.debrief.engagement

    @cached_property
    def outcome(self) -> Outcome:
        return self.debrief.read(self.answer.given)

    @property
    def is_bloodless(self) -> bool:
        return not (self.outcome.fates or self._wounded())

    def called(self, flight: Flight) -> object:
        if flight.id in self.outline.called:
            return self.outline.called[flight.id]
        return "the " + flight.name[4:] if flight.name.startswith("The ") else flight

    def is_followed(self, man: Named) -> bool:
        """Whether a man is one of the players' own, whose careers are the story."""
        sheet = self.before.sheet(man.id)
        return bool(sheet and not sheet.book.is_opposition) or not self.before.rosters

    def named_in(self, flight: Flight) -> list[Aircraft]:
        """The aircraft whose crews a line-up names: the players' own, and fighters beside them."""
        own = [each for each in flight.aircraft if self.is_followed(each.pilot)]
        return [e for e in flight.aircraft if e in own or (own and e.role is Role.FIGHTER)]

    def victors_over(self, victim: Aircraft) -> list[Named]:
        """The rules may have settled a claim otherwise, so the journal has the last word."""
        kills = (line.mentions for line in self.stored.record.public_lines if line.tone.is_a_kill)
        credited = [men[0].id for men in kills if men[1:] and men[1].id == victim.pilot.id]
        ids = credited or self.outcome.claimants(victim)
        return [man for man in self.meeting.crew if man.id in ids]

    @cached_property
    def victories(self) -> list[Victory]:
        found, seats = [], self.before.rules.seats(self.before.state)
        for ours in self.meeting.flights:
            side = Mention(ours.id, seats.get(ours.id, ours.name))
            for victim in self.meeting.opposing(ours).aircraft:
                victors = self.victors_over(victim) if self.outcome.fate(victim).lost else []
                found += [Victory(man, side, victim.pilot, victim.type) for man in victors]
        return found

    def line_up(self) -> Iterator[Sentence]:
        """The players' men by name, and then what they met."""
        named = {flight.id: self.named_in(flight) for flight in self.meeting.flights}
        for flight in sorted(self.meeting.flights, key=lambda each: not named[each.id]):
            ours, side = named[flight.id], self.called(flight)
            leader = next((e for e in flight.aircraft if e.pilot.id in self.outline.leaders), None)
            others = by_type([each for each in flight.aircraft if each not in ours])
            if ours:
                yield self._flew(ours, leader, side, is_one_of_two=all(named.values()))
            if others:
                key = "with-them" if ours else "met-under" if leader else "met"
                yield Sentence(key, types=others, leader=leader and leader.pilot)

    def _flew(
        self,
        aircraft: list[Aircraft],
        leader: Aircraft | None,
        side: object,
        *,
        is_one_of_two: bool,
    ) -> Sentence:
        aircraft = sorted(aircraft, key=lambda each: each is not leader)
        others = [self._crew(each) for each in aircraft if each is not leader]
        types, mixed = by_type(aircraft), Sentence("mixed", machines=spelled(len(aircraft)))
        key = "alone" if not aircraft[1:] else "led" if leader in aircraft else "flew"
        return Sentence(
            f"{key}-for" if is_one_of_two else key,
            side=side,
            leader=leader and self._crew(leader),
            men=others or [self._crew(aircraft[0])],
            types=mixed if types[_MOST_TYPES_NAMED:] else types,
            type=aircraft[0].type,
        )

    def _crew(self, aircraft: Aircraft) -> Named | Sentence:
        pilot, *others = aircraft.crew
        if player := self.outline.flown_by.get(pilot.id):
            key = "players-crew" if others else "players-pilot"
            return Sentence(key, pilot=pilot, others=others, player=player)
        return Sentence("crew", pilot=pilot, others=others) if others else pilot

    def surprise(self, key: str) -> Iterator[Sentence]:
        for flight in (each for each in self.meeting.flights if each.id == self.meeting.drop):
            other = self.called(self.meeting.opposing(flight))
            yield Sentence(key, side=self.called(flight), other=other)

    def as_reported(self) -> Iterator[Sentence]:
        """What happened, where no more is known than the debrief says."""
        yield from self.surprise("bounce" if self.outcome.modelled else "drop")
        fate, bags = self.outcome.fate, defaultdict[tuple[str, ...], list[Aircraft]](list)
        for each in (each for each in self.meeting.aircraft if fate(each).lost):
            bags[fate(each), *(man.id for man in self.victors_over(each))].append(each)
        for victims in bags.values():
            victors, lost = self.victors_over(victims[0]), list(map(whose, victims))
            key = (
                "shared" if victors[1:] else "shot-down" if victors else f"fate.{fate(victims[0])}"
            )
            yield Sentence(key, victors=victors, victims=lost)
        yield from self.damage(Fate.DAMAGED, Fate.PROBABLE)
        if wounded := self._wounded():
            yield Sentence("wounded", men=wounded)
        elif not self.outcome.fates:
            yield Sentence("all-home")

    def damage(self, *fates: Fate) -> Iterator[Sentence]:
        for each in (each for each in self.meeting.aircraft if self.outcome.fate(each) in fates):
            by = [man for man in self.meeting.crew if man.id in self.outcome.claimants(each)]
            key = f"fate.{self.outcome.fate(each)}" + ("-by" if by else "")
            yield Sentence(key, aircraft=whose(each), men=by)

    def details(self, knows: Callable[[str], bool]) -> Iterator[Sentence]:
        """A sentence for each further thing that was reported, if there is a phrase for it."""
        kinds = ["detail"] if self.answer.working is None else ["watched", "detail"]
        alike: dict[tuple[str, str], tuple[object, list[object]]] = {}
        for part in self.debrief.parts.values():
            subject = part.subject
            who: object = subject.pilot if isinstance(subject, Aircraft) else subject
            who = self.called(subject) if isinstance(subject, Flight) else who
            for detail, said in part.reported(self.outcome):
                if key := next(filter(knows, (f"{kind}.{detail.id}" for kind in kinds)), None):
                    alike.setdefault((key, repr(said)), (said, []))[1].append(who)
        for (key, _), (said, men) in alike.items():
            yield Sentence(key, men=men, value=spelled(said) if type(said) is int else said)

    @property
    def came_home_wounded(self) -> list[str]:
        home = (each for each in self.meeting.aircraft if not self.outcome.fate(each).lost)
        return [man.id for each in home for man in each.crew if self.outcome.says(WOUNDED, man)]

    def _wounded(self) -> list[Named]:
        return [man for man in self.meeting.crew if self.outcome.says(WOUNDED, man)]
