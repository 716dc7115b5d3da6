import pytest

from opsroom.rulesets.long_haul.rules.pilot_generation import new_pilot, roll_nationality
from opsroom.rulesets.long_haul.rules.start import name_section, raise_section
from opsroom.rulesets.long_haul.state import Month, Quality, Trait
from tests.rulesets.long_haul.dispersal import LUFTWAFFE, RAF, umpire, unraised

RECRUIT, GREEN, REGULAR, VETERAN = Quality


def raised(side, options=None, **script):
    war = unraised(**options or {})
    raise_section(war.sections[side], war, told := umpire(**script))
    name_section(war.sections[side], told)
    return war.sections[side]


def german(quality, **script):
    return new_pilot(LUFTWAFFE, quality, unraised(campaign="II"), umpire(**script))


def test_the_first_raf_section_needs_a_ten_for_a_veteran_and_ranks_follow_quality():
    raf = raised(RAF, quality_first_raf=[1, 2, 9, 10])
    assert [(each.quality, each.rank) for each in raf.roster.serving] == [
        (VETERAN, 4),
        (REGULAR, 3),
        (GREEN, 2),
        (RECRUIT, 1),
    ]


def test_the_first_raf_section_rolls_for_no_earlier_kills():
    war = unraised()
    raise_section(war.sections[RAF], war, told := umpire(quality_first_raf=[10] * 4))
    assert [roll.rule for roll in told.rolls if roll.rule.startswith("earlier")] == []


def test_an_raf_section_of_green_men_swaps_its_worst_for_a_regular_who_leads():
    raf = raised(RAF, quality_first_raf=[1, 3, 3, 3])
    assert [each.quality for each in raf.roster.serving] == [REGULAR, GREEN, GREEN, GREEN]
    assert raf.leader.quality is REGULAR


def test_one_regular_is_enough_for_the_raf():
    raf = raised(RAF, quality_first_raf=[1, 3, 3, 4])
    assert [each.quality for each in raf.roster.serving] == [REGULAR, GREEN, GREEN, RECRUIT]


@pytest.mark.parametrize(("last", "wingmen"), [(7, [REGULAR] * 3), (8, [REGULAR, REGULAR, GREEN])])
def test_the_luftwaffe_always_has_a_veteran_to_lead(last, wingmen):
    luftwaffe = raised(LUFTWAFFE, quality_excellent=[1, 7, 7, last])
    assert [each.quality for each in luftwaffe.roster.serving] == [VETERAN, *wingmen]
    assert luftwaffe.leader.is_veteran


def test_in_campaign_ii_the_luftwaffe_rolls_six_and_keeps_four():
    luftwaffe = raised(LUFTWAFFE, {"campaign": "II"}, quality_excellent=[1, 8, 3, 2, 9, 4])
    assert [each.quality for each in luftwaffe.roster.everyone] == [
        VETERAN,
        VETERAN,
        REGULAR,
        REGULAR,
    ]


@pytest.mark.parametrize("pilots", [4, 6])
def test_a_section_has_an_aircraft_for_each_pilot_and_a_reserve(pilots):
    raf = raised(RAF, {"pilots": pilots}, quality_first_raf=[5] * pilots)
    assert (len(raf.roster.serving), len(raf.machines)) == (pilots, pilots + 1)


@pytest.mark.parametrize(
    ("options", "flown"),
    [
        ({}, "Bf 109E-3"),
        ({"luftwaffe_type": "bf110"}, "Bf 110C-1"),
        ({"campaign": "II"}, "Bf 109E-4"),
        ({"campaign": "II", "luftwaffe_type": "bf110"}, "Bf 110C-1"),
    ],
)
def test_the_luftwaffes_first_type(options, flown):
    rolled = 6 if "campaign" in options else 4
    assert raised(LUFTWAFFE, options, quality_excellent=[8] * rolled).type == flown


@pytest.mark.parametrize(
    ("options", "script", "flown"),
    [
        ({}, {}, "Hurricane I"),
        ({"raf_type": "blenheim"}, {}, "Blenheim IF"),
        ({"raf_type": "battle"}, {}, "Battle"),
        ({"campaign": "II"}, {"spitfires_at_start": [6]}, "Hurricane I"),
        ({"campaign": "II"}, {"spitfires_at_start": [7]}, "Spitfire I"),
        ({"campaign": "II"}, {"spitfires_at_start": [7], "re_equip": [False]}, "Hurricane I"),
    ],
)
def test_the_rafs_first_type(options, script, flown):
    assert raised(RAF, options, quality_first_raf=[5] * 4, **script).type == flown


