import json
from dataclasses import replace

import pytest

from arbitre.errors import Conflict, LimitExceeded, NotFound, Unauthorized
from arbitre.rooms import NewSeat
from tests.rooms.table import Table

pytestmark = pytest.mark.anyio


async def test_an_entry_records_its_seat_whatever_the_actor_claims(table):
    entry = await table.roll(token=await table.seat("Ysolde"), actor="referee")
    assert (entry["seat"], entry["actor"]) == ("Ysolde", "referee")


@pytest.mark.parametrize(
    "deed",
    [
        lambda table: table.roll(hidden=True),
        lambda table: table.rooms.close(table.id, table.player),
        lambda table: table.rooms.delete(table.id, table.player),
        lambda table: table.rooms.issue_seat(table.id, table.player, NewSeat(name="Bran")),
        lambda table: table.rooms.revoke_seat(table.id, table.player, "player"),
    ],
    ids=["hide", "close", "delete", "issue", "revoke"],
)
async def test_a_player_cannot_do_the_referees_part(table, deed):
    before = await table.room()
    with pytest.raises(Unauthorized) as refusal:
        await deed(table)
    assert refusal.value.status == 403
    assert await table.room() == before


async def test_a_revoked_token_stays_dead_when_its_name_is_issued_again(table):
    old = await table.seat("Bran")
    await table.roll(token=old, key="k")
    await table.rooms.revoke_seat(table.id, table.referee, "Bran")
    new = await table.seat("Bran")
    with pytest.raises(Unauthorized):
        await table.roll(token=old, key="k")
    assert (await table.roll(token=new, key="k"))["index"] == 2


async def test_a_replica_that_knows_a_room_sees_each_change_that_another_makes(table, replica):
    other = table.through(replica())
    await table.roll(key="first")
    bran = await other.seat("Bran")
    assert (await table.roll(token=bran))["seat"] == "Bran"
    await other.rooms.revoke_seat(table.id, table.referee, "Bran")
    with pytest.raises(Unauthorized, match="revoked"):
        await table.roll("1d", token=bran)
    ann = await other.seat("Ann")
    await table.roll(token=ann)
    await other.rooms.revoke_seat(table.id, table.referee, "Ann")
    with pytest.raises(Unauthorized, match="revoked"):
        await table.roll(token=ann)
    await other.close()
    assert (await table.roll(key="first"))["index"] == 1
    with pytest.raises(Conflict, match="closed"):
        await table.roll()
    await other.rooms.delete(table.id, table.referee)
    with pytest.raises(NotFound):
        await table.roll()


async def test_a_revocation_that_overtakes_a_call_stops_it(table, monkeypatch):
    store = table.rooms._store
    append = store.append

    async def append_after_revocation(*arguments, **options):
        await table.rooms.revoke_seat(table.id, table.referee, "player")
        return await append(*arguments, **options)

    monkeypatch.setattr(store, "append", append_after_revocation)
    with pytest.raises(Unauthorized):
        await table.roll()
    assert (await table.room(table.referee))["size"] == 0


@pytest.mark.parametrize("name", ["referee", " Referee ", "PLAYER"])
async def test_no_seat_can_pass_for_another(table, name):
    with pytest.raises(Conflict):
        await table.seat(name)


@pytest.mark.parametrize(("name", "error"), [("referee", Conflict), ("nobody", NotFound)])
async def test_only_a_players_seat_can_be_revoked(table, name, error):
    with pytest.raises(error):
        await table.rooms.revoke_seat(table.id, table.referee, name)


async def test_a_ticket_stands_for_its_seat_until_it_expires_or_the_seat_is_revoked(table):
    view = await table.view()
    ticket = table.rooms.ticket(view)["ticket"]
    assert (await table.rooms.redeem(table.id, ticket)).seat.name == "player"
    expiry, signature = ticket.split(".")
    for wrong in (
        view.head.ticket(view.seat, view.state.now),
        f"{int(expiry) + 1}.{signature}",
        table.player,
        "é",
    ):
        with pytest.raises(Unauthorized):
            await table.rooms.redeem(table.id, wrong)
    with pytest.raises(Unauthorized):
        await table.view(ticket)
    await table.rooms.revoke_seat(table.id, table.referee, "player")
    with pytest.raises(Unauthorized):
        await table.rooms.redeem(table.id, ticket)


async def test_nothing_that_a_table_knows_lets_it_sign_its_own_ticket(table):
    secret = (await table.close())["secret"]
    view = await table.view()
    expiry = view.state.now + 10**9
    assert await table.rooms.redeem(table.id, view.head.ticket(view.seat, expiry))
    for known in ("", table.id, secret, table.player, table.referee, *view.head.seats.values()):
        with pytest.raises(Unauthorized):
            await table.rooms.redeem(table.id, replace(view.head, ticket_key=known).ticket(view.seat, expiry))


async def test_a_player_sees_that_a_hidden_entry_exists_and_no_more_until_the_room_closes(table):
    hidden = await table.hide(actor="Lurker", salt="pepper")
    (seen,) = await table.entries()
    assert {name: value for name, value in seen.items() if value is not None} == {"index": 1, "hidden": True}
    assert await table.entries(table.referee) == [hidden]
    await table.close()
    assert await table.entries() == [hidden]


async def test_an_open_room_shows_no_secret_and_no_digest_even_to_the_referee(table):
    await table.hide()
    shown = [table.opened, await table.room(table.referee), await table.entries(table.referee)]
    with pytest.raises(Conflict, match="still open"):
        await table.rooms.export(await table.view(table.referee))
    view = repr(await table.view())
    closed = await table.close()
    assert shown[1]["digest"] is None
    assert closed["secret"] not in json.dumps(shown) + view


async def test_a_player_cannot_replay_or_detect_the_referees_key(table):
    await table.hide("1d100", key="ambush")
    mine = await table.roll("1d4", key="ambush")
    assert (mine["index"], mine["hidden"]) == (2, False)


async def test_filling_a_room_does_not_measure_its_hidden_entries(replica):
    rooms = replica(bytes=5000)

    async def rolls_that_fit(after_hiding):
        table = await Table.open(rooms)
        await table.hide(after_hiding)
        for count in range(100):
            try:
                await table.roll("1d1")
            except LimitExceeded:
                return count
        raise AssertionError("The room never filled.")

    assert await rolls_that_fit("1d6") == await rolls_that_fit("500d6") > 0


async def test_redis_holds_no_token_and_no_callers_text_in_a_key(shared_redis, rooms_at):
    shared_redis.client.flushall()
    table = await Table.open(rooms_at(f"{shared_redis.url}?timeout=20"))
    seat = await table.seat("Bran")
    await table.roll(token=seat, key="my key")
    key = f"arbitre:room:{{{table.id}}}"
    assert sorted(shared_redis.client.keys()) == ["arbitre:replicas:0", key, "arbitre:rooms"]
    stored = json.dumps(shared_redis.client.hgetall(key))
    assert "Bran" in stored
    assert not any(text in stored for text in (table.referee, table.player, seat, "my key"))


async def test_a_page_of_large_entries_ends_early_but_not_for_those_that_are_hidden(table, monkeypatch):
    monkeypatch.setattr("arbitre.rooms.service.PAGE_WEIGHT", 50)
    for _ in range(3):
        await table.hide("30d6")
    assert len(await table.entries(table.referee)) == 2
    assert len(await table.entries(table.player)) == 3
