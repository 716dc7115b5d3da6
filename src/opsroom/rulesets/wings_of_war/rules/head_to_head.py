"""Our stand-in for two active players: taking turns, and meeting in the air."""

from opsroom import kit

from ..state import RESERVE, Mission, Squadron, Task, War
from . import missions, reputation


def settle_who_starts(war: War, umpire: kit.Umpire) -> None:
    """The squadron with the lower reputation picks first. A die settles a tie."""
    lowest = min(each.reputation.left for each in war.squadrons)
    behind = [each.seat for each in war.squadrons if each.reputation.left == lowest]
    first = umpire.roll_off("first-pick", [kit.Contender(seat, by=seat) for seat in behind])
    war.turn = [each.seat for each in war.squadrons].index(first)
    umpire.say("{squadron} picks first.", squadron=war.squadron.name)


def pass_the_turn(war: War, umpire: kit.Umpire) -> bool:
    """Pass the pick to a side with a mission left, if any. How many it has left stays secret."""
    for _ in war.squadrons:
        war.turn = 1 - war.turn
        if war.squadron.unflown():
            umpire.say("{squadron} picks next.", squadron=war.squadron.name)
            return True
    umpire.say("Neither side has a mission left today.")
    return False


def find_opposition(mission: Mission, rival: Squadron, umpire: kit.Umpire) -> Mission | None:
    """The rival flight that meets a mission: an unflown patrol, or over a target the reserve."""
    patrols = [each for each in rival.unflown() if each.task is Task.PATROL and each.machines]
    if patrols:
        return kit.pick(umpire.chance("opposition"), patrols)
    has_flown = any(each.id == RESERVE for each in rival.today)
    if mission.task.has_target and rival.flights.get(RESERVE) and not has_flown:
        return missions.scramble(rival, f"stop the {mission.task}")
    return None


def fly_unopposed(war: War, mission: Mission, umpire: kit.Umpire) -> None:
    if not mission.task.has_target:
        missions.dry_run(war, mission, umpire)
        return
    umpire.say("Nobody opposes {mission}, so it succeeds.", tone=kit.Tone.NEWS, mission=mission)
    missions.log_flying_time(war.squadron, mission)
    reputation.enter(war.squadron, reputation.for_the_objective(war, met=True), umpire)
    missions.close(war, war.squadron, mission, missions.OBJECTIVE_MET)
