"""Speech through a stand-in for the browser's voices, and sound through its real WebAudio."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.games.ruebenratz.players import button, card, expect_task, typed_table, words
from tests.browser.harness.checks import settle

LOUD = {"sound": True, "speech": True, "speed": "normal"}
CLOUD = {"name": "cloud", "lang": "en-GB", "localService": False, "default": True}
GERMAN = {"name": "german", "lang": "de-DE", "localService": True}
LOCAL = {"name": "local", "lang": "en_US", "localService": True}

_VOICES = """(voices, ends) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", {value: voices && {
        getVoices: () => voices,
        cancel() {},
        speak(utterance) {
            if (utterance.text.trim()) spoken.push([utterance.voice.name, utterance.text]);
            if (ends) setTimeout(() => utterance.onend?.());
        },
    }});
}"""
_SPEAKERS = """
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.speakers = this; }
        createOscillator() { notes++; return super.createOscillator(); }
    };
"""


def with_voices(voices, *, ends=True):
    return lambda page: page.add_init_script(f"({_VOICES})({json.dumps(voices)}, {json.dumps(ends)})")


def test_a_local_voice_leads_through_a_turn(host, open_page):
    table = typed_table(host, "throw 1", "dice 2")
    page = open_page(table=table, settings=LOUD, prepare=with_voices([CLOUD, GERMAN, LOCAL]))
    page.wait_for_function("() => spoken.length === 1")
    card(page, 2).click()
    page.wait_for_function("() => spoken.length === 5")
    card(page, 10).click()
    page.wait_for_function("() => spoken.length === 7")
    assert page.evaluate("spoken") == [
        ["local", text]
        for text in (
            "2 hops! Tap a shining card.",
            "1",
            "2",
            "A carrot for Mia!",
            "Turn the card over and move the stalk. How many cards clockwise did it go? Tap that number.",
            "Frog",
            "Ben, your turn! Tap one die or two.",
        )
    ]


@pytest.mark.parametrize(
    ("voices", "settings"),
    [([CLOUD, GERMAN], {}), (None, {}), ([LOCAL], {"speech": False}), ([LOCAL], {"sound": False})],
    ids=["no local voice in the language", "no speech at all", "speech off", "muted"],
)
def test_the_game_goes_on_in_silence(host, open_page, voices, settings):
    table = typed_table(host, "throw 1", "dice 1")
    page = open_page(table=table, settings=LOUD | settings, prepare=with_voices(voices))
    card(page, 1).click()
    expect(words(page)).to_contain_text("Ben, your turn")
    assert page.evaluate("spoken") == []


def test_a_voice_that_never_finishes_does_not_stop_the_game(host, open_page):
    table = typed_table(host, "throw 1", "dice 1")
    page = open_page(table=table, settings=LOUD, prepare=with_voices([LOCAL], ends=False))
    card(page, 1).click()
    expect(words(page)).to_contain_text("Ben, your turn")
    assert ["local", "1"] in page.evaluate("spoken")


def test_sound_starts_at_the_first_touch_and_resumes_at_the_next_after_sleep(host, open_page):
    table = typed_table(host)
    page = open_page(
        table=table, settings=LOUD, has_touch=True, prepare=lambda page: page.add_init_script(_SPEAKERS)
    )
    settle(page)
    assert page.evaluate("typeof speakers") == "undefined"
    words(page).tap()
    page.wait_for_function("() => speakers.state === 'running'")
    assert page.evaluate("async () => { await speakers.suspend(); return speakers.state; }") == "suspended"
    words(page).tap()
    page.wait_for_function("() => speakers.state === 'running'")
    button(page, "Throw one die").tap()
    expect_task(page, "faces")
    assert page.evaluate("notes") > 0

    page.locator(".table-bar").get_by_role("button", name="Sound").tap()
    before = page.evaluate("notes")
    button(page, "My die shows 1").tap()
    expect_task(page, "hop")
    assert page.evaluate("notes") == before
