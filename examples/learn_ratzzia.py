"""Learn two-player Ratzzia from nothing, with NumPy alone: python examples/learn_ratzzia.py [MINUTES]

An actor-critic plays against itself, with a reward for food sacked. Then it meets `easy` from both seats.
docs/adapters.md lists the actions and the entries of an observation.
"""

import sys
import time

import numpy as np

import ratz
from ratz.adapters import batched

GAMES, STEPS, UNITS = 128, 16, 192  # Each update learns from GAMES × STEPS decisions.
RATE, CURIOSITY = 1.5e-3, 0.008  # Both shrink to nothing by the end.
DISCOUNT, TRACE = 0.995, 0.8
SACKED, LOOSE = 0.06, 0.03  # What one food is worth, where a win is worth 1.
ROLLED, FOOD, RIVAL_FOOD, FACES = slice(8, 14), 22, 27, slice(29, None, 3)  # In an observation.

board = ratz.new("ratzzia").board
rows = [column.spaces_at(2) for column in board.columns] + [board.cat_at(2)]
spaces = [(row, space.die) for row, some in enumerate(rows) for space in some]
GREY = [at for at, (_, die) in enumerate(spaces) if die == "any"]
ASKS = np.float32(
    [[[space == (row, face) for row in range(len(rows))] for face in range(1, 7)] for space in spaces]
)

# Each input says whether one number reaches one limit. The last two lines are for what `inputs_for` adds.
limits = [[1]] * 8 + [[1, 2, 3, 4]] * 6 + [[1]] * 5
limits += [[], range(1, board.dice + 1), [1, 2], [2, 4, 6, 8, 10, 12, 16, 20], range(2, board.goal, 2)] * 2
limits += [some for _, die in spaces for some in (range(2, 7) if die == "any" else [], [1, 2], [])]
limits += [[1, 2, 3]] * len(rows)
limits += [[1, 2]] * len(GREY)
ENTRIES = np.array([entry for entry, some in enumerate(limits) for _ in some])
LIMITS = np.float32([limit for some in limits for limit in some])

# Each action has its own output, but for rerolls. Their bits mean other dice in each throw, so a reroll
# gets the sum of its dice's outputs, which stand for "give up the n-th die with this face".
PLAIN = 36 + 14 * len(board.columns)
BITS = np.float32(np.arange(1, 2**board.dice) >> np.arange(board.dice)[:, None] & 1)
OUTPUTS = PLAIN + 6 * board.dice + 2  # The last two are for dice that weren't rolled, and for the value.

random = np.random.default_rng(1)


def inputs_for(seen):
    """Adds how many dice each column lacks after this throw, and how many match each grey space's die."""
    rolled, faces = seen[:, ROLLED], seen[:, FACES].astype(int)
    wanted = np.tensordot(np.float32(faces == 0), ASKS, 1)
    lacking = np.maximum(wanted - rolled[:, :, None], 0).sum(axis=1)
    matching = np.take_along_axis(rolled, faces[:, GREY] - 1, axis=1) * (faces[:, GREY] > 0)
    return np.float32(np.hstack([seen, lacking, matching]).take(ENTRIES, axis=1) >= LIMITS)


def outputs_of_dice(seen):
    """For each rolled die in rising order, the number of its output."""
    ends, die = seen[:, ROLLED].cumsum(axis=1).astype(int), np.arange(board.dice)
    face = (ends[:, None] <= die[:, None]).sum(axis=2)
    nth = np.take_along_axis(ends, face.clip(max=5), axis=1) - die - 1
    return PLAIN + board.dice * face + nth.clip(min=0)


