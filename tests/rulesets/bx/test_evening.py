"""An evening over REST, as a bot would run it: it sends only names, choices and what earlier calls returned."""

from itertools import count

import pytest

from tests.servers import in_process

FIRST_LEVEL_XP = {"FIGHTER": 2000, "CLERIC": 1500, "MAGIC_USER": 2500}
SLEEP = [{"id": "sleep"}]


class Bot:
    def __init__(self, client, seed):
        self.client, self.seeds, self.chat = client, (f"{seed} {number}" for number in count()), []

    def __call__(self, operation, **input):
        reply = self.client.post(f"/v1/bx/{operation}", json={"input": input, "seed": next(self.seeds)})
        assert reply.status_code == 200, reply.text
        self.chat.append(reply.json()["text"])
        return reply.json()["result"]


def orders_for(fight):
    """Mia opens with her spell, and Bran goes for the last foe standing. The rest is left to the defaults."""
    ours = {each["name"]: each for each in fight["party"]["combatants"] if each["standing"] == "FIGHTING"}
    foes = [each["name"] for each in fight["monsters"]["combatants"] if each["standing"] == "FIGHTING"]
    orders = [{"who": "Bran", "action": "MELEE", "target": foes[-1]}] * ("Bran" in ours)
    return orders + [{"who": "Mia", "spell": "Sleep"}] * bool(
        "Mia" in ours and ours["Mia"]["character"]["memorized"]
    )


def win_a_fight(bot, party, foes, **finds):
    fight, winner = bot("encounter", characters=party, foes=foes)["fight"], "UNDECIDED"
    while winner == "UNDECIDED":
        before = fight["round"]
        played = bot("combat-round", fight=fight, orders=orders_for(fight))
        fight, winner = played["fight"], played["winner"]
        assert bot.chat[-1].startswith(f"Round {before + 1}: ")
    assert winner == "PARTY"
    return bot("spoils", fight=fight, **finds)


def play_an_evening(bot):
    bran = bot("create-character", name="Bran", characterClass="FIGHTER")["character"]
    odo = bot("create-character", name="Odo", characterClass="CLERIC")["character"]
    mia = bot("create-character", name="Mia", characterClass="MAGIC_USER", spellBook=SLEEP)["character"]
    mia = bot("memorize", character=mia, spells=SLEEP)["character"]

    turn = bot("dungeon-turn", party=[bran, odo, mia], level=1)
    while not turn["monsters"]:
        turn = bot("dungeon-turn", party=turn["party"], delve=turn["delve"], level=1)
    first = win_a_fight(bot, turn["party"], turn["monsters"]["foes"])
    assert first["party"][2]["memorized"] == []

    bran, odo, mia = (bot("heal", character=sheet, days=3)["character"] for sheet in first["party"])
    mia = bot("memorize", character=mia, spells=SLEEP)["character"]
    second = win_a_fight(bot, [bran, odo, mia], [{"monster": {"id": "hobgoblin"}, "count": 5}], lair=True)
    return first, second


@pytest.mark.unwatched
def test_three_characters_go_from_creation_to_a_level_gained():
    with in_process() as client:
        bot = Bot(client, "evening 92")
        first, second = play_an_evening(bot)
    # Five hobgoblins are worth 15 XP each, and a gold piece is worth one.
    assert second["totalXp"] == 75 + int(second["valueGp"])
    for sheet, *earned in zip(second["party"], first["earnings"], second["earnings"], strict=True):
        assert sheet["xp"] == sum(each["xp"] for each in earned)
        assert sheet["level"] == 1 + (sheet["xp"] >= FIRST_LEVEL_XP[sheet["characterClass"]])
    assert max(sheet["level"] for sheet in second["party"]) == 2
    chat = "\n".join(bot.chat)
    assert [
        words for words in ("lights a torch", "Mia casts Sleep", "asleep", "now level 2") if words not in chat
    ] == []
