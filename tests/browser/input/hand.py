"""A finger with a clock of its own, so that its taps are as quick on a busy machine as on an idle one."""

from tests.browser.harness.checks import settle
from tests.browser.harness.chromium import PHONE

# A touch that isn't the hand's comes after a long pause. This clock is far ahead of the mouse's.
_DATE_TOUCHES = """{
    let now = 1e9;
    addEventListener("pointerdown", (press) => {
        if (press.pointerType !== "touch") return;
        now += window.nextTouchAfter ?? 5000;
        window.nextTouchAfter = null;
        Object.defineProperty(press, "timeStamp", { value: now });
    }, true);
}"""


def touch_page(open_page, route="", **options):
    def prepare(page):
        page.add_init_script(_DATE_TOUCHES)

    page = open_page(route, size=PHONE, has_touch=True, prepare=prepare, **options)
    if table := options.get("table"):
        settle(page)
        # The page's share in the dice changes the table's `seq`.
        while table.state()["you"]["contribute"]:
            page.wait_for_timeout(20)
    return page


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Hand:
    def __init__(self, page):
        self.page = page

    def tap(self, spot, after):
        """The page takes it to come `after` milliseconds from the last tap."""
        self.page.evaluate("(after) => { window.nextTouchAfter = after; }", after)
        self.page.touchscreen.tap(*spot)

    def double_tap(self, spot):
        self.tap(spot, after=300)
        self.tap(spot, after=150)
