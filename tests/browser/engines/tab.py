"""The page in a browser under WebDriver."""

import os
from pathlib import Path

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    WebDriverException,
)
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness.chromium import TABLET, storage_state

PATIENCE_SECONDS = 180
# The page may redraw between finding something and using it.
_REDRAWN = (StaleElementReferenceException, ElementNotInteractableException, ElementClickInterceptedException)
_SETTINGS = {"speed": "instant", "language": "en"}

_STORE = """
const [{ localStorage: items, indexedDB: databases = [] }] = arguments;
for (const { name, value } of items) localStorage.setItem(name, value);
return Promise.all(databases.map(({ name, version, stores }) => new Promise((done, fail) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const { name, keyPath, keyPathArray, records } of stores) {
            const store = opening.result.createObjectStore(name, { keyPath: keyPath ?? keyPathArray });
            for (const { value } of records) store.add(value);
        }
    };
    opening.onsuccess = () => done(opening.result.close());
    opening.onerror = () => fail(opening.error);
})));
"""
_NOTE_PROBLEMS = """
window.problems = [];
console.error = (...parts) => problems.push(parts.join(" "));
addEventListener("error", ({ message }) => problems.push(message));
addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => problems.push(violatedDirective));
"""


class Tab:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script
        driver.set_script_timeout(PATIENCE_SECONDS)

    def open(self, url, route="", table=None):
        """As the device that holds the table, if there is one."""
        self.driver.get(f"{url}licences.txt")
        self.resize(*TABLET)
        [stored] = storage_state(url, settings=_SETTINGS, token=table and table.token)["origins"]
        self.run(_STORE, stored | (table.host.stored_for(table.token) if table else {}))
        self.driver.get(url + route)
        self.run(_NOTE_PROBLEMS)

    def resize(self, width, height):
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])

    def reload(self):
        self.assert_no_problems()
        # Firefox's driver would force the reload, which goes past the service worker.
        self.run("setTimeout(() => location.reload())")
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, ignored_exceptions=[WebDriverException])
        wait.until(lambda _: self.run("return !window.problems && document.readyState === 'complete'"))
        self.run(_NOTE_PROBLEMS)

    def assert_no_problems(self):
        assert self.run("return problems") == []

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.2, ignored_exceptions=_REDRAWN)
        try:
            return wait.until(lambda _: condition(), what)
        except Exception as error:
            error.add_note(self.run("return `${window.problems}\\n${document.body.innerText}`"))
            raise

    def look(self, selector):
        """The element, if it is there now."""
        return self.run("return document.querySelector(arguments[0])", selector)

    def find(self, selector):
        return self.until(lambda: self.look(selector), selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
        return self.run(script, selector)

    def press(self, selector):
        """Works a control by keyboard."""
        self.until(
            lambda: (
                self.find(f"{selector}:not(:disabled, [aria-disabled=true])").send_keys(Keys.ENTER) or True
            ),
            selector,
        )

    def click(self, selector, until):
        """Clicks again as long as nothing comes of it: the target may move from under the pointer."""

        def tried():
            if self.look(until):
                return True
            if target := self.look(selector):
                target.click()
            return False

        self.until(tried, f"{selector}, and then {until}")

    def screenshot(self, name):
        if folder := os.environ.get("RATZ_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.driver.save_screenshot(Path(folder) / f"{self.driver.name}-{name}.png")
