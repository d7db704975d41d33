from itertools import product

import pytest

from arbitre import sixtheme as six
from arbitre.errors import NotAllowed
from tests.referee import Fails, Refused, case, cases, played, refused
from tests.rulesets.sixtheme.builders import (
    ARCANA,
    DAGGER,
    PASS,
    duel,
    foe,
    hero,
    locked,
    mage,
    moves,
    portal,
    turn,
    uses,
)

GRAPPLE, WIN = {"aim": "GRAPPLE"}, [6, 6, 1, 1, 1]
LENDER = {"name": "Atout de groupe", "grants": "Expertise du combat"}
LOAN = {"feat": {"name": "Expertise du combat"}, "lender": "Orc"}
ITEM = LOAN | {"byItem": True}


def challenges(name, target="Orc", **sheet):
    return {"character": hero("Gardien", name=name, **sheet), "challenge": target}


def binds(target, **order):
    return uses("Entraves", targets=[target], **order)("Entraves", "Entraves")


def falls_and_is_saved(sheet):
    dying = played(six.harm, {"character": sheet, "points": 26}, 1).character
    rescue = {"patient": dying, "healer": hero(name="Bob"), "care": "SAVE_THE_DYING"}
    return played(six.heal, rescue | {"conditions": {"modifier": 30}}, 1).patient


