"""What can never be true of a campaign, and what only the umpire can make so."""

from collections import Counter
from collections.abc import Iterator

from opsroom.airwar.missions.engagement import Role
from opsroom.rulesets.battle_of_britain.raids import Station
from opsroom.rulesets.battle_of_britain.state import LUFTWAFFE, RAF, Game, War


def faults(war: War) -> Iterator[str]:
    flown = Counter(pilot.player for pilot in war.flight)
    for player in war.players.get(RAF, []):
        if flown[player.id] > 1 or (war.game and not flown[player.id]):
            yield f"{player.name} has {flown[player.id]} pilots."
    if war.game and war.game.range:
        yield from _in_the_raid(war.game, war)


def oddities(war: War) -> Iterator[str]:
    if sum(pilot.kills - pilot.earlier_kills for pilot in war.pilots) > war.points(RAF):
        yield "The pilots claim more kills than the RAF has scored for."


def _in_the_raid(game: Game, war: War) -> Iterator[str]:
    team = [player.id for player in war.players[LUFTWAFFE]]
    for raider in game.raiders:
        if raider.player not in team and (raider.player or raider.role is Role.FIGHTER):
            yield f"{raider.name} has no player."
        if raider.station is Station.TOP_COVER and raider.on_the_table and raider.due is None:
            yield f"{raider.name} has come down from top cover without being called."
