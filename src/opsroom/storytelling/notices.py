"""What a reader would notice in a fight: new men, old enemies, and kills that are milestones."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from opsroom.airwar.people.kills import makes_an_ace
from opsroom.engine.play.archive import Kill
from opsroom.engine.rules.journal import EVERYONE
from opsroom.engine.rules.outline import Sentence
from opsroom.engine.wording import Mention
from opsroom.storytelling.fights import Fight
from opsroom.storytelling.past import Past, Then
from opsroom.storytelling.prose import ordinal, victories

_A_ROUND_SCORE = 5


def newcomers(fight: Fight, past: Past) -> Iterator[Sentence]:
    sheets = fight.before.sheets(man.id for man in fight.meeting.crew)
    fresh = [each for each in sheets if not (each.has_flown or each.book.is_opposition)]
    # Where the originals are not known, everyone would seem new.
    known = [each for each in fresh if each.book.side in past.originals]
    if men := [each for each in known if each.id not in past.originals[each.book.side]]:
        yield Sentence("first-flight", men=men)


def earlier_kills(fight: Fight, past: Past) -> list[Kill]:
    """Those of the men on a roster. Another man's id may only be that of his place in a flight."""
    known = [each.id for each in fight.before.sheets(man.id for man in fight.meeting.crew)]
    return past.game.archive.kills_by(known, fight.stored.number)


def old_enemies(fight: Fight, kills: list[Kill], past: Past) -> Iterator[Sentence]:
    present = {man.id for man in fight.meeting.crew}
    for victor in fight.before.sheets(dict.fromkeys(each.victor for each in kills)):
        his = [each for each in kills if each.victor == victor.id]
        met = (e for e in his if e.victim.id in present and _was_last_time(e, fight, past))
        if victor.book.is_opposition:
            yield Sentence("old-enemy", man=victor, victims=_victims_in(his))
        elif men := _victims_in(met):
            yield Sentence("meets-again", men=men, victor=victor)


def _victims_in(kills: Iterable[Kill]) -> list[Mention]:
    return list(dict.fromkeys(each.victim for each in kills))


def _was_last_time(kill: Kill, fight: Fight, past: Past) -> bool:
    """Men who meet every day are told of only the first time after the one shot down the other."""
    now = fight.before.sheet(kill.victim.id)
    if not (now and now.book.audience is EVERYONE) or now.book.is_opposition:
        return False
    then = past.after(kill.after).sheet(kill.victim.id)
    return bool(then and now.man.missions <= then.man.missions + 1)


def old_scores(fight: Fight, kills: list[Kill]) -> Iterator[Sentence]:
    earlier, pairs = {(e.victor, e.victim.id) for e in kills}, defaultdict(list)
    for victor, _, victim, _ in fight.victories:
        if fight.before.sheet(victor.id) and fight.before.sheet(victim.id):
            if (victim.id, victor.id) in earlier:
                pairs["revenge", Mention(victor.id, victor.name)].append(victim)
            elif (victor.id, victim.id) in earlier:
                pairs["again", Mention(victor.id, victor.name)].append(victim)
    return (Sentence(key, victor=victor, men=men) for (key, victor), men in pairs.items())


def milestones(fight: Fight, afterwards: Then) -> Iterator[Sentence]:
    victims = Counter(each.victim.id for each in fight.victories)
    have_shared = {each.victor.id for each in fight.victories if victims[each.victim.id] > 1}
    firsts, rulebook = [], fight.before.rulebook
    for was in fight.before.sheets(dict.fromkeys(each.victor.id for each in fight.victories)):
        if not (now := afterwards.sheet(was.id)):
            continue
        had, has = was.man.kills, now.man.kills
        if makes_an_ace(has, rulebook) and not makes_an_ace(had, rulebook):
            yield Sentence("ace", man=now, kills=victories(now.score()))
        elif had // _A_ROUND_SCORE < has // _A_ROUND_SCORE:
            yield Sentence("round-score", man=now, nth=ordinal(has - has % _A_ROUND_SCORE))
        elif has and not was.score() and was.id not in have_shared and fight.is_followed(was):
            firsts.append(now)
    if firsts:
        yield Sentence("first-kill", men=firsts)


def survivors(fight: Fight, hurt: set[str]) -> Iterator[Sentence]:
    """The players' men who went down and are none the worse. `hurt` has the others' ids."""
    down = (each for each in fight.meeting.aircraft if fight.outcome.fate(each).lost)
    crews = (man for each in down for man in each.crew if man.id not in hurt)
    if fight.before.rosters and (men := list(filter(fight.is_followed, crews))):
        yield Sentence("survived", men=men)
