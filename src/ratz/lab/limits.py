"""The lab's limits and defaults. Importing them is quick, so that commands can show them in their help."""

DEFAULT_GAMES = 1000
MOST_GAMES = 10**15
# A game is cut off, with no winner, at the first decision after this many moves.
DEFAULT_MAX_STEPS = 200_000
MOST_STEPS = 1_000_000
MOST_WORKERS = 1024

TRAINING_MINUTES = 5
FEWEST_UNITS = 8
MOST_TRAINING_MINUTES = 30 * 24 * 60

# The sets of bots that learn each board of a comparison.
COMPARED_TRAININGS, QUICK_TRAININGS, MOST_TRAININGS = 8, 4, 200

TUNING_MINUTES = 15
TUNING_GAMES = 240
TUNING_TALLEST = 6
TUNING_FILLERS = 7  # As many as the published game has.
