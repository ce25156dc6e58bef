"""Rübenratz players and analysis: solved for two players, searched for three and four."""

from ratz.bots.ruebenratz.advice import advise, best_option, goes_on, kind_of, played_option
from ratz.bots.ruebenratz.players import player
from ratz.bots.ruebenratz.reasons import explain
from ratz.bots.ruebenratz.values import is_exact, win_chances

__all__ = [
    "advise",
    "best_option",
    "explain",
    "goes_on",
    "is_exact",
    "kind_of",
    "played_option",
    "player",
    "win_chances",
]
