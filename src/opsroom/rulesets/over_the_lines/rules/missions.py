"""Rolling a mission: its season, its weather, its task and its forces."""

from dataclasses import dataclass

from opsroom import kit

from ..state import Force, Mission, Options, Season, Side, War


@dataclass(frozen=True)
class Sun:
    time: str
    sun: str


@dataclass(frozen=True)
class Escorted:
    mission: str
    role: kit.Role
    one_in: int


def roll_mission(war: War, umpire: kit.Umpire) -> Mission:
    season = season_of(war.number, war.options, umpire)
    conditions = _roll_conditions(war.options, umpire)
    task, aggressor = umpire.roll("mission"), Side(umpire.roll("aggressor").lower())
    size = max(len(war.present(side)) for side in Side)
    forces = {side: Force([kit.Role.FIGHTER] * size) for side in Side}
    for escorted in umpire.rulebook.catalogue("escorted-missions", Escorted):
        if escorted.mission == task:
            count = max(1, size // escorted.one_in)
            forces[aggressor].classes[-count:] = [escorted.role] * count
    template = "{season.called}: a {team.name} {task} mission, with {size} aircraft a side."
    team = war.teams[aggressor]
    with umpire.citing("missions-a-season", "escorted-missions"):
        umpire.say(template, tone=kit.Tone.NEWS, season=season, team=team, task=task, size=size)
    players = [player.id for player in war.present()]
    return Mission(season, task, aggressor, conditions, players, forces)


def _roll_conditions(options: Options, umpire: kit.Umpire) -> dict[str, str]:
    conditions = {"Cloud": umpire.roll("cloud")} if options.clouds else {}
    if options.sun:
        time = conditions["Time"] = umpire.roll("time-of-day")
        for place in umpire.rulebook.catalogue("sun", Sun):
            if place.time == time:
                conditions["Sun"] = place.sun
    return conditions


def season_of(mission: int, options: Options, umpire: kit.Umpire) -> Season:
    if options.seasons == "random":
        return _roll_season(umpire)
    if 1 < options.missions < len(Season):
        return Season(round((mission - 1) * max(Season) / (options.missions - 1)))
    if options.missions:
        return Season((mission - 1) * len(Season) // options.missions)
    return Season((mission - 1) // umpire.number("missions-a-season") % len(Season))


def _roll_season(umpire: kit.Umpire) -> Season:
    year = umpire.roll_number("year")
    while (name := f"{umpire.roll('season').upper()}_{year}") not in Season.__members__:
        umpire.say("That is before Summer 1915, so the season is rolled again.")
    return Season[name]
