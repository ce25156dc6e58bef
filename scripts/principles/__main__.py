"""Run `python -m scripts.principles [GAME …]` after a change to Harvest, its networks or the search.

It prints each figure, and writes it into the game's principles.json in web/src/games.
"""

import json
import re
import sys
from pathlib import Path

from scripts.principles import ratzzia, ruebenratz

GAMES = Path(__file__).parents[2] / "web" / "src" / "games"
MEASURES = {"ruebenratz": ruebenratz.figures, "ratzzia": ratzzia.figures}


def _on_one_line(words: re.Match[str]) -> str:
    return f"[{' '.join(words[1].split())}]"


def main(names: list[str]) -> None:
    for name in names or MEASURES:
        path, found = GAMES / name / "principles.json", MEASURES[name]()
        principles = json.loads(path.read_bytes())
        for principle in principles:
            figures = found[principle["id"]]
            for key, figure in figures.items():
                print(f"{name} {principle['id']}.{key}: {figure}")
            principle["figures"] = {key: figure.shown for key, figure in figures.items()}
        # Biome wants a list of words on one line.
        text = re.sub(r'\[\s+("[^]]*")\s+]', _on_one_line, json.dumps(principles, indent=2))
        path.write_text(text + "\n", encoding="utf-8")


main(sys.argv[1:])
