"""A finger in real time. A busy machine can only make it slower, so the page notes when each press fell."""

import itertools
import time

from tests.browser.harness.checks import settle
from tests.browser.harness.chromium import PHONE

_NOTE_PRESSES = """window.presses = [];
addEventListener("pointerdown", (press) => presses.push(press.timeStamp), true);"""


def touch_page(open_page, route="", **options):
    def prepare(page):
        page.add_init_script(_NOTE_PRESSES)

    page = open_page(route, size=PHONE, has_touch=True, reduced_motion="reduce", prepare=prepare, **options)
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
        self.page, self.last = page, 0.0

    def tap(self, spot, after):
        """No sooner than `after` milliseconds from the last tap."""
        time.sleep(max(0, self.last + after / 1000 - time.monotonic()))
        self.last = time.monotonic()
        self.page.touchscreen.tap(*spot)

    def double_tap(self, spot):
        self.tap(spot, after=300)
        self.tap(spot, after=150)

    def gaps(self):
        """The milliseconds between the presses that the page has had since this was last asked."""
        return [b - a for a, b in itertools.pairwise(self.page.evaluate("presses.splice(0)"))]
