"""Plain sheets and calls, so that every expected value can be worked out by hand.

A plain character has 0 in everything and 20 points in each counter. When every die shows 3, a plain roll makes 9,
and a plain player hits a plain foe on the tie.

Some builders return a function of the character's feats, so that one call can be made with a feat and without it:
`rolls("Survie")("Nerfs d'acier")` and `rolls("Survie")()`.
"""

SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ARCANA, MYSTERIES = "Connaissance (Arcanes)", "Connaissance (Mystères)"
MEDICINE, MEDITATION = "Connaissance (Médecine)", "Connaissance (Méditation)"
TRAINED = ("Métier des armes", "Métier des armes")
CRAFTS = [f"Artisanat ({craft})" for craft in ("Cuisine", "Pièges", "Alchimie")]
DAGGER = {"gear": ["LIGHT_WEAPON"]}
SLING = {"gear": [{"item": "LIGHT_WEAPON", "ranged": True}]}
HIT = [3] * 6
NAMED_DAGGER = {"gear": [{"item": "LIGHT_WEAPON", "name": "Dague"}]}
SHIELD = {"gear": ["LIGHT_WEAPON", "LIGHT_SHIELD"]}
COOKING, TRAPS, ALCHEMY = (f"Artisanat ({craft})" for craft in ("Cuisine", "Pièges", "Alchimie"))
SONG = "Représentation (Chant)"
STOCK = dict.fromkeys(("armory", "cooking", "traps", "alchemy"), 3)
ACHILLE = {
    "name": "Achille",
    "characterClass": "FIGHTER",
    "characteristics": {"strength": 3, "constitution": 2, "dexterity": 1, "charisma": 1, "intelligence": -1},
    "skills": ["Vigilance", "Athlétisme"],
    "degrees": {"attack": 2, "defense": 1, "save": 1},
    "toHitPoints": 4,
    "recoveryToHitPoints": 4,
    "literate": True,
    "feats": [
        {"name": "METIER DES ARMES"},
        {"name": "expertise du combat"},
        {"name": "Arme de predilection", "choice": "epee longue"},
        {"name": "Habileté", "skills": ["Conduite (équitation)", "Acrobatie"]},
    ],
    "gear": [
        {"item": "CHAIN_MAIL"},
        {"item": "MEDIUM_WEAPON", "name": "Épée longue"},
        {"item": "MEDIUM_SHIELD"},
        {"item": "RATION"},
        {"item": "TOOLKIT", "skill": "Vigilance"},
    ],
}
MOUNTED, BURNING = {"mounted": True}, {"burning": True}
SWORD, GREATSWORD = {"item": "MEDIUM_WEAPON", "name": "Épée"}, {"item": "HEAVY_WEAPON", "name": "Espadon"}
BOW = {"item": "MEDIUM_WEAPON", "name": "Arc", "ranged": True}
DAGGERS = {"item": "LIGHT_WEAPON", "name": "Dague", "quantity": 2}
STRESS = {"penalty": 3, "difficulty": 20}
PASS = [5, 5, 5]
IMP, GNOME, ORC = ({"name": "Peuple", "people": people} for people in ("LUTIN", "GNOME", "ORQUE"))
FAVOURITE_SWORD = {"name": "Arme de prédilection", "choice": "Épée"}
DISGUISE = "Représentation (Déguisement)"
SNARED = {
    "strength": 2,
    "dexterity": 3,
    "scene": {"thisTurn": {"snares": [{"characteristic": "DEXTERITY", "penalty": 4}]}},
}
PRO, EXPERT = {"skills": ["Survie"]}, {"skills": ["Survie"] * 2}


def pick(feat):
    return {"name": feat} if isinstance(feat, str) else feat


def counter(current=20, **more):
    return {"maximum": 20, "current": current, "recovery": 2, **more}


def hero(
    *feats, name="Ajax", skills=(), gear=(), level=1, of="FIGHTER", hp=20, pe=20, wounds=0, shocks=0, **more
):
    """A skill named twice has two ranks. Gear is an item's name or a whole entry."""
    return {
        "name": name,
        "levels": [of] * level,
        "characteristics": {score: more.pop(score) for score in SCORES if score in more},
        "skills": [{"skill": skill, "ranks": skills.count(skill)} for skill in dict.fromkeys(skills)],
        "feats": [pick(feat) for feat in feats],
        "gear": [{"item": piece} if isinstance(piece, str) else piece for piece in gear],
        "hitPoints": counter(hp, injuries=wounds),
        "energy": counter(pe, injuries=shocks),
        **more,
    }


def foe(*feats, name="Orc", **more):
    return hero(*feats, name=name, **{"player": False, **more})


def rolls(skill, difficulty=15, sheet=None, **more):
    """Builds a `sheetCheck` from feats."""
    return lambda *feats: {
        "character": hero(*feats, **(sheet or {})),
        "skill": skill,
        "difficulty": difficulty,
        **more,
    }


