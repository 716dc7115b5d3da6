"""What these rules add to the account of a mission: its season, its task and the flight leaders."""

from opsroom import kit

from .state import Team, War

PHRASES = kit.shipped_phrases(__package__, "tables/phrases.toml")


def outline(flown: kit.Flown[War]) -> kit.Outline:
    club = flown.at_the_fight()
    war = next((club.at(each) for each in club.tables if each.id == flown.table), club)
    when = f"Mission {war.number}"
    if not (mission := war.mission):
        return kit.Outline(when=when)
    aggressor = war.teams[mission.aggressor]
    return kit.Outline(
        when=when,
        date=mission.season.called,
        task=mission.task,
        orders=[kit.Sentence("orders", team=_called(aggressor), task=mission.task)],
        leaders=[force.leader for force in mission.forces.values()],
        called={side: _called(team) for side, team in war.teams.items()},
    )


def _called(team: Team) -> kit.Sentence:
    return kit.Sentence("team", team=kit.Option(team.side, team.name))
