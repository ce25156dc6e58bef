"""Each state of a seat, as the devices at a table show it."""

from playwright.sync_api import expect

from tests.browser.harness.checks import (
    assert_accessible,
    assert_large_targets,
    assert_no_scroll,
    assert_no_sideways_scroll,
    screenshot,
    settle,
)
from tests.browser.harness.chromium import PHONE
from tests.browser.harness.hosts import Table
from tests.browser.harness.steps import button, open_menu, shown_seq, table_id, take_offer

MIA = {"kind": "human", "name": "Mia"}
FAILED_REQUEST = ["Failed to load resource"]


def notice(page):
    return page.locator(".table-notice")


def seat(page, number):
    return page.locator(".seat-row").nth(number)


def inspect(page, name):
    screenshot(page, f"seats-{name}")
    assert_no_sideways_scroll(page)
    assert_large_targets(page)
    assert_accessible(page)


def lose_first_reply(page, route):
    page.route(route, lambda request: (request.fetch(), request.abort()), times=1)


def finish(*devices):
    """The devices are given in the order of their seats."""
    state = devices[0].state()
    while not state["is_over"]:
        mover = devices[state["to_move"]]
        state = mover.call("move", move=mover.call("hint")["moves"][0]["move"], seq=state["seq"])


def short_game(server):
    return server.table("ruebenratz", [MIA, "open"], carrots=5)


def test_every_mistake_in_the_lobby_has_a_way_back(server, open_page):
    table = server.table("ruebenratz", [MIA, "open", "open"])
    host, guest = open_page(table=table, size=PHONE), open_page(f"#/t/{table.id}", size=PHONE)
    guest.get_by_label("Name (optional)").fill("Mia")
    button(guest, "Join the game").click()
    expect(host.locator(".seat-row bdi")).to_have_text(["Mia (Red Heart)", "Mia (Blue Star)", "Open seat"])
    button(guest, "Change the name").click()
    guest.get_by_label("Name (optional)").fill("Oma")
    seat(guest, 2).scroll_into_view_if_needed()
    inspect(guest, "rename")
    guest.keyboard.press("Enter")

    button(host, "Play here").click()
    expect(notice(host)).to_contain_text("All seats are taken.")
    host.reload()
    expect(notice(host)).to_contain_text("All seats are taken.")
    inspect(host, "filled")
    button(host, "Reopen seat").click()
    button(seat(host, 1), "Open the seat").click()
    expect(host.get_by_role("alert")).to_contain_text("Oma would lose this seat.")
    assert table.state()["seats"][1]["name"] == "Oma"
    inspect(host, "question")
    button(host, "Yes, open it").click()
    expect(guest.locator(".toast")).to_contain_text("Your seat has been opened again.")
    expect(button(guest, "Join the game")).to_be_visible()


def test_lost_replies_lose_no_seat_and_a_link_stays_good_until_it_is_used(server, open_page):
    table = server.table("ruebenratz", [MIA, "open", "open"])
    old = open_page(f"#/t/{table.id}", tolerate=FAILED_REQUEST)
    lose_first_reply(old, "**/join")
    button(old, "Join the game").click()
    button(old, "Change device").click()
    sent = old.get_by_label("Link", exact=True).last
    expect(old.get_by_role("dialog").get_by_label("Link", exact=True)).to_be_visible()
    private = sent.input_value()
    old.goto(private)
    button(old, "Play on this device").click()
    expect(old.locator(".toast")).to_contain_text("This device made that link.")
    button(old, "Change device").click()
    expect(old.get_by_role("dialog").get_by_label("Link", exact=True)).to_have_value(private)

    new = open_page(url=private, tolerate=FAILED_REQUEST)
    lose_first_reply(new, "**/claim")
    button(new, "Play on this device").click()
    expect(seat(new, 1)).to_contain_text("On this device")
    expect(old.get_by_text("Your seat is on another device now.").first).to_be_visible()
    assert [each["kind"] for each in table.state()["seats"]] == ["human", "human", "open"]


def test_a_guest_goes_on_without_the_host_and_invites_her_back(server, open_page):
    table = server.table("ruebenratz", [MIA, "open"])
    guest = open_page(table=table.join("Opa"), size=PHONE)
    expect(notice(guest)).to_contain_text("Mia is away.")
    button(guest, "Let a bot play").click()
    expect(guest.locator(".turn")).to_have_text("Your turn")
    expect(notice(guest)).to_contain_text("A bot is playing for Mia.")
    inspect(guest, "stand-in")
    button(guest, "Hide this note").click()
    expect(notice(guest)).to_have_count(0)
    open_menu(guest, "Players and table")
    button(guest, "Take over as host").click()
    button(guest, "Invite back").click()
    invitation = guest.get_by_label("Link", exact=True).input_value()
    inspect(guest, "invite-back")

    new = open_page(url=f"{invitation}.")
    button(new, "Play as Mia").click()
    expect(seat(guest, 0)).to_contain_text("MiaConnected")
    first = open_page(table=table, size=PHONE)
    expect(first.get_by_text("You had a seat here")).to_be_visible()
    inspect(first, "return")
    button(first, "Play as Mia").click()
    settle(first)
    assert table.state()["you"]["seats"] == [0]


