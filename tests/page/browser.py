"""The page in a real browser, used as a player uses it."""

from ..support import ROOT, need

AXE = ROOT / "tools/npm/node_modules/axe-core/axe.min.js"
HEARD = "#transcript p:not([aria-hidden])"
# The page ignores a press just after its buttons change. The tests move its clock, and do not wait.
OWN_CLOCK = "window.now = 0; performance.now = () => window.now"


class Tab:
    def __init__(self, profile, address, before=""):
        self.page, self.errors, self._blocks_read = profile.new_page(), [], 0
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.add_init_script(f"{OWN_CLOCK}; {before}")
        self.page.goto(address)

    @property
    def heard(self):
        """Every block that a screen reader has been given."""
        blocks = self.page.locator(HEARD).all_text_contents()
        return [block.replace("\xa0", " ").strip() for block in blocks]

    def until(self, wanted=""):
        """Wait for the next block that has these words, and return it."""
        while True:
            self.page.locator(HEARD).nth(self._blocks_read).wait_for(state="attached")
            self._blocks_read += 1
            if wanted in (block := self.heard[self._blocks_read - 1]):
                return block

    def type(self, line, wanted=""):
        self.page.fill("#line", line)
        return self.type_where_the_focus_is("", wanted)

    def type_where_the_focus_is(self, line, wanted=""):
        self._blocks_read = len(self.heard)
        self.page.keyboard.type(f"{line}\n")
        return self.until(wanted)

    @property
    def choices(self):
        return self.page.locator("#choices button").all_text_contents()

    def let_time_pass(self):
        self.page.evaluate("window.now += 1000")

    def press(self, label, wanted=""):
        button = self.page.get_by_role("button", name=label, exact=True)
        button.wait_for()
        self.let_time_pass()
        self._blocks_read = len(self.heard)
        button.click()
        return self.until(wanted)

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.id || document.activeElement.textContent")

    def axe_findings(self):
        need(AXE.exists(), "axe is not installed: run npm install in tools/npm")
        self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run()")["violations"]
        return [(each["id"], each["nodes"][0]["html"]) for each in found]
