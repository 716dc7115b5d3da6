"""The players: forming the teams, and coming, going and changing sides between missions."""

from dataclasses import replace

from opsroom import kit

from ..state import Attendance, History, Nation, Post, Side, Standing, TeamPlayer, War
from .rosters import raise_roster


def name_the_players(war: War, umpire: kit.Umpire) -> None:
    names = [player.name for player in war.players]
    register = kit.Player.register("Who is playing?", names, len(names), len(names))
    own_names = {
        each.id: replace(kit.Player.NAME, prompt="What is your name?", suggested=each.name)
        for each in war.players
    }
    rows = umpire.ask_in_parts(
        "players", register, own_names, lambda given: [{"name": each} for each in given.values()]
    )
    for player, row in zip(war.players, rows, strict=True):
        player.name = row["name"]


def form_the_teams(war: War, umpire: kit.Umpire) -> None:
    question = kit.Allocation(
        "Who is on which team?",
        war.players,
        [kit.Group(team.side, team.name, required=True) for team in war.teams.values()],
        suggested={team.side: war.present(side) for side, team in war.teams.items()},
        must_go=[player.id for player in war.players],
    )
    teams = umpire.ask("teams", war.seats_of_members(), question)
    for side, team in war.teams.items():
        for player in teams[team.side]:
            player.side = side


def can_be_spared(player: TeamPlayer, war: War) -> bool:
    """Whether the player's team would still have somebody present without him."""
    return war.present(player.side) != [player]


def join(name: str, side: Side, war: War, umpire: kit.Umpire) -> None:
    """Adds a player. One who has left comes back to his own side and roster."""
    player = next((each for each in war.players if each.name.casefold() == name.casefold()), None)
    if player and player.attendance is not Attendance.LEFT:
        raise kit.BadAnswer(f"{player.name} is playing already.")
    if player and player.side is not side:
        template = "{player} has played before, and so comes back to the team that he left."
        umpire.say(template, tone=kit.Tone.WARNING, player=player)
    player = player or war.seat(name, side)
    player.attendance, player.has_left = Attendance.PRESENT, False
    _take_his_place("{player} joins the {team} team.", player, war, umpire)


def change_sides(war: War, umpire: kit.Umpire, player: TeamPlayer) -> None:
    player.side, player.may_change_sides = player.side.enemy, False
    _take_his_place("{player} goes over to the {team} team.", player, war, umpire)


def _take_his_place(template: str, player: TeamPlayer, war: War, umpire: kit.Umpire) -> None:
    umpire.say(template, tone=kit.Tone.NEWS, player=player, team=war.teams[player.side].name)
    raise_roster(player, war, umpire)


def change_nation(war: War, umpire: kit.Umpire, nation: Nation) -> None:
    """A change of nationality starts the unit from scratch."""
    team = war.teams[Side.ENTENTE]
    for man in [man for post in Post for man in team.serving(post)]:
        war.set_status(man, Standing.POSTED_AWAY)
    team.nation, team.history, team.rosters = nation, History(), []
    team.roster.nation = ""
    template = "The Entente starts again as {team}, with new rosters and no squadron history."
    umpire.say(template, tone=kit.Tone.NEWS, team=team.name)
    for player in war.members():
        if player.side is Side.ENTENTE:
            raise_roster(player, war, umpire)


def sequel(war: War, rulebook: kit.Rulebook) -> kit.Sequel:
    """The same players begin again, on the same teams."""
    members = war.members()
    teams: dict[str, list[str]] = {side: [] for side in Side}
    for number, player in enumerate(members, start=1):
        teams[player.side].append(f"player-{number}")
    return kit.Sequel(
        options={"players": len(members), "entente": war.teams[Side.ENTENTE].nation.value},
        answers={"players": [{"name": each.name} for each in members], "teams": teams},
    )
