"""Each shortcut gives what its plain rule gives."""

import sys

import pytest

from arbitre import bx
from arbitre.engine.odds.budgets import Allowance, SharedBudget
from arbitre.engine.odds.sampling import Sampler
from arbitre.engine.odds.trial import Question, Target
from arbitre.limits import Limits
from arbitre.rulesets.bx import shortcuts
from tests.rulesets.bx.builders import battle, caster, fight_of, hero, monster, orc, sheet

PLAIN_RULES = {
    "roll_damage": lambda text, play, purpose="damage": play.roll(text, purpose),
    "worked_out_once": lambda key, work, play: work(),
    "unchecked_copy": lambda model, **changes: model.changed(**changes),
}
CURSED = {"character": sheet(hp=2, equipment={"armor": "CHAINMAIL", "armorBonus": -1}), "action": "WITHDRAW"}
CLAWS = ["d4", "2d4+1", "1d6-2", "3", "2d6kh1"]
BRAWL = battle(
    [CURSED, hero(hp=None, spell={"damage": "1d6"})], [orc(count=2, damage=CLAWS)], theirs={"morale": 8}
)
WOUNDS = battle([CURSED], [orc(hp=2, damage=["1d2+1"])], ours={"subduing": True})
SPELL = battle([hero(hp=2, spell={"disables": True})], [orc(damage=["1d2"])])
GHOULS = fight_of([caster("CLERIC", 3, "cure-light-wounds"), sheet(hp=20)], [monster("ghoul", count=3)])
QUESTIONS = [
    (WOUNDS, "party.combatants.0.character.hp"),
    (WOUNDS, "party.combatants.0.action"),
    (WOUNDS, "monsters.combatants.0.subdualDamage"),
    (SPELL, "party.combatants.0.spell.disables"),
    (SPELL, "monsters.combatants.0.standing"),
]


def answers():
    rounds = [bx.combat_round(BRAWL, seed=seed).as_json() for seed in "abcdef"]
    rounds += [bx.fight(GHOULS, seed=seed).as_json() for seed in "ab"]
    odds = [bx.combat_round.odds(sides, path) for sides, path in QUESTIONS]
    assert {each.method for each in odds} == {"EXACT"}
    return rounds, [each.outcomes for each in odds]


@pytest.mark.parametrize("shortcut", PLAIN_RULES)
def test_a_shortcut_changes_neither_a_round_nor_its_odds(shortcut, monkeypatch):
    fast = answers()
    original = getattr(shortcuts, shortcut)
    users = [
        each for name, each in sys.modules.items() if ".bx." in name and vars(each).get(shortcut) is original
    ]
    assert len(users) > 1
    for module in users:
        monkeypatch.setattr(module, shortcut, PLAIN_RULES[shortcut])
    assert answers() == fast


def test_odds_count_the_fighters_who_draw_no_dice():
    def work(rounds):
        idle = battle([hero(count=60, action="WAIT")], [orc(count=60, action="WAIT")], maxRounds=rounds)
        return bx.fight.odds(idle, "winner", limits=Limits(odds_work=300_000))

    one, two = work(1), work(2)
    # Initiative goes one of three ways, so one round is three runs and two rounds are nine.
    assert two.work / 9 - one.work / 3 >= 120


def test_a_sampled_play_pays_for_the_spells_that_it_weighs_and_not_for_a_monster_s_size():
    def work(foe, *spells):
        sides = fight_of(
            [caster("ELF", 1, *spells)], [monster(foe, hp=9, count=9, action="WAIT")], meters=900
        )
        budget = SharedBudget(10**6)
        sampler = Sampler(Question(bx.fight, bx.fight.read(sides | {"maxRounds": 1}), {}, Limits()), budget)
        sampler.result([Target(None, Allowance(10**6))])
        return budget.total

    assert work("ghoul") == work("skeleton")
    # Sleep has two uses, which are each weighed against ten creatures.
    assert work("ghoul", "sleep") - work("ghoul", "read-languages") == 2 * (4 + 10 // 2)