def test_the_owner_names_a_leader_a_call_sign_and_any_unit():
    war = unraised()
    raise_section(raf := war.sections[RAF], war, umpire(quality_first_raf=[10, 5, 5, 1]))
    recruit = raf.roster.serving[-1]
    given = {"leader": recruit.id, "unit": "No. 266", "call_sign": "Mistletoe", "colour": "Red"}
    name_section(raf, umpire(section=[given]))
    assert (raf.leader, recruit.place) == (recruit, 0)
    assert (raf.unit, raf.call_sign) == ("No. 266", "Mistletoe Red")


@pytest.mark.parametrize(
    ("quality", "check", "at_most", "trait"),
    [
        (GREEN, "crack-shot-green", 1, Trait.CRACK_SHOT),
        (REGULAR, "crack-shot-regular", 2, Trait.CRACK_SHOT),
        (VETERAN, "crack-shot-veteran", 3, Trait.CRACK_SHOT),
        (REGULAR, "hero-regular", 1, Trait.HERO),
        (VETERAN, "hero-veteran", 2, Trait.HERO),
        (RECRUIT, "keen-eyes", 2, Trait.KEEN_EYES),
        (RECRUIT, "gifted", 1, Trait.GIFTED),
    ],
)
def test_characteristics(quality, check, at_most, trait):
    assert german(quality, **{check: [at_most]}).traits == [trait]
    assert german(quality, **{check: [at_most + 1]}).traits == []


@pytest.mark.parametrize(("face", "kills"), [(1, 0), (8, 0), (9, 1), (10, 2)])
def test_a_regulars_earlier_kills_are_not_kills_at_his_rank(face, kills):
    regular = german(REGULAR, earlier_kills_regular=[face])
    assert (regular.official_kills, regular.at_rank.kills) == (kills, 0)


@pytest.mark.parametrize(
    ("face", "hero", "kills", "rank"),
    [(4, 10, 0, 4), (8, 10, 4, 4), (8, 1, 4, 4), (9, 10, 5, 5), (10, 1, 6, 6)],
)
def test_an_ace_starts_at_rank_five_and_a_veteran_ace_hero_at_six(face, hero, kills, rank):
    veteran = german(VETERAN, earlier_kills_veteran=[face], hero_veteran=[hero])
    assert (veteran.kills, veteran.is_ace, veteran.rank) == (kills, kills >= 5, rank)
    assert ("knights-cross" in veteran.medals) == (kills >= 5)


@pytest.mark.parametrize(
    ("first", "second", "month", "nationality"),
    [
        (7, [], Month.OCTOBER, "English"),
        (8, [1], Month.OCTOBER, "Welsh"),
        (8, [2], Month.OCTOBER, "Scottish"),
        (8, [3], Month.OCTOBER, "Irish"),
        (9, [4], Month.OCTOBER, "Australian"),
        (9, [5], Month.OCTOBER, "New Zealander"),
        (10, [6], Month.OCTOBER, "South African"),
        (10, [8, 9, 10, 7], Month.JUNE, "American"),
        (10, [8], Month.JULY, "French"),
        (10, [10], Month.JULY, "Belgian"),
    ],
)
def test_nationality(first, second, month, nationality):
    told = umpire(raf_nationality=[first], raf_nationality_other=second)
    assert roll_nationality(month, told) == nationality


@pytest.mark.parametrize("face", range(1, 11))
def test_odd_is_polish_and_even_is_czech(face):
    told = umpire(raf_nationality=[8], raf_nationality_other=[9], polish_or_czech=[face])
    assert roll_nationality(Month.JULY, told) == ("Polish" if face % 2 else "Czech")


def test_a_players_standing_can_be_amended_before_the_sections_are_raised(new):
    campaign = new("long-haul")
    campaign.act("join", {"name": "Ann", "team": "raf"})
    standing = next(each.id for each in campaign.sheets() if each.id.startswith("standing-"))
    campaign.act("amend", {"of": standing, "set": {"games": 2}, "why": "from last year"})
    campaign.auto(missions=1)
    assert next(each for each in campaign.sheets() if each.id == standing).values["Games"] >= 2
