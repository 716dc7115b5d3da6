"""Answers until it is killed, and prints the id of each question once its answer is saved."""

import sys

import opsroom

with opsroom.open(sys.argv[1]) as campaign:
    while True:
        question = campaign.show(brief=True).questions[0]
        campaign.answer(question.id, "auto")
        print(question.id, flush=True)
