"""Auto-plays the campaign in a file, opening it afresh for every question, up to any named."""

import sys

from opsroom.api import open_campaign

if __name__ == "__main__":
    while True:
        with open_campaign(sys.argv[1]) as campaign:
            questions = campaign.show(brief=True).questions
            if not questions or questions[0].id in sys.argv[2:]:
                break
            campaign.answer(questions[0].id, "auto")
