"""Starting a campaign with the survivors of another, by ordinary answers and an ordinary import."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from opsroom.engine.codec import Json, to_json
from opsroom.engine.errors import BadAnswer, BadRoster
from opsroom.engine.play.game import Game
from opsroom.engine.play.playing import Reply
from opsroom.engine.play.records import Asked, Deed
from opsroom.engine.rules.boards import Card
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import AUTO
from opsroom.engine.ruleset import PORTRAIT, Sequel
from opsroom.engine.sheets import importing
from opsroom.engine.sheets.importing import Row, Rows
from opsroom.engine.sheets.ledger import Listing
from opsroom.engine.wording import listed


@dataclass(frozen=True)
class Survivors:
    ruleset: str
    options: Json
    """The options that suit a new campaign for them."""
    house: str
    sequel: Sequel
    rosters: list[Rows]
    portraits: dict[tuple[str, str], bytes]
    """By the side and the name of the survivor."""

    @staticmethod
    def of(game: Game[Any]) -> "Survivors":
        rules, state, rulebook = game.rules, game.state(), game.rulebook()
        rosters = [each for each in map(_rows_of, rules.listings(state, rulebook)) if each.rows]
        if not rosters:
            raise BadRoster("That campaign has no survivors to carry over.")
        sequel = rules.sequel(state, rulebook)
        sequel = replace(sequel, actions=[*rules.people.sequel(state), *sequel.actions])
        options, house = game.options() | dict(sequel.options), game.archive.position().house
        cards = _cards_of(game).items()
        portraits = {who: game.archive.picture(e.portrait) for who, e in cards if e.portrait}
        return Survivors(rules.id, options, house, sequel, rosters, portraits)

    def join(self, game: Game[Any]) -> None:
        """Play the set-up of a new campaign, and enter them on its rosters."""
        archive, runner = game.archive, game.runner
        record, position = runner.step(archive.position(), (), self._reply)
        assert position
        # The set-up only makes the places that the survivors fill, so its other lines are dropped.
        archive.append(replace(record, lines=[e for e in record.lines if e.question]), position)
        imports = [(importing.ACTION, to_json(each)) for each in self.rosters]
        for action, given in (*self.sequel.actions, *imports):
            self._take(action, given, game)
        for who, card in _cards_of(game).items():
            if who in self.portraits:
                digest = archive.keep_picture(self.portraits[who])
                self._take(PORTRAIT, {"who": card.id, "picture": digest}, game)

    def _take(self, action: str, given: Json, game: Game[Any]) -> None:
        try:
            done = game.try_deed(Deed(action, None, given, game.last_move() + 1))
        except BadAnswer as error:
            raise BadRoster(self._misfit(game.options(), error)) from error
        news = [line for line in done.record.lines if line.tone is not Tone.PLAIN]
        game.archive.append(replace(done.record, lines=news), done.after)

    def _misfit(self, options: Json, error: BadAnswer) -> str:
        if changed := [name for name in options if options[name] != self.options.get(name)]:
            return (
                "The survivors do not fit a campaign with these options. Put"
                f" {listed(changed)} back, or start afresh and import them. ({error})"
            )
        return f"The survivors do not fit the new campaign. {error}"

    def _reply(self, asked: Asked) -> Reply:
        rule, subject, _ = asked.key.split("/")[-3:]
        # Other options may have made it another question, which then takes its suggestion.
        with suppress(KeyError, BadAnswer):
            asked.question.read(given := self.sequel.answers[f"{rule}/{subject}".rstrip("/")])
            return Reply(given, 0)
        return Reply(AUTO, 0)


def _rows_of(listing: Listing) -> Rows:
    rows = []
    for member in sorted(listing.members(), key=lambda each: -each.merit):
        if boxes := member.carried_over():
            cells = {key: str(value) for key, value in boxes.items() if value != ""}
            rows.append(Row(member.name, cells, listing.side, importing.NEW))
    return Rows(rows)


def _cards_of(game: Game[Any]) -> dict[tuple[str, str], Card]:
    """The card of everyone who is serving, by his side and his name."""
    rules, state, rulebook = game.rules, game.state(), game.rulebook()
    return {
        (listing.side, member.name): card
        for listing in rules.listings(state, rulebook)
        for member in listing.members()
        if not member.is_gone
        if (card := rules.people.card(state, rulebook, member.id, lambda _: True))
    }
