"""The one question that takes the result of a whole fight."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from opsroom.airwar.dogfight.model import Dogfight
from opsroom.airwar.dogfight.watching import WatchedDogfight
from opsroom.airwar.missions.details import Detail
from opsroom.airwar.missions.engagement import Aircraft, Engagement, Fate, Flight
from opsroom.airwar.missions.outcome import Fought, Outcome
from opsroom.airwar.missions.pencil import pencil_form
from opsroom.airwar.missions.questionnaire import Questionnaire, Subject
from opsroom.engine.codec import Json, to_json
from opsroom.engine.errors import BadAnswer, unknown
from opsroom.engine.rules.boards import Board
from opsroom.engine.rules.dice import Chance
from opsroom.engine.rules.questions import Choice, Flag, Form, Pick, Question
from opsroom.engine.rules.questions.base import expect, object_of
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import Words, compose, join, listed, spell

MODELLED = "modelled"
"""The key in an answer that is true if the dogfight model gave it."""


class Part(NamedTuple):
    """The part of a debrief that is about one flight, aircraft or crewman."""

    subject: Subject
    flight: Flight
    aircraft: Aircraft | None
    details: list[Detail[Any]]

    def is_asked(self, detail: Detail[Any], outcome: Outcome) -> bool:
        fits = self.aircraft is None or outcome.fate(self.aircraft) in detail.fates
        return fits and outcome.calls_for(detail)

    def applies(self, name: str, outcome: Outcome) -> bool:
        """Whether a field of its form is worth asking, given the outcome so far."""
        if name == "by":
            return outcome.fate(self.subject).claimable
        return all(self.is_asked(each, outcome) for each in self.details if each.id == name)

    def reported(self, outcome: Outcome) -> list[tuple[Detail[Any], Any]]:
        said = ((each, outcome.says(each, self.subject)) for each in self.details)
        return [(detail, value) for detail, value in said if value != detail.usual]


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
    questionnaire: Questionnaire = field(default_factory=Questionnaire)
    earlier: Json = None
    """Where a report is asked for again, the answer that was given, to be changed."""

    def put(
        self,
        seats: tuple[str, ...],
        umpire: Umpire,
        *,
        modelled: bool = False,
        citing: Iterable[str] = (),
    ) -> Outcome:
        """Ask the seats, unless they have already left the fight to the dogfight model.

        `citing` names the rule set's own entries that a modelled fight rests on.
        """
        with umpire.citing_if_auto("dogfight", "dogfight-roles", *citing):
            outcome = (
                umpire.decide("debrief", self) if modelled else umpire.ask("debrief", seats, self)
            )
        umpire.results.append(Fought(self.engagement, outcome))
        return outcome

    def pass_over(self, umpire: Umpire) -> None:
        """Count the game as played, where the players have said that nothing came of it."""
        umpire.results.append(Fought(self.engagement, Outcome()))

    @cached_property
    def parts(self) -> dict[str, Part]:
        """The parts by their subjects' ids, each after whatever it depends on."""
        parts = {}
        for subject, flight, aircraft in _subjects(self.engagement):
            enemies = self.engagement.opposing(flight).crew
            friends = [man for each in flight.aircraft if each is not aircraft for man in each.crew]
            asked = self.questionnaire.details_of(subject, flight, aircraft)
            details = [detail for each in asked if (detail := each.among(enemies, friends))]
            parts[subject.id] = Part(subject, flight, aircraft, details)
        return parts

    def form_for(self, part: Part) -> Form:
        fields: dict[str, Question[Any]] = {}
        if part.subject is part.aircraft:
            enemies = self.engagement.opposing(part.flight).crew
            friends = {man.id: f"{man.name} is on the same side." for man in part.flight.crew}
            fields["fate"] = Choice("Fate", list(self.questionnaire.fates))
            fields["by"] = Pick("Claimed by", enemies, [], 0, len(enemies), friends)
        fields |= {detail.id: detail.question for detail in part.details}
        return Form(part.subject.name, fields)

    def without_the_needless(self, answer: dict[str, dict[str, Json]]) -> Json:
        """Drops from an answer whatever its own fates and flags make it needless to ask."""
        so_far, kept = Outcome(), {}
        for subject, part in self.parts.items():
            report = answer[subject]
            if report.get("fate") in self.questionnaire.fates:
                so_far.fates[subject] = Fate(report["fate"])
            kept[subject] = {name: report[name] for name in report if part.applies(name, so_far)}
            so_far.details |= {(subject, name): given for name, given in kept[subject].items()}
        return kept

    def suggestion(self) -> Outcome:
        return self.read(self.earlier) if self.earlier else Outcome()

    def suggested_answer(self) -> Json:
        return self.earlier or {}

    def on_paper(self) -> list[Board]:
        return list(pencil_form(self.engagement, self.questionnaire))

    def auto(self, chance: Chance, rulebook: Rulebook) -> Outcome:
        fight = Dogfight(self.engagement, chance, rulebook)
        return self._as_modelled(self.questionnaire.read_off(fight))

    def auto_with_working(self, chance: Chance, rulebook: Rulebook) -> tuple[Outcome, Json]:
        fight = WatchedDogfight(self.engagement, chance, rulebook)
        return self._as_modelled(self.questionnaire.read_off(fight)), to_json(fight.events)

    def _as_modelled(self, outcome: Outcome) -> Outcome:
        outcome.modelled, outcome.spares_pilots = True, self.engagement.spare_pilots
        return outcome

    def expect_the_same_matter(self, earlier: Question[Any]) -> None:
        """Fates are given by aircraft, so each must still have the crew that flew it."""
        assert isinstance(earlier, Debrief)
        then, now = _crewing(earlier.engagement), _crewing(self.engagement)
        if gone := [name for place, name in then.items() if place not in now]:
            raise BadAnswer(f"{listed(gone)} flew in that fight, and now would not.")
        if come := [name for place, name in now.items() if place not in then]:
            raise BadAnswer(f"{listed(come)} did not fly in that fight, and now would.")

    def read(self, answer: Json) -> Outcome:
        given = expect(answer, dict, "an object with what happened under each id")
        parts, outcome = self.parts, Outcome()
        for name in given:
            if name not in parts and name != MODELLED:
                raise BadAnswer(unknown("flight, aircraft or crewman", name, parts))
        for name in (each for each in parts if each in given):
            try:
                values = self.form_for(parts[name]).read(given[name])
                _enter(parts[name], values, outcome, self.questionnaire)
            except BadAnswer as error:
                raise BadAnswer(f"{parts[name].subject.name}. {error}") from error
        is_modelled = expect(given.get(MODELLED, False), bool, f"true or false for {MODELLED}")
        return self._as_modelled(outcome) if is_modelled else outcome

    def write(self, value: Outcome) -> Json:
        written: dict[str, Json] = {}
        for subject, part in self.parts.items():
            report: dict[str, Json] = {}
            if subject in value.fates:
                report["fate"] = str(value.fates[subject])
            if subject in value.claims:
                report["by"] = value.claims[subject]
            report |= {each.id: each.question.write(said) for each, said in part.reported(value)}
            if report:
                written[subject] = report
        return written | ({MODELLED: True} if value.modelled else {})

    def schema(self) -> Json:
        reports = {id_: self.form_for(part).schema() for id_, part in self.parts.items()}
        return object_of(reports | {MODELLED: {"type": "boolean"}})

    def tell(self, value: Outcome) -> Words:
        crew = {man.id: man for man in self.engagement.crew}
        told: list[Words] = [] if value.fates else [["everyone home"]]
        for subject, part in self.parts.items():
            facts = [_tell(detail, said) for detail, said in part.reported(value)]
            if subject in value.fates:
                by = [crew[man] for man in value.claimants(part.subject)]
                template = "{fate} by {by}" if by else "{fate}"
                facts.insert(0, compose(template, fate=str(value.fates[subject]), by=by))
            if facts:
                told.append([*_mention(part.subject), ", ", *join(facts, ", ")])
        return join(told, "; ")

    def in_words(self, outcome: Outcome) -> str:
        """An outcome as the journal gives it, to be put in another question."""
        return spell(self.tell(outcome), {})


