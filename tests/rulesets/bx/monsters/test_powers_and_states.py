"""A monster's power against its own state, and what its death or its victim's leaves behind."""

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

BRAN, TAM = adventurer(hp=40, equipment={"weapons": ["SWORD"]}), adventurer(name="Tam", hp=40)
HP, UNDER, FIRST_KIND = (
    us(0, "character.hp"),
    us(0, "character.conditions"),
    us(0, "character.conditions.0.kind"),
)
SHRIEKERS = monster("shrieker", hp=9, count=3)
HELD, EATEN = (
    BRAN | under(kind, by="It", damageEachRound="1", attack=-4) for kind in ("GRABBED", "SWALLOWED")
)
SICK = under("SICKENED", by="It", attack=-2)
LESSER_HARPY = {"monster": {"id": "harpy", "hitDice": "2*"}, "name": "It"}


def it(id, hp=9, **fields):
    return monster(id, name="It", hp=hp, **fields)


def plays(name, ours, foes, orders, faces, expected, **fields):
    return case(name, "", bx.combat_round, fight_of(ours, foes, *orders, **fields), faces, expected)


test_the_unable = cases(
    plays(
        "a harpy in flight does not sing", [BRAN], [it("harpy", **under("AFRAID"))], [STILL], [], {UNDER: []}
    ),
    *(
        plays(
            f"a {kind} swarm does no harm", [BRAN], [it("insect-swarm", **under(kind))], [STILL], [], {HP: 40}
        )
        for kind in ("STUNNED", "WEAK", "BLIND")
    ),
    plays(
        "a surprised harpy does not sing",
        [BRAN],
        [it("harpy")],
        [STILL],
        [],
        {UNDER: []},
        theirs={"surprised": True},
    ),
    plays(
        "one that sings is seen",
        [BRAN],
        [it("harpy", **under("INVISIBLE"))],
        [STILL, IDLE],
        [20],
        {them(0, "conditions"): []},
    ),
    plays(
        "no charm is cast on unstable footing",
        [BRAN],
        [it("dryad", circumstances=["UNSTABLE_FOOTING"])],
        [STILL],
        [],
        {UNDER: []},
    ),
    plays(
        "a cobra under water bites",
        [BRAN],
        [it("spitting-cobra", circumstances=["UNDERWATER"])],
        [STILL],
        [HIT, 3, 20],
        {HP: 37},
    ),
    plays(
        "a manticore in a gale keeps its spikes",
        [BRAN],
        [it("manticore", **under("WINDSWEPT"))],
        [STILL],
        [],
        {them(0, "state.used"): []},
        meters=50,
    ),
    plays(
        "one that is ordered to gore closes in",
        [BRAN],
        [it("gorgon")],
        [STILL, {"who": "It", "attack": "HORN"}],
        [HIT, 1, 2],
        {HP: 37},
        meters=10,
    ),
)

test_groups = cases(
    plays(
        "five rats bite without a stunned sixth",
        [BRAN],
        [it("rat", 1, **under("STUNNED")), monster("rat", count=5)],
        [STILL],
        [HIT, 3, 2],
        {HP: 37},
    ),
    plays(
        "four do not with a blind fifth",
        [BRAN],
        [monster("rat", count=4), it("rat", 1, **under("BLIND"))],
        [STILL],
        [],
        {HP: 40},
    ),
    plays(
        "one nixie casts nothing while nine stab",
        [BRAN],
        [monster("nixie", hp=3, count=10)],
        [STILL, {"who": "Nixie 1", "attack": "MAGIC"}],
        [MISS] * 10,
        {UNDER: []},
    ),
    plays(
        "harpies of two sizes sing one song",
        [BRAN],
        [LESSER_HARPY | {"hp": 9}, monster("harpy", hp=9)],
        [STILL, IDLE],
        [20],
        {UNDER: []},
    ),
    plays(
        "and share its charm",
        [BRAN | under("CHARMED", by="It"), TAM],
        [LESSER_HARPY | {"hp": 0}, monster("harpy", hp=9), SHRIEKERS],
        [STILL, IDLE],
        [1, 20],
        {FIRST_KIND: "CHARMED"},
    ),
)