test_ties = cases(
    case(
        "a gift of Destiny brings two sheets together too",
        "",
        six.spend_destiny,
        {
            "character": hero("Bénédiction", destiny=1, loans=[LOAN]),
            "use": "GIVE",
            "recipient": foe(body="DYING"),
        },
        [],
        {"character.loans": []},
    ),
    case(
        "a wrestler killed by a third party lets go",
        "serious-wound",
        six.strike,
        {
            "attacker": hero(**DAGGER),
            "defender": foe(hp=0, scene={"grappling": "Bob", "boundBy": "Circé", "challenging": "Bob"}),
        },
        [*WIN, 6, 1, 1, 1],
        {
            "defender.scene.grappling": None,
            "defender.scene.boundBy": None,
            "defender.scene.challenging": None,
        },
    ),
    case(
        "so does one who is knocked out",
        "knockout",
        six.strike,
        {
            "attacker": hero(**DAGGER),
            "defender": foe(scene={"grappling": "Bob"}),
            "blow": {"aim": "KNOCK_OUT"},
        },
        [1, *WIN, 1, 1, 1],
        {"defender.body": "UNCONSCIOUS", "defender.scene.grappling": None},
    ),
    case(
        "or whose mind gives way",
        "mental-shock",
        six.harm,
        {"character": hero(pe=0, scene={"grappling": "Bob"}), "counter": "ENERGY", "points": 6},
        [1, 1, 1],
        {"character.scene.grappling": None},
    ),
    case(
        "the next turn frees the survivor",
        "grapple-round feat.entraves feat.gardien",
        six.initiative,
        turn(
            hero(scene={"grappling": "orc", "boundBy": "Orc", "challengedBy": "Orc", "challenging": "Orc"}),
            foe(body="DEAD"),
        ),
        [1],
        {
            f"characters.0.scene.{field}": None
            for field in ("grappling", "boundBy", "challengedBy", "challenging")
        },
    ),
    case(
        "and one whose foe fell and was saved",
        "grapple-round feat.gardien",
        six.initiative,
        turn(hero(scene={"grappling": "Orc", "challengedBy": "Orc"}), foe()),
        [1, 2],
        {"characters.0.scene.grappling": None, "characters.0.scene.challengedBy": None},
    ),
    case(
        "but no one whose foe holds on",
        "initiative-order",
        six.initiative,
        turn(
            hero(scene={"grappling": "Orc", "challengedBy": "Orc"}),
            foe(scene={"grappling": "Ajax", "challenging": "Ajax"}),
        ),
        [1, 2],
        {"characters.0.scene.grappling": "Orc", "characters.0.scene.challengedBy": "Orc"},
    ),
    case(
        "the survivor strikes the fallen with all its dice",
        "grapple-round",
        six.strike,
        {"attacker": hero(scene={"grappling": "Orc"}, **DAGGER), "defender": foe(body="DYING")},
        [4, 3, 3, 2],
        {"margin": 0, "damage": 2},
    ),
    case(
        "one wrestler's death leaves the other hold",
        "grapple-round",
        six.maneuver,
        moves("DISENGAGE", opponent=foe(body="DEAD"), scene={"grappling": "Orc", "alsoGrappling": ["Troll"]}),
        [],
        Refused("grapple-round"),
    ),
    case(
        "the unconscious cannot be wrestled with",
        "grapple-start",
        six.strike,
        {"attacker": hero(), "defender": foe(body="UNCONSCIOUS"), "blow": GRAPPLE},
        [6, 6],
        {"hit": True, "attacker.scene.grappling": None, "defender.scene.grappling": None},
    ),
    case(
        "nor can a sleeper whom nothing wakes",
        "grapple-start feat.insomniaque",
        six.strike,
        {"attacker": hero(), "defender": foe("Insomniaque", scene={"asleep": True}), "blow": GRAPPLE},
        [6, 6],
        {"hit": True, "attacker.scene.grappling": None, "defender.scene.grappling": None},
    ),
    case(
        "a tie that breaks the winner's mind ends the grapple",
        "grapple-round mental-shock",
        six.wrestle,
        locked(
            first=hero(pe=0, scene={"grappling": "Orc"}), second=hero(name="Orc", scene={"grappling": "Ajax"})
        ),
        [3, 3, 3, 3, 6, 1, 1, 1, 1, 6, 1, 1, 2],
        {"firstWins": True, "ended": True, "second.scene.grappling": None},
    ),
    case(
        "the second may break off too",
        "grapple-round",
        six.wrestle,
        locked(secondBreaksOff=True),
        [1, 1, 6, 6],
        {"damage": 0, "ended": True, "first.scene.grappling": None, "second.scene.grappling": None},
    ),
    case(
        "a second binder joins the first",
        "feat.entraves",
        six.use_feat,
        binds(foe(scene={"boundBy": "Circé"})),
        [1, 6, 6, 6, 1, 1, 1],
        {"targets.0.scene.boundBy": "Circé", "targets.0.scene.alsoBoundBy": ["Ajax"]},
    ),
    case(
        "and loses only its own hold",
        "feat.entraves",
        six.use_feat,
        binds(foe(scene={"boundBy": "Ajax", "alsoBoundBy": ["Circé"]}), variant="CRUSH"),
        [1, 1, 1, 1, 6, 6, 6],
        {"targets.0.scene.boundBy": "Circé", "targets.0.scene.alsoBoundBy": []},
    ),
    case(
        "Entraves end with their victim",
        "feat.entraves",
        six.use_feat,
        binds(foe(hp=0, scene={"boundBy": "Ajax"}), variant="CRUSH"),
        [1, 6, 6, 6, 1, 1, 1, 4, 1, 1, 1],
        {"targets.0.body": "DYING", "targets.0.scene.boundBy": None},
    ),
    case(
        "Rappel takes a wrestler out of the hold",
        "feat.rappel",
        six.use_feat,
        uses("Rappel", {"marks": ["Tour"], "scene": {"grappling": "Orc", "boundBy": "Circé"}})("Rappel"),
        [1, 1, 1, 6, 6],
        {"character.scene.grappling": None, "character.scene.boundBy": None},
    ),
    case(
        "a feat lent by voice ends with its lender, and its stance with it",
        "feat.atout-de-groupe",
        six.strike,
        {
            "attacker": hero(loans=[LOAN], scene={"stance": "OFFENSIVE"}, **DAGGER),
            "defender": foe(body="DYING"),
        },
        [1, 1, 1],
        {"attacker.loans": [], "attacker.scene.stance": None},
    ),
    case(
        "an item outlasts its maker",
        "initiative-order",
        six.initiative,
        turn(hero(loans=[ITEM]), foe(body="DEAD")),
        [1],
        {"characters.0.loans.length": 1},
    ),
    case(
        "a dead ally leaves the group, and an unconscious one does not",
        "initiative-order",
        six.initiative,
        turn(
            hero(scene={"lendingTo": ["Orc", "Bob"]}), foe(body="DEAD"), foe(name="Bob", body="UNCONSCIOUS")
        ),
        [1],
        {"characters.0.scene.lendingTo": ["Bob"]},
    ),
    case(
        "a Gardien who keeps challenging a fallen foe pays nothing, and the turn goes on",
        "feat.gardien",
        six.initiative,
        {"combatants": [challenges("Ajax", scene={"challenging": "Orc"}), {"character": foe(body="DEAD")}]},
        [1],
        {"first": "Ajax", "characters.0.energy.current": 20, "characters.0.scene.challenging": None},
    ),
    case(
        "a sleeper hears no challenge",
        "feat.gardien",
        six.initiative,
        {"combatants": [challenges("Ajax"), {"character": foe(scene={"asleep": True})}]},
        [1],
        {"characters.0.energy.current": 20, "characters.1.scene.challengedBy": None},
    ),
    case(
        "an item that its maker has recalled is in no other hand",
        "feat.objet-merveilleux",
        six.initiative,
        turn(hero(loans=[ITEM, LOAN]), foe(loans=[ITEM])),
        [1, 2],
        {
            "characters.0.loans.length": 1,
            "characters.0.loans.0.byItem": False,
            "characters.1.loans.length": 1,
        },
    ),
    case(
        "the dead are not studied",
        "",
        six.initiative,
        {
            "combatants": [
                {"character": hero("Connaître son ennemi"), "study": "Orc"},
                {"character": foe(body="DEAD")},
            ]
        },
        [],
        Refused("serious-wound"),
    ),
    case(
        "a Gardien whose mind gives way under the cost challenges no one",
        "feat.gardien",
        six.initiative,
        {"combatants": [challenges("Ajax", pe=0), {"character": foe()}]},
        [6, 1, 1, 1, 2],
        {"characters.1.scene.challengedBy": None},
    ),
    case(
        "a sheet holds 41 wrestlers at most",
        "",
        six.strike,
        {
            "attacker": hero(),
            "defender": foe(scene={"grappling": "Bob", "alsoGrappling": list(map(str, range(40)))}),
            "blow": GRAPPLE,
        },
        [6, 6, 1, 1],
        Fails("BAD_INPUT"),
    ),
)


