"""Squadron rosters: who flies and who leads, and the rolling of new men and replacements."""

from dataclasses import dataclass
from typing import Literal

from opsroom import kit

from ..state import Flyer, Force, Post, Side, Sortie, Standing, Team, TeamPlayer, War


@dataclass(frozen=True)
class Shortage:
    side: Literal["Entente", "German"]
    first: str
    last: str
    modifier: int


@dataclass
class Share:
    """A player's part of his team's aircraft."""

    player: TeamPlayer
    fit: list[Flyer]
    own: int = 0
    borrowed: int = 0

    @property
    def has_a_spare(self) -> bool:
        return self.own < len(self.fit)

    @property
    def turn(self) -> tuple[int, int]:
        """The share's place in the queue for the next aircraft. The lowest is first."""
        return self.own + self.borrowed, self.player.flights


def pick_pilots(war: War, umpire: kit.Umpire) -> None:
    shares = [share for side in Side for share in _share_out(side, war)]
    questions = {each.player.id: _question(each, war) for each in shares if each.has_a_spare}
    picked = umpire.ask_under_seal("pilots", questions)
    for share in shares:
        player = share.player
        borrowed = [_borrow(player, war, umpire) for _ in range(share.borrowed)]
        pilots = picked.get(player.id, share.fit) + borrowed
        war.under_way.forces[player.side].sorties += [Sortie([pilot.id]) for pilot in pilots]
        if pilots:
            umpire.say("{player} flies {pilots}.", player=player, pilots=pilots)
        else:
            template = "{player} has no fit pilot, so the team's others make up the flight."
            umpire.say(template, tone=kit.Tone.WARNING, player=player)


def _share_out(side: Side, war: War) -> list[Share]:
    """Shares out a team's aircraft as equally as fit pilots allow, and borrows for the rest."""
    mission = war.under_way
    shares = [
        Share(player, [man for man in war.roster(player) if man.can_fly(mission.season)])
        for player in war.flying(side)
    ]
    for _ in mission.forces[side].classes:
        if able := [each for each in shares if each.has_a_spare]:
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
    """The Flight Leader has the highest rank, then the most missions, then the highest die."""

    def seniority(pilot: Flyer) -> tuple[int, int]:
        return pilot.rung(umpire.rulebook), pilot.missions_with_medals

    pilots = [war.pilot(sortie) for sortie in force.sorties]
    highest = max(map(seniority, pilots))
    seniors = [kit.Contender(each, by=each.player) for each in pilots if seniority(each) == highest]
    leader = umpire.roll_off("flight-leader", seniors)
    force.leader = leader.id
    preferred = ", and is Preferred" if leader.is_preferred(umpire.rulebook) else ""
    with umpire.citing("preferred-ranks"):
        umpire.say("{leader.rank} {leader} leads{preferred}.", leader=leader, preferred=preferred)


def raise_roster(player: TeamPlayer, war: War, umpire: kit.Umpire) -> None:
    """Rolls a player's pilots, unless he has flown for this team before and has some waiting."""
    team = war.teams[player.side]
    if player.id in team.rosters:
        umpire.say("{player} takes up his earlier roster.", player=player)
        return
    team.rosters.append(player.id)
    for place in range(umpire.number("roster-pilots")):
        man = _enlist(team, Post.PILOT, player.id, war, umpire)
        man.rank = umpire.roll(f"rank-{team.nation}", about=man, by=player.id)
        table = "missions-junior" if place else "missions-senior"
        man.missions = umpire.roll_number(table, about=man, by=player.id)
        _introduce(man, "{player} has {man.rank} {man}, {skill}.", war, umpire)


def replace_the_lost(player: TeamPlayer, war: War, umpire: kit.Umpire) -> None:
    while len(war.roster(player)) < umpire.number("roster-pilots"):
        man = _replacement(war.teams[player.side], Post.PILOT, player.id, war, umpire)
        _introduce(man, "{man.rank} {man}, {skill}, joins {player}'s roster.", war, umpire)


def _borrow(player: TeamPlayer, war: War, umpire: kit.Umpire) -> Flyer:
    man = _replacement(war.teams[player.side], Post.PILOT, player.id, war, umpire)
    war.set_status(man, Standing.BORROWED)
    _introduce(man, "{player} borrows {man.rank} {man}, {skill}, for this mission.", war, umpire)
    return man


def find_a_crewman(team: Team, post: Post, war: War, umpire: kit.Umpire) -> Flyer:
    """The team's most seasoned man of that post who is fit and free, or else a new one."""
    fit = (man for man in team.serving(post) if man.can_fly(war.under_way.season))
    dealt = war.under_way.crewmen
    own = (man for man in fit if dealt is None or man.id in dealt)
    if free := [man for man in own if man.id not in war.aboard]:
        return max(free, key=lambda man: man.missions_with_medals)
    man = _replacement(team, post, None, war, umpire)
    _introduce(man, "{man.rank} {man}, {skill}, is a new {man.post}.", war, umpire)
    return man


def _replacement(team: Team, post: Post, seat: str | None, war: War, umpire: kit.Umpire) -> Flyer:
    man = _enlist(team, post, seat, war, umpire)
    man.rank = umpire.roll(f"rank-{team.nation}", about=man, by=seat, modifiers={"replacement": -1})
    season = war.under_way.season
    modifier = sum(
        each.modifier
        for each in umpire.rulebook.catalogue("replacement-modifiers", Shortage)
        if each.side.lower() == team.side and season.is_between(each.first, each.last)
    )
    modifiers = {season.called: modifier}
    with umpire.citing("replacement-modifiers"):
        man.missions = umpire.roll_number("replacement", about=man, by=seat, modifiers=modifiers)
    return man


def _enlist(team: Team, post: Post, seat: str | None, war: War, umpire: kit.Umpire) -> Flyer:
    """Adds a man with a name and a heritage. `seat` is his player's id, if he is a pilot."""
    nation = team.nation
    # A surname that is taken is found soonest among his own side's.
    teams = sorted(war.teams.values(), key=lambda each: each is not team)
    others = (man for each in teams for man in each.roster.names())
    name = kit.period_name(team.roster.nation or nation, umpire, seat or nation, unlike=others)
    man = Flyer(umpire.new_id(post, seat or nation), name, team.side, nation, post)
    man.player = seat or ""
    man.heritage = team.roster.nation.title() or umpire.roll(
        f"heritage-{nation}", about=man, by=seat
    )
    team.roster.add(man)
    return man


def _introduce(man: Flyer, template: str, war: War, umpire: kit.Umpire) -> None:
    player = war.player(man.player) if man.player else None
    skill = man.skill(umpire.rulebook).name
    with umpire.citing("roster-pilots", "skills"):
        umpire.say(template, tone=kit.Tone.NEWS, man=man, skill=skill, player=player)
