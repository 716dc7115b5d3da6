"""Ways of looking inside a campaign, to compare it with another or with itself."""

from typing import Any

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json, to_json
from opsroom.engine.history.replay import faithful_past
from opsroom.engine.rules.dice import Luck, seeded_luck
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.ruleset import RuleSet
from opsroom.storytelling.story import Story

_ACCOUNTS_FETCHED = 3


def state_of(campaign: Campaign) -> Any:
    with campaign.reading():
        return campaign._game.state()


def stored_state(campaign: Campaign) -> Json:
    """The state as JSON. Airmen are equal only to themselves, so two states never are."""
    return to_json(state_of(campaign))


def everything(campaign: Campaign, seat: str | None = None) -> Json:
    """All that a seat can fetch."""
    view, journal = campaign.show(seat=seat), campaign.log(seat=seat)
    mentioned = dict.fromkeys(each for entry in journal[-20:] for each in entry.mentions)
    cards = [campaign.card(each, seat=seat) for each in mentioned]
    told = Story(campaign)
    prose = told.accounts(_ACCOUNTS_FETCHED), [told.career(each.id) for each in cards[:2] if each]
    return view.to_json(), [entry.to_json() for entry in journal], cards, prose


def story(campaign: Campaign, seat: str | None = None) -> list[str]:
    """The journal's text, without the notes of undos and corrections."""
    return [entry.text for entry in campaign.log(seat=seat) if not entry.is_note]


def answer_next(campaign: Campaign, answer: Json = "auto", seat: str | None = None) -> None:
    campaign.answer(campaign.show(seat=seat, brief=True).questions[0].id, answer, seat=seat)


def replay(campaign: Campaign) -> int:
    """Runs every stored step and action again, and raises unless each gives its stored state."""
    with campaign._archive.writing(keep=False):
        numbers = list(campaign._archive.contents())
        return len(faithful_past(campaign._game, numbers[1] if numbers[1:] else None))


class _KeyedSilentUmpire(SilentUmpire):
    """The forecasts' umpire for one step, with the dice and the ids that play would have."""

    chance, new_id = Umpire.chance, Umpire.new_id

    def __init__(self, rulebook: Rulebook, luck: Luck, step: str) -> None:
        super().__init__(rulebook, luck(step))
        self._luck, self._step = luck, step


def forecast_with_the_dice_of(seed: int, rules: RuleSet[Any], options: object) -> Any:
    """The state in which a forecast's run ends, if it has the luck of a campaign of that seed."""
    state, step = rules.begin(options), rules.steps[0]
    while True:
        key = rules.next_key(step, state)
        umpire = _KeyedSilentUmpire(rules.rulebook, seeded_luck(seed), key)
        if not (following := rules.play_on(step, state, umpire)):
            return state
        step = following
