"""A real Chromium, the sizes of its screen and the contents of its storage."""

import json
import shutil

PHONE = (390, 844)
TABLET = (1024, 768)
DESKTOP = (1440, 900)
SIZES = {"phone": PHONE, "tablet": TABLET, "desktop": DESKTOP}

# A name that leads to this machine but that Chromium treats as any other host: no secure context.
LAN_HOST = "ratz.test"
# The headless shell is the same engine without the browser's windows, and opens a page sooner.
_CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
# This list replaces Playwright's own, so it repeats what matters here.
_UNWANTED_FEATURES = (
    # These call home.
    "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,Translate",
    # These change how pages load.
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,PaintHolding,DestroyProfileOnBrowserClose",
    # These draw a toolbar that nobody sees, at a second of CPU for each context.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton",
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
)
_CHROMIUM_FLAGS = (
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
# Optimising Python's WebAssembly costs more than it saves in a test, except for the very hottest functions.
FOR_SHORT_VISITS = ("--js-flags=--wasm-tiering-budget=1000000000",)


def find_chromium():
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*_CHROMIUM_FLAGS, *flags])


def launch_with_profile(playwright, folder, **options):
    """A context that keeps its storage on disk. The others keep it in memory, as a private window does."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find_chromium(), args=list(_CHROMIUM_FLAGS), **options
    )


def storage_state(origin, **items):
    """Playwright's description of a localStorage that holds the page's items, each in format 1."""
    entries = [
        {"name": f"ratz.{name}", "value": json.dumps({"version": 1, "data": data})}
        for name, data in items.items()
        if data is not None
    ]
    return {"cookies": [], "origins": [{"origin": origin, "localStorage": entries}]}
