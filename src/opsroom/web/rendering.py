"""The web app's templates."""

import secrets

from fastapi.responses import HTMLResponse

from opsroom.stationery.environment import templates_of

_templates = templates_of("opsroom.web")
_templates.filters["extract"] = lambda key, mapping: mapping[key]
_templates.filters["ticked"] = "☐ {}".format
_templates.globals["token"] = lambda: secrets.token_urlsafe(12)


def render(template: str, *, status: int = 200, error: str = "", **values: object) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(error=error, **values), status)
