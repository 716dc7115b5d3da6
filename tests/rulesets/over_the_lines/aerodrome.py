"""Puts a campaign where a test wants it. Odd-numbered players are Entente, and even ones German."""

from opsroom.rulesets.over_the_lines import RULES, sequence
from opsroom.rulesets.over_the_lines.rules import missions
from opsroom.rulesets.over_the_lines.state import Flyer, Nation, Post, Season, Side
from opsroom.rulesets.over_the_lines.tables import vintage
from tests.bench import Bench

BOOK = RULES.rulebook
BENCH = Bench(RULES)
form, board = BENCH.form, BENCH.board
ENTENTE, GERMAN = Side

_BESIDE_THE_POINT = {
    **{f"{table}-{nation}": 3 for table in ("heritage", "rank") for nation in Nation},
    **dict.fromkeys(
        ["missions-senior", "missions-junior", "replacement", "cloud", "time-of-day"], 1
    ),
    **dict.fromkeys(["year", "season", "aggressor"], 1),
    "mission": 3,
}
_EVERY_CHART_GIVES_A_SIX = dict.fromkeys(vintage.charts().tables, 3)


def umpire(*, charts=False, **script):
    return BENCH.umpire(
        usually=_BESIDE_THE_POINT | (_EVERY_CHART_GIVES_A_SIX if charts else {}), **script
    )


def act(war, action, answer, **script):
    return BENCH.act(war, action, answer, usually=_BESIDE_THE_POINT, **script)


def crewman(nation="british", rank="Lt.", **record):
    side = GERMAN if nation == "german" else ENTENTE
    return Flyer(
        "ball", "Ball", side, Nation(nation), Post.PILOT, player="player-1", rank=rank, **record
    )


def everyone(war):
    """In the order of their players."""
    men = (man for team in war.teams.values() for man in team.roster.everyone)
    return sorted(men, key=lambda man: man.player)


def raised(players=2, **options):
    """Each pilot has a mission more than the one before, so that no die is needed for leader."""
    war = BENCH.begin(players=players, **options)
    sequence.set_up(war, umpire())
    for place, man in enumerate(everyone(war)):
        man.missions = 3 + place
    return war


def roster(war, player=1):
    return war.roster(war.player(f"player-{player}"))


def ordered(war, season="Summer 1917", **script):
    """A patrol, with the Entente as aggressor, unless the script says otherwise."""
    war.mission = missions.roll_mission(war, umpire(**{"season": [4]} | script))
    war.mission.season = next(each for each in Season if each.called == season)
    return war


def lined_up(war, season="Summer 1917", **script):
    sequence.pilots(ordered(war, season, **script), umpire())
    return war


def briefed(war, season="Summer 1917", **script):
    sequence.aircraft(lined_up(war, season, **script), umpire(charts=True))
    return war


def flying(war, side=ENTENTE):
    return [war.pilot(sortie) for sortie in war.mission.forces[side].sorties]


def debriefed(war, report, **script):
    """The report may be keyed by the men themselves; give it as pairs."""
    answer = {getattr(subject, "id", subject): said for subject, said in report}
    sequence.debrief(war, told := umpire(debrief=[answer], **script))
    return told


def shot_down(war, side=ENTENTE, fate="killed"):
    """The side's first aircraft, to the end of the mission."""
    pilot = flying(war, side)[0]
    debriefed(war, [(f"{side.lower()}-1", {"fate": "down"}), (pilot, {"came-down": fate})])
    sequence.after_a_mission(war)
    return pilot
