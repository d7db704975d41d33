"""Three kinds of user, who check every answer. `make loadtest` runs them on replicas of its own."""

import secrets
import signal
from argparse import ArgumentParser
from typing import Any

import gevent
from locust import User, constant_throughput, events, task
from locust.env import Environment

from loadtests.players.caller import TIMEOUT, Caller, document
from loadtests.players.checks import (
    Played,
    chances,
    chances_of_a_sum,
    check_answer,
    check_ledger,
    check_odds,
    check_subscriber,
    expect,
)
from loadtests.players.questions import Json, any_question
from loadtests.players.subscribers import FEEDS, follow

TRANSPORTS = ("GraphQL", "REST")
ENTRIES_IN_A_ROOM = 100


def add_options(parser: ArgumentParser, **_: Any) -> None:
    parser.add_argument(
        "--expect-restarts", action="store_true", help="a broken connection is retried, and no failure"
    )


def end_on_signal(environment: Environment, **_: Any) -> None:
    """SIGUSR1 ends a run as its time limit does. SIGTERM can lose the report, and SIGINT a call under way."""
    if environment.runner:
        gevent.signal_handler(signal.SIGUSR1, environment.runner.quit)


events.init_command_line_parser.add_listener(add_options)
events.init.add_listener(end_on_signal)


class Player(User):
    """Makes four calls a second."""

    abstract = True
    wait_time = constant_throughput(4)

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        self.caller = Caller(environment)
        self.random = self.caller.random


class ChatBot(Player):
    """Answers commands in a chat, in either language, and now and then replays one from its seed."""

    weight = 3

    @task
    def answer_a_command(self) -> None:
        question, transport = any_question(self.random), self.random.choice(TRANSPORTS)
        envelope = {"locale": self.random.choice(["EN", "FR"])}
        if self.random.random() < 0.2:
            envelope["seed"] = secrets.token_hex(8)
        with self.caller.checked(transport, question.operation):
            answer = self.caller.ask(transport, question, **envelope)
            check_answer(question, answer, envelope.get("seed", answer["seed"]))


class CharacterBuilder(Player):
    """Compares options by their odds."""

    weight = 1

    @task(9)
    def weigh_a_roll(self) -> None:
        question, transport = any_question(self.random), self.random.choice(TRANSPORTS)
        path, wanted = question.fields[0], chances(question)
        with self.caller.checked(transport, f"odds of {question.operation}"):
            if transport == "REST":
                body = {"input": question.input, "odds": [path]}
                odds = self.caller.rest("POST", f"{question.route}/odds", body)["odds"][path]
            else:
                query = document(question, f'odds(of: "{path}") {{ outcomes {{ value fraction }} }}')
                odds = self.caller.graphql(query, input=question.input)["odds"]
            check_odds(f"{question.operation} {question.input}", odds, wanted)

    @task(1)
    def weigh_hit_points(self) -> None:
        """Heavy enough for the worker process, and so for the cache in Redis."""
        dice, sides, bonus = (
            self.random.randint(28, 32),
            self.random.choice([8, 10]),
            self.random.randint(0, 2),
        )
        notation, wanted = f"{dice}d{sides}+{bonus}", chances_of_a_sum(dice, sides, bonus)
        with self.caller.checked("REST", "odds of hit points"):
            reply = self.caller.rest(
                "POST", "/v1/roll/odds", {"input": {"notation": notation}, "odds": ["total"]}
            )
            check_odds(notation, reply["odds"]["total"], wanted)


class Table(Player):
    """A virtual tabletop: plays in a room that two subscribers follow, then closes it and audits it."""

    weight = 2
    room: Json | None = None

    @task
    def play(self) -> None:
        if self.room is None:
            self.open_room()
        elif len(self.played) < ENTRIES_IN_A_ROOM:
            self.take_a_turn()
        else:
            self.close_room(self.room)

    def on_stop(self) -> None:
        if self.room:
            self.close_room(self.room)

    def open_room(self) -> None:
        with self.caller.checked("REST", "open a room"):
            room = self.caller.rest("POST", "/v1/rooms", {"name": "Load test"})
            self.room, self.seat = room, {"id": room["id"], "token": room["playerToken"]}
            self.played: list[Played] = []
            self.subscribers = {name: gevent.spawn(follow, name, self.caller, self.seat) for name in FEEDS}

    def take_a_turn(self) -> None:
        question, transport = any_question(self.random), self.random.choice(TRANSPORTS)
        call = self.seat | {"key": secrets.token_hex(8), "salt": secrets.token_hex(8)}
        answer = None
        with self.caller.checked(transport, f"{question.operation} in a room"):
            answer = self.caller.ask(transport, question, room=call)
            self.played.append(Played(question, call["salt"], answer))
        if answer and self.random.random() < 0.1:
            with self.caller.checked(transport, "the same key again"):
                expect("a retry's answer", self.caller.ask(transport, question, room=call), answer)

    def close_room(self, room: Json) -> None:
        self.room, export = None, None
        path, referee = f"/v1/rooms/{room['id']}", room["refereeToken"]
        with self.caller.checked("REST", "close a room"):
            self.caller.rest("POST", f"{path}/close", token=referee)
        with self.caller.checked("REST", "export and audit a room"):
            export = self.caller.rest("GET", f"{path}/export", token=referee)
            check_ledger(export, room["commitment"], self.played)
        for name, subscriber in self.subscribers.items():
            if export:
                with self.caller.checked("audit", f"subscriber over {name}"):
                    check_subscriber(name, subscriber.get(timeout=TIMEOUT), export)
            subscriber.kill()
        with self.caller.checked("REST", "delete a room"):
            self.caller.rest("DELETE", path, token=referee)
