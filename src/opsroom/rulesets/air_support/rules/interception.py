"""The screen against a raid and its escorts, and the exact chances of that."""

from dataclasses import replace
from fractions import Fraction
from math import prod

from opsroom import kit

from ..state import Force, Interceptor, Load, Pilot, Plan, Plane, Type, War
from . import screens
from .attacks import Fate, befall, count_as_failed, report

_ROLL_OFF_NUMBERS = ("roll-off-price", "roll-off-pilot", "roll-off-bombs", "roll-off-rockets")
_HOPELESS, _EVENS = Fraction(1, 10), Fraction(1, 2)
"""The odds below which a bomber gives up its attack, and any other plane only its bombs."""


def on_the_way_in(war: War, umpire: kit.Umpire) -> bool:
    """Plays the screen against a raid that arrives. True if the raid goes on to attack."""
    raid, raider = war.raid, war.raider
    screen = war.forces[raider.side.enemy].screen_that_is_up
    if screen is None:
        umpire.say("No screen is up.")
        return True
    if not umpire.check("interception", by=screen.side):
        raid.slipped_past = screen.id
        report(f"The {raider.type.as_seen} slips past the screen.", war, umpire)
        return True

    _make_contact(screen, war, umpire)
    ditched = _ditches(screen, war, umpire)
    fights = not ditched or _presses("engage", "fight it all the same?", screen, umpire)
    if fights and _fight(screen, raid.plan.load, war, umpire) is not Fate.THROUGH:
        return False
    if ditched and raider.type.is_bomber:
        report(f"The {raider.type.as_seen} goes home.", war, umpire)
        count_as_failed(raider, umpire)
        return False
    return True


def on_the_way_out(war: War, umpire: kit.Umpire) -> None:
    screen = war.forces[war.raider.side.enemy].screen_that_is_up
    if screen is None or screen.id != war.raid.slipped_past:
        return
    caught = umpire.check("interception-leaving", by=screen.side)
    prompt = f"attack the {war.raider.type.name} as it leaves?"
    if caught and _presses("engage", prompt, screen, umpire):
        _make_contact(screen, war, umpire)
        _fight(screen, Load.NONE, war, umpire)


def _make_contact(screen: Plane, war: War, umpire: kit.Umpire) -> None:
    escorts = war.forces[war.raider.side].escorts(war.raid.plan)
    escorted = ", escorted by " + " and ".join(each.type.name for each in escorts)
    met = war.raider.type.as_seen + (escorted if escorts else "")
    report(f"An {screen.type.as_seen} intercepts the {met}.", war, umpire)


def _ditches(screen: Plane, war: War, umpire: kit.Umpire) -> bool:
    raid, raider, load = war.raid, war.raider, war.raid.plan.load
    then = "goes home" if raider.type.is_bomber else "goes on with its guns"
    met = f"The {raider.type.as_seen} meets an {screen.type.as_seen}"
    if not load.is_heavy:
        return False
    prompt = f"{met}. If it ditches its {load}, it {then}. Does it?"
    question = kit.Flag(prompt, suggested=_had_better_ditch(screen.type, war, umpire.rulebook))
    if not umpire.ask("ditch", raider.side, question):
        return False
    raid.plan = replace(raid.plan, load=Load.NONE)
    report(f"The {raider.type.as_seen} ditches its {load}.", war, umpire)
    return True


def _had_better_ditch(enemy: Type, war: War, rulebook: kit.Rulebook) -> bool:
    """A raid sees the screen's type alone, so it reckons on regular pilots with no rockets."""
    raider, force = war.raider, war.forces[war.raider.side]
    wins = 1 - _chance_to_be_beaten(raider, war.raid.plan, force, Interceptor(enemy), rulebook)
    return wins < (_HOPELESS if raider.type.is_bomber else _EVENS)


def _presses(rule: str, prompt: str, screen: Plane, umpire: kit.Umpire) -> bool:
    question = kit.Flag(f"{screen.type.as_seen}: {prompt}", suggested=True)
    return umpire.ask(rule, screen.side, question)


