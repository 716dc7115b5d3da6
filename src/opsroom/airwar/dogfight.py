"""Opsroom's own model of a fight. It reproduces no host game; `dogfight.toml` has its numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from opsroom.airwar.engagement import Aircraft, Engagement, Flight, Lethality, Objective, Role
from opsroom.engine.dice import Chance, draw, pick
from opsroom.engine.rulebook import Rulebook, looked_up

_ID = attrgetter("id")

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

    @cached_property
    def weight(self) -> float:
        """In a flight's strength."""
        return self.guns * self.toughness

    @cached_property
    def is_bomber(self) -> bool:
        return self.role is Role.BOMBER


@dataclass(slots=True)
class Combatant:
    """One aircraft, and what has happened to it."""

    aircraft: Aircraft
    build: Build
    prowess: float
    hit_by: tuple[str, ...] = ()
    """A crewman's id for each hit. If the aircraft is down, the last of them did it."""
    wounded: tuple[str, ...] = ()
    killed: tuple[str, ...] = ()
    """Those who did not get out when it went down."""
    down: bool = False
    battered: bool = False
    broke_off: bool = False
    caught_running: bool = False
    engaged: bool = False
    """It has fired, or been fired on."""
    struck: bool = False


@dataclass(slots=True)
class Formation:
    """One flight, and how it has fared."""

    flight: Flight
    combatants: list[Combatant]
    flying: list[Combatant]
    strength: float = 0
    struck: bool = False
    fled: bool = False
    succeeded: bool = False

    @property
    def strikers(self) -> list[Combatant]:
        """Fighters attack the target themselves only if they set out with no bombers."""
        escorting = any(each.build.is_bomber for each in self.combatants)
        return [each for each in self.flying if each.build.is_bomber or not escorting]

    def close_up(self) -> None:
        self.flying = [each for each in self.flying if not (each.down or each.broke_off)]
        self.strength = sum([each.prowess * each.build.weight for each in self.flying])


