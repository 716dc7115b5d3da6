"""The promotion table, a function for each kind of rank. A pilot rises at most once a mission."""

from dataclasses import replace

from opsroom import kit

from ..state import LOWEST_OFFICER, TOP_RANK, Pilot, Standing, Stint

_LAST_JUNIOR = 4
_KILLS = "kills at this rank"


def roll_for_promotion(pilot: Pilot, umpire: kit.Umpire) -> Standing | None:
    """Makes any roll that a pilot is owed. Gives why he must now leave the section, if he must."""
    if pilot.rank < LOWEST_OFFICER:
        _promote_nco(pilot, umpire)
    elif _is_owed_a_roll(pilot, umpire.rulebook):
        with umpire.citing(*_numbers_for(pilot)):
            _promote_officer(pilot, umpire)
    if pilot.rank == 2 and pilot.missions >= umpire.number("desk-missions"):
        return Standing.DESK
    return Standing.HALL_OF_FAME if pilot.rank == TOP_RANK else None


def count_as_rolled(pilot: Pilot, rulebook: kit.Rulebook) -> None:
    """Takes any promotion roll that an imported pilot is owed as made, and as failed."""
    if pilot.rank == 1:
        is_owed = pilot.at_rank.kills > (pilot.last_passed_over or Stint()).kills
    else:
        is_owed = LOWEST_OFFICER <= pilot.rank < TOP_RANK and _is_owed_a_roll(pilot, rulebook)
    if is_owed:
        pilot.last_passed_over = replace(pilot.at_rank)


def _promote_nco(pilot: Pilot, umpire: kit.Umpire) -> None:
    if pilot.official_kills >= umpire.number("commission-kills"):
        with umpire.citing("commission-kills"):
            promote(pilot, LOWEST_OFFICER, umpire)
    elif pilot.rank == 1 and pilot.official_kills:
        _roll_for_a_commission(pilot, umpire)
    elif pilot.rank == 1 and pilot.missions >= umpire.number("rank-2-missions"):
        with umpire.citing("rank-2-missions"):
            promote(pilot, 2, umpire)


def _roll_for_a_commission(pilot: Pilot, umpire: kit.Umpire) -> None:
    rolled_for = pilot.last_passed_over.kills if pilot.last_passed_over else 0
    for kill in range(rolled_for + 1, pilot.at_rank.kills + 1):
        if umpire.check("commission", about=pilot, by=pilot.side, modifiers={_KILLS: -kill}):
            promote(pilot, LOWEST_OFFICER, umpire)
            return
        pilot.last_passed_over = replace(pilot.at_rank)


def _promote_officer(pilot: Pilot, umpire: kit.Umpire) -> None:
    modifiers = _modifiers(pilot, pilot.at_rank, umpire.rulebook)
    if umpire.check(_check(pilot), about=pilot, by=pilot.side, modifiers=modifiers):
        promote(pilot, pilot.rank + 1, umpire)
    else:
        pilot.last_passed_over = replace(pilot.at_rank)


def promote(pilot: Pilot, rank: int, umpire: kit.Umpire) -> None:
    pilot.rank, pilot.at_rank, pilot.last_passed_over = rank, Stint(), None
    title = pilot.rank_name(umpire.rulebook)
    umpire.say("{pilot} is promoted to {rank}.", tone=kit.Tone.PROMOTION, pilot=pilot, rank=title)


def _check(officer: Pilot) -> str:
    if officer.rank <= _LAST_JUNIOR:
        return "promotion-junior"
    return "promotion-rank-5" if officer.rank == 5 else "promotion-senior"


def _numbers_for(officer: Pilot) -> tuple[str, ...]:
    if officer.rank <= _LAST_JUNIOR:
        return "junior-missions", "junior-again"
    return f"rank-{officer.rank}-missions", "senior-kills", "senior-again"


def _modifiers(officer: Pilot, at_rank: Stint, rulebook: kit.Rulebook) -> dict[str, int]:
    modifiers = {_KILLS: -at_rank.kills}
    if officer.rank <= _LAST_JUNIOR:
        beyond = at_rank.missions - rulebook.number("junior-missions")
        modifiers["long service"] = -(beyond // rulebook.number("junior-again"))
    return modifiers


def _is_owed_a_roll(officer: Pilot, rulebook: kit.Rulebook) -> bool:
    last = officer.last_passed_over
    if last and officer.at_rank.kills > last.kills and officer.rank > _LAST_JUNIOR:
        return True
    missions, kills = _short_of_a_roll(officer, rulebook)
    return missions <= 0 and kills <= 0


def _short_of_a_roll(officer: Pilot, rulebook: kit.Rulebook) -> tuple[int, int]:
    """The missions and kills that an officer lacks for a roll. They are negative once passed."""
    served = officer.at_rank.missions
    if last := officer.last_passed_over:
        again = rulebook.number("junior-again" if officer.rank <= _LAST_JUNIOR else "senior-again")
        return last.missions + again - served, 0
    if officer.rank <= _LAST_JUNIOR:
        return rulebook.number("junior-missions") - served, 0
    missions = rulebook.number(f"rank-{officer.rank}-missions") - officer.missions
    return missions, rulebook.number("senior-kills") - officer.official_kills


def next_rank(pilot: Pilot, rulebook: kit.Rulebook) -> str:
    if pilot.rank < LOWEST_OFFICER:
        return _nco_needs(pilot, rulebook)
    short = Stint(*(max(0, each) for each in _short_of_a_roll(pilot, rulebook)))
    wait = kit.counted(max(1, short.missions), "more mission")
    if short.kills:
        wait = (f"{wait} and " if short.missions else "") + kit.counted(short.kills, "more kill")
    then = Stint(pilot.at_rank.missions + short.missions, pilot.at_rank.kills + short.kills)
    modifier = sum(_modifiers(pilot, then, rulebook).values())
    roll = rulebook.checks[_check(pilot)].needs
    if modifier:
        roll += f", with {modifier:+} on the die"
    if pilot.last_passed_over and pilot.rank > _LAST_JUNIOR:
        roll += f". A kill brings that roll sooner, with {modifier - 1:+}"
    return f"{pilot.rank_name(rulebook, pilot.rank + 1)}: {wait}, then a roll of {roll}"


def _nco_needs(nco: Pilot, rulebook: kit.Rulebook) -> str:
    short = rulebook.number("commission-kills") - nco.official_kills
    commission = f"{nco.rank_name(rulebook, LOWEST_OFFICER)}: {kit.counted(short, 'more kill')}"
    if nco.rank == 2:
        left = kit.counted(rulebook.number("desk-missions") - nco.missions, "mission")
        return f"{commission} within {left}, or he goes to a desk"
    if short > 1:
        roll = f"{rulebook.checks['commission'].needs}, with {-nco.at_rank.kills - 1:+} on the die"
        commission += f", or one and a roll of {roll}"
    if nco.official_kills:
        return commission
    left = kit.counted(rulebook.number("rank-2-missions") - nco.missions, "more mission")
    return f"{commission}. {nco.rank_name(rulebook, 2)}: {left} with no kill"
