"""The page's principles, held against the engine. scripts/principles measures their figures."""

import json
from pathlib import Path

import pytest

import ratz
from ratz import coach
from tests.test_locales import ENGLISH, arguments

GAMES = Path(__file__).parents[2] / "web" / "src" / "games"
PRINCIPLES = {path.parent.name: json.loads(path.read_bytes()) for path in GAMES.glob("*/principles.json")}
EACH = [pytest.param(game, each, id=each["id"]) for game in PRINCIPLES for each in PRINCIPLES[game]]
IDEAS = {
    "ratzzia": {"safeguard", "cat", "dice", "thefts", "candy", "food", "reroll"},
    "ruebenratz": {"aim", "rabbits", "yellow"},
}
# What the principle teaches, and the mistake that it warns of.
ANSWERS = {
    "count": ("throw 1", "throw 2"),
    "visit": ("hop cw", "hop ccw"),
    "rest": ("hop cw", "hop ccw"),
    "hand": ("retrieve accountant", "roll"),
    "columns": ("place 3 threes, end", "place 2 candy, end"),
    "reroll": ("reroll 2 3 5", "reroll 2"),
    "sack": ("place 5 safeguard, place 5 safeguard, end", "place 5 fives, place 5 fives, end"),
    "spoil": ("place 1 safeguard, end", "place 6 stairs, end"),
    "candy": ("place 6 gobbler, " * 3 + "candy 6 gobbler, end", "place 3 threes, end"),
    "cat": ("retrieve threes", "roll"),
}
WIDE_LEAD = 0.025


def graded(game, moves):
    game = game.copy()
    for move in moves.split(", "):
        game.play(move)
    return coach.grade(game, 0)


@pytest.mark.parametrize(("name", "principle"), EACH)
def test_the_answer_leads_every_other_plan_by_far(name, principle):
    game = ratz.new(name, position=principle["position"], dice="manual")
    answer, mistake = ANSWERS[principle["id"]]
    best, *others = ratz.analyse(game).plans
    assert graded(game, answer).verdict == "best"
    assert all(best.win_chance - other.win_chance > WIDE_LEAD for other in others)
    assert graded(game, mistake).cost > WIDE_LEAD


@pytest.mark.parametrize(("name", "principle"), EACH)
def test_a_principle_has_its_figures_and_its_place_in_the_rules(name, principle):
    assert arguments(ENGLISH[f"principles.{principle['id']}.evidence"]) == set(principle["figures"])
    assert f'id: "{principle["topic"]}"' in (GAMES / name / "rules" / "index.tsx").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", IDEAS)
def test_every_idea_of_a_mistake_has_a_principle(name):
    assert {idea for principle in PRINCIPLES[name] for idea in principle["ideas"]} == IDEAS[name]
