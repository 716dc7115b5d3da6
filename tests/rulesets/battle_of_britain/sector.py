"""Puts a campaign where a test wants it. RAF aircraft are `raf-1`..., raiders `white-1`..."""

from opsroom.rulesets.battle_of_britain import RULES, sequence
from tests.bench import Bench

BOOK = RULES.rulebook
BENCH = Bench(RULES)
umpire, form, act, board = BENCH.umpire, BENCH.form, BENCH.act, BENCH.board


def raised(faces=(5, 5, 5, 5), luftwaffe=4, **options):
    war = BENCH.begin(**options)
    players = [{"name": f"L{number}"} for number in range(1, luftwaffe + 1)]
    sequence.set_up(war, umpire(pilot_quality=faces, set_up=[{"luftwaffe": players}]))
    return war


def formed_up(raid, war=None, **script):
    war = war or raised()
    sequence.raid(war, umpire(raid=[raid]))
    sequence.aircraft(war, told := umpire(usually={"range": 3, "bearing": 3}, **script))
    sequence.form_up(war, told)
    return war


def counting(raid=8, **script):
    war = formed_up(raid, **script)
    assert sequence.briefing(war, umpire()) is sequence.movement
    return war


def debriefed(war, report, **script):
    """Up to the replacements. The report may call the first RAF pilot `pilot`."""
    report = {war.flight[0].id if name == "pilot" else name: it for name, it in report.items()}
    told = umpire(debrief=[report], **script)
    sequence.debrief(war, told)
    sequence.experience(war, told)
    return told


def by(war, fate="down"):
    return {"fate": fate, "by": [war.flight[0].id]}
