"""One squadron against ten raids, from Ian Clarence's mini-campaign for Blue Max."""

from opsroom.airwar.dogfight.model import DOGFIGHT
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import Demo, RuleSet, Score, Stop
from opsroom.rulesets.battle_of_britain.actions import ACTIONS
from opsroom.rulesets.battle_of_britain.boards import boards
from opsroom.rulesets.battle_of_britain.faults import faults, oddities
from opsroom.rulesets.battle_of_britain.ledger import Books
from opsroom.rulesets.battle_of_britain.measures import measures, serving
from opsroom.rulesets.battle_of_britain.options import Options
from opsroom.rulesets.battle_of_britain.pilots import Quality
from opsroom.rulesets.battle_of_britain.raids import Raid
from opsroom.rulesets.battle_of_britain.sequence import STEPS
from opsroom.rulesets.battle_of_britain.state import TEAMS, War

RULES: RuleSet[War] = RuleSet(
    id="battle-of-britain",
    title="Battle of Britain",
    summary=(
        "Four RAF players meet up to ten Luftwaffe raids, in any order, in the summer of 1940."
        " Pilots who live gain experience, and victory points decide it."
    ),
    credit='"Battle of Britain - Summer 1940", a Blue Max mini-campaign by Ian Clarence.',
    rulebook=Rulebook.shipped(__package__, "tables.toml", "raids.toml", "rulings.toml") | DOGFIGHT,
    options=Options,
    state=War,
    begin=War,
    steps=STEPS,
    moment=War.moment,
    actions=ACTIONS,
    stops=[Stop("game", "Play this game for me", War.games_played, lambda war: war.number > 0)],
    seats=lambda _: TEAMS,
    missions=War.games_played,
    score=Score("Victory points", War.totals),
    demo=Demo(5),
    boards=boards,
    cast=War.everyone,
    faults=faults,
    oddities=oddities,
    holds_secrets=lambda war: bool(war.game and any(each.station for each in war.game.raiders)),
    ledger=Books,
    measures=measures,
    serving=serving,
    changeable=["aircraft", "hurricane_bonus", "auxiliary", "lethality", "spare_pilots"],
    allowed_values=lambda book: {
        "raid": [raid.name for raid in book.catalogue("raids", Raid)],
        "pilot-quality": [each.quality for each in book.catalogue("pilot-qualities", Quality)],
        "cover-distance": str,
        "bearing": range(1, 13),
        "range": range(1, 100),
        "most-turns": range(1, 100),
    },
)
