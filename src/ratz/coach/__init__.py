"""The coach: analysis of a position, the grade of a decision, and the review of a game."""

from ratz.coach.analysis import Analysis, MoveAnalysis, analyse, win_chances
from ratz.coach.grades import Choice, Grade, grade
from ratz.coach.reviewing import ReviewJob, review
from ratz.coach.reviews import Decision, Review, SeatReview, Throw
from ratz.coach.rolling_out import RolloutJob, rollout
from ratz.coach.rollouts import Rollout

__all__ = [
    "Analysis",
    "Choice",
    "Decision",
    "Grade",
    "MoveAnalysis",
    "Review",
    "ReviewJob",
    "Rollout",
    "RolloutJob",
    "SeatReview",
    "Throw",
    "analyse",
    "grade",
    "review",
    "rollout",
    "win_chances",
]
