"""A double tap whose second half comes after the next page, as it does on a quick network."""

import pytest

from tests.players import play_until


def tap_twice(phone, name):
    """The second tap is aimed at the same spot, as soon as the page has changed."""
    box = (button := phone.page.get_by_role("button", name=name)).bounding_box()
    button.evaluate(
        """(button, { x, y }) => {
            window.secondTap = new Promise((done) => {
                const tap = () => done(document.elementFromPoint(x, y).click());
                document.addEventListener("page-shown", () => setTimeout(tap), { once: true });
            });
        }""",
        {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2},
    )
    phone.press(name)
    phone.page.evaluate("secondTap")


@pytest.fixture
def allies(new, phones_for):
    play_until(battle := new("air-support"), "round")
    (phone,) = phones_for(battle, "allies")
    phone.press("Next round")
    return phone


def test_a_double_tap_answers_one_question_and_a_later_tap_answers_the_next(allies):
    posts = []
    allies.page.on("request", lambda each: each.method == "POST" and posts.append(each))
    tap_twice(allies, "Next round")
    allies.press("Next round")
    allies.sees("Round 3 of 12")
    assert len(posts) == 2
