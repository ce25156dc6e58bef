"""Rounds of `kill -9` while players move as fast as they can. The benchmark runs many, the tests a few."""

import contextlib
import random
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.server.harness import Site, checked_state
from tests.server.process import ServerProcess, wait_for

PLAYERS = 8


class Player:
    """Plays against a bot, and remembers the last state that the server confirmed."""

    def __init__(self, game):
        self.game = game
        self.tables = []
        self.moves = 0

    def play_until_the_server_dies(self, url):
        with Site(url) as site, contextlib.suppress(httpx.TransportError):
            while True:
                self._step(site)

    def _step(self, site):
        if not self.tables or self.tables[-1][1].is_over:
            table = site.table(self.game, ["human", "random"])
            self.tables.append((table, table.state()))
        table, state = self.tables[-1]
        if state.to_move == 0:
            state = checked_state(
                table.at(site).post("moves", move=random.choice(state.legal_moves), seq=state.seq)
            )
            self.moves += 1
        else:
            state = table.at(site).state()
        self.tables[-1] = (table, state)

    def check(self, site):
        """Whether a bot was left to move."""
        bot_was_due = False
        for index, (table, confirmed) in enumerate(self.tables):
            found = table.at(site).state()
            assert found.seq >= confirmed.seq
            assert found.history[: len(confirmed.history)] == confirmed.history
            bot_was_due |= found.to_move == 1
            self.tables[index] = (table, table.at(site).until(lambda state: state.to_move != 1))
        return bot_was_due


def crash_rounds(database, rounds):
    """After each restart, yields the moves confirmed so far and the number of bots that had to go on."""
    players = [Player(game) for game in ("ruebenratz", "ratzzia") * (PLAYERS // 2)]

    def confirmed():
        return sum(player.moves for player in players)

    for crashes in range(rounds + 1):
        with ThreadPoolExecutor(PLAYERS) as pool, ServerProcess("--db", database) as server:
            if crashes:
                with Site(server.url) as site:
                    yield confirmed(), sum(player.check(site) for player in players)
            if crashes < rounds:
                playing = [pool.submit(player.play_until_the_server_dies, server.url) for player in players]
                goal = confirmed() + random.Random(crashes).randrange(30, 120)
                wait_for(
                    lambda goal=goal, playing=playing: confirmed() >= goal or any(p.done() for p in playing)
                )
                server.kill()
                for each in playing:
                    each.result()
