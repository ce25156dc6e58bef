"""Bots' turns."""

from ratz import bots
from ratz.tables import actions, autoplay, wire
from tests.samples import CLASSIC


def test_a_bot_that_starts_waits_for_the_hosts_contribution(host):
    player = host.table("ratzzia", ["random", "human"])
    assert player.state().history == []
    player.do(actions.contribute, wire.Contribution(entropy="aa"))
    assert (player.state().to_move, player.state().fairness.contributions) == (1, ["aa"])


def test_a_bot_that_starts_does_not_wait_for_ever(host):
    player = host.table(seats=["random", "human"])
    host.wait(autoplay.CONTRIBUTION_SECONDS * 0.9)
    assert player.state().history == []
    host.wait(autoplay.CONTRIBUTION_SECONDS * 0.2)
    assert player.state().history


def test_a_bot_whose_only_move_is_end_plays_it_without_thinking(host):
    player = host.table("ratzzia", board=CLASSIC.read_text().replace("dice = 7", "dice = 2"), dice="typed")
    player.play("roll", "dice 3 4", "place 3 cat", "place 4 cat", "end")
    state = player.play("roll", "dice 3 3", "place 3 threes", "end")
    assert state.legal_moves == ["end"]
    host.jobs.held.add("bot")
    player.do(actions.change_seat, 0, wire.SeatChange(stand_in=True, level="expert"))
    assert (player.state().history[-2:], host.jobs.waiting) == (["end", "end"], [])


def test_a_bot_that_fails_is_logged_and_the_game_goes_on(host, monkeypatch, caplog):
    monkeypatch.setattr(bots.Bot, "choose", lambda *_: 1 / 0)
    assert host.table(seats=["hard", "human"], dice="typed").state().history
    assert "ZeroDivisionError" in caplog.text


def test_a_bot_that_could_not_store_its_move_tries_again(host):
    host.jobs.held.add("bot")
    player = host.table(seats=["random", "human"], dice="typed")
    host.storage.is_down = True
    host.release()
    host.storage.is_down = False
    assert player.state().history == []
    host.wait(autoplay.RETRY_SECONDS)
    assert len(player.state().history) == 1


def test_a_stand_ins_move_is_dropped_if_the_player_returns_while_it_thinks(host):
    player = host.table()
    player.play("flip 3")
    host.jobs.held.add("bot")
    player.do(actions.change_seat, 0, wire.SeatChange(stand_in=True))
    assert host.jobs.waiting
    returned = player.subscribe().messages[-1]
    host.release()
    assert (player.state().history, returned.seats[0].stand_in) == (returned.history, False)


def test_a_bot_does_not_think_about_a_table_that_has_changed_or_gone(host, monkeypatch):
    thoughts = []
    monkeypatch.setattr(bots.Bot, "choose", lambda _, game: thoughts.append(game) or game.legal_moves[0])
    host.jobs.held.add("bot")
    changed, gone = (host.table(seats=["hard", "human"], dice="typed") for _ in range(2))
    changed.change_seat(1, name="Mia")
    gone.leave()
    host.release()
    assert (len(thoughts), len(changed.state().history)) == (1, 1)
