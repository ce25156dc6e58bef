"""The coach: analysis of a position, the grade of a decision, and the review of a game."""

from ratz.coach.analysis import Analysis, MoveAnalysis, analyse, win_chances
from ratz.coach.grades import Choice, Grade, grade
from ratz.coach.reviewing import ReviewJob, review
from ratz.coach.reviews import Decision, Review, SeatReview, Throw

__all__ = [
    "Analysis",
    "Choice",
    "Decision",
    "Grade",
    "MoveAnalysis",
    "Review",
    "ReviewJob",
    "SeatReview",
    "Throw",
    "analyse",
    "grade",
    "review",
    "win_chances",
]