def _subjects(engagement: Engagement) -> Iterator[tuple[Subject, Flight, Aircraft | None]]:
    yield from ((flight, flight, None) for flight in engagement.flights)
    for flight in engagement.flights:
        for aircraft in flight.aircraft:
            yield aircraft, flight, aircraft
            yield from ((crewman, flight, aircraft) for crewman in aircraft.crew)


def _crewing(engagement: Engagement) -> dict[tuple[str, str], str]:
    return {(each.id, man.id): man.name for each in engagement.aircraft for man in each.crew}


def _enter(part: Part, values: dict[str, Any], outcome: Outcome, asks: Questionnaire) -> None:
    if part.subject is part.aircraft:
        fate, claimants = values["fate"], sorted(man.id for man in values["by"])
        if claimants and not fate.claimable:
            raise BadAnswer(f"Nobody can claim an aircraft whose fate is {fate}.")
        if len(claimants) > 1 and fate.lost and not asks.shares_kills:
            raise BadAnswer("A kill goes to one crewman, not to several.")
        outcome.enter_fate(part.subject, fate, claimants)
    for detail in (each for each in part.details if values[each.id] != each.usual):
        if not part.is_asked(detail, outcome):
            needs = [f"its fate is {' or '.join(detail.fates)}"]
            needs += [f"a flight has {detail.after} set"] if detail.after else []
            raise BadAnswer(f"{detail.id} applies only if {' and '.join(needs)}.")
        if detail.is_unclaimed and outcome.claimants(part.subject):
            raise BadAnswer(f'With "{detail.question.prompt}", no enemy can claim it.')
        for other in (each for each in part.details if each.id == detail.unless):
            if values[other.id]:
                said = f'"{detail.question.prompt}" and "{other.question.prompt}"'
                raise BadAnswer(f"{said} cannot both be so. Untick one of them.")
        outcome.enter(detail, part.subject, values[detail.id])


def _mention(subject: Subject) -> Words:
    if isinstance(subject, Aircraft):
        return compose("{pilot}'s {type}", pilot=subject.pilot, type=subject.type)
    return compose("{subject}", subject=subject)


def _tell(detail: Detail[Any], value: Any) -> Words:
    label = detail.question.prompt[:1].lower() + detail.question.prompt[1:]
    if isinstance(detail.question, Flag):
        return [label if value else f"not {label}"]
    return [f"{label}: ", *detail.question.tell(value)]
