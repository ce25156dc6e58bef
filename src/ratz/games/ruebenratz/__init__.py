"""Rübenratz: its words, view and events."""

from ratz.core.house_rules import HEAD_START, HouseRule
from ratz.core.spec import GameSpec

CARROTS = HouseRule("carrots", "The length of Rübenratz: 5, 9 or all 15.", choices=(5, 9, 15), usual=15)

SPEC = GameSpec(
    name="ruebenratz",
    title="Rübenratz",
    aliases=("rübenratz", "rubenratz"),
    order=1,
    min_players=2,
    max_players=4,
    house_rules=(CARROTS, HEAD_START),
    chance_words=("dice", "stalk"),
    rules="ratz.games.ruebenratz.rules:Ruebenratz",
    schema="ratz.games.ruebenratz.schema",
    bots="ratz.bots.ruebenratz",
    batch="ratz.kernels.ruebenratz.rules.batch",
    encoding="ratz.kernels.ruebenratz.learning.encoding",
    picture="ratz.adapters._pictures.ruebenratz:draw",
    terminal="ratz.terminal.ruebenratz",
    text="ratz.terminal.screen:board_as_text",
)
