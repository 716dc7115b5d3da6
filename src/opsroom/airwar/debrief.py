"""The one question that takes the result of a whole fight."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from opsroom.airwar.dogfight import Combatant, Dogfight
from opsroom.airwar.engagement import Aircraft, Crewman, Engagement, Flight
from opsroom.airwar.outcome import Detail, Fate, Outcome
from opsroom.engine.codec import Json
from opsroom.engine.dice import Chance
from opsroom.engine.errors import BadAnswer, unknown
from opsroom.engine.questions import Choice, Flag, Form, Pick, Question
from opsroom.engine.questions.base import expect, object_of
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.wording import Words, compose, join, listed

Subject = Flight | Aircraft | Crewman


@dataclass
class Debrief(Question[Outcome]):
    """The answer gives, under the id of any flight, aircraft or crewman, what there is to report.

    An aircraft has a `fate` and is claimed `by` a list of enemy crewmen; the rest are the rule
    set's details. So `{}` is "everyone home".
    """

    kind = "debrief"
    auto_mark = "auto, by Opsroom's own dogfight model"
    is_a_result = True

    engagement: Engagement
    fates: list[Fate]
    details: list[Detail[Any]]

    def details_of(self, subject: Subject) -> list[Detail[Any]]:
        return [detail for detail in self.details if subject.id in detail.subjects]

    def is_asked(self, detail: Detail[Any], aircraft: Aircraft | None, outcome: Outcome) -> bool:
        """`aircraft` is the subject's, or None if the subject is a flight."""
        flights = (outcome.details.get(each.id, {}) for each in self.engagement.flights)
        called_for = detail.after is None or any(each.get(detail.after) for each in flights)
        return called_for and (aircraft is None or outcome.fate(aircraft) in detail.fates)

    def applies(
        self, field: str, subject: Subject, aircraft: Aircraft | None, outcome: Outcome
    ) -> bool:
        """Whether a field of `form_for` is worth asking, given the outcome so far."""
        if field == "by":
            return outcome.fate(subject).claimable
        details = (each for each in self.details_of(subject) if each.id == field)
        return all(self.is_asked(detail, aircraft, outcome) for detail in details)

    def without_the_needless(self, answer: dict[str, dict[str, Json]]) -> Json:
        """Drops from an answer whatever its own fates and flags make it needless to ask."""
        so_far = Outcome()
        kept = {}
        for subject, _, aircraft in self.subjects():
            report = answer[subject.id]
            if report.get("fate") in self.fates:
                so_far.fates[subject.id] = Fate(report["fate"])
            kept[subject.id] = so_far.details[subject.id] = {
                field: given
                for field, given in report.items()
                if self.applies(field, subject, aircraft, so_far)
            }
        return kept

    def subjects(self) -> Iterator[tuple[Subject, Flight, Aircraft | None]]:
        """Each with its flight and aircraft, and after whatever it depends on."""
        flights = self.engagement.flights
        yield from ((flight, flight, None) for flight in flights)
        for flight in flights:
            for aircraft in flight.aircraft:
                yield aircraft, flight, aircraft
                yield from ((crewman, flight, aircraft) for crewman in aircraft.crew)

    def form_for(self, subject: Subject, flight: Flight) -> Form:
        """All that could be reported of one subject."""
        fields: dict[str, Question[Any]] = {}
        if isinstance(subject, Aircraft):
            enemies = self.engagement.opposing(flight).crew
            friends = {man.id: f"{man.name} is on the same side." for man in flight.crew}
            fields["fate"] = Choice("Fate", self.fates)
            fields["by"] = Pick("Claimed by", enemies, [], 0, len(enemies), friends)
        fields |= {detail.id: detail.question for detail in self.details_of(subject)}
        return Form(subject.name, fields)

    def suggestion(self) -> Outcome:
        return Outcome()

    def expect_the_same_matter(self, earlier: Question[Any]) -> None:
        """Fates are given by aircraft, so each must still have the crew that flew it."""
        assert isinstance(earlier, Debrief)
        then, now = (
            {
                (each.id, man.id): man.name
                for each in debrief.engagement.aircraft
                for man in each.crew
            }
            for debrief in (earlier, self)
        )
        if gone := [name for place, name in then.items() if place not in now]:
            raise BadAnswer(f"{listed(gone)} flew in that fight, and now would not.")
        if come := [name for place, name in now.items() if place not in then]:
            raise BadAnswer(f"{listed(come)} did not fly in that fight, and now would.")

    def read(self, answer: Json) -> Outcome:
        given = expect(answer, dict, "an object with what happened under each id")
        subjects = {each[0].id: each for each in self.subjects()}
        for name in given:
            if name not in subjects:
                raise BadAnswer(unknown("flight, aircraft or crewman", name, subjects))
        outcome = Outcome()
        for subject, flight, aircraft in (subjects[name] for name in subjects if name in given):
            try:
                values = self.form_for(subject, flight).read(given[subject.id])
                if subject is aircraft:
                    _enter_fate(outcome, aircraft, values["fate"], [by.id for by in values["by"]])
                self._enter_details(outcome, subject, aircraft, values)
            except BadAnswer as error:
                raise BadAnswer(f"{subject.name}. {error}") from error
        return outcome

    def _enter_details(
        self, outcome: Outcome, subject: Subject, aircraft: Aircraft | None, values: dict[str, Any]
    ) -> None:
        for detail in self.details_of(subject):
            if values[detail.id] == detail.question.suggestion():
                continue
            if not self.is_asked(detail, aircraft, outcome):
                needs = [f"its fate is {' or '.join(detail.fates)}"]
                needs += [f"a flight has {detail.after} set"] if detail.after else []
                raise BadAnswer(f"{detail.id} applies only if {' and '.join(needs)}.")
            outcome.details.setdefault(subject.id, {})[detail.id] = values[detail.id]

    def auto(self, chance: Chance, rulebook: Rulebook) -> Outcome:
        fight, outcome = Dogfight(self.engagement, chance, rulebook), Outcome()
        fates: dict[str, Fate] = {}
        for aircraft in self.engagement.aircraft:
            if (combatant := fight.combatant(aircraft.id)).hit_by:
                _enter_fate(outcome, aircraft, *self._modelled_fate(combatant))
            fates[aircraft.id] = fate = outcome.fate(aircraft)
            for crewman in aircraft.crew:
                fates[crewman.id] = fate
        # Those that wait on a flag come after those that may set it.
        for detail in sorted(self.details, key=lambda each: each.after is not None):
            if detail.modelled and (detail.after is None or self.is_asked(detail, None, outcome)):
                usual = detail.question.suggestion()
                for subject in detail.subjects:
                    is_asked = subject not in fates or fates[subject] in detail.fates
                    if is_asked and (value := detail.modelled(fight, subject)) != usual:
                        outcome.details.setdefault(subject, {})[detail.id] = value
        return outcome

    def _modelled_fate(self, combatant: Combatant) -> tuple[Fate, list[str]]:
        if combatant.down:
            return Fate.DOWN, [combatant.hit_by[-1]]
        if combatant.battered and Fate.PROBABLE in self.fates:
            return Fate.PROBABLE, [combatant.hit_by[-1]]
        if combatant.hit_by and Fate.DAMAGED in self.fates:
            return Fate.DAMAGED, list(dict.fromkeys(combatant.hit_by))
        return Fate.HOME, []

    def write(self, value: Outcome) -> Json:
        written: dict[str, Json] = {}
        for subject, _, _ in self.subjects():
            report: dict[str, Json] = {}
            if subject.id in value.fates:
                report["fate"] = str(value.fate(subject))
            if subject.id in value.claims:
                report["by"] = value.claimants(subject)
            report |= {
                detail.id: detail.question.write(given)
                for detail, given in self._reported(value, subject)
            }
            if report:
                written[subject.id] = report
        return written

    def _reported(self, outcome: Outcome, subject: Subject) -> list[tuple[Detail[Any], Any]]:
        given = outcome.details.get(subject.id, {})
        return [(each, given[each.id]) for each in self.details_of(subject) if each.id in given]

    def schema(self) -> Json:
        forms = {each.id: self.form_for(each, flight) for each, flight, _ in self.subjects()}
        return object_of({name: form.schema() for name, form in forms.items()})

    def tell(self, value: Outcome) -> Words:
        crew = {man.id: man for man in self.engagement.crew}
        told: list[Words] = [] if value.fates else [["everyone home"]]
        for subject, _, _ in self.subjects():
            facts = [_tell(detail, given) for detail, given in self._reported(value, subject)]
            if subject.id in value.fates:
                by = [crew[man] for man in value.claimants(subject)]
                template = "{fate} by {by}" if by else "{fate}"
                facts.insert(0, compose(template, fate=str(value.fate(subject)), by=by))
            if facts:
                told.append([*_mention(subject), ", ", *join(facts, ", ")])
        return join(told, "; ")


def _enter_fate(outcome: Outcome, aircraft: Aircraft, fate: Fate, claimants: list[str]) -> None:
    if claimants and not fate.claimable:
        raise BadAnswer(f"Nobody can claim an aircraft whose fate is {fate}.")
    if len(claimants) > 1 and fate.lost:
        raise BadAnswer("A kill goes to one crewman, not to several.")
    if fate is not Fate.HOME:
        outcome.fates[aircraft.id] = fate
    if claimants:
        outcome.claims[aircraft.id] = sorted(claimants)


def _mention(subject: Subject) -> Words:
    if isinstance(subject, Aircraft):
        return compose("{pilot}'s {type}", pilot=subject.pilot, type=subject.type)
    return compose("{subject}", subject=subject)


def _tell(detail: Detail[Any], value: Any) -> Words:
    label = detail.question.prompt[:1].lower() + detail.question.prompt[1:]
    if isinstance(detail.question, Flag):
        return [label if value else f"not {label}"]
    return [f"{label}: ", *detail.question.tell(value)]