@pytest.mark.rule("sixtheme.grapple-start", "sixtheme.grapple-round")
def test_a_second_grappler_joins_the_first():
    first = played(six.strike, {"attacker": hero(), "defender": foe(), "blow": GRAPPLE}, WIN)
    second = played(
        six.strike, {"attacker": hero(name="Bob"), "defender": first.defender, "blow": GRAPPLE}, WIN[:-1]
    )
    bout = played(
        six.wrestle, {"first": first.attacker, "second": second.defender, "firstBreaksOff": True}, WIN[:-1]
    )
    assert (bout.first.scene.grappling, bout.second.scene.grappling) == (None, "Bob")
    assert not played(six.wrestle, {"first": second.attacker, "second": bout.second}, WIN).ended


@pytest.mark.rule("sixtheme.feat.gardien")
def test_each_of_two_guardians_costs_a_die_against_anyone_else():
    combatants = [challenges("Ajax"), challenges("Bob"), {"character": foe(**DAGGER)}]
    ajax, bob, orc = played(six.initiative, {"combatants": combatants}, [1] * 5).characters
    for target, dice in ((ajax, 2), (bob, 2), (hero(name="Circé"), 1)):
        assert played(six.strike, {"attacker": orc, "defender": target}, 3).margin == 3 * dice - 9


@pytest.mark.rule("sixtheme.feat.atout-de-groupe")
def test_a_group_feat_reaches_as_many_allies_as_charisma_over_all_its_uses():
    def lends(lender, name):
        return {"character": lender, "feat": "Atout de groupe", "targets": [hero(name=name)]}

    lender = hero("Expertise du combat", LENDER, charisma=2)
    for name in ("Bob", "Circé", "bob"):
        lender = played(six.use_feat, lends(lender, name)).character
    assert refused(six.use_feat, lends(lender, "Dora")) == "sixtheme.feat.atout-de-groupe"
    rested = played(six.end_scene, {"character": lender}).character
    assert played(six.use_feat, lends(rested, "Dora")).affected == ("Dora",)


def test_keeping_to_a_studied_foe_who_has_died_is_no_error():
    student = {"character": hero("Connaître son ennemi", scene={"studiedFoe": "Orc"}), "study": "Orc"}
    assert (
        played(six.initiative, {"combatants": [student, {"character": foe(body="DEAD")}]}, [1]).first
        == "Ajax"
    )


