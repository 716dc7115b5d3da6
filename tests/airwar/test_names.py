from opsroom.airwar.missions.engagement import Crewman
from opsroom.airwar.people.names import period_name
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.silent import SilentUmpire


def test_a_squadron_has_no_two_men_of_one_surname():
    umpire, men = SilentUmpire(Rulebook(), seeded_luck(1)("names")), []
    for _ in range(30):
        men.append(Crewman("", period_name("german", umpire, unlike=men)))
    assert len({man.name.partition(" ")[2] for man in men}) == 30


def test_a_long_roll_of_names_gives_the_name_that_a_short_one_does_and_is_not_read_to_its_end():
    def named(unlike, seed):
        return period_name(
            "german", SilentUmpire(Rulebook(), seeded_luck(seed)("names")), unlike=unlike
        )

    every_surname = [Crewman("", named([], seed)) for seed in range(2000)]
    one_of_each = {man.name.partition(" ")[2]: man for man in every_surname}.values()
    for seed in range(20):
        roll = iter(every_surname)
        assert named(roll, seed) == named(one_of_each, seed)
        assert next(roll, None)