class Dogfight:
    """Fights an engagement out as it is made. Ask it afterwards what happened to whom."""

    def __init__(self, engagement: Engagement, chance: Chance, rulebook: Rulebook) -> None:
        self._terms, self._builds = _numbers(engagement.lethality, rulebook)
        self._chance = chance
        self._drop = engagement.drop
        self._may_leave = not engagement.to_the_finish
        self._combatants: dict[str, Combatant] = {}
        # Sorted here and in `_form_up`, so that the order of a roster cannot matter.
        one, other = map(self._form_up, sorted(engagement.flights, key=_ID))
        self._pairs = [(one, other), (other, one)]
        self._fight()

    def formation(self, flight: str) -> Formation:
        one, other = self._pairs[0]
        return one if one.flight.id == flight else other

    def combatant(self, aircraft_or_crewman: str) -> Combatant:
        return self._combatants[aircraft_or_crewman]

    def scored_hits(self, crewman: str) -> bool:
        return any(crewman in each.hit_by for each in self._combatants.values())

    def _form_up(self, flight: Flight) -> Formation:
        combatants = []
        for aircraft in sorted(flight.aircraft, key=_ID):
            prowess = self._terms.edge ** (aircraft.quality + aircraft.crew[0].skill)
            combatants.append(each := Combatant(aircraft, self._builds[aircraft.role], prowess))
            self._combatants[aircraft.id] = each
            for crewman in aircraft.crew:
                self._combatants[crewman.id] = each
        formation = Formation(flight, combatants, combatants)
        formation.close_up()
        return formation

    def _fight(self) -> None:
        one, other = self._pairs[0]
        for round_number in range(1, self._terms.rounds + 1):
            if self._may_leave and self._someone_runs(round_number):
                break
            if self._exchange_fire(round_number):
                self._count_the_cost(one)
                self._count_the_cost(other)
            if round_number > 1:
                self._attack_target(one)
                self._attack_target(other)
            if not (one.flying and other.flying):
                break
        self._judge(one, other)
        self._judge(other, one)

    def _someone_runs(self, round_number: int) -> bool:
        for ours, theirs in self._pairs:
            outmatched = ours.strength < theirs.strength * self._terms.run_below
            if outmatched or (ours.struck and len(ours.flying) < len(theirs.flying)):
                surprised = round_number == 1 and self._drop == theirs.flight.id
                if not surprised and round_number > ours.flight.presses_on:
                    self._run(ours, theirs)
                    return True
        return False

    def _run(self, ours: Formation, theirs: Formation) -> None:
        ours.fled = True
        runners = ours.flying
        pursuers = [each for each in theirs.flying if self._chance() < self._terms.parting]
        # A crowd of pursuers cannot all get behind one aircraft.
        self._land_hits(self._aim(draw(self._chance, pursuers, len(runners)), runners, 1))
        for each in runners:
            each.caught_running = each.down
        ours.close_up()

    def _exchange_fire(self, round_number: int) -> bool:
        """Whether anyone was hit. Everyone aims before any hit lands, so neither fires first."""
        hits = []
        for ours, theirs in self._pairs:
            has_drop = round_number == 1 and self._drop == ours.flight.id
            hits += self._aim(ours.flying, theirs.flying, self._terms.drop if has_drop else 1)
        if hits:
            self._land_hits(hits)
        return bool(hits)

    def _aim(
        self, firers: Iterable[Combatant], targets: list[Combatant], advantage: float
    ) -> list[tuple[Combatant, Combatant]]:
        hits, chance, odds = [], self._chance, self._terms.hit * advantage
        for firer in firers if targets else ():
            target = targets[int(chance() * len(targets))]
            if target.build.is_bomber:
                target = self._past_the_escort(target, targets)
            firer.engaged = target.engaged = True
            if chance() < odds * firer.build.guns * firer.prowess / target.prowess:
                hits.append((firer, target))
        return hits

    def _past_the_escort(self, bomber: Combatant, targets: list[Combatant]) -> Combatant:
        escorts = [each for each in targets if not each.build.is_bomber]
        is_drawn_off = escorts and self._chance() < self._terms.cover
        return pick(self._chance, escorts) if is_drawn_off else bomber

    def _land_hits(self, hits: list[tuple[Combatant, Combatant]]) -> None:
        chance, terms = self._chance, self._terms
        for firer, target in draw(chance, hits, len(hits)) if len(hits) > 1 else hits:
            if target.down:
                continue
            target.hit_by += (pick(chance, firer.aircraft.crew).id,)
            target.battered = len(target.hit_by) >= terms.break_off
            crew = target.aircraft.crew
            if chance() < terms.down * len(target.hit_by) / target.build.toughness:
                target.down = True
                target.killed = tuple([man.id for man in crew if chance() < terms.killed])
            elif chance() < terms.wound:
                target.wounded += (pick(chance, crew).id,)

    def _count_the_cost(self, ours: Formation) -> None:
        someone_left = False
        for each in ours.flying:
            if self._may_leave and each.hit_by and not each.down:
                each.broke_off = each.battered or each.aircraft.crew[0].id in each.wounded
                someone_left |= each.broke_off
        ours.close_up()
        ours.fled = someone_left and not ours.flying

    def _attack_target(self, ours: Formation) -> None:
        for each in ours.strikers if ours.flight.objective is Objective.STRIKE else ():
            if not each.struck and self._chance() < self._terms.strike:
                each.struck = ours.struck = True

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


@looked_up
def _numbers(lethality: Lethality, rulebook: Rulebook) -> tuple[Terms, dict[Role, Build]]:
    terms = next(row for row in rulebook.catalogue("dogfight", Terms) if row.lethality == lethality)
    return terms, {build.role: build for build in rulebook.catalogue("dogfight-roles", Build)}
