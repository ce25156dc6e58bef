"""A served page that stays open while its server is down or upgraded."""

from playwright.sync_api import expect

from tests.browser.harness.steps import button, link

_NOTE_COMPLAINTS = """new MutationObserver(() => {
    if (document.body?.innerText.includes("out of reach")) sessionStorage.complained = true;
}).observe(document, { subtree: true, childList: true })"""


def upgrade(page, files, for_good=False):
    """The files are gone until the page reloads. Returns the list of its reloads."""
    reloads = []
    page.on("request", lambda request: request.is_navigation_request() and reloads.append(request))
    page.route(
        files, lambda route: route.fulfill(status=404) if for_good or not reloads else route.fallback()
    )
    return reloads


def test_a_page_whose_files_were_renamed_recovers_without_blaming_the_server(open_page):
    page = open_page(tolerate=["404"], prepare=lambda page: page.add_init_script(_NOTE_COMPLAINTS))
    upgrade(page, "**/assets/games-*.js")
    link(page, "Your games").click()
    expect(page.get_by_text("will wait for you here")).to_be_visible()
    assert page.evaluate("sessionStorage.complained") is None


def test_so_does_a_language(open_page):
    page = open_page(tolerate=["404"], prepare=lambda page: page.add_init_script(_NOTE_COMPLAINTS))
    upgrade(page, "**/assets/de-*.js")
    button(page, "Settings").click()
    page.get_by_label("Language").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert page.evaluate("sessionStorage.complained") is None


def test_a_file_that_is_gone_for_good_costs_one_reload(open_page):
    page = open_page(tolerate=["404"])
    reloads = upgrade(page, "**/assets/games-*.js", for_good=True)
    link(page, "Your games").click()
    expect(page.get_by_text("Something went wrong")).to_be_visible()
    assert len(reloads) == 1


def test_a_language_chosen_while_the_server_is_down_arrives_when_it_is_back(open_page):
    page = open_page(tolerate=["ERR_INTERNET_DISCONNECTED"])
    expect(link(page, "Your games")).to_be_visible()
    page.reload()
    button(page, "Settings").click()
    page.context.set_offline(True)
    page.get_by_label("Language").select_option("de")
    expect(page.locator(".toast")).to_contain_text("out of reach")
    page.context.set_offline(False)
    expect(page.locator("html")).to_have_attribute("lang", "de")
