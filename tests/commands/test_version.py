import ratz
from tests.commands.running import run
from tests.samples import DATA


def test_the_command_and_the_changelog_have_the_packages_version():
    assert run("--version").out == f"ratz, version {ratz.__version__}\n"
    assert f"\n## {ratz.__version__}\n" in (DATA.parents[1] / "CHANGELOG.md").read_text(encoding="utf-8")
