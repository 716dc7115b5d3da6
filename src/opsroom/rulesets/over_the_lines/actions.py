"""What a seat may do unasked. A player acts for himself, and the umpire for anyone."""

from dataclasses import replace
from typing import Any

from opsroom import kit

from . import sequence
from .rules import club, dealing
from .state import MOST_PLAYERS, Attendance, Nation, Side, TeamPlayer, War

Offer = kit.Question[Any] | None
"""What an action asks of a seat, or None if that seat cannot take it now."""

_BACK = "-back"


def _free_to_go(war: War, seat: str | None) -> list[TeamPlayer]:
    own = [each for each in war.members() if seat in (None, each.id)]
    return [each for each in own if war.is_free(each) and club.can_be_spared(each, war)]


def _sits_out(player: TeamPlayer) -> kit.Option:
    return kit.Option(player.id, f"{player.name} sits out")


def _is_back(player: TeamPlayer) -> kit.Option:
    return kit.Option(f"{player.id}{_BACK}", f"{player.name} is back")


def _attendance_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    options = [
        _sits_out(player) if player.attendance is Attendance.PRESENT else _is_back(player)
        for player in _free_to_go(war, seat)
    ]
    return kit.Choice("Sit out, or come back", options) if options else None


def _attendance_as_it_is(war: War, seat: str | None) -> list[str]:
    return [
        (_is_back(player) if player.attendance is Attendance.PRESENT else _sits_out(player)).id
        for player in war.members()
        if seat in (None, player.id)
    ]


def _change_attendance(war: War, umpire: kit.Umpire, chosen: kit.Option) -> None:
    player = war.player(chosen.id.removesuffix(_BACK))
    player.attendance = Attendance.SITTING_OUT if chosen.id == player.id else Attendance.PRESENT
    umpire.say("{player} is {attendance}.", player=player, attendance=player.attendance)


def _sides_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    players = [each for each in _free_to_go(war, seat) if each.may_change_sides]
    return kit.Choice("Change sides, if both teams agree", players) if players else None


def _join_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    if not war.number or war.over or len(war.members()) >= MOST_PLAYERS:
        return None
    teams = {side: kit.Option(team.side, team.name) for side, team in war.teams.items()}
    team = kit.Choice("Team", list(teams.values()), teams[war.smaller_side])
    return kit.Form("Add a player", {"name": kit.Player.NAME, "team": team})


def _join(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    club.join(given["name"], Side(given["team"].id), war, umpire)


def _leave_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    players = _free_to_go(war, seat)
    prompt = "Who leaves? His roster waits, in case he joins again"
    return kit.Choice(prompt, players) if players else None


def _leavers(war: War, seat: str | None) -> list[str]:
    left = (each.id for each in war.players if each.attendance is Attendance.LEFT)
    return [player for player in left if seat in (None, player)]


def _leave(war: War, umpire: kit.Umpire, player: TeamPlayer) -> None:
    player.attendance, player.has_left = Attendance.LEFT, True
    umpire.say("{player} leaves the campaign.", tone=kit.Tone.NEWS, player=player)


def _nation_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    entente = [each.id for each in war.members() if each.side is Side.ENTENTE]
    if not war.is_between_missions or seat not in (None, *entente):
        return None
    other = Nation.FRENCH if war.teams[Side.ENTENTE].nation is Nation.BRITISH else Nation.BRITISH
    return kit.Choice("Give up the Entente's pilots and history, and start again as", [other])


def _end_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    if war.options.missions or not war.is_between_missions:
        return None
    return kit.Choice("End the campaign?", [kit.Option("end", "End it")])


def _voidable(war: War) -> list[kit.Option]:
    is_open = war.mission and not war.mission.settled
    tables = (each for each in war.tables if not (each.mission and each.mission.settled))
    this = [kit.Option("this", f"mission {war.number}")] if is_open else []
    return this + [kit.Option(each.id, f"mission {each.number}", each.name) for each in tables]


def _void(war: War, umpire: kit.Umpire, chosen: kit.Option) -> sequence.Next:
    if table := next((each for each in war.tables if each.id == chosen.id), None):
        dealing.strike_out(table, war)
        sequence.close(table, war)
        return None
    for team in war.teams.values():
        team.history.strike_out(war.number)
    return sequence.after_a_mission(war)


def _tables_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    most = min(len(war.present(side)) for side in Side)
    if not war.is_between_missions or most < 2:
        return None
    return kit.Number("How many tables?", 1, most, min(war.options.tables, most))


def _set_tables(war: War, umpire: kit.Umpire, tables: int) -> None:
    war.options = replace(war.options, tables=tables)
    umpire.say("From now on the club plays on {tables}.", tables=kit.counted(tables, "table"))


def _start_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> Offer:
    free = {side: [each for each in war.present(side) if war.is_free(each)] for side in Side}
    is_his = seat is None or any(each.id == seat for team in free.values() for each in team)
    if not (war.tables and war.missions_to_deal > 0 and all(free.values()) and is_his):
        return None
    teams: dict[str, Any] = {
        side: kit.Pick(war.teams[side].name, team, team, 1, len(team))
        for side, team in free.items()
    }
    return kit.Form("Start another mission on a free table", teams)


def _start(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    dealing.open_a_table([player for side in Side for player in given[side]], war, umpire)
    dealing.deal_the_crewmen(war.tables[-1:], war)


ACTIONS: list[kit.Action[War]] = [
    kit.Action(
        "sit-out",
        "Sit out, or come back",
        _attendance_form,
        _change_attendance,
        at_hand=True,
        already=_attendance_as_it_is,
    ),
    kit.Action("tables", "Tables", _tables_form, _set_tables, at_hand=True, power=True),
    kit.Action(
        "start-table", "Start again", _start_form, _start, at_hand=True, is_open_to_the_room=True
    ),
    kit.Action("change-sides", "Change sides", _sides_form, club.change_sides),
    kit.Action("join", "Add a player", _join_form, _join, is_open_to_the_room=True),
    kit.Action("leave", "Leave the campaign", _leave_form, _leave, already=_leavers),
    kit.Action(
        "change-nation", "Change the Entente's nationality", _nation_form, club.change_nation
    ),
    kit.voiding(_voidable, _void),
    kit.Action("end", "End the campaign", _end_form, lambda *_: sequence.armistice, power=True),
]