def test_a_link_names_its_seat_and_whoever_took_it_by_mistake_hands_it_on(server, open_page):
    table = server.table("ruebenratz", [MIA, "open", "open"])
    opa, oma = table.join("Opa"), table.join("Oma")
    server.table("ratzzia", token=oma.token)
    page = open_page(f"#/claim/{table.id}/{table.call('transfer', seat=1)['key']}", table=oma, size=PHONE)
    expect(page.get_by_text("This link is for the seat of Opa.")).to_be_visible()
    expect(page.get_by_text("This device already plays as Oma.")).to_be_visible()
    inspect(page, "claim")
    button(page, "Play as Opa").click()
    open_menu(page, "Players and table")
    button(seat(page, 1), "Hand this seat on").click()
    private = page.get_by_label("Link", exact=True).input_value()
    inspect(page, "hand-on")
    button(open_page(private.removeprefix(server.url), table=opa), "Play as Opa").click()
    expect(seat(page, 1)).to_contain_text("OpaConnected")
    assert oma.state()["you"]["seats"] == [2]

    page.keyboard.press("Escape")
    open_menu(page, "Change device")
    expect(page.get_by_text("One other game stays where it is.")).to_be_visible()
    page.get_by_label("Move all my games").check()
    expect(page.get_by_text("One other game moves too.")).to_be_visible()
    inspect(page, "all-games")


def test_a_game_without_a_person_waits_and_says_who_has_left(server, open_page):
    table = server.table("ruebenratz", [MIA, "open"])
    guest = open_page(table=table.join("Opa"), size=PHONE)
    open_menu(guest, "Players and table")
    button(seat(guest, 1), "Let a bot play").click()
    expect(seat(guest, 1)).to_contain_text("A bot stands in")
    table.call("leave")
    expect(seat(guest, 0)).to_contain_text("Has left")
    guest.keyboard.press("Escape")
    expect(notice(guest)).to_contain_text("The game waits until a person plays.")
    assert table.state()["history"] == []
    button(guest, "Play myself").click()
    expect(notice(guest)).to_contain_text("Mia has left. A bot stands in.")


def test_a_rematch_stays_on_offer_and_its_dice_have_this_devices_randomness(server, open_page):
    table = short_game(server)
    opa = table.join("Opa")
    guest = open_page(table=opa, size=PHONE)
    settle(guest, 2)
    finish(table, opa)
    button(guest, "Close").click()
    again = table.call("rematch")["id"]
    expect(notice(guest)).to_contain_text("A rematch is on offer.")
    inspect(guest, "rematch")
    button(guest, "Join the rematch").click()
    guest.wait_for_url(f"**/{again}")
    expect(guest.locator(".turn")).to_have_text("Your turn")
    settle(guest)
    finish(Table(server, again, opa.token), Table(server, again, table.token))
    record = guest.request.get(f"{server.url}api/tables/{again}/record").body()
    for key in (again, server.call("import", opa.token, file=record)["id"]):
        guest.goto(f"{server.url}#/dice/{key}")
        expect(guest.get_by_text("its own randomness is in every throw")).to_be_visible()


def test_a_rematch_that_is_over_is_not_on_offer_and_leads_to_the_next(server, open_page):
    table = short_game(server)
    opa = table.join("Opa")
    finish(table, opa)
    again = table.call("rematch")["id"]
    guest = open_page(table=opa)
    button(guest, "Close").click()
    expect(notice(guest)).to_contain_text("A rematch is on offer.")
    finish(Table(server, again, opa.token), Table(server, again, table.token))
    expect(notice(guest)).to_contain_text("The rematch has been played.")
    button(notice(guest), "Play again").click()
    expect(guest.locator(".turn")).to_have_text("Mia’s turn")
    assert table_id(guest) == Table(server, again, opa.token).state()["rematch"]


