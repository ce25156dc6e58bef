"""Several devices at one table."""

from playwright.sync_api import expect

from tests.browser.harness.checks import announcements, settle
from tests.browser.harness.chromium import LAN_HOST, PHONE
from tests.browser.harness.hosts import Server, Table, free_port
from tests.browser.harness.steps import button, link, open_menu, shown_seq, table_id, take_offer


def test_a_grandparent_joins_by_code_and_everybody_sees_the_moves(open_page):
    host = open_page("#/new/ruebenratz")
    host.get_by_label("Name (optional)").fill("Mia")
    host.get_by_role("group", name="Player 2").get_by_role("radio", name="Invite").check()
    button(host, "Invite").click()
    code = host.locator(".invite-code").text_content()
    invitation = host.get_by_label("Link", exact=True).input_value()

    guest = open_page(size=PHONE)
    link(guest, "Join by code").click()
    guest.get_by_label("8-digit code").fill(code)
    guest.keyboard.press("Enter")
    guest.get_by_label("Name (optional)").fill("Opa")
    button(guest, "Join the game").click()
    expect(guest.locator(".turn")).to_have_text("Mia’s turn")

    watcher = open_page(url=invitation)
    button(watcher, "Watch").click()
    seq = shown_seq(watcher)
    settle(host, seq)
    take_offer(host)
    for page in (host, guest, watcher):
        settle(page, seq + 1)
        assert announcements(page).count("Mia picks the first card.") == 1
    expect(button(watcher, "Undo")).to_have_count(0)

    button(guest, "Send a reaction").click()
    button(guest, "Hooray!").click()
    expect(host.locator("#announcements")).to_contain_text("Opa: Hooray!")
    open_menu(host, "Players and table")
    expect(host.get_by_role("dialog").get_by_role("listitem").last).to_contain_text("OpaConnected")
    expect(host.get_by_text("1 person is watching.")).to_be_visible()


def test_the_lobby_shows_arrivals_and_the_host_can_fill_a_seat_with_a_bot(server, open_page):
    table = server.table("ruebenratz", ["human", "open", "open"])
    host = open_page(table=table)
    expect(host.get_by_role("heading", name="Waiting for 2 more players")).to_be_visible()
    table.join("Oma")
    expect(host.get_by_role("listitem").nth(1)).to_contain_text("Oma")
    button(host, "Let a bot play").click()
    settle(host)
    assert [seat["kind"] for seat in table.state()["seats"]] == ["human", "human", "bot"]


def test_whoever_loses_the_last_seat_is_offered_a_place_to_watch(server, open_page):
    table = server.table("ruebenratz", ["human", "open"])
    page = open_page(f"#/t/{table.id}", tolerate=["409"])
    page.route("**/join", lambda route: (table.join("Quicker"), route.continue_()))
    button(page, "Join the game").click()
    expect(page.get_by_text("All seats are taken, but you can watch.")).to_be_visible()
    expect(page.locator(".toast")).to_have_count(0)
    button(page, "Watch").click()
    settle(page)


def test_a_bot_stands_in_for_an_absent_player_until_they_return(server, open_page):
    table = server.table("ruebenratz", ["open", "human"])
    absent = table.join("Opa")
    host = open_page(table=table)
    expect(host.get_by_text("Opa is away.")).to_be_visible()
    button(host, "Let a bot play").click()
    expect(host.locator(".turn")).to_have_text("Your turn")
    assert table.state()["seats"][0]["stand_in"]

    open_menu(open_page(table=absent), "Players and table")
    open_menu(host, "Players and table")
    expect(host.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("OpaConnected")


def test_seats_move_to_another_device_by_a_link_that_works_once(server, open_page):
    table = server.table("ruebenratz", ["human", "easy"])
    old = open_page(table=table)
    open_menu(old, "Change device")
    private = old.get_by_label("Link", exact=True).input_value()

    new = open_page(url=private)
    button(new, "Play on this device").click()
    take_offer(new)
    expect(new.locator("#announcements")).to_contain_text("Red Heart picks the first card.")
    expect(button(old, "Watch")).to_be_visible()

    late = open_page(url=private, tolerate=["Failed to load resource"])
    expect(late.get_by_role("alert")).to_contain_text("This link has been used")


def test_everything_works_over_plain_http_under_a_sub_path(open_page, tmp_path):
    port = free_port()
    url = f"http://{LAN_HOST}:{port}/games/ratz/"
    asked = []

    def watch(page):
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url.replace("ws:", "http:")))

    with Server(tmp_path, "--public-url", url, port=port) as server:
        host = open_page("#/new/ruebenratz", url=url, prepare=watch)
        assert host.evaluate("[isSecureContext, navigator.clipboard, crypto.subtle]") == [False, None, None]
        host.get_by_role("group", name="Player 2").get_by_role("radio", name="Invite").check()
        button(host, "Invite").click()
        button(host, "Copy link").click()
        table = Table(server, table_id(host), None)

        guest = open_page("#/join", url=url, prepare=watch)
        guest.get_by_label("8-digit code").press("ControlOrMeta+V")
        expect(guest.get_by_label("8-digit code")).to_have_value(f"{url}#/t/{table.id}")
        button(guest, "Find the table").click()
        button(guest, "Join the game").click()
        seq = shown_seq(guest)
        settle(host, seq)
        take_offer(host)
        settle(guest, seq + 1)
        assert len(table.state()["fairness"]["contributions"]) == 2
        for page in (host, guest):
            page.close()
    assert any(address.endswith("/live") for address in asked)
    assert not [address for address in asked if not address.startswith(url)]
