"""Finds leaks by playing two campaigns side by side that differ in one secret."""

import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from opsroom.airwar.people.rosters import Rosters
from opsroom.api import export, open_campaign
from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.errors import OpsroomError
from opsroom.engine.play import acting
from opsroom.engine.play.playing import PlayingUmpire
from opsroom.engine.play.view import Entry, Request
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.questions import Choice, Form
from opsroom.engine.rules.tables import Result
from opsroom.kit.testing import club
from opsroom.kit.testing.at_random import legal_answer
from opsroom.kit.testing.inspecting import everything
from opsroom.kit.testing.trials import Trial

_QUESTIONS_TO_FOLLOW = 8
_QUESTIONS_TO_ACT_AT = 2
_WHO_CAN_FLY = ("status", "lost", "repaired_for_mission", "replaced_in")


def leaks(trial: Trial, folder: Path, forks: int) -> Iterator[str]:
    """Forks at each question in turn, and describes whatever a seat could then tell apart."""
    rng, is_plain = Random(trial.seed), isinstance(trial.rules.people, Rosters)
    with trial.start(folder / "trunk.opsroom") as trunk:
        for _ in range(forks):
            if (view := trunk.show()).finished:
                return
            if is_plain and any(page.side for page in trunk.sheets()):
                # What a briefing says of players, skills and models must keep the secrets too.
                club.add_players(trunk, 1)
                club.add_skills_and_a_shelf(trunk)
                is_plain, view = False, trunk.show()
            question = view.questions[0]
            for seat in [*view.seats[:3], SPECTATOR]:
                yield from _leaks_to(seat, trunk, question, trial, folder, rng)
            trunk.answer(question.id, "auto")


def _leaks_to(
    seat: str, trunk: Campaign, question: Request, trial: Trial, folder: Path, rng: Random
) -> Iterator[str]:
    view = trunk.show(brief=True)
    paths = [shutil.copy(folder / "trunk.opsroom", folder / name) for name in ("one", "other")]
    with open_campaign(paths[0]) as one, open_campaign(paths[1]) as other:
        one.answer(question.id, "auto")
        is_public = any(entry.question == question.id for entry in one.log(seat=seat, last=200))
        with _other_dice_hidden_from(str(view.side_of(seat)), view.step, question):
            other.answer(question.id, "auto" if is_public else legal_answer(question.form, rng))
        if one.log(last=200) == other.log(last=200):
            return
        for followed in range(_QUESTIONS_TO_FOLLOW):
            if revealing := _first_difference(one.log(seat=seat), other.log(seat=seat)):
                if not revealing & set(trial.reveals):
                    yield f"{seat}'s journal differs in {sorted(revealing)}"
                return
            if everything(one, seat) != everything(other, seat):
                yield f"{seat}'s view of {one.show().step} differs, and no line says why"
                return
            if seat == SPECTATOR and not followed and _site_of(one) != _site_of(other):
                yield f"the club's site at {one.show().step} differs, and no line says why"
            if seat != SPECTATOR and followed < _QUESTIONS_TO_ACT_AT:
                yield from _replies_that_differ(seat, one, other)
            for campaign in (one, other):
                with suppress(IndexError):
                    campaign.answer(campaign.show().questions[0].id, "auto")


def _site_of(campaign: Campaign) -> bytes:
    return export(campaign, "site")


def _replies_that_differ(seat: str, one: Campaign, other: Campaign) -> Iterator[str]:
    """The seat tries its own actions, and then the umpire's with no more than its own eyes."""
    for action, answer in _attempts(one, seat):
        replies = [_reply(each, action, answer, seat) for each in (one, other)]
        if replies[0] != replies[1]:
            yield f"{seat} is told {replies} on trying {action} {answer}"
            return


def _attempts(campaign: Campaign, seat: str) -> Iterator[tuple[str, Json]]:
    """Tries each choice in each form, since a leak may hang on one plane or one pilot."""
    for action in campaign.show(seat=seat, umpire=True).actions:
        usual = legal_answer(action.form, Random(0))
        fields = action.form.fields if isinstance(action.form, Form) else {}
        choices = [(name, each) for name, each in fields.items() if isinstance(each, Choice)]
        if action.id == "amend":
            yield from (("amend", each) for each in _amendments(campaign, seat))
        elif choices:
            name, choice = choices[0]
            yield from ((action.id, usual | {name: each.id}) for each in choice.options)
        else:
            yield action.id, usual


def _amendments(campaign: Campaign, seat: str) -> Iterator[Json]:
    for page in campaign.sheets(seat=seat):
        for field in page.fields:
            if field.key in _WHO_CAN_FLY:
                value = next((each for each in field.choices[::-1] if each != field.value), 99)
                yield {"of": page.id, "set": {field.key: value}, "why": "to see"}


def _reply(campaign: Campaign, action: str, answer: Json, seat: str) -> bool | str:
    try:
        with campaign._archive.writing(keep=False):
            game = campaign._game
            return acting.act(game, action, answer, game.viewer(seat, umpire=True))
    except OpsroomError as error:
        return str(error)


def _first_difference(one: list[Entry], other: list[Entry]) -> set[str]:
    """The names of the steps in which two journals part."""
    same = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    same = min(len(one), len(other)) if same is None else same
    return {each[same].step.rpartition("/")[2] for each in (one, other) if each[same:]}


def _other_dice_hidden_from(
    seat: str, step: str | None, question: Request
) -> AbstractContextManager[Any]:
    """Changes the dice that a seat cannot see and that follow the answer to the question."""
    resolve = PlayingUmpire._resolve

    def loaded(umpire: PlayingUmpire, *roll: Any) -> Result:
        to = roll[-1]
        answered = any(answer.asked.id == question.id for answer in umpire.answers)
        hidden = to is not None and seat not in to and (answered or umpire._step != step)
        with patch.object(umpire, "_luck", seeded_luck("other") if hidden else umpire._luck):
            return resolve(umpire, *roll)

    return patch.object(PlayingUmpire, "_resolve", loaded)
