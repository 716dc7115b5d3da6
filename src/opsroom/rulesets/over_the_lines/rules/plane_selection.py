"""Which types a squadron has in a season, who flies each, and what replaces a lost aircraft."""

from collections import Counter
from dataclasses import dataclass

from opsroom import kit

from ..state import Berth, Entry, Flyer, Force, Issue, Nation, Oddball, Post, Sortie, Team, War
from ..tables.vintage import Chart, Type
from . import rosters

_HALVES = ("first half-squadron", "second half-squadron")
_SECOND_SEAT = {kit.Role.TWO_SEATER: Post.OBSERVER, kit.Role.BOMBER: Post.GUNNER}


@dataclass(frozen=True)
class Unit:
    """A squadron or half-squadron that needs a type for this season."""

    id: str
    """Its name as printed, which its questions go by even if the team is renamed."""
    name: str
    half: str | None
    chart: Chart
    leader: Flyer
    last_flown: list[str]
    """The unit's type in the nearest earlier season, or both types if it was mixed then."""
    last_season: str


def equip(force: Force, team: Team, war: War, umpire: kit.Umpire) -> None:
    leader = war.man(force.leader)
    unmanned: list[Sortie] = []
    for role, count in Counter(force.classes).items():
        entry = _entry_for(role, team, leader, war, umpire)
        chart = Chart(team.nation, role, entry.season)
        berths = _berths(count, entry, chart, leader, umpire)
        aircraft = (Sortie([], role, entry.type_in(berth), berth) for berth in berths)
        unmanned += sorted(aircraft, key=lambda each: chart.rank_of(each.type, umpire.rulebook))
    _give_out(unmanned, force, war, umpire)
    for sortie in force.sorties:
        has_a_gunner = Type.called(sortie.type, umpire.rulebook).gunner
        if post := Post.GUNNER if has_a_gunner else _SECOND_SEAT.get(sortie.role):
            sortie.crew.append(rosters.find_a_crewman(team, post, war, umpire).id)


def _entry_for(role: kit.Role, team: Team, leader: Flyer, war: War, umpire: kit.Umpire) -> Entry:
    chart = Chart(team.nation, role, war.under_way.season)
    if entry := team.history.of(role, chart.season):
        template = "The {team} {role}s have flown in {season} before, and use the same aircraft."
        umpire.say(template, team=team.name, role=role, season=chart.season.called)
        return entry
    earlier = team.history.before(role, chart.season, ignoring=war.under_way.beside)
    flown, when = (earlier.main_types, earlier.season.called) if earlier else ([], "")
    if _is_mixed(chart, umpire):
        units = [
            Unit(
                f"{team.usual_name} {half}",
                f"{team.name} {half}",
                half,
                chart,
                leader,
                flown[place : place + 1],
                when,
            )
            for place, half in enumerate(_HALVES)
        ]
    else:
        units = [
            Unit(
                f"{team.usual_name} {role}s",
                f"{team.name} {role}s",
                None,
                chart,
                leader,
                flown,
                when,
            )
        ]
    entry = Entry(role, chart.season, war.number, [_choose_type(unit, umpire) for unit in units])
    team.history.entries.append(entry)
    return entry


def _is_mixed(chart: Chart, umpire: kit.Umpire) -> bool:
    early = chart.season.year <= umpire.number("last-mixed-british-year")
    mixes = chart.nation is Nation.GERMAN or (chart.nation is Nation.BRITISH and early)
    return mixes and chart.role is kit.Role.FIGHTER


def _choose_type(unit: Unit, umpire: kit.Umpire) -> Issue:
    in_service = unit.chart.types(umpire.rulebook)
    defaults = [each for each in dict.fromkeys(unit.last_flown) if each in in_service]
    offers = dict.fromkeys(defaults, f"kept from {unit.last_season}")
    if not defaults or _requests_new_aircraft(unit, defaults, umpire):
        why = _why_rolled(unit, defaults)
        for _ in range(2 if unit.leader.is_preferred(umpire.rulebook) else 1):
            rolled = umpire.roll(unit.chart.id, about=unit.half, by=unit.leader.player)
            offers.setdefault(rolled, why)
    chosen = unit.chart.best_first(offers, umpire.rulebook)[0]
    if len(offers) > 1:
        options = {flown: kit.Option(flown, flown, why) for flown, why in offers.items()}
        question = kit.Choice(f"{unit.name}: which type?", list(options.values()), options[chosen])
        chosen = umpire.ask("type", unit.leader.player, question, about=unit).id
    with umpire.citing("preferred-ranks", "last-mixed-british-year"):
        umpire.say("{unit}: {type} ({why}).", unit=unit.name, type=chosen, why=offers[chosen])
    return Issue(chosen, offers[chosen])


