"""An effect, against the state of its source and of its victim."""

from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import (
    HIT,
    IDLE,
    MISS,
    STILL,
    adventurer,
    caster,
    does,
    fight_of,
    monster,
    them,
    under,
    us,
)

ROUND, CAST = bx.combat_round, bx.cast_spell
BRAN = adventurer(hp=40)
HP, STANDING = us(0, "character.hp"), us(0, "standing")
SHRIEKERS = monster("shrieker", hp=9, count=3)
RAISER = caster("CLERIC", 9, "raise-dead")
MISSILE = {"who": "Mia", "spell": "magic missile"}
DARTER = {
    "name": "Darter",
    "hitDice": "1",
    "armorClass": 7,
    "attacks": [
        {
            "form": "SPIKE",
            "damage": "1",
            "meters": 9,
            "riders": [{"effect": {"element": "POISON", "kills": True}}],
        }
    ],
}


def both(*conditions):
    return {"conditions": list(conditions)}


def casts(who, spell, target):
    return {"character": who, "spell": spell, "targets": [target]}


def raises(who):
    return {"who": "Mia", "spell": "raise dead", "target": who}


def strikes(**fields):
    sheet = adventurer(equipment={"weapons": ["DAGGER", "JAVELIN", "LONG_BOW"]}, **under("WARDED"))
    return {"character": sheet, "armorClass": 5} | fields


def burnt(*webs):
    foes = [monster("ogre", hp=30, **both(*({"kind": "ENTANGLED"} | web for web in webs))), SHRIEKERS]
    order = {"who": "Mia", "spell": "fireball", "targets": ["Ogre"]}
    return fight_of([caster("MAGIC_USER", 5, "fireball")], foes, order, IDLE)


test_the_dead = cases(
    case(
        "disintegration leaves no body",
        "",
        CAST,
        casts(caster("MAGIC_USER", 12, "disintegrate"), "disintegrate", BRAN),
        [1],
        {"targets.0.conditions.0.kind": "DISINTEGRATED"},
    ),
    case(
        "so there is nothing to raise",
        "",
        ROUND,
        fight_of([adventurer(hp=0, **under("DISINTEGRATED")), RAISER], [SHRIEKERS], raises("Bran")),
        [],
        {HP: 0},
    ),
    *(
        case(
            f"raising a {id}",
            "",
            ROUND,
            fight_of(
                [monster(id, hp=0, name="It"), RAISER], [SHRIEKERS], raises("It"), does("WAIT", "monsters")
            ),
            [],
            {us(0, "hp"): hp},
        )
        for id, hp in (("goblin", 0), ("gnome", 1))
    ),
    case(
        "a mule that dies is a man again at once",
        "",
        ROUND,
        fight_of(
            [adventurer(hp=1, **under("POLYMORPHED", form="mule")), RAISER],
            [monster("ogre", hp=9)],
            raises("Bran"),
            first="MONSTERS",
        ),
        [HIT, 5],
        {HP: 1},
    ),
)

test_the_source = cases(
    *(
        case(
            f"a {kind} dryad casts no charm",
            "",
            ROUND,
            fight_of([BRAN], [monster("dryad", hp=9, **under(kind))], STILL),
            [],
            {STANDING: "FIGHTING"},
        )
        for kind in ("SILENCED", "ANTI_MAGIC", "FEEBLEMINDED")
    ),
    case(
        "nine nixies who have a voice are too few",
        "",
        ROUND,
        fight_of(
            [BRAN],
            [monster("nixie", hp=4, count=9), monster("nixie", hp=4, **under("SILENCED"))],
            STILL,
            {"who": "monsters", "attack": "MAGIC"},
        ),
        [MISS] * 10,
        {STANDING: "FIGHTING"},
    ),
    case(
        "no one sees a medusa in the dark",
        "",
        ROUND,
        fight_of([BRAN], [monster("medusa", hp=9, **under("DARKENED"))], STILL, IDLE),
        [],
        {STANDING: "FIGHTING"},
    ),
    case(
        "a blind and paralysed one is still seen",
        "",
        ROUND,
        fight_of(
            [BRAN], [monster("medusa", hp=9, **both({"kind": "BLIND"}, {"kind": "PARALYZED"})), SHRIEKERS]
        ),
        [1],
        {STANDING: "DISABLED"},
    ),
    case(
        "a grown bear's hug is doubled",
        "",
        ROUND,
        fight_of([BRAN], [monster("black-bear", hp=9, **under("ENLARGED"))], STILL),
        [HIT, 1, HIT, 1, MISS, 3, 4],
        {HP: 40 - 2 * (1 + 1 + 7)},
    ),
    case(
        "and a grown python's grip",
        "",
        ROUND,
        fight_of(
            [BRAN | under("GRABBED", by="It", damageEachRound="2d4")],
            [monster("rock-python", name="It", hp=9, **under("ENLARGED"))],
            STILL,
            IDLE,
        ),
        [1, 2],
        {HP: 34},
    ),
    case(
        "a blow at an enchanted creature breaks a ward",
        "",
        bx.attack,
        strikes(targetKinds=["enchanted"]),
        [MISS],
        {"character.conditions.0.kind": "WARD_BROKEN"},
    ),
    case(
        "a shot does not",
        "",
        bx.attack,
        strikes(targetKinds=["enchanted"], missile=True),
        [MISS],
        {"character.conditions.0.kind": "WARDED"},
    ),
    *(
        case(
            f"at 40 m the long bow is taken, {more}",
            "",
            bx.attack,
            strikes(meters=40, **more),
            [MISS],
            {"total": MISS},
        )
        for more in ({}, {"missile": True})
    ),
    *(
        case(
            f"and so it is in a round, with {len(orders)} orders",
            "",
            ROUND,
            fight_of([strikes()["character"]], [monster("orc", hp=4)], *orders, meters=50),
            [HIT, 6],
            {"monsterDeaths": 1},
        )
        for orders in ([IDLE], [IDLE, does("MISSILE")])
    ),
)