test_holds = cases(
    *(
        plays(
            f"a {kind} python lets go",
            [HELD, TAM],
            [it("rock-python", **under(kind))],
            [STILL, IDLE],
            [],
            {UNDER: []},
        )
        for kind in ("STUNNED", "WEAK")
    ),
    plays(
        "so does one that is swallowed",
        [HELD, TAM],
        [it("rock-python", **under("SWALLOWED", by="Tam"))],
        [STILL, IDLE],
        [],
        {UNDER: []},
    ),
    plays(
        "a stone worm digests no one",
        [EATEN],
        [it("purple-worm", **under("PETRIFIED")), SHRIEKERS],
        [STILL],
        [],
        {HP: 40},
    ),
    *(
        plays(
            f"a dead {id} hinders no later blow",
            [TAM, victim],
            [it(id, 1), monster("shrieker", hp=9)],
            [IDLE],
            [HIT, 1, 12, 4],
            {them(1, "hp"): 5},
        )
        for id, victim in (("giant-octopus", HELD), ("purple-worm", EATEN))
    ),
    plays(
        "a hasted stirge has one beak", [BRAN], [it("stirge", **under("HASTED"))], [STILL], [HIT, 1], {HP: 39}
    ),
    plays(
        "which a confused one cannot lend",
        [HELD],
        [it("stirge", **under("CONFUSED")), SHRIEKERS],
        [STILL],
        [6, 6],
        {them(1, "hp"): 9},
    ),
    plays(
        "a rhagodessa bites once",
        [HELD],
        [it("rhagodessa")],
        [STILL, {"who": "It", "attack": "BITE"}],
        [],
        {HP: 39},
    ),
)

test_what_is_left = cases(
    plays(
        "a stench ends with the last troglodyte",
        [BRAN],
        [it("troglodyte", 1), SHRIEKERS],
        [IDLE],
        [1, HIT, 6],
        {UNDER: []},
    ),
    plays(
        "and not with the first",
        [BRAN],
        [it("troglodyte", 1), monster("troglodyte", hp=9), SHRIEKERS],
        [IDLE],
        [1, HIT, 6],
        {FIRST_KIND: "SICKENED"},
    ),
    case(
        "it hinders no shot",
        "",
        bx.attack,
        {"character": BRAN | SICK, "weapon": "SLING", "armorClass": 5},
        [5],
        {"total": 5},
    ),
    plays(
        "a troll that is slain asleep will rise",
        [BRAN],
        [it("troll", **under("ASLEEP")), SHRIEKERS],
        [does("MELEE", target="It")],
        [1, 3, 4],
        {them(0, "state.risesIn"): 7},
    ),
    plays(
        "so will a poisoned one",
        [BRAN],
        [it("troll", **under("POISONED", fatal=True, rounds=1))],
        [STILL, IDLE],
        [3, 4],
        {them(0, "state.risesIn"): 7},
    ),
    plays(
        "but not dust",
        [caster("MAGIC_USER", 12, "disintegrate")],
        [it("troll")],
        [],
        [1],
        {them(0, "state.risesIn"): None},
    ),
    plays(
        "it rises without its bruises",
        [BRAN],
        [it("troll", 0, maxHp=30, subdualDamage=9, state={"risesIn": 1}), SHRIEKERS],
        [STILL],
        [MISS] * 3,
        {them(0, "subdualDamage"): 0},
    ),
    plays(
        "a change of form gives back no breath",
        [BRAN],
        [it("red-dragon", state={"used": [3]}, **under("POLYMORPHED", form="mule", rounds=1))],
        [STILL, {"who": "It", "attack": "BITE"}],
        [MISS],
        {them(0, "state.used"): [3]},
    ),
    plays(
        "and heals no burn",
        [caster("MAGIC_USER", 7, "polymorph-others")],
        [it("troll", maxHp=30, state={"lastingDamage": 21})],
        [{"who": "Mia", "spell": "polymorph others"}, IDLE],
        [1],
        {them(0, "state.lastingDamage"): 21},
    ),
    plays(
        "Cloudkill is a poison",
        [BRAN | under("CHOKING")],
        [SHRIEKERS],
        [STILL],
        [1],
        {HP: 0, FIRST_KIND: "POISONED"},
    ),
    plays(
        "so are a mould's spores",
        [adventurer(hp=1)],
        [it("yellow-mould")],
        [STILL, {"who": "It", "attack": "SPRAY"}],
        [3, 20],
        {HP: 0, FIRST_KIND: "POISONED"},
    ),
    *(
        case(
            f"and any such damage, with {len(faces)} saves",
            "",
            operation,
            {"character": BRAN, "element": "POISON"} | more,
            faces,
            {"character.conditions.0.kind": "POISONED"},
        )
        for operation, more, faces in (
            (bx.damage, {"damage": "99"}, []),
            (bx.save, {"category": "WANDS", "damage": 99}, [1]),
        )
    ),
)


