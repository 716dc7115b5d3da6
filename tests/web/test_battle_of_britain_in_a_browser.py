import pytest


def to_the_briefing(phone):
    while not phone.step.endswith("Briefing"):
        phone.take_the_suggestion()


def test_an_ordinary_game_is_at_most_ten_taps_and_is_scored(phone):
    phone.start("Battle of Britain", games=1)
    phone.fill("Name", "Zoë <b>")
    to_the_briefing(phone)
    phone.sees("Hauptmann Berndt von Brauchitsch")
    phone.sees("Zoë <b>")
    assert "7 hexes from the raid, at 3 o'clock" in phone.page.get_by_role(
        "img"
    ).last.get_attribute("aria-label")

    phone.taps = 0
    phone.press("Enter the result")
    ace, wingman, *_ = phone.names_in_the_debrief
    phone.shoots_down(ace, "White 1")
    phone.shoots_down(wingman, "Yellow 2")
    phone.tick("Damaged", under="White 2")
    phone.tick("Down", under=wingman)
    phone.tick("3", under="Bombers that flew")
    phone.press("Save the result")
    assert phone.taps <= 10
    phone.sees("It is a draw, at 8 VP each.")


@pytest.mark.thorough
def test_top_cover_is_called_in_secret_and_arrives_after_movement(phone):
    phone.start("Battle of Britain")
    to_the_briefing(phone)
    while not phone.page.get_by_text("Begin turn 1").count():
        phone.press("Fight it for me")
        to_the_briefing(phone)
    phone.press("Begin turn 1")
    phone.press("Confirm")
    phone.sees("top cover, due in turn")

    phone.unfold("Umpire")
    phone.follow("RAF")
    assert "due in turn" not in phone.page.content()
    for _ in range(6):
        phone.press("Movement is done")
    phone.sees("Top cover arrives!")
    phone.press("The game is over")
    assert {"Major Adolf Galland", "Yellow 2"} <= set(phone.names_in_the_debrief)
