"""The browser translates the page, and swaps each text node for a <font> element."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.ratzzia.players import SEATS, SNACK
from tests.browser.games.ratzzia.test_games import GAME
from tests.browser.games.ruebenratz.players import typed_table, words
from tests.browser.harness.checks import settle

# It translates into capitals, and later whatever is new.
_TRANSLATOR = """(swap) => {
    const done = new Map();
    window.translate = () => {
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const found = [];
        while (texts.nextNode()) found.push(texts.currentNode);
        for (const text of found) {
            if (!text.data.trim() || text.parentElement.closest("font, svg")) continue;
            const font = document.createElement("font");
            font.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
            done.set(font, text.data);
            if (swap === "replace") text.replaceWith(font);
            else [text.before(font), text.remove()];
        }
    };
    window.showOriginal = () => done.forEach((text, font) => font.replaceWith(text));
}"""


def text_of(page):
    return page.locator(".table").text_content()


def test_the_prompt_follows_the_game(host, open_page):
    table = typed_table(host, "throw 1", "dice 1")
    page = open_page(table=table)
    settle(page)
    page.evaluate(_TRANSLATOR, "replace")
    before = text_of(page)
    page.evaluate("translate()")
    expect(words(page)).to_contain_text("TAP A SHINING CARD")
    page.evaluate("showOriginal()")
    assert text_of(page) == before
    page.evaluate("translate()")
    table.play("hop cw")
    expect(words(page)).to_contain_text("Ben, your turn")
    page.evaluate("translate()")
    expect(words(page)).to_contain_text("BEN, YOUR TURN")


@pytest.mark.parametrize("swap", ["replace", "insert and remove"])
def test_a_translated_table_always_says_what_an_untranslated_one_does(host, open_page, swap):
    table = host.table("ratzzia", SEATS, board=SNACK, dice="typed")
    plain, translated = (open_page(table=table) for _ in range(2))
    settle(translated)
    translated.evaluate(_TRANSLATOR, swap)
    for move in GAME[:18]:
        translated.evaluate("translate()")
        seq = table.play(move)["seq"]
        for page in (plain, translated):
            settle(page, seq)
        assert translated.locator(".table font").count() > 0
        assert text_of(translated).upper() == text_of(plain).upper()
