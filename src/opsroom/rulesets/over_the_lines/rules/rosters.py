"""Squadron rosters: who flies and who leads, and the rolling of new men and replacements."""

from dataclasses import dataclass
from typing import Literal

from opsroom import kit

from ..state import (
    Flyer,
    Force,
    Post,
    Side,
    Sortie,
    Standing,
    Team,
    TeamPlayer,
    War,
    is_preferred,
    rung,
    skill,
)


@dataclass
class Share:
    """A player's part of his team's aircraft."""

    player: TeamPlayer
    fit: list[Flyer]
    own: int = 0
    borrowed: int = 0

    @property
    def turn(self) -> tuple[int, int]:
        """The least has the next aircraft."""
        return self.own + self.borrowed, self.player.flights


def pick_pilots(war: War, umpire: kit.Umpire) -> None:
    shares = [share for side in Side for share in _share_out(side, war)]
    questions = {
        each.player.id: _question(each, war) for each in shares if each.own < len(each.fit)
    }
    picked = umpire.ask_under_seal("pilots", questions)
    for share in shares:
        player = share.player
        borrowed = [borrow(player, war, umpire) for _ in range(share.borrowed)]
        pilots = picked.get(player.id, share.fit) + borrowed
        war.under_way.forces[player.side].sorties += [Sortie([pilot.id]) for pilot in pilots]
        if pilots:
            umpire.say("{player} flies {pilots}.", player=player, pilots=pilots)
        else:
            template = "{player} has no fit pilot, so the team's others make up the flight."
            umpire.say(template, tone=kit.Tone.WARNING, player=player)


def _share_out(side: Side, war: War) -> list[Share]:
    """As equally as fit pilots allow. Only a team that has run out of them borrows."""
    mission = war.under_way
    shares = [
        Share(player, [man for man in war.roster(player) if man.can_fly(mission.season)])
        for player in war.flying(side)
    ]
    for _ in mission.forces[side].classes:
        if able := [each for each in shares if each.own < len(each.fit)]:
            min(able, key=lambda each: each.turn).own += 1
        else:
            min(shares, key=lambda each: each.turn).borrowed += 1
    return shares


def _question(share: Share, war: War) -> kit.Pick[Flyer]:
    season = war.under_way.season
    best = sorted(
        share.fit, key=lambda man: (man.kills_with_medals, man.missions_with_medals), reverse=True
    )
    barred = {
        man.id: f"{man.name} is wounded, and cannot fly in {season.called}."
        for man in war.roster(share.player)
        if man not in share.fit
    }
    prompt = f"Pick {kit.counted(share.own, 'pilot')} for this mission"
    return kit.Pick(prompt, share.fit, best[: share.own], share.own, share.own, barred)


def find_the_leader(force: Force, war: War, umpire: kit.Umpire) -> None:
    """The highest rank, then the most missions, then a die."""

    def seniority(pilot: Flyer) -> tuple[int, int]:
        return rung(pilot, umpire.rulebook), pilot.missions_with_medals

    pilots = [war.pilot(sortie) for sortie in force.sorties]
    highest = max(map(seniority, pilots))
    seniors = [kit.Contender(each, by=each.player) for each in pilots if seniority(each) == highest]
    leader = umpire.roll_off("flight-leader", seniors)
    force.leader = leader.id
    preferred = ", and is Preferred" if is_preferred(leader, umpire.rulebook) else ""
    umpire.say("{leader.rank} {leader} leads{preferred}.", leader=leader, preferred=preferred)


@dataclass(frozen=True)
class Shortage:
    side: Literal["Entente", "German"]
    first: str
    last: str
    modifier: int


def raise_roster(player: TeamPlayer, war: War, umpire: kit.Umpire) -> None:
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


def replace_the_lost(player: TeamPlayer, war: War, umpire: kit.Umpire) -> None:
    while len(war.roster(player)) < umpire.number("roster-pilots"):
        man = _replacement(war.teams[player.side], Post.PILOT, player, war, umpire)
        _introduce(man, "{rank} {man}, {skill}, joins {player}'s roster.", umpire, player=player)


def borrow(player: TeamPlayer, war: War, umpire: kit.Umpire) -> Flyer:
    man = _replacement(war.teams[player.side], Post.PILOT, player, war, umpire)
    war.set_status(man, Standing.BORROWED)
    template = "{player} borrows {rank} {man}, {skill}, for this mission."
    _introduce(man, template, umpire, player=player)
    return man


def find_a_crewman(team: Team, post: Post, war: War, umpire: kit.Umpire) -> Flyer:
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
    team: Team, post: Post, player: TeamPlayer | None, war: War, umpire: kit.Umpire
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
    umpire: kit.Umpire,
    *,
    replacement: bool,
) -> Flyer:
    nation, seat = team.nation, player.id if player else None
    others = (man for each in war.teams.values() for man in each.roster.names())
    name = kit.period_name(nation, umpire, player or nation, unlike=others)
    man = Flyer(umpire.new_id(post, player or nation), name, team.side, nation, post)
    man.player = seat or ""
    man.heritage = umpire.roll(f"heritage-{nation}", about=man, by=seat)
    modifiers = {"replacement": -replacement}
    man.rank = umpire.roll(f"rank-{nation}", about=man, by=seat, modifiers=modifiers)
    team.roster.add(man)
    return man


def _introduce(
    man: Flyer, template: str, umpire: kit.Umpire, player: TeamPlayer | None = None
) -> None:
    grade = skill(man, umpire.rulebook).name
    umpire.say(
        template,
        tone=kit.Tone.NEWS,
        man=man,
        rank=man.rank,
        skill=grade,
        post=man.post,
        player=player,
    )
