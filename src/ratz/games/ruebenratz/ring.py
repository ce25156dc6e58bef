"""Where Rübenratz's cards lie and what they show."""

SIDE = 5

# Each square's (row, column), clockwise from the top left corner.
SPOTS = (
    *((0, column) for column in range(SIDE - 1)),
    *((row, SIDE - 1) for row in range(SIDE - 1)),
    *((SIDE - 1, column) for column in range(SIDE - 1, 0, -1)),
    *((row, 0) for row in range(SIDE - 1, 0, -1)),
)

# fmt: off
PICTURES = (
    "snail", "apple", "fish", "sun", "tree", "pig", "boat", "ladybird",
    "duck", "umbrella", "frog", "mushroom", "butterfly", "owl", "flower", "house",
)
# fmt: on
