"""Whether a screen fits small phones in every language. The looking is done by layout.js."""

from collections import defaultdict
from pathlib import Path

from tests.browser.harness.checks import SCREENSHOTS, screenshot
from tests.test_locales import TRANSLATIONS

SMALL_SCREENS = ((390, 664), (844, 390), (360, 640))
LANGUAGES = ("en", *(path.stem for path in TRANSLATIONS))
LONG_NAMES = (
    "Großmutter Wilhelmine",
    "Maximilian-Alexander",
    "Grandmamma",
    "Bartholomäus",
    "Tante Annemarie",
)

_CHECKER = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def _resize(page, size):
    if page.viewport_size != (wanted := {"width": size[0], "height": size[1]}):
        page.set_viewport_size(wanted)


def layout_faults(page, name="", *, in_view=None, sizes=SMALL_SCREENS, languages=LANGUAGES):
    """Text that is cut off or split, and controls that are covered or off screen, a line for each.

    The screen is resized and translated in place, and put back. Of an open dialog only that is looked at.
    `in_view` selects what must be seen without scrolling. A name in `<bdi>` may end in an ellipsis.
    With `languages=None` the page keeps its language.
    """
    before = page.viewport_size
    places = defaultdict(list)
    checker = page.evaluate_handle(_CHECKER, in_view)
    order = list(sizes)
    # A change of language costs most, so each gets all sizes, starting with the one on show.
    for language in languages or [None]:
        for size in order:
            _resize(page, size)
            for fault in checker.evaluate("(checker, language) => checker.look(language)", language):
                places[fault].append(f"{language or ''} {size[0]}x{size[1]}".strip())
        order.reverse()
    checker.evaluate("(checker) => checker.end()")
    if name and SCREENSHOTS:
        for size in sizes:
            _resize(page, size)
            screenshot(page, f"{name}-{size[0]}x{size[1]}")
    page.set_viewport_size(before)
    return [f"{name}: {fault} ({', '.join(where)})" for fault, where in places.items()]


def assert_fits(page, name="", **options):
    faults = layout_faults(page, name, **options)
    assert not faults, "\n".join(faults)
