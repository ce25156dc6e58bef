"""Ratzzia: its board file, words, view and events."""

from ratz.core.house_rules import HEAD_START, HouseRule
from ratz.core.spec import GameSpec

GOAL = HouseRule(
    "goal",
    "The food that wins Ratzzia, instead of the board's goal.",
    choices=(10, 15, 20, 25, 30, 40, 50),
    on_board=True,
)
NUDGE = HouseRule("nudge", "Ratzzia's nudge, instead of the board's setting.", "switch", on_board=True)

SPEC = GameSpec(
    name="ratzzia",
    title="Ratzzia",
    order=2,
    min_players=2,
    max_players=5,
    house_rules=(HEAD_START, GOAL, NUDGE),
    unordered_words=("dice", "reroll"),
    trained_levels=("easy", "medium", "hard", "expert"),
    rules="ratz.games.ratzzia.rules:Ratzzia",
    schema="ratz.games.ratzzia.schema",
    boards="ratz.games.ratzzia.board",
    bots="ratz.bots.ratzzia",
    batch="ratz.kernels.ratzzia.rules.batch",
    encoding="ratz.kernels.ratzzia.learning.encoding",
    picture="ratz.adapters._pictures.ratzzia:draw",
    terminal="ratz.terminal.ratzzia",
    text="ratz.terminal.screen:board_as_text",
)
