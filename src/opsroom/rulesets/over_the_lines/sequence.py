"""The sequence of play. Each step names the next; the one in brackets may not be reached.

set_up
each mission:  muster, orders, pilots, aircraft, briefing, [debrief], careers, new_aircraft
armistice

With several tables, muster is followed by deal, and then each table goes from its orders to its
new aircraft at its own pace. The next muster comes when all of them have finished.
"""

from opsroom import kit

from .rules import club, dealing, honours, plane_selection, results, rosters
from .rules.missions import roll_mission
from .state import ClubTable, Standing, War, ladder

Next = kit.Step[War] | None

_ROLL = kit.Option("roll", "Roll the mission")


def set_up(war: War, umpire: kit.Umpire) -> Next:
    club.name_the_players(war, umpire)
    club.form_the_teams(war, umpire)
    for player in war.players:
        rosters.raise_roster(player, war, umpire)
    war.number = 1
    return muster


def muster(war: War, umpire: kit.Umpire) -> Next:
    """Waits between missions. Joining, sitting out, leaving and changing sides are actions."""
    umpire.ask("muster", war.seats_of_members(), kit.Choice("Is everyone here?", [_ROLL]))
    war.mustered = True
    return deal if dealing.tables_tonight(war) > 1 else orders


def deal(war: War, umpire: kit.Umpire) -> Next:
    if dealing.tables_tonight(war) < 2:
        return orders
    dealing.deal(war, umpire)
    return tables


def tables(war: War, umpire: kit.Umpire) -> Next:
    if war.tables:
        umpire.wait()
    war.mustered = False
    return muster if war.missions_to_deal > 0 else armistice


def orders(war: War, umpire: kit.Umpire) -> Next:
    war.mission = roll_mission(war, umpire)
    for player in war.flying():
        rosters.replace_the_lost(player, war, umpire)
    return pilots


def pilots(war: War, umpire: kit.Umpire) -> Next:
    rosters.pick_pilots(war, umpire)
    for force in war.under_way.forces.values():
        rosters.find_the_leader(force, war, umpire)
    return aircraft


def aircraft(war: War, umpire: kit.Umpire) -> Next:
    for side, force in war.under_way.forces.items():
        plane_selection.equip(force, war.teams[side], war, umpire)
    war.briefings += 1
    return briefing


def briefing(war: War, umpire: kit.Umpire) -> Next:
    war.under_way.briefed = True
    if kit.HowItWent.ask(war.seats_flying(), umpire, kit.HowItWent.ENTER) == kit.HowItWent.ENTER:
        return debrief
    results.debrief(war, umpire, modelled=True)
    return careers


def debrief(war: War, umpire: kit.Umpire) -> Next:
    results.debrief(war, umpire)
    return careers


def careers(war: War, umpire: kit.Umpire) -> Next:
    for man in map(war.man, war.under_way.aboard):
        if man.is_serving:
            honours.roll_for_medals(man, war.under_way.season, umpire)
            honours.roll_for_promotion(man, umpire)
    # Only an amendment leaves anyone else owed a roll.
    flying = war.aboard
    for team in war.teams.values():
        for man in team.roster.serving:
            if man.is_serving and man.id not in flying:
                honours.roll_for_promotion(man, umpire)
    return new_aircraft


def new_aircraft(war: War, umpire: kit.Umpire) -> Next:
    for side, force in war.under_way.forces.items():
        plane_selection.replace_losses(force, war.teams[side], war, umpire)
    return after_a_mission(war)


def after_a_mission(war: War) -> kit.Step[War]:
    _send_back_the_borrowed(war)
    war.mission, war.mustered = None, False
    war.flown += 1
    if 0 < war.options.missions <= war.flown:
        return armistice
    war.number += 1
    return muster


def _send_back_the_borrowed(war: War) -> None:
    for pilot in map(war.pilot, war.mission.sorties if war.mission else []):
        if pilot.status is Standing.BORROWED:
            war.set_status(pilot, Standing.POSTED_AWAY)


def close(table: ClubTable, war: War) -> None:
    _send_back_the_borrowed(war.at(table))
    war.tables.remove(table)
    war.flown += 1


def _at_a_table(step: kit.Step[War]) -> kit.TableStep[War, ClubTable]:
    """A step of a mission, played on the war as one of several tables knows it."""

    @kit.saved_as(step.__name__)
    def play(
        war: War, table: ClubTable, umpire: kit.Umpire
    ) -> kit.TableStep[War, ClubTable] | None:
        if step is aircraft and dealing.must_wait_for_the_history(table, war):
            umpire.wait()
        following = step(here := war.at(table), umpire)
        if following not in TABLE_STEPS:
            close(table, war)
            return None
        table.mission = here.under_way
        if step is aircraft and not war.is_getting_ready():
            war.briefings += 1
        table.mission.beside, table.mission.crewmen = table.beside, table.crewmen
        return TABLE_STEPS[following]

    return play


def armistice(war: War, umpire: kit.Umpire) -> Next:
    war.over = True
    for team in war.teams.values():
        kills, losses = kit.counted(team.kills, "kill"), kit.counted(team.losses, "loss", "losses")
        template = "The {team.name} team ends with {kills} for {losses}."
        umpire.say(template, tone=kit.Tone.NEWS, team=team, kills=kills, losses=losses)
    umpire.say("{verdict}", tone=kit.Tone.NEWS, verdict=results.verdict(war, umpire.rulebook))
    return None


def adapt(war: War, umpire: kit.Umpire, earlier: kit.Terms) -> Next:
    """More missions reopen a finished campaign, and fewer may end one that is at its muster."""
    for man in (man for team in war.teams.values() for man in team.roster.everyone):
        if man.rank not in (rank.name for rank in ladder(man.nation, umpire.rulebook)):
            raise kit.BadAnswer(f"{man.name} is a {man.rank}, so ranks must keep that row.")
    last, has_had_them = war.options.missions, 0 < war.options.missions <= war.flown
    if last == earlier.options.missions:
        return None
    if war.over and not has_had_them:
        war.over, war.number = False, war.flown + 1
        return muster
    if war.is_between_missions and 0 < last == war.flown:
        return armistice
    if war.tables and 0 < last < war.number - 1:
        raise kit.BadAnswer(f"Mission {war.number - 1} has begun, so missions cannot be {last}.")
    if has_had_them:
        reached = war.flown if war.over or war.is_between_missions else war.number
        raise kit.BadAnswer(f"Play has reached mission {reached}, so missions cannot be {last}.")
    return None


_MISSION: list[kit.Step[War]] = [orders, pilots, aircraft, briefing, debrief, careers, new_aircraft]
STEPS: list[kit.Step[War]] = [set_up, muster, deal, tables, *_MISSION, armistice]
TABLE_STEPS = {step: _at_a_table(step) for step in _MISSION}
