from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import SNARED, declares, foe, hero, item, turn

PASSING = ("surprised", "offGuard", "holdingMount", "gangedUp", "gaveDestiny")

test_initiative = cases(
    case(
        "the highest acts first",
        "initiative-order initiative-score",
        six.initiative,
        turn(hero(), foe(dexterity=1, wisdom=2)),
        [5, 3],
        {"first": "Orc", "order.0.total": 6, "order.1.rank": 2},
    ),
    case(
        "ties act together",
        "initiative-order",
        six.initiative,
        turn(hero(), foe()),
        3,
        {"first": None, "order.1.rank": 1},
    ),
    case(
        "a mystic armour on its last turn fades",
        "feat.armure-mystique",
        six.initiative,
        turn(hero(scene={"mysticArmor": 2})),
        [1],
        {"characters.0.scene.mysticArmor": 0, "characters.0.scene.mysticArmorTurns": 0},
    ),
    case(
        "a new turn gives back the action that went to a mount",
        "",
        six.initiative,
        turn(hero(scene={"holdingMount": True})),
        [1],
        {"characters.0.scene.holdingMount": False},
    ),
    case(
        "a mystic armour loses one turn at a time",
        "",
        six.initiative,
        turn(hero(scene={"mysticArmor": 2, "mysticArmorTurns": 3})),
        [1],
        {"characters.0.scene.mysticArmor": 2, "characters.0.scene.mysticArmorTurns": 2},
    ),
    case(
        "each point of overload takes 1 off initiative",
        "overload",
        six.initiative,
        turn(hero(dexterity=2, wisdom=1, gear=[{"item": "RATION", "quantity": 10}])),
        [4],
        {"order.0.total": 5},
    ),
    case(
        "a cut to the leg takes 2 off for each degree, for one turn",
        "critical-hit",
        six.initiative,
        turn(hero(scene={"legCutComing": 2})),
        [6],
        {"order.0.total": 2, "characters.0.scene.legCutComing": 0, "characters.0.movement": 4},
    ),
    *(
        case(
            f"a new turn ends {flag}",
            "",
            six.initiative,
            turn(hero(scene={flag: True})),
            [1],
            {f"characters.0.scene.{each}": False for each in PASSING},
        )
        for flag in PASSING
    ),
    case(
        "a wound takes the die of initiative",
        "wound-penalties",
        six.initiative,
        turn(hero(wounds=1, dexterity=2)),
        [],
        {"order.0.total": 2},
    ),
    case(
        "equal totals share a rank",
        "initiative-order",
        six.initiative,
        turn(hero(), foe(), foe(name="Troll")),
        [2, 5, 5],
        {"first": None, "order.0.rank": 1, "order.1.rank": 1, "order.2.rank": 3, "order.2.name": "Ajax"},
    ),
    case(
        "a sleeper takes no stance",
        "",
        six.initiative,
        declares({"scene": {"asleep": True}}, stance="OFFENSIVE")("Expertise du combat"),
        1,
        Refused("feat.que-d-un-oeil"),
    ),
    case(
        "a cut to the leg lasts one turn",
        "",
        six.initiative,
        turn(hero(scene={"thisTurn": {"legCut": 1}})),
        [3],
        {"order.0.total": 3},
    ),
    case(
        "and so does a trap",
        "",
        six.initiative,
        turn(hero(**SNARED)),
        [3],
        {"characters.0.scene.thisTurn.snares": []},
    ),
    case(
        "a wound takes one die of two",
        "",
        six.initiative,
        turn(hero("Réflexes éclairs", wounds=1)),
        [3],
        {"order.0.total": 3},
    ),
    *(
        case(
            f"a sleeper makes no {kind}",
            "",
            six.initiative,
            declares({"scene": {"asleep": True}}, **{kind: "Orc"})("Gardien", "Connaître son ennemi"),
            [],
            Refused("feat.que-d-un-oeil"),
        )
        for kind in ("study", "challenge")
    ),
    case(
        "an item is not taken back by another who holds its like",
        "",
        six.initiative,
        turn(hero(name="Bob", loans=[item("Célérité")]), foe(loans=[item("Célérité")])),
        3,
        {"characters.0.loans.length": 1, "characters.1.loans.length": 1},
    ),
)


def test_keeping_a_studied_foe_without_the_feat_is_told():
    call = declares({"scene": {"studiedFoe": "Orc"}}, study="Orc")

    def told(*feats):
        steps = six.initiative(call(*feats), faces=[1, 2]).steps
        return any("does not have this feat" in step.text for step in steps)

    assert told()
    assert not told("Connaître son ennemi")
