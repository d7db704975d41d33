"""The B/X rules, from a new character to the treasure."""

from arbitre.rulesets.bx.abilities import Abilities, Ability, Literacy, Modifiers
from arbitre.rulesets.bx.attacks import AttackResult, BombingInput, BombingResult, attack, bombing
from arbitre.rulesets.bx.battles import (
    Aftermath,
    CombatRoundInput,
    CombatRoundResult,
    FightInput,
    FightResult,
    Victor,
    combat_round,
    fight,
)
from arbitre.rulesets.bx.bestiary import (
    Build,
    MonstersInput,
    MonstersResult,
    NumberAdvice,
    Whereabouts,
    Wits,
    monsters,
)
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.classes import (
    Class,
    ClassLevel,
    ClassTable,
    Magic,
    MinimumScore,
    SaveCategory,
    Saves,
    XpAdjustment,
)
from arbitre.rulesets.bx.clock import Timer
from arbitre.rulesets.bx.coins import Coins
from arbitre.rulesets.bx.creation import (
    ClassOption,
    CreateCharacterInput,
    CreateCharacterResult,
    RollAbilitiesInput,
    RollAbilitiesResult,
    Trade,
    create_character,
    roll_abilities,
)
from arbitre.rulesets.bx.doors import (
    Door,
    OpenDoorInput,
    OpenDoorResult,
    Searcher,
    SearchInput,
    SearchResult,
    Sought,
    open_door,
    search,
)
from arbitre.rulesets.bx.dungeon import (
    Delve,
    DungeonActivity,
    DungeonTurnInput,
    DungeonTurnResult,
    dungeon_turn,
)
from arbitre.rulesets.bx.encounters import (
    Alertness,
    Attitude,
    Camp,
    EncounterInput,
    EncounterResult,
    ReactionInput,
    ReactionResult,
    Setting,
    encounter,
    reaction,
)
from arbitre.rulesets.bx.equipment import Armor, Equipment, Gear, Weapon
from arbitre.rulesets.bx.evasion import (
    CaughtUnawares,
    Chase,
    DungeonEvasionInput,
    DungeonEvasionResult,
    PursuitOutcome,
    WaterEvasionInput,
    WaterEvasionResult,
    WildernessEvasionInput,
    WildernessEvasionResult,
    WildernessPursuitInput,
    WildernessPursuitResult,
    dungeon_evasion,
    water_evasion,
    wilderness_evasion,
    wilderness_pursuit,
)
from arbitre.rulesets.bx.experience import (
    Adventurer,
    Award,
    AwardExperienceInput,
    AwardExperienceResult,
    Defeated,
    EnergyDrainInput,
    EnergyDrainResult,
    LevelUpInput,
    LevelUpResult,
    award_experience,
    energy_drain,
    level_up,
)
from arbitre.rulesets.bx.hazards import (
    AbilityCheckInput,
    AbilityCheckResult,
    ChanceInput,
    ChanceResult,
    Climb,
    SightInput,
    SightResult,
    SwimInput,
    SwimResult,
    ability_check,
    chance,
    sight,
    swim,
)
from arbitre.rulesets.bx.hoards import (
    CombineValuablesInput,
    CombineValuablesResult,
    Hoard,
    Lair,
    TreasureInput,
    TreasureMapInput,
    TreasureMapResult,
    TreasureResult,
    ValuablesInput,
    ValuablesResult,
    combine_valuables,
    treasure,
    treasure_map,
    valuables,
)
from arbitre.rulesets.bx.initiative_order import (
    Contender,
    InitiativeInput,
    InitiativeResult,
    Place,
    Tie,
    initiative,
)
from arbitre.rulesets.bx.item_use import Usable, UseMagicItemInput, UseMagicItemResult, use_magic_item
from arbitre.rulesets.bx.journey import Journey, Sighting
from arbitre.rulesets.bx.laboratory import Project, ResearchInput, ResearchResult, research
from arbitre.rulesets.bx.load import (
    Bearer,
    EncumbranceInput,
    EncumbranceMethod,
    EncumbranceResult,
    Load,
    Loot,
    encumbrance,
)
from arbitre.rulesets.bx.magic_items import Curse, ItemForm, ItemType, MagicItem, MapType, Tier
from arbitre.rulesets.bx.matrix import AttackMethod
from arbitre.rulesets.bx.nerve import Losses, MoraleInput, MoraleResult, Troops, morale
from arbitre.rulesets.bx.outfitting import EquipInput, EquipResult, equip
from arbitre.rulesets.bx.party import (
    Advice,
    Claimant,
    DivideTreasureInput,
    DivideTreasureResult,
    Payout,
    ReviewPartyInput,
    ReviewPartyResult,
    divide_treasure,
    review_party,
)
from arbitre.rulesets.bx.retainers import (
    Hireling,
    HireRetainerInput,
    HireRetainerResult,
    LoyaltyInput,
    LoyaltyResult,
    Offer,
    Reply,
    hire_retainer,
    loyalty,
)
from arbitre.rulesets.bx.saves import (
    GroupMember,
    GroupSaveInput,
    GroupSaveResult,
    MemberSave,
    SaveInput,
    Saver,
    SaveResult,
    group_save,
    save,
)
from arbitre.rulesets.bx.scrolls import ReadScrollInput, ReadScrollResult, Scroll, read_scroll
from arbitre.rulesets.bx.seafaring import (
    Current,
    VesselFate,
    VoyageDayInput,
    VoyageDayResult,
    Waters,
    Wind,
    voyage_day,
)
from arbitre.rulesets.bx.sheet import Alignment, Character, Spell
from arbitre.rulesets.bx.sides import Action, BattleSpell, Combatant, Side, Standing
from arbitre.rulesets.bx.spells import (
    Boon,
    CastSpellInput,
    CastSpellResult,
    Hindrance,
    MemorizeInput,
    MemorizeResult,
    cast_spell,
    memorize,
)
from arbitre.rulesets.bx.stocking import (
    Contents,
    Room,
    Site,
    Special,
    StockDungeonInput,
    StockDungeonResult,
    stock_dungeon,
)
from arbitre.rulesets.bx.strike import AttackInput, Circumstance, Immunity, Range
from arbitre.rulesets.bx.talents import (
    Skill,
    ThiefSkillInput,
    ThiefSkillResult,
    Turning,
    TurnUndeadInput,
    TurnUndeadResult,
    thief_skill,
    turn_undead,
)
from arbitre.rulesets.bx.traps import SpringTrapInput, SpringTrapResult, Trap, spring_trap
from arbitre.rulesets.bx.treasure_types import TreasureType
from arbitre.rulesets.bx.vehicles import (
    Assault,
    BoardingInput,
    BoardingResult,
    DamageVehicleInput,
    DamageVehicleResult,
    LoadVehicleInput,
    LoadVehicleResult,
    RepairVehicleInput,
    RepairVehicleResult,
    Vehicle,
    boarding,
    damage_vehicle,
    load_vehicle,
    repair_vehicle,
)
from arbitre.rulesets.bx.wilderness import (
    Burden,
    Terrain,
    TravelActivity,
    TravelDayInput,
    TravelDayResult,
    travel_day,
)
from arbitre.rulesets.bx.wounds import (
    DamageInput,
    DamageResult,
    HealInput,
    HealResult,
    ItemAtRisk,
    damage,
    heal,
)

