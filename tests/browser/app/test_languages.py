"""Each folder in locales/ is a language, chosen for each device."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.checks import assert_no_scroll, assert_no_sideways_scroll, screenshot, settle
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.steps import button
from tests.test_locales import ENGLISH, TRANSLATIONS, read_language

LANGUAGES = {"en": ENGLISH} | {path.stem: read_language(path) for path in TRANSLATIONS}


@pytest.mark.slow
def test_every_language_can_be_chosen_and_fits_a_phone(host, open_page):
    table = host.table("ratzzia", ["human", "easy", "easy", "easy", "easy"])
    page = open_page("#/", table=table, size=PHONE)
    words = ENGLISH
    for code in LANGUAGES:
        button(page, words["menu.settings"]).click()
        options = page.get_by_role("combobox").get_by_role("option")
        expect(options).to_have_count(len(LANGUAGES))
        page.get_by_role("combobox").select_option(code)
        words = LANGUAGES[code]
        expect(page.locator("html")).to_have_attribute("lang", code)
        button(page, words["app.close"]).click()

        page.goto(f"{host.url}#/t/{table.id}")
        settle(page)
        expect(page.locator(".turn")).to_have_text(words["table.your_turn"])
        assert_no_scroll(page)
        for name, route, landmark in [("setup", "new/ratzzia", ".setup"), ("home", "", ".continue")]:
            page.goto(f"{host.url}#/{route}")
            page.locator(landmark).wait_for()
            assert_no_sideways_scroll(page)
            screenshot(page, f"{name}-{code}")


def test_one_table_can_mix_languages_and_each_device_fetches_only_its_own(host, open_page):
    table = host.table("ruebenratz")
    last = list(LANGUAGES)[-1]
    for locale, code in [(f"{last}-CH", last), ("tlh", "en")]:
        page = open_page(table=table, locale=locale)
        expect(button(page, LANGUAGES[code]["table.undo"])).to_be_visible()
        fetched = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name).join()")
        assert {other for other in LANGUAGES if f"assets/{other}-" in fetched} == {code} - {"en"}
