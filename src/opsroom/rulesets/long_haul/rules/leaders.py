"""Who leads a section: the succession, and the player's own choice."""

from opsroom import kit

from ..state import SENIOR_LEADER, Pilot, Section, War


def most_senior(pilots: list[Pilot], umpire: kit.Umpire) -> Pilot:
    top = max(pilots, key=Pilot.seniority).seniority()
    tied = [kit.Contender(pilot, by=pilot.side) for pilot in pilots if pilot.seniority() == top]
    return umpire.roll_off("seniority", tied)


def appoint_leader(section: Section, umpire: kit.Umpire) -> None:
    named = section.roster[section.named_leader]
    if (named is section.leader and named.status.is_available) or not section.present:
        return
    leader = section.leader
    if named.status.is_available:
        leader = named
    elif not leader.status.is_available or any(each.rank > leader.rank for each in section.present):
        leader = most_senior(section.present, umpire)
    if leader.id != section.leader_id:
        section.leader_id = leader.id
        umpire.say("{pilot} takes over the section.", tone=kit.Tone.NEWS, pilot=leader)
    if not named.status.is_away:
        section.named_leader = leader.id


def offer_the_lead(section: Section, umpire: kit.Umpire) -> None:
    """Asks who is to lead, once for each rank at which a pilot outranks the leader."""
    if rivals := note_who_outranks_the_leader(section, umpire.rulebook):
        leader, candidates = section.leader, [section.leader, *rivals]
        best = max(candidates, key=_worth_as_leader)
        question = kit.Choice(f"{leader.name} is outranked. Who leads?", candidates, best)
        chosen = umpire.ask("leader", section.side, question, about=section.side)
        if chosen is not leader:
            with umpire.citing("ranks-above-the-leader"):
                _hand_over(chosen, section, umpire)


def note_who_outranks_the_leader(section: Section, rulebook: kit.Rulebook) -> list[Pilot]:
    """Those who do, and whom the player has not yet weighed against a leader at their rank."""
    least = section.leader.rank + rulebook.number("ranks-above-the-leader")
    senior = (pilot for pilot in section.present if pilot.rank >= least)
    rivals = [pilot for pilot in senior if pilot.rank > pilot.offered_the_lead_at]
    for pilot in rivals:
        pilot.offered_the_lead_at = pilot.rank
    return rivals


def _worth_as_leader(pilot: Pilot) -> tuple[int, ...]:
    """What a leader adds to the section's rolls counts first, and then his seniority."""
    return pilot.is_veteran + pilot.is_ace + (pilot.rank >= SENIOR_LEADER), *pilot.seniority()


def _hand_over(pilot: Pilot, section: Section, umpire: kit.Umpire) -> None:
    section.named_leader = section.leader_id = pilot.id
    umpire.say("{pilot} takes over the section.", tone=kit.Tone.NEWS, pilot=pilot)


def _sections_of(war: War, seat: str | None) -> list[Section]:
    own = [section for side, section in war.sections.items() if seat in (None, side)]
    return own if war.has_begun() and not war.over else []


def _form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Choice[kit.Option] | None:
    others = [
        kit.Option(pilot.id, pilot.name, f"{pilot.rank_name(rulebook)}, {pilot.note}")
        for section in _sections_of(war, seat)
        for pilot in section.present
        if pilot.id != section.named_leader
    ]
    return kit.Choice("Who is to lead his section?", others) if others else None


def _change(war: War, umpire: kit.Umpire, chosen: kit.Option) -> None:
    section = next(each for each in war.sections.values() if each.roster.get(chosen.id))
    _hand_over(section.roster[chosen.id], section, umpire)
    note_who_outranks_the_leader(section, umpire.rulebook)


CHANGE_LEADER: kit.Action[War] = kit.Action(
    "change-leader",
    "Change the leader",
    _form,
    _change,
    already=lambda war, seat: [section.named_leader for section in _sections_of(war, seat)],
)
