"""Chains of operations over a few sheets, and what the book says always holds."""

from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from arbitre import alternatif
from arbitre.engine import dump
from arbitre.errors import NotAllowed
from arbitre.rulesets.alternatif.time import pass_time
from arbitre.rulesets.alternatif.time.timeline import Timeline
from tests.referee import refused
from tests.rulesets.alternatif.builders import (
    ADVENTURES,
    CALM_REGIMENS,
    FRACTURE,
    POPPY,
    REGIMENS,
    TABLE,
    exhausted,
    later,
    randall,
    span,
    stretch,
    wounded,
)

STARTS = [
    randall(hitDie=10),
    randall(hitDie=4, constitution=6, sorcerer=True),
    *(
        sheet | {"hitDie": 8}
        for sheet in (
            wounded(2, FRACTURE),
            wounded(-1),
            wounded(1),
            exhausted(SLEEP=13),
            later(randall(), "1 days", food=False),
            later(wounded(3), "29 hours", water=False),
        )
    ),
]
ACTIONS = [
    (alternatif.ritual, {"drawOnConstitution": True}),
    (alternatif.cantrip, {"drawOnConstitution": True}),
    (alternatif.strain, {"rounds": 3}),
    (alternatif.exhaust, {"cause": "EFFORT", "points": 9}),
]
EVENTS = [
    *ADVENTURES,
    (alternatif.apply_poison, {"poison": POPPY | {"dc": 25}}),
    (alternatif.apply_poison, {"poison": POPPY | {"dc": 25, "full": {"incapacity": "Paralysis"}}}),
    (alternatif.spell_damage, {"damage": "4d6", "wideArea": True, "save": {}, "effectTable": TABLE}),
    (alternatif.immersion, {"medium": {"body": "1d2", "endurance": "2d6", "periods": 2}}),
    (alternatif.sneak_attack, {"dice": "1d8+2", "dc": 12}),
    (alternatif.negative_attack, {}),
    (alternatif.healing_roll, {}),
    (alternatif.poultice, {}),
    (alternatif.gain_level, {}),
]
CURES = [{"remedy": "HEAL"}, {"remedy": "MIRUVOR", "sips": 4}]
LIVES = [*REGIMENS, *CALM_REGIMENS, {"effort": {"hours": 3}}, {"climate": "FREEZING"}]

anyone = st.integers(0, 1)
seeds = st.integers(0, 999).map(str)


def cannot_move(sheet):
    effects = [*sheet["mutilations"], *(effect for wound in sheet["wounds"] for effect in wound["effects"])]
    drugged = {"Sleep", "Paralysis"} & set(sheet["incapacities"])
    return bool(sheet["body"] <= 0 or drugged or any(effect["paralysis"] for effect in effects))


def cannot_act(sheet):
    return cannot_move(sheet) or (sheet["currentConstitution"] <= 3 and sheet["constitutionLost"] > 0)


def lost_to(sheet, *causes):
    return sum(loss["points"] for loss in sheet["constitutionLosses"] if loss["cause"] in causes)


def examined(sheet):
    return dump(alternatif.examine({"target": sheet}).result.target)


