"""Browsers that are too old, and stand-ins for what Safari and Firefox do with storage."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness.checks import assert_no_sideways_scroll, screenshot
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.steps import button, link, take_offer
from tests.test_locales import LOCALES, read_language

LACKS = {
    "Safari 15": "CSS.supports = (name) => name !== 'container-type'",
    "Safari 16.3": """RegExp = new Proxy(RegExp, { construct(Real, parts) {
        if (String(parts[0]).includes("(?<=")) throw new SyntaxError();
        return new Real(...parts);
    } })""",
    "Chrome 110": "CSS.supports = (name, value) => !value?.includes('color-mix')",
    "Firefox 120": "CSS.supports = (name) => !name.includes(':has(')",
}
STORAGE = {
    "Safari refuses": "StorageManager.prototype.persist = async () => ++asked < 0",
    "Firefox asks the user": "StorageManager.prototype.persist = () => new Promise(() => asked++)",
    "Safari blocks all cookies": """
        StorageManager.prototype.persist = async () => { asked++; throw new TypeError(); };
        const refuse = () => { throw new DOMException("", "SecurityError"); };
        Object.defineProperty(window, "localStorage", { get: refuse });
    """,
}


def with_script(script):
    return lambda page: page.add_init_script(script)


@pytest.mark.parametrize("old", LACKS)
def test_an_old_browser_is_told_what_it_needs(open_page, old):
    page = open_page(size=PHONE, prepare=with_script(LACKS[old]))
    expect(page.get_by_role("heading")).to_have_text("This browser is too old for Ratz")
    expect(page.get_by_role("main")).to_contain_text("Safari 16.4, Chrome or Edge 112, Firefox 121")
    expect(page.get_by_role("link")).to_have_count(0)
    assert_no_sideways_scroll(page)
    screenshot(page, "too-old")


@pytest.mark.parametrize(("chosen", "shown"), [("auto", "de"), ("ca", "ca")])
@pytest.mark.both_hosts
def test_the_notice_is_in_the_users_language_and_needs_no_bundle(open_page, chosen, shown):
    def as_ios_9(page):
        page.add_init_script("delete window.CSS")
        page.route(
            "**/assets/index-*.js", lambda route: route.fulfill(content_type="text/javascript", body="")
        )

    # The site's page has a hash of its bundle, which the empty one fails.
    page = open_page(locale="de-CH", settings={"language": chosen}, prepare=as_ios_9, tolerate=["integrity"])
    expect(page.get_by_role("heading")).to_have_text(read_language(LOCALES / shown)["app.too_old"])
    script = page.evaluate("fetch(document.querySelector('script[defer]').src).then((file) => file.text())")
    assert not re.findall(r"=>|`|\?\.|\?\?|\.\.\.|catch \{|\b(?:let|const|class|export) ", script)


@pytest.mark.parametrize("answer", STORAGE)
def test_the_first_seat_asks_for_lasting_storage_and_plays_on_whatever_the_answer(open_page, answer):
    page = open_page(prepare=with_script(f"window.asked = 0; {STORAGE[answer]}"))
    link(page, "Play Rübenratz").click()
    assert page.evaluate("asked") == 0
    button(page, "Play").click()
    take_offer(page)
    expect(page.locator('.rr[data-task="flip"]')).to_have_count(0)
    assert page.evaluate("asked") == 1
