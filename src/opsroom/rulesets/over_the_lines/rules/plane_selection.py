"""Which types a squadron has in a season: what it flew before, its default, or what it rolls."""

from dataclasses import dataclass

from opsroom.kit import Choice, Option, Role, Umpire

from ..state.crews import Flyer, Nation, is_preferred
from ..state.history import Entry, Issue
from ..state.war import Team, War
from ..tables.vintage import Chart

_HALVES = ("first half-squadron", "second half-squadron")
_KEEP, _REQUEST = "keep", "request"


@dataclass(frozen=True)
class Unit:
    """A squadron or half-squadron that needs a type for this season."""

    name: str
    half: str | None
    chart: Chart
    leader: Flyer
    last_flown: list[str]
    """Its type in the nearest earlier season. A British squadron that was mixed then has two."""
    last_season: str


def entry_for(role: Role, team: Team, leader: Flyer, war: War, umpire: Umpire) -> Entry:
    chart = Chart(team.nation, role, war.under_way.season)
    if entry := team.history.of(role, chart.season):
        template = "The {team} {role}s have flown in {season} before, and use the same aircraft."
        umpire.say(template, team=team.name, role=role, season=chart.season.called)
        return entry
    earlier = team.history.before(role, chart.season)
    flown, when = (earlier.main_types, earlier.season.called) if earlier else ([], "")
    if _is_mixed(chart, umpire):
        units = [
            Unit(f"{team.name} {half}", half, chart, leader, flown[place : place + 1], when)
            for place, half in enumerate(_HALVES)
        ]
    else:
        units = [Unit(f"{team.name} {role}s", None, chart, leader, flown, when)]
    entry = Entry(role, chart.season, war.number, [_equip(unit, umpire) for unit in units])
    team.history.entries.append(entry)
    return entry


def _is_mixed(chart: Chart, umpire: Umpire) -> bool:
    early = chart.season.year <= umpire.number("last-mixed-british-year")
    mixes = chart.nation is Nation.GERMAN or (chart.nation is Nation.BRITISH and early)
    return mixes and chart.role is Role.FIGHTER


def _equip(unit: Unit, umpire: Umpire) -> Issue:
    in_service = unit.chart.types(umpire.rulebook)
    offers = {
        each: f"kept from {unit.last_season}" for each in unit.last_flown if each in in_service
    }
    if not offers or _requests_new_aircraft(unit, list(offers), umpire):
        why = _why_rolled(unit, list(offers))
        for _ in range(2 if is_preferred(unit.leader, umpire.rulebook) else 1):
            rolled = umpire.roll(unit.chart.id, about=unit.half, by=unit.leader.player)
            offers.setdefault(rolled, why)
    chosen = _newest(list(offers), unit.chart, umpire)
    if len(offers) > 1:
        options = {flown: Option(flown, flown, why) for flown, why in offers.items()}
        question = Choice(f"{unit.name}: which type?", list(options.values()), options[chosen])
        chosen = umpire.ask("type", unit.leader.player, question, about=unit.name).id
    template = "{unit}: {type} ({why})."
    umpire.say(template, unit=unit.name, type=chosen, why=offers[chosen])
    return Issue(chosen, offers[chosen])


def _requests_new_aircraft(unit: Unit, defaults: list[str], umpire: Umpire) -> bool:
    keep = Option(_KEEP, f"Keep the {' or '.join(defaults)}", f"as in {unit.last_season}")
    request = Option(_REQUEST, "Ask for new aircraft", "roll, and then keep either")
    newest = _newest(defaults + unit.chart.types(umpire.rulebook), unit.chart, umpire)
    question = Choice(unit.name, [request, keep], keep if newest in defaults else request)
    return umpire.ask("request", unit.leader.player, question, about=unit.name) is request


def _why_rolled(unit: Unit, defaults: list[str]) -> str:
    if defaults:
        return f"rolled, and preferred to the {' or '.join(defaults)}"
    if unit.last_flown:
        flown = " and ".join(dict.fromkeys(unit.last_flown))
        return f"rolled, with the {flown} of {unit.last_season} out of service"
    return "rolled, with no earlier season on record"


def _newest(types: list[str], chart: Chart, umpire: Umpire) -> str:
    return min(types, key=lambda each: chart.age(each, umpire.rulebook))