def test_a_rematch_keeps_the_seat_of_whoever_deleted_the_game(server, open_page):
    table = short_game(server)
    opa = table.join("Opa")
    finish(table, opa)
    opa.call("leave")
    host = open_page(table=table, size=PHONE)
    button(host, "Play again").click()
    expect(notice(host)).to_contain_text("Opa has left the last game.")
    inspect(host, "kept")
    guest = open_page(f"#/t/{table_id(host)}", size=PHONE)
    expect(button(guest, "Play as Opa")).to_be_visible()
    inspect(guest, "kept-arrival")
    button(guest, "Play as Opa").click()
    expect(host.locator(".turn")).to_have_text("Opa’s turn")


def test_what_waits_for_this_device_comes_first(server, open_page):
    over = short_game(server)
    opa = over.join("Opa")
    finish(over, opa)
    opa.call("rematch")
    server.table("ratzzia", [MIA, "open"], token=over.token).join("Oma")
    for _ in range(6):
        server.table("ruebenratz", ["open", MIA], token=over.token).join("Ben")
    rival = server.table("ruebenratz", ["open", MIA], token=over.token, dice="typed").join("Ben")
    badge = "navigator.setAppBadge = async (count) => void Object.assign(window, { badge: count })"
    page = open_page("#/", table=over, size=PHONE, prepare=lambda page: page.add_init_script(badge))
    expect(page.locator(".continue strong")).to_have_text(["Waiting for you", "A rematch is on offer"])
    expect(page).to_have_title("(2) Ratz")
    state = rival.state()
    while (state["to_move"], state["thrower"]) != (None, 1):
        mover = Table(server, rival.id, over.token) if state["to_move"] == 1 else rival
        chance = state["chance"]
        move = f"{chance['word']} {chance['options'][0]}" if chance else state["legal_moves"][0]
        state = mover.call("move", move=move, seq=state["seq"])
    expect(page).to_have_title("(3) Ratz")
    expect(page.get_by_role("img", name="3 games wait for you")).to_have_text("3")
    inspect(page, "home")
    page.get_by_role("link", name="Your games").click()
    cards = page.locator(".saved-game")
    expect(cards.nth(0)).to_contain_text("Waiting for you")
    expect(cards.nth(2)).to_contain_text("A rematch is on offer")
    expect(page.locator(".saved-game.waiting")).to_have_count(3)
    inspect(page, "games")
    to_throw = open_page(table=Table(server, rival.id, over.token))
    expect(to_throw).to_have_title("Your turn · Rübenratz · Ratz")
    rival.call("leave")
    expect(page).to_have_title("(2) Your games · Ratz")
    page.wait_for_function("() => window.badge === 2")


def test_the_timer_waits_for_the_board_and_shows_the_same_everywhere(server, open_page):
    table = server.table("ruebenratz", [MIA, "open"], turn_seconds=600)
    guest = open_page(table=table.join("Opa"))
    host = open_page(table=table, size=PHONE, settings={"findCard": True, "speed": "fast"})
    expect(guest.get_by_role("timer")).to_be_visible()
    settle(host, 3)
    take_offer(host)
    # The board now waits for the child to find the card.
    expect(host.locator(".table")).to_have_attribute("data-settled", "false")
    settle(guest, 4)
    paused = table.state()
    host.wait_for_timeout(2000)
    assert (paused["clock_paused"], table.state()["seconds_left"]) == (True, paused["seconds_left"])
    assert host.get_by_role("timer").text_content() == guest.get_by_role("timer").text_content()
    screenshot(host, "seats-timer")
    host.reload()
    assert shown_seq(host) == 4
    expect(guest.get_by_role("timer")).not_to_have_text(guest.get_by_role("timer").text_content())


def test_a_notice_leaves_the_dice_in_reach_on_a_small_phone(server, open_page):
    table = server.table("ratzzia", [MIA, "open", "easy"])
    table.join("Opa").call("leave")
    page = open_page(table=table, size=(360, 640), locale="de-DE")
    expect(notice(page)).to_contain_text("Opa ist gegangen.")
    screenshot(page, "seats-small")
    assert_no_scroll(page)
    expect(button(page, "Würfeln")).to_be_in_viewport(ratio=0.95)


def test_a_link_to_a_move_has_the_public_address(server, open_page):
    table = server.table("ruebenratz")
    table.play("flip 1")

    def behind_a_proxy(page):
        site = page.request.get(f"{server.url}api/site").json() | {"public_url": "https://ratz.example/"}
        page.route("**/api/site", lambda route: route.fulfill(json=site))

    rights = ["clipboard-read", "clipboard-write"]
    page = open_page(f"#/replay/{table.id}", prepare=behind_a_proxy, permissions=rights)
    button(page, "Copy a link to this move").click()
    expect(page.locator(".toast")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith(
        f"https://ratz.example/#/replay/{table.id}"
    )
