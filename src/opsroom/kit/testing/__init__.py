"""Tests for any rule set. They need the extra `opsroom[testing]`; `docs/kit.md` shows their use."""

import pytest

# Or a failure in the suite would not show the values that were compared.
pytest.register_assert_rewrite("opsroom.kit.testing.suite", "opsroom.kit.testing.scripted")

from opsroom.kit.testing.scripted import ScriptedUmpire, every_scripted_die_is_thrown  # noqa: E402
from opsroom.kit.testing.suite import Suite  # noqa: E402
from opsroom.kit.testing.trials import Trial  # noqa: E402

__all__ = ["ScriptedUmpire", "Suite", "Trial", "every_scripted_die_is_thrown"]
