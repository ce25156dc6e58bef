"""One device: from the home page through a game to the rematch."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness.checks import announcements, settle
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.steps import (
    button,
    finished_table,
    link,
    open_menu,
    shown_seq,
    table_id,
    take_offer,
)
from tests.samples import DATA


def state_of(host, page):
    table = table_id(page)
    token = page.evaluate("JSON.parse(localStorage['ratz.token'] ?? '{}').data")
    return host.call("state", token, id=table)


@pytest.mark.both_hosts
def test_a_first_game_is_three_taps_away_and_can_be_continued(host, open_page):
    page = open_page(size=PHONE, has_touch=True, reduced_motion="no-preference")
    link(page, "Play Rübenratz").tap()
    page.get_by_role("radio", name="Green Clover").tap()
    button(page, "Play").tap()
    before = shown_seq(page)
    state = state_of(host, page)
    assert [(seat["kind"], seat["avatar"], seat["level"]) for seat in state["seats"]] == [
        ("human", 3, None),
        ("bot", 1, "easy"),
    ]
    [witness] = page.evaluate("JSON.parse(localStorage['ratz.dice']).data")
    assert state["fairness"]["contributions"] == [witness["entropy"]]

    take_offer(page)
    settle(page, before + 1)
    open_menu(page, "Leave the game")
    link(page, "Go to the home page").tap()
    page.reload()
    page.get_by_role("link", name="Continue Rübenratz").tap()
    settle(page, before + 1)


@pytest.mark.both_hosts
def test_what_is_chosen_in_the_set_up_reaches_the_table(host, open_page):
    page = open_page("#/new/ratzzia")
    expect(page.get_by_text("The numbers on this board are ours")).to_be_visible()
    page.get_by_label("Name (optional)").fill(" <b>米亚</b> ")
    page.get_by_role("radio", name="Medium").check()
    button(page, "Add a player").click()
    page.locator("summary").click()
    page.get_by_label("Real dice").check()
    page.get_by_label("Hints").uncheck()
    page.get_by_label("Turn timer").select_option(label="5 minutes")
    page.get_by_label("Food to win").select_option(label="15")
    page.get_by_label("Nudge").select_option(label="On")
    button(page, "Play").click()

    expect(page.locator(".turn")).to_contain_text("<b>米亚</b>’s turn")
    expect(page.get_by_role("timer")).to_contain_text("4:")
    state = state_of(host, page)
    assert [seat["level"] for seat in state["seats"]] == [None, "medium", None]
    assert (state["view"]["board"]["goal"], state["view"]["board"]["nudge"]) == (15, True)
    assert state["settings"].items() >= {"dice": "typed", "hints": False, "turn_seconds": 300}.items()


@pytest.mark.both_hosts
def test_the_end_shows_the_scores_and_a_rematch_rotates_the_starter(host, open_page):
    table = finished_table(host, [{"kind": "human", "name": "Mia"}, {"kind": "human", "name": "Opa"}])
    page = open_page(table=table)
    celebration = page.get_by_role("dialog", name="Mia wins!")
    expect(celebration.get_by_role("listitem")).to_have_text(["8Mia", "7Opa"])
    button(page, "Play again").dblclick()
    expect(page.locator(".turn")).to_have_text("Opa’s turn")
    assert table_id(page) == table.state()["rematch"]


@pytest.mark.both_hosts
def test_a_bot_that_starts_is_seen_to_start(open_page):
    page = open_page("#/new/ruebenratz")
    page.get_by_role("group", name="Player 1").get_by_role("radio", name="Bot").check()
    page.get_by_role("group", name="Player 2").get_by_role("radio", name="Here").check()
    button(page, "Play").click()
    expect(page.locator("#announcements p").first).to_have_text("Red Heart picks the first card.")


def test_a_move_whose_answer_is_lost_is_sent_again_and_made_once(server, open_page):
    table = server.table("ruebenratz", dice="typed")
    seq = table.play("flip 0", "stalk 5")["seq"]

    def lose_what_follows_a_move(socket):
        def to_server(text):
            sent.append(text)
            server.send(text)

        sent, server = [], socket.connect_to_server()
        socket.on_message(to_server)
        server.on_message(lambda text: any("move" in each for each in sent) or socket.send(text))

    page = open_page(
        table=table,
        tolerate=["409"],
        prepare=lambda page: page.route_web_socket("**/live", lose_what_follows_a_move),
    )
    settle(page, seq)
    with page.expect_response(lambda response: response.status == 409):
        button(page, "Throw one die").click()
    settle(page, seq + 1)
    assert table.state()["history"] == ["flip 0", "stalk 5", "throw 1"]
    expect(page.locator(".toast")).to_have_count(0)


@pytest.mark.both_hosts
def test_each_event_is_announced_once_and_a_wrong_entry_can_be_undone(host, open_page):
    table = host.table("ruebenratz", dice="typed")
    seq = table.play("flip 0", "stalk 5", "throw 1")["seq"]
    page = open_page(table=table)
    button(page, "My die shows 2").click()
    settle(page, seq + 1)
    button(page, "Undo").click()
    settle(page, seq + 2)
    expect(button(page, "My die shows 3")).to_be_visible()
    assert table.state()["history"][-1] == "throw 1"
    assert announcements(page).count("Red Heart throws 2.") == 1


def test_going_back_by_accident_does_not_leave_the_game(host, open_page):
    table = host.table("ruebenratz")
    page = open_page(table=table)
    take_offer(page)
    for _ in range(2):
        page.evaluate("history.back()")
        button(page, "Play on").click()
    assert table_id(page) == table.id


def test_settings_are_remembered(open_page):
    page = open_page()
    button(page, "Settings").click()
    page.get_by_label("Sound").check()
    page.get_by_label("Slow").check()
    page.get_by_label("Dark").check()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    button(page, "Settings").click()
    expect(page.get_by_label("Sound")).to_be_checked()
    expect(page.get_by_label("Slow")).to_be_checked()


def with_storage(items):
    return lambda page: page.add_init_script(f"Object.assign(localStorage, {json.dumps(items)})")


def test_what_the_first_format_stored_is_still_read(open_page):
    sample = json.loads((DATA / "browser" / "storage-1.json").read_text())
    items = {key: json.dumps(value) for key, value in sample.items()}
    page = open_page("#/new/ruebenratz", prepare=with_storage(items))
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_label("Name (optional)")).to_have_value("Mia")
    expect(page.get_by_role("radio", name="Hard")).to_be_checked()
    with page.expect_request("**/api/tables") as sent:
        button(page, "Play").click()
    assert sent.value.headers["authorization"] == f"Bearer {sample['ratz.token']['data']}"
    settle(page)
    assert page.evaluate("JSON.parse(localStorage['ratz.dice']).data")[1:] == sample["ratz.dice"]["data"]
