"""A page as a thumb uses it."""

from urllib.parse import urljoin

from playwright.sync_api import expect


class Phone:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.script_errors = []
        page.set_default_timeout(15_000)
        page.on("pageerror", self.script_errors.append)

    @property
    def step(self):
        return self.page.locator("h1").text_content()

    @property
    def names_in_the_debrief(self):
        """The pilots'."""
        crews = self.page.locator("[data-aircraft] > legend").evaluate_all(
            "legends => legends.map(legend => legend.firstChild.textContent.trim())"
        )
        return [crew.split(" and ")[0] for crew in crews]

    @property
    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def visit(self, campaign, page="", *, seat="umpire"):
        """As the host."""
        path = f"/campaigns/{campaign.path.stem}/{page}".rstrip("/")
        self.page.goto(urljoin(self.page.url, f"{path}?seat={seat}"))

    def set_locked(self, locked):
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            locked,
        )

    def shoots_down(self, victor, victim):
        self.tick("Down", under=victim)
        self.tick(victor, under=victim)

    def press(self, name, role="button"):
        """Taps a button or link that leads to another page, which must not scroll sideways."""
        self.taps += 1
        with self.page.expect_navigation():
            self.page.get_by_role(role, name=name).first.click()
        assert not self.scrolls_sideways

    def follow(self, name):
        self.press(name, "link")

    def tick(self, label, under=None):
        """`under` is the start of the heading of the row that the control is in."""
        self.taps += 1
        row = self.page.get_by_role("group", name=under).first if under else self.page
        row.get_by_label(label, exact=True).filter(visible=True).first.click()

    def unfold(self, summary):
        self.taps += 1
        self.page.locator("summary", has_text=summary).first.click()

    def fill(self, label, text):
        self.page.get_by_label(label).filter(visible=True).first.fill(text)

    def upload(self, file):
        """Chooses a file on a page that has one such box, and sends its form."""
        self.page.locator("[type=file]").set_input_files(file)
        with self.page.expect_navigation():
            self.page.locator("form:has([type=file]) button").first.click()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def finds_in_the_latest(self, text):
        """A line of the journal that an account now tells of, and so is one tap deeper."""
        latest = self.page.get_by_role("region", name="Latest")
        expect(latest.locator(".account").first).to_be_visible()
        expect(latest.locator("details").get_by_text(text).first).to_be_attached()

    def has_in_sight(self, text):
        expect(self.page.get_by_text(text).first).to_be_in_viewport()

    def start(self, title, *, real_dice=False, **options):
        self.follow(f"Start {title}")
        if real_dice:
            self.tick("We do, and type them in")
        self.unfold("Options")
        self.fill("Seed", "1")
        for name, value in options.items():
            control = self.page.locator(f"[name='option.{name}']")
            is_list = control.evaluate("control => control.tagName") == "SELECT"
            (control.select_option if is_list else control.fill)(str(value))
        self.press("Start")

    def answer(self, prompt):
        """Waits for that question to arrive, and takes its suggestion."""
        self.sees(prompt)
        self.take_the_suggestion()

    def take_the_suggestion(self):
        usual = self.page.locator(".question button.main, .question button:text('Roll it for me')")
        self.press(usual.first.inner_text().split("\n")[0])
