"""Poor links, sleeping tablets and servers that stop."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness.checks import announcements, settle
from tests.browser.harness.hosts import Server
from tests.browser.harness.steps import button, take_offer

NETWORK_ERRORS = ["net::ERR_", "WebSocket connection"]
OPENING = ("flip 0", "stalk 5")


class Line:
    """Stands between the page and the server's sockets, and can keep back what the server says."""

    def __init__(self):
        self.sockets = []
        self.dead = []

    def attach(self, page):
        page.route_web_socket("**/live", self._connect)

    def _connect(self, socket):
        self.sockets.append(socket)
        server = socket.connect_to_server()
        server.on_message(lambda text: socket in self.dead or socket.send(text))

    def cut(self):
        self.dead = list(self.sockets)


@pytest.fixture
def table(server):
    table = server.table("ruebenratz", dice="typed")
    table.play(*OPENING)
    return table


def test_a_player_who_goes_offline_is_told_and_catches_up(server, open_page):
    table = server.table("ruebenratz", ["human", "open"], dice="typed")
    line = Line()
    guest = open_page(table=table.join("Opa"), tolerate=NETWORK_ERRORS, prepare=line.attach)
    host = open_page(table=table)
    settle(guest)
    guest.context.set_offline(True)
    line.cut()
    expect(guest.get_by_text("The server is out of reach.")).to_be_visible()
    seq = table.play(*OPENING, "throw 1", "dice 2", "hop cw")["seq"]

    guest.context.set_offline(False)
    settle(guest, seq)
    expect(guest.locator(".table-notice")).to_have_count(0)
    assert announcements(guest).count("Red Heart throws 2.") == 1
    button(guest, "Throw one die").click()
    settle(host, seq + 1)


def test_a_socket_that_died_in_sleep_is_replaced_within_five_seconds(table, open_page):
    line = Line()

    def prepare(page):
        page.clock.install(time=0)
        line.attach(page)

    page = open_page(table=table, settings={"speed": "normal"}, prepare=prepare, tolerate=NETWORK_ERRORS)
    settle(page)
    # The page's clock stands still from here on, so a busy machine can't spoil the five seconds.
    page.clock.pause_at(3600)
    line.cut()
    seq = table.play(*[move for face in "131" for move in ("throw 1", f"dice {face}", "hop cw")])["seq"]
    page.clock.fast_forward(60_000)
    page.clock.run_for(4500)
    settle(page, seq)
    expect(page.locator(".turn")).to_have_text("Blue Star’s turn")


def test_late_and_repeated_messages_never_turn_the_board_back(table, open_page):
    states = [table.state(), table.play("throw 1"), table.play("dice 2"), table.play("hop cw")]
    sockets = []

    def serve(socket):
        sockets.append(socket)
        socket.on_message(lambda _: socket.send(json.dumps({"type": "pong", "seq": states[0]["seq"]})))
        socket.send(json.dumps(states[0]))

    page = open_page(table=table, prepare=lambda page: page.route_web_socket("**/live", serve))
    settle(page)
    for index in (3, 1, 3, 2):
        sockets[-1].send(json.dumps(states[index]))
    sockets[-1].send(json.dumps({"type": "reaction", "seat": 0, "reaction": "wow"}))
    expect(page.locator("#announcements")).to_contain_text("Wow!")
    settle(page, states[3]["seq"])
    expect(page.locator(".turn")).to_have_text("Blue Star’s turn")
    assert announcements(page).count("Red Heart throws 2.") == 1


def test_the_table_can_be_played_where_sockets_are_blocked(table, open_page):
    page = open_page(table=table, prepare=lambda page: page.route_web_socket("**/live", lambda s: s.close()))
    button(page, "Throw one die").click()
    button(page, "My die shows 1").wait_for()
    settle(page, table.play("dice 2")["seq"])


def test_a_game_outlives_its_server_and_the_page_says_what_is_going_on(open_page, tmp_path):
    with Server(tmp_path) as server:
        table = server.table("ruebenratz")
        seq = table.play("flip 3", "throw 2")["seq"]
        page = open_page(table=table, tolerate=NETWORK_ERRORS, service_workers="allow")
        settle(page, seq)
        page.evaluate("""async () => {
            await navigator.serviceWorker.ready;
            while (!(await caches.match("./"))) await new Promise((go) => setTimeout(go, 50));
        }""")

        server.kill()
        expect(page.get_by_text("The server is out of reach.")).to_be_visible()
        take_offer(page)
        expect(page.locator(".toast")).to_contain_text("out of reach")
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("out of reach")

        server.start()
        settle(page, seq)
        take_offer(page)
        settle(page, seq + 1)
        page.close()
