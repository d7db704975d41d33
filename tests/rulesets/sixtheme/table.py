"""Plain sheets and fixed dice, so that every expected value can be worked out by hand.

A plain character has 0 in everything and 20 points in each counter. Unless a test gives other faces,
every die shows 3: a plain roll makes 9, and a plain player hits a plain foe on the tie.
"""

from functools import reduce

import pytest

from arbitre.errors import NotAllowed

SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ARCANA, MYSTERIES = "Connaissance (Arcanes)", "Connaissance (Mystères)"
MEDICINE, MEDITATION = "Connaissance (Médecine)", "Connaissance (Méditation)"
TRAINED = ("Métier des armes", "Métier des armes")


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


def read(result, path):
    return reduce(
        lambda found, step: found[int(step)] if step.isdigit() else getattr(found, step),
        path.split("."),
        result,
    )


def outcome(operation, input, paths, faces=None, **envelope):
    """The fields at `paths`, or the rule that forbids the call. Faces that are given must be used up."""
    try:
        resolution = operation(input, faces=[3] * 200 if faces is None else faces, **envelope)
    except NotAllowed as refusal:
        return refusal.rule.removeprefix("sixtheme.")
    assert faces is None or not resolution.unused_faces
    found = tuple(read(resolution.result, path) for path in paths.split())
    return found[0] if len(found) == 1 else found


def marks(rules):
    return pytest.mark.rule(*(f"sixtheme.{rule}" for rule in rules.split()))


def case(rules, says, operation, input, paths, expected, faces=None, **envelope):
    """One statement of the book, as a call and what it must give."""
    return pytest.param(operation, input, paths, expected, faces, envelope, id=says, marks=marks(rules))


def book_says(*cases):
    """A test for each case."""

    @pytest.mark.parametrize(("operation", "input", "paths", "expected", "faces", "envelope"), cases)
    def test(operation, input, paths, expected, faces, envelope):
        assert outcome(operation, input, paths, faces, **envelope) == expected

    return test


def feat_case(rule, says, feats, operation, input, paths, without, having):
    """`input` builds the call from the character's feats."""
    feats = feats if isinstance(feats, tuple) else (feats,)
    rule = rule if "." in rule else f"feat.{rule}"
    return pytest.param(
        feats, operation, input, paths, without, having, id=f"{rule}: {says}", marks=marks(rule)
    )


def feats_work(*cases):
    """A test for each case, played with its last feat and without it."""

    @pytest.mark.parametrize(("feats", "operation", "input", "paths", "without", "having"), cases)
    def test(feats, operation, input, paths, without, having):
        assert outcome(operation, input(*feats[:-1]), paths) == without
        assert outcome(operation, input(*feats), paths) == having

    return test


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
