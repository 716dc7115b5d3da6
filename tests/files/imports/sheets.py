"""Making spreadsheets, and looking at what comes of them."""

import io

import pytest
from xlsxwriter import Workbook

import opsroom


def xlsx(**tabs):
    with Workbook(written := io.BytesIO(), {"in_memory": True}) as book:
        for name, rows in tabs.items():
            worksheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                worksheet.write_row(number, 1, row)
    return written.getvalue()


def take_in(campaign, text, **how):
    return opsroom.import_roster(campaign, text.encode() if isinstance(text, str) else text, **how)


def refusal(campaign, text, **how):
    before = campaign.path.read_bytes()
    with pytest.raises(opsroom.BadRoster) as raised:
        take_in(campaign, text, **how)
    assert campaign.path.read_bytes() == before
    return str(raised.value)


def entered(campaign):
    """The side of each who has been imported, by his name."""
    return {page.name: page.side for page in campaign.sheets() if page.id.startswith("entered")}