def saves(characteristic, sheet=None):
    return rolls(None, sheet=sheet, advantage="SAVE", characteristic=characteristic)


def strikes(sheet=None, against=None, **blow):
    """Builds a `strike` by a character who has the feats."""
    return lambda *feats: {
        "attacker": hero(*feats, **(sheet or {})),
        "defender": against or foe(),
        "blow": blow,
    }


def is_struck(sheet=None, by=None, **more):
    """Builds a `strike` on a foe who has the feats."""
    return lambda *feats: {"attacker": by or hero(), "defender": foe(*feats, **(sheet or {})), **more}


def alone(sheet=None, role="character", **more):
    return lambda *feats: {role: hero(*feats, **(sheet or {})), **more}


def build(*feats, **changes):
    """A legal fighter with 1 in everything. The feats given replace plain ones."""
    slots = 4 - len(feats) - sum(pick(feat)["name"] == "Peuple" for feat in feats)
    plain = ("Gardien", "Salopard", "Enchaînement", "Opportuniste")[:slots]
    return {
        "name": "Ajax",
        "characterClass": "FIGHTER",
        "characteristics": dict.fromkeys(SCORES, 1),
        "skills": ["Vigilance", "Présence", "Investigation", "Richesse"],
        "degrees": {"attack": 2, "defense": 2},
        "feats": [pick(feat) for feat in (*feats, *plain)],
        **changes,
    }


def level(feat, of="FIGHTER", skills=("Survie",), **more):
    degrees = {"save": 1 if of == "MYSTIC" else 2}
    return {
        "characterClass": of,
        "skills": list(skills),
        "degrees": degrees,
        "toHitPoints": 2,
        "feat": pick(feat),
        **more,
    }


def tends(ranks):
    return alone({"skills": [MEDICINE] * ranks, "intelligence": 4}, "healer", patient=foe(hp=0))


def hunts(ranks):
    return alone({"skills": ["Survie"] * ranks, "wisdom": 4}, difficulty=15)


def armed(*gear, strength=0, **sheet):
    return {"gear": list(gear), "strength": strength, "constitution": 5, **sheet}


def critical(margin, twist, against=None):
    return strikes(DAGGER, against, modifier=margin, criticals=[twist])()


def moves(move, *feats, opponent=None, **sheet):
    return {"character": hero(*feats, **sheet), "move": move, "opponent": opponent}


def turn(*sheets):
    return {"combatants": [{"character": sheet} for sheet in sheets]}


def declares(sheet=None, others=(), **declaration):
    return lambda *feats: {
        "combatants": [
            {"character": hero(*feats, **(sheet or {})), **declaration},
            {"character": foe()},
            *({"character": other} for other in others),
        ]
    }


def spurs(*feats):
    leader = {"character": hero(name="Bob"), "advantage": "ATTACK"}
    return {"members": [leader, {"character": hero(*feats, charisma=6), "skill": "Présence"}]}


def stands_up_before(*feats):
    return {
        "character": foe(scene={"prone": True}),
        "move": "STAND_UP",
        "opponent": hero(*feats, **NAMED_DAGGER),
        "opportunity": True,
    }


def sets_out(rolls=(), **sheet):
    return {"character": hero(**sheet), "qualityRolls": list(rolls)}


def spends(use, points, *targets, **more):
    return {
        "character": hero(quality=STOCK, hp=10, skills=[TRAPS, ALCHEMY]),
        "use": use,
        "points": points,
        "targets": list(targets),
        **more,
    }


def mystic(*feats, **sheet):
    return hero(*feats, **{"of": "MYSTIC", "skills": [ARCANA] * 2, "intelligence": 8, "gold": 6, **sheet})


def portal(caster=None, circle=(), **terms):
    return {
        "caster": caster or mystic(),
        "name": "Portail",
        "terms": {"hours": 3, "energyDice": 3, "difficulty": 21, **terms},
        "circle": list(circle),
    }


def paths(*affinities, **journey):
    caster = mystic(*({"name": "Affinité occulte", "choice": choice} for choice in affinities))
    return {
        "caster": caster,
        "name": "chemins de feerie",
        "journey": {"travellers": 2, "hours": 80, **journey},
    }


def tutor(books=20):
    return {
        "caster": mystic({"name": "Affinité occulte", "choice": "demons"}),
        "name": "Le Précepteur Diabolique",
        "books": books,
    }


def scores(*values):
    return dict(zip(SCORES, values, strict=True))


def knocks_out(dice):
    """The Attack wins by 3, and the target saves with 3D6 and its degrees."""
    return lambda bonus: {
        "attacker": hero(gear=["LIGHT_WEAPON"], degrees={"attack": 6}),
        "defender": foe(degrees={"save": bonus}),
        "blow": {"aim": "KNOCK_OUT", "knockoutDice": dice},
    }


