"""Reading the fields that the forms for a new campaign and for a forecast share."""

from opsroom import rulesets
from opsroom.airwar.missions.shelf import COLLECTION
from opsroom.campaign_folder import Folder
from opsroom.engine.codec import from_toml
from opsroom.engine.errors import BadOption
from opsroom.engine.rules.house_text import with_entries
from opsroom.web.access.request_context import Fields


def options_in(posted: Fields, prefix: str) -> dict[str, str]:
    return {
        field.removeprefix(prefix): ",".join(posted.getlist(field))
        for field in posted
        if field.startswith(prefix)
    }


def house_rules_in(posted: Fields) -> str:
    """The blank that a form offers is all comments, and counts as none."""
    text = posted.get("house", "")
    return text if any(line.strip()[:1] not in "#" for line in text.splitlines()) else ""


def whole_number_in(posted: Fields, field: str) -> int | None:
    text = posted.get(field, "").strip()
    try:
        return int(text) if text else None
    except ValueError:
        raise BadOption(f"The {field} takes a whole number or nothing, not {text!r}.") from None


def saved_rules_in(posted: Fields, folder: Folder, ruleset: str, shelf_from: str = "") -> str:
    """The house rules that a form has picked by name, with the shelf of some others."""
    name, printed = posted.get("saved", ""), rulesets.load(ruleset).rulebook
    text = folder.house_rules.text(ruleset, name) if name else ""
    shelf = from_toml(shelf_from).get("catalogues", {}).get(COLLECTION)
    return with_entries(text, {COLLECTION: shelf}, printed) if shelf else text


def rules_to_begin_with(posted: Fields, folder: Folder, ruleset: str) -> str:
    """The house rules that were typed or else picked, with any part of the club's shelf."""
    typed = house_rules_in(posted)
    saved = saved_rules_in(posted, folder, ruleset)
    if typed and saved:
        raise BadOption(f"Choose between {posted['saved']} and the house rules in the text box.")
    text = typed or saved
    period = posted.get("shelf")
    return folder.shelf.added_to(text, ruleset, period) if period else text
