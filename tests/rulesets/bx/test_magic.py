from arbitre import bx
from tests.referee import refused
from tests.rulesets.bx.casebook import case, cases, check, refusals, sheet

LIGHT = {"name": "Light", "level": 1, "reversible": True}
DARKNESS = LIGHT | {"reversed": True}
SLEEP = {"name": "Sleep", "level": 1}
WEB = {"name": "Web", "level": 2}


def mage(*memorized, book=(LIGHT, SLEEP, WEB), **fields):
    return {"character": sheet("MAGIC_USER", 3, spellBook=list(book), memorized=list(memorized))} | fields


def cleric(*memorized, alignment="LAWFUL", **fields):
    return {"character": sheet("CLERIC", 3, alignment=alignment, memorized=list(memorized))} | fields


# fmt: off
@cases(
    case("a spell can be held twice", "memorise-spells", mage(spells=[SLEEP, SLEEP]), free_slots=(0, 1, 0, 0, 0, 0)),
    case("both forms take a slot each", "reversed-spells", mage(spells=[LIGHT, DARKNESS]),
         character__memorized__1__reversed=True),
    case("a short book has room", "spell-book", mage(book=[SLEEP], spells=[]), room_in_book=(1, 1, 0, 0, 0, 0)),
    case("a cleric needs no book", "", cleric(spells=[LIGHT]), free_slots=(1, 0, 0, 0, 0)),
)
def test_memorising(input, faces, expected):
    check(bx.memorize, input, faces, expected)


@refusals(
    ("not past the slots", "memorise-spells", mage(spells=[SLEEP] * 3)),
    ("not after a broken night", "memorise-spells", mage(spells=[SLEEP], slept=False)),
    ("not without the book", "memorise-spells", mage(spells=[SLEEP], bookAtHand=False)),
    ("not a fighter", "memorise-spells", {"character": sheet(), "spells": []}),
    ("only from the book", "spell-book", mage(book=[LIGHT], spells=[SLEEP])),
    ("a cleric reverses later", "reversed-spells", cleric(spells=[DARKNESS])),
)
def test_impossible_memorising(rule, input):
    assert refused(bx.memorize, input) == rule


@cases(
    case("one copy is spent", "cast-spell", mage(SLEEP, WEB, SLEEP, spell="Sleep"), takes_effect=True,
         character__memorized__0__name="Web", character__memorized__1__name="Sleep"),
    case("the form asked for is the one spent", "", mage(LIGHT, DARKNESS, spell="Light", reversed=True),
         character__memorized__0__reversed=False),
    case("an interrupted spell is lost", "spell-interruption", mage(SLEEP, spell="Sleep", hindrances=["INTERRUPTED"]),
         takes_effect=False, character__memorized=()),
    case("two spells do not improve one thing", "spell-stacking",
         mage(WEB, spell="Web", improves=["ATTACK", "SAVES"], alreadyImproved=["SAVES"]), improves=("ATTACK",)),
    case("casting breaks concentration", "spell-concentration", mage(WEB, spell="Web", concentratingOn="Illusion"),
         concentration_lost=True),
    case("a lawful cleric should not reverse", "divine-disfavour reversed-spells",
         cleric(LIGHT, spell="Light", reversed=True), risks_disfavor=True),
    case("save in dire need", "", cleric(LIGHT, spell="Light", reversed=True, justified=True), risks_disfavor=False),
    case("a chaotic one should", "", cleric(LIGHT, alignment="CHAOTIC", spell="Light"), risks_disfavor=True),
    case("a neutral one follows the deity", "",
         cleric(LIGHT, alignment="NEUTRAL", spell="Light", reversed=True, deityPrefersReversed=True),
         risks_disfavor=False),
)
def test_casting(input, faces, expected):
    check(bx.cast_spell, input, faces, expected)


def hindered(hindrance):
    return mage(SLEEP, spell="Sleep", hindrances=[hindrance])


@refusals(
    ("not from an empty memory", "cast-spell", mage(spell="Sleep")),
    *((f"not when {state}", "cast-spell", hindered(state))
      for state in ("BOUND", "GAGGED", "SILENCED", "MOVING", "TARGET_UNSEEN")),
    ("not from a pitching deck", "unstable-footing", hindered("UNSTABLE_FOOTING")),
    ("not undeclared", "combat-sequence", hindered("UNDECLARED")),
    ("not with another action", "round-actions", hindered("OTHER_ACTION")),
    ("an arcane form is fixed", "reversed-spells", mage(LIGHT, spell="Light", reversed=True)),
    ("some spells have one form", "reversed-spells", cleric(SLEEP, spell="Sleep", reversed=True)),
)
def test_impossible_casting(rule, input):
    assert refused(bx.cast_spell, input) == rule


BESPOKE = {"project": "ITEM", "costGp": 10_000, "time": {"amount": 2, "unit": "MONTHS"}}


