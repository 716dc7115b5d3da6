"""Modules that load when they are first used, so that `--help` need not wait for the engine."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = ["api", "printing"]


def _lazily(name: str) -> ModuleType:
    if name not in sys.modules:
        spec = find_spec(name)
        assert spec
        assert spec.loader
        spec.loader = LazyLoader(spec.loader)
        spec.loader.exec_module(sys.modules.setdefault(name, module_from_spec(spec)))
        package, _, own_name = name.rpartition(".")
        setattr(sys.modules[package], own_name, sys.modules[name])
    return sys.modules[name]


if TYPE_CHECKING:
    from opsroom import api
    from opsroom.cli import printing
else:
    api, printing = _lazily("opsroom.api"), _lazily("opsroom.cli.printing")
