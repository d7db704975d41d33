"""Long calls are paused, callers take turns, and no answer depends on where a pause fell."""

import asyncio
import gc
import importlib
import json
import os
import subprocess
import sys
from contextlib import suppress
from time import process_time
from types import SimpleNamespace

import pytest

import arbitre
from arbitre.engine.wire import dump_stored
from arbitre.errors import Unavailable
from arbitre.turns import ASKER, clock, in_turns, once_in_turns, scheduler, taking_turns
from arbitre.turns.jobs import can_stop_at
from tests.programs import ROOT
from tests.weaving import answer

pytestmark = pytest.mark.unwatched


def spin(seconds):
    """Work for so long, not counting pauses."""
    until = clock() + seconds
    while clock() < until:
        pass


def spin_until(condition):
    deadline = process_time() + 20
    while not condition():
        assert process_time() < deadline, "nothing else ran"


def run(scenario):
    async def in_a_server():
        with taking_turns():
            return await scenario()

    return asyncio.run(in_a_server())


def ask(caller, work, *arguments, **options):
    async def asking():
        ASKER.set(SimpleNamespace(caller=caller, expect_to_wait=lambda: None))
        return await in_turns(work, *arguments, **options)

    return asyncio.create_task(asking())


async def passes(count):
    for _ in range(count):
        await asyncio.sleep(0)


def test_a_paused_call_gives_its_result_or_its_error():
    async def scenario():
        others = []
        good = ask("a", lambda: spin_until(lambda: others) or "done")
        bad = ask("b", lambda: spin_until(lambda: others) or 1 / 0)
        await passes(50)
        others.append("ran")
        assert await good == "done"
        with pytest.raises(ZeroDivisionError):
            await bad

    run(scenario)


def test_a_callers_long_calls_hold_up_neither_its_light_ones_nor_another_callers():
    async def scenario():
        endless = [ask("a", spin_until, lambda: False) for _ in range(10)]
        assert await ask("a", abs, -1) == 1
        await ask("b", spin, 0.2)
        assert not any(each.done() for each in endless)

    run(scenario)


def test_many_light_calls_in_a_row_let_the_loop_run():
    async def scenario():
        others = []
        asyncio.get_running_loop().call_soon(others.append, "ran")
        for _ in range(2_000):
            if not others:
                await in_turns(sum, range(10_000))
        assert others

    run(scenario)


def test_a_caller_with_too_many_long_calls_is_refused_but_not_for_what_must_finish(monkeypatch):
    monkeypatch.setattr(scheduler, "LONG_WAITING", 2)

    async def scenario():
        released = []
        calls = [ask("a", spin_until, lambda: released, may_refuse=True) for _ in range(3)]
        must_finish = ask("a", spin_until, lambda: released)
        (refused,), _ = await asyncio.wait(calls, return_when=asyncio.FIRST_COMPLETED)
        assert isinstance(refused.exception(), Unavailable)
        await ask("b", spin, 0.2, may_refuse=True)
        released.append(True)
        assert await asyncio.gather(must_finish, *set(calls) - {refused}) == [None] * 3

    run(scenario)


def test_a_cancelled_call_is_unwound():
    unwound = []

    def endless():
        try:
            spin_until(lambda: False)
        finally:
            unwound.append(True)

    async def scenario():
        call = ask("a", endless)
        await passes(20)
        assert not unwound
        call.cancel()
        with suppress(asyncio.CancelledError):
            await call
        assert unwound

    run(scenario)


class SlowToCollect:
    def __del__(self):
        spin(0.1)


def collect_garbage():
    garbage = SlowToCollect()
    garbage.itself = garbage
    del garbage
    gc.collect()


@pytest.mark.parametrize("work", [collect_garbage, lambda: importlib.import_module("slow_to_import")])
def test_a_call_is_never_paused_inside_the_collector_or_an_import(work, tmp_path, monkeypatch):
    (tmp_path / "slow_to_import.py").write_text("for _ in range(3_000_000): pass")
    monkeypatch.syspath_prepend(tmp_path)

    async def scenario():
        others = []
        asyncio.get_running_loop().call_soon(others.append, "ran")
        return await in_turns(lambda: (work(), list(others))[1])

    assert run(scenario) == []


def test_a_call_that_all_share_is_made_once_though_the_first_to_ask_leaves():
    begun = []

    def build(name):
        begun.append(name)
        spin(0.05)
        return name.upper()

    async def scenario():
        first, *others = (asyncio.create_task(once_in_turns(build, name)) for name in "aaab")
        await passes(3)
        first.cancel()
        return await asyncio.gather(*others)

    assert run(scenario) == ["A", "A", "B"]
    assert begun == ["a", "b"]


def test_a_call_that_all_share_is_made_again_after_a_failure():
    divisors = [0, 2, 4]

    def build():
        return 8 / divisors.pop(0)

    async def scenario():
        with pytest.raises(ZeroDivisionError):
            await once_in_turns(build)
        return [await once_in_turns(build), await once_in_turns(build)]

    assert run(scenario) == [4, 4]


HERO = {"characterClass": "MAGIC_USER", "maxHp": 4, "hp": 4}
WITH_COMPENDIUM = [
    ("bxMonsters", {"monster": {"id": "Gobelin"}, "treasureTier": "EXPERT"}, None),
    ("bxMonsters", {"monster": {"id": "Red dragon"}}, None),
    ("bxEncounter", {"characters": [HERO], "foes": [{"monster": {"id": "troll"}, "count": 2}]}, None),
    ("bxRandomEncounter", {"dungeonLevel": 5}, None),
    ("bxStockDungeon", {"rooms": 12, "level": 3, "namedMonsters": True}, None),
    ("bxTreasure", {"type": "N", "namedItems": True}, None),
    ("bxTreasure", {"type": "O", "namedItems": True}, None),
    (
        "srd35ApplySpell",
        {"spell": {"id": "Boule de feu"}, "casterLevel": 9, "dc": 18, "targets": [{"reflex": 2}]},
        None,
    ),
    ("bxMonsters", {"monster": {"id": "orc"}}, "count"),
]


def test_every_operation_answers_the_same_when_calls_are_woven_together_from_a_cold_start():
    examples = [(operation.name, dump_stored(operation.example), None) for operation in arbitre.operations()]
    calls = [(name, input, seed, of) for name, input, of in examples + WITH_COMPENDIUM for seed in "ab"]
    ran = subprocess.run(
        [sys.executable, "-m", "tests.weaving"],
        input=json.dumps(calls),
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(ROOT / "service")},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    pauses, answers = json.loads(ran.stdout)
    assert pauses > 100
    for call, woven in zip(calls, answers, strict=True):
        assert woven == answer(*call), call


def test_a_job_is_not_paused_in_the_collectors_callback():
    rule = SimpleNamespace(f_globals={"__name__": "arbitre.rulesets.bx"}, f_back=None)
    callback = SimpleNamespace(f_globals=scheduler.Scheduler.on_collection.__globals__, f_back=rule)
    assert can_stop_at(rule)
    assert not can_stop_at(callback)
