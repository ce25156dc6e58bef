"""Computer players and the coach. Numba is imported only when one of them is first used."""

from ratz.bots.analysis import Analysis, MoveAnalysis, analyse, notice, win_chances
from ratz.bots.levels import LEVELS, Bot, bot
from ratz.bots.reviews import Decision, Review, SeatReview, Throw, review

__all__ = [
    "LEVELS",
    "Analysis",
    "Bot",
    "Decision",
    "MoveAnalysis",
    "Review",
    "SeatReview",
    "Throw",
    "analyse",
    "bot",
    "notice",
    "review",
    "win_chances",
]
