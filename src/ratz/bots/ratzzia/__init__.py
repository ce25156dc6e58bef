"""Ratzzia's players and analysis: a value network, and search on top of it."""

from ratz.bots.ratzzia.advice import (
    advise,
    best_option,
    goes_on,
    is_exact,
    kind_of,
    network_for,
    played_option,
    usual_errors,
    win_chances,
)
from ratz.bots.ratzzia.course import course_for
from ratz.bots.ratzzia.luck import luck_by_move
from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.players import player
from ratz.bots.ratzzia.playouts import playout_for
from ratz.bots.ratzzia.reasons import column_names, contrast, explain, idea_of, nearest_better

__all__ = [
    "Network",
    "advise",
    "best_option",
    "column_names",
    "contrast",
    "course_for",
    "explain",
    "goes_on",
    "idea_of",
    "is_exact",
    "kind_of",
    "luck_by_move",
    "nearest_better",
    "network_for",
    "played_option",
    "player",
    "playout_for",
    "usual_errors",
    "win_chances",
]
