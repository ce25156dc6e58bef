"""Five families with long names at a Ratzzia table on a phone."""

import re

import pytest
from playwright.sync_api import expect

import ratz
from tests.browser.games.ratzzia.players import control
from tests.browser.harness.checks import settle
from tests.browser.harness.layout import LONG_NAMES, SMALL_SCREENS, assert_fits

pytestmark = pytest.mark.slow

UPRIGHT, SIDEWAYS, NARROW = SMALL_SCREENS
FAMILIES = [{"kind": "human", "name": name} for name in LONG_NAMES]
ROUND = [
    move
    for placed in ("1 annie, 3 threes", "2 candy, 4 fours", "5 fives, 6 stairs", "6 gobbler, 6 safeguard")
    for move in ("roll", "dice 1 2 3 4 5 6 6", *(f"place {die}" for die in placed.split(", ")), "end")
]
THROW = ("roll", "dice 1 2 3 4 5 6 6")
COACHED = {"dice": "typed", "hints": True, "win_bar": True}
WHOLE_TABLE = ".rz-control, .table-bar button, .table-notice, .hint-panel, .chance-bar"

_SMALLEST = """async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const spaces = [...document.querySelectorAll(".rz-space")].map((it) => it.getBoundingClientRect());
    const figures = [];
    const walker = document.createTreeWalker(document.querySelector(".rz"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const {data, parentElement: parent} = walker.currentNode;
        if (!/\\d/.test(data) || !parent.checkVisibility()) continue;
        figures.push(parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1));
    }
    return {
        die: Math.min(...spaces.flatMap(({width, height}) => [width, height])),
        figure: Math.min(...figures),
        spaces: spaces.length,
    };
}"""
# What lies on a family's name or sack, other than its own card.
_OVER_THE_SCORES = """() => [...document.querySelectorAll(".rz-name, .rz-sack")].flatMap((part) => {
    const {left, top, width, height} = part.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    return hit?.closest(".rz-family") === part.closest(".rz-family") ? [] : [hit?.className];
})"""
# For each die in a screenshot: the separate patches that stand out from its body by 3 to 1.
_COUNT_PIPS = """async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const linear = (value) => ((value / 255 + 0.055) / 1.055) ** 2.4;
    return [...document.querySelectorAll(".rz-column .rz-piece > svg")].map((die) => {
        const box = die.getBoundingClientRect();
        const [x, y, side] = [box.x + box.width * 0.15, box.y + box.width * 0.13, box.width * 0.7]
            .map((length) => Math.round(length * devicePixelRatio));
        const {data} = canvas.getImageData(x, y, side, side);
        const light = Array.from({length: side * side}, (_, at) =>
            [0.2126, 0.7152, 0.0722].reduce((sum, share, k) => sum + share * linear(data[4 * at + k]), 0.05));
        const body = light.toSorted((a, b) => a - b)[light.length >> 1];
        const left = new Set(light.keys().filter((at) => Math.max(light[at] / body, body / light[at]) >= 3));
        let pips = 0;
        for (const start of left) {
            const patch = [start];
            left.delete(start);
            for (const at of patch)
                patch.push(...[at - 1, at + 1, at - side, at + side].filter((next) => left.delete(next)));
            if (patch.length > light.length / 40) pips++;
        }
        return pips;
    });
}"""


def smallest(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    return page.evaluate(_SMALLEST)


def assert_all_in_view(page, name, least_die=22, **options):
    assert_fits(page, f"ratzzia-{name}", in_view=WHOLE_TABLE, **options)
    for size in SMALL_SCREENS:
        found = smallest(page, size)
        assert found["die"] >= least_die, size
        assert found["figure"] >= 12, size
        assert page.evaluate(_OVER_THE_SCORES) == [], size


@pytest.mark.parametrize("board", ["harvest", "pantry"])
def test_the_whole_board_can_be_read_at_each_step_of_a_turn(host, open_page, board):
    table = host.table("ratzzia", FAMILIES, board=board, **COACHED)
    view = table.play(*ROUND)["view"]["board"]
    spaces = len(view["cat"]) + sum(len(column["spaces"]) for column in view["columns"])
    page = open_page(table=table, size=UPRIGHT)

    table.call("hint")  # Pantry's lesson takes room while it lasts.
    expect(page.locator(".lesson")).to_have_count(0)
    for step, moves in {"start": (), "typing": THROW[:1], "placing": THROW[1:]}.items():
        settle(page, table.play(*moves)["seq"])
        found = smallest(page, UPRIGHT)
        assert found["die"] >= 28
        assert found["spaces"] == spaces
        assert_all_in_view(page, f"{board}-{step}", languages=None)


def test_a_hint_leaves_the_table_in_view(host, open_page):
    table = host.table("ratzzia", FAMILIES, board="winter", **COACHED)
    table.play(*ROUND, *THROW)
    page = open_page(table=table, size=UPRIGHT)
    control(page, "die 0").click()
    assert_all_in_view(page, "picked")

    page.keyboard.press("Escape")
    page.get_by_role("button", name=re.compile("hint", re.IGNORECASE)).click()
    expect(page.locator(".pointed")).to_be_visible()

    assert_all_in_view(page, "hint", least_die=21)  # A reason of six lines costs each die a pixel.


def test_notices_leave_the_table_in_view(server, open_page):
    seats = [*FAMILIES[:3], {"kind": "open"}, {"kind": "open"}]
    table = server.table("ratzzia", seats, board="winter", **COACHED)
    absent, leaver = table.join(LONG_NAMES[3]), table.join(LONG_NAMES[4])
    page = open_page(table=table, size=UPRIGHT)
    settle(page)
    leaver.call("leave")
    expect(page.locator(".table-notice.closable")).to_contain_text(LONG_NAMES[4])
    assert_all_in_view(page, "left")

    settle(page, table.play(*ROUND[:15])["seq"])
    absent.play(*THROW)
    expect(page.locator(".table-notice:not(.closable)")).to_contain_text(LONG_NAMES[3])
    assert_all_in_view(page, "away")


def test_the_pips_of_every_face_can_be_counted_in_every_colour(host, open_page, tmp_path):
    spaces = ", ".join(['{ die = "any", food = 1 }'] * 6)
    lines = ['name = "Faces"', "candy_dice = 6", "[cat]", 'spaces = [{ die = "any" }, { die = "=" }]']
    lines += [f'[[column]]\nid = "c{n}"\nspaces = [{spaces}]' for n in range(8)]
    lines += ['[[column]]\nid = "safe"\npower = "safeguard"\nspaces = [{ die = "any" }, { die = "=" }]']
    (board := tmp_path / "faces.toml").write_text("\n".join(lines))
    dice = [f"{seat}{face}" for seat in "abcde" for face in range(1, 7)]
    dice += [f"{seat}{face}+" for face, seat in enumerate("abcdea", 1)]
    columns = "/".join("".join(dice[first : first + 5]) for first in range(0, len(dice), 5))
    head = " ".join(ratz.new("ratzzia", 5, board=board).position.split()[:3])
    position = f"{head} {columns}/- - 3,4,5,6,7 0,0,0,0,0 0,0,0,0,0 a start"
    table = host.table("ratzzia", FAMILIES, board=board, position=position)
    page = open_page(table=table, size=UPRIGHT, device_scale_factor=2)
    settle(page)
    assert smallest(page, UPRIGHT)["die"] < 34

    assert page.evaluate(_COUNT_PIPS, list(page.screenshot())) == [int(die[1]) for die in dice]