PARALYZES, AT_BRAN = [HIT, 1, 1, 1, 1], does("MELEE", "It", target="Bran")
NUMB, TAM_WAITS = BRAN | under("PARALYZED", cause="Ghoul"), does("WAIT", "Tam")

# fmt: off
test_a_ghoul_turns_from_one_it_has_paralysed = cases(
    plays("its standing target", [BRAN, TAM], [it("ghoul", target=0)], [STILL],
          [*PARALYZES, MISS, MISS], {HP: 39, FIRST_KIND: "PARALYZED"}),
    plays("the target of its order", [BRAN, TAM], [it("ghoul")], [STILL, AT_BRAN],
          [*PARALYZES, MISS, MISS], {HP: 39}),
    plays("so does a thoul", [BRAN, TAM], [it("thoul", target=0)], [STILL], [*PARALYZES, MISS], {HP: 39}),
    plays("in later rounds too", [NUMB, TAM], [it("ghoul", target=0)], [TAM_WAITS], [MISS] * 3, {HP: 40}),
    plays("unless a new order names the victim", [NUMB, TAM], [it("ghoul")], [TAM_WAITS, AT_BRAN],
          [1, 20] * 3, {HP: 37}),
    plays("another monster keeps its target", [NUMB, TAM], [it("orc", target=0)], [TAM_WAITS], [3], {HP: 37}),
)

FLAMING = BRAN | {"items": [{"id": "sword-plus-1-flaming"}]}

test_a_flaming_sword_deals_fire_damage = cases(
    *(plays(id, [FLAMING], [it(id, 20)], [IDLE], [HIT, 5], {them(0, "hp"): 14})
      for id in ("black-pudding", "ochre-jelly", "fire-giant", "red-dragon")),
    plays("so does a weapon of your own",
          [BRAN | {"items": [{"name": "Ember", "kind": "WEAPON", "weapon": "MACE", "bonus": 1, "flaming": True}]}],
          [it("black-pudding", 20)], [IDLE], [HIT, 5], {them(0, "hp"): 14}),
    plays("a troll's burns last", [FLAMING], [it("troll", 20)], [IDLE], [HIT, 5],
          {them(0, "state.lastingDamage"): 7}),
    plays("a troll that it slays draws no die to rise", [FLAMING], [it("troll", 3)], [IDLE], [HIT, 5],
          {them(0, "standing"): "DEAD"}),
    plays("not while another weapon is used", [FLAMING | {"equipment": {"weapons": ["MACE", "SWORD"]}}],
          [it("black-pudding", 20)], [IDLE, does("MELEE", weapon="MACE")], [HIT, 5], {them(0, "hp"): 20}),
)
# fmt: on
