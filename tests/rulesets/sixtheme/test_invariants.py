"""Four characters go through any chain of operations, and what the book says of every state stays true."""

from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from arbitre import sixtheme as six
from arbitre.engine import Result, dump
from arbitre.errors import NotAllowed
from tests.rulesets.sixtheme.builders import ARCANA, MEDICINE, STOCK, TRAINED, TRAPS, hero

FEATS = (
    *TRAINED,
    "Gardien",
    "Entraves",
    "Entraves",
    "Arme mystique",
    "Opportuniste",
    "Connaître son ennemi",
    {"name": "Atout de groupe", "grants": "Opportuniste"},
)
ABLE = {"of": "MYSTIC", "skills": [ARCANA, MEDICINE, TRAPS], "charisma": 1, "quality": STOCK, "level": 2}
CAST = (
    hero(*FEATS, name="Ajax", hp=4, pe=3, strength=3, gear=["LIGHT_WEAPON", "BASTARD_SWORD"], **ABLE),
    hero(
        *FEATS,
        name="Bob",
        hp=0,
        strength=4,
        gear=[{"item": "PISTOL", "quantity": 2}],
        banner="LOWERED",
        **ABLE,
    ),
    hero(*FEATS, name="Orc", hp=0, pe=0, player=False, gear=["HEAVY_WEAPON", "RATION"], **ABLE),
    hero(*FEATS, name="Troll", hp=2, player=False, size=1, **ABLE),
)
NAMES = [sheet["name"] for sheet in CAST]
anyone = st.sampled_from(NAMES)
pairs = st.permutations(NAMES).map(lambda names: names[:2])


def opened(sheet):
    return six.profile.read({"character": sheet}).character


def sheets_in(value):
    if isinstance(value, six.Character):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from sheets_in(item)
    elif isinstance(value, Result):
        yield from sheets_in(tuple(getattr(value, name) for name in type(value).__annotations__))


def wrestlers(sheet):
    return {sheet.scene.grappling, *sheet.scene.also_grappling} - {None}


def holders(sheet):
    return wrestlers(sheet) | {sheet.scene.bound_by, *sheet.scene.also_bound_by} - {None}


def ties(sheet):
    scene, lenders = sheet.scene, (loan.lender for loan in sheet.loans)
    return holders(sheet) | {scene.challenging, scene.challenged_by, *scene.also_challenged_by, *lenders} - {
        None
    }


def is_awake(sheet):
    return sheet.body == "ABLE" and sheet.mind == "SOUND" and not sheet.scene.asleep


