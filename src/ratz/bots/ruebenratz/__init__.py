"""Rübenratz players and analysis: solved for two players, searched for three and four."""

from ratz.bots.ruebenratz.advice import (
    advise,
    best_option,
    column_names,
    goes_on,
    kind_of,
    nearest_better,
    played_option,
    usual_errors,
)
from ratz.bots.ruebenratz.players import player
from ratz.bots.ruebenratz.playouts import playout_for
from ratz.bots.ruebenratz.reasons import contrast, explain, idea_of
from ratz.bots.ruebenratz.values import is_exact, win_chances

__all__ = [
    "advise",
    "best_option",
    "column_names",
    "contrast",
    "explain",
    "goes_on",
    "idea_of",
    "is_exact",
    "kind_of",
    "nearest_better",
    "played_option",
    "player",
    "playout_for",
    "usual_errors",
    "win_chances",
]
