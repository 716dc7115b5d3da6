"""Reading a campaign's accounts for any name that is not in its public record."""

import re
from collections import defaultdict
from collections.abc import Iterator

from opsroom.airwar.missions.debrief import Debrief
from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import to_bytes
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.storytelling.prose import PHRASES
from opsroom.storytelling.story import Story

_A_NAME = re.compile(r"\b[A-ZÀ-Þ][\w-]*")
_A_SLIP = re.compile(r"  |[{}]|\bNone\b| [.,]|[,;][.,]|\(\)|\b(\w+) \1\b")
_SPELLED_OUT = "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve"


def slips(campaign: Campaign) -> Iterator[str]:
    """Describes each word that has come from nowhere, and each sentence that has gone wrong."""
    known, story = _on_record(campaign), Story(campaign)
    texts = [text for each in story.accounts() for text in (each.title, *each.paragraphs)]
    for text in [*texts, *story.closing()]:
        words = re.sub(r"(\w)'s\b", r"\1", text)
        for word in _A_NAME.findall(words):
            if not {word.lower(), word.lower().removesuffix("s")} & known:
                yield f"{word!r} is not on record: {text}"
        if slip := _A_SLIP.search(text):
            yield f"{slip[0]!r} is a slip: {text}"


def indiscretions(campaign: Campaign) -> Iterator[str]:
    """Describes each man of a secret roster who is in an account, and not in that day's news."""
    secret = {each.id for each in campaign.sheets()} - {
        e.id for e in campaign.sheets(seat=SPECTATOR)
    }
    told = defaultdict[str, set[str]](set)
    for entry in campaign.log(seat=SPECTATOR):
        form = campaign.question(entry.question).form if entry.question else None
        crew = form.engagement.crew if isinstance(form, Debrief) else []
        told[entry.step.partition("/")[0]] |= {*entry.mentions, *(man.id for man in crew)}
    for account in Story(campaign).accounts():
        for who in secret & account.mentions.keys() - told[account.moment.partition("/")[0]]:
            yield f"{account.title} gives away {account.mentions[who]}"


def _on_record(campaign: Campaign) -> set[str]:
    """Every word of the public journal, its debriefs, the boards, the rules and the phrases."""
    journal = campaign.log(seat=SPECTATOR)
    asked = (campaign.question(each.question).form for each in journal if each.question)
    sources = [
        *(f"{each.step} {each.text}" for each in journal),
        *(to_bytes(each.engagement).decode() for each in asked if isinstance(each, Debrief)),
        str(campaign.show(seat=SPECTATOR).to_json()),
        str(campaign.rules().to_json()),
        f"{PHRASES} {campaign._game.rules.phrases} {_SPELLED_OUT}",
    ]
    text = " ".join(sources).lower()
    return {*re.findall(r"[\w-]+", text), *re.findall(r"\w+", text)}
