import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import ratz
from tests.browser.harness.study import assert_well_made

MESSAGES = Path(__file__).parents[3] / "web" / "src" / "locales" / "en" / "rules.json"


@pytest.mark.both_hosts
def test_about_shows_the_version(open_page):
    page = open_page("#/")
    page.get_by_role("button", name="About Ratz").click()
    expect(page.get_by_text(f"Ratz {ratz.__version__}")).to_be_visible(timeout=60_000)


def test_both_games_are_told_with_every_ruling_and_their_credits(open_page):
    page = open_page("#/rules")
    expect(page.get_by_text("published by HABA")).to_be_visible()
    assert_well_made(page, "rules-ruebenratz")
    told = page.locator("main").inner_text()

    page.get_by_role("link", name="Ratzzia", exact=True).click()
    expect(page.get_by_text("designed by Sophia Wagner and is published by Devir")).to_be_visible()
    assert_well_made(page, "rules-ratzzia")
    told += page.locator("main").inner_text()

    messages = json.loads(MESSAGES.read_text(encoding="utf-8").replace("{goal}", "25"))
    assert [key for key, text in messages.items() if key.count(".") == 2 and text not in told] == []


def test_the_rules_lead_to_a_game(open_page):
    page = open_page("#/rules/ratzzia")
    page.get_by_role("link", name="Play now").click()
    page.wait_for_url("**/#/new/ratzzia")