# fmt: off
__all__ = [
    "Abilities", "Ability", "AbilityCheckInput", "AbilityCheckResult", "Action", "Adventurer", "Advice",
    "Aftermath", "Alertness", "Alignment", "Armor", "Assault", "AttackInput", "AttackMethod", "AttackResult",
    "Attitude", "Award", "AwardExperienceInput", "AwardExperienceResult", "BattleSpell", "Bearer",
    "BoardingInput", "BoardingResult", "BombingInput", "BombingResult", "Boon", "Build", "Burden", "Camp",
    "CastSpellInput", "CastSpellResult", "CaughtUnawares", "ChanceInput", "ChanceResult", "Character",
    "Chase", "Circumstance", "Claimant", "Class", "ClassLevel", "ClassOption", "ClassTable", "Climb", "Coins",
    "CombatRoundInput", "CombatRoundResult", "Combatant", "CombineValuablesInput", "CombineValuablesResult",
    "Contender", "Contents", "CreateCharacterInput", "CreateCharacterResult", "Current", "Curse",
    "DamageInput", "DamageResult", "DamageVehicleInput", "DamageVehicleResult", "Defeated", "Delve",
    "DivideTreasureInput", "DivideTreasureResult", "Door", "DungeonActivity", "DungeonEvasionInput",
    "DungeonEvasionResult", "DungeonTurnInput", "DungeonTurnResult", "EncounterInput", "EncounterResult",
    "EncumbranceInput", "EncumbranceMethod", "EncumbranceResult", "EnergyDrainInput", "EnergyDrainResult",
    "EquipInput", "EquipResult", "Equipment", "FightInput", "FightResult", "Gear", "GroupMember",
    "GroupSaveInput", "GroupSaveResult", "HealInput", "HealResult", "Hindrance", "HireRetainerInput",
    "HireRetainerResult", "Hireling", "Hoard", "Immunity", "InitiativeInput", "InitiativeResult",
    "ItemAtRisk", "ItemForm", "ItemType", "Journey", "Lair", "LevelUpInput", "LevelUpResult", "Literacy",
    "Load", "LoadVehicleInput", "LoadVehicleResult", "Loot", "Losses", "LoyaltyInput", "LoyaltyResult",
    "Magic", "MagicItem", "MapType", "MemberSave", "MemorizeInput", "MemorizeResult", "MinimumScore",
    "Modifiers", "MonstersInput", "MonstersResult", "MoraleInput", "MoraleResult", "NumberAdvice", "Offer",
    "OpenDoorInput", "OpenDoorResult", "Payout", "Place", "Project", "PursuitOutcome", "Range",
    "ReactionInput", "ReactionResult", "ReadScrollInput", "ReadScrollResult", "RepairVehicleInput",
    "RepairVehicleResult", "Reply", "ResearchInput", "ResearchResult", "ReviewPartyInput",
    "ReviewPartyResult", "RollAbilitiesInput", "RollAbilitiesResult", "Room", "SaveCategory", "SaveInput",
    "SaveResult", "Saver", "Saves", "Scroll", "SearchInput", "SearchResult", "Searcher", "Setting", "Side",
    "SightInput", "SightResult", "Sighting", "Site", "Skill", "Sought", "Special", "Spell", "SpringTrapInput",
    "SpringTrapResult", "Standing", "StockDungeonInput", "StockDungeonResult", "SwimInput", "SwimResult",
    "Terrain", "ThiefSkillInput", "ThiefSkillResult", "Tie", "Tier", "Timer", "Trade", "Trap",
    "TravelActivity", "TravelDayInput", "TravelDayResult", "TreasureInput", "TreasureMapInput",
    "TreasureMapResult", "TreasureResult", "TreasureType", "Troops", "TurnUndeadInput", "TurnUndeadResult",
    "Turning", "Usable", "UseMagicItemInput", "UseMagicItemResult", "ValuablesInput", "ValuablesResult",
    "Vehicle", "VesselFate", "Victor", "VoyageDayInput", "VoyageDayResult", "WaterEvasionInput",
    "WaterEvasionResult", "Waters", "Weapon", "Whereabouts", "WildernessEvasionInput",
    "WildernessEvasionResult", "WildernessPursuitInput", "WildernessPursuitResult", "Wind", "Wits",
    "XpAdjustment", "ability_check", "attack", "award_experience", "boarding", "bombing", "cast_spell",
    "chance", "combat_round", "combine_valuables", "create_character", "damage", "damage_vehicle",
    "divide_treasure", "dungeon_evasion", "dungeon_turn", "encounter", "encumbrance", "energy_drain", "equip",
    "fight", "group_save", "heal", "hire_retainer", "initiative", "level_up", "load_vehicle", "loyalty",
    "memorize", "monsters", "morale", "open_door", "reaction", "read_scroll", "repair_vehicle", "research",
    "review_party", "roll_abilities", "ruleset", "save", "search", "sight", "spring_trap", "stock_dungeon",
    "swim", "thief_skill", "travel_day", "treasure", "treasure_map", "turn_undead", "use_magic_item",
    "valuables", "voyage_day", "water_evasion", "wilderness_evasion", "wilderness_pursuit",
]
# fmt: on
