"""Requests that share a task are answered as if each had its own."""

import asyncio

from arbitre.api.http.convoy import answer_soon, write_soon


def play(scenario):
    async def until_all_end():
        tasks = set()
        scenario(tasks)
        while tasks:
            await asyncio.wait(set(tasks), timeout=30)

    asyncio.run(until_all_end())


def test_light_requests_share_a_task_and_write_after_the_last_of_them():
    events, owners = [], set()

    async def request(name):
        owners.add(asyncio.current_task())
        events.append(f"answer {name}")
        write_soon(lambda: events.append(f"write {name}"))

    play(lambda tasks: [answer_soon(request(name), tasks) for name in "ab"])
    assert events == ["answer a", "answer b", "write a", "write b"]
    assert len(owners) == 1


def test_one_that_waits_or_is_cancelled_holds_up_neither_those_before_it_nor_those_behind():
    written, waiting = [], []

    async def light(name):
        write_soon(lambda: written.append(name))
        if name == "last":
            waiting[0].cancel()

    async def endless():
        waiting.append(asyncio.current_task())
        await asyncio.Event().wait()

    requests = [light("first"), endless(), light("next"), light("last")]
    play(lambda tasks: [answer_soon(each, tasks) for each in requests])
    assert written == ["first", "next", "last"]


def test_a_write_that_fails_costs_no_other_its_reply():
    written = []

    async def request(divisor):
        write_soon(lambda: written.append(6 // divisor))

    play(lambda tasks: [answer_soon(request(divisor), tasks) for divisor in (2, 0, 3)])
    assert written == [3, 2]


def test_a_request_that_another_lets_begin_waits_for_the_next_pass():
    events = []

    async def pipelined(left, tasks):
        events.append("request")
        asyncio.get_running_loop().call_soon(events.append, "others")
        if left:
            answer_soon(pipelined(left - 1, tasks), tasks)

    play(lambda tasks: answer_soon(pipelined(2, tasks), tasks))
    assert events == ["request", "others"] * 3