def _fight(screen: Plane, load: Load, war: War, umpire: kit.Umpire) -> Fate:
    """Gives the raid's fate in a fight with the screen. The escorts go first, one at a time."""
    raider, defence = war.raider, war.forces[screen.side]
    escorts = war.forces[raider.side].escorts(war.raid.plan)
    interceptor = Interceptor(screen.type, screen.pilot, screens.has_rockets(defence))
    defence.stock(Load.ROCKETS, -1 if interceptor.rockets else 0)

    def beats_the_screen(plane: Plane, carrying: Load) -> bool:
        ours = _raider_modifiers(plane, carrying, umpire.rulebook)
        theirs = _screen_modifiers(interceptor, umpire.rulebook)
        attacker = kit.Contender(_as_seen(plane), plane.side, ours)
        defender = kit.Contender(_as_seen(screen), screen.side, theirs)
        with umpire.citing(*_ROLL_OFF_NUMBERS):
            won = umpire.roll_off("roll-off", [attacker, defender]) == attacker.who
        if won:
            _roll_fate(screen, {}, war, umpire)
        return won

    for escort in escorts:
        if beats_the_screen(escort, Load.NONE):
            return Fate.THROUGH
        _roll_fate(escort, {}, war, umpire)
    if escorts and not _presses("press-on", f"go on to the {raider.type.name}?", screen, umpire):
        return Fate.THROUGH
    if beats_the_screen(raider, load):
        return Fate.THROUGH
    if not escorts:
        return _roll_fate(raider, {}, war, umpire)
    with umpire.citing("time-bought"):
        time_bought = {"time bought by the escort": umpire.number("time-bought")}
        return _roll_fate(raider, time_bought, war, umpire)


def _roll_fate(loser: Plane, modifiers: dict[str, int], war: War, umpire: kit.Umpire) -> Fate:
    fate = Fate(umpire.roll("fate", about=_as_seen(loser), by=loser.side, modifiers=modifiers))
    befall(loser, fate, war, umpire)
    return fate


def _as_seen(plane: Plane) -> kit.Option:
    return kit.Option(plane.side, plane.type.as_seen)


def _raider_modifiers(plane: Plane, load: Load, rulebook: kit.Rulebook) -> dict[str, int]:
    """The modifiers of a raider, or of an escort, which has no load."""
    weight = -rulebook.number("roll-off-bombs") if load.is_heavy else 0
    return _modifiers(plane.type, plane.pilot, rulebook) | {f"carrying {load}": weight}


def _screen_modifiers(screen: Interceptor, rulebook: kit.Rulebook) -> dict[str, int]:
    rockets = rulebook.number("roll-off-rockets") if screen.rockets else 0
    return _modifiers(screen.type, screen.pilot, rulebook) | {"firing rockets": rockets}


def _modifiers(flown: Type, pilot: Pilot, rulebook: kit.Rulebook) -> dict[str, int]:
    return {
        "fighter": flown.price // rulebook.number("roll-off-price") if flown.is_fighter else 0,
        f"{pilot} pilot": rulebook.number("roll-off-pilot") * pilot.steps,
    }


def _chance_to_be_beaten(
    plane: Plane, plan: Plan, force: Force, screen: Interceptor, rulebook: kit.Rulebook
) -> Fraction:
    """The chance that a screen which has made contact beats every escort, and then the raid."""
    against = sum(_screen_modifiers(screen, rulebook).values())

    def loses(ours: Plane, load: Load) -> Fraction:
        modifier = sum(_raider_modifiers(ours, load, rulebook).values())
        return 1 - kit.chance_to_win(rulebook.tables["roll-off"], modifier, against)

    return prod(loses(each, Load.NONE) for each in force.escorts(plan)) * loses(plane, plan.load)


def chances(
    plane: Plane, plan: Plan, force: Force, screen: Interceptor, rulebook: kit.Rulebook
) -> dict[Fate, Fraction]:
    interception, escorts = rulebook.checks["interception"], force.escorts(plan)
    contact = kit.chances(interception)[interception.success]
    beaten = contact * _chance_to_be_beaten(plane, plan, force, screen, rulebook)
    fates = kit.chances(rulebook.tables["fate"], rulebook.number("time-bought") if escorts else 0)
    stopped = {fate: beaten * fates.get(fate, 0) for fate in (Fate.DRIVEN_OFF, Fate.SHOT_DOWN)}
    return {Fate.THROUGH: 1 - beaten} | stopped
