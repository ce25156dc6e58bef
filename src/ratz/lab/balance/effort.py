"""How much work goes into a report."""

from dataclasses import dataclass

LEVELS = ("hard", "expert")
WEAKER_LEVEL = "medium"
# Good players make about seven moves a turn, so this cuts a game off after about 100 turns each.
STEPS_A_PLAYER = 700


@dataclass(frozen=True)
class Effort:
    """For each board and each number of players."""

    games: int = 2000
    luck_games: int = 1000
    trainings: int = 1
    # For one training, beyond the first lesson, unless the board has trained weights. Several share it.
    training_seconds: float = 120
    level: str = "hard"
    # A quick look stops early on a slow board.
    playing_seconds: float | None = None

    @property
    def thorough(self) -> bool:
        return self.playing_seconds is None


FULL = Effort()
QUICK = Effort(games=400, luck_games=200, training_seconds=0, playing_seconds=15)
