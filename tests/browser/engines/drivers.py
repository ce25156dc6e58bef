"""Real WebKit and Firefox under WebDriver. Every program is named, so Selenium never looks for downloads."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab
from selenium import webdriver

# Whatever Firefox would fetch for itself goes nowhere: it has no names to look up, and doesn't try.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.region.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "intl.accept_languages": "en-GB",
    "ui.prefersReducedMotion": 1,
    # Optimising all of Python costs more than it saves in one short game.
    "javascript.options.wasm_optimizingjit": False,
}


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on the PATH")


def _environment(home):
    """A home of its own, and no proxy."""
    inherited = {key: value for key, value in os.environ.items() if "proxy" not in key.lower()}
    return {key: value for key, value in inherited.items() if not key.startswith("XDG_")} | {
        "HOME": str(home),
        "LANGUAGE": "en_GB",
    }


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(_program("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


@contextmanager
def _screen():
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _mini_browser():
    return str(_program("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))


@contextmanager
def _webkit_environment(home):
    # The page takes this as a wish for reduced motion.
    preferences = home / ".config/gtk-3.0/settings.ini"
    preferences.parent.mkdir(parents=True)
    preferences.write_text("[Settings]\ngtk-enable-animations=false\n")
    with _screen() as display:
        # Without a graphics card, compositing costs more than everything else together.
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        settings["JSC_useOMGJIT"] = "0"  # As for Firefox.
        yield _environment(home) | settings


@contextmanager
def webkit(home):
    program = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _mini_browser()
    options.add_argument("--automation")
    with _webkit_environment(home) as environment:
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            # Without compositing, the driver's own screenshots never return.
            driver.save_screenshot = lambda path: ImageGrab.grab(xdisplay=environment["DISPLAY"]).save(path)
            yield driver


@contextmanager
def plain_webkit(home, url):
    """The browser's process, with its storage on disk and no driver."""
    command = [_mini_browser(), url]
    with _webkit_environment(home) as environment, subprocess.Popen(command, env=environment) as browser:
        try:
            yield browser
        finally:
            browser.terminate()
