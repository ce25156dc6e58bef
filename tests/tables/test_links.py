"""Changing device, and being invited back to a seat."""

from ratz.tables.model.changes import DAY
from ratz.tables.table import STALLED_SECONDS
from tests.tables.host import refused


def test_a_link_is_good_for_one_device_and_for_a_day(host):
    old = host.table()
    new, key = old.newcomer(), old.link()
    host.wait(DAY - 1)
    assert new.claim(key) == new.claim(key)
    assert (new.state().you.seats, old.listed()) == ([0, 1], {})
    assert refused(old.claim, key) == refused(old.newcomer().claim, key) == "bad_link"
    key = new.link()
    host.wait(DAY)
    assert refused(old.claim, key) == "bad_link"


def test_a_link_survives_being_asked_for_again_and_being_opened_by_its_maker(host):
    old = host.table()
    key = old.link()
    host.restart()
    assert (old.link(), old.claim(key).moved) == (key, False)
    assert old.newcomer().claim(key).seats == [0, 1]
    assert key not in str(host.storage.logs)


def test_seats_move_in_the_games_before_and_after_but_in_no_other(host):
    first = host.table()
    other = host.table(token=first.token)
    first.finish()
    second = first.rematch()
    key = second.link()
    second.finish()
    third, new = second.rematch(), second.newcomer()
    new.claim(key)
    assert (set(new.listed()), list(first.listed())) == ({first.id, second.id, third.id}, [other.id])


def test_a_guest_invites_the_host_back_whose_storage_was_erased(host):
    mia = host.table(seats=["human", "open"])
    opa = mia.join()
    mia.finish(opa)
    again, new = opa.rematch(), mia.newcomer()
    new.claim(opa.link(0))
    assert (new.state().you.seats, new.state().you.host, new.at(again.id).state().you.seats) == (
        [0],
        True,
        [1],
    )


def test_nobody_is_invited_to_the_seat_of_a_bot_or_of_a_player_who_is_here(host):
    mia = host.table(seats=["human", "open", "easy"])
    opa = mia.join()
    mia.subscribe()
    refusals = [refused(opa.link, seat) for seat in (0, 2, 3)] + [refused(opa.newcomer().link, 1)]
    assert refusals == ["not_now", "not_now", "not_found", "not_allowed"]


def test_a_seat_given_to_the_wrong_person_is_taken_back_for_good(host):
    mia = host.table(seats=["human", "open"])
    opa, wrong = mia.join(), mia.newcomer()
    key = mia.link(1)
    wrong.claim(key)
    wrong.leave()
    assert opa.listed()[opa.id].you.former_seats == [1]
    assert opa.join(opa.token, seat=1).state().you.seats == [1]
    assert (refused(wrong.join, wrong.token, seat=1), refused(wrong.claim, key)) == ("table_full", "bad_link")


def test_a_link_says_what_it_gives_and_stays_unused(host):
    mia = host.table(seats=["human", "human", "open"])
    opa, _ = mia.join(), host.table(token=mia.token)
    whole, one = mia.link(), mia.link(2)
    offers = [opa.look_at(whole), opa.newcomer().look_at(one), mia.look_at(one)]
    assert [(o.seats, o.one_seat, o.own, o.tables_staying) for o in offers] == [
        ([0, 1], False, False, 1),
        ([2], True, False, 0),
        ([2], True, True, 0),
    ]
    assert opa.newcomer().claim(whole).seats == [0, 1]
    assert refused(opa.look_at, whole) == refused(opa.look_at, "no key") == "bad_link"


def test_a_seat_that_a_co_player_took_by_mistake_is_handed_on_alone(host):
    mia = host.table(seats=["human", "open", "open"])
    _, oma, new = mia.join(name="Opa"), mia.join(name="Oma"), mia.newcomer()
    assert oma.claim(mia.link(1)).seats == [1, 2]
    oma.subscribe()
    assert (new.claim(oma.link(1)).seats, oma.state().you.seats) == ([1], [2])


def test_all_games_move_if_that_is_asked_for_but_none_that_begins_later(host):
    old = host.table()
    others = {host.table(token=old.token).id for _ in range(9)}
    few, key, new = old.link(), old.link(all_tables=True), old.newcomer()
    assert [(o.tables_moving, o.tables_staying) for o in map(new.look_at, (few, key))] == [(0, 9), (9, 0)]
    new.claim(key)
    host.wait(1)
    later = host.table(token=old.token)
    new.claim(key)
    assert (set(new.listed()), list(old.listed())) == ({old.id, *others}, [later.id])


def test_a_player_whose_device_is_on_but_idle_is_invited_back(host):
    mia = host.table(seats=["human", "open"])
    opa = mia.join()
    mia.subscribe()
    assert not opa.state().stalled
    host.wait(STALLED_SECONDS)
    key = opa.link(0)
    assert (opa.state().stalled, opa.link(0)) == (True, key)
    assert (mia.newcomer().claim(key).seats, opa.state().stalled) == ([0], False)


def test_a_lost_device_keeps_no_game_stored_and_becomes_nobodys_host(host):
    mia = host.table(seats=["human", "open"])
    opa, new = mia.join(), mia.newcomer()
    new.claim(opa.link(0))
    new.leave()
    assert opa.state().you.host
    opa.leave()
    assert host.storage.rows == {}
