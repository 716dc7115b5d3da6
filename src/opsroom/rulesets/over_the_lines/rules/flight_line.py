"""The aircraft that a team takes up, who flies each, and what replaces those that are destroyed."""

from collections import Counter

from opsroom.kit import Allocation, Choice, Group, Role, Tone, Umpire

from ..state.crews import Flyer, Post
from ..state.history import Berth, Entry, Oddball
from ..state.war import Force, Sortie, Team, War
from ..tables.vintage import Chart
from . import plane_selection, recruiting

_SECOND_SEAT = {Role.TWO_SEATER: Post.OBSERVER, Role.BOMBER: Post.GUNNER}


def equip(force: Force, team: Team, war: War, umpire: Umpire) -> None:
    leader = war.man(force.leader)
    unmanned: list[Sortie] = []
    for role, count in Counter(force.classes).items():
        entry = plane_selection.entry_for(role, team, leader, war, umpire)
        chart = Chart(team.nation, role, entry.season)
        berths = _berths(count, entry, chart, leader, umpire)
        aircraft = (Sortie([], role, entry.type_in(berth), berth) for berth in berths)
        unmanned += sorted(aircraft, key=lambda each: chart.age(each.type, umpire.rulebook))
    _give_out(unmanned, [war.pilot(sortie) for sortie in force.sorties], leader, umpire)
    force.sorties = unmanned
    for sortie in force.sorties:
        if post := _SECOND_SEAT.get(sortie.role):
            sortie.crew.append(recruiting.find_a_crewman(team, post, war, umpire).id)


def _berths(count: int, entry: Entry, chart: Chart, leader: Flyer, umpire: Umpire) -> list[Berth]:
    """A mixed squadron sends half of each, and the leader chooses the odd one."""
    halves = range(len(entry.halves))
    each, odd = divmod(count, len(halves))
    berths = [Berth(half, number) for half in halves for number in range(each)]
    if not odd:
        return berths
    spares = {entry.type_in(Berth(half, each)): Berth(half, each) for half in reversed(halves)}
    types = sorted(spares, key=lambda flown: chart.age(flown, umpire.rulebook))
    if len(types) > 1:
        question = Choice("Which type is the odd aircraft?", types)
        return [*berths, spares[umpire.ask("odd-aircraft", leader.player, question, about=leader)]]
    return [*berths, spares[types[0]]]


def _give_out(aircraft: list[Sortie], pilots: list[Flyer], leader: Flyer, umpire: Umpire) -> None:
    """`aircraft` has the best first, and these are suggested for the most seasoned pilots."""
    shares: dict[str, list[Flyer]] = {}
    seasoned = sorted(pilots, key=lambda pilot: pilot.missions_with_medals, reverse=True)
    for each, pilot in zip(aircraft, seasoned, strict=True):
        shares.setdefault(each.type, []).append(pilot)
    if len(shares) > 1:
        question = Allocation(
            f"{leader.name} gives out the aircraft",
            pilots,
            [Group(flown, flown, most=len(men)) for flown, men in shares.items()],
            suggested=shares,
            must_go=[pilot.id for pilot in pilots],
        )
        shares = umpire.ask("aircraft", leader.player, question, about=leader)
    for each in aircraft:
        each.crew = [shares[each.type].pop(0).id]


def replace_losses(force: Force, team: Team, war: War, umpire: Umpire) -> None:
    """Only in a mixed squadron can a replacement be of another type."""
    for sortie in force.sorties:
        entry = team.history.of(sortie.role, war.under_way.season)
        if sortie.destroyed and entry and entry.is_mixed:
            chart = Chart(team.nation, entry.role, entry.season)
            _replace(sortie, entry, chart, war.pilot(sortie), umpire)


def _replace(lost: Sortie, entry: Entry, chart: Chart, pilot: Flyer, umpire: Umpire) -> None:
    assert lost.berth
    entry.oddballs = [each for each in entry.oddballs if each.berth != lost.berth]
    new = umpire.roll(chart.id, about=pilot, by=pilot.player)
    if new not in entry.main_types:
        new = umpire.roll(chart.id, about=pilot, by=pilot.player)
    if new in entry.main_types:
        template = "{pilot}'s {old} is made good from the squadron's own types."
        umpire.say(template, pilot=pilot, old=lost.type)
        return
    entry.oddballs.append(Oddball(lost.berth, new))
    umpire.say(
        "{pilot}'s {old} is replaced by an oddball for {season}: one {new}.",
        tone=Tone.NEWS,
        pilot=pilot,
        old=lost.type,
        season=entry.season.called,
        new=new,
    )
