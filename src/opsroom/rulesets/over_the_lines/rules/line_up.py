"""Who flies, and who leads. It is settled before anyone knows what aircraft there will be."""

from dataclasses import dataclass

from opsroom.kit import Contender, Pick, Tone, Umpire, counted

from ..state.crews import Flyer, Side, is_preferred, rung
from ..state.war import Force, Sortie, TeamPlayer, War
from . import recruiting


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


def pick_pilots(war: War, umpire: Umpire) -> None:
    shares = [share for side in Side for share in _share_out(side, war)]
    questions = {
        each.player.id: _question(each, war) for each in shares if each.own < len(each.fit)
    }
    picked = umpire.ask_under_seal("pilots", questions)
    for share in shares:
        player = share.player
        borrowed = [recruiting.borrow(player, war, umpire) for _ in range(share.borrowed)]
        pilots = picked.get(player.id, share.fit) + borrowed
        war.under_way.forces[player.side].sorties += [Sortie([pilot.id]) for pilot in pilots]
        if pilots:
            umpire.say("{player} flies {pilots}.", player=player, pilots=pilots)
        else:
            template = "{player} has no fit pilot, so the team's others make up the flight."
            umpire.say(template, tone=Tone.WARNING, player=player)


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


def _question(share: Share, war: War) -> Pick[Flyer]:
    season = war.under_way.season
    best = sorted(
        share.fit, key=lambda man: (man.kills_with_medals, man.missions_with_medals), reverse=True
    )
    barred = {
        man.id: f"{man.name} is wounded, and cannot fly in {season.called}."
        for man in war.roster(share.player)
        if man not in share.fit
    }
    prompt = f"Pick {counted(share.own, 'pilot')} for this mission"
    return Pick(prompt, share.fit, best[: share.own], share.own, share.own, barred)


def find_the_leader(force: Force, war: War, umpire: Umpire) -> None:
    """The highest rank, then the most missions, then a die."""

    def seniority(pilot: Flyer) -> tuple[int, int]:
        return rung(pilot, umpire.rulebook), pilot.missions_with_medals

    pilots = [war.pilot(sortie) for sortie in force.sorties]
    highest = max(map(seniority, pilots))
    seniors = [Contender(each, by=each.player) for each in pilots if seniority(each) == highest]
    leader = umpire.roll_off("flight-leader", seniors)
    force.leader = leader.id
    preferred = ", and is Preferred" if is_preferred(leader, umpire.rulebook) else ""
    umpire.say("{leader.rank} {leader} leads{preferred}.", leader=leader, preferred=preferred)
