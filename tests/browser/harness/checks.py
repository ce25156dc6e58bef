"""What is asked of every screen."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parents[3] / "web" / "node_modules" / "axe-core" / "axe.min.js"
SCREENSHOTS = os.environ.get("RATZ_SCREENSHOTS")

_STILL = """async () => {
    await document.fonts.ready;
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
}"""
_RUN_AXE = """async () => {
    const rules = {"target-size": {enabled: true}};
    const {violations} = await axe.run({rules, resultTypes: ["violations"], preload: false});
    return violations.flatMap(({id, nodes}) => nodes.map((n) => `${id}: ${n.target} ${n.failureSummary}`));
}"""
_OVERFLOW = """(selector) => [...document.querySelectorAll(selector)]
    .map((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight])"""
_SMALL_TARGETS = """() => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button, a.button, input, select, summary, [role=button]")]
    .map((target) => [target, target.getBoundingClientRect()])
    .filter(([target, box]) => target.checkVisibility() && Math.min(box.width, box.height) < 47.5)
    .map(([target, box]) => `${box.width} x ${box.height}: ${target.outerHTML.slice(0, 120)}`)"""


def settle(page, seq=None):
    """Waits until the table has shown everything that it knows of; with `seq`, until it shows that state."""
    at = "" if seq is None else f'[data-seq="{seq}"]'
    expect(page.locator(f'.table[data-settled="true"]{at}')).to_be_attached()


def announcements(page):
    """The latest things that a screen reader was told, oldest first."""
    return page.locator("#announcements p").all_text_contents()


def assert_accessible(page, themes=("light", "dark")):
    """No axe-core findings, in each theme."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm ci` in web/")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    for theme in themes:
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        page.evaluate(_STILL)
        findings = page.evaluate(_RUN_AXE)
        assert not findings, f"in the {theme} theme:\n" + "\n".join(findings)
    page.emulate_media(color_scheme="light")


def assert_no_scroll(page):
    overflow = page.evaluate(_OVERFLOW, "html, .table")
    assert all(max(extra) <= 0 for extra in overflow), f"pixels too wide and too high: {overflow}"


def assert_no_sideways_scroll(page):
    overflow = page.evaluate(_OVERFLOW, "html, dialog[open]")
    assert all(width <= 0 for width, _ in overflow), f"pixels too wide and too high: {overflow}"


def assert_large_targets(page):
    """Everything that can be tapped is at least 48 px each way."""
    page.evaluate(_STILL)
    small = page.evaluate(_SMALL_TARGETS)
    assert not small, "\n".join(small)


def screenshot(page, name, **options):
    """Saves a picture to look at, if RATZ_SCREENSHOTS names a folder."""
    if SCREENSHOTS:
        page.evaluate(_STILL)
        page.screenshot(path=Path(SCREENSHOTS) / f"{name}.png", **options)
