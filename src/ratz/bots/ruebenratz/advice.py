"""What the coach asks of Rübenratz's values. Each move is a decision of its own."""

from collections.abc import Sequence

from ratz.bots.interface import Advice, Option
from ratz.bots.ruebenratz.values import rank_moves
from ratz.core.game import Game


def advise(game: Game) -> Advice:
    options = [_with_plan(game, option) for option in rank_moves(game)]
    return Advice(options, options)


def best_option(game: Game) -> Option:
    return _with_plan(game, rank_moves(game)[0])


def played_option(game: Game, moves: Sequence[str]) -> Option:
    return _with_plan(game, next(option for option in rank_moves(game) if option.move == moves[0]))


def nearest_better(game: Game, played: Option, best: Option) -> Option:
    return best


def column_names(game: Game) -> dict[str, str]:
    return {}


def usual_errors(game: Game) -> dict[str, float]:
    """From `python -m benchmarks.error_rates`."""
    rates = {2: (0.012, 0.0024, 0.001), 3: (0.015, 0.0045, 0.0016), 4: (0.024, 0.0074, 0.0017)}
    return dict(zip(("easy", "medium", "hard"), rates[game.players], strict=True))


def goes_on(move: str) -> bool:
    return False


def kind_of(game: Game, played: Option) -> str:
    return "throw" if played.move == "end" else played.move.split()[0]


def _with_plan(game: Game, option: Option) -> Option:
    """A hop onto another rabbit goes on with the choice of an extra throw."""
    if not option.move.startswith("hop"):
        return option
    after = game.at(len(game.history))
    after.play(option.move)
    if after.to_move != game.to_move:
        return option
    return option._replace(plan=(option.move, rank_moves(after)[0].move))
