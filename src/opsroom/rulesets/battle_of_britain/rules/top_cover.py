"""Top cover: called down in secret, and unseen until it arrives."""

from opsroom import kit

from ..state import BOTH, LUFTWAFFE, Game, Raider, War

PLACING = (
    "Put the leader that far from the nearest enemy, on the side that it came from, and the rest in"
    " formation around it. They are at top speed, and may zoom climb in the next turn."
)

_SECRET = (LUFTWAFFE,)


def held(game: Game) -> list[Raider]:
    return [each for each in game.raiders if not each.on_the_table and each.due is None]


def call_down(war: War, umpire: kit.Umpire, group: list[Raider]) -> None:
    due = max(war.under_way.turn, 1) + umpire.roll_number("cover-delay", about=group[0], to=_SECRET)
    for fighter in group:
        fighter.due, fighter.leader = due, group[0].id
    late = ", which is too late" if due > umpire.number("most-turns") else ""
    template = "Called down: {group}, due in turn {due}{late}."
    with umpire.citing("most-turns"):
        umpire.say(template, to=_SECRET, tone=kit.Tone.NEWS, group=group, due=due, late=late)


def bring_on(game: Game, umpire: kit.Umpire) -> None:
    """Place the top cover that is due, after movement. Groups called apart are placed apart."""
    game.arrivals = []
    due = (each for each in game.raiders if each.due == game.turn)
    for leader in (each for each in due if each.leader == each.id):
        group = [each for each in game.raiders if each.leader == leader.id]
        distance = umpire.roll("cover-distance", about=leader, by=LUFTWAFFE)
        for fighter in group:
            fighter.on_the_table = True
        names = ", ".join(fighter.name for fighter in group)
        game.arrivals.append(f"{names}: the leader is {distance} from the nearest enemy")
        umpire.say("Top cover arrives! {placing}.", tone=kit.Tone.NEWS, placing=game.arrivals[-1])


def join_a_modelled_fight(war: War, umpire: kit.Umpire) -> None:
    if group := held(war.under_way):
        call_down(war, umpire, group)
    for fighter in war.under_way.raiders:
        if fighter.due is not None and fighter.due <= umpire.number("most-turns"):
            fighter.on_the_table = True


def take_from_paper(game: Game, umpire: kit.Umpire) -> None:
    """Asks what came of the top cover in a game whose turns were not counted here.

    Every fighter is offered, held or not, so that the question gives nothing away.
    """
    fighters = game.of_role(kit.Role.FIGHTER)
    question = kit.Pick("Which fighters never came onto the table?", fighters, [], 0, len(fighters))
    stayed_away = umpire.ask("cover", BOTH, question)
    for fighter in held(game):
        fighter.due = None if fighter in stayed_away else 0
    for fighter in fighters:
        fighter.on_the_table = fighter not in stayed_away


def rules_for_the_table(rulebook: kit.Rulebook) -> kit.Facts:
    """How to call, time and place top cover, for players who have only the printed sheet."""
    delay, distance = rulebook.tables["cover-delay"], rulebook.tables["cover-distance"]
    facts: dict[str, kit.Cell] = {
        "Calling": "the raiders may call some or all of it down at the start of any turn",
        "Timing": f"roll {_in_words(delay)} in secret for the turns of delay; 0 is this turn",
        "Distance": f"after all movement in that turn, roll {_in_words(distance)}",
        "Placing": PLACING,
    }
    return kit.Facts("top-cover", "Top cover", facts, place=kit.Place.BESIDE)


def _in_words(table: kit.Table) -> str:
    rows = "; ".join(f"{totals} is {outcome}" for totals, outcome in table.rows.items())
    return f"{table.dice} ({rows})" if rows else table.dice


def log_sheet(game: Game) -> kit.Grid:
    """A line for each fighter, held or not, so that the sheet gives nothing away."""
    fighters = game.of_role(kit.Role.FIGHTER)
    rows: list[list[kit.Cell]] = [[each.name, "", "", kit.tick_boxes(["Yes"])] for each in fighters]
    columns = ["Fighter", "Called in turn", "Due in turn", "Arrived"]
    return kit.Grid("cover-log", "Top cover, in secret", columns, rows, _SECRET)
