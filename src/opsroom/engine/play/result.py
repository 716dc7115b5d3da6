"""The board that a finished campaign leads with."""

from opsroom.engine.rules.boards import Facts, Place
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import RuleSet, State
from opsroom.engine.wording import counted

RESULT = "result"


def result_of(rules: RuleSet[State], state: State, rulebook: Rulebook) -> Facts:
    verdict = rules.verdict(state, rulebook) if rules.verdict else _by_the_score(rules, state)
    honours = rules.people.honours(state, rulebook)
    return Facts(RESULT, "The result", honours, place=Place.NEEDED, text=verdict)


def _by_the_score(rules: RuleSet[State], state: State) -> str:
    ending = f"It has run to {counted(rules.missions(state), 'mission')}."
    if not (rules.score and (scores := rules.score.of(state))):
        return ending
    figures = ", ".join(f"{side} {figure}" for side, figure in scores.items())
    ending += f" {rules.score.title}: {figures}."
    leaders = [side for side in scores if scores[side] == max(scores.values())]
    if len(scores) == 1:
        return ending
    return f"It is a draw. {ending}" if leaders[1:] else f"{leaders[0]} wins. {ending}"
