"""Streaming the cells of an OpenDocument spreadsheet.

The libraries for this format either spell out its runs of a million blank rows, or read an error
cell as blank.
"""

from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, iterparse

CONTENT = "content.xml"
_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{each}:1.0}}"
    for each in ("office", "style", "table", "text")
)
_Events = Iterator[tuple[str, Element]]
_Rows = Iterator[tuple[int, list[object]]]


def visible_sheets(xml: IO[bytes], most_columns: int) -> Iterator[tuple[str, _Rows]]:
    events, hiding_styles = iterparse(xml, ("start", "end")), set()
    for event, element in events:
        if (event, element.tag) == ("end", f"{_STYLE}style"):
            if element.find(f"*[@{_TABLE}display='false']") is not None:
                hiding_styles.add(element.get(f"{_STYLE}name"))
        elif (event, element.tag) == ("start", f"{_TABLE}table"):
            if element.get(f"{_TABLE}style-name") not in hiding_styles:
                yield element.get(f"{_TABLE}name", ""), _rows(events, most_columns)
        elif (event, element.tag) == ("end", f"{_TABLE}table-row"):
            element.clear()


def _rows(events: _Events, most_columns: int) -> _Rows:
    number = 1
    for element in (element for event, element in events if event == "end"):
        if element.tag == f"{_TABLE}table":
            return
        if element.tag == f"{_TABLE}table-row":
            cells: list[object] = []
            for cell in element:
                repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                cells += [_value(cell)] * min(repeats, most_columns - len(cells))
            repeats = int(element.get(f"{_TABLE}number-rows-repeated", 1))
            element.clear()
            if any(cell != "" for cell in cells):
                yield from ((each, cells) for each in range(number, number + repeats))
            number += repeats


def _value(cell: Element) -> object:
    match cell.get(f"{_OFFICE}value-type"):
        case "float" | "currency" | "percentage":
            return float(cell.attrib[f"{_OFFICE}value"])
        case "boolean":
            return cell.get(f"{_OFFICE}boolean-value") == "true"
        case "date":
            return cell.attrib[f"{_OFFICE}date-value"].partition("T")[0]
    for tag in ("s", "tab", "line-break"):
        for space in cell.iter(_TEXT + tag):
            space.text = " "
    return " ".join("".join(each.itertext()) for each in cell.findall(f"{_TEXT}p")).strip()
