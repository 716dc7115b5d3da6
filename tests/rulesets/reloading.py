"""Auto-plays the campaign in a file, opening it afresh for every question."""

import sys

import opsroom

if __name__ == "__main__":
    while True:
        with opsroom.open(sys.argv[1]) as campaign:
            if not (questions := campaign.show().questions):
                break
            campaign.answer(questions[0].id, "auto")