class Table(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10_000))
    def sit_down(self, seed):
        self.sheets = {sheet["name"]: opened(sheet) for sheet in CAST}
        self.seed = seed

    def play(self, operation, input, *doers):
        """The result, or None for a refusal. `doers` are the sheets of those who do something."""
        self.seed += 1
        with suppress(NotAllowed):
            result = operation(input, seed=str(self.seed)).result
            assert all(map(is_awake, doers)), "the dead, the fallen and the sleeping do nothing"
            after = {sheet.name: sheet for sheet in sheets_in(result)}
            assert after
            fallen = {name for name, sheet in after.items() if sheet.out_of_action}
            for name, sheet in after.items():
                assert opened(dump(sheet)) == sheet, "every returned sheet is accepted"
                assert sheet.body == "DEAD" or self.sheets[name].body != "DEAD", "the dead stay dead"
                assert not sheet.scene.two_handed or any(
                    piece.item == "BASTARD_SWORD" and not piece.stowed for piece in sheet.gear
                ), "a grip has its weapon"
                assert not ties(sheet) & fallen, "a tie has two ends that stand"
            self.sheets |= after
            return result

    def two(self, pair):
        return self.sheets[pair[0]], self.sheets[pair[1]]

    @rule(pair=pairs, aim=st.sampled_from(["GRAPPLE", "GRAPPLE", "WOUND", "KNOCK_OUT"]))
    def strike(self, pair, aim):
        one, other = self.two(pair)
        blow = {"aim": aim, "modifier": 8}
        result = self.play(six.strike, {"attacker": one, "defender": other, "blow": blow}, one)
        if result and not (result.defender.out_of_action or result.attacker.out_of_action):
            assert wrestlers(result.defender) >= wrestlers(other), "a new hold does not undo an old one"

    @precondition(lambda self: any(map(wrestlers, self.sheets.values())))
    @rule(lets_go=st.booleans())
    def wrestle(self, lets_go):
        one = next(filter(wrestlers, self.sheets.values()))
        other = self.sheets[min(wrestlers(one))]
        self.play(six.wrestle, {"first": one, "second": other, "firstBreaksOff": lets_go}, one, other)

    @rule(pair=pairs, feat=st.sampled_from(["Entraves", "Atout de groupe"]))
    def use_feat(self, pair, feat):
        one, other = self.two(pair)
        if result := self.play(six.use_feat, {"character": one, "feat": feat, "targets": [other]}, one):
            assert len(result.character.scene.lending_to) <= one.characteristics.charisma

    @rule(pair=pairs)
    def cast(self, pair):
        one, other = self.two(pair)
        self.play(
            six.mystic_attack,
            {"caster": one, "bolt": "ARME_MYSTIQUE", "targets": [{"character": other}]},
            one,
        )

    @rule(pair=pairs)
    def set_a_trap(self, pair):
        one, other = self.two(pair)
        self.play(six.use_quality, {"character": one, "use": "TRAP", "points": 3, "targets": [other]}, one)

    @rule(pair=pairs, care=st.sampled_from(["FIRST_AID", "SAVE_THE_DYING", "TREAT_INJURY"]))
    def heal(self, pair, care):
        one, other = self.two(pair)
        self.play(
            six.heal, {"healer": one, "patient": other, "care": care, "conditions": {"modifier": 20}}, one
        )

    @rule(pair=pairs)
    def chase(self, pair):
        one, other = self.two(pair)
        if self.play(six.chase, {"pursuer": one, "quarry": other}, one, other):
            assert not holders(one) | holders(other), "the held do not run"

    @rule(name=anyone, surprised=st.booleans())
    def what_a_turn_allows_can_be_done(self, name, surprised):
        sheet = self.sheets[name]
        sheet = sheet.changed(scene=sheet.scene.changed(surprised=surprised))
        if is_awake(sheet):
            plan = six.plan_turn({"character": sheet, "actions": 0}).result
            six.plan_turn({"character": sheet, "actions": plan.actions_allowed, "steps": plan.steps_allowed})

    @rule(pair=pairs, challenges=st.booleans())
    def start_a_turn(self, pair, challenges):
        combatants = [
            {"character": sheet, "challenge": pair[1] if challenges and name == pair[0] else None}
            for name, sheet in self.sheets.items()
        ]
        if result := self.play(six.initiative, {"combatants": combatants}):
            assert {place.name for place in result.order} == {
                s.name for s in result.characters if is_awake(s)
            }
            for sheet in result.characters:
                assert all(sheet.name in wrestlers(self.sheets[name]) for name in wrestlers(sheet))

    @rule(
        pair=pairs,
        distance=st.sampled_from([0, 8]),
        footwork=st.sampled_from(["STAND", "CLOSE_IN", "KEEP_AWAY"]),
        extra=st.sampled_from([{}, {"offHand": True}, {"twoHanded": True}, {"bolt": "ARME_MYSTIQUE"}]),
    )
    def duel(self, pair, distance, footwork, extra):
        one, other = self.two(pair)
        fight = {
            "first": one,
            "second": other,
            "distance": distance,
            "maxTurns": 2,
            "criticals": ["DISARM", "KNOCK_DOWN"],
            "firstTactics": {"footwork": footwork, "study": True, "extinguish": True, **extra},
            "secondTactics": {"opportunist": True},
        }
        result = self.play(six.duel, fight, one, other)
        if result and not one.energy.current and not (one.player and other.player):
            assert result.first.energy == one.energy, "a duellist spends no energy that it lacks"
        if result and other.name in wrestlers(result.first):
            assert result.distance == 0, "wrestlers are in melee"

    @rule(pair=pairs)
    def the_first_blow_of_a_duel_is_a_strike(self, pair):
        one, other = (sheet.changed(scene=six.Scene()) for sheet in self.two(pair))
        if is_awake(one) and is_awake(other) and not any(piece.shoots for piece in one.gear):
            fight = six.duel(
                {"first": one, "second": other, "surprised": "SECOND", "maxTurns": 1}, seed=str(self.seed)
            )
            faces = [draw.face for draw in fight.draws if draw.purpose != "initiative"]
            blow = six.strike({"attacker": one, "defender": other, "surprise": True}, faces=faces).result
            assert (blow.attacker, blow.defender) == (fight.result.first, fight.result.second)

    @rule(pair=pairs, opportunity=st.booleans())
    def disengage(self, pair, opportunity):
        one, other = self.two(pair)
        move = {"character": one, "move": "DISENGAGE", "opponent": other, "opportunity": opportunity}
        result = self.play(six.maneuver, move, one, *[other] * opportunity)
        if result and result.success:
            assert not holders(result.character), "the held do not leave"

    @rule(pair=pairs)
    def finish_off(self, pair):
        one, other = self.two(pair)
        if self.play(six.coup_de_grace, {"killer": one, "victim": other}, one):
            assert not is_awake(other), "only the helpless are finished off"

    @rule(name=anyone)
    def meet_flames(self, name):
        sheet = self.sheets[name]
        result = self.play(six.fire, {"character": sheet, "difficulty": None if sheet.scene.burning else 10})
        assert not result or result.burning or is_awake(sheet), "the helpless dodge nothing"

    @rule(name=anyone)
    def fall_asleep(self, name):
        if not self.sheets[name].out_of_action:
            self.play(six.end_scene, {"character": self.sheets[name]})
            self.sheets[name] = self.sheets[name].changed(scene=six.Scene(asleep=True))

    @rule(name=anyone, days=st.integers(2, 4), rations=st.sampled_from([None, 0]))
    def a_period_equals_its_parts(self, name, days, rations):
        sheet = self.sheets[name]
        if sheet.body != "DEAD":
            whole = six.pass_days({"character": sheet, "days": days, "rations": rations}, seed=str(self.seed))
            faces = [draw.face for draw in whole.draws]
            for _ in range(days):
                if sheet.body != "DEAD":
                    day = six.pass_days({"character": sheet, "rations": rations}, faces=faces)
                    sheet, faces = day.result.character, list(day.unused_faces)
            assert sheet == whole.result.character
            self.sheets[name] = sheet

    @invariant()
    def pools_stay_in_bounds_and_the_fallen_hold_no_one(self):
        for sheet in self.sheets.values():
            assert all(0 <= each.current <= each.maximum for each in (sheet.hit_points, sheet.energy))
            assert not (sheet.out_of_action and holders(sheet))


TestTable = pytest.mark.unwatched(Table.TestCase)
TestTable.settings = settings(max_examples=25, stateful_step_count=25)