def uses_with_one_rank(feat, skill):
    """One rank gives 2 of the bonus."""
    return lambda bonus: {
        "character": hero(feat, skills=[skill], wisdom=1),
        "feat": feat if isinstance(feat, str) else feat["name"],
        "conditions": {"modifier": bonus - 2},
    }


def helped(call):
    return lambda bonus: {**call, "conditions": {"modifier": bonus}}


def duel(first=None, second=None, tactics=None, **more):
    return {
        "first": first or hero(**DAGGER),
        "second": second or foe(**DAGGER),
        "firstTactics": tactics or {},
        **more,
    }


def one_turn(*feats, tactics=None, distance=0, **sheet):
    """The foe loses the tie on every Attack, and has no Defence to speak of."""
    return duel(hero(*feats, **sheet), foe(wounds=3), tactics, maxTurns=1, distance=distance)


def shops(*gear, gold=100, found=False, **sheet):
    return {"character": hero(gold=gold, **sheet), "gear": list(gear), "found": found}


HELPLESS = foe(wounds=3)


def off_hand(*feats, gear):
    return strikes({"gear": gear}, HELPLESS, opening="OFF_HAND")(*TRAINED, *feats)


def duels_the_helpless(*feats, gear, turns=1, level=1, **tactics):
    first = hero(*TRAINED, *feats, gear=gear, level=level)
    return {"first": first, "second": HELPLESS, "firstTactics": tactics, "maxTurns": turns}


def on(sheet=None, **input):
    return {"character": hero(**(sheet or {})), **input}


MYSTIC = {"of": "MYSTIC", "level": 3, "wisdom": 2, "intelligence": 3, "skills": [ARCANA]}


def uses(feat, sheet=None, **order):
    return alone({**MYSTIC, **(sheet or {})}, feat=pick(feat)["name"], **order)


def casts(bolt, *targets, dice=1, **sheet):
    aimed = [target if "character" in target else {"character": target} for target in targets]
    return alone({**MYSTIC, **sheet}, "caster", bolt=bolt, energyDice=dice, targets=aimed)


def blesses(**sheet):
    return alone({"destiny": 5, **sheet}, use="GIVE", points=2, recipient=foe())


def stance(name):
    return lambda *feats: {"combatants": [{"character": hero(*feats), "stance": name}]}


def born(people, intelligence=0, **more):
    ranks = ["Vigilance", "Survie", "Présence", "Richesse", "Acrobatie"][: 4 + intelligence]
    return build(people, skills=ranks, **more)


def gains(sheet, choices, experience=100):
    return {"character": sheet, "level": choices, "experience": experience}


def buys(feat, *held, **sheet):
    return {"character": hero(*held, **{"level": 6, **sheet}), "feat": feat, "experience": 100}


def care(kind, skills=(MEDICINE,), patient=None, **input):
    return {
        "patient": hero(**(patient or {})),
        "healer": hero(name="Bob", skills=list(skills)),
        "care": kind,
        **input,
    }


def hampered(situation, **more):
    return rolls("Survie", circumstances=[{"situation": situation, **more}])()


def contest(first, second, skill="Athlétisme"):
    return {"first": {"character": first, "skill": skill}, "second": {"character": second}}


def team(*members, **more):
    return {"members": [{"character": hero(**PRO), "skill": "Survie"}, *members], "difficulty": 15, **more}


def mage(*feats, **more):
    return hero("Arme mystique", *feats, of="MYSTIC", level=2, skills=[ARCANA], **more)


def bolt(caster, target, **more):
    return {"caster": caster, "bolt": "ARME_MYSTIQUE", "targets": [{"character": target}], **more}


def bolt_duel(caster, target, distance, **tactics):
    return {
        "first": caster,
        "second": target,
        "firstTactics": {"bolt": "ARME_MYSTIQUE", **tactics},
        "distance": distance,
        "maxTurns": 1,
    }


def circle(*skills):
    return {
        "caster": mage(),
        "name": "Portail",
        "terms": {"hours": 1, "energyDice": 1, "difficulty": 10},
        "circle": [{"character": hero(name="Bob", skills=skills)}],
    }


def item(grants, **choices):
    return {"feat": {"name": grants, **choices}, "lender": "Ajax", "byItem": True}


MAILED = foe(*TRAINED, gear=["CHAIN_MAIL"])
POINT_BLANK = mage("À bout portant", "À bout portant")
PISTOLS = hero(*TRAINED, gear=[{"item": "PISTOL", "quantity": 2}])


def locked(**more):
    return {
        "first": hero(strength=2, scene={"grappling": "Orc"}),
        "second": foe(gear=["LEATHER_DOUBLET"], scene={"grappling": "Ajax"}),
        **more,
    }
