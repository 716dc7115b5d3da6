"""The debrief question for a game: who is in it, and what these rules want to know."""

from dataclasses import dataclass, replace
from typing import Any

from opsroom.airwar.debrief import Debrief
from opsroom.airwar.dogfight import Dogfight
from opsroom.airwar.engagement import Aircraft, Crewman, Engagement, Flight, Objective, Role
from opsroom.airwar.outcome import WOUNDED, Detail, Fate
from opsroom.engine.questions import Flag, Number
from opsroom.engine.rulebook import Rulebook
from opsroom.rulesets.battle_of_britain import pilots
from opsroom.rulesets.battle_of_britain.raids import Raider
from opsroom.rulesets.battle_of_britain.state import LUFTWAFFE, RAF, Game, Pilot, War

_MOST_EP = 9999

KILLED: Detail[bool] = Detail(
    "killed", Flag("Killed"), lambda fight, man: man in fight.combatant(man).killed, (Fate.DOWN,)
)
HITS: Detail[bool] = Detail("hits", Flag("Scored hits"), Dogfight.scored_hits)
OWN_COUNT: Detail[bool] = Detail("own-count", Flag("We count EP ourselves"), rare=True)
OWN_EP: Detail[int] = Detail(
    "ep", Number("EP, before the campaign's extras", 0, _MOST_EP, 0), after=OWN_COUNT.id
)


@dataclass(frozen=True)
class Type:
    name: str
    quality: int


def turns(game: Game, rulebook: Rulebook) -> Detail[int]:
    least = max(game.turn, 1)
    usual = game.last_turn or max(least, rulebook.number("usual-turns"))
    question = Number("Turns played", least, max(usual, rulebook.number("most-turns")), usual)
    return Detail("turns", question, rare=True)


def bombed(game: Game, rulebook: Rulebook) -> Detail[int]:
    def modelled(fight: Dogfight, flight: str) -> int:
        raid = fight.formation(flight)
        return sum(e.build.is_bomber and (e.struck or e in raid.flying) for e in raid.combatants)

    prompt = f"Bombers that flew {rulebook.number('bombing-hexes')} hexes with their bombs"
    return Detail("bombed", Number(prompt, 0, len(game.of_role(Role.BOMBER)), 0), modelled)


def question(game: Game, war: War, rulebook: Rulebook) -> Debrief:
    raf, raid = _squadron(war, rulebook), _raid(game, war, rulebook)
    killed, wounded = KILLED, WOUNDED
    if war.options.spare_pilots:
        killed, wounded = replace(KILLED, modelled=None), replace(WOUNDED, modelled=_hurt_at_all)
    details: list[Detail[Any]] = [
        turns(game, rulebook).of([] if game.last_turn else [raf]),
        OWN_COUNT.of([raf]),
        bombed(game, rulebook).of([raid] if game.of_role(Role.BOMBER) else []),
        *(each.of(raf.crew) for each in (killed, wounded, HITS, OWN_EP)),
    ]
    engagement = Engagement((raf, raid), war.options.lethality)
    return Debrief("How did it go?", engagement, [Fate.HOME, Fate.DAMAGED, Fate.DOWN], details)


def _hurt_at_all(fight: Dogfight, man: str) -> bool:
    return man in fight.combatant(man).wounded + fight.combatant(man).killed


def _squadron(war: War, rulebook: Rulebook) -> Flight:
    aircraft = [_interceptor(pilot, war, rulebook) for pilot in war.flight]
    return Flight(RAF, war.squadron, aircraft, Objective.DEFEND, rulebook.number("rounds-pressed"))


def _interceptor(pilot: Pilot, war: War, rulebook: Rulebook) -> Aircraft:
    skill = _skill(pilots.is_ace(pilot, rulebook), len(pilot.abilities))
    skill -= (not pilot.veteran) + (pilot.fire < 0)
    crew = [Crewman(pilot.id, pilot.name, skill, war.player(pilot.player).name)]
    flown = war.options.raf_type
    return Aircraft(pilot.player, flown, crew, quality=_quality(flown, rulebook))


def _raid(game: Game, war: War, rulebook: Rulebook) -> Flight:
    aircraft = [_raider(each, war, rulebook) for each in game.raiders if each.on_the_table]
    if game.of_role(Role.BOMBER):
        to_the_end = rulebook.number("most-turns")
        return Flight(LUFTWAFFE, "The raid", aircraft, Objective.STRIKE, to_the_end)
    return Flight(LUFTWAFFE, "The sweep", aircraft)


def _raider(raider: Raider, war: War, rulebook: Rulebook) -> Aircraft:
    flown_by = war.player(raider.player).name if raider.player else "the umpire"
    skill = _skill(raider.is_ace, raider.abilities)
    crew = [Crewman(f"{raider.id}-crew", raider.name, skill, flown_by)]
    return Aircraft(raider.id, raider.type, crew, raider.role, _quality(raider.type, rulebook))


def _skill(is_ace: bool, abilities: int) -> int:
    """A step for an Ace, and one for each two abilities or part of two."""
    return is_ace + (abilities + 1) // 2


def _quality(name: str, rulebook: Rulebook) -> int:
    types = rulebook.catalogue("types", Type)
    return next((each.quality for each in types if each.name == name), 0)
