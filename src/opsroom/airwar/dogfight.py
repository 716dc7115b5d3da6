"""Opsroom's own model of a fight. It reproduces no host game; `dogfight.toml` has its numbers."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from opsroom.airwar.engagement import Aircraft, Engagement, Flight, Lethality, Objective, Role
from opsroom.engine.dice import Chance, draw, pick
from opsroom.engine.rulebook import Rulebook

T = TypeVar("T")

DOGFIGHT = Rulebook.shipped(__package__, "dogfight.toml")


@dataclass(frozen=True)
class Terms:
    lethality: Lethality
    rounds: int
    hit: float
    edge: float
    drop: float
    down: float
    wound: float
    killed: float
    cover: float
    break_off: int
    run_below: float
    parting: float
    strike: float


@dataclass(frozen=True)
class Build:
    role: Role
    guns: float
    toughness: float


@dataclass
class Combatant:
    """One aircraft, and what has happened to it."""

    aircraft: Aircraft
    build: Build
    prowess: float
    hit_by: list[str] = field(default_factory=list)
    """A crewman's id for each hit. If the aircraft is down, the last of them did it."""
    wounded: list[str] = field(default_factory=list)
    killed: list[str] = field(default_factory=list)
    """Those who did not get out when it went down."""
    down: bool = False
    battered: bool = False
    broke_off: bool = False
    caught_running: bool = False
    engaged: bool = False
    """It has fired, or been fired on."""
    struck: bool = False

    @property
    def is_bomber(self) -> bool:
        return self.build.role is Role.BOMBER


@dataclass
class Formation:
    """One flight, and how it has fared."""

    flight: Flight
    combatants: list[Combatant]
    fled: bool = False
    succeeded: bool = False

    @property
    def struck(self) -> bool:
        return any(each.struck for each in self.combatants)

    @property
    def flying(self) -> list[Combatant]:
        return [each for each in self.combatants if not (each.down or each.broke_off)]

    @property
    def strikers(self) -> list[Combatant]:
        """Fighters attack the target themselves only if they set out with no bombers."""
        escorting = any(each.is_bomber for each in self.combatants)
        return [each for each in self.flying if each.is_bomber or not escorting]

    @property
    def strength(self) -> float:
        return sum(each.prowess * each.build.guns * each.build.toughness for each in self.flying)


