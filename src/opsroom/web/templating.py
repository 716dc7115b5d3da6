"""The web app's templates."""

import json
import secrets
from hashlib import blake2b
from urllib.parse import parse_qsl

from fastapi.responses import HTMLResponse

from opsroom.engine.play.view import Request
from opsroom.rendering.environment import templates_of
from opsroom.web.forms.receipts import RUN
from opsroom.web.hosting import hosting, own


def draft_name(question: Request) -> str:
    """A draft outlasts a pilot's renaming, but never lands on a question with other choices."""
    return blake2b(json.dumps([question.key, question.schema]).encode(), digest_size=8).hexdigest()


def digest(shown: object) -> str:
    """A name for the draft of a form that shows this, so that it never lands on other rows."""
    return blake2b(repr(shown).encode(), digest_size=8).hexdigest()


_templates = templates_of("opsroom.web")
_templates.filters["extract"] = lambda key, mapping: mapping[key]
_templates.filters["in_a_word"] = lambda value: {"true": "yes", "false": "no"}.get(value, value)
_templates.filters["draft_name"] = draft_name
_templates.filters |= {"digest": digest, "parse_qsl": parse_qsl}
_templates.globals |= {"run": RUN, "own": own, "hosting": hosting}
_templates.globals["token"] = lambda: secrets.token_urlsafe(12)


def render(template: str, *, status: int = 200, error: str = "", **values: object) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(error=error, **values), status)
