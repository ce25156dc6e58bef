"""Files that tests share."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
CLASSIC = DATA / "boards" / "pantry-classic.toml"
TRIAL = DATA / "boards" / "trial.toml"
WINTER = Path(__file__).parents[1] / "src" / "ratz" / "games" / "ratzzia" / "winter.toml"

# Each game at each of its player counts.
SETUPS = [("ruebenratz", players) for players in (2, 3, 4)] + [
    ("ratzzia", players) for players in (2, 3, 4, 5)
]

# On Winter these dice could earn food, and the placement throws that away.
PLACING = ("roll", "dice 3 3 3 4 4 4 4", "reroll 4", "dice 4")
POOR_PLACEMENT = ("place 3 cat", "end")