class Agent:
    """A network with one hidden layer."""

    def __init__(self):
        layers = [(0.08, (len(ENTRIES), UNITS)), (0.0, (UNITS,)), (0.005, (UNITS, OUTPUTS))]
        self.weights = [np.float32(random.normal(0, scale, shape)) for scale, shape in layers]
        self.moments = [np.zeros((2, *shape), np.float32) for _, shape in layers]
        self.mean_input = np.zeros(len(ENTRIES), np.float32)

    def judge(self, step):
        """Each action's logit, the value for the seat to move, and what `learn` needs."""
        seen, (first, bias, second) = step.observations, self.weights
        inputs = inputs_for(seen) - self.mean_input
        hidden = np.maximum(inputs @ first + bias, 0)
        outputs, dice = hidden @ second, outputs_of_dice(seen)
        logits = np.hstack([outputs[:, :PLAIN], np.take_along_axis(outputs, dice, axis=1) @ BITS])
        # Valuing loose food from the start leads the first random games towards a sack.
        lead = seen[:, FOOD].clip(max=20) - seen[:, RIVAL_FOOD].clip(max=20)
        return logits - ~step.masks * np.float32(1e4), outputs[:, -1] + LOOSE * lead, (inputs, hidden, dice)

    def learn(self, inputs, hidden, dice, of_logits, of_values, rate):
        """One step of Adam, given which way the logits and the values should move."""
        of_outputs = np.zeros((len(inputs), OUTPUTS), np.float32)
        of_outputs[:, :PLAIN], of_outputs[:, -1] = of_logits[:, :PLAIN], of_values
        np.put_along_axis(of_outputs, dice, of_logits[:, PLAIN:] @ BITS.T, axis=1)
        of_hidden = of_outputs @ self.weights[2].T * (hidden > 0)
        slopes = inputs.T @ of_hidden, of_hidden.sum(axis=0), hidden.T @ of_outputs
        for weights, (mean, square), slope in zip(self.weights, self.moments, slopes, strict=True):
            mean += 0.1 * (slope - mean) + 1e-12  # Floats that fade to nearly 0 are slow.
            square += 0.01 * (slope**2 + 1e-8 - square)
            weights += rate * mean / np.sqrt(square)
        self.mean_input += 0.02 * inputs.mean(axis=0)


def train(agent, seconds):
    env = batched.env("ratzzia", games=GAMES, score_reward=SACKED, max_decisions=1000)
    step, every, started, finished = env.reset(seed=1), np.arange(GAMES), time.process_time(), 0
    while (left := 1 - (time.process_time() - started) / seconds) > 0:
        choices, outcomes = [], []
        for _ in range(STEPS):
            logits, value, inner = agent.judge(step)
            logits = (logits - logits.max(axis=1, keepdims=True)).clip(min=-30)
            odds = np.exp(logits) * step.masks
            sums, seat = odds.cumsum(axis=1), step.to_move
            actions = (sums > sums[:, -1:] * random.random((GAMES, 1), np.float32)).argmax(axis=1)
            step = env.step(actions)
            # What is good for the rival is bad for the mover, and the next game counts for nothing.
            carry = DISCOUNT * np.where(step.to_move == seat, 1, -1) * ~(step.terminated | step.truncated)
            choices.append((*inner, logits, odds / sums[:, -1:], actions))
            outcomes.append((value, step.rewards[every, seat], carry))
            finished += step.terminated.sum()

        advantages, advantage, following = [], 0, agent.judge(step)[1]
        for value, reward, carry in reversed(outcomes):
            advantage, following = reward + carry * (following + TRACE * advantage) - value, value
            advantages.insert(0, advantage)
        advantages = np.concatenate(advantages, dtype=np.float32)
        *inner, logits, chances, actions = map(np.concatenate, zip(*choices, strict=True))
        surprise = (chances * logits).sum(axis=1, keepdims=True) - logits
        of_logits = chances * (CURIOSITY * left * surprise - advantages[:, None])
        of_logits[np.arange(len(actions)), actions] += advantages
        agent.learn(*inner, of_logits, 0.5 * advantages, RATE * left)
        print(f"\r{1 - left:4.0%}, {finished:,} games", end="", file=sys.stderr)
    print(file=sys.stderr)


def wins(agent, bots, games):
    """Only each row's first game counts, since stopping at a number of games would favour short ones."""
    seat = bots.index(None)
    env = batched.env("ratzzia", games=games, bots=bots, max_decisions=300)
    step, playing, won = env.reset(seed=seat), np.ones(games, bool), 0
    while playing.any():
        step = env.step(agent.judge(step)[0].argmax(axis=1))
        won += (step.rewards[playing, seat] > 0).sum()
        playing &= ~(step.terminated | step.truncated)
    return won


def main(minutes, games=500):
    agent = Agent()
    train(agent, 60 * minutes)
    won = wins(agent, [None, "easy"], games) + wins(agent, ["easy", None], games)
    print(f"It won {won} of {2 * games} games against easy on {board.name}.")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 10)
