"""The debrief, and what comes of it: experience, kills, losses and wounds."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from opsroom import kit

from ..state import Flyer, Season, Side, Sortie, Standing, War
from ..tables.vintage import Chart

_PATROL = "patrol"


class Harm(StrEnum):
    UNHURT = "unhurt"
    LIGHT_WOUND = "light wound"
    HEAVY_WOUND = "heavy wound"
    KILLED = "killed"
    CAPTURED = "captured"


_LOST = (Harm.KILLED, Harm.CAPTURED)
_SEASONS_BARRED = {Harm.LIGHT_WOUND: 1, Harm.HEAVY_WOUND: 2}


def _modelled_wound(aircraft: kit.Combatant, man: kit.Named) -> Harm:
    return _wound_in(aircraft) if man in aircraft.wounded else Harm.UNHURT


def _wound_in(aircraft: kit.Combatant) -> Harm:
    return Harm.HEAVY_WOUND if len(aircraft.hit_by) > 1 else Harm.LIGHT_WOUND


HURT = kit.CrewDetail(
    "hurt",
    kit.Choice("Hurt", [each for each in Harm if each is not Harm.CAPTURED]),
    _modelled_wound,
    fates=(kit.Fate.HOME,),
    rare=True,
)
CAME_DOWN: kit.CrewDetail[Harm] = kit.CrewDetail(
    "came-down", kit.Choice("His fate", list(Harm), Harm.KILLED), fates=(kit.Fate.DOWN,)
)
UNENGAGED = kit.AircraftDetail(
    "unengaged",
    kit.Flag("Neither fired nor was fired on"),
    lambda aircraft: not aircraft.engaged,
    fates=(kit.Fate.HOME,),
    rare=True,
)
TIED: kit.AircraftDetail[list[kit.Named]] = kit.AircraftDetail(
    "tied",
    kit.enemy_crewmen("Tied for the last shot, to be cut for"),
    fates=(kit.Fate.DOWN,),
    rare=True,
)


def _question(war: War, rulebook: kit.Rulebook) -> kit.Debrief:
    flights = _flight(Side.ENTENTE, war, rulebook), _flight(Side.GERMAN, war, rulebook)
    options = war.options
    meeting = kit.Engagement(flights, options.lethality, spare_pilots=options.spare_pilots)
    of_crews = (HURT, *(_came_down(side, war) for side in Side))
    asks = kit.Questionnaire(of_aircraft=(UNENGAGED, TIED), of_crews=of_crews)
    return kit.Debrief("How did it go?", meeting, asks)


def result_form(war: War, rulebook: kit.Rulebook, seat: str) -> list[kit.Board]:
    own = (each for each in _to_be_flown(war) if not war.tables or seat in each.under_way.players)
    return next((_question(each, rulebook).on_paper() for each in own), [])


def line_ups(war: War, rulebook: kit.Rulebook) -> Iterator[kit.LineUp]:
    for each in _to_be_flown(war):
        table = each.moment() if war.tables else ""
        yield kit.LineUp(_flight(Side.ENTENTE, each, rulebook), "allied", table=table)
        yield kit.LineUp(_flight(Side.GERMAN, each, rulebook), "axis", table=table)


def _to_be_flown(war: War) -> list[War]:
    return [e for e in war.at_each_table() if e.under_way.is_equipped and not e.under_way.settled]


def _came_down(side: Side, war: War) -> kit.CrewDetail[Harm]:
    """The aggressor's men come down behind the enemy's lines, unless they were running for home."""

    def modelled(aircraft: kit.Combatant, man: kit.Named) -> Harm:
        if man in aircraft.killed:
            return Harm.KILLED
        captured = side is war.under_way.aggressor and not aircraft.caught_running
        return Harm.CAPTURED if captured else _wound_in(aircraft)

    return replace(CAME_DOWN, modelled=modelled, side=side)


def _flight(side: Side, war: War, rulebook: kit.Rulebook) -> kit.Flight:
    mission, team = war.under_way, war.teams[side]
    aircraft = [
        kit.Aircraft(
            f"{side}-{number}",
            sortie.type,
            [_aboard(man, war) for man in war.crew(sortie)],
            sortie.role,
            Chart(team.nation, sortie.role, mission.season).quality(sortie.type, rulebook),
            _skill(war.pilot(sortie), rulebook),
        )
        for number, sortie in enumerate(mission.forces[side].sorties, start=1)
    ]
    if mission.task == _PATROL:
        return kit.Flight(side, team.name, aircraft)
    aim = kit.Objective.STRIKE if side is mission.aggressor else kit.Objective.DEFEND
    return kit.Flight(side, team.name, aircraft, aim, rulebook.number("rounds-pressed"))


def _aboard(man: Flyer, war: War) -> kit.Named:
    return kit.Crewman(
        man.id, man.name, war.player(man.player).name if man.player else "", man.player
    )


def _skill(pilot: Flyer, rulebook: kit.Rulebook) -> int:
    steps = pilot.skill(rulebook).steps
    return steps + 1 if kit.makes_an_ace(pilot.kills, rulebook) else steps


def debrief(war: War, umpire: kit.Umpire, *, modelled: bool = False) -> None:
    mission, question = war.under_way, _question(war, umpire.rulebook)
    rests_on = "types", "skills", "rounds-pressed"
    outcome = question.put(war.seats_flying(), umpire, modelled=modelled, citing=rests_on)
    meeting = question.engagement
    for player in war.flying():
        player.may_change_sides = False
    fired = [man.id for victim in meeting.aircraft for man in _last_shots(victim, outcome, war)]
    for victim in meeting.aircraft:
        _credit_kill(victim, outcome, war, umpire)
    for side, flight in zip(Side, meeting.flights, strict=True):
        for sortie, aircraft in zip(mission.forces[side].sorties, flight.aircraft, strict=True):
            _log_sortie(aircraft, outcome, fired, war)
            if outcome.fate(aircraft) is kit.Fate.DOWN:
                _lose(sortie, side, war)
            for man in war.crew(sortie):
                harm = outcome.says(CAME_DOWN if sortie.destroyed else HURT, man)
                _befall(man, harm, outcome, war, umpire)
    mission.settled = True


def _last_shots(victim: kit.Aircraft, outcome: kit.Outcome, war: War) -> list[Flyer]:
    named = outcome.claimants(victim) + [man.id for man in outcome.says(TIED, victim)]
    return [war.man(man) for man in dict.fromkeys(named)]


def _credit_kill(victim: kit.Aircraft, outcome: kit.Outcome, war: War, umpire: kit.Umpire) -> None:
    if firers := _last_shots(victim, outcome, war):
        contenders = [kit.Contender(man, by=man.player or None) for man in firers]
        victor = umpire.roll_off("cut", contenders)
        losers = tuple(each.id for each in war.members() if each.side is not victor.side)
        kit.credit_kill(victor, victim, umpire, loss_to=losers)
    elif outcome.fate(victim).lost:
        kit.announce_loss(victim, umpire)


def _log_sortie(aircraft: kit.Aircraft, outcome: kit.Outcome, fired: list[str], war: War) -> None:
    """Each man in action gains a mission. A kill or a wound shows action, whatever was ticked."""
    crew = [war.man(man.id) for man in aircraft.crew]
    war.player(crew[0].player).flights += 1
    in_action = any(man.id in fired or outcome.says(HURT, man) is not Harm.UNHURT for man in crew)
    for man in crew:
        man.has_flown = True
        if in_action or not outcome.says(UNENGAGED, aircraft):
            man.missions += 1


def _lose(sortie: Sortie, side: Side, war: War) -> None:
    sortie.destroyed = True
    war.teams[side].losses += 1
    war.teams[side.enemy].kills += 1
    pilot = war.pilot(sortie)
    if pilot.status is not Standing.BORROWED:
        war.player(pilot.player).may_change_sides = True


def _befall(man: Flyer, harm: Harm, outcome: kit.Outcome, war: War, umpire: kit.Umpire) -> None:
    season = war.under_way.season
    if harm in _LOST and outcome.spares(man, harm, umpire):
        harm = Harm.HEAVY_WOUND
    if harm in _LOST:
        war.set_status(man, Standing(harm))
        man.lost_in = f"mission {war.number}, {season.called}"
        umpire.say("{man} is {harm}.", tone=kit.Tone.BAD, man=man, harm=harm)
    elif harm in _SEASONS_BARRED:
        seasons = list(Season)[season : season + _SEASONS_BARRED[harm]]
        man.barred = sorted({*man.barred, *seasons})
        template = "{man} has a {harm}, and cannot fly in {seasons}."
        called = " or ".join(each.called for each in seasons)
        umpire.say(template, tone=kit.Tone.BAD, man=man, harm=harm, seasons=called)


def verdict(war: War, rulebook: kit.Rulebook) -> str:
    """Who has won. The text names no winner, so ours is the team with more kills."""
    behind, ahead = sorted(war.teams.values(), key=lambda team: team.kills)
    kills, missions = kit.counted(ahead.kills, "kill"), kit.counted(war.flown, "mission")
    if ahead.kills == behind.kills:
        return f"It is a draw, with {kills} for each team in {missions}."
    return f"The {ahead.name} team wins, with {kills} to {behind.kills} in {missions}."
