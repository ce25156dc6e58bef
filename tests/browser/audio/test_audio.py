"""Sound through the browser's real WebAudio. web/tests has the voice."""

from tests.browser.games.ruebenratz.players import button, expect_task, typed_table, words
from tests.browser.harness.checks import settle

LOUD = {"sound": True, "speech": True, "speed": "normal"}
_SPEAKERS = """
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.speakers = this; }
        createOscillator() { notes++; return super.createOscillator(); }
    };
"""


def test_sound_starts_at_the_first_touch_and_resumes_at_the_next_after_sleep(host, open_page):
    table = typed_table(host)
    page = open_page(
        table=table,
        settings=LOUD,
        has_touch=True,
        reduced_motion="no-preference",
        prepare=lambda page: page.add_init_script(_SPEAKERS),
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
