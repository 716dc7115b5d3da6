"""New rosters, replacements, and the observers and gunners."""

from dataclasses import dataclass

from opsroom.airwar.people.names import period_name
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.umpire import Umpire
from opsroom.rulesets.over_the_lines.crews import Crewman, Nation, Post, Standing, skill
from opsroom.rulesets.over_the_lines.state import Player, Side, Team, War


@dataclass(frozen=True)
class Shortage:
    side: Side
    first: str
    last: str
    modifier: int


def raise_roster(player: Player, war: War, umpire: Umpire) -> None:
    """Unless he has flown for this team before, when he takes up the roster that he left."""
    team = war.teams[player.side]
    if player.id in team.rosters:
        umpire.say("{player} takes up his earlier roster.", player=player)
        return
    team.rosters.append(player.id)
    for place in range(umpire.number("roster-pilots")):
        man = _enlist(team.nation, Post.PILOT, player, war, umpire, replacement=False)
        table = "missions-junior" if place else "missions-senior"
        man.sorties = umpire.roll_number(table, about=man, by=player.id)
        _introduce(man, "{player} has {rank} {man}, {skill}.", umpire, player=player)


def replace_the_lost(player: Player, war: War, umpire: Umpire) -> None:
    while len(war.roster(player)) < umpire.number("roster-pilots"):
        man = _replacement(war.teams[player.side], Post.PILOT, player, war, umpire)
        _introduce(man, "{rank} {man}, {skill}, joins {player}'s roster.", umpire, player=player)


def borrow(player: Player, war: War, umpire: Umpire) -> Crewman:
    man = _replacement(war.teams[player.side], Post.PILOT, player, war, umpire)
    man.standing = Standing.BORROWED
    template = "{player} borrows {rank} {man}, {skill}, for this mission."
    _introduce(man, template, umpire, player=player)
    return man


def find_a_crewman(team: Team, post: Post, war: War, umpire: Umpire) -> Crewman:
    """The most seasoned who is fit and free, or else a new one."""
    mission = war.under_way
    aboard = [man for sortie in mission.sorties for man in sortie.crew]
    fit = (man for man in war.serving(team, post) if man.can_fly(mission.season))
    if free := [man for man in fit if man.id not in aboard]:
        return max(free, key=lambda man: man.missions)
    man = _replacement(team, post, None, war, umpire)
    _introduce(man, "{rank} {man}, {skill}, is a new {post}.", umpire)
    return man


def _replacement(
    team: Team, post: Post, player: Player | None, war: War, umpire: Umpire
) -> Crewman:
    man = _enlist(team.nation, post, player, war, umpire, replacement=True)
    season = war.under_way.season
    modifier = sum(
        each.modifier
        for each in umpire.rulebook.catalogue("replacement-modifiers", Shortage)
        if each.side is team.side and season.is_between(each.first, each.last)
    )
    man.sorties = umpire.roll_number(
        "replacement", about=man, by=man.player or None, modifiers={season.called: modifier}
    )
    return man


def _enlist(
    nation: Nation,
    post: Post,
    player: Player | None,
    war: War,
    umpire: Umpire,
    *,
    replacement: bool,
) -> Crewman:
    owner = player or nation
    name = period_name(nation, umpire, owner, unlike=war.crewmen.values())
    man = Crewman(umpire.new_id(post, owner), name, nation, post, player.id if player else "")
    seat = man.player or None
    man.heritage = umpire.roll(f"heritage-{nation}", about=man, by=seat)
    man.rank = umpire.roll(
        f"rank-{nation}", about=man, by=seat, modifiers={"replacement": -replacement}
    )
    war.crewmen[man.id] = man
    return man


def _introduce(man: Crewman, template: str, umpire: Umpire, player: Player | None = None) -> None:
    grade = skill(man, umpire.rulebook).name
    umpire.say(
        template, tone=Tone.NEWS, man=man, rank=man.rank, skill=grade, post=man.post, player=player
    )