class Party(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.sheets = []

    @initialize(starts=st.lists(st.sampled_from(STARTS), min_size=2, max_size=2))
    def gather(self, starts):
        self.sheets = [examined(start) for start in starts]

    def keep(self, who, result):
        """Keep a sheet. The dead undergo nothing more, and a newcomer takes their place."""
        sheet = dump(result.target)
        self.check(sheet)
        if sheet["condition"] == "DEAD":
            for operation, fields in [*ACTIONS, *EVENTS]:
                assert refused(operation, {"target": sheet, **fields}) == "alternatif.death"
            sheet = examined(STARTS[who])
        self.sheets[who] = sheet

    def check(self, sheet):
        assert examined(sheet) == sheet
        assert 0 <= sheet["endurance"] <= (sheet["currentMaxEndurance"] if sheet["body"] >= 0 else 0)
        assert 0 <= (sheet["resources"] or 0) <= sheet["resourceThreshold"]
        assert sheet["body"] <= sheet["maxBody"] <= 6
        if sheet["condition"] != "DEAD":
            assert max([sheet["body"], *(wound["healsAt"] for wound in sheet["wounds"])]) >= sheet["maxBody"]
        assert (sheet["condition"] == "DEAD") == (sheet["body"] < -10 or sheet["currentConstitution"] <= 0)

    @rule(who=anyone, event=st.sampled_from(EVENTS), seed=seeds)
    def something_happens(self, who, event, seed):
        operation, fields = event
        if (
            len(self.sheets[who]["poisons"]) < 8
            and len(self.sheets[who]["diseases"]) < 8
            and self.sheets[who]["level"] < 20
        ):
            try:
                result = operation({"target": self.sheets[who], **fields}, seed=seed).result
            except NotAllowed:
                return
            self.keep(who, result)

    @rule(who=anyone, action=st.sampled_from(ACTIONS), seed=seeds)
    def only_the_able_act(self, who, action, seed):
        (operation, fields), sheet = action, self.sheets[who]
        try:
            result = operation({"target": sheet, **fields}, seed=seed).result
        except NotAllowed:
            assert cannot_act(sheet)
        else:
            assert not cannot_act(sheet)
            self.keep(who, result)

    @rule(who=anyone)
    def only_those_who_can_move_dodge(self, who):
        ray = {"target": self.sheets[who], "danger": "RAY", "modifier": 100}
        assert alternatif.resist(ray, faces=[10]).result.success != cannot_move(self.sheets[who])

    @rule(who=anyone, cure=st.sampled_from(CURES))
    def magic_is_no_meal(self, who, cure):
        sheet = self.sheets[who]
        cured = alternatif.cure({"target": sheet, **cure}).result
        if lost_to(sheet, "HUNGER", "THIRST"):
            spent = dump(cured.target) | {
                "endurance": 0,
                "constitutionLosses": [{"cause": "COLD", "points": 1}],
            }
            hour = alternatif.pass_time(stretch(spent, "1 hours", food=False, water=False), seed="fast")
            assert lost_to(dump(hour.result.target), "COLD") == 1
        self.keep(who, cured)

    @rule(
        who=anyone,
        life=st.sampled_from(LIVES),
        first=st.integers(1, 100),
        second=st.integers(1, 100),
        seed=seeds,
    )
    def a_period_equals_its_parts(self, who, life, first, second, seed):
        sheet = self.sheets[who]
        period = stretch(sheet, f"{first + second} hours", **life)
        whole = alternatif.pass_time(period, seed=seed)
        with patch.object(pass_time, "QuickTimeline", Timeline):
            assert dump(alternatif.pass_time(period, seed=seed).result) == dump(whole.result)
        part = alternatif.pass_time(
            period | {"duration": span(f"{first} hours")}, faces=[draw.face for draw in whole.draws]
        )
        if part.result.survived:
            rest = stretch(dump(part.result.target), f"{second} hours", **life)
            part = alternatif.pass_time(rest, faces=part.unused_faces)
        assert dump(part.result.target) == dump(whole.result.target)
        for moment in whole.result.timeline:
            assert moment.happening != "EFFORT" or moment.constitution >= 3
        self.keep(who, whole.result)

    @rule(who=anyone, rounds=st.integers(2, 8))
    def an_aura_equals_its_rounds(self, who, rounds):
        sheet = self.sheets[who]
        whole = alternatif.negative_aura({"target": sheet, "rounds": rounds}).result
        for _ in range(rounds):
            if sheet["condition"] != "DEAD":
                sheet = dump(alternatif.negative_aura({"target": sheet}).result.target)
        assert sheet == dump(whole.target)

    @invariant()
    def the_sheet_says_who_can_act(self):
        for sheet in self.sheets:
            assert sheet["canAct"] != cannot_act(sheet)


TestParty = Party.TestCase
TestParty.settings = settings(max_examples=25, stateful_step_count=15)
