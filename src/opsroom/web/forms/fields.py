"""Reading the fields that the forms for a new campaign and for a forecast share."""

from opsroom.engine.errors import BadOption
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
