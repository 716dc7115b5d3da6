"""Taking an action for a viewer, with the checks that are made once and never on a replay."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer, BadOption, BadTable, NotAllowed, unknown
from opsroom.engine.play import terms
from opsroom.engine.play.game import Game
from opsroom.engine.play.runner import form_of
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.house import replaced_in
from opsroom.engine.rules.house_checks import Beginning, breakdown_in_a_trial, check_house_rules
from opsroom.engine.rules.house_text import Changes, Draft, with_entries
from opsroom.engine.rules.questions import AUTO
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import PORTRAIT, Step
from opsroom.engine.sheets import importing
from opsroom.engine.sheets.amending import amendments
from opsroom.engine.sheets.boxes import plain


def act(game: Game[Any], name: str, given: Json, viewer: Viewer) -> bool:
    state = game.state()
    amending = {each.id: each for each in amendments(game.rules, viewer.sees)}
    actions = {each.id: each for each in game.rules.all_actions if each.is_listed} | amending
    if name not in actions:
        raise NotAllowed(unknown("action", name, actions))
    seat = viewer.acts_as(actions[name])
    if given in actions[name].already(state, seat):
        return True
    if name in amending:
        # The deed is run with all-seeing eyes, so what the viewer may name is settled here.
        if not (form := form_of(amending[name], state, game.rulebook(), seat)):
            raise NotAllowed(f"The action {name} is not open to {seat or 'the umpire'} just now.")
        given = form.write(form.read(form.suggested_answer() if given == AUTO else given))
        expect_no_telltale(name, given, game, viewer)
    return game.act(name, seat, given)


def expect_no_telltale(action: str, given: Json, game: Game[Any], viewer: Viewer) -> None:
    """A change that a secret might rule out is refused whatever the secret is."""
    if viewer.seat is None:
        return
    open_step = game.archive.open_step()
    under_seal = bool(open_step and open_step.has_secret_lines)
    boxes = game.rules.ledger.telltale_boxes(game.state(), under_seal)
    match action:
        case "amend":
            tells = set(map(plain, given["set"])) & set(map(plain, boxes.get(given["of"], ())))
        case "remove":
            tells = {given["who"]} & boxes.keys()
        case _:
            tells = set(boxes if action == importing.ACTION else ())
    if tells:
        raise BadAnswer(
            "Whether that can be done depends on who is flying, which is secret just now. Wait"
            " until that has been shown, or use the umpire's view."
        )


def set_portrait(game: Game[Any], who: str, jpeg: bytes | None, viewer: Viewer) -> None:
    digest = game.archive.keep_picture(jpeg) if jpeg else ""
    game.act(PORTRAIT, viewer.seat, {"who": who, "picture": digest})


def change_house(game: Game[Any], text: str, why: str) -> bool:
    """Take on other house rules, once they have been tried from where the campaign stands."""
    earlier, is_setting_up = game.rulebook(), game.runner.is_setting_up(game.archive.position())
    book = check_house_rules(game.rules, game.runner.rulebook(""), text, _from_here(game))
    stands = game.act(terms.HOUSE, None, {"text": text, "why": why})
    if not (stands and is_setting_up):
        _expect_nothing_new_for_the_set_up(book, earlier, game.rules.rulebook)
    return stands


def change_entries(game: Game[Any], changes: Changes, why: str) -> bool:
    draft = draft_of(game)
    was, written = draft.text, game.runner.rulebook(draft.text).catalogues
    # Where the state has overtaken an entry, that is written down first, or no change would show.
    shown = {name: each for name, each in draft.book.catalogues.items() if name in changes}
    if overtaken := {n: {"rows": e.rows} for n, e in shown.items() if e.rows != written[n].rows}:
        change_house(game, was := with_entries(was, overtaken, draft.printed), why)
    now = replace(draft, text=was).edited(changes)
    return change_house(game, now, why) if now != was else was == game.archive.position().house


def draft_of(game: Game[Any]) -> Draft:
    """The house rules in force, or any that are waiting for the open step to end."""
    waiting = [e for step in game.since(None) for e in step.deeds if e.action == terms.HOUSE]
    text = str(waiting[-1].given["text"]) if waiting else game.archive.position().house
    book = game.runner.rulebook(text)
    if book.catalogues == game.rulebook().catalogues:
        book = game.rules.people.as_it_stands(game.state(), book)
    return Draft(game.rules, game.runner.rulebook(""), text, book)


def _from_here(game: Game[Any], changes: Json = None) -> Beginning[Any]:
    """The beginning of a trial from where the campaign stands, with any changes of options."""
    rules, position = game.rules, game.archive.position()

    def beginning(umpire: Umpire) -> tuple[Any, Step[Any] | None]:
        state, step = (
            game.runner.state(position),
            rules.step(position.step) if position.step else None,
        )
        earlier = terms.terms_of(state, game.rulebook(), position)
        return state, terms.take_on(rules, state, umpire, earlier, changes) or step

    return beginning


def _expect_nothing_new_for_the_set_up(
    book: Rulebook, earlier: Rulebook, shipped: Rulebook
) -> None:
    for name in replaced_in(book):
        is_spent = name in shipped.entries and shipped.entries[name].set_up_only
        if is_spent and book.entries[name] != earlier.entries[name]:
            raise BadTable(
                f"Only the set-up uses {name}, and it has done so. Leave that entry out, or give it"
                " to a new campaign."
            )


def change_options(game: Game[Any], changes: Mapping[str, object], why: str) -> bool:
    was = _options_to_come(game)
    now = terms.with_changes(game.rules, was, changes)
    if not (changed := {name: now[name] for name in changes if now[name] != was[name]}):
        return all(now[name] == game.options()[name] for name in changes)
    try:
        if breakdown := breakdown_in_a_trial(
            game.rules, game.rulebook(), _from_here(game, changed)
        ):
            raise BadOption(f"The rules cannot use those options. In a trial, {breakdown}")
        return game.act(terms.OPTIONS, None, {"set": changed, "why": why})
    except (BadAnswer, BadTable) as error:
        raise BadOption(str(error)) from error


def _options_to_come(game: Game[Any]) -> Json:
    """The options in force, with any changes that are waiting for the open step to end."""
    options = dict(game.options())
    for step in game.since(None):
        for deed in (each for each in step.deeds if each.action == terms.OPTIONS):
            options |= deed.given["set"]
    return options
