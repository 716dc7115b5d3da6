import pytest

from tests.players import play_until, roster

SHORT = {
    "wings-of-war": {"days": 3},
    "over-the-lines": {"missions": 3},
    "battle-of-britain": {"games": 2},
    "air-support": {"games": 1},
    "long-haul": {"campaign": "II", "pilots": 1},
}


@pytest.mark.thorough
@pytest.mark.parametrize("ruleset", SHORT)
def test_one_confirmed_tap_plays_to_the_end_and_the_result_leads(new, phone, ruleset):
    phone.visit(campaign := new(ruleset, **SHORT[ruleset]))
    phone.page.once("dialog", lambda dialog: dialog.dismiss())
    phone.page.get_by_role("button", name="Play to the end", exact=True).click()
    assert campaign.show().missions == 0
    phone.page.once("dialog", lambda dialog: dialog.accept())
    with phone.page.expect_navigation(timeout=60_000):
        phone.page.get_by_role("button", name="Play to the end", exact=True).click()
    phone.has_in_sight(campaign.show().boards[0].text)
    assert phone.page.locator("main .board").first.get_attribute("id") == "board-result"


def test_a_finished_campaign_is_played_on_and_the_rules_page_has_the_new_length(new, phone):
    (campaign := new("wings-of-war", days=2)).auto()
    phone.visit(campaign)
    phone.follow("Play on for longer")
    phone.fill("Days", "1")
    phone.press("Play by these")
    phone.sees("Play has reached day 2, so days cannot be 1.")
    phone.fill("Days", "45")
    phone.fill("Why", "we are enjoying it")
    phone.press("Play by these")
    phone.sees("The umpire changes days from 2 to 45: we are enjoying it")
    assert not campaign.show().finished
    phone.visit(campaign, "rules")
    assert "45" in phone.page.locator("#options dd").all_text_contents()


def test_a_new_campaign_starts_with_the_survivors(new, phone):
    (campaign := new("battle-of-britain", games=1, aircraft="hurricane")).auto()
    survivor = roster(campaign, "RAF")[0]
    phone.visit(campaign)
    phone.follow("Start a new campaign with these survivors")
    phone.press("Start")
    phone.sees("4 Hurricanes")
    phone.follow("Pilots")
    phone.sees(survivor)
    assert campaign.path.stem + "/" not in phone.page.url


@pytest.mark.parametrize("moment", ["set-up", "briefing", "end"])
@pytest.mark.parametrize("ruleset", ["battle-of-britain", "over-the-lines"])
def test_the_big_screen_is_full_and_can_be_read_across_a_room(new, phone, ruleset, moment):
    campaign = new(ruleset, seed=42, **SHORT[ruleset])
    if moment == "briefing":
        play_until(campaign, "result")
    elif moment == "end":
        campaign.auto()
    phone.page.set_viewport_size({"width": 1920, "height": 1080})
    phone.visit(campaign, "hall")
    right, bottom, smallest = phone.page.evaluate(
        """() => {
            const boards = [...document.querySelectorAll(".hall-wall > :not([hidden])")];
            const edges = boards.map((board) => board.getBoundingClientRect());
            const text = boards.flatMap((each) => [...each.querySelectorAll(":not(svg, svg *)")]);
            return [
                Math.max(...edges.map((each) => each.right)),
                Math.max(...edges.map((each) => each.bottom)),
                Math.min(...text.map((each) => parseFloat(getComputedStyle(each).fontSize))),
            ];
        }"""
    )
    assert (1850 < right <= 1920, 1020 < bottom <= 1080, smallest >= 24) == (True, True, True)
