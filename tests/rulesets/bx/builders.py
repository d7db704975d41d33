"""What several tests share: builders of inputs, and readers of printed tables."""

from arbitre.rulesets.bx.characters.classes import CLASSES
from tests.referee import table

XP = {
    "FIGHTER": (0, 2000, 4000, 8000),
    "CLERIC": (0, 1500, 3000, 6000),
    "MAGIC_USER": (0, 2500, 5000, 10_000),
}


def sheet(character_class="FIGHTER", level=1, hp=8, **fields):
    xp = XP[character_class][level - 1] if 1 < level <= 4 else 0
    return {"characterClass": character_class, "level": level, "xp": xp, "maxHp": hp or 8, "hp": hp} | fields


def holding(*items, character_class="FIGHTER", **fields):
    return sheet(
        character_class, items=[{"id": one} if isinstance(one, str) else one for one in items], **fields
    )


def found(id, stowed=True):
    return {"id": id, "identified": False, "stowed": stowed}


def owner_of(item):
    caster = {"DIVINE": "CLERIC", "ARCANE": "MAGIC_USER"}.get(item.reserved_for)
    return caster or ("MAGIC_USER" if item.kind in ("WAND", "STAFF", "SCROLL") else "FIGHTER")


def table_column(name, heading):
    """One column of a catalog table."""
    return [row[heading] for row in table(f"bx.{name}")]


def run(ours=27, theirs=27, **fields):
    return {"fleeingSpeed": ours, "pursuerSpeed": theirs} | fields


PARTY_FIRST, MONSTERS_FIRST, TIED = [6, 1], [1, 6], [3, 3]

HIT, MISS = 19, 2

FIREBALL = {"damage": "2d6", "save": "SPELLS", "targets": 2}


def hero(**fields):
    return {"characterClass": "FIGHTER", "level": 1, "hp": 8, "armorClass": 5} | fields


def orc(**fields):
    return {"hitDice": "1", "hp": 4, "armorClass": 6} | fields


def battle(party=None, monsters=None, ours=None, theirs=None, **options):
    return {
        "party": {"combatants": party or [hero()]} | (ours or {}),
        "monsters": {"combatants": monsters or [orc()]} | (theirs or {}),
    } | options


LIGHT = {"name": "Light", "level": 1, "reversible": True}

DARKNESS = LIGHT | {"reversed": True}

SLEEP = {"name": "Sleep", "level": 1}

WEB = {"name": "Web", "level": 2}


def mage(*memorized, book=(LIGHT, SLEEP, WEB), **fields):
    return {"character": sheet("MAGIC_USER", 3, spellBook=list(book), memorized=list(memorized))} | fields


def cleric(*memorized, alignment="LAWFUL", **fields):
    return {"character": sheet("CLERIC", 3, alignment=alignment, memorized=list(memorized))} | fields


def numbers(text):
    return [int(number) for number in text.split()]


QUIET = {"guided": True, "wanderingChecks": 0}

PRIEST = {
    "name": "Priest",
    "primeRequisites": ["WISDOM"],
    "hitDie": 4,
    "magic": "DIVINE",
    "levels": [
        {
            "xp": 0,
            "thac0": 19,
            "saves": {"death": 11, "wands": 12, "paralysis": 14, "breath": 16, "spells": 15},
        }
    ],
}


def adventurer(character_class="FIGHTER", level=1, hp=8, name="Bran", **fields):
    """A named sheet of any level, with average scores."""
    xp = CLASSES[character_class].at(level).xp
    return {
        "name": name,
        "characterClass": character_class,
        "level": level,
        "xp": xp,
        "maxHp": hp or 8,
        "hp": hp,
    } | fields


def caster(character_class, level, *spells, name="Mia", hp=20, **fields):
    memory = [{"id": spell} if isinstance(spell, str) else spell for spell in spells]
    return adventurer(character_class, level, hp, name, memorized=memory, **fields)


def monster(id, **fields):
    return {"monster": {"id": id}} | fields


def fight_of(sheets, foes, *orders, ours=None, theirs=None, **fields):
    """A round between named sheets and foes. The party has the initiative, which so draws no dice."""
    party = [each if "character" in each or "monster" in each else {"character": each} for each in sheets]
    sides = battle(party, foes, ours, theirs)
    return {"fight": sides | {"first": "PARTY"} | fields, "orders": list(orders)}


def under(kind, **fields):
    return {"conditions": [{"kind": kind, "cause": "a spell"} | fields]}


IDLE = {"who": "monsters", "action": "WAIT"}

STILL = {"who": "party", "action": "WAIT"}


def does(action, who="Bran", **fields):
    return {"who": who, "action": action} | fields


def us(place, path):
    """A path in the result of a round, to one of the party."""
    return f"fight.party.combatants.{place}.{path}"


def them(place, path):
    return f"fight.monsters.combatants.{place}.{path}"