@pytest.mark.rule("sixtheme.feat.gardien")
def test_a_guardian_can_challenge_anew_once_its_foe_has_fallen_even_if_it_is_saved():
    troll = {"character": foe(name="Troll", hp=0)}
    ajax, troll = played(six.initiative, {"combatants": [challenges("Ajax", "Troll"), troll]}, 1).characters
    troll = played(six.harm, {"character": troll, "points": 6}, 1).character
    rescue = {"patient": troll, "healer": foe(), "care": "SAVE_THE_DYING", "conditions": {"modifier": 30}}
    troll = played(six.heal, rescue, 1).patient
    combatants = [{"character": ajax, "challenge": "Orc"}, {"character": foe()}, {"character": troll}]
    assert played(six.initiative, {"combatants": combatants}, 1).characters[0].scene.challenging == "Orc"


test_a_duel_starts_its_turns_as_initiative_does = cases(
    case(
        "a grapple and a challenge that the foe has dropped end",
        "grapple-round",
        six.duel,
        duel(hero(scene={"grappling": "Orc", "challengedBy": "Orc"}), maxTurns=1),
        3,
        {"first.scene.grappling": None, "first.scene.challengedBy": None},
    ),
    case(
        "a recalled item leaves its last holder",
        "feat.objet-merveilleux",
        six.duel,
        duel(hero(loans=[ITEM]), foe(loans=[ITEM]), maxTurns=1),
        3,
        {"first.loans": [], "second.loans.0.lender": "Orc"},
    ),
    case(
        "no duellist keeps up its Entraves, but a third party may",
        "feat.entraves",
        six.duel,
        duel(
            hero(scene={"boundBy": "Orc", "alsoBoundBy": ["Circé"]}),
            foe(scene={"boundBy": "Ajax"}),
            maxTurns=1,
        ),
        3,
        {"first.scene.boundBy": "Circé", "first.scene.alsoBoundBy": [], "second.scene.boundBy": None},
    ),
)


@pytest.mark.parametrize("body", ["ABLE", "UNCONSCIOUS", "DEFEATED"])
def test_a_rescue_leaves_a_character_as_it_was_before_dying(body):
    saved = falls_and_is_saved(hero(body=body, banner="RAISED"))
    assert (saved.body, saved.scene.before_dying) == (body, None)


def test_a_rescue_brings_no_tie_back():
    ties = dict.fromkeys(("grappling", "boundBy", "challengedBy", "challenging"), "Orc")
    blow = {"attacker": hero(scene=ties, loans=[LOAN, ITEM], **DAGGER), "defender": falls_and_is_saved(foe())}
    freed = played(six.strike, blow, 3).attacker
    assert (freed.scene, [loan.by_item for loan in freed.loans]) == (six.Scene(), [True])


def test_ties_made_after_a_rescue_hold_until_the_next_fall():
    caster = falls_and_is_saved(hero("Entraves", LENDER, charisma=1, wisdom=5))
    bound = played(six.use_feat, {"character": caster, "feat": "Entraves", "targets": [foe("Gardien")]}, 3)
    lent = played(
        six.use_feat, {"character": bound.character, "feat": "Atout de groupe", "targets": bound.targets}
    )
    start = {
        "combatants": [{"character": lent.character}, {"character": lent.targets[0], "challenge": "Ajax"}]
    }
    caster, victim = played(six.initiative, turn(*played(six.initiative, start, 3).characters), 3).characters
    assert (victim.scene.bound_by, victim.scene.challenging, len(victim.loans)) == ("Ajax", "Ajax", 1)
    _, victim = played(six.initiative, turn(falls_and_is_saved(caster), victim), 3).characters
    assert (victim.scene.bound_by, victim.scene.challenging, victim.loans) == (None, None, ())


@pytest.mark.parametrize(("save", "body"), [([5, 6], "UNCONSCIOUS"), ([6, 6], "ABLE")])
def test_a_knockout_that_leaves_its_target_dying_is_saved_against_at_the_rescue(save, body):
    spent = foe(constitution=1, hitPoints={"maximum": 20, "current": 0})
    blow = {"attacker": hero(**DAGGER), "defender": spent, "blow": {"aim": "KNOCK_OUT"}}
    dying = played(six.strike, blow, [1, 3, 3, 1, 1, 1, 6, 1, 1, 1]).defender
    rescue = {"patient": dying, "healer": hero(), "care": "SAVE_THE_DYING", "conditions": {"modifier": 30}}
    saved = played(six.heal, rescue, [1, 1, *save]).patient
    assert (dying.body, saved.body, saved.scene.knockout_saves) == ("DYING", body, ())


