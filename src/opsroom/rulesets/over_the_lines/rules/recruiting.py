"""New rosters, replacements, and the observers and gunners."""

from dataclasses import dataclass
from typing import Literal

from opsroom.kit import Tone, Umpire, period_name

from ..state.crews import Flyer, Post, Standing, skill
from ..state.war import Team, TeamPlayer, War


@dataclass(frozen=True)
class Shortage:
    side: Literal["Entente", "German"]
    first: str
    last: str
    modifier: int


def raise_roster(player: TeamPlayer, war: War, umpire: Umpire) -> None:
    """Rolls a player's pilots, unless he has flown for this team before and has some waiting."""
    team = war.teams[player.side]
    if player.id in team.rosters:
        umpire.say("{player} takes up his earlier roster.", player=player)
        return
    team.rosters.append(player.id)
    for place in range(umpire.number("roster-pilots")):
        man = _enlist(team, Post.PILOT, player, war, umpire, replacement=False)
        table = "missions-junior" if place else "missions-senior"
        man.missions = umpire.roll_number(table, about=man, by=player.id)
        _introduce(man, "{player} has {rank} {man}, {skill}.", umpire, player=player)


def replace_the_lost(player: TeamPlayer, war: War, umpire: Umpire) -> None:
    while len(war.roster(player)) < umpire.number("roster-pilots"):
        man = _replacement(war.teams[player.side], Post.PILOT, player, war, umpire)
        _introduce(man, "{rank} {man}, {skill}, joins {player}'s roster.", umpire, player=player)


def borrow(player: TeamPlayer, war: War, umpire: Umpire) -> Flyer:
    man = _replacement(war.teams[player.side], Post.PILOT, player, war, umpire)
    war.set_status(man, Standing.BORROWED)
    template = "{player} borrows {rank} {man}, {skill}, for this mission."
    _introduce(man, template, umpire, player=player)
    return man


def find_a_crewman(team: Team, post: Post, war: War, umpire: Umpire) -> Flyer:
    """The team's most seasoned man of that post who is fit and free, or else a new one."""
    mission = war.under_way
    aboard = [man for sortie in mission.sorties for man in sortie.crew]
    fit = (man for man in war.serving(team, post) if man.can_fly(mission.season))
    if free := [man for man in fit if man.id not in aboard]:
        return max(free, key=lambda man: man.missions_with_medals)
    man = _replacement(team, post, None, war, umpire)
    _introduce(man, "{rank} {man}, {skill}, is a new {post}.", umpire)
    return man


def _replacement(
    team: Team, post: Post, player: TeamPlayer | None, war: War, umpire: Umpire
) -> Flyer:
    man = _enlist(team, post, player, war, umpire, replacement=True)
    season = war.under_way.season
    modifier = sum(
        each.modifier
        for each in umpire.rulebook.catalogue("replacement-modifiers", Shortage)
        if each.side.lower() == team.side and season.is_between(each.first, each.last)
    )
    man.missions = umpire.roll_number(
        "replacement", about=man, by=man.player or None, modifiers={season.called: modifier}
    )
    return man


def _enlist(
    team: Team,
    post: Post,
    player: TeamPlayer | None,
    war: War,
    umpire: Umpire,
    *,
    replacement: bool,
) -> Flyer:
    nation, seat = team.nation, player.id if player else None
    others = (man for each in war.teams.values() for man in each.roster.names())
    name = period_name(nation, umpire, player or nation, unlike=others)
    man = Flyer(umpire.new_id(post, player or nation), name, team.side, nation, post)
    man.player = seat or ""
    man.heritage = umpire.roll(f"heritage-{nation}", about=man, by=seat)
    modifiers = {"replacement": -replacement}
    man.rank = umpire.roll(f"rank-{nation}", about=man, by=seat, modifiers=modifiers)
    team.roster.add(man)
    return man


def _introduce(man: Flyer, template: str, umpire: Umpire, player: TeamPlayer | None = None) -> None:
    grade = skill(man, umpire.rulebook).name
    umpire.say(
        template, tone=Tone.NEWS, man=man, rank=man.rank, skill=grade, post=man.post, player=player
    )
