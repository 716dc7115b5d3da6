"""Opsroom's own model of a fight. It reproduces no host game; `dogfight.toml` has its numbers."""

from dataclasses import dataclass
from typing import TypeAlias

from opsroom.airwar.dogfight.combatants import Combatant, Formation, Rating
from opsroom.airwar.missions.engagement import Aircraft, Engagement, Lethality, Objective, Role
from opsroom.engine.errors import BadTable
from opsroom.engine.rules.dice import Chance, draw, pick
from opsroom.engine.rules.rulebook import Rulebook, cached

DOGFIGHT = Rulebook.shipped(__package__, "dogfight.toml")


Hits: TypeAlias = list[tuple[Combatant, Combatant]]
"""The firer and the target of each hit."""

_AN_ORDINARY_WEIGHT = 10_000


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


class Dogfight:
    """Fights an engagement out as it is made. Its `formations` then tell what happened to whom."""

    def __init__(self, engagement: Engagement, chance: Chance, rulebook: Rulebook) -> None:
        self._terms = _terms(engagement.lethality, rulebook)
        self._chance = chance
        self._may_leave = not engagement.to_the_finish
        one, other = engagement.flights
        # So that it cannot matter which of them a rule names first.
        if other.id < one.id:
            one, other = other, one

        def rate(aircraft: Aircraft) -> Rating:
            steps = aircraft.quality + aircraft.skill
            return _rating(aircraft.role, steps, aircraft.guns, engagement.lethality, rulebook)

        self.formations = Formation(one, rate), Formation(other, rate)
        self._fight(engagement.drop)

    def _fight(self, drop: str | None) -> None:
        one, other = self.formations
        for round_ in range(1, self._terms.rounds + 1):
            if self._runs(one, other, round_, drop) or self._runs(other, one, round_, drop):
                return
            self._exchange_fire(one, other, drop)
            if round_ == 1:
                drop = None
                for each in one.combatants + other.combatants:
                    each.engaged = True
            else:
                self._attack_targets()
            if not (one.flying and other.flying):
                return

    def _runs(self, ours: Formation, theirs: Formation, round_: int, drop: str | None) -> bool:
        outmatched = ours.strength < theirs.strength * self._terms.run_below
        if not (outmatched or (ours.struck and len(ours.flying) < len(theirs.flying))):
            return False
        if not self._may_leave or drop == theirs.flight.id or round_ <= ours.flight.presses_on:
            return False
        ours.fled = True
        self._pursue(ours, theirs)
        return True

    def _pursue(self, runners: Formation, theirs: Formation) -> None:
        chance, parting = self._chance, self._terms.parting
        pursuers = [each for each in theirs.flying if chance() < parting]
        # A crowd of pursuers cannot all get behind one aircraft.
        if len(pursuers) > len(runners.flying):
            pursuers = draw(chance, pursuers, len(runners.flying))
        hits = self._aim(pursuers, runners, 1)
        missed = [pick(chance, runners.flying) for _ in range(len(pursuers) - len(hits))]
        for each in pursuers + missed:
            each.engaged = True
        self._land(hits, runners)
        for _, target in hits:
            target.engaged, target.caught_running = True, target.down

    def _exchange_fire(self, one: Formation, other: Formation, drop: str | None) -> None:
        """Everyone aims before any hit lands, so neither fires first."""
        surprise = self._terms.drop
        ours = self._aim(one.flying, other, surprise if drop == one.flight.id else 1)
        theirs = self._aim(other.flying, one, surprise if drop == other.flight.id else 1)
        self._land(ours, other)
        self._land(theirs, one)

    def _aim(self, firers: list[Combatant], enemy: Formation, advantage: float) -> Hits:
        """Most shots would miss even the easiest target, and for those none need be picked."""
        hits, chance, odds = [], self._chance, self._terms.hit * advantage
        at_best = odds / enemy.least_prowess
        for firer in firers:
            if (roll := chance()) < at_best * firer.rating.firepower:
                target = pick(chance, enemy.flying)
                if target.rating.is_bomber:
                    target = self._past_the_escort(target, enemy.flying)
                if roll < odds * firer.rating.firepower / target.rating.prowess:
                    hits.append((firer, target))
        return hits

    def _past_the_escort(self, bomber: Combatant, targets: list[Combatant]) -> Combatant:
        escorts = [each for each in targets if not each.rating.is_bomber]
        is_drawn_off = escorts and self._chance() < self._terms.cover
        return pick(self._chance, escorts) if is_drawn_off else bomber

    def _land(self, hits: Hits, ours: Formation) -> None:
        """Land the hits in a random order, since the last to hit an aircraft gets the kill."""
        for firer, target in draw(self._chance, hits, len(hits)) if len(hits) > 1 else hits:
            if not target.down:
                self._hit(firer, target)
        someone_left = False
        for _, target in hits:
            is_hurt = target.battered or target.aircraft.crew[0] in target.wounded
            if (target.down or (is_hurt and self._may_leave)) and target in ours.flying:
                ours.lose(target)
                someone_left |= not target.down
        ours.fled |= someone_left and not ours.flying

    def _hit(self, firer: Combatant, target: Combatant) -> None:
        chance, terms = self._chance, self._terms
        gunners, crew = firer.aircraft.crew, target.aircraft.crew
        gunner = pick(chance, gunners) if len(gunners) > 1 else gunners[0]
        firer.scorers += (gunner,)
        target.hit_by += (gunner,)
        taken = len(target.hit_by)
        target.battered = taken >= terms.break_off
        roll, fatal = chance(), terms.down * taken / target.rating.toughness
        if roll < fatal:
            target.down = True
            target.killed = tuple(man for man in crew if chance() < terms.killed)
            return
        target.severities += ((1 - roll) / (1 - fatal),)
        if chance() < terms.wound:
            target.wounded += (pick(chance, crew),)

    def _attack_targets(self) -> None:
        for ours in self.formations:
            for each in ours.strikers() if ours.flight.objective is Objective.STRIKE else ():
                if not each.struck and self._chance() < self._terms.strike:
                    each.struck = ours.struck = True


@cached
def _terms(lethality: Lethality, rulebook: Rulebook) -> Terms:
    for row in rulebook.catalogue("dogfight", Terms):
        if row.lethality == lethality:
            return row
    raise BadTable(f"In dogfight: the rules need a row with lethality {lethality.value!r}.")


@cached
def _rating(
    role: Role, steps: float, guns: int, lethality: Lethality, rulebook: Rulebook
) -> Rating:
    """What an aircraft of that role is worth, with those steps of machine and skill together."""
    build = {each.role: each for each in rulebook.catalogue("dogfight-roles", Build)}[role]
    edge = _terms(lethality, rulebook).edge
    prowess, firepower = edge**steps, edge ** (steps + guns) * build.guns
    weight = round(firepower * build.toughness * _AN_ORDINARY_WEIGHT)
    return Rating(prowess, firepower, build.toughness, weight, role is Role.BOMBER)
