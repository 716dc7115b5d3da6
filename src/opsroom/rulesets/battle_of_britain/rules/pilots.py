"""Rolling an RAF pilot, and what his experience brings him."""

from dataclasses import dataclass

from opsroom import kit

from ..state import RAF, Pilot, War

UNNAMED_ABILITY = "to be chosen"


@dataclass(frozen=True)
class Quality:
    quality: str
    veteran: bool
    kills: int
    abilities: int
    fire: int
    ep: int
    ranks: list[str]


def fill_the_flight(war: War, umpire: kit.Umpire) -> None:
    """Each RAF player who has no living pilot rolls one, unless there is one in reserve."""
    for player in war.team(RAF):
        if any(pilot.player == player.id for pilot in war.flight):
            continue
        if reserve := next((pilot for pilot in war.roster.serving if not pilot.player), None):
            reserve.player = player.id
            umpire.say("{player} flies {pilot}.", tone=kit.Tone.NEWS, player=player, pilot=reserve)
        else:
            war.roster.add(_roll_pilot(player, war, umpire))


def _roll_pilot(player: kit.Player, war: War, umpire: kit.Umpire) -> Pilot:
    modifiers = {
        "auxiliary": war.options.auxiliary,
        "experienced squadron": -war.options.is_experienced,
        "replacement": any(pilot.player == player.id for pilot in war.roster.everyone),
    }
    rolled = umpire.roll("pilot-quality", about=player, by=RAF, modifiers=modifiers)
    rows = umpire.rulebook.catalogue("pilot-qualities", Quality)
    row = next(each for each in rows if each.quality == rolled)
    name = kit.period_name(
        war.roster.nation or "british", umpire, player, unlike=war.roster.names()
    )
    pilot = Pilot(umpire.new_id("pilot", player), name, RAF, row.ranks[0], player=player.id)
    pilot.veteran, pilot.fire, pilot.ep = row.veteran, row.fire, row.ep
    pilot.kills = pilot.earlier_kills = row.kills
    if len(row.ranks) > 1:
        question = kit.Choice(f"What rank is {player.name}'s new pilot?", row.ranks)
        pilot.rank = umpire.ask("rank", RAF, question, about=pilot)
    template = "{player} flies {pilot.rank} {pilot}."
    with umpire.citing("pilot-qualities"):
        umpire.say(template, tone=kit.Tone.NEWS, player=player, pilot=pilot)
    for _ in range(row.abilities):
        _gain_an_ability(pilot, umpire)
    return pilot


def advance(pilot: Pilot, umpire: kit.Umpire) -> None:
    """Gives a pilot whatever his EP have earned and he does not yet have."""
    if not pilot.veteran and pilot.ep >= umpire.number("veteran-ep"):
        penalty = ", and loses his Fire penalty" if pilot.fire else ""
        pilot.veteran, pilot.fire = True, 0
        template = "{pilot} is a Veteran{penalty}."
        with umpire.citing("veteran-ep"):
            umpire.say(template, tone=kit.Tone.GOOD, pilot=pilot, penalty=penalty)
    with umpire.citing("first-ability-ep", "further-ability-ep"):
        while pilot.ep >= next_ability_at(pilot, umpire.rulebook):
            _gain_an_ability(pilot, umpire)


def count_as_advanced(pilot: Pilot, rulebook: kit.Rulebook) -> None:
    """Does what `advance` does, for EP that were earned before the journal began."""
    if pilot.ep >= rulebook.number("veteran-ep") and not pilot.veteran:
        pilot.veteran, pilot.fire = True, 0
    while pilot.ep >= next_ability_at(pilot, rulebook):
        pilot.abilities.append(UNNAMED_ABILITY)


def next_ability_at(pilot: Pilot, rulebook: kit.Rulebook) -> int:
    further = max(1, rulebook.number("further-ability-ep"))
    return rulebook.number("first-ability-ep") + further * len(pilot.abilities)


def _gain_an_ability(pilot: Pilot, umpire: kit.Umpire) -> None:
    umpire.say("{pilot} has earned a special ability.", tone=kit.Tone.GOOD, pilot=pilot)
    question = kit.Text(f"Which special ability does {pilot.name} take?", UNNAMED_ABILITY)
    pilot.abilities.append(umpire.ask("ability", RAF, question, about=pilot))
