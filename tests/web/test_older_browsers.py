"""The pages work on Safari 15 and Chrome 100, so nothing in them may need what came later."""

import re
from pathlib import Path

import pytest

import opsroom

TOO_NEW = {
    "css": [
        r"light-dark\(",
        r"color-mix\(",
        r":has\(",
        r"@(container|layer|scope|property)",
        r"\d[dsl]v[hw]\b",
        r"[{;\s](rotate|scale|translate):",
        r"subgrid",
        r"@media[^{]*[<>]",
        r"&",
    ],
    "js": [
        r"AbortSignal\.",
        r"requestSubmit",
        r"\.submitter",
        r"\.(at|findLast|findLastIndex|toSorted|toReversed|groupBy|hasOwn|withResolvers)\(",
        r"structuredClone|randomUUID|checkVisibility|showModal",
        r":has\(",
        r"\(\?<[=!]",
    ],
}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_no_file_uses_a_feature_that_they_lack(kind):
    files = list(Path(opsroom.__file__).parent.rglob(f"*.{kind}"))
    found = [
        (path.name, feature)
        for path in files
        for feature in TOO_NEW[kind]
        if re.search(feature, path.read_text("utf-8"))
    ]
    assert files
    assert found == []