test_the_victim = cases(
    case(
        "a gorgon's breath spares gorgons",
        "",
        ROUND,
        fight_of(
            [monster("gorgon", name="It", hp=30)],
            [monster("gorgon", hp=30)],
            {"who": "It", "attack": "BREATH"},
            IDLE,
        ),
        [],
        {them(0, "standing"): "FIGHTING"},
    ),
    case(
        "a troglodyte's stench spares orcs",
        "",
        ROUND,
        fight_of([monster("orc", hp=4)], [monster("troglodyte", hp=9)], STILL, IDLE),
        [],
        {us(0, "conditions"): []},
    ),
    case(
        "a wight drains nothing from an ochre jelly",
        "",
        ROUND,
        fight_of([monster("wight", hp=9)], [monster("ochre-jelly", hp=20)], IDLE),
        [HIT],
        {them(0, "hp"): 20},
    ),
    case(
        "one drained down to its bruises yields",
        "",
        ROUND,
        fight_of([monster("wight", hp=9)], [monster("ogre", hp=20, subdualDamage=17)], IDLE),
        [HIT],
        {them(0, "standing"): "SUBDUED"},
    ),
    case(
        "a dart that glances off brings no venom",
        "",
        ROUND,
        fight_of([BRAN | under("MISSILE_PROOF")], [{"monster": DARTER, "hp": 4}], STILL),
        [HIT],
        {HP: 40},
    ),
    case(
        "a shrew's fear is no magic, and is lifted without a save",
        "",
        CAST,
        casts(caster("CLERIC", 2, "remove-fear"), "remove fear", BRAN | under("AFRAID", cause="Giant shrew")),
        [],
        {"targets.0.conditions": []},
    ),
    case(
        "heat that does no harm spoils no spell",
        "",
        ROUND,
        fight_of(
            [caster("MAGIC_USER", 1, "magic-missile", **under("RESISTANT", element="FIRE"))],
            [monster("flame-salamander", hp=30)],
            MISSILE,
            IDLE,
        ),
        [8, 3],
        {them(0, "hp"): 26},
    ),
    case(
        "nor does a breath that is saved against",
        "",
        ROUND,
        fight_of(
            [caster("MAGIC_USER", 1, "magic-missile")],
            [monster("white-dragon", hp=10)],
            MISSILE,
            first="MONSTERS",
        ),
        [20, 3],
        {HP: 15, them(0, "hp"): 6},
    ),
    case(
        "fire does not keep one longer in a web",
        "",
        ROUND,
        burnt({"rounds": 1}),
        [1] * 7,
        {them(0, "conditions"): []},
    ),
    case(
        "and it burns every web",
        "",
        ROUND,
        burnt({"cause": "Web"}, {"cause": "Spider"}),
        [1] * 7,
        {them(0, "conditions.0.rounds"): 2, them(0, "conditions.1.rounds"): 2},
    ),
    case(
        "a cloud drifts past a statue, which makes no save against a charm",
        "",
        bx.dungeon_turn,
        {
            "party": [
                BRAN
                | both(
                    {"kind": "PETRIFIED"},
                    {"kind": "CHOKING", "rounds": 2},
                    {"kind": "CHARMED", "renews": True, "rounds": 5},
                ),
                adventurer(name="Ada"),
            ]
        },
        [],
        {"party.0.conditions.length": 2, "party.0.conditions.1.rounds": 5},
    ),
)