def _requests_new_aircraft(unit: Unit, defaults: list[str], umpire: kit.Umpire) -> bool:
    keep = kit.Option("keep", f"Keep the {' or '.join(defaults)}", f"as in {unit.last_season}")
    request = kit.Option("request", "Ask for new aircraft", "roll, and then keep either")
    types = defaults + unit.chart.types(umpire.rulebook)
    best = unit.chart.best_first(types, umpire.rulebook)[0]
    question = kit.Choice(unit.name, [request, keep], keep if best in defaults else request)
    return umpire.ask("request", unit.leader.player, question, about=unit) is request


def _why_rolled(unit: Unit, defaults: list[str]) -> str:
    if defaults:
        return f"rolled, and preferred to the {' or '.join(defaults)}"
    if unit.last_flown:
        flown = " and ".join(dict.fromkeys(unit.last_flown))
        return f"rolled, with the {flown} of {unit.last_season} out of service"
    return "rolled, with no earlier season on record"


def _berths(
    count: int, entry: Entry, chart: Chart, leader: Flyer, umpire: kit.Umpire
) -> list[Berth]:
    """The berths that fly. A mixed squadron sends half of each; the leader chooses the odd one."""
    halves = range(len(entry.halves))
    each, odd = divmod(count, len(halves))
    berths = [Berth(half, number) for half in halves for number in range(each)]
    if not odd:
        return berths
    spares = {entry.type_in(Berth(half, each)): Berth(half, each) for half in reversed(halves)}
    types = chart.best_first(spares, umpire.rulebook)
    if len(types) > 1:
        question = kit.Choice("Which type is the odd aircraft?", types)
        return [*berths, spares[umpire.ask("odd-aircraft", leader.player, question, about=leader)]]
    return [*berths, spares[types[0]]]


def _give_out(aircraft: list[Sortie], force: Force, war: War, umpire: kit.Umpire) -> None:
    """The leader gives out `aircraft`. The best come first, and are suggested for seasoned men."""
    leader, pilots = war.man(force.leader), [war.pilot(sortie) for sortie in force.sorties]
    shares: dict[str, list[Flyer]] = {}
    seasoned = sorted(pilots, key=lambda pilot: pilot.missions_with_medals, reverse=True)
    for each, pilot in zip(aircraft, seasoned, strict=True):
        shares.setdefault(each.type, []).append(pilot)
    if len(shares) > 1:
        question = kit.Allocation(
            f"{leader.name} gives out the aircraft",
            pilots,
            [kit.Group(flown, flown, most=len(men)) for flown, men in shares.items()],
            suggested=shares,
            must_go=[pilot.id for pilot in pilots],
        )
        shares = umpire.ask("aircraft", leader.player, question, about=leader)
    for each in aircraft:
        each.crew = [shares[each.type].pop(0).id]
    force.sorties = aircraft


def replace_losses(force: Force, team: Team, war: War, umpire: kit.Umpire) -> None:
    """Rolls for each lost aircraft of a mixed squadron. Any other gets the same type again."""
    for sortie in force.sorties:
        entry = team.history.of(sortie.role, war.under_way.season)
        if sortie.destroyed and entry and entry.is_mixed:
            chart = Chart(team.nation, entry.role, entry.season)
            _replace(sortie, entry, chart, war.pilot(sortie), umpire)


def _replace(lost: Sortie, entry: Entry, chart: Chart, pilot: Flyer, umpire: kit.Umpire) -> None:
    assert lost.berth
    entry.oddballs = [each for each in entry.oddballs if each.berth != lost.berth]
    new = umpire.roll(chart.id, about=pilot, by=pilot.player)
    if new not in entry.main_types:
        new = umpire.roll(chart.id, about=pilot, by=pilot.player)
    if new in entry.main_types:
        template = "{pilot}'s {lost.type} is made good from the squadron's own types."
        umpire.say(template, pilot=pilot, lost=lost)
        return
    entry.oddballs.append(Oddball(lost.berth, new))
    template = "{pilot}'s {lost.type} is replaced by an oddball for {season.called}: one {new}."
    umpire.say(template, tone=kit.Tone.NEWS, pilot=pilot, lost=lost, season=entry.season, new=new)
