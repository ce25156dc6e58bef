"""The page has a message for every code that Python can send it."""

import ast
import json
from pathlib import Path

from ratz.games import all_house_rules
from ratz.lab.balance.findings import _WORDS as FINDINGS

ROOT = Path(__file__).parents[1]
# Where the code stands among the arguments of each call that makes a BoardError.
CODE_ARGUMENT = {"fault": 0, "BoardError": 1}


def page_codes(prefix):
    files = (ROOT / "web" / "src" / "locales" / "en").glob("*.json")
    keys = [key for file in files for key in json.loads(file.read_bytes())]
    return {key.removeprefix(prefix) for key in keys if key.startswith(prefix)}


def board_error_codes():
    for file in (ROOT / "src" / "ratz" / "games" / "ratzzia").glob("*.py"):
        for call in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(call, ast.Call):
                at = CODE_ARGUMENT.get(ast.unparse(call.func).rpartition(".")[2])
                if at is not None and len(call.args) > at and isinstance(call.args[at], ast.Constant):
                    yield call.args[at].value


def test_every_board_problem_has_a_message():
    assert set(board_error_codes()) == page_codes("board.")


def test_every_house_rule_has_a_label():
    assert set(all_house_rules()) <= page_codes("setup.")


def test_every_balance_finding_has_a_message():
    assert set(FINDINGS) == page_codes("balance.finding.")
