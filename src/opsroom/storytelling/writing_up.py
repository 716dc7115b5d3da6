"""Adding a player's own words and photographs to the account of a mission."""

from collections.abc import Collection, Sequence

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import to_json
from opsroom.engine.errors import BadAnswer, NotAllowed
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.engine.play.write_ups import (
    THE_UMPIRE,
    WRITING_UP,
    WriteUp,
    paragraphs_in,
    write_ups_in,
)
from opsroom.storytelling.story import Story


def write_up(
    campaign: Campaign,
    mission: str,
    seat: str | None,
    text: str | None = None,
    add: Sequence[bytes] = (),
    remove: Collection[str] = (),
) -> None:
    """Change a seat's write-up. With no `text` its words stay. `add` has checked JPEGs."""
    game, title = campaign._game, Story(campaign).account(mission).when
    with game.archive.writing():
        if seat == SPECTATOR:
            raise NotAllowed("Only the players and the umpire can write a mission up.")
        side, by = game.viewer(seat).seat, seat or THE_UMPIRE
        name = game.rules.all_seats(game.state()).get(by, "")
        own = (each for each in write_ups_in(game.archive) if (each.of, each.by) == (mission, by))
        was = next(own, WriteUp(mission, by, name, [], []))
        photographs = dict.fromkeys([*was.photographs, *map(game.archive.keep_picture, add)])
        paragraphs = was.paragraphs if text is None else paragraphs_in(text)
        now = WriteUp(mission, by, name, paragraphs, [e for e in photographs if e not in remove])
        if not (now.paragraphs or now.photographs or was.paragraphs or was.photographs):
            raise BadAnswer("Write something, or pick a photograph.")
        if (now.paragraphs, now.photographs) != (was.paragraphs, was.photographs):
            game.act(WRITING_UP.id, side, to_json(now) | {"title": title})


def take_down(campaign: Campaign, mission: str, by: str) -> None:
    """The umpire can take down anybody's, even that of a player who has left."""
    game, account = campaign._game, Story(campaign).account(mission)
    with game.archive.writing():
        for each in (each for each in account.write_ups if each.by == by):
            nothing = WriteUp(mission, by, each.name, [], [])
            game.act(WRITING_UP.id, None, to_json(nothing) | {"title": account.when})
