"""Adding a player's own words and photographs to the account of a mission."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import BadAnswer, NotAllowed
from opsroom.engine.play.archive import Archive
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.engine.play.write_ups import THE_UMPIRE, WriteUp, paragraphs_in
from opsroom.engine.rules.journal import Line
from opsroom.storytelling.accounts import Account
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
    if seat == SPECTATOR:
        raise NotAllowed("Only the players and the umpire can write a mission up.")
    game, account = campaign._game, Story(campaign).account(mission)
    with game.archive.writing():
        by = game.viewer(seat).own_seat or THE_UMPIRE
        was = _as_it_stands(account, by, game.archive)
        photographs = dict.fromkeys([*was.photographs, *map(game.archive.keep_picture, add)])
        now = replace(
            was,
            name=game.rules.all_seats(game.state()).get(by, ""),
            paragraphs=was.paragraphs if text is None else paragraphs_in(text),
            photographs=[each for each in photographs if each not in remove],
        )
        if now.is_empty and was.is_empty:
            raise BadAnswer("Write something, or pick a photograph.")
        if now != was:
            _keep(now, account, game.archive)


def take_down(campaign: Campaign, mission: str, by: str) -> None:
    """The umpire can take down anybody's, even that of a player who has left."""
    archive, account = campaign._archive, Story(campaign).account(mission)
    with archive.writing():
        if not (was := _as_it_stands(account, by, archive)).is_empty:
            _keep(replace(was, paragraphs=[], photographs=[]), account, archive)


def _as_it_stands(account: Account, by: str, archive: Archive) -> WriteUp:
    own = (each for each in archive.write_ups() if (each.of, each.by) == (account.id, by))
    return next(own, WriteUp(account.id, by, "", [], []))


def _keep(now: WriteUp, account: Account, archive: Archive) -> None:
    archive.keep_write_up(now)
    whose, done = now.name or "The umpire", "taken down" if now.is_empty else "saved"
    archive.note(Line([f"{whose}'s write-up of {account.title} is {done}."]))
