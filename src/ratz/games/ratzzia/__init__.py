"""Ratzzia: its board file, words, view and events."""

from ratz.core.spec import GameSpec

SPEC = GameSpec(
    name="ratzzia",
    title="Ratzzia",
    order=2,
    min_players=2,
    max_players=5,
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
