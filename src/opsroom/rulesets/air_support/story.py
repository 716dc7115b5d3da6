"""The account of a sortie. It has no debrief, so it is told from the rolls that everyone saw."""

from opsroom import kit

from .rules.attacks import RESULTS, Fate
from .state import Plane, Side, War

PHRASES = kit.shipped_phrases(__package__, "tables/phrases.toml")

_REPORTED = {option.id: fate for option, fate in RESULTS.items()}
_ROUTINE = (["table.through"], ["slips-past", "table.through"])


def outline(flown: kit.Flown[War]) -> kit.Outline:
    sortie = _Sortie(flown)
    war, raid = sortie.war, sortie.war.raid
    for line in flown.lines:
        if line.roll:
            sortie.rolled(line.roll.rule, line.roll.outcome, [each.id for each in line.mentions])
        elif line.question:
            sortie.answered(line.question.rpartition("-")[0], flown.answers[line.question])
    target = f"{raid.plan.airfield} airfield" if raid.plan.airfield else "the battlefield"
    raider, key = war.raider.type.as_seen, "arrives" if raid.flown == 1 else "stays"
    return kit.Outline(
        when=f"Game {war.game}, round {war.round}",
        task=raider,
        orders=[kit.Sentence(key, raider=raider, load=raid.plan.load, target=target)],
        results=sortie.sentences,
        afterwards=[_losses(flown.after())] if sortie.victories else [],
        is_routine=[each.key for each in sortie.sentences] in _ROUTINE,
        victories=sortie.victories,
    )


def _losses(war: War) -> kit.Sentence:
    return kit.Sentence("losses", **{side: force.tally.lost for side, force in war.forces.items()})


class _Sortie:
    """Follows a sortie's rolls. A screen and its opponents are named only once they have met."""

    def __init__(self, flown: kit.Flown[War]) -> None:
        self._flown, self.war = flown, flown.opening()
        self.sentences: list[kit.Sentence] = []
        self.victories: list[kit.Victory] = []
        self._raider = raider = self.war.raider
        self._enemy = self.war.forces[raider.side.enemy]
        self._escorts = self.war.forces[raider.side].escorts(self.war.raid.plan)
        self._to_fight = [*self._escorts, raider]
        self._shot_down: list[Plane] = []

    def rolled(self, rule: str, outcome: object, about: list[str]) -> None:
        check = self._flown.rulebook.checks.get(rule)
        has_passed = bool(check and outcome == check.success)
        if rule == "interception":
            self._meet_the_screen(has_passed)
        elif rule == "interception-leaving" and has_passed:
            self._tell("caught-leaving")
        elif rule == "fate":
            self._lose_a_fight(Side(about[0]), Fate(str(outcome)))
        elif rule == "anti-aircraft":
            self._over_the_table(Fate.THROUGH if outcome == "no effect" else Fate(str(outcome)))
        elif rule == "airfield-raid":
            self._at_the_airfield()

    def answered(self, rule: str, answer: object) -> None:
        if rule == "ditch" and answer:
            key = "ditches-and-goes" if self._raider.type.is_bomber else "ditches"
            self._tell(key, load=self.war.raid.plan.load)
        elif rule in ("engage", "press-on") and not answer:
            self._tell("lets-it-go")
        elif rule == "attack" and answer in _REPORTED:
            self._over_the_table(_REPORTED[str(answer)])

    @property
    def _screen(self) -> Plane:
        assert self._enemy.screen_that_is_up
        return self._enemy.screen_that_is_up

    def _meet_the_screen(self, makes_contact: bool) -> None:
        if not makes_contact:
            self._tell("slips-past")
            return
        self._tell("intercepted", screen=self._screen.type.as_seen)
        if self._escorts:
            self._tell("escorted", escorts=[f"an {each.type.as_seen}" for each in self._escorts])

    def _lose_a_fight(self, side: Side, fate: Fate) -> None:
        """The escorts fight the screen one at a time, and then the raid does."""
        if side is self._raider.side:
            winner, loser = self._screen, self._to_fight.pop(0)
        else:
            winner, loser = self._to_fight[0], self._screen
        self._tell(f"fight.{fate}", winner=winner.type.as_seen, loser=loser.type.as_seen)
        if fate is Fate.SHOT_DOWN:
            self._claim(winner.type.as_seen, loser)

    def _over_the_table(self, fate: Fate) -> None:
        self._tell(f"table.{fate}")
        if fate is Fate.SHOT_DOWN:
            self._claim(f"{self._enemy.side.adjective} unit on the table", self._raider)

    def _at_the_airfield(self) -> None:
        left = [each.id for each in self._flown.after().forces[self._enemy.side].planes]
        lost = [e for e in self._enemy.planes if e.id not in left and e not in self._shot_down]
        # The umpire may have removed a plane in secret, so the journal must bear this out.
        if lost and any(line.tone is kit.Tone.BAD for line in self._flown.lines):
            self._tell("airfield.hit", victim=lost[0].type.as_seen)
            self._claim(self._raider.type.as_seen, lost[0])
        else:
            self._tell("airfield.missed")

    def _claim(self, victor: str, victim: Plane) -> None:
        side, flown = victim.side.enemy, victim.type
        by, over = kit.Option("", victor), kit.Option("", flown.as_seen)
        self.victories.append(kit.Victory(by, kit.Option(side, side.called), over, flown.name))
        self._shot_down.append(victim)

    def _tell(self, key: str, **values: object) -> None:
        self.sentences.append(kit.Sentence(key, raider=self._raider.type.name, **values))
