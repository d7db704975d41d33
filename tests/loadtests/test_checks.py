"""The load test's checks accept right answers, and refuse each kind of wrong one."""

from copy import deepcopy
from fractions import Fraction
from random import Random

import pytest

import arbitre
from arbitre.rulesets import operation, ruleset_ids
from loadtests.players.checks import (
    Played,
    WrongAnswer,
    chances,
    chances_of_a_sum,
    check_answer,
    check_ledger,
    check_odds,
    check_subscriber,
)
from loadtests.players.questions import KINDS, any_question
from loadtests.run import ALLOWED_GROWTH, growth
from tests.servers import in_process

pytestmark = [pytest.mark.xdist_group("loadtest-checks"), pytest.mark.unwatched]
each_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)


def test_the_questions_cover_every_ruleset():
    questions = [kind(Random(0)) for kind in KINDS]
    assert [question.route for question in questions] == [
        operation(each.operation).path for each in questions
    ]
    assert {question.route.split("/")[2] for question in questions} == {*ruleset_ids(), "roll"} - {"dice"}


@each_kind
def test_a_right_answer_passes_and_no_changed_one_does(kind):
    random = Random(1)
    for seed in map(str, range(60)):
        question = kind(random)
        answer = arbitre.resolve(question.operation, question.input, seed=seed).as_json()
        check_answer(question, answer, seed)
        first, *others = answer["draws"]
        wrong = [
            {"result": answer["result"] | {name: answer["result"][name] ^ 1}} for name in question.fields
        ]
        wrong += [
            {"draws": [first | {"face": first["face"] + 1}, *others]},
            {"draws": [first, *others, first]},
        ]
        for change in wrong:
            with pytest.raises(WrongAnswer):
                check_answer(question, answer | change, seed)


@each_kind
def test_right_odds_pass_and_changed_ones_do_not(kind):
    question = kind(Random(2))
    odds = arbitre.dump(arbitre.odds(question.operation, question.input, question.fields[0]))
    check_odds("it", odds, chances(question))
    odds["outcomes"][0]["fraction"] = "1/997"
    with pytest.raises(WrongAnswer):
        check_odds("it", odds, chances(question))


def test_two_dice_make_seven_one_time_in_six():
    assert chances_of_a_sum(2, 6, 10)["17"] == Fraction(1, 6)


@pytest.fixture(scope="module")
def evening():
    random, played = Random(3), []
    with in_process() as http:
        room = http.post("/v1/rooms", json={"name": "La crypte à l'aube"}).json()
        for salt in "abcd":
            question = any_question(random)
            call = {"id": room["id"], "token": room["playerToken"], "salt": salt}
            played.append(
                Played(
                    question,
                    salt,
                    http.post(question.route, json={"input": question.input, "room": call}).json(),
                )
            )
        http.headers["Room-Token"] = room["refereeToken"]
        http.post(f"/v1/rooms/{room['id']}/close")
        export = http.get(f"/v1/rooms/{room['id']}/export").json()
    check_ledger(export, room["commitment"], played)
    check_subscriber("one", export["entries"], export)
    return export, room["commitment"], played


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda export, _: export["entries"].pop(), "indexes"),
        (lambda _, played: played.pop(), "indexes"),
        (lambda _, played: played[1].answer["receipt"].update(index=1), "receipts"),
        (lambda _, played: played[2].answer["draws"][0].update(face=0), "dice"),
        (lambda export, _: export["entries"][2]["draws"][0].update(face=0), "dice"),
        (lambda export, _: export["entries"][0].update(actor="someone"), "digest"),
        (lambda export, _: export.update(secret="0" * 64), "commitment"),
    ],
    ids=[
        "lost",
        "doubled",
        "index reused",
        "told otherwise",
        "recorded otherwise",
        "edited",
        "another secret",
    ],
)
def test_a_spoiled_ledger_is_refused(evening, spoil, complaint):
    export, commitment, played = deepcopy(evening)
    spoil(export, played)
    with pytest.raises(WrongAnswer, match=complaint):
        check_ledger(export, commitment, played)


@pytest.mark.parametrize(
    "order", [[0, 1, 2], [0, 1, 1, 2, 3], [0, 2, 1, 3]], ids=["missed", "twice", "swapped"]
)
def test_a_subscriber_must_get_each_entry_once_and_in_order(evening, order):
    export = evening[0]
    with pytest.raises(WrongAnswer):
        check_subscriber("one", [export["entries"][at] for at in order], export)


def test_memory_may_grow_while_caches_fill_and_not_afterwards():
    assert growth([100 + 5 * min(step, 9) for step in range(40)]) == 0
    assert growth([160 + step / 4 for step in range(40)]) > ALLOWED_GROWTH
