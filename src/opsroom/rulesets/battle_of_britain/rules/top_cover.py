"""Top cover: called down in secret, and unseen until it arrives."""

from opsroom import kit

from ..state import LUFTWAFFE, Game, Raider, War

_SECRET = (LUFTWAFFE,)


def held(game: Game) -> list[Raider]:
    return [each for each in game.raiders if not each.on_the_table and each.due is None]


def call_down(war: War, umpire: kit.Umpire, group: list[Raider]) -> None:
    due = max(war.under_way.turn, 1) + umpire.roll_number("cover-delay", about=group[0], to=_SECRET)
    for fighter in group:
        fighter.due, fighter.leader = due, group[0].id
    late = ", which is too late" if due > umpire.number("most-turns") else ""
    template = "Called down: {group}, due in turn {due}{late}."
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
