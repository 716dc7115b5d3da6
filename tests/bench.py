"""A rule set's steps, actions and boards, to be driven by hand on a bare state."""

from opsroom.engine.rules.options import read_options
from opsroom.kit.testing import ScriptedUmpire


class Bench:
    def __init__(self, rules):
        self._rules = rules
        self._actions = {action.id: action for action in rules.actions}

    def begin(self, **options):
        return self._rules.begin(read_options(self._rules.options, options))

    def umpire(self, **script):
        return ScriptedUmpire(self._rules, **script)

    def form(self, state, action, seat=None):
        return self._actions[action].form(state, self._rules.rulebook, seat)

    def act(self, state, action, answer, **script):
        """Returns the umpire, who can say what was told."""
        umpire = self.umpire(**script)
        self._actions[action].take(state, umpire, self.form(state, action).read(answer))
        return umpire

    def board(self, state, name):
        boards = self._rules.all_boards(state, self._rules.rulebook)
        return next(each for each in boards if each.id == name)
