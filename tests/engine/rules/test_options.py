from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

import pytest
from pydantic import Field

from opsroom import BadOption
from opsroom.engine.rules.options import read_options


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"


@dataclass(frozen=True)
class Options:
    teams: Annotated[tuple[Colour, ...], Field(description="Who plays.")] = ()


@pytest.mark.parametrize(
    ("given", "teams"),
    [
        ("red", ("red",)),
        (" red, blue,", ("red", "blue")),
        (["blue"], ("blue",)),
        ("none", ()),
        ("", ()),
    ],
)
def test_a_list_is_given_as_itself_or_separated_by_commas(given, teams):
    assert read_options(Options, {"teams": given}).teams == teams


def test_a_stranger_in_a_list_is_refused_with_what_would_do():
    with pytest.raises(BadOption, match="any of red and blue, separated by commas, or none"):
        read_options(Options, {"teams": "red,green"})
