"""The command line."""

from opsroom.cli.commands import main

__all__ = ["main"]
