"""What the coach asks of Ratzzia's search, in the game's own words."""

from collections.abc import Sequence

from ratz.bots.interface import Advice, Option
from ratz.bots.ratzzia import learnt
from ratz.bots.ratzzia.lookahead import Lookahead, Value, lookahead_for
from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.ranking import ranking_of
from ratz.bots.ratzzia.searcher import Line
from ratz.core.engine import rules_of, setup_of, state_of, word_of
from ratz.core.game import Game
from ratz.kernels.ratzzia.rules import state as z


def win_chances(game: Game, network: Network | None = None) -> list[float]:
    """Each seat's chance to win, at any position."""
    chances: list[float] = lookahead_of(game, network).value(state_of(game)).chances.tolist()
    return chances


def best_option(game: Game) -> Option:
    return option_of(game, lookahead_of(game).value(state_of(game)))


def advise(game: Game, network: Network | None = None) -> Advice:
    ranking = ranking_of(lookahead_of(game, network), state_of(game))
    return Advice(*([option_of(game, line) for line in lines] for lines in (ranking.moves, ranking.plans())))


def played_option(game: Game, moves: Sequence[str]) -> Option:
    lookahead, codes = lookahead_of(game), [rules_of(game).codes[move] for move in moves]
    value = lookahead.value_of(lookahead.searcher().after(state_of(game), *codes[:-1]), codes[-1])
    return option_of(game, Line(codes[:-1] + value.moves, value.chances))


def goes_on(move: str) -> bool:
    """A placement is one decision, from its first die to `end`."""
    return move.startswith(("place", "candy", "nudge"))


def kind_of(game: Game, played: Option) -> str:
    """A placement in place of a reroll counts as whichever of the two lost more."""
    state, lookahead = state_of(game), lookahead_of(game)
    if state["phase"][0] != z.PLACING:
        return "roll" if state["phase"][0] == z.STARTING else "power"
    if played.move.startswith("reroll"):
        return "reroll"
    seat, best = state["active"][0], best_option(game)
    if not best.move.startswith("reroll"):
        return "placement"
    staying = lookahead.value(lookahead.searcher().without_reroll(state)).chances[seat]
    return "reroll" if best.chances[seat] - staying > staying - played.chances[seat] else "placement"


def usual_errors(game: Game) -> dict[str, float]:
    """From `python -m benchmarks.error_rates`."""
    return {"easy": 0.024, "medium": 0.012, "hard": 0.0035}


def is_exact(game: Game) -> bool:
    return False


def network_for(game: Game) -> Network:
    return learnt.network_for(game.board, game.players)


def lookahead_of(game: Game, network: Network | None = None) -> Lookahead:
    return lookahead_for(setup_of(game), network or network_for(game))


def option_of(game: Game, line: Line | Value) -> Option:
    plan = [word_of(game, move) for move in line.moves]
    return Option(plan[0], line.chances.tolist(), plan)
