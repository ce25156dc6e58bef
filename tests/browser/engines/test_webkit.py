"""WebKit without WebDriver, which keeps storage in memory and ends its session with the network process."""

from pathlib import Path
from urllib.parse import unquote

import psutil

from tests.browser.engines.drivers import plain_webkit
from tests.server.process import wait_for
from tests.site.harness import SUB_PATH, FileServer


def test_a_game_goes_on_after_one_reload_when_the_database_is_cut_off(site_folder, tmp_path):
    def news():
        return [unquote(path.rpartition("/")[2]) for path in files.asked if "/news/" in path]

    folders = {SUB_PATH: site_folder, "/player/": Path(__file__).with_name("cut_off")}
    with FileServer(folders) as files, plain_webkit(tmp_path, f"{files.origin}/player/") as browser:
        assert wait_for(news, 180) == ["playing"]
        # It holds the databases. iOS ends it while an app sleeps.
        parts = psutil.Process(browser.pid).children(recursive=True)
        (network,) = (part for part in parts if part.name().startswith("WebKitNetwork"))
        network.kill()
        assert wait_for(lambda: news()[1:], 120) == ["1 reload, 0 moves lost"]
