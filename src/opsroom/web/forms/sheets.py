"""The form that holds a spreadsheet, and the answers to its preview, until it is imported."""

import base64
import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from opsroom.engine.errors import BadFile
from opsroom.files.imports.decisions import Answers, Decision, Matter
from opsroom.files.imports.workbooks import is_a_workbook
from opsroom.files.reading import as_text, within_the_limit
from opsroom.web.access.request_context import Fields, Upload

_BY_POSITION = (Matter.ROW, Matter.NAME)


@dataclass(frozen=True)
class SheetForm:
    text: str = ""
    """A text file goes into the box, where it can be mended. What is in the box comes first."""
    workbook: str = ""
    """A workbook in base 64, since a browser cannot be told to send a file again."""
    file_name: str = ""

    @staticmethod
    def of(posted: Fields, upload: Upload | None) -> "SheetForm":
        if upload is None:
            text = posted.get("text", "").replace("\r\n", "\n")
            kept = posted.get("workbook", ""), posted.get("file-name", "")
            return SheetForm(text) if text.strip() else SheetForm("", *kept)
        if is_a_workbook(within_the_limit(upload.content)):
            return SheetForm("", base64.b64encode(upload.content).decode(), upload.name)
        return SheetForm(as_text(upload.content).replace("\r\n", "\n"))

    @property
    def source(self) -> str | bytes:
        try:
            return base64.b64decode(self.workbook) or self.text
        except ValueError as error:
            raise BadFile("Choose the workbook again.") from error

    @cached_property
    def digest(self) -> str:
        return blake2b((self.text + self.workbook).encode(), digest_size=4).hexdigest()

    def field_for(self, decision: Decision) -> str:
        """The digest keeps a draft of one sheet's answers from being put back on another's."""
        return f"{decision.matter}:{self.digest}:{decision.key}"

    def answers_in(self, posted: Fields) -> Answers:
        """A blank leaves a decision to Opsroom. Editing the text drops answers about its rows."""
        fields: dict[str, str] = {}
        with suppress(ValueError, TypeError):
            fields |= {str(name): str(e) for name, e in json.loads(posted.get("answered", "[]"))}
        fields |= dict(posted)
        fields |= {
            name.removeprefix("typed-"): e
            for name, e in posted.items()
            if name.startswith("typed-") and e
        }
        answers: dict[Matter, dict[str, str]] = defaultdict(dict)
        for name, answer in fields.items():
            matter, _, rest = name.partition(":")
            digest, _, key = rest.partition(":")
            if (
                answer
                and matter in list(Matter)
                and (digest == self.digest or matter not in _BY_POSITION)
            ):
                answers[Matter(matter)][key] = answer
        return answers

    def answered(self, decisions: list[Decision]) -> str:
        """Every answer so far in one field, since a page shows only some of a long sheet's rows."""
        return json.dumps([(self.field_for(each), each.given) for each in decisions if each.given])
