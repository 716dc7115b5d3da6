"""Changing the options or the house rules of a campaign that is under way."""

from collections.abc import Mapping
from typing import Any

from opsroom.engine.codec import Json, to_json
from opsroom.engine.errors import BadOption
from opsroom.engine.play.records import Position
from opsroom.engine.rules.house import replaced_in
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.options import read_options, typed
from opsroom.engine.rules.questions import Entries
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import Action, RuleSet, State, Step, Terms

HOUSE, OPTIONS = "house", "options"


def options_in_force(rules: RuleSet[Any], state: Any, at_first: Json) -> Json:
    return to_json(state.options) if rules.changeable else at_first


def with_changes(rules: RuleSet[Any], in_force: Json, changes: Mapping[str, object]) -> Json:
    """The options after some changes, unless one of those is fixed once a campaign has begun."""
    changed = to_json(read_options(rules.options, {**in_force, **changes}))
    for name in changes:
        if name not in rules.changeable and changed[name] != in_force[name]:
            raise BadOption(
                f"The option {name} cannot change in a campaign that is under way. These can:"
                f" {', '.join(rules.changeable) or 'none'}."
            )
    return changed


def take_on(
    rules: RuleSet[State], state: Any, umpire: Umpire, earlier: Terms, changes: Json = None
) -> Step[State] | None:
    """Bring a state into line with the umpire's tables and any changes to its options."""
    if changes:
        state.options = read_options(rules.options, to_json(state.options) | changes)
    return rules.adapt(state, umpire, earlier)


def terms_of(state: object, rulebook: Rulebook, position: Position) -> Terms:
    return Terms(getattr(state, "options", None), rulebook, was_over=position.step is None)


def changing_options(rules: RuleSet[State], position: Position) -> Action[State]:
    def take(state: Any, umpire: Umpire, given: Mapping[str, Json]) -> Step[State] | None:
        was = to_json(state.options)
        changes = [
            f"{name.replace('_', ' ')} from {typed(was[name])} to {typed(now)}"
            for name, now in given["set"].items()
        ]
        template = "The umpire changes {changes}" + (": {why}" if given["why"] else ".")
        umpire.say(template, tone=Tone.WARNING, changes=changes, why=given["why"])
        earlier = terms_of(state, umpire.rulebook, position)
        return take_on(rules, state, umpire, earlier, given["set"])

    return Action(OPTIONS, "Change the options", lambda *_: Entries("Options"), take, power=True)


def changing_house(rules: RuleSet[State], position: Position, earlier: Rulebook) -> Action[State]:
    """The action is run with the new tables. `earlier` are those that were in force until then."""

    def take(state: State, umpire: Umpire, given: Mapping[str, Json]) -> Step[State] | None:
        own, entries = replaced_in(umpire.rulebook), umpire.rulebook.entries
        new = [title for name, title in own.items() if entries[name] != earlier.entries.get(name)]
        template = "From now on there are new house rules for {new}"
        template = template if new else "The house rules change" if own else "The house rules end"
        template += ": {why}" if given["why"] else "."
        umpire.say(template, tone=Tone.WARNING, new=new, why=given["why"])
        if dropped := [title for name, title in replaced_in(earlier).items() if name not in own]:
            template = "The earlier house rules for {dropped} are dropped."
            umpire.say(template, tone=Tone.WARNING, dropped=dropped)
        return take_on(rules, state, umpire, terms_of(state, earlier, position))

    return Action(HOUSE, "Change the house rules", lambda *_: Entries("House"), take, power=True)
