"""How a campaign is judged. The author gives no ending, so all of this is ours."""

from dataclasses import dataclass

from opsroom import kit

from ..state import War

_DAYS_JUDGED, _FEWEST_DAYS = 30, 10
"""The rows are for a month. A short campaign counts as ten days, or one fight decides."""


@dataclass(frozen=True)
class Verdict:
    reputation: int
    verdict: str


def verdict(war: War, rulebook: kit.Rulebook) -> str:
    if war.rival:
        return _between_rivals(war)
    squadron, earned = war.squadron, war.squadron.reputation.earned
    kills, losses = (
        kit.counted(squadron.kills, "kill"),
        kit.counted(squadron.losses, "loss", "losses"),
    )
    record = (
        f"{earned:+} reputation earned in {kit.counted(war.day, 'day')}, with {kills} for {losses}"
    )
    if squadron.disbanded and not squadron.ready_machines(war.day):
        return f"{squadron.name} has been fought to a standstill, and is disbanded: {record}."
    lowest, *others = sorted(rulebook.catalogue("verdicts", Verdict), key=lambda e: e.reputation)
    in_a_month = earned * _DAYS_JUDGED / max(war.day, _FEWEST_DAYS)
    reached = [each for each in others if in_a_month >= each.reputation]
    return f"{squadron.name} {[lowest, *reached][-1].verdict}: {record}."


def _between_rivals(war: War) -> str:
    """Who has won: the squadron that earned more reputation, unless it alone has disbanded."""
    ranked = sorted(war.squadrons, key=lambda each: (not each.disbanded, each.reputation.earned))
    loser, winner = ranked
    if loser.disbanded and not winner.disbanded:
        return f"{winner.name} wins, since {loser.name} has disbanded."
    ours, theirs = winner.reputation.earned, loser.reputation.earned
    if ours == theirs:
        return f"It is a draw, with {ours:+} reputation earned by each."
    return f"{winner.name} wins, with {ours:+} reputation earned against {theirs:+}."
