from arbitre import sixtheme as six
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.sixtheme.builders import HELPLESS, MAILED, bolt, casts, foe, hero, mage

FIGHTING = {"levels": ["MYSTIC", "MYSTIC", "FIGHTER"]}
BRACED = {"character": MAILED, "guard": {"brace": True}}


def mental(*feats, **more):
    return bolt(hero("Frappe mentale", *feats, of="MYSTIC"), HELPLESS, bolt="FRAPPE_MENTALE", **more)


test_combat_feats = cases(
    case(
        "Attaque dévastatrice trades a die for 2D6",
        "feat.attaque-devastatrice",
        six.mystic_attack,
        bolt(mage("Attaque dévastatrice"), HELPLESS, devastating=True),
        [1, 3, 3, 1, 1, 1, 1],
        {"damage": 4, "targets.0.margin": 7},
    ),
    case(
        "which two targets share",
        "feat.attaque-devastatrice",
        six.mystic_attack,
        bolt(
            mage("Attaque dévastatrice"),
            HELPLESS,
            devastating=True,
            targets=[{"character": HELPLESS | {"name": name}} for name in "AB"],
        ),
        3,
        {"targets.0.damage": 6, "targets.1.damage": 6},
    ),
    case(
        "Frappe mentale takes it too",
        "feat.attaque-devastatrice",
        six.mystic_attack,
        mental("Attaque dévastatrice", devastating=True),
        [1, 3, 3, 1, 1, 1],
        {"targets.0.character.energy.current": 17},
    ),
    case(
        "Rage adds 1 and a die",
        "feat.dos-au-mur",
        six.mystic_attack,
        bolt(mage("Dos au mur", hp=0) | FIGHTING, HELPLESS, rage=True),
        3,
        {"damage": 9, "targets.0.margin": 11, "caster.scene.rageSpent": 1},
    ),
    case(
        "only at 0 hit points",
        "feat.dos-au-mur",
        six.mystic_attack,
        bolt(mage("Dos au mur") | FIGHTING, HELPLESS, rage=True),
        [],
        Refused("feat.dos-au-mur"),
    ),
    case(
        "a margin of 9 can knock down",
        "critical-hit",
        six.mystic_attack,
        bolt(mage(), HELPLESS, criticals=["KNOCK_DOWN"]),
        3,
        {"damage": 6, "targets.0.character.scene.prone": True},
    ),
    case(
        "a mind takes no critical hit",
        "",
        six.mystic_attack,
        mental(criticals=["KNOCK_DOWN"]),
        [],
        BadField("bolt"),
    ),
    case(
        "Armurerie takes 2 off a bolt",
        "armoury",
        six.mystic_attack,
        bolt(mage(), MAILED, targets=[BRACED], partyQuality={"armory": 1}),
        [1, 6, 6, 6, 1, 1, 1, 4, 4],
        {"damage": 2, "partyQuality.armory": 0},
    ),
    case(
        "and needs a point",
        "armoury",
        six.mystic_attack,
        bolt(mage(), MAILED, targets=[BRACED]),
        [],
        Refused("armoury"),
    ),
    case(
        "the party's last point serves one target",
        "armoury",
        six.mystic_attack,
        bolt(
            mage(),
            MAILED,
            targets=[BRACED, BRACED | {"character": MAILED | {"name": "Bob"}}],
            partyQuality={"armory": 1},
        ),
        [1, 6, 6, 6, 1, 1, 1, 5, 1, 1, 1, 5],
        {"targets.0.damage": 0, "targets.1.damage": 1},
    ),
    case(
        "the first targets take the odd die and the odd point",
        "feat.arme-mystique",
        six.mystic_attack,
        casts(
            "ARME_MYSTIQUE",
            foe(wounds=3),
            foe(name="Troll", wounds=3),
            foe(name="Ogre", wounds=3),
            dice=2,
            dexterity=4,
        )("Arme mystique"),
        2,
        {
            "targets.0.damage": 6,
            "targets.1.damage": 3,
            "targets.2.damage": 3,
            "damage": 12,
            "hits": 3,
            "energySpent": 4,
        },
    ),
    case(
        "a bolt that misses deals nothing",
        "feat.arme-mystique",
        six.mystic_attack,
        bolt(mage(dexterity=1), foe()),
        [1, 1, 1, 1, 6, 6, 6],
        {"hits": 0, "damage": 0, "targets.0.margin": -13},
    ),
    case(
        "Parade de projectiles does not block a bolt",
        "",
        six.mystic_attack,
        bolt(mage(), foe("Parade de projectiles", strength=4, gear=["LIGHT_WEAPON"])),
        3,
        {"targets.0.margin": 1},
    ),
    *(
        case(
            f"shares of {shares} do not make a bonus of {bonus}",
            "",
            six.mystic_attack,
            casts(
                "ARME_MYSTIQUE",
                *(
                    {"character": foe(name=name), "bonus": share}
                    for name, share in zip("ABC", shares, strict=True)
                ),
                dice=2,
                dexterity=bonus,
            )("Arme mystique"),
            3,
            Refused("feat.arme-mystique"),
        )
        for bonus, shares in ((3, (1, 1, 0)), (1, (1, 1, -1)), (3, (2, 2, -1)), (0, (1, -1, 0)))
    ),
    case(
        "a caster one Size larger adds 4",
        "",
        six.mystic_attack,
        casts("ARME_MYSTIQUE", HELPLESS, size=1)("Arme mystique"),
        3,
        {"damage": 10},
    ),
    case(
        "armour does not stop Frappe mentale",
        "",
        six.mystic_attack,
        casts("FRAPPE_MENTALE", MAILED)("Frappe mentale"),
        3,
        {"damage": 3},
    ),
    case(
        "shares cannot pass the bonus",
        "",
        six.mystic_attack,
        casts("ARME_MYSTIQUE", *({"character": foe(name=name), "bonus": 2} for name in "AB"), dexterity=3)(
            "Arme mystique"
        ),
        3,
        Refused("feat.arme-mystique"),
    ),
    case(
        "a second copy does not explode on 4",
        "",
        six.mystic_attack,
        casts("FRAPPE_MENTALE", HELPLESS)(*["Frappe mentale"] * 2),
        [4] * 5,
        {"damage": 4},
    ),
)


test_a_wrestler_casts_at_close_range = cases(
    case(
        "a second À bout portant adds 2 to the damage",
        "feat.a-bout-portant",
        six.mystic_attack,
        bolt(mage("À bout portant", "À bout portant", scene={"grappling": "Orc"}), HELPLESS),
        3,
        {"damage": 3 + 3 + 2},
    ),
)


def test_a_guard_that_finds_the_pool_emptied_by_the_same_call_is_told_so():
    bob, pool = MAILED | {"name": "Bob"}, {"partyQuality": {"armory": 1}}
    volley = bolt(mage(), MAILED, targets=[BRACED, BRACED | {"character": bob}], **pool)
    blow = {"attacker": hero(gear=["LIGHT_WEAPON"]), "defender": bob, "blow": {"hone": True}, **pool}
    for call in (
        six.mystic_attack(volley, faces=[1, 6, 6, 6, 1, 1, 1, 5, 1, 1, 1, 5]),
        six.strike(blow | {"guard": {"brace": True}}, faces=[6, 6, 6, 1, 1, 1, 5]),
    ):
        assert "Bob, upkeep: the party's last point has just been spent." in [
            each.text for each in call.steps
        ]