def borrows(feat, *feats, **sheet):
    return hero(*feats, loans=[{"feat": {"name": feat}, "lender": "Bob"}], **DAGGER, **sheet)


def drained(*feats, **sheet):
    return hero(*feats, name="Bob", energy={"maximum": 20, "current": 0}, **DAGGER, **sheet)


COLLAPSES = [6, 1, 1, 1]
test_what_was_declared_outlasts_a_lender_who_gives_way = cases(
    case(
        "a stance",
        "",
        six.initiative,
        {
            "combatants": [
                {"character": drained("Connaître son ennemi"), "study": "Orc"},
                {"character": borrows("Expertise du combat"), "stance": "OFFENSIVE"},
                {"character": foe()},
            ]
        },
        [*COLLAPSES, 3, 2],
        {"first": "Ajax", "characters.1.loans": [], "characters.1.scene.stance": None},
    ),
    case(
        "a sustained attack",
        "",
        six.strike,
        {
            "attacker": borrows("Attaque dévastatrice"),
            "defender": foe(),
            "blow": {"devastating": True},
            "supporters": [{"character": drained("Salopard"), "blow": {"opening": "GANG_UP"}}],
        },
        [*COLLAPSES, 5, 5, 3, 3, 1, 1, 1, 2, 2, 2],
        {"damage": 6, "attacker.loans": []},
    ),
    case(
        "a harangue",
        "",
        six.cooperate,
        {
            "members": [
                {"character": foe(), "advantage": "ATTACK"},
                {"character": drained("Chef charismatique"), "skill": "Présence"},
                {"character": borrows("Chef charismatique"), "skill": "Présence"},
            ]
        },
        [*COLLAPSES, 5, 5, 1, 5, 5, 5],
        {"support": 1, "characters.2.loans": []},
    ),
    case(
        "a bolt at the lender",
        "",
        six.mystic_attack,
        {
            "caster": borrows("Perce armure", "Arme mystique", levels=["MYSTIC"]),
            "bolt": "ARME_MYSTIQUE",
            "pierceArmor": True,
            "targets": [
                {
                    "character": drained(scene={"prone": True}) | {"gear": [{"item": "LEATHER_JACKET"}]},
                    "guard": {"payWhenProne": True},
                }
            ],
        },
        [1, 3, 3, 3, *COLLAPSES, 1, 1, 4, 1],
        {"damage": 4, "caster.loans": []},
    ),
    case(
        "a duel with the lender",
        "",
        six.duel,
        {
            "first": drained(),
            "second": borrows("Perce armure"),
            "secondTactics": {"pierceArmor": True},
            "maxTurns": 1,
        },
        [3, 3, *[1] * 6, *COLLAPSES, 1, 1, 1, 6, 6, 6, 4, 4, 4, 2],
        {"winner": "SECOND", "second.loans": []},
    ),
)


def in_stance(stance, *feats, scene=(), **sheet):
    return borrows("Expertise du combat", *feats, scene={"stance": stance, **dict(scene)}, **sheet)


