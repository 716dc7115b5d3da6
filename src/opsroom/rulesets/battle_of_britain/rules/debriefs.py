"""The debrief question for a game: who is in it, and what these rules want to know."""

from dataclasses import dataclass
from typing import Any

from opsroom import kit

from ..state import LUFTWAFFE, RAF, Game, Pilot, Raider, War
from . import pilots

_MOST_EP = 9999

KILLED: kit.CrewDetail[bool] = kit.CrewDetail(
    "killed",
    kit.Flag("Killed"),
    lambda aircraft, man: man in aircraft.killed,
    fates=(kit.Fate.DOWN,),
)
HITS: kit.CrewDetail[bool] = kit.CrewDetail(
    "hits", kit.Flag("Scored hits"), lambda aircraft, man: man in aircraft.scorers
)
OWN_COUNT: kit.FlightDetail[bool] = kit.FlightDetail(
    "own-count", kit.Flag("We count EP ourselves"), side=RAF, rare=True
)
OWN_EP: kit.CrewDetail[int] = kit.CrewDetail(
    "ep", kit.Number("EP, before the campaign's extras", 0, _MOST_EP, 0), after=OWN_COUNT.id
)


@dataclass(frozen=True)
class Type:
    name: str
    quality: int


def turns(game: Game, rulebook: kit.Rulebook) -> kit.FlightDetail[int]:
    least = max(game.turn, 1)
    usual = game.last_turn or max(least, rulebook.number("usual-turns"))
    question = kit.Number("Turns played", least, max(usual, rulebook.number("most-turns")), usual)
    return kit.FlightDetail("turns", question, side=RAF, rare=True)


def bombed(game: Game, rulebook: kit.Rulebook) -> kit.FlightDetail[int]:
    prompt = f"Bombers that flew {rulebook.number('bombing-hexes')} hexes with their bombs"
    question = kit.Number(prompt, 0, len(game.of_role(kit.Role.BOMBER)), 0)
    return kit.FlightDetail("bombed", question, _got_through, side=LUFTWAFFE)


def _got_through(raid: kit.Formation, raf: kit.Formation) -> int:
    return sum(e.rating.is_bomber and (e.struck or e in raid.flying) for e in raid.combatants)


def question(game: Game, war: War, rulebook: kit.Rulebook) -> kit.Debrief:
    of_flights: list[kit.FlightDetail[Any]] = [] if game.last_turn else [turns(game, rulebook)]
    of_flights += (
        [OWN_COUNT, bombed(game, rulebook)] if game.of_role(kit.Role.BOMBER) else [OWN_COUNT]
    )
    asks = kit.Questionnaire(
        (kit.Fate.HOME, kit.Fate.DAMAGED, kit.Fate.DOWN),
        tuple(of_flights),
        of_crews=tuple(each.only_for(RAF) for each in (KILLED, kit.WOUNDED, HITS, OWN_EP)),
    )
    flights = _squadron(war, rulebook), _raid(game, war, rulebook)
    meeting = kit.Engagement(flights, war.options.lethality, spare_pilots=war.options.spare_pilots)
    return kit.Debrief("How did it go?", meeting, asks)


def _squadron(war: War, rulebook: kit.Rulebook) -> kit.Flight:
    aircraft = [_interceptor(pilot, war, rulebook) for pilot in war.flight]
    return kit.Flight(
        RAF, war.squadron, aircraft, kit.Objective.DEFEND, rulebook.number("rounds-pressed")
    )


def _interceptor(pilot: Pilot, war: War, rulebook: kit.Rulebook) -> kit.Aircraft:
    skill = _skill(pilots.is_ace(pilot, rulebook), len(pilot.skills))
    skill -= (not pilot.veteran) + (pilot.fire < 0)
    crew = [kit.Crewman(pilot.id, pilot.name, war.player(pilot.player).name)]
    flown = war.options.raf_type
    return kit.Aircraft(pilot.player, flown, crew, quality=_quality(flown, rulebook), skill=skill)


def _raid(game: Game, war: War, rulebook: kit.Rulebook) -> kit.Flight:
    aircraft = [_raider(each, war, rulebook) for each in game.raiders if each.on_the_table]
    if game.of_role(kit.Role.BOMBER):
        to_the_end = rulebook.number("most-turns")
        return kit.Flight(LUFTWAFFE, "The raid", aircraft, kit.Objective.STRIKE, to_the_end)
    return kit.Flight(LUFTWAFFE, "The sweep", aircraft)


def _raider(raider: Raider, war: War, rulebook: kit.Rulebook) -> kit.Aircraft:
    flown_by = war.player(raider.player).name if raider.player else "the umpire"
    skill = _skill(raider.is_ace, raider.abilities)
    crew = [kit.Crewman(f"{raider.id}-crew", raider.name, flown_by)]
    quality = _quality(raider.type, rulebook)
    return kit.Aircraft(raider.id, raider.type, crew, raider.role, quality, skill)


def _skill(is_ace: bool, abilities: int) -> int:
    """A step for an Ace, and one for each two abilities or part of two."""
    return is_ace + (abilities + 1) // 2


def _quality(name: str, rulebook: kit.Rulebook) -> int:
    types = rulebook.catalogue("types", Type)
    return next((each.quality for each in types if each.name == name), 0)