@cases(
    case("two first-level spells and a second take 4 weeks and 4,000 gp", "spell-book-replacement",
         mage(project="REWRITE_BOOK"), cost_gp=4000, time__amount=4, time__unit="WEEKS"),
    case("a new spell takes two weeks and 1,000 gp a level", "spell-research research-failure",
         mage(book=[], project="NEW_SPELL", spell=WEB), [16],
         cost_gp=2000, time__amount=4, character__spell_book__0__name="Web"),
    case("15 fails", "", mage(book=[], project="NEW_SPELL", spell=WEB), [15],
         success=False, cost_gp=2000, character__spell_book=()),
    case("a spell left over from a drained level bars no other", "",
         {"character": sheet("MAGIC_USER", 2, spellBook=[WEB]), "project": "LEARN_FROM_MENTOR",
          "spell": {"name": "Sleep", "level": 1}}, character__spell_book__1__name="Sleep"),
    case("a mentor takes a week", "spell-book", mage(book=[], project="LEARN_FROM_MENTOR", spell=WEB),
         time__amount=1, cost_gp=0),
    case("an item takes a week and 500 gp a level and use", "item-creation-cost",
         mage(project="ITEM", spellLevel=2, uses=10), [50], cost_gp=10_000, time__amount=20),
    case("a magic-user may enchant a sword", "", mage(weapon="SWORD", **BESPOKE), [50], time__unit="MONTHS"),
)
def test_research(input, faces, expected):
    check(bx.research, input, faces, expected)


@refusals(
    ("only levels that can be cast", "spell-research", cleric(project="NEW_SPELL", spell=WEB)),
    ("a full book takes no more", "spell-book", mage(project="LEARN_FROM_MENTOR", spell=WEB | {"name": "Knock"})),
    ("a cleric makes no sword", "item-creation-eligibility", cleric(weapon="SWORD", **BESPOKE)),
    ("a magic-user makes nothing divine", "item-creation-eligibility", mage(reservedFor="DIVINE", **BESPOKE)),
)
def test_impossible_research(rule, input):
    assert refused(bx.research, input) == rule


@cases(
    case("a potion lasts 1d6+6 turns", "potions", {"item": "POTION"}, [3], duration_turns=9),
    case("two cancel out", "", {"item": "POTION", "underAnotherPotion": True},
         works=False, sick_turns=3, cancels_others=True),
    case("unless one is instant", "", {"item": "POTION", "underAnotherPotion": True, "instantOrPermanent": True},
         works=True, sick_turns=0),
    case("a sip only identifies", "", {"item": "POTION", "sip": True}, works=False),
    case("two rings work", "rings", {"item": "RING", "otherRings": 1}, works=True),
    case("three do not", "", {"item": "RING", "otherRings": 2}, works=False, cancels_others=True),
    case("unless cursed", "", {"item": "RING", "otherRings": 2, "cursed": True}, works=True),
    case("a rod has 1d10 charges", "charges", {"item": "ROD"}, [7], charges_left=6),
    case("a wand 2d10", "", {"item": "WAND", "userMagic": "ARCANE"}, [7, 1], charges_left=7),
    case("a staff 3d10", "", {"item": "STAFF", "userMagic": "DIVINE"}, [7, 1, 1], charges_left=8),
    case("the last charge works", "", {"item": "ROD", "charges": 1}, works=True, charges_left=0),
    case("anyone uses the rest", "magic-item-use", {"item": "MISCELLANEOUS"}, works=True),
)
def test_items(input, faces, expected):
    check(bx.use_magic_item, input, faces, expected)


@refusals(
    ("wands are arcane", "magic-item-use", {"item": "WAND", "userMagic": "DIVINE"}),
    ("staves are for casters", "magic-item-use", {"item": "STAFF"}),
    ("once a round", "magic-item-use", {"item": "ROD", "alreadyActed": True}),
    ("retainers are not testers", "magic-item-use", {"item": "RING", "retainerOnTrial": True}),
    ("empty is for good", "charges", {"item": "ROD", "charges": 0}),
    ("one ring to a hand", "rings", {"item": "RING", "otherRings": 1, "handTaken": True}),
)
def test_impossible_uses(rule, input):
    assert refused(bx.use_magic_item, input) == rule


ARCANE = {"scroll": "ARCANE_SPELLS", "spells": ["Web", "Sleep", "Sleep"]}


@cases(
    case("only the spell read fades", "scroll-use", mage(spell="Sleep", **ARCANE), spells_left=("Web", "Sleep")),
    case("anyone raises a ward of 3 m", "protection-scroll", {"character": sheet(), "scroll": "PROTECTION"},
         ward_meters=3),
    case("attacking breaks it", "", mage(scroll="PROTECTION", attacksFromCircle=True), ward_meters=0),
    case("a look summons a monster of the reader's level", "cursed-scroll", mage(scroll="CURSE", voiceless=True), [1],
         summoned_hit_dice=3),
    case("or drains a level", "energy-drain", mage(scroll="CURSE", curse="ENERGY_DRAIN"), [2],
         character__level=2, character__xp=3750),
    case("or takes an item", "", mage(scroll="CURSE", curse="LOST_ITEM", magicItems=["Ring", "Wand"]), [2],
         item_lost="Wand"),
    case("or rerolls the prime requisite", "", mage(scroll="CURSE", curse="PRIME_REQUISITE_REROLLED"), [1, 2, 2],
         character__abilities__intelligence=5),
)
def test_scrolls(input, faces, expected):
    check(bx.read_scroll, input, faces, expected)


@refusals(
    ("not in the dark", "scroll-use", mage(inDarkness=True, **ARCANE)),
    ("not in silence", "scroll-use", mage(voiceless=True, **ARCANE)),
    ("not undeciphered", "scroll-use", mage(deciphered=False, **ARCANE)),
    ("not by the other kind of caster", "scroll-use", cleric(**ARCANE)),
)
def test_unreadable_scrolls(rule, input):
    assert refused(bx.read_scroll, input) == rule
# fmt: on
