"""The debrief question for a game: who is in it, and what these rules want to know."""

from dataclasses import dataclass
from typing import Any

from opsroom.kit import (
    WOUNDED,
    Aircraft,
    CrewDetail,
    Crewman,
    Debrief,
    Engagement,
    Fate,
    Flag,
    Flight,
    FlightDetail,
    Formation,
    Number,
    Objective,
    Questionnaire,
    Role,
    Rulebook,
)

from ..state import LUFTWAFFE, RAF, Game, Pilot, Raider, War
from . import pilots

_MOST_EP = 9999

KILLED: CrewDetail[bool] = CrewDetail(
    "killed", Flag("Killed"), lambda aircraft, man: man in aircraft.killed, fates=(Fate.DOWN,)
)
HITS: CrewDetail[bool] = CrewDetail(
    "hits", Flag("Scored hits"), lambda aircraft, man: man in aircraft.scorers
)
OWN_COUNT: FlightDetail[bool] = FlightDetail(
    "own-count", Flag("We count EP ourselves"), side=RAF, rare=True
)
OWN_EP: CrewDetail[int] = CrewDetail(
    "ep", Number("EP, before the campaign's extras", 0, _MOST_EP, 0), after=OWN_COUNT.id
)


@dataclass(frozen=True)
class Type:
    name: str
    quality: int


def turns(game: Game, rulebook: Rulebook) -> FlightDetail[int]:
    least = max(game.turn, 1)
    usual = game.last_turn or max(least, rulebook.number("usual-turns"))
    question = Number("Turns played", least, max(usual, rulebook.number("most-turns")), usual)
    return FlightDetail("turns", question, side=RAF, rare=True)


def bombed(game: Game, rulebook: Rulebook) -> FlightDetail[int]:
    prompt = f"Bombers that flew {rulebook.number('bombing-hexes')} hexes with their bombs"
    question = Number(prompt, 0, len(game.of_role(Role.BOMBER)), 0)
    return FlightDetail("bombed", question, _got_through, side=LUFTWAFFE)


def _got_through(raid: Formation, raf: Formation) -> int:
    return sum(e.rating.is_bomber and (e.struck or e in raid.flying) for e in raid.combatants)


def question(game: Game, war: War, rulebook: Rulebook) -> Debrief:
    of_flights: list[FlightDetail[Any]] = [] if game.last_turn else [turns(game, rulebook)]
    of_flights += [OWN_COUNT, bombed(game, rulebook)] if game.of_role(Role.BOMBER) else [OWN_COUNT]
    asks = Questionnaire(
        (Fate.HOME, Fate.DAMAGED, Fate.DOWN),
        tuple(of_flights),
        of_crews=tuple(each.only_for(RAF) for each in (KILLED, WOUNDED, HITS, OWN_EP)),
    )
    flights = _squadron(war, rulebook), _raid(game, war, rulebook)
    meeting = Engagement(flights, war.options.lethality, spare_pilots=war.options.spare_pilots)
    return Debrief("How did it go?", meeting, asks)


def _squadron(war: War, rulebook: Rulebook) -> Flight:
    aircraft = [_interceptor(pilot, war, rulebook) for pilot in war.flight]
    return Flight(RAF, war.squadron, aircraft, Objective.DEFEND, rulebook.number("rounds-pressed"))


def _interceptor(pilot: Pilot, war: War, rulebook: Rulebook) -> Aircraft:
    skill = _skill(pilots.is_ace(pilot, rulebook), len(pilot.skills))
    skill -= (not pilot.veteran) + (pilot.fire < 0)
    crew = [Crewman(pilot.id, pilot.name, war.player(pilot.player).name)]
    flown = war.options.raf_type
    return Aircraft(pilot.player, flown, crew, quality=_quality(flown, rulebook), skill=skill)


def _raid(game: Game, war: War, rulebook: Rulebook) -> Flight:
    aircraft = [_raider(each, war, rulebook) for each in game.raiders if each.on_the_table]
    if game.of_role(Role.BOMBER):
        to_the_end = rulebook.number("most-turns")
        return Flight(LUFTWAFFE, "The raid", aircraft, Objective.STRIKE, to_the_end)
    return Flight(LUFTWAFFE, "The sweep", aircraft)


def _raider(raider: Raider, war: War, rulebook: Rulebook) -> Aircraft:
    flown_by = war.player(raider.player).name if raider.player else "the umpire"
    skill = _skill(raider.is_ace, raider.abilities)
    crew = [Crewman(f"{raider.id}-crew", raider.name, flown_by)]
    quality = _quality(raider.type, rulebook)
    return Aircraft(raider.id, raider.type, crew, raider.role, quality, skill)


def _skill(is_ace: bool, abilities: int) -> int:
    """A step for an Ace, and one for each two abilities or part of two."""
    return is_ace + (abilities + 1) // 2


def _quality(name: str, rulebook: Rulebook) -> int:
    types = rulebook.catalogue("types", Type)
    return next((each.quality for each in types if each.name == name), 0)
