"""What a program sees of `ratz` and its adapters, through public names only."""

import dataclasses
import hashlib
import inspect
import random
from functools import partial

import numpy as np

import ratz
from tests.promises.comparing import BOARD, RELEASED, fields, plain

# The release played on Pantry where no board was named. The changelog tells programs to name it.
SETUPS = [("ruebenratz", n, None) for n in (2, 3, 4)] + [("ratzzia", n, "pantry") for n in (2, 3, 4, 5)]
SETUPS += [("ratzzia", n, BOARD) for n in (2, 4)]
MOST_DECISIONS = 400


def signature(function):
    """Each argument's place and default. A new optional argument at the end changes none of these facts."""
    arguments = [a for a in inspect.signature(function).parameters.values() if a.kind is not a.VAR_KEYWORD]
    facts = {f"requires {[a.name for a in arguments if a.default is a.empty]}"}
    for place, argument in enumerate(arguments):
        facts.add(
            argument.name if argument.default is argument.empty else f"{argument.name}={argument.default!r}"
        )
        if argument.kind is not argument.KEYWORD_ONLY:
            facts.add(f"{argument.name} at {place}")
    return facts


def members(thing):
    facts = set()
    for name in dir(thing):
        if not name.startswith("_"):
            facts.add(name)
            if inspect.ismethod(member := getattr(thing, name)):
                facts |= {f"{name}() {fact}" for fact in signature(member)}
    return facts


def names():
    facts = {"ratz": {name for name in ratz.__all__ if getattr(ratz, name)}}
    for name in ("new", "load", "bot", "analyse", "review", "simulate"):
        facts[f"ratz.{name}"] = signature(getattr(ratz, name))
    for name in ("RatzError", "IllegalMove", "BoardError", "RecordError"):
        facts[f"ratz.{name}"] = {f"is a {base.__name__}" for base in getattr(ratz, name).__mro__}
    facts["ratz.BoardError"] |= set(vars(ratz.BoardError("")))
    facts["ratz.RecordError"] |= set(vars(ratz.RecordError("")))

    game, due = ratz.load(RELEASED / "table.ratz"), ratz.new("ratzzia", dice="manual")
    due.play("roll")
    analysis, review = ratz.analyse(game.at(2)), ratz.review(game)
    loser = min(review.seats, key=lambda seat: seat.own_decisions)
    result = ratz.simulate("ratzzia", games=4, seed=1, workers=1, board=BOARD)
    things = {
        "game": game,
        "game.seats[0]": game.seats[0],
        "game.to_record()": game.to_record(),
        "game.chance": due.chance,
        "game.board": due.board,
        "game.board.columns[0]": due.board.columns[0],
        "game.board.cat[0]": due.board.cat[0],
        "bot": ratz.bot("easy"),
        "analysis": analysis,
        "analysis.moves[0]": analysis.moves[0],
        "review": review,
        "review.seats[0]": loser,
        "review.seats[0].costliest[0]": loser.costliest[0],
        "review.seats[0].luckiest[0]": loser.luckiest[0],
        "result": result,
        "result.seat_rates[0]": result.seat_rates[0],
        "result.turns": result.turns,
    }
    return facts | {name: members(thing) for name, thing in things.items()}


def ratzzia_coach():
    """Its figures are estimates that a release may improve, so only their fields are promised."""
    game = ratz.new("ratzzia", seed=1, board=BOARD)
    game.play("roll")
    analysis, player = ratz.analyse(game), ratz.bot("random", seed=1)
    for _ in range(30):
        game.play(player.choose(game))
    forms = {"analysis": analysis.to_data(), "review": ratz.review(game).to_data()}
    return {
        f"Ratzzia's {name}": {fact for fact in fields(plain(form)) if "reason_params." not in fact}
        for name, form in forms.items()
    }


def adapter_names():
    from ratz.adapters import batched, pettingzoo

    return {
        "pettingzoo": set(pettingzoo.__all__),
        "pettingzoo.env": signature(pettingzoo.env),
        "batched": set(batched.__all__),
        "batched.env": signature(batched.env),
        "batched.env()": members(batched.env("ruebenratz", games=1)),
        "batched.Step": {f"{name} at {place}" for place, name in enumerate(batched.Step._fields)},
    }


def position(game):
    shown = ("name", "players", "history", "legal_moves", "to_move", "is_over", "winners", "scores", "throws")
    return {name: getattr(game, name) for name in shown} | {
        "view": game.view(),
        "events": game.events(),
        "seats": [[seat.name, seat.level] for seat in game.seats],
        "board": game.board and [game.board.to_data(), game.board.fingerprint],
        "chance": game.chance and dataclasses.asdict(game.chance),
        "outcomes": game.chance_outcomes()[:20],
    }


