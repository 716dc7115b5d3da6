"""A modelled fight that notes what happens in each round. Forecasts use the plain one."""

from enum import StrEnum
from typing import NamedTuple

from opsroom.airwar.dogfight.combatants import Combatant, Formation
from opsroom.airwar.dogfight.model import Dogfight, Hits
from opsroom.airwar.missions.engagement import Engagement
from opsroom.engine.rules.dice import Chance
from opsroom.engine.rules.rulebook import Rulebook


class Happening(StrEnum):
    HIT = "hit"
    DOWN = "down"
    BREAKS_OFF = "breaks off"
    STRIKES = "strikes"
    RUNS = "runs"


class Event(NamedTuple):
    round: int
    what: Happening
    of: str
    """The id of the aircraft that it happens to, or of the flight that runs."""
    by: str = ""
    """The id of the crewman who fired."""
    wounding: str = ""
    """The id of any crewman whom the hit wounded."""


class WatchedDogfight(Dogfight):
    """It only looks on, so it draws on luck exactly as the plain one does."""

    def __init__(self, engagement: Engagement, chance: Chance, rulebook: Rulebook) -> None:
        self.events: list[Event] = []
        super().__init__(engagement, chance, rulebook)

    def _runs(self, ours: Formation, theirs: Formation, round_: int, drop: str | None) -> bool:
        self._round = round_
        return super()._runs(ours, theirs, round_, drop)

    def _pursue(self, runners: Formation, theirs: Formation) -> None:
        self._note(Happening.RUNS, runners.flight.id)
        super()._pursue(runners, theirs)

    def _hit(self, firer: Combatant, target: Combatant) -> None:
        earlier = len(target.wounded)
        super()._hit(firer, target)
        what = Happening.DOWN if target.down else Happening.HIT
        wounded = [man.id for man in target.wounded[earlier:]]
        self._note(what, target.aircraft.id, target.hit_by[-1].id, *wounded)

    def _land(self, hits: Hits, ours: Formation) -> None:
        were_flying, is_running = ours.flying.copy(), ours.fled
        super()._land(hits, ours)
        for each in were_flying:
            if not (each in ours.flying or each.down or is_running):
                self._note(Happening.BREAKS_OFF, each.aircraft.id)

    def _attack_targets(self) -> None:
        yet_to = [each for ours in self.formations for each in ours.flying if not each.struck]
        super()._attack_targets()
        for each in yet_to:
            if each.struck:
                self._note(Happening.STRIKES, each.aircraft.id)

    def _note(self, what: Happening, *ids: str) -> None:
        self.events.append(Event(self._round, what, *ids))
