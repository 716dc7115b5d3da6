"""The debrief question for a game: who is in it, and what these rules want to know."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from opsroom import kit

from ..state import LUFTWAFFE, RAF, Game, Raid, War
from . import top_cover

_MOST_EP = 9999

KILLED = kit.CrewDetail(
    "killed", kit.Flag("Killed"), lambda plane, man: man in plane.killed, fates=(kit.Fate.DOWN,)
)
HITS = kit.CrewDetail("hits", kit.Flag("Scored hits"), lambda plane, man: man in plane.scorers)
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
    hexes = kit.counted(rulebook.number("bombing-hexes"), "hex", "hexes")
    prompt = f"Bombers that flew {hexes} with their bombs"
    question = kit.Number(prompt, 0, len(game.of_role(kit.Role.BOMBER)), 0)
    return kit.FlightDetail("bombed", question, _got_through, side=LUFTWAFFE)


def _got_through(raid: kit.Formation, raf: kit.Formation) -> int:
    bombers = (each for each in raid.combatants if each.rating.is_bomber)
    return sum(bomber.struck or bomber in raid.flying for bomber in bombers)


def _damaged_by(hits: int, aircraft: kit.Combatant) -> tuple[kit.Named, ...]:
    return aircraft.hit_by if len(aircraft.hit_by) >= hits else ()


def question(game: Game, war: War, rulebook: kit.Rulebook) -> kit.Debrief:
    of_flights: list[kit.FlightDetail[Any]] = [] if game.last_turn else [turns(game, rulebook)]
    of_flights.append(OWN_COUNT)
    if game.of_role(kit.Role.BOMBER):
        of_flights.append(bombed(game, rulebook))
    of_crews = tuple(each.only_for(RAF) for each in (KILLED, kit.WOUNDED, HITS, OWN_EP))
    fates = kit.Fate.HOME, kit.Fate.DAMAGED, kit.Fate.DOWN
    damaged_by = partial(_damaged_by, rulebook.number("damaging-hits"))
    asks = kit.Questionnaire(fates, tuple(of_flights), of_crews=of_crews, damaged_by=damaged_by)
    flights = _squadron(war, rulebook), _raid(game, war, rulebook)
    meeting = kit.Engagement(flights, war.options.lethality, spare_pilots=war.options.spare_pilots)
    return kit.Debrief("How did it go?", meeting, asks)


def result_form(war: War, rulebook: kit.Rulebook, seat: str) -> list[kit.Board]:
    """The debrief to come, with a line for every raider, since any may be on the table by then."""
    if not (war.game and war.game.range):
        return []
    raiders = [replace(each, on_the_table=True) for each in war.game.raiders]
    form = question(replace(war.game, raiders=raiders), war, rulebook).on_paper()
    has_top_cover = Raid.called(war.game.raid, rulebook).top_cover
    return [*form, top_cover.log_sheet(war.game)] if has_top_cover else form


def line_ups(war: War, rulebook: kit.Rulebook) -> Iterator[kit.LineUp]:
    """The raid has every raider in it, since who is on top cover is secret."""
    if war.game and war.game.range:
        raiders = [replace(each, on_the_table=True) for each in war.game.raiders]
        yield kit.LineUp(_squadron(war, rulebook), "allied")
        yield kit.LineUp(_raid(replace(war.game, raiders=raiders), war, rulebook), "axis")


def _squadron(war: War, rulebook: kit.Rulebook) -> kit.Flight:
    flown = war.options.raf_type
    aircraft = []
    for pilot in war.flight:
        skill = _skill(kit.makes_an_ace(pilot.kills, rulebook), len(pilot.abilities))
        if not pilot.veteran:
            skill -= 1
        if pilot.fire < 0:
            skill -= 1
        crew = [kit.Crewman(pilot.id, pilot.name, war.flown_by(pilot), pilot.player)]
        quality = _quality(flown, rulebook)
        aircraft.append(kit.Aircraft(pilot.player, flown, crew, quality=quality, skill=skill))
    presses_on = rulebook.number("rounds-pressed")
    return kit.Flight(RAF, war.squadron, aircraft, kit.Objective.DEFEND, presses_on)


def _raid(game: Game, war: War, rulebook: kit.Rulebook) -> kit.Flight:
    aircraft = []
    for raider in (each for each in game.raiders if each.on_the_table):
        skill = _skill(raider.is_ace, raider.abilities)
        name, note = (raider.commander, raider.name) if raider.commander else (raider.name, "")
        crew = [kit.Crewman(f"{raider.id}-crew", name, war.flown_by(raider), raider.player)]
        quality = _quality(raider.type, rulebook)
        aircraft.append(
            kit.Aircraft(raider.id, raider.type, crew, raider.role, quality, skill, note)
        )
    if game.of_role(kit.Role.BOMBER):
        to_the_end = rulebook.number("most-turns")
        return kit.Flight(LUFTWAFFE, "The raid", aircraft, kit.Objective.STRIKE, to_the_end)
    return kit.Flight(LUFTWAFFE, "The sweep", aircraft)


def _skill(is_ace: bool, abilities: int) -> int:
    """Skill in a modelled fight: a step for an Ace, and one for each two abilities or part."""
    return is_ace + (abilities + 1) // 2


def _quality(name: str, rulebook: kit.Rulebook) -> int:
    types = rulebook.catalogue("types", Type)
    return next((each.quality for each in types if each.name == name), 0)