ATTACKS = {"advantage": "ATTACK", "characteristic": "STRENGTH"}
test_a_borrowed_feat_counts_in_the_roll_though_its_lender_gives_way = cases(
    case(
        "leading",
        "",
        six.cooperate,
        {
            "members": [
                {"character": in_stance("OFFENSIVE"), **ATTACKS},
                {"character": drained("Chef charismatique"), "skill": "Présence"},
            ],
            "difficulty": 15,
        },
        [*COLLAPSES, 5, 5, 4, 4, 4, 4],
        {"total": 16, "characters.0.loans": []},
    ),
    case(
        "opposing",
        "",
        six.opposed_check,
        {
            "first": {"character": in_stance("OFFENSIVE"), **ATTACKS},
            "second": {"character": drained(scene={"prone": True}), "payWhenProne": True, **ATTACKS},
        },
        [*COLLAPSES, 4, 4, 4, 4, 1, 1],
        {"firstTotal": 16, "first.loans": []},
    ),
    case(
        "wrestling after a tie",
        "",
        six.wrestle,
        {
            "first": in_stance("OFFENSIVE", scene={"grappling": "Bob"}),
            "second": drained(scene={"grappling": "Ajax"}),
            "firstBreaksOff": True,
        },
        [2, 2, 2, 3, 3, 1, *COLLAPSES, 1, 1, 4, 5],
        {"firstWins": True, "first.loans": []},
    ),
    case(
        "meeting an opportunity",
        "",
        six.maneuver,
        {
            "character": in_stance("DEFENSIVE"),
            "move": "MOUNT",
            "opponent": drained("Opportuniste"),
            "opportunity": True,
        },
        [*COLLAPSES, 3, 3, 1, 1, 1, 6],
        {"damage": 0, "character.loans": []},
    ),
    case(
        "binding after a tie",
        "",
        six.use_feat,
        {
            "character": in_stance("OFFENSIVE", "Entraves", levels=["MYSTIC"]),
            "feat": "Entraves",
            "targets": [drained()],
        },
        [1, 1, 1, 2, 2, 2, 2, 2, 1, *COLLAPSES, 1, 1, 1, 6, 3, 3],
        {"success": True, "character.loans": []},
    ),
    case(
        "a chase after a tie",
        "",
        six.chase,
        {"pursuer": borrows("Célérité"), "quarry": drained()},
        [1, 3, 1, *COLLAPSES, 1],
        {"margin": 5, "pursuer.loans": []},
    ),
    case(
        "initiative",
        "",
        six.initiative,
        {
            "combatants": [
                {"character": drained("Connaître son ennemi"), "study": "Orc"},
                {"character": borrows("Réflexes éclairs")},
                {"character": foe()},
            ]
        },
        [*COLLAPSES, 3, 3, 5],
        {"first": "Ajax", "characters.1.loans": []},
    ),
)


def tough(**sheet):
    """Rolls three dice while the loan lasts, and two without it."""
    return borrows("Dur à cuire", wounds=1, **sheet)


SWORN = {"feat": {"name": "Ennemi juré", "choice": "Orcs"}, "lender": "Bob"}
test_a_loan_serves_until_the_end_of_the_call = cases(
    case(
        "crushing after a tie",
        "",
        six.use_feat,
        {
            "character": hero("Entraves", "Entraves", loans=[SWORN]),
            "feat": "Entraves",
            "variant": "CRUSH",
            "targets": [drained(kind="Orcs", scene={"boundBy": "Ajax"})],
        },
        [1, 2, 2, 2, 2, 2, 3, 1, *COLLAPSES, 6, 6, 6, 1, 1, 4],
        {"amount": 6, "character.loans": []},
    ),
    case(
        "a ritual",
        "",
        six.ritual,
        portal(
            tough(of="MYSTIC", skills=[ARCANA]),
            [{"character": drained(skills=[ARCANA]), "energyDice": 1}],
            energyDice=1,
            difficulty=14,
        ),
        [*COLLAPSES, 4, 4, 4, 4, 4],
        {"success": True, "caster.loans": []},
    ),
    case(
        "helping to forage",
        "",
        six.forage,
        {"character": drained("Manne"), "assistants": [tough()], "manna": True, "difficulty": 8},
        [*COLLAPSES, 4, 4, 4, 4, 4],
        {"success": True},
    ),
    case(
        "a poison after a tie",
        "",
        six.use_quality,
        {"character": tough(quality={"alchemy": 1}), "use": "POISON", "targets": [drained()]},
        [3, 3, 2, 2, 2, 1, *COLLAPSES, 4, 4, 1, 1, 4],
        {"amount": 4, "character.loans": []},
    ),
    case(
        "disengaging after a tie",
        "",
        six.maneuver,
        {"character": tough(), "move": "DISENGAGE", "opponent": drained()},
        [*[2] * 6, 1, *COLLAPSES, *[4] * 5],
        {"success": True, "character.loans": []},
    ),
    case(
        "holding a mount",
        "",
        six.initiative,
        {
            "combatants": [
                {"character": drained("Connaître son ennemi"), "study": "Ajax"},
                {"character": tough(scene={"mounted": True}, skills=["Conduite (Équitation)"] * 2)},
            ]
        },
        [*COLLAPSES, 1, 4, 4, 4],
        {"characters.1.scene.holdingMount": False, "characters.1.loans": []},
    ),
    case(
        "the Save against a bolt that fells the lender too",
        "",
        six.mystic_attack,
        {
            "caster": mage(name="Circé"),
            "bolt": "ARME_MYSTIQUE",
            "energyDice": 2,
            "targets": [
                {"character": sheet, "unawareDifficulty": 10}
                for sheet in (hero(name="Bob", hp=0), tough(hp=0))
            ],
        },
        [1, 1, 6, 6, 6, 3, 3, 3, 3, 1, 1, 1, *PASS],
        {"targets.1.character.body": "ABLE", "targets.1.character.loans": []},
    ),
    case(
        "the Save against a coup de grâce",
        "",
        six.coup_de_grace,
        {"killer": drained(scene={"prone": True}), "victim": tough(), "chained": True},
        [*COLLAPSES, 3, 1, 1, 1],
        {"killed": False, "victim.loans": []},
    ),
    case(
        "a Miracle",
        "",
        six.heal,
        {"patient": tough(hp=1), "healer": drained("Miracle"), "miracle": True},
        [*COLLAPSES, 1],
        {"patient.loans": []},
    ),
    case(
        "a challenge outlasts it",
        "",
        six.initiative,
        turn(
            borrows("Gardien", scene={"challenging": "Orc"}),
            drained(body="DEAD"),
            foe(scene={"challengedBy": "Ajax"}),
        ),
        [1, 2],
        {"characters.0.loans": [], "characters.2.scene.challengedBy": "Ajax"},
    ),
)

