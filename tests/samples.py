"""Files that tests share."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
CLASSIC = DATA / "boards" / "pantry-classic.toml"
TRIAL = DATA / "boards" / "trial.toml"
