from opsroom.engine.rules.umpire import Contender
from opsroom.kit.testing import ScriptedUmpire
from tests.plugins.auction import RULES

RIVALS = [Contender("red", by="red", modifiers={"charm": 1}), Contender("blue", by="blue")]


def test_a_tied_roll_off_is_rolled_again():
    umpire = ScriptedUmpire(RULES, worth=[1, 2, 1, 6])
    assert umpire.roll_off("worth", RIVALS) == "blue"
    assert "A tie" in umpire.told()


def test_a_screened_roll_off_shows_each_seat_its_own_roll_alone():
    umpire = ScriptedUmpire(RULES, worth=[5, 5])
    assert umpire.roll_off("worth", RIVALS, screened=True) == "red"
    assert umpire.told("red") == "Worth, red: rolled 5, +1 charm = 6: 5."
    assert umpire.told("blue") == "Worth, blue: rolled 5: 1."