class Dogfight:
    """Fights an engagement out as it is made. Ask it afterwards what happened to whom."""

    def __init__(self, engagement: Engagement, chance: Chance, rulebook: Rulebook) -> None:
        rows = rulebook.catalogue("dogfight", Terms)
        self._terms = next(row for row in rows if row.lethality == engagement.lethality)
        self._builds = {build.role: build for build in rulebook.catalogue("dogfight-roles", Build)}
        self._chance = chance
        self._drop = engagement.drop
        self._may_leave = not engagement.to_the_finish
        # Sorted here and in `_form_up`, so that the order of a roster cannot matter.
        one, other = (self._form_up(each) for each in sorted(engagement.flights, key=_id))
        self._pairs = [(one, other), (other, one)]
        self._fight()

    def formation(self, flight: str) -> Formation:
        return next(ours for ours, _ in self._pairs if ours.flight.id == flight)

    def combatant(self, aircraft_or_crewman: str) -> Combatant:
        return next(
            each
            for ours, _ in self._pairs
            for each in ours.combatants
            if aircraft_or_crewman in (each.aircraft.id, *(man.id for man in each.aircraft.crew))
        )

    def scored_hits(self, crewman: str) -> bool:
        return any(crewman in each.hit_by for ours, _ in self._pairs for each in ours.combatants)

    def _form_up(self, flight: Flight) -> Formation:
        combatants = [
            Combatant(
                each, self._builds[each.role], self._terms.edge ** (each.quality + each.pilot.skill)
            )
            for each in sorted(flight.aircraft, key=_id)
        ]
        return Formation(flight, combatants)

    def _fight(self) -> None:
        for round_number in range(1, self._terms.rounds + 1):
            if self._may_leave and self._someone_runs(round_number):
                break
            self._exchange_fire(round_number)
            for ours, _ in self._pairs:
                if self._may_leave:
                    self._break_off(ours)
                if round_number > 1:
                    self._attack_target(ours)
            if not all(ours.flying for ours, _ in self._pairs):
                break
        for ours, theirs in self._pairs:
            self._judge(ours, theirs)

    def _someone_runs(self, round_number: int) -> bool:
        for ours, theirs in self._pairs:
            surprised = round_number == 1 and self._drop == theirs.flight.id
            outmatched = ours.strength < theirs.strength * self._terms.run_below
            job_done = ours.struck and len(ours.flying) < len(theirs.flying)
            bound = round_number <= ours.flight.presses_on
            if (outmatched or job_done) and not (surprised or bound):
                self._run(ours, theirs)
                return True
        return False

    def _run(self, ours: Formation, theirs: Formation) -> None:
        ours.fled = True
        runners = ours.flying
        pursuers = [each for each in theirs.flying if self._chance() < self._terms.parting]
        # A crowd of pursuers cannot all get behind one aircraft.
        self._land_hits(self._aim(self._shuffled(pursuers)[: len(runners)], runners, 1))
        for each in runners:
            each.caught_running = each.down

    def _exchange_fire(self, round_number: int) -> None:
        """Everyone aims before any hit lands, so neither side fires first."""
        hits = []
        for ours, theirs in self._pairs:
            has_drop = round_number == 1 and self._drop == ours.flight.id
            hits += self._aim(ours.flying, theirs.flying, self._terms.drop if has_drop else 1)
        self._land_hits(hits)

    def _aim(
        self, firers: Iterable[Combatant], targets: list[Combatant], advantage: float
    ) -> list[tuple[Combatant, Combatant]]:
        hits = []
        for firer in firers if targets else ():
            target = self._choose_target(targets)
            firer.engaged = target.engaged = True
            odds = self._terms.hit * advantage * firer.build.guns * firer.prowess / target.prowess
            if self._chance() < odds:
                hits.append((firer, target))
        return hits

    def _choose_target(self, targets: list[Combatant]) -> Combatant:
        target = pick(self._chance, targets)
        if target.is_bomber and (escorts := [each for each in targets if not each.is_bomber]):
            drawn_off = self._chance() < self._terms.cover
            return pick(self._chance, escorts) if drawn_off else target
        return target

    def _land_hits(self, hits: list[tuple[Combatant, Combatant]]) -> None:
        for firer, target in self._shuffled(hits):
            if target.down:
                continue
            target.hit_by.append(pick(self._chance, firer.aircraft.crew).id)
            target.battered = len(target.hit_by) >= self._terms.break_off
            if self._chance() < self._terms.down * len(target.hit_by) / target.build.toughness:
                target.down = True
                crew = target.aircraft.crew
                target.killed = [man.id for man in crew if self._chance() < self._terms.killed]
            elif self._chance() < self._terms.wound:
                target.wounded.append(pick(self._chance, target.aircraft.crew).id)

    def _break_off(self, ours: Formation) -> None:
        flying = ours.flying
        for each in flying:
            each.broke_off = each.battered or each.aircraft.pilot.id in each.wounded
        ours.fled = bool(flying) and not ours.flying

    def _attack_target(self, ours: Formation) -> None:
        for each in ours.strikers if ours.flight.objective is Objective.STRIKE else ():
            each.struck = each.struck or self._chance() < self._terms.strike

    def _judge(self, ours: Formation, theirs: Formation) -> None:
        present = bool(ours.flying) and not ours.fled
        unopposed = theirs.fled or not theirs.flying
        holds = present and (unopposed or ours.strength > theirs.strength)
        match ours.flight.objective:
            case Objective.HOLD:
                ours.succeeded = holds
            case Objective.STRIKE:
                ours.succeeded = ours.struck or (present and unopposed and bool(ours.strikers))
            case Objective.DEFEND:
                ours.succeeded = holds and not theirs.struck

    def _shuffled(self, items: list[T]) -> list[T]:
        return draw(self._chance, items, len(items))


def _id(each: Flight | Aircraft) -> str:
    return each.id
