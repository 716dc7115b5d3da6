import pytest

from opsroom.rulesets.long_haul import sequence
from opsroom.rulesets.long_haul.rules import special_rules, start
from opsroom.rulesets.long_haul.state import Date, Month, Quality, Tally, Trait, week_name
from tests.rulesets.long_haul.dispersal import LUFTWAFFE, RAF, alter, at_war, umpire

VETERAN, ACE, SENIOR = {"quality": Quality.VETERAN}, {"traits": [Trait.ACE]}, {"rank": 6}


def led(month, leader, **options):
    war = at_war(month, **options)
    alter(war.sections[RAF].leader, **leader)
    return war, war.sections[RAF]


@pytest.mark.parametrize(
    ("leader", "needs"),
    [({}, 8), ({"rank": 5}, 8), (VETERAN, 7), (ACE, 7), (SENIOR, 7), (VETERAN | ACE | SENIOR, 5)],
)
def test_spitfires_come_on_an_eight_and_sooner_to_a_notable_leader(leader, needs):
    war, raf = led(Month.MAY, leader)
    start.roll_for_spitfires(raf, war, umpire(spitfires=[needs - 1]))
    assert raf.type == "Hurricane I"
    start.roll_for_spitfires(raf, war, umpire(spitfires=[needs]))
    assert raf.type == "Spitfire I"


@pytest.mark.parametrize(
    ("campaign", "month", "flown", "rolls"),
    [
        ("I", Month.APRIL, "Hurricane I", 0),
        ("I", Month.MAY, "Hurricane I", 1),
        ("II", Month.MAY, "Hurricane I", 0),
        ("II", Month.JUNE, "Hurricane I", 1),
        ("I", Month.JUNE, "Spitfire I", 0),
    ],
)
def test_when_spitfires_are_rolled_for(campaign, month, flown, rolls):
    war, raf = led(month, {}, campaign=campaign)
    raf.type = flown
    start.roll_for_spitfires(raf, war, told := umpire(spitfires=[1] * rolls))
    assert len(told.rolls) == rolls


def test_spitfires_may_be_turned_down():
    war, raf = led(Month.MAY, {})
    start.roll_for_spitfires(raf, war, umpire(spitfires=[10], re_equip=[False]))
    assert raf.type == "Hurricane I"


def arrival(old, new, tally=None, reassigned_in=None, later_tally=None):
    """The week in which a section with the old type first has the new."""
    section = at_war().sections[LUFTWAFFE]
    section.type, section.tally, section.reassigned_in = old, tally or Tally(), reassigned_in
    for week in range(48):
        if week % 4 == 0:
            special_rules.schedule_upgrades(section, Date(1, week), umpire())
        if section.upgrades and later_tally:
            section.tally = later_tally
        special_rules.take_delivery(section, Date(1, week), umpire())
        if section.type == new:
            return week_name(week)
    return None


@pytest.mark.parametrize(
    ("old", "new", "month"),
    [
        ("Bf 109E-3", "Bf 109E-4", "May"),
        ("Bf 109E-3", "Bf 109E-7", "August"),
        ("Bf 110C-1", "Bf 110C-4", "July"),
        ("Spitfire I", "Spitfire II", "August"),
        ("Hurricane I", "Hurricane IIA", "September"),
    ],
)
def test_an_upgrade_arrives_before_the_first_mission_of_its_month(old, new, month):
    assert arrival(old, new) == f"{month}, week 1"


@pytest.mark.parametrize(
    ("lost", "kills", "week"),
    [(2, 3, "May, week 1"), (3, 3, "May, week 1"), (4, 3, "May, week 2"), (5, 3, "May, week 3")],
)
def test_each_loss_beyond_kills_delays_an_upgrade_by_a_week(lost, kills, week):
    assert arrival("Bf 109E-3", "Bf 109E-4", Tally(kills=kills, lost=lost)) == week


@pytest.mark.parametrize("later", [Tally(kills=20), Tally(lost=20)])
def test_the_delay_is_fixed_when_the_upgrade_falls_due(later):
    assert arrival("Bf 109E-3", "Bf 109E-4", Tally(lost=5), later_tally=later) == "June, week 2"


@pytest.mark.parametrize(
    ("lost", "month", "week"),
    [
        (0, Month.APRIL, "May, week 1"),
        (0, Month.MAY, "June, week 1"),
        (2, Month.MAY, "June, week 3"),
        (5, Month.JUNE, "July, week 2"),
        (8, Month.JUNE, "July, week 1"),
    ],
)
def test_a_reassignment_puts_that_months_upgrade_off_by_a_further_month(lost, month, week):
    assert arrival("Bf 109E-3", "Bf 109E-4", Tally(lost=lost), month) == week


@pytest.mark.parametrize(
    ("month", "leader", "bonus"),
    [
        (Month.JANUARY, {}, 0),
        (Month.JANUARY, SENIOR, 0),
        (Month.JANUARY, VETERAN, 1),
        (Month.FEBRUARY, ACE, 2),
        (Month.MAY, {}, 4),
        (Month.MAY, VETERAN | ACE, 6),
    ],
)
def test_formations_need_ten_and_guns_eight_with_a_bonus_for_months_and_the_leader(
    month, leader, bonus
):
    _, raf = led(month, leader)
    special_rules.learn_lessons(
        raf, month, umpire(formations=[9 - bonus], harmonisation=[7 - bonus])
    )
    assert (raf.flexible_formations, raf.harmonised_guns) == (False, False)
    special_rules.learn_lessons(
        raf, month, umpire(formations=[10 - bonus], harmonisation=[8 - bonus])
    )
    assert (raf.flexible_formations, raf.harmonised_guns) == (True, True)
    special_rules.learn_lessons(raf, month, told := umpire())
    assert told.rolls == []


def test_nothing_is_learned_before_january():
    sequence.new_equipment(at_war(Month.DECEMBER), told := umpire())
    assert told.rolls == []


def test_campaign_ii_has_both_lessons_to_learn_at_plus_four():
    told = umpire(formations=[1], harmonisation=[1])
    sequence.new_equipment(at_war(Month.MAY, campaign="II"), told)
    assert [roll.modifiers for roll in told.rolls] == [{"months since January": 4}] * 2


def test_a_month_goes_on_to_spitfires_then_upgrades_then_formations_and_guns():
    told = umpire(spitfires=[8], formations=[1], harmonisation=[1])
    sequence.new_equipment(at_war(Month.AUGUST), told)
    heard = ["with the Spitfire I.", "receives the Spitfire II", "formations", "harmonisation"]
    assert sorted(heard, key=told.told().index) == heard
