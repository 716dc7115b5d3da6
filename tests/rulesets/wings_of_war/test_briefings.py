from collections import Counter
from dataclasses import replace

import pytest

from opsroom.rulesets.wings_of_war import RULES, sequence
from opsroom.rulesets.wings_of_war.state import Contact, Task
from tests.rulesets.wings_of_war.airfield import enemy, raised, sent_out, umpire


def about_to_meet(task=Task.PATROL, **options):
    war = sent_out(raised(**options), task=task)
    war.contact = Contact("a")
    return war


def briefed(war, **script):
    sequence.briefing(war, umpire(**{"enemy_strength": [1], "entry_edge": [2]} | script))
    return war.contact


def on_the_table(war):
    return next(each for each in RULES.all_boards(war, RULES.rulebook) if each.id == "table").facts


def test_the_home_edge_is_picked_before_the_enemy_is_rolled():
    briefing = umpire(enemy_strength=[1], entry_edge=[2])
    sequence.briefing(about_to_meet(), briefing)
    assert briefing.told().startswith("Home edge: South.\nEnemy aircraft: rolled 1.")


@pytest.mark.parametrize("face", [1, 6])
def test_the_enemy_is_a_die_of_aircraft_from_the_other_sides_models(face):
    war = about_to_meet()
    briefed(war, enemy_strength=[face])
    enemies = war.enemies_in_the_air()
    models = [each.model for each in enemies]
    assert [model in war.collection["central"] for model in models] == [True] * face


def test_the_enemy_never_fields_more_of_a_type_than_the_club_owns():
    war = about_to_meet()
    war.collection["central"] = [replace(each, count=2) for each in war.collection["central"][:2]]
    briefed(war, enemy_strength=[6])
    assert list(Counter(each.type for each in war.enemies_in_the_air()).values()) == [2, 2]


@pytest.mark.parametrize(
    ("edge", "section", "entry"),
    [
        ([1], [2], "north edge, west third"),
        ([1], [3], "north edge, middle third"),
        ([3], [4], "south edge, middle third"),
        ([3], [5], "south edge, east third"),
        ([5, 6, 2], [], "east edge"),
    ],
)
def test_only_a_long_edge_has_a_section_and_five_or_six_is_rolled_again(edge, section, entry):
    contact = briefed(about_to_meet(), home_edge=["west"], entry_edge=edge, edge_section=section)
    assert (contact.entry, contact.drop) == (entry, None)


@pytest.mark.parametrize(("faces", "winner"), [([4, 3], "squadron"), ([2, 2, 1, 6], "enemy")])
def test_on_the_same_edge_the_higher_die_gets_the_drop_and_ties_go_again(faces, winner):
    assert briefed(about_to_meet(), home_edge=["west"], entry_edge=[4], drop=faces).drop == winner


@pytest.mark.parametrize(("face", "meets"), [(3, False), (4, True)])
def test_with_two_dry_run_rolls_contact_is_rolled_again_after_the_edge(face, meets):
    rest = {"enemy_strength": [1] * meets, "entry_edge": [2] * meets}
    assert (briefed(about_to_meet(dry_run_rolls=2), contact=[face], **rest) is not None) is meets


@pytest.mark.parametrize(
    ("task", "objective"),
    [
        (Task.STRAFING, {"The objective": "about 12 inches from the north edge"}),
        (Task.RECONNAISSANCE, {"The objective": "about 12 inches from the north edge"}),
        (Task.BALLOON_BUSTING, {"The objective": "about 12 inches from the north edge"}),
        (Task.SCRAMBLE, {"Enemy's objective": "about 12 inches from the south edge"}),
        (Task.PATROL, {}),
    ],
)
def test_the_briefing_places_the_objective_and_the_enemy_flees_by_the_far_edge(task, objective):
    war = about_to_meet(task)
    briefed(war)
    facts = on_the_table(war)
    assert facts["Enemy flees by"] == "north edge"
    assert {name: value for name, value in facts.items() if "objective" in name} == objective


def test_an_aircraft_is_flown_by_the_top_fit_scorer_of_its_type_not_yet_in_the_fight():
    war = about_to_meet()
    war.enemy.serving = [
        enemy(war, "second", kills=2),
        enemy(war, "first", kills=3),
        replace(enemy(war, "wounded", kills=9), fit_on=5),
        enemy(war, "other type", kills=9, model="Fokker Dr.I"),
    ]
    war.collection["central"] = [replace(war.collection["central"][0], count=6)]
    briefed(war, enemy_strength=[3])
    first, second, third = war.enemies_in_the_air()
    assert (first.id, second.id, third.kills) == ("first", "second", 0)


@pytest.mark.parametrize(
    ("rolled", "luck", "flying"),
    [(3, 0.24, 2), (3, 0.26, 3), (1, 0, 1), (6, 0.99, 5)],
)
def test_with_five_models_a_half_is_rounded_up_three_times_in_four(rolled, luck, flying):
    war, briefing = about_to_meet(), umpire(enemy_strength=[rolled], entry_edge=[2])
    side = war.squadron.side.opposite
    war.collection[side] = [replace(war.collection[side][0], count=5)]
    usual = briefing.chance
    briefing.chance = lambda rule, *about: (
        (lambda: luck) if rule == "scale" else usual(rule, *about)
    )
    sequence.briefing(war, briefing)
    assert len(war.contact.enemies) == flying
