"""What each player has done: counting his games, and the board that compares him."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from opsroom.airwar.missions.engagement import player_of
from opsroom.airwar.missions.outcome import Fought
from opsroom.airwar.people.players import Player
from opsroom.airwar.people.sides import Sheet, Sides
from opsroom.engine.codec import Json
from opsroom.engine.rules.boards import Cell, Grid
from opsroom.engine.ruleset import State

_COLUMNS = ["Player", "Side", "Games", "Kills", "Losses", "Best pilot"]


def count_the_game(game: Fought, sides: Sides[State], state: State) -> None:
    if not (players := {player.id: player for player in sides.players(state)}):
        return
    aircraft, outcome = game.engagement.aircraft, game.outcome
    kills = Counter(man for e in aircraft if outcome.fate(e).lost for man in outcome.claimants(e))
    for player in dict.fromkeys(player_of(each.pilot) for each in aircraft):
        if player in players:
            players[player].games += 1
    for each in aircraft:
        if flown_by := players.get(player_of(each.pilot)):
            flown_by.losses += outcome.fate(each).lost
            for man in (man for man in each.crew if man.id in kills):
                if not (player_of(man) and sides.find(man.id, state)):
                    flown_by.other_kills += kills[man.id]


def count_stored_games(
    record: Json,
    players: Sequence[Json],
    earlier: Sequence[Json],
    flown_by: Mapping[str, str],
    on_sheets: Sequence[str],
) -> None:
    """For a migration: does to stored players what `count_the_game` does, for one stored record.

    `earlier` are the players before it. `flown_by` has the player of each crewman by his id, and
    `on_sheets` the ids of the men whose kills count for a player already.
    """
    before = {player["id"]: player for player in earlier}
    counts = defaultdict[str, Counter[str]](Counter)
    for answer in (
        each for each in record["answers"] if each["asked"]["question"]["kind"] == "debrief"
    ):
        flights, given = answer["asked"]["question"]["engagement"]["flights"], answer["given"]
        lost = {
            id_ for id_, each in given.items() if id_ != "modelled" and each.get("fate") == "down"
        }
        victors = [man for each in lost for man in given[each].get("by", ())]
        for aircraft in (each for flight in flights for each in flight["aircraft"]):
            crew = [man["id"] for man in aircraft["crew"]]
            his = counts[flown_by.get(crew[0], "")]
            his["games"] = 1
            his["losses"] += aircraft["id"] in lost
            his["other_kills"] += sum(victors.count(man) for man in crew if man not in on_sheets)
    for player in players:
        for name in ("games", "other_kills", "losses"):
            player[name] = before.get(player["id"], {}).get(name, 0) + counts[player["id"]][name]


def standings(players: Sequence[Player], sheets: Sequence[Sheet], sides: Mapping[str, str]) -> Grid:
    """A pilot's kills in this campaign count for whoever has him now, or had him last."""
    men: dict[str, list[Sheet]] = defaultdict(list)
    for sheet in sheets:
        men[sheet.man.player].append(sheet)
    kills = {each.id: each.other_kills + sum(map(_scored, men[each.id])) for each in players}
    rows: list[list[Cell]] = []
    for player in sorted(players, key=lambda each: (-kills[each.id], each.losses)):
        best = _told(max(men[player.id], key=_scored, default=None))
        name = f"{player.name} (left)" if player.has_left else player.name
        rows.append([name, sides[player.side], player.games, kills[player.id], player.losses, best])
    return Grid("standings", "Standings", _COLUMNS, rows, ranked=True)


def _scored(sheet: Sheet) -> int:
    return max(0, int(sheet.scored_here()))


def _told(best: Sheet | None) -> Cell:
    """Only a scorer is named, since the rest of a roster may be secret."""
    return f"{best.name} ({_scored(best)})" if best and _scored(best) else ""