test_what_is_recalled = cases(
    case(
        "a wrestler whose foe left by Rappel can give chase",
        "",
        six.chase,
        {"pursuer": foe(scene={"grappling": "Ajax"}), "quarry": hero("Rappel", marks=["Tour"])},
        [2, 1],
        {"caught": True, "pursuer.scene.grappling": None},
    ),
    case(
        "a mark alone frees no one",
        "",
        six.chase,
        {
            "pursuer": foe(scene={"grappling": "Ajax"}),
            "quarry": hero("Rappel", marks=["Tour"], scene={"grappling": "Orc"}),
        },
        [],
        Refused("grapple-round"),
    ),
    case(
        "an item comes back from a dead holder",
        "feat.objet-merveilleux",
        six.use_feat,
        {
            "character": foe({"name": "Objet merveilleux", "grants": "Expertise du combat"}, skills=[ARCANA]),
            "feat": "Objet merveilleux",
            "targets": [hero(body="DEAD", loans=[ITEM])],
        },
        [1, *PASS],
        {"targets.0.loans": [], "character.loans.0.lender": "Orc"},
    ),
)


def test_an_item_recalled_from_afar_and_handed_on_has_one_holder():
    def use(maker, faces=(), **more):
        return played(six.use_feat, {"character": maker, "feat": "Objet merveilleux", **more}, list(faces))

    maker = foe({"name": "Objet merveilleux", "grants": "Expertise du combat"}, skills=[ARCANA], loans=[ITEM])
    first = use(maker, variant="GIVE", targets=[hero()])
    second = use(use(first.character, [1, *PASS]).character, variant="GIVE", targets=[hero(name="Bob")])
    after = played(six.initiative, turn(second.character, *first.targets, *second.targets), [1, 2, 3])
    assert [len(sheet.loans) for sheet in after.characters] == [0, 0, 1]


def tied_to(name):
    loan = LOAN | {"lender": name}
    scenes = [{field: name} for field in ("grappling", "boundBy", "challenging", "challengedBy")]
    return [{}, {"loans": [loan]}, *({"scene": scene} for scene in (*scenes, {"lendingTo": [name]}))]


@pytest.mark.parametrize(
    ("operation", "roles", "body"),
    [(six.chase, ("pursuer", "quarry"), "ABLE"), (six.coup_de_grace, ("killer", "victim"), "UNCONSCIOUS")],
)
def test_two_sheets_of_one_name_fare_as_they_would_under_two_names(operation, roles, body):
    def outcomes(one, other):
        for ours, theirs in product(tied_to(other), tied_to(one)):
            sheets = hero(name=one, **ours), foe(name=other, body=body, **theirs)
            try:
                outcome = operation(dict(zip(roles, sheets, strict=True)), seed="1").result
            except NotAllowed as refusal:
                outcome = refusal.rule
            yield repr(outcome).replace("Zog", "Orc")

    assert list(outcomes("Orc", "Orc")) == list(outcomes("Orc", "Zog"))
