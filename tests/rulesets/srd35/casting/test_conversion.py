from arbitre.rulesets.srd35 import cast, counterspell, spend_slot
from tests.referee import Refused, case, cases
from tests.rulesets.srd35.builders import BLESS, CURE, DOMAIN, HEAT, WEB, caster, cleric, spell, spending

ALLY = spell("Ally", 1, family="SUMMON_NATURES_ALLY")

CONVERTER = cleric(alignment="GOOD", prepared=[WEB])
EXTENDED = BLESS | {"metamagic": ["EXTEND"]}

# fmt: off
test_conversion = cases(
    case("a good cleric converts to cure", "spontaneous-cure", spend_slot,
         spending(cleric(deityAlignment="GOOD", prepared=[WEB]), CURE, convertFrom="Web"), [],
         {"spellLevel": 1, "slotLevel": 2, "caster.prepared": []}),
    case("an evil one cannot", "cure-or-inflict", spend_slot,
         spending(cleric(alignment="EVIL", prepared=[WEB]), CURE, convertFrom="Web"), [], Refused("cure-or-inflict")),
    case("not from a domain slot", "", spend_slot,
         spending(cleric(alignment="GOOD", prepared=[WEB | DOMAIN]), CURE, convertFrom="Web"), [],
         Refused("spontaneous-cure")),
    case("nor from a lower spell", "", spend_slot,
         spending(cleric(alignment="GOOD", prepared=[BLESS]), CURE | {"level": 2}, convertFrom="Bless"), [],
         Refused("spontaneous-cure")),
    case("a druid converts to a summoning", "spontaneous-summon", spend_slot,
         spending(caster("DRUID", 1, prepared=[BLESS]), ALLY, convertFrom="Bless"), [], {"slotLevel": 1}),
    case("of no higher level", "", spend_slot,
         spending(caster("DRUID", 3, prepared=[BLESS]), ALLY | {"level": 2}, convertFrom="Bless"), [],
         Refused("spontaneous-summon")),
    case("and only to a spell on the class list", "spell-level", spend_slot,
         spending(cleric(alignment="GOOD", prepared=[WEB]), HEAT | {"family": "CURE"}, convertFrom="Web"), [],
         Refused("spell-level")),
    case("a cleric cannot summon so", "", spend_slot, spending(cleric(prepared=[BLESS]), ALLY, convertFrom="Bless"), [],
         Refused("spontaneous-summon")),
    case("a cast may convert", "", cast, spending(CONVERTER, CURE, convertFrom="Web"), [], {"slotLevel": 2}),
    case("and so may a counter", "", counterspell,
         spending(CONVERTER, CURE, convertFrom="Web", opposing=spell("Cure", 1)), [16], {"caster.prepared": []}),
    case("a cure is not otherwise at hand", "", cast, spending(CONVERTER, CURE), [], Refused("cast-prepared")),
    case("nor to counter with", "", counterspell, spending(CONVERTER, CURE, opposing=spell("Cure", 1)), [],
         Refused("cast-prepared")),
    case("what is given up must be prepared", "", spend_slot, spending(CONVERTER, CURE, convertFrom="Bless"), [],
         Refused("cast-prepared")),
    *(case(f"the lowest copy that is high enough for level {level}", "spontaneous-cure", spend_slot,
           spending(CONVERTER | {"prepared": [EXTENDED, BLESS]}, CURE | {"level": level}, convertFrom="Bless"), [],
           {"slotLevel": level}) for level in (1, 2)),
    case("or the one in the slot that is named", "", spend_slot,
         spending(CONVERTER | {"prepared": [EXTENDED, BLESS]}, CURE, convertFrom="Bénédiction", slotLevel=2), [],
         {"slotLevel": 2}),
    case("a slot higher than its spell needs adds nothing", "", spend_slot,
         spending(CONVERTER | {"level": 5, "prepared": [EXTENDED | {"slotLevel": 3}]}, CURE | {"level": 3},
         convertFrom="Bless"), [], Refused("spontaneous-cure")),
)
# fmt: on