def played_on(game, decisions, level="random"):
    player = ratz.bot(level, seed=3)
    for _ in range(decisions):
        if not game.legal_moves:
            break
        game.play(player.choose(game))
    return game


def seeded_game(name, players, board):
    game = ratz.new(name, players, seed=players, board=board)
    start, legal = position(game), []
    player = ratz.bot("random", seed=players)
    while not game.is_over and len(legal) < MOST_DECISIONS:
        legal.append(game.legal_moves)
        game.play(player.choose(game))
    seen = {
        "start": start,
        "legal": legal,
        "events": game.events(0),
        "early": [position(game.at(ply)) for ply in range(1, 6)],
        "later": position(game),
    }
    # Random players take thousands of moves to finish.
    end = position(played_on(game, 50_000))
    return seen | {"end": end | {"history": len(game.history)}}


def simulation(name, players, board):
    result = ratz.simulate(name, players, "random", 40, 5, 1, board=board, rotate=True, max_steps=20_000)
    return {"data": result.to_data(), "game 3": result.game(3).history[:200]}


def ruebenratz_bots(players):
    levels = ("easy", "medium", "hard", "expert")
    return {level: played_on(ratz.new("ruebenratz", players, 1), 60, level).history for level in levels}


def ruebenratz_coach():
    game = played_on(ratz.new("ruebenratz", seed=2), 60, "easy")
    return _unworded(plain({"analysis": ratz.analyse(game).to_data(), "review": ratz.review(game).to_data()}))


def _unworded(data):
    """English sentences may be reworded."""
    if isinstance(data, dict):
        return {key: bool(item) if key == "reason" else _unworded(item) for key, item in data.items()}
    return list(map(_unworded, data)) if isinstance(data, list) else data


def _digest(*arrays):
    arrays = list(map(np.asarray, arrays))
    content = hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()[:12]
    return " ".join([*(f"{array.dtype}{list(array.shape)}" for array in arrays), content])


def batched_steps(name, players, board):
    from ratz.adapters import batched

    env, picker = batched.env(name, players, games=4, board=board, max_decisions=250), random.Random(1)
    step, seen = env.reset(seed=1), []
    for _ in range(300):
        seen.append(_digest(*step[:6]))
        step = env.step([picker.choice(np.flatnonzero(mask).tolist()) for mask in step.masks])
    return {"actions": env.actions, "first": seen[0], "all": _digest(list("".join(seen).encode()))}


def pettingzoo_steps(name, players, board):
    from ratz.adapters import pettingzoo

    env, picker = pettingzoo.env(name, players=players, board=board, max_decisions=250), random.Random(1)
    env.reset(seed=1)
    actions, seen, endings = {}, [], {}
    for agent in env.agent_iter():
        view, reward, terminated, truncated, _ = env.last()
        seen.append(view)
        if terminated or truncated:
            endings[agent] = [float(reward), terminated, truncated]
            env.step(None)
        else:
            actions |= env.legal_actions()
            env.step(picker.choice(sorted(env.legal_actions().values())))
    observed = {key: _digest([view[key] for view in seen]) for key in ("observation", "action_mask")}
    return {"actions": actions, "observed": observed, "endings": endings, "history": env.game.history}


def openspiel_steps(name, players, board):
    import pyspiel

    import ratz.adapters.openspiel  # noqa: F401

    options = {"players": players, "max_decisions": 250} | ({"board": str(board)} if board else {})
    game, picker = pyspiel.load_game(name, options), random.Random(1)
    state, actions, seen = game.new_initial_state(), [], []
    while not state.is_terminal():
        action = picker.choice(state.legal_actions())
        actions.append([int(state.current_player()), action, state.action_to_string(action)])
        state.apply_action(action)
        seen.append(state.observation_tensor(players - 1))
    return {
        "sizes": [game.num_distinct_actions(), game.max_chance_outcomes()],
        "actions": actions,
        "observed": _digest(seen),
        "returns": state.returns(),
        "history": state.ratz_game.history,
    }


CASES = {
    f"{look.__name__}-{name}-{players}{'-own-board' * (board == BOARD)}": partial(look, name, players, board)
    for look in (seeded_game, simulation, batched_steps, pettingzoo_steps, openspiel_steps)
    for name, players, board in SETUPS
}
CASES |= {f"ruebenratz_bots-{players}": partial(ruebenratz_bots, players) for players in (2, 3, 4)}
CASES["ruebenratz_coach"] = ruebenratz_coach


def unpickled(game):
    """A game as it comes out of its pickle, and how it goes on."""
    return {"loaded": position(game), "played on": position(played_on(game.copy(), 12))}
