// Written by `make generate` from the OpenAPI document. Do not edit.

export interface Operations {
  /** Roll dice text, such as 4d6kh3+2. */
  roll: { input: RollInput; answer: RollResolution };
  /** Roll a fortitude, reflex or mental save, without a sheet. */
  alternatifSave: { input: AlternatifSaveInput; answer: AlternatifSaveResolution };
  /** Work out which save a threat calls for, and its DC. */
  alternatifSaveDc: { input: AlternatifSaveDcInput; answer: AlternatifSaveDcResolution };
  /** Roll a character's save against a charm, a gaze or any other threat that deals no damage. */
  alternatifResist: { input: AlternatifResistInput; answer: AlternatifResistResolution };
  /** Roll a critical save, if its cause allows one. */
  alternatifCriticalSave: { input: AlternatifCriticalSaveInput; answer: AlternatifCriticalSaveResolution };
  /** Deal damage: to endurance first, then to body points. */
  alternatifDamage: { input: AlternatifDamageInput; answer: AlternatifDamageResolution };
  /** Deal a sneak attack, which is an exceptional critical unless a critical save turns it aside. */
  alternatifSneakAttack: { input: AlternatifSneakAttackInput; answer: AlternatifSneakAttackResolution };
  /** Stop a haemorrhage or splint a fracture. Lost points and other penalties stay. */
  alternatifFirstAid: { input: AlternatifFirstAidInput; answer: AlternatifFirstAidResolution };
  /** Choose which wound heals first, and for how many body points. Left alone, the newest heals first. */
  alternatifOrderWounds: { input: AlternatifOrderWoundsInput; answer: AlternatifOrderWoundsResolution };
  /** Roll a character's endurance and fill in the sheet. */
  alternatifCreateCharacter: { input: AlternatifCreateCharacterInput; answer: AlternatifCreateCharacterResolution };
  /** Raise a character one level, which adds endurance and never body points. */
  alternatifGainLevel: { input: AlternatifGainLevelInput; answer: AlternatifGainLevelResolution };
  /** Check a sheet and work out its derived scores. */
  alternatifExamine: { input: AlternatifExamineInput; answer: AlternatifExamineResolution };
  /** Roll a critical effect, without a sheet. */
  alternatifCriticalEffect: { input: AlternatifCriticalEffectInput; answer: AlternatifCriticalEffectResolution };
  /** Write a critical effect on a wound, so that it bleeds, hinders and heals as it should. */
  alternatifRecordEffect: { input: AlternatifRecordEffectInput; answer: AlternatifRecordEffectResolution };
  /** Make one healing roll, for a referee who counts the days without `passTime`. */
  alternatifHealingRoll: { input: AlternatifHealingRollInput; answer: AlternatifHealingRollResolution };
  /** Apply balms or poultices, three a day at most. */
  alternatifPoultice: { input: AlternatifPoulticeInput; answer: AlternatifPoulticeResolution };
  /** Take Constitution away at once, with the endurance, fatigue and fortitude that hang on it. */
  alternatifExhaust: { input: AlternatifExhaustInput; answer: AlternatifExhaustResolution };
  /** Give a character a disease, and if asked let it run its course. */
  alternatifCatchDisease: { input: AlternatifCatchDiseaseInput; answer: AlternatifCatchDiseaseResolution };
  /** Lay a curse or a bewitchment, which acts on Constitution or resources until it is lifted. */
  alternatifLayCurse: { input: AlternatifLayCurseInput; answer: AlternatifLayCurseResolution };
  /** Lift a curse or break a bewitchment. */
  alternatifLiftCurse: { input: AlternatifLiftCurseInput; answer: AlternatifLiftCurseResolution };
  /** Resolve a fall: 1d8 for every 3 m, and a wound for each 6, 7 or 8. */
  alternatifFall: { input: AlternatifFallInput; answer: AlternatifFallResolution };
  /** Resolve a collision as a fall of so many d8. */
  alternatifCollision: { input: AlternatifCollisionInput; answer: AlternatifCollisionResolution };
  /** Resolve time spent in a deadly medium, which eats body points and endurance apart, with no save. */
  alternatifImmersion: { input: AlternatifImmersionInput; answer: AlternatifImmersionResolution };
  /** Poison a character, and if asked let the poison run its course. */
  alternatifApplyPoison: { input: AlternatifApplyPoisonInput; answer: AlternatifApplyPoisonResolution };
  /** End a poison with its own antidote. */
  alternatifAntidote: { input: AlternatifAntidoteInput; answer: AlternatifAntidoteResolution };
  /** Give a new save against a swallowed poison: full effect becomes reduced, and reduced becomes none. */
  alternatifPurgative: { input: AlternatifPurgativeInput; answer: AlternatifPurgativeResolution };
  /** Heal endurance or body points by magic, never both. */
  alternatifHealingSpell: { input: AlternatifHealingSpellInput; answer: AlternatifHealingSpellResolution };
  /** Slow or end a poison, cure a disease, restore Constitution or regrow a limb. */
  alternatifCure: { input: AlternatifCureInput; answer: AlternatifCureResolution };
  /** Pay for a cantrip: nothing for the day's first four, then one resource each. */
  alternatifCantrip: { input: AlternatifCantripInput; answer: AlternatifCantripResolution };
  /** Pay for a ritual of low magic. */
  alternatifRitual: { input: AlternatifRitualInput; answer: AlternatifRitualResolution };
  /** Drain a resource each round, then Constitution, with no save. */
  alternatifNegativeAura: { input: AlternatifNegativeAuraInput; answer: AlternatifNegativeAuraResolution };
  /** Drain 1d10 resources. The attack takes effect only when none are left. */
  alternatifNegativeAttack: { input: AlternatifNegativeAttackInput; answer: AlternatifNegativeAttackResolution };
  /** Resolve a harmful spell or breath, with its save. */
  alternatifSpellDamage: { input: AlternatifSpellDamageInput; answer: AlternatifSpellDamageResolution };
  /** Let rounds, hours or weeks pass: bleeding, poison, disease, exhaustion, nights and healing rolls. */
  alternatifPassTime: { input: AlternatifPassTimeInput; answer: AlternatifPassTimeResolution };
  /** Play rounds of violent action, in which a wound that has not healed may reopen. */
  alternatifStrain: { input: AlternatifStrainInput; answer: AlternatifStrainResolution };
  /** Find the range band of a psionic attack. */
  eldritchAttackRange: { input: EldritchAttackRangeInput; answer: EldritchAttackRangeResolution };
  /** Tell whether a psionic defence also covers a companion. */
  eldritchDefenseCover: { input: EldritchDefenseCoverInput; answer: EldritchDefenseCoverResolution };
  /** Resolve a psionic attack against a defence, on Matrix B. */
  eldritchPsionicAttack: { input: EldritchPsionicAttackInput; answer: EldritchPsionicAttackResolution };
  /** Resolve a psionic attack on a surprised or defenceless psionic. */
  eldritchPsionicSurprise: { input: EldritchPsionicSurpriseInput; answer: EldritchPsionicSurpriseResolution };
  /** Roll a non-psionic's save against a psionic attack, on Matrix A. */
  eldritchPsionicSave: { input: EldritchPsionicSaveInput; answer: EldritchPsionicSaveResolution };
  /** Fight one psionic exchange between two sheets. */
  eldritchExchange: { input: EldritchExchangeInput; answer: EldritchExchangeResolution };
  /** Attack a non-psionic from a sheet: range, cost, Matrix A and a helm's backlash. */
  eldritchAttackNonPsionic: { input: EldritchAttackNonPsionicInput; answer: EldritchAttackNonPsionicResolution };
  /** Rank a psionic's attacks and defences against an opponent. */
  eldritchBestModes: { input: EldritchBestModesInput; answer: EldritchBestModesResolution };
  /** Fight a psionic duel until one side is out, or neither can attack. */
  eldritchDuel: { input: EldritchDuelInput; answer: EldritchDuelResolution };
  /** Work out a psionic's mastery, modes, strengths and losses, and the reach of each ability. */
  eldritchCharacterSheet: { input: EldritchCharacterSheetInput; answer: EldritchCharacterSheetResolution };
  /** Check the spells that a psionic caster keeps. */
  eldritchSpellLoadout: { input: EldritchSpellLoadoutInput; answer: EldritchSpellLoadoutResolution };
  /** Test a character for psionics, and advance the sheet to any level. */
  eldritchCreateCharacter: { input: EldritchCreateCharacterInput; answer: EldritchCreateCharacterResolution };
  /** Advance a psionic character by one level or more. */
  eldritchAdvance: { input: EldritchAdvanceInput; answer: EldritchAdvanceResolution };
  /** Resolve a character's attack with a weapon. */
  eldritchAttack: { input: EldritchAttackInput; answer: EldritchAttackResolution };
  /** Say whether a special ability works, and what can stop it. */
  srd35SpecialAbility: { input: Srd35SpecialAbilityInput; answer: Srd35SpecialAbilityResolution };
  /** Supply a spell's components, and roll its chances of failure. */
  srd35Components: { input: Srd35ComponentsInput; answer: Srd35ComponentsResolution };
  /** Roll the attack of a touch spell or a ray. */
  srd35TouchAttack: { input: Srd35TouchAttackInput; answer: Srd35TouchAttackResolution };
  /** Say what action a spell takes, and when it takes effect. */
  srd35CastingTime: { input: Srd35CastingTimeInput; answer: Srd35CastingTimeResolution };
  /** Say whether a spell is still in effect, and what an event does to it. */
  srd35Duration: { input: Srd35DurationInput; answer: Srd35DurationResolution };
  /** Work out a spell's range, and whether a target is inside it. */
  srd35SpellRange: { input: Srd35SpellRangeInput; answer: Srd35SpellRangeResolution };
  /** Take a spell out of a caster's sheet: a prepared copy, a use of the day's quota, or a conversion. */
  srd35SpendSlot: { input: Srd35SpendSlotInput; answer: Srd35SpendSlotResolution };
  /** Draw up a caster's sheet, with bonus and domain slots, and check the spells that it knows. */
  srd35CasterSheet: { input: Srd35CasterSheetInput; answer: Srd35CasterSheetResolution };
  /** Gain a class level, and the spells that come with it. */
  srd35LevelUp: { input: Srd35LevelUpInput; answer: Srd35LevelUpResolution };
  /** Lay an area on the grid, and find the squares and creatures that it catches. */
  srd35Area: { input: Srd35AreaInput; answer: Srd35AreaResolution };
  /** Measure the distance between two squares, and check the line of effect. */
  srd35LineOfEffect: { input: Srd35LineOfEffectInput; answer: Srd35LineOfEffectResolution };
  /** Add up bonuses and penalties, and say why some do not count. */
  srd35StackBonuses: { input: Srd35StackBonusesInput; answer: Srd35StackBonusesResolution };
  /** Check whether a disturbed caster keeps a spell. */
  srd35Concentration: { input: Srd35ConcentrationInput; answer: Srd35ConcentrationResolution };
  /** Find which carried item a natural 1 exposes, and roll its save. */
  srd35ExposedItem: { input: Srd35ExposedItemInput; answer: Srd35ExposedItemResolution };
  /** Check whether a spell overcomes spell resistance. */
  srd35SpellResistance: { input: Srd35SpellResistanceInput; answer: Srd35SpellResistanceResolution };
  /** Roll a saving throw, and work out the damage taken. */
  srd35Save: { input: Srd35SaveInput; answer: Srd35SaveResolution };
  /** Resolve a spell against its targets, without a caster's sheet. */
  srd35ApplySpell: { input: Srd35ApplySpellInput; answer: Srd35ApplySpellResolution };
  /** Cast a spell: slot, components, concentration, range, then each target's resistance, save and damage. */
  srd35Cast: { input: Srd35CastInput; answer: Srd35CastResolution };
  /** Check where something may be conjured, and say what becomes of it. */
  srd35Conjure: { input: Srd35ConjureInput; answer: Srd35ConjureResolution };
  /** Counter a spell with the same spell, its opposite or a dispel. */
  srd35Counterspell: { input: Srd35CounterspellInput; answer: Srd35CounterspellResolution };
  /** Open a scrying sensor, and see who notices it. */
  srd35Scry: { input: Srd35ScryInput; answer: Srd35ScryResolution };
  /** Give the Search DC to find abjurations that stand close together. */
  srd35AbjurationSearch: { input: Srd35AbjurationSearchInput; answer: Srd35AbjurationSearchResolution };
  /** Say which of several spells on one subject apply, and why the rest do not. */
  srd35StackEffects: { input: Srd35StackEffectsInput; answer: Srd35StackEffectsResolution };
  /** Settle whom a creature obeys when several casters control it. */
  srd35MentalControl: { input: Srd35MentalControlInput; answer: Srd35MentalControlResolution };
  /** Check what an illusion can do, and give a figment's armour class. */
  srd35Illusion: { input: Srd35IllusionInput; answer: Srd35IllusionResolution };
  /** Try to see through an illusion. */
  srd35Disbelieve: { input: Srd35DisbelieveInput; answer: Srd35DisbelieveResolution };
  /** Restore a bard's or a sorcerer's daily spells after rest. */
  srd35Recover: { input: Srd35RecoverInput; answer: Srd35RecoverResolution };
  /** Prepare spells after rest or prayer, or fill open slots later in the day. */
  srd35Prepare: { input: Srd35PrepareInput; answer: Srd35PrepareResolution };
  /** Give a spell's level, DC and range for a caster, and say whether it is an attack. */
  srd35SpellProfile: { input: Srd35SpellProfileInput; answer: Srd35SpellProfileResolution };
  /** Bring a character back to life, at the price of a level. */
  srd35RaiseDead: { input: Srd35RaiseDeadInput; answer: Srd35RaiseDeadResolution };
  /** Study a spell from a scroll or another's book, and copy it into one's own. */
  srd35LearnSpell: { input: Srd35LearnSpellInput; answer: Srd35LearnSpellResolution };
  /** Rewrite a lost spellbook from prepared spells. */
  srd35ReplaceSpellbook: { input: Srd35ReplaceSpellbookInput; answer: Srd35ReplaceSpellbookResolution };
  /** Give the time and cost of copying a spellbook, and its price if sold. */
  srd35PriceSpellbook: { input: Srd35PriceSpellbookInput; answer: Srd35PriceSpellbookResolution };
  /** Decipher a spell in a spellbook or on a scroll. */
  srd35Decipher: { input: Srd35DecipherInput; answer: Srd35DecipherResolution };
  /** Check that a caster may try to use a scroll. */
  srd35UseScroll: { input: Srd35UseScrollInput; answer: Srd35UseScrollResolution };
}

/** An antidote for a poisoned character. */
export type AlternatifAntidoteInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** Which of the sheet's poisons, from 0. From 0 to 7. */
  poison?: number;
  /** Whether the poison is known, by information or by a poison lore check. */
  identified: boolean;
  /** How many minutes the antidote takes, during which the poison still acts. From 0 to 60. */
  minutes?: number;
};

export type AlternatifAntidoteResolution = Resolution & {
  result: AlternatifAntidoteResult;
};

/** A character after an antidote. */
export type AlternatifAntidoteResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
};

/** A character exposed to a poison. */
export type AlternatifApplyPoisonInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** The rise in DC for a victim in poor shape. From 0 to 4. */
  weakened?: number;
  /** The victim's total fortitude score. Absent: the sheet's. From -100 to 100. */
  saveScore?: number | null;
  /** Any other adjustment to the d20. From -100 to 100. */
  modifier?: number;
  /** Whether to let time pass until all ailments of this kind have ended, or the character has died. */
  runItsCourse?: boolean;
  /** How the character lives while it runs its course. */
  regimen?: AlternatifRegimenInput | null;
  /** The poison. */
  poison: AlternatifPoisonInput;
  /** How the victim meets it. Absent: in the way that it needs. */
  exposure?: AlternatifExposure | null;
  /** Whether it came with a critical hit, which raises the DC by 4. */
  venomousCritical?: boolean;
};

export type AlternatifApplyPoisonResolution = Resolution & {
  result: AlternatifApplyPoisonResult;
};

/** What a poison did. */
export type AlternatifApplyPoisonResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** Whether the character lives. */
  survived: boolean;
  /** The time that passed, which death cuts short. */
  seconds: number;
  /** The same in whole hours. */
  hours: number;
  /** The same in whole days. */
  days: number;
  /** What happened, in order. */
  timeline: Array<AlternatifMoment>;
  /** Whether it entered the body in a way that lets it act. */
  tookHold: boolean;
  /** The fortitude save, if it took hold. */
  save: AlternatifSaveResult | null;
};

/** A character casting a cantrip. */
export type AlternatifCantripInput = {
  /** The caster. */
  target: AlternatifHealthInput;
  /** Whether to pay in Constitution, point for point, what resources cannot. */
  drawOnConstitution?: boolean;
};

export type AlternatifCantripResolution = Resolution & {
  result: AlternatifCantripResult;
};

/** What a cantrip cost. */
export type AlternatifCantripResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** The resources spent or drained. */
  resourcesLost: number;
  /** The Constitution that went once they had run out. */
  constitutionLost: number;
};

/** A character who falls ill. */
export type AlternatifCatchDiseaseInput = {
  /** Whether to let time pass until all ailments of this kind have ended, or the character has died. */
  runItsCourse?: boolean;
  /** How the character lives while it runs its course. */
  regimen?: AlternatifRegimenInput | null;
  /** The character. */
  target: AlternatifHealthInput;
  /** The disease. */
  disease: AlternatifDiseaseInput;
};

export type AlternatifCatchDiseaseResolution = Resolution & {
  result: AlternatifCatchDiseaseResult;
};

/** A character who has fallen ill. */
export type AlternatifCatchDiseaseResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** Whether the character lives. */
  survived: boolean;
  /** The time that passed, which death cuts short. */
  seconds: number;
  /** The same in whole hours. */
  hours: number;
  /** The same in whole days. */
  days: number;
  /** What happened, in order. */
  timeline: Array<AlternatifMoment>;
};

/** The family of classes that sets the critical save. */
export type AlternatifClassFamily = "FIGHTER" | "ROGUE" | "PRIEST" | "MAGE";

/** What the cold does: WARM undoes its harm, CHILLY does nothing, FREEZING exhausts. */
export type AlternatifClimate = "WARM" | "CHILLY" | "FREEZING";

/** What lets time pass in several calls as it would in one. An empty clock stands at morning. */
export type AlternatifClock = {
  /** The cycles under way. At most 13 items. */
  timers: Array<AlternatifTimer>;
  /** Poultices applied since morning. From 0 to 3. */
  poulticesToday: number;
  /** Cantrips cast since morning. From 0 to 1,000. */
  cantripsToday: number;
  /** Whether last night was the first of two under 4 hours. */
  sleptShort: boolean;
  /** Days in a row with a poultice on the wounds, counted up to 7. From 0 to 7. */
  daysOfPoultices: number;
  /** Days in a row under a carer, counted up to 7. From 0 to 7. */
  daysOfCare: number;
  /** Days in a row of full rest in ideal surroundings, counted up to 7. From 0 to 7. */
  daysOfRest: number;
};

/** What lets time pass in several calls as it would in one. An empty clock stands at morning. */
export type AlternatifClockInput = {
  /** The cycles under way. At most 13 items. */
  timers?: ReadonlyArray<AlternatifTimerInput> | null;
  /** Poultices applied since morning. From 0 to 3. */
  poulticesToday?: number;
  /** Cantrips cast since morning. From 0 to 1,000. */
  cantripsToday?: number;
  /** Whether last night was the first of two under 4 hours. */
  sleptShort?: boolean;
  /** Days in a row with a poultice on the wounds, counted up to 7. From 0 to 7. */
  daysOfPoultices?: number;
  /** Days in a row under a carer, counted up to 7. From 0 to 7. */
  daysOfCare?: number;
  /** Days in a row of full rest in ideal surroundings, counted up to 7. From 0 to 7. */
  daysOfRest?: number;
};

/** A crash, an avalanche, a rockfall or a collapse. */
export type AlternatifCollisionInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** Added to the critical save, on top of the score of a sheet that has a level and a class family. From -100 to 100. */
  criticalSaveBonus?: number;
  /** How many d8 the referee sets. From 1 to 100. */
  dice: number;
};

export type AlternatifCollisionResolution = Resolution & {
  result: AlternatifCollisionResult;
};

/** What a collision did. */
export type AlternatifCollisionResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
  /** The endurance lost, counting what a coma takes. */
  enduranceLost: number;
  /** The body points lost. */
  bodyLost: number;
  /** The rolls for critical effects, in order. */
  criticalEffects: Array<AlternatifCriticalEffect>;
  /** The wear damage: the sum of the d8s. */
  damage: number;
  /** The exceptional criticals left after the critical save. */
  criticalHits: number;
};

/** How a character stands: intact at 6 body points, disabled at 0, in a coma down to -10. */
export type AlternatifCondition = "INTACT" | "WOUNDED" | "DISABLED" | "COMA" | "DEAD";

/** Constitution lost to one cause. */
export type AlternatifConstitutionLoss = {
  /** The cause, which sets how the points come back. */
  cause: AlternatifDrain;
  /** The points still missing. From 1 to 50. */
  points: number;
  /** Which disease or curse. 1 to 80 characters. */
  name: string | null;
  /** Above 1, these points come back at that rate, apart from the night's single point. From 1 to 50. */
  recoveryPerNight: number;
};

/** Constitution lost to one cause. */
export type AlternatifConstitutionLossInput = {
  /** The cause, which sets how the points come back. */
  cause: AlternatifDrain;
  /** The points still missing. From 1 to 50. */
  points: number;
  /** Which disease or curse. 1 to 80 characters. */
  name?: string | null;
  /** Above 1, these points come back at that rate, apart from the night's single point. From 1 to 50. */
  recoveryPerNight?: number;
};

/** A new character. */
export type AlternatifCreateCharacterInput = {
  /** The level to start at. From 1 to 20. */
  level?: number;
  /** The sides of the class's hit die. From 2 to 20. */
  hitDie: number;
  /** The Constitution score. From 1 to 50. */
  constitution: number;
  /** The Dexterity score. From 1 to 50. */
  dexterity?: number | null;
  /** The Wisdom score. From 1 to 50. */
  wisdom?: number | null;
  /** The class's progression in the three ordinary saves. */
  saves?: AlternatifSaveProfileInput | null;
  /** The class's family, for the critical save. */
  classFamily?: AlternatifClassFamily | null;
  /** The fatigue threshold before any exhaustion. From 0 to 200. */
  fatigueThreshold?: number | null;
  /** Whether the character is a sorcerer, whose resources grow with level. */
  sorcerer?: boolean;
  /** The degree reached in the folk healer's path. From 1 to 18. */
  folkHealerDegree?: number | null;
};

export type AlternatifCreateCharacterResolution = Resolution & {
  result: AlternatifCreateCharacterResult;
};

/** A fresh sheet. */
export type AlternatifCreateCharacterResult = {
  /** The character, in full health. */
  target: AlternatifHealth;
};

/** What brought an exceptional critical. REFEREE is any other case in which the referee grants a save. */
export type AlternatifCriticalCause = "FALL" | "COLLISION" | "SNEAK_ATTACK" | "MUTILATION" | "REFEREE" | "NATURAL_20" | "FUMBLED_SAVE";

/** One d100 on a table of critical effects. */
export type AlternatifCriticalEffect = {
  /** The table to read. */
  table: AlternatifDamageType;
  /** The column to read. */
  column: AlternatifEffectColumn;
  /** The body points left, which set the column. */
  bodyPoints: number;
  /** The d100. */
  roll: number;
  /** The entry of the caller's table, if one was supplied and covers the roll. */
  effect: AlternatifEffect | null;
  /** Which of the sheet's wounds it belongs to, from 0. */
  wound: number | null;
};

/** A wound to roll an effect for. */
export type AlternatifCriticalEffectInput = {
  /** The body points that the victim has left. From -10 to 5. */
  bodyPoints: number;
  /** The kind of harm, which names the table. */
  damageType?: AlternatifDamageType;
  /** That table. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
};

export type AlternatifCriticalEffectResolution = Resolution & {
  result: AlternatifCriticalEffectResult;
};

/** Where to read a critical effect, and what the caller's table says there. */
export type AlternatifCriticalEffectResult = {
  /** The table to read. */
  table: AlternatifDamageType;
  /** The column to read. */
  column: AlternatifEffectColumn;
  /** The body points left, which set the column. */
  bodyPoints: number;
  /** The d100. */
  roll: number;
  /** The entry of the caller's table, if one was supplied and covers the roll. */
  effect: AlternatifEffect | null;
  /** Which of the sheet's wounds it belongs to, from 0. */
  wound: number | null;
};

/** A critical save. */
export type AlternatifCriticalSaveInput = {
  /** The character's level. From 1 to 100. */
  level: number;
  /** The class's family. */
  classFamily: AlternatifClassFamily;
  /** What the save is against. */
  cause: AlternatifCriticalCause;
  /** The DC, which the referee gives. Absent for a fall or a collision, where it is 12. From 0 to 100. */
  dc?: number | null;
  /** Any adjustment to the d20. No ability bonus applies. From -100 to 100. */
  modifier?: number;
};

export type AlternatifCriticalSaveResolution = Resolution & {
  result: AlternatifCriticalSaveResult;
};

/** How a critical save went. */
export type AlternatifCriticalSaveResult = {
  /** The DC to reach. */
  dc: number;
  /** The d20. */
  roll: number;
  /** The d20 with the score and modifiers. */
  total: number;
  /** Whether the save was made. */
  success: boolean;
};

/** A remedy for poison, disease, exhaustion or mutilation. */
export type AlternatifCureInput = {
  /** The recipient. */
  target: AlternatifHealthInput;
  /** The remedy. */
  remedy: AlternatifRemedy;
  /** The poison, disease (such as "FLU") or mutilation aimed at. Absent: all poisons, or all diseases. 1 to 80 characters. */
  name?: string | null;
  /** For SLOW_POISON: how long the spell holds. */
  duration?: DurationInput | null;
  /** For MIRUVOR: how many sips. Absent: one. From 1 to 50. */
  sips?: number | null;
};

export type AlternatifCureResolution = Resolution & {
  result: AlternatifCureResult;
};

/** What a remedy did. */
export type AlternatifCureResult = {
  /** The recipient afterwards. */
  target: AlternatifHealth;
  /** The Constitution that came back. */
  constitutionRegained: number;
};

/** A curse or a bewitchment, which holds until it is lifted. */
export type AlternatifCurse = {
  /** What it is called. 1 to 80 characters. */
  name: string;
  /** The Constitution that it withholds. From 0 to 50. */
  constitution: number;
  /** A bewitchment: the Constitution lost each day. From 0 to 50. */
  constitutionPerDay: number;
  /** How far it lowers the resource threshold. From 0 to 60. */
  resourceThreshold: number;
  /** The bards' curse: at most one resource comes back each night. */
  glamDicim: boolean;
};

/** A curse or a bewitchment, which holds until it is lifted. */
export type AlternatifCurseInput = {
  /** What it is called. 1 to 80 characters. */
  name: string;
  /** The Constitution that it withholds. From 0 to 50. */
  constitution?: number;
  /** A bewitchment: the Constitution lost each day. From 0 to 50. */
  constitutionPerDay?: number;
  /** How far it lowers the resource threshold. From 0 to 60. */
  resourceThreshold?: number;
  /** The bards' curse: at most one resource comes back each night. */
  glamDicim?: boolean;
};

/** Something that comes round with time. Those that fall due together are resolved in this order. */
export type AlternatifCycle = "BLEEDING" | "MINOR_DAMAGE" | "COLD" | "EFFORT" | "TRAVEL" | "HUNGER" | "THIRST" | "EATING" | "DRINKING" | "WARMTH" | "SPELL_RECOVERY" | "DAY" | "HEALING";

/** Damage dealt to a character. */
export type AlternatifDamageInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** The damage with all its bonuses, or only the bonuses when `dice` is given. From 0 to 10,000. */
  damage: number;
  /** Damage still to be rolled, which adds to `damage`. 1 to 100 characters. */
  dice?: string | null;
  /** The attack's multipliers, without the x2 of a critical. A x1 is none. At most 8 items, each from 1 to 10. */
  multipliers?: ReadonlyArray<number> | null;
  /** Whether the attack roll was a natural 20. */
  critical?: boolean;
  /** The kind of harm, which names the table of critical effects. */
  damageType?: AlternatifDamageType;
  /** Whether it is only a nuisance, which never reaches body points. */
  minor?: boolean;
  /** More damage, counted in healing indices of the victim. From 0 to 20. */
  indices?: number;
};

export type AlternatifDamageResolution = Resolution & {
  result: AlternatifDamageResult;
};

/** What a blow did. */
export type AlternatifDamageResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
  /** The endurance lost, counting what a coma takes. */
  enduranceLost: number;
  /** The body points lost. */
  bodyLost: number;
  /** The rolls for critical effects, in order. */
  criticalEffects: Array<AlternatifCriticalEffect>;
  /** The damage after multipliers. */
  damage: number;
};

/** The kind of harm, which names the table of critical effects. OTHER leaves it to the referee. */
export type AlternatifDamageType = "SLASHING" | "PIERCING" | "BLUNT" | "FALL" | "FIRE" | "COLD" | "LIGHTNING" | "ACID" | "OTHER";

/** What threatens a character, which sets the save. */
export type AlternatifDanger = "POISON" | "PETRIFICATION" | "PARALYSIS" | "POLYMORPH" | "RAY" | "AREA" | "ROCKFALL" | "ILLUSION" | "CHARM";

/** What killed a character. */
export type AlternatifDeath = "WOUNDS" | "POISON" | "EXHAUSTION";

/** How a poison must enter the body. */
export type AlternatifDelivery = "INJECTED" | "INGESTED" | "CONTACT" | "INHALED";

/** A disease, or a poison that acts like one: either a sample, or a name and stages. */
export type AlternatifDisease = {
  /** One of the book's diseases. */
  sample: AlternatifSampleDisease | null;
  /** What the referee's own disease is called. 1 to 80 characters. */
  name: string | null;
  /** The course of the referee's own disease. At most 10 items. */
  stages: Array<AlternatifDiseaseStage>;
  /** The DC of a fortitude save against each loss. Absent: no save, or DC 16 for the plague. From 0 to 100. */
  saveDc: number | null;
  /** Points regained each proper night. Absent: 1, or 3 for the plague. From 1 to 50. */
  recoveryPerNight: number | null;
};

/** A disease, or a poison that acts like one: either a sample, or a name and stages. */
export type AlternatifDiseaseInput = {
  /** One of the book's diseases. */
  sample?: AlternatifSampleDisease | null;
  /** What the referee's own disease is called. 1 to 80 characters. */
  name?: string | null;
  /** The course of the referee's own disease. At most 10 items. */
  stages?: ReadonlyArray<AlternatifDiseaseStageInput> | null;
  /** The DC of a fortitude save against each loss. Absent: no save, or DC 16 for the plague. From 0 to 100. */
  saveDc?: number | null;
  /** Points regained each proper night. Absent: 1, or 3 for the plague. From 1 to 50. */
  recoveryPerNight?: number | null;
};

/** A stretch of a disease that repeats one loss. */
export type AlternatifDiseaseStage = {
  /** The time at the end of which the loss falls. */
  period: Duration;
  /** How many periods the stage lasts. From 1 to 1,000. */
  times: number;
  /** The Constitution lost each period. 1 to 100 characters. */
  constitution: string;
  /** The body points lost each period. 1 to 100 characters. */
  body: string | null;
};

/** A stretch of a disease that repeats one loss. */
export type AlternatifDiseaseStageInput = {
  /** The time at the end of which the loss falls. */
  period: DurationInput;
  /** How many periods the stage lasts. From 1 to 1,000. */
  times?: number;
  /** The Constitution lost each period. 1 to 100 characters. */
  constitution?: string;
  /** The body points lost each period. 1 to 100 characters. */
  body?: string | null;
};

/** A poison's full or reduced effect. */
export type AlternatifDose = {
  /** Wear damage, in healing indices of the victim. From 0 to 20. */
  indices: number;
  /** Wear damage on top of the indices. 1 to 100 characters. */
  dice: string | null;
  /** What the victim suffers while the poison lasts: sleep, blindness, drowsiness. 1 to 80 characters. */
  incapacity: string | null;
};

/** A poison's full or reduced effect. */
export type AlternatifDoseInput = {
  /** Wear damage, in healing indices of the victim. From 0 to 20. */
  indices?: number;
  /** Wear damage on top of the indices. 1 to 100 characters. */
  dice?: string | null;
  /** What the victim suffers while the poison lasts: sleep, blindness, drowsiness. 1 to 80 characters. */
  incapacity?: string | null;
};

/** What took Constitution. AFTERMATH is the half that a meal, a drink or a cure leaves to rest. */
export type AlternatifDrain = "SLEEP" | "HUNGER" | "THIRST" | "EFFORT" | "TRAVEL" | "DISEASE" | "COLD" | "RESOURCES" | "AURA" | "SPELL" | "BEWITCHMENT" | "CURSE" | "AFTERMATH" | "OTHER";

/** What a wound does to its victim until it heals. */
export type AlternatifEffect = {
  /** What the effect is called. 1 to 80 characters. */
  name: string;
  /** The penalty in combat, as a positive number. From 0 to 100. */
  penalty: number;
  /** Whether the penalty also lowers saves and healing rolls. */
  allRolls: boolean;
  /** A major haemorrhage: 1d2 points at the end of each round. */
  bleeding: boolean;
  /** A broken bone: one healing roll a week, at -5 without a splint. */
  fracture: boolean;
  /** Whether the victim is paralysed. */
  paralysis: boolean;
  /** Whether the effect outlasts the wound. */
  mutilation: boolean;
  /** A whole limb lost: a mutilation that also costs one body point for good. */
  lostLimb: boolean;
};

/** A column of a table of critical effects, by body points left. The book names none for FIVE. */
export type AlternatifEffectColumn = "FIVE" | "FOUR_OR_THREE" | "TWO_OR_ONE" | "ZERO" | "BELOW_ZERO";

/** What a wound does to its victim until it heals. */
export type AlternatifEffectInput = {
  /** What the effect is called. 1 to 80 characters. */
  name: string;
  /** The penalty in combat, as a positive number. From 0 to 100. */
  penalty?: number;
  /** Whether the penalty also lowers saves and healing rolls. */
  allRolls?: boolean;
  /** A major haemorrhage: 1d2 points at the end of each round. */
  bleeding?: boolean;
  /** A broken bone: one healing roll a week, at -5 without a splint. */
  fracture?: boolean;
  /** Whether the victim is paralysed. */
  paralysis?: boolean;
  /** Whether the effect outlasts the wound. */
  mutilation?: boolean;
  /** A whole limb lost: a mutilation that also costs one body point for good. */
  lostLimb?: boolean;
};

/** One entry of a table of critical effects. */
export type AlternatifEffectRowInput = {
  /** The column that it stands in. */
  column: AlternatifEffectColumn;
  /** The lowest d100 that gives it. From 1 to 100. */
  lowest: number;
  /** The highest d100 that gives it. From 1 to 100. */
  highest: number;
  /** The effect. */
  effect: AlternatifEffectInput;
};

/** The caller's table of critical effects for one kind of harm. It may be partial. */
export type AlternatifEffectTableInput = {
  /** Its entries, in any order. 1 to 500 items. */
  rows: ReadonlyArray<AlternatifEffectRowInput>;
};

/** Hard effort without a real rest, at the referee's rate. */
export type AlternatifEffortInput = {
  /** The hours that bring one loss. 24 gives one a day. From 1 to 24. */
  hours?: number;
  /** The Constitution lost each time. From 1 to 10. */
  points?: number;
};

/** A sheet to check. */
export type AlternatifExamineInput = {
  /** The character. */
  target: AlternatifHealthInput;
};

export type AlternatifExamineResolution = Resolution & {
  result: AlternatifExamineResult;
};

/** A sheet with everything that follows from it. */
export type AlternatifExamineResult = {
  /** The character, unchanged. */
  target: AlternatifHealth;
  /** The DC of the next healing roll, for a living character who lacks body points. */
  healingDc: number | null;
};

/** Constitution that the referee takes away. */
export type AlternatifExhaustInput = {
  /** The character. */
  target: AlternatifHealthInput;
  /** How much. From 1 to 50. */
  points?: number;
  /** Why, which sets how it comes back. SPELL is the cost of casting a draining spell. */
  cause?: AlternatifDrain;
};

export type AlternatifExhaustResolution = Resolution & {
  result: AlternatifExhaustResult;
};

/** A character with less Constitution. */
export type AlternatifExhaustResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** The endurance that went with the Constitution bonus. */
  enduranceLost: number;
};

/** How a victim meets a poison. */
export type AlternatifExposure = "WOUND" | "SWALLOWED" | "SKIN" | "BREATHED";

/** A fall. */
export type AlternatifFallInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** Added to the critical save, on top of the score of a sheet that has a level and a class family. From -100 to 100. */
  criticalSaveBonus?: number;
  /** The height. Only whole steps of 3 m count. From 0 to 5,000. */
  meters: number;
};

export type AlternatifFallResolution = Resolution & {
  result: AlternatifFallResult;
};

/** What a fall or a collision did. */
export type AlternatifFallResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
  /** The endurance lost, counting what a coma takes. */
  enduranceLost: number;
  /** The body points lost. */
  bodyLost: number;
  /** The rolls for critical effects, in order. */
  criticalEffects: Array<AlternatifCriticalEffect>;
  /** The wear damage: the sum of the d8s. */
  damage: number;
  /** The exceptional criticals left after the critical save. */
  criticalHits: number;
};

/** Someone bandaging or splinting a wounded character. */
export type AlternatifFirstAidInput = {
  /** The character. */
  target: AlternatifHealthInput;
  /** Which of the sheet's wounds, from 0. Absent: all that need it. From 0 to 39. */
  wound?: number | null;
  /** To stop a haemorrhage: whether the helper made the healing skill check, whose DC the book leaves open. */
  healingCheckMade?: boolean | null;
  /** Whether to put a fracture in a splint. */
  splint?: boolean;
};

export type AlternatifFirstAidResolution = Resolution & {
  result: AlternatifFirstAidResult;
};

/** A character after first aid. */
export type AlternatifFirstAidResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
};

/** A character who goes up a level. */
export type AlternatifGainLevelInput = {
  /** The character. */
  target: AlternatifHealthInput;
};

export type AlternatifGainLevelResolution = Resolution & {
  result: AlternatifGainLevelResult;
};

/** What a level brought. */
export type AlternatifGainLevelResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** The rise in full endurance. */
  enduranceGained: number;
};

/** What happened at a moment of a timeline. */
export type AlternatifHappening = "BLEEDING" | "POISON" | "POISON_ENDS" | "DISEASE" | "DISEASE_ENDS" | "MINOR_DAMAGE" | "COLD" | "EFFORT" | "TRAVEL" | "HUNGER" | "THIRST" | "EATING" | "DRINKING" | "WARMTH" | "SPELL_RECOVERY" | "NIGHT" | "HEALING_ROLL" | "WOUND_REOPENS";

/** A wounded character at the end of three days, or of a week with a fracture. */
export type AlternatifHealingRollInput = {
  /** The character. */
  target: AlternatifHealthInput;
  /** How those days were spent. */
  surroundings?: AlternatifSurroundings;
  /** Whether the wound had a poultice on each of the last three days. */
  poultices?: boolean;
  /** The first aid ranks of a carer who gave half an hour each day. From 0 to 30. */
  firstAidRanks?: number;
  /** Any other adjustment. From -100 to 100. */
  modifier?: number;
};

export type AlternatifHealingRollResolution = Resolution & {
  result: AlternatifHealingRollResult;
};

/** How a healing roll went. */
export type AlternatifHealingRollResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** The DC to reach. */
  dc: number;
  /** The d20 with the Constitution score and modifiers. */
  total: number;
  /** Whether a body point came back. */
  success: boolean;
  /** The wait for the next roll, unless the character has healed. */
  daysToNextRoll: number | null;
};

/** A wound's place in the order of healing. */
export type AlternatifHealingShareInput = {
  /** Which of the sheet's wounds, from 0. From 0 to 39. */
  wound: number;
  /** The body points that heal it. Absent: those that it cost, or for the last wound all that remain. From 1 to 16. */
  points?: number | null;
};

/** A healing spell, ritual or potion. */
export type AlternatifHealingSpellInput = {
  /** The recipient. */
  target: AlternatifHealthInput;
  /** What it heals, which is chosen beforehand. */
  pool: AlternatifHitPointPool;
  /** For endurance: minor gives 1 index + 1d6, major 3 indices + 3d6. */
  spell?: AlternatifHealingStrength | null;
  /** For body points: the spell's die. For endurance: the dice of another spell. 1 to 100 characters. */
  dice?: string | null;
  /** For endurance: the healing indices of another spell. From 0 to 20. */
  indices?: number;
};

export type AlternatifHealingSpellResolution = Resolution & {
  result: AlternatifHealingSpellResult;
};

/** What a healing spell did. */
export type AlternatifHealingSpellResult = {
  /** The recipient afterwards. */
  target: AlternatifHealth;
  /** The points that the spell gave. */
  offered: number;
  /** Those that were missing, and came back. The rest is lost. */
  regained: number;
};

/** The two healing spells whose endurance the book gives. */
export type AlternatifHealingStrength = "MINOR" | "MAJOR";

/** A character's sheet. Endurance and body points are enough to take a blow or a fall. */
export type AlternatifHealth = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion: number;
  /** The character's level. From 1 to 20. */
  level: number | null;
  /** The sides of the class's hit die. From 2 to 20. */
  hitDie: number | null;
  /** The Constitution score before any exhaustion. From 1 to 50. */
  constitution: number | null;
  /** The Dexterity score. From 1 to 50. */
  dexterity: number | null;
  /** The Wisdom score. From 1 to 50. */
  wisdom: number | null;
  /** The class's progression in the three ordinary saves. */
  saves: AlternatifSaveProfile | null;
  /** The class's family, for the critical save. */
  classFamily: AlternatifClassFamily | null;
  /** The fatigue threshold before any exhaustion. From 0 to 200. */
  fatigueThreshold: number | null;
  /** Whether the character is a sorcerer, whose resources grow with level. */
  sorcerer: boolean;
  /** The degree reached in the folk healer's path. From 1 to 18. */
  folkHealerDegree: number | null;
  /** The endurance left. From 0 to 10,000. */
  endurance: number;
  /** The body points left. From -100,000,000 to 6. */
  body: number;
  /** Full endurance, before any exhaustion. From 0 to 10,000. */
  maxEndurance: number | null;
  /** The resources left. Absent: the whole threshold. From 0 to 60. */
  resources: number | null;
  /** How many of the missing resources a negative aura took. From 0 to 60. */
  resourcesDrained: number;
  /** The wounds that have not healed, oldest first. At most 40 items. */
  wounds: Array<AlternatifWound>;
  /** The effects that have outlasted their wounds. At most 40 items. */
  mutilations: Array<AlternatifEffect>;
  /** The poisons at work. At most 8 items. */
  poisons: Array<AlternatifPoisoning>;
  /** The diseases at work. At most 8 items. */
  diseases: Array<AlternatifIllness>;
  /** The curses and bewitchments that hold. At most 8 items. */
  curses: Array<AlternatifCurse>;
  /** The Constitution lost, by cause, oldest first. At most 50 items. */
  constitutionLosses: Array<AlternatifConstitutionLoss>;
  /** Where the character stands in the day, and in everything else that takes time. */
  clock: AlternatifClock;
  /** What killed the character, if anything has. */
  causeOfDeath: AlternatifDeath | null;
  /** How the character stands. */
  condition: AlternatifCondition;
  /** Endurance and body points together. */
  hitPoints: number;
  /** Six, less one for each limb lost. */
  maxBody: number;
  /** The Constitution lost to all causes. */
  constitutionLost: number;
  /** The Constitution score after exhaustion. */
  currentConstitution: number | null;
  /** Full endurance after exhaustion. */
  currentMaxEndurance: number | null;
  /** The fatigue threshold after exhaustion. */
  currentFatigueThreshold: number | null;
  /** The healing index, from full hit points and Constitution before any exhaustion. */
  healingIndex: number | null;
  /** The fortitude score, after exhaustion. */
  fortitude: number | null;
  /** The reflex score. */
  reflex: number | null;
  /** The mental score. */
  mental: number | null;
  /** The critical save's score. */
  criticalSave: number | null;
  /** Full resources, after curses. */
  resourceThreshold: number | null;
  /** The penalty in combat from all wounds and mutilations, as a positive number. */
  penalty: number;
  /** Whether any wound bleeds. */
  bleeding: boolean;
  /** Whether a critical effect paralyses the character. */
  paralysed: boolean;
  /** Whether exhaustion has brought Constitution to 3 or less. */
  bedridden: boolean;
  /** What poisons now inflict besides damage. */
  incapacities: Array<string>;
};

/** A character's sheet. Endurance and body points are enough to take a blow or a fall. */
export type AlternatifHealthInput = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion?: number;
  /** The character's level. From 1 to 20. */
  level?: number | null;
  /** The sides of the class's hit die. From 2 to 20. */
  hitDie?: number | null;
  /** The Constitution score before any exhaustion. From 1 to 50. */
  constitution?: number | null;
  /** The Dexterity score. From 1 to 50. */
  dexterity?: number | null;
  /** The Wisdom score. From 1 to 50. */
  wisdom?: number | null;
  /** The class's progression in the three ordinary saves. */
  saves?: AlternatifSaveProfileInput | null;
  /** The class's family, for the critical save. */
  classFamily?: AlternatifClassFamily | null;
  /** The fatigue threshold before any exhaustion. From 0 to 200. */
  fatigueThreshold?: number | null;
  /** Whether the character is a sorcerer, whose resources grow with level. */
  sorcerer?: boolean;
  /** The degree reached in the folk healer's path. From 1 to 18. */
  folkHealerDegree?: number | null;
  /** The endurance left. From 0 to 10,000. */
  endurance: number;
  /** The body points left. From -100,000,000 to 6. */
  body?: number;
  /** Full endurance, before any exhaustion. From 0 to 10,000. */
  maxEndurance?: number | null;
  /** The resources left. Absent: the whole threshold. From 0 to 60. */
  resources?: number | null;
  /** How many of the missing resources a negative aura took. From 0 to 60. */
  resourcesDrained?: number;
  /** The wounds that have not healed, oldest first. At most 40 items. */
  wounds?: ReadonlyArray<AlternatifWoundInput> | null;
  /** The effects that have outlasted their wounds. At most 40 items. */
  mutilations?: ReadonlyArray<AlternatifEffectInput> | null;
  /** The poisons at work. At most 8 items. */
  poisons?: ReadonlyArray<AlternatifPoisoningInput> | null;
  /** The diseases at work. At most 8 items. */
  diseases?: ReadonlyArray<AlternatifIllnessInput> | null;
  /** The curses and bewitchments that hold. At most 8 items. */
  curses?: ReadonlyArray<AlternatifCurseInput> | null;
  /** The Constitution lost, by cause, oldest first. At most 50 items. */
  constitutionLosses?: ReadonlyArray<AlternatifConstitutionLossInput> | null;
  /** Where the character stands in the day, and in everything else that takes time. */
  clock?: AlternatifClockInput | null;
  /** What killed the character, if anything has. */
  causeOfDeath?: AlternatifDeath | null;
  /** How the character stands. Ignored: it is worked out afresh. */
  condition?: unknown;
  /** Endurance and body points together. Ignored: it is worked out afresh. */
  hitPoints?: unknown;
  /** Six, less one for each limb lost. Ignored: it is worked out afresh. */
  maxBody?: unknown;
  /** The Constitution lost to all causes. Ignored: it is worked out afresh. */
  constitutionLost?: unknown;
  /** The Constitution score after exhaustion. Ignored: it is worked out afresh. */
  currentConstitution?: unknown;
  /** Full endurance after exhaustion. Ignored: it is worked out afresh. */
  currentMaxEndurance?: unknown;
  /** The fatigue threshold after exhaustion. Ignored: it is worked out afresh. */
  currentFatigueThreshold?: unknown;
  /** The healing index, from full hit points and Constitution before any exhaustion. Ignored: it is worked out afresh. */
  healingIndex?: unknown;
  /** The fortitude score, after exhaustion. Ignored: it is worked out afresh. */
  fortitude?: unknown;
  /** The reflex score. Ignored: it is worked out afresh. */
  reflex?: unknown;
  /** The mental score. Ignored: it is worked out afresh. */
  mental?: unknown;
  /** The critical save's score. Ignored: it is worked out afresh. */
  criticalSave?: unknown;
  /** Full resources, after curses. Ignored: it is worked out afresh. */
  resourceThreshold?: unknown;
  /** The penalty in combat from all wounds and mutilations, as a positive number. Ignored: it is worked out afresh. */
  penalty?: unknown;
  /** Whether any wound bleeds. Ignored: it is worked out afresh. */
  bleeding?: unknown;
  /** Whether a critical effect paralyses the character. Ignored: it is worked out afresh. */
  paralysed?: unknown;
  /** Whether exhaustion has brought Constitution to 3 or less. Ignored: it is worked out afresh. */
  bedridden?: unknown;
  /** What poisons now inflict besides damage. Ignored: it is worked out afresh. */
  incapacities?: unknown;
};

/** One of the two kinds of hit points. */
export type AlternatifHitPointPool = "ENDURANCE" | "BODY";

/** A disease at work. */
export type AlternatifIllness = {
  /** The disease. */
  disease: AlternatifDisease;
  /** The periods that have passed, over all stages. From 0 to 10,000. */
  periodsDone: number;
  /** The time since the last one. From 0 to 31,536,000. */
  secondsIntoPeriod: number;
};

/** A disease at work. */
export type AlternatifIllnessInput = {
  /** The disease. */
  disease: AlternatifDiseaseInput;
  /** The periods that have passed, over all stages. From 0 to 10,000. */
  periodsDone?: number;
  /** The time since the last one. From 0 to 31,536,000. */
  secondsIntoPeriod?: number;
};

/** A character in fire, acid, lava or between closing walls. */
export type AlternatifImmersionInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** The medium. */
  medium: AlternatifMediumInput;
};

export type AlternatifImmersionResolution = Resolution & {
  result: AlternatifImmersionResult;
};

/** What an immersion did. */
export type AlternatifImmersionResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
  /** The endurance lost, counting what a coma takes. */
  enduranceLost: number;
  /** The body points lost. */
  bodyLost: number;
  /** The rolls for critical effects, in order. */
  criticalEffects: Array<AlternatifCriticalEffect>;
  /** The periods that passed, which death cuts short. */
  periods: number;
};

/** A curse or a bewitchment laid on a character. */
export type AlternatifLayCurseInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** The curse. */
  curse: AlternatifCurseInput;
};

export type AlternatifLayCurseResolution = Resolution & {
  result: AlternatifLayCurseResult;
};

/** A cursed character. */
export type AlternatifLayCurseResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
};

/** A curse or a bewitchment that is broken. */
export type AlternatifLiftCurseInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** The name of the curse. 1 to 80 characters. */
  name: string;
};

export type AlternatifLiftCurseResolution = Resolution & {
  result: AlternatifLiftCurseResult;
};

/** A character freed of a curse. */
export type AlternatifLiftCurseResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** What the curse withheld. What a bewitchment took comes back by rest. */
  constitutionRegained: number;
};

/** A deadly medium, as the referee defines it, and the time spent in it. */
export type AlternatifMediumInput = {
  /** The body points lost each period. 1 to 100 characters. */
  body: string;
  /** The endurance lost each period. 1 to 100 characters. */
  endurance: string;
  /** The periods spent in it: rounds, or segments in a fiercer medium. From 1 to 100. */
  periods?: number;
  /** The kind of harm, which names the table of critical effects. */
  damageType?: AlternatifDamageType;
};

/** A moment to wait for. HEALED is full body points; WHOLE is nothing left to recover or to sweat out. */
export type AlternatifMilestone = "MORNING" | "CONSCIOUS" | "MOBILE" | "HEALED" | "WHOLE" | "RID_OF_POISON" | "RID_OF_DISEASE";

/** A line of a timeline: what happened, and how it left the character. */
export type AlternatifMoment = {
  /** The time since the start of the call. */
  seconds: number;
  /** What happened. */
  happening: AlternatifHappening;
  /** The endurance left. */
  endurance: number;
  /** The body points left. */
  body: number;
  /** The Constitution left, if the sheet has a score. */
  constitution: number | null;
};

/** A character touched by negative energy. */
export type AlternatifNegativeAttackInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** What the attack does if it gets through, which the referee invents and applies. 1 to 80 characters. */
  effect?: string | null;
};

export type AlternatifNegativeAttackResolution = Resolution & {
  result: AlternatifNegativeAttackResult;
};

/** Whether resources held off a negative attack. */
export type AlternatifNegativeAttackResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
  /** The resources drained. */
  resourcesLost: number;
  /** Whether the attack got through. */
  takesEffect: boolean;
  /** Its effect, if it got through and one was named. */
  effect: string | null;
};

/** A character near a spectre, a wraith or a demon. */
export type AlternatifNegativeAuraInput = {
  /** The character. */
  target: AlternatifHealthInput;
  /** The rounds spent there. From 1 to 1,000. */
  rounds?: number;
  /** The distance to the creature. Absent: in melee with it. From 0 to 1,000. */
  meters?: number | null;
  /** The aura drains those who are nearer than this. A crowd of undead reaches past 5 m. From 5 to 1,000. */
  reachMeters?: number;
  /** Whether protection from evil or the spirit shield ritual covers the character. */
  protected?: boolean;
};

export type AlternatifNegativeAuraResolution = Resolution & {
  result: AlternatifNegativeAuraResult;
};

/** What an aura drained. */
export type AlternatifNegativeAuraResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** The resources spent or drained. */
  resourcesLost: number;
  /** The Constitution that went once they had run out. */
  constitutionLost: number;
};

/** The referee's arrangement for several wounds. */
export type AlternatifOrderWoundsInput = {
  /** The character. */
  target: AlternatifHealthInput;
  /** Every wound once, the first to heal first. 1 to 40 items. */
  order: ReadonlyArray<AlternatifHealingShareInput>;
};

export type AlternatifOrderWoundsResolution = Resolution & {
  result: AlternatifOrderWoundsResult;
};

/** A sheet whose wounds heal in the referee's order. */
export type AlternatifOrderWoundsResult = {
  /** The character, with each wound's `points` and `healsAt` set. */
  target: AlternatifHealth;
};

/** A stretch of a character's life. Give a duration, a milestone, or both. */
export type AlternatifPassTimeInput = {
  /** The character. */
  target: AlternatifHealthInput;
  /** How long, up to 365 days, which is also the default. A turn is 10 minutes and a month 30 days. */
  duration?: DurationInput | null;
  /** What stops it sooner. MORNING is how to sleep one night. */
  until?: AlternatifMilestone | null;
  /** How the character lives meanwhile. */
  regimen?: AlternatifRegimenInput | null;
};

export type AlternatifPassTimeResolution = Resolution & {
  result: AlternatifPassTimeResult;
};

/** A character once time has passed. */
export type AlternatifPassTimeResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** Whether the character lives. */
  survived: boolean;
  /** The time that passed, which death cuts short. */
  seconds: number;
  /** The same in whole hours. */
  hours: number;
  /** The same in whole days. */
  days: number;
  /** What happened, in order. */
  timeline: Array<AlternatifMoment>;
  /** Whether the character lived to reach the milestone, if one was given. */
  reached: boolean | null;
};

/** A poison, as the referee defines it. */
export type AlternatifPoison = {
  /** What it is called. 1 to 80 characters. */
  name: string;
  /** What it does. */
  kind: AlternatifPoisonKind;
  /** How it must enter the body. */
  delivery: AlternatifDelivery;
  /** The DC of the fortitude save. From 8 to 25. */
  dc: number;
  /** The effect of a failed save. Absent for a deadly poison, which kills. */
  full: AlternatifDose | null;
  /** The effect of a successful save. Absent: none. */
  reduced: AlternatifDose | null;
  /** The time between two doses of damage. Absent: damage is dealt once, at the start. */
  period: Duration | null;
  /** How long the body takes to clear it. Absent: an incapacity is permanent. */
  duration: Duration | null;
  /** Whether an antidote exists. */
  hasAntidote: boolean;
  /** Its fixed critical effect: the penalty to all rolls for each body point that it costs. From 0 to 5. */
  penaltyPerBodyPoint: number;
  /** Its fixed critical effect: paralysis once it leaves 0 body points or fewer. */
  paralysesAtZero: boolean;
};

/** A poison, as the referee defines it. */
export type AlternatifPoisonInput = {
  /** What it is called. 1 to 80 characters. */
  name: string;
  /** What it does. */
  kind?: AlternatifPoisonKind;
  /** How it must enter the body. */
  delivery?: AlternatifDelivery;
  /** The DC of the fortitude save. From 8 to 25. */
  dc?: number;
  /** The effect of a failed save. Absent for a deadly poison, which kills. */
  full?: AlternatifDoseInput | null;
  /** The effect of a successful save. Absent: none. */
  reduced?: AlternatifDoseInput | null;
  /** The time between two doses of damage. Absent: damage is dealt once, at the start. */
  period?: DurationInput | null;
  /** How long the body takes to clear it. Absent: an incapacity is permanent. */
  duration?: DurationInput | null;
  /** Whether an antidote exists. */
  hasAntidote?: boolean;
  /** Its fixed critical effect: the penalty to all rolls for each body point that it costs. From 0 to 5. */
  penaltyPerBodyPoint?: number;
  /** Its fixed critical effect: paralysis once it leaves 0 body points or fewer. */
  paralysesAtZero?: boolean;
};

/** What a poison does: kill at once, hurt again and again, or disable. */
export type AlternatifPoisonKind = "DEADLY" | "TOXIC" | "INCAPACITATING";

/** A poison at work. */
export type AlternatifPoisoning = {
  /** The poison. */
  poison: AlternatifPoison;
  /** Whether a save has cut it to its reduced effect. */
  reduced: boolean;
  /** The time that it still has to run. Absent: for good. From 1 to 31,536,000. */
  secondsLeft: number | null;
  /** The time since its last dose of damage. From 0 to 31,536,000. */
  secondsIntoPeriod: number;
  /** The time for which a spell still holds it back. From 0 to 31,536,000. */
  secondsSuspended: number;
  /** The purgatives already tried. At most 12 items, each 1 to 80 characters. */
  purgatives: Array<string>;
};

/** A poison at work. */
export type AlternatifPoisoningInput = {
  /** The poison. */
  poison: AlternatifPoisonInput;
  /** Whether a save has cut it to its reduced effect. */
  reduced?: boolean;
  /** The time that it still has to run. Absent: for good. From 1 to 31,536,000. */
  secondsLeft?: number | null;
  /** The time since its last dose of damage. From 0 to 31,536,000. */
  secondsIntoPeriod?: number;
  /** The time for which a spell still holds it back. From 0 to 31,536,000. */
  secondsSuspended?: number;
  /** The purgatives already tried. At most 12 items, each 1 to 80 characters. */
  purgatives?: ReadonlyArray<string> | null;
};

/** The strength of a creature's special attack. */
export type AlternatifPotency = "WEAK" | "NORMAL" | "POWERFUL" | "SUPERIOR" | "COLOSSAL";

/** Balms or poultices for a character. */
export type AlternatifPoulticeInput = {
  /** The character. */
  target: AlternatifHealthInput;
  /** How many. From 1 to 3. */
  count?: number;
};

export type AlternatifPoulticeResolution = Resolution & {
  result: AlternatifPoulticeResult;
};

/** What poultices did. */
export type AlternatifPoulticeResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** The endurance that came back. */
  enduranceRegained: number;
};

/** How fast a class improves at a save. */
export type AlternatifProgression = "STRONG" | "MEDIUM" | "WEAK";

/** A well-made purgative, given in time. */
export type AlternatifPurgativeInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** The rise in DC for a victim in poor shape. From 0 to 4. */
  weakened?: number;
  /** The victim's total fortitude score. Absent: the sheet's. From -100 to 100. */
  saveScore?: number | null;
  /** Any other adjustment to the d20. From -100 to 100. */
  modifier?: number;
  /** Which of the sheet's poisons, from 0. From 0 to 7. */
  poison?: number;
  /** The kind of purgative. Each kind works once in a poisoning. 1 to 80 characters. */
  purgative: string;
};

export type AlternatifPurgativeResolution = Resolution & {
  result: AlternatifPurgativeResult;
};

/** What a purgative did. */
export type AlternatifPurgativeResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
  /** The new fortitude save. */
  save: AlternatifSaveResult;
  /** Whether the poison has stopped. */
  ended: boolean;
};

/** An effect that the referee has read from a table. */
export type AlternatifRecordEffectInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** Which of the sheet's wounds it belongs to, from 0, as a critical effect's `wound` gives it. From 0 to 39. */
  wound: number;
  /** The effect. */
  effect: AlternatifEffectInput;
};

export type AlternatifRecordEffectResolution = Resolution & {
  result: AlternatifRecordEffectResult;
};

/** A sheet with one more effect. */
export type AlternatifRecordEffectResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
};

/** How a character lives while time passes. By default: fed, warm, and sleeping well on the road. */
export type AlternatifRegimenInput = {
  /** The hours slept each night, which counts once the clock reaches morning. A proper night has 7. From 0 to 24. */
  sleepHours?: number;
  /** Whether damp, vermin or noise keep any night from being a proper one. */
  wretchedNights?: boolean;
  /** Whether a night under 2 hours costs Constitution. */
  sleeplessNightsTire?: boolean;
  /** Whether two nights in a row under 4 hours cost Constitution. */
  shortNightsTire?: boolean;
  /** Whether the character eats. */
  food?: boolean;
  /** Whether the character drinks. */
  water?: boolean;
  /** How the days are spent, for healing rolls. */
  surroundings?: AlternatifSurroundings;
  /** The poultices applied each day, counting any already given. From 0 to 3. */
  poultices?: number;
  /** The first aid ranks of a carer who gives half an hour each day. From 0 to 30. */
  firstAidRanks?: number;
  /** FREEZING is -10 degrees or colder, without the gear for it. */
  climate?: AlternatifClimate;
  /** The Constitution lost each freezing hour. More than 1 is for below -20 degrees. From 1 to 10. */
  coldPerHour?: number;
  /** Unbroken hard effort, such as swimming or running. */
  effort?: AlternatifEffortInput | null;
  /** Whether each day's travel is dreadful enough to cost Constitution. */
  harshTravel?: boolean;
  /** A nuisance that wears endurance, such as "1d3" for mosquitoes. 1 to 100 characters. */
  minorDamagePerHour?: string | null;
};

/** Magic that does more than give back hit points. MIRUVOR is the elves' cordial. */
export type AlternatifRemedy = "SLOW_POISON" | "NEUTRALISE_POISON" | "CURE_DISEASE" | "HEAL" | "REGENERATE" | "MIRUVOR";

/** A character facing a threat that deals no damage. */
export type AlternatifResistInput = {
  /** What threatens the character. */
  danger: AlternatifDanger;
  /** The base DC. From 0 to 100. */
  dc?: number;
  /** What moves the DC from its base. */
  threat?: AlternatifThreatInput | null;
  /** The character, whose sheet gives the score. */
  target: AlternatifHealthInput;
  /** Any other adjustment to the d20. From -100 to 100. */
  modifier?: number;
};

export type AlternatifResistResolution = Resolution & {
  result: AlternatifResistResult;
};

/** How a save went. */
export type AlternatifResistResult = {
  /** Which save it was. */
  kind: AlternatifSaveKind;
  /** The DC to reach. */
  dc: number;
  /** The d20. */
  roll: number;
  /** The d20 with the score and modifiers. */
  total: number;
  /** Whether the save was made. */
  success: boolean;
};

/** A character performing a ritual of low magic. */
export type AlternatifRitualInput = {
  /** The caster. */
  target: AlternatifHealthInput;
  /** Whether to pay in Constitution, point for point, what resources cannot. */
  drawOnConstitution?: boolean;
  /** Its cost in resources. From 1 to 60. */
  cost?: number;
};

export type AlternatifRitualResolution = Resolution & {
  result: AlternatifRitualResult;
};

/** What a ritual cost. */
export type AlternatifRitualResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** The resources spent or drained. */
  resourcesLost: number;
  /** The Constitution that went once they had run out. */
  constitutionLost: number;
};

/** The book's diseases. A flu costs 3 points on its first day, a bad flu 4. */
export type AlternatifSampleDisease = "FLU" | "BAD_FLU" | "PLAGUE";

/** A threat to set a save for. */
export type AlternatifSaveDcInput = {
  /** What threatens the character. */
  danger: AlternatifDanger;
  /** The base DC. From 0 to 100. */
  dc?: number;
  /** What moves the DC from its base. */
  threat?: AlternatifThreatInput | null;
};

export type AlternatifSaveDcResolution = Resolution & {
  result: AlternatifSaveDcResult;
};

/** The save to ask for. */
export type AlternatifSaveDcResult = {
  /** Which save. */
  kind: AlternatifSaveKind;
  /** Its DC. */
  dc: number;
};

/** A save worked out from level and ability. */
export type AlternatifSaveInput = {
  /** The base DC. From 0 to 100. */
  dc?: number;
  /** What moves the DC from its base. */
  threat?: AlternatifThreatInput | null;
  /** Any other adjustment to the d20. From -100 to 100. */
  modifier?: number;
  /** The character's level. From 1 to 20. */
  level: number;
  /** The class's progression in this save. */
  progression: AlternatifProgression;
  /** Constitution for fortitude, Dexterity for reflex, Wisdom for a mental save. From 1 to 50. */
  abilityScore?: number;
  /** Which save. */
  kind?: AlternatifSaveKind;
  /** Whether the effect deals damage, which makes a natural 1 a critical failure, except in a mental save. */
  damaging?: boolean;
};

/** One of the three ordinary saves. */
export type AlternatifSaveKind = "FORTITUDE" | "REFLEX" | "MENTAL";

/** How a class progresses in each save. At least one is strong. */
export type AlternatifSaveProfile = {
  /** Against poison and bodily trauma. */
  fortitude: AlternatifProgression;
  /** Against rays, blasts and rockfalls. */
  reflex: AlternatifProgression;
  /** Against illusions and charms. */
  mental: AlternatifProgression;
};

/** How a class progresses in each save. At least one is strong. */
export type AlternatifSaveProfileInput = {
  /** Against poison and bodily trauma. */
  fortitude: AlternatifProgression;
  /** Against rays, blasts and rockfalls. */
  reflex: AlternatifProgression;
  /** Against illusions and charms. */
  mental: AlternatifProgression;
};

export type AlternatifSaveResolution = Resolution & {
  result: AlternatifSaveResult;
};

/** How a save went, where a natural 1 may wound. */
export type AlternatifSaveResult = {
  /** Which save it was. */
  kind: AlternatifSaveKind;
  /** The DC to reach. */
  dc: number;
  /** The d20. */
  roll: number;
  /** The d20 with the score and modifiers. */
  total: number;
  /** Whether the save was made. */
  success: boolean;
  /** Whether it was a natural 1 on a reflex or fortitude save against damage. */
  criticalFailure: boolean;
  /** The 1d6-1 body points of a critical failure, else 0. */
  directBodyLoss: number;
};

/** A sneak attack that has hit. */
export type AlternatifSneakAttackInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** The damage with all its bonuses, or only the bonuses when `dice` is given. From 0 to 10,000. */
  damage: number;
  /** Damage still to be rolled, which adds to `damage`. 1 to 100 characters. */
  dice?: string | null;
  /** The attack's multipliers, without the x2 of a critical. A x1 is none. At most 8 items, each from 1 to 10. */
  multipliers?: ReadonlyArray<number> | null;
  /** Whether the attack roll was a natural 20. */
  critical?: boolean;
  /** The kind of harm, which names the table of critical effects. */
  damageType?: AlternatifDamageType;
  /** The attacker's bonus to damage, which multipliers also apply to. From 0 to 10,000. */
  sneakBonus?: number;
  /** The DC of the critical save, which comes from the attacker's sneak attack score. From 0 to 100. */
  dc: number;
  /** Added to the critical save, on top of the score of a sheet that has a level and a class family. From -100 to 100. */
  criticalSaveBonus?: number;
};

export type AlternatifSneakAttackResolution = Resolution & {
  result: AlternatifSneakAttackResult;
};

/** What a sneak attack did. */
export type AlternatifSneakAttackResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
  /** The endurance lost, counting what a coma takes. */
  enduranceLost: number;
  /** The body points lost. */
  bodyLost: number;
  /** The rolls for critical effects, in order. */
  criticalEffects: Array<AlternatifCriticalEffect>;
  /** The damage after multipliers. */
  damage: number;
  /** The critical save. A natural 20 allows none. */
  save: AlternatifCriticalSaveResult | null;
  /** Whether it was an exceptional critical. */
  critical: boolean;
};

/** A harmful spell. Give `damage` for a direct one, `collisionDice` or `medium` for an indirect one. */
export type AlternatifSpellDamageInput = {
  /** The victim. */
  target: AlternatifHealthInput;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** The wear damage, as dice or as a number already rolled. 1 to 100 characters. */
  damage?: string | null;
  /** The kind of harm of a direct spell, which names the table of critical effects. */
  damageType?: AlternatifDamageType;
  /** Whether a direct spell covers a wide area, which brings 1d3 critical effects. */
  wideArea?: boolean;
  /** The save that a direct spell allows. Absent: none. */
  save?: AlternatifSpellSaveInput | null;
  /** The d8s of a spell that acts as a collision. From 1 to 100. */
  collisionDice?: number | null;
  /** The medium of a spell that acts as an immersion. */
  medium?: AlternatifMediumInput | null;
};

export type AlternatifSpellDamageResolution = Resolution & {
  result: AlternatifSpellDamageResult;
};

/** What a spell did. */
export type AlternatifSpellDamageResult = {
  /** The victim afterwards. */
  target: AlternatifHealth;
  /** The endurance lost, counting what a coma takes. */
  enduranceLost: number;
  /** The body points lost. */
  bodyLost: number;
  /** The rolls for critical effects, in order. */
  criticalEffects: Array<AlternatifCriticalEffect>;
  /** The wear damage, after the save. */
  damage: number;
  /** The save, if there was one. */
  save: AlternatifSaveResult | null;
  /** The side effect that a failed save brought. */
  sideEffect: string | null;
};

/** The save that a spell allows. */
export type AlternatifSpellSaveInput = {
  /** The base DC. From 0 to 100. */
  dc?: number;
  /** What moves the DC from its base. */
  threat?: AlternatifThreatInput | null;
  /** Any other adjustment to the d20. From -100 to 100. */
  modifier?: number;
  /** Which save. */
  kind?: AlternatifSaveKind;
  /** The victim's total score. Absent: the sheet's. From -100 to 100. */
  score?: number | null;
  /** The damage after a successful save, such as "0". Absent: half. 1 to 100 characters. */
  damageIfMade?: string | null;
  /** What a failed save also brings, whatever the damage. 1 to 80 characters. */
  sideEffect?: string | null;
  /** A side effect that acts as an immersion, such as burning clothes, until it is put out. */
  burning?: AlternatifMediumInput | null;
};

/** A wounded character who fights, leaps or gallops. */
export type AlternatifStrainInput = {
  /** The character. */
  target: AlternatifHealthInput;
  /** The rounds of violent action. From 1 to 100. */
  rounds?: number;
  /** Which of the sheet's wounds is at risk, from 0. Absent: the one that would heal next. From 0 to 39. */
  wound?: number | null;
  /** How the character lives meanwhile, should a fast or a frost be under way. */
  regimen?: AlternatifRegimenInput | null;
};

export type AlternatifStrainResolution = Resolution & {
  result: AlternatifStrainResult;
};

/** A character after violent action. */
export type AlternatifStrainResult = {
  /** The character afterwards. */
  target: AlternatifHealth;
  /** Whether the character lives. */
  survived: boolean;
  /** The time that passed, which death cuts short. */
  seconds: number;
  /** The same in whole hours. */
  hours: number;
  /** The same in whole days. */
  days: number;
  /** What happened, in order. */
  timeline: Array<AlternatifMoment>;
  /** Whether the wound opened again. */
  reopened: boolean;
  /** The first round on which it did, from 1. */
  reopenedOnRound: number | null;
  /** The rounds played, which end when the character falls. */
  rounds: number;
};

/** Where and how a wounded character spends the days. */
export type AlternatifSurroundings = "ADVENTURING" | "IDEAL_REST" | "UNHEALTHY";

/** What moves a save's DC from its base. Everything given adds up. */
export type AlternatifThreatInput = {
  /** The level of the spell. From 1 to 9. */
  spellLevel?: number | null;
  /** What the spell's own description adds to the DC. From -20 to 20. */
  spellAdjustment?: number;
  /** The strength of the special attack. */
  potency?: AlternatifPotency | null;
  /** Fortitude only: the rise for a victim in poor shape. From 0 to 4. */
  weakened?: number;
  /** Fortitude only: the venom came with a critical hit, +4. */
  venomousCritical?: boolean;
  /** Reflex only: the rise for lack of room, such as 4 for a fireball in a small room. From 0 to 20. */
  hampered?: number;
};

/** How far a cycle has run since it last came round. */
export type AlternatifTimer = {
  /** The cycle. DAY runs from one morning to the next. */
  cycle: AlternatifCycle;
  /** The time run. From 0 to 31,536,000. */
  seconds: number;
};

/** How far a cycle has run since it last came round. */
export type AlternatifTimerInput = {
  /** The cycle. DAY runs from one morning to the next. */
  cycle: AlternatifCycle;
  /** The time run. From 0 to 31,536,000. */
  seconds: number;
};

/** One loss of body points that has not healed. */
export type AlternatifWound = {
  /** The body points that it cost. From 1 to 16. */
  points: number;
  /** The body points at which it clears: those held before it, unless the referee orders otherwise. From -9 to 6. */
  healsAt: number;
  /** What caused it. */
  damageType: AlternatifDamageType;
  /** Its critical effects, as far as they are known. At most 8 items. */
  effects: Array<AlternatifEffect>;
  /** Whether its haemorrhage has been stopped. */
  bandaged: boolean;
  /** Whether its fracture is in a splint. */
  splinted: boolean;
  /** Whether it bleeds now. */
  bleeding: boolean;
  /** Whether a bone is broken. */
  fractured: boolean;
};

/** One loss of body points that has not healed. */
export type AlternatifWoundInput = {
  /** The body points that it cost. From 1 to 16. */
  points: number;
  /** The body points at which it clears: those held before it, unless the referee orders otherwise. From -9 to 6. */
  healsAt?: number;
  /** What caused it. */
  damageType?: AlternatifDamageType;
  /** Its critical effects, as far as they are known. At most 8 items. */
  effects?: ReadonlyArray<AlternatifEffectInput> | null;
  /** Whether its haemorrhage has been stopped. */
  bandaged?: boolean;
  /** Whether its fracture is in a splint. */
  splinted?: boolean;
  /** Whether it bleeds now. Ignored: it is worked out afresh. */
  bleeding?: unknown;
  /** Whether a bone is broken. Ignored: it is worked out afresh. */
  fractured?: unknown;
};

/** Everything that this release knows. */
export type Catalog = {
  /** The version, and a digest of the rules. */
  release: string;
  /** Each ruleset. */
  rulesets: Array<Ruleset>;
};

/** Whose dice notation the text is written in. STANDARD refuses a spelling that has two meanings. */
export type Dialect = "STANDARD" | "ROLL20" | "FOUNDRY" | "AVRAE";

/** One die. */
export type Draw = {
  /** How many sides it has. */
  sides: number;
  /** What it showed, from 1 to its sides. */
  face: number;
  /** What it was rolled for, as a key that is the same in every language. */
  purpose: string;
  /** Its purpose in the call's language. */
  label: string;
  /** Whether it came from `faces` and not from the seed. */
  supplied: boolean;
};

/** A length of game time. */
export type Duration = {
  /** How many units. From 0 to 1,000,000. */
  amount: number;
  /** The unit. */
  unit: TimeUnit;
};

/** A length of game time. */
export type DurationInput = {
  /** How many units. From 0 to 1,000,000. */
  amount: number;
  /** The unit. */
  unit: TimeUnit;
};

/** A psionic ability. */
export type EldritchAbility = "REDUCTION" | "EXPANSION" | "LEVITATION" | "DOMINATION" | "MIND_OVER_BODY" | "INVISIBILITY" | "PRECOGNITION" | "SUSPEND_ANIMATION" | "BODY_EQUILIBRIUM" | "CLAIRAUDIENCE" | "CLAIRVOYANCE" | "BODY_WEAPONRY" | "ENERGY_CONTROL" | "TELEKINESIS" | "DIMENSION_WALKING" | "ASTRAL_PROJECTION" | "MOLECULAR_REARRANGEMENT" | "MOLECULAR_MANIPULATION" | "BODY_CONTROL" | "MIND_BAR" | "DETECT_EVIL_GOOD" | "DETECT_MAGIC" | "ESP" | "HYPNOSIS" | "MOLECULAR_AGITATION" | "TELEPATHIC_PROJECTION" | "DIMENSION_DOOR" | "TELEPORTATION" | "ETHEREALNESS" | "SHAPE_ALTERATION" | "EMPATHY" | "CELL_ADJUSTMENT" | "ANIMAL_TELEPATHY" | "AURA_ALTERATION" | "MASS_DOMINATION" | "PROBABILITY_TRAVEL";

/** How to draw one ability. */
export type EldritchAbilityDrawInput = {
  /** The method. */
  method?: EldritchDrawMethod;
  /** For the two options: a category in which an ability is held. Absent: that of the latest ability. */
  category?: EldritchCategory | null;
  /** For WEIGHTED: how many times likelier the category's abilities are. Absent: 3. From 2 to 3. */
  weight?: number | null;
};

/** A psionic character who gains levels. */
export type EldritchAdvanceInput = {
  /** The sheet. */
  sheet: EldritchPsionicInput;
  /** The level reached. Absent: the next one. From 1 to 30. */
  toLevel?: number | null;
  /** How abilities are found. Absent: on the class table. */
  plan?: EldritchPlanInput | null;
};

export type EldritchAdvanceResolution = Resolution & {
  result: EldritchAdvanceResult;
};

/** The character at the new level. */
export type EldritchAdvanceResult = {
  /** The sheet. */
  sheet: EldritchPsionic;
  /** The abilities gained in this call. */
  gained: Array<EldritchHeldAbility>;
  /** How many abilities the character now holds. */
  abilityCount: number;
  /** How many followers they have cost in all. */
  followersLost: number;
};

/** A lasting result of the surprise matrix. */
export type EldritchAffliction = {
  /** What it is. */
  outcome: EldritchSurpriseOutcome;
  /** For lost points, a stun or a wound: the turns of ten minutes left. A month is 30 days. From 1 to 25,920. */
  turns: number | null;
  /** For lost points: how many attack points return when it ends. From 0 to 1,000. */
  points: number;
};

/** A lasting result of the surprise matrix. */
export type EldritchAfflictionInput = {
  /** What it is. */
  outcome: EldritchSurpriseOutcome;
  /** For lost points, a stun or a wound: the turns of ten minutes left. A month is 30 days. From 1 to 25,920. */
  turns?: number | null;
  /** For lost points: how many attack points return when it ends. From 0 to 1,000. */
  points?: number;
};

/** What animal telepathy can reach, one more with each level of mastery. */
export type EldritchAnimal = "MAMMAL" | "BIRD" | "REPTILE_OR_AMPHIBIAN" | "FISH" | "INSECT" | "MONSTROUS_ANIMAL" | "PLANT";

/** A character's blow or shot. */
export type EldritchAttackInput = {
  /** The attacker's class. A normal man is a fighter of level 1. */
  characterClass: EldritchClass;
  /** The attacker's level. From 1 to 100. */
  level: number;
  /** The target's armour class. The book stops at 2: put anything better in `modifier`. From 2 to 9. */
  armorClass: number;
  /** The weapon. Absent: no weapon modifier, and 1d6 of damage. */
  weapon?: EldritchWeapon | null;
  /** A missile's range band. */
  range?: EldritchRange;
  /** Whether the target is larger than a man. */
  largeTarget?: boolean;
  /** Anything else added to the d20. From -20 to 20. */
  modifier?: number;
  /** Anything added to the damage. From -20 to 20. */
  damageModifier?: number;
  /** In place of `range`: the distance of a shot, in the unit of the weapon's maximum range. From 0 to 1,000. */
  distance?: number | null;
  /** Whether the target has dismounted and stands ready. */
  dismountedTarget?: boolean;
  /** How a spear meets a charging target. */
  againstCharge?: EldritchCharge | null;
  /** The free metres on each side of the attacker. Absent: room enough. From 0 to 100. */
  clearance?: number | null;
  /** Whether the fight is in a dungeon, where pole arms and pikes are too long. */
  inDungeon?: boolean;
  /** Whether the optional table of weapons against armour is in force. */
  weaponModifiers?: boolean;
  /** Which optional damage tables are in force. Absent: both. */
  damageSystem?: EldritchDamageSystemInput | null;
};

/** A psionic attack, in the order in which they are gained. */
export type EldritchAttackMode = "PSIONIC_BLAST" | "MIND_THRUST" | "EGO_WHIP" | "ID_INSINUATION" | "PSYCHIC_CRUSH";

/** A psionic who attacks a creature without psionics. */
export type EldritchAttackNonPsionicInput = {
  /** The attacker. */
  sheet: EldritchPsionicInput;
  /** The attack mode. */
  attack?: EldritchAttackMode;
  /** The metres to the target. From 0 to 100,000,000. */
  distance: number;
  /** The target's Intelligence. From 0 to 100. */
  intelligence: number;
  /** The target's class, race, gear and state. At most 13 items. */
  factors?: ReadonlyArray<EldritchSaveFactor> | null;
};

export type EldritchAttackNonPsionicResolution = Resolution & {
  result: EldritchAttackNonPsionicResult;
};

/** The target's save, and the attacker afterwards. */
export type EldritchAttackNonPsionicResult = {
  /** The target's range band. */
  range: EldritchRange;
  /** The points paid. */
  cost: number;
  /** The save, and what a failure brings. */
  save: EldritchPsionicSaveResult;
  /** The attacker, stunned if a helm of telepathy threw the attack back. */
  sheet: EldritchPsionic;
};

/** A psionic attack and how far away its target is. */
export type EldritchAttackRangeInput = {
  /** The attack mode. */
  attack: EldritchAttackMode;
  /** The attacker's mastery of that mode. From 1 to 30. */
  mastery?: number;
  /** Metres to the target. From 0 to 100,000,000. */
  distance: number;
};

export type EldritchAttackRangeResolution = Resolution & {
  result: EldritchAttackRangeResult;
};

/** How far the attack reaches. */
export type EldritchAttackRangeResult = {
  /** The target's band. Null: out of range. */
  range: EldritchRange | null;
  /** The share of the matrix's damage that arrives. */
  damagePercent: number;
  /** Where short, medium and long range end, in metres. Psychic crush has only the first. */
  limits: Array<number>;
};

export type EldritchAttackResolution = Resolution & {
  result: EldritchAttackResult;
};

/** Whether the attack hits, and how hard. */
export type EldritchAttackResult = {
  /** What the total must reach, from the attack matrix. */
  needed: number;
  /** What the weapon adds against this armour. */
  weaponModifier: number;
  /** The d20 with every modifier. */
  total: number;
  /** Whether it hits. Neither a 1 nor a 20 is automatic. */
  hit: boolean;
  /** The hit points lost. 0 on a miss. */
  damage: number;
};

/** A psionic sizing up an opponent. */
export type EldritchBestModesInput = {
  /** The one who asks. */
  sheet: EldritchPsionicInput;
  /** The opponent. */
  opponent: EldritchPsionicInput;
  /** The metres between them. From 0 to 100,000,000. */
  distance: number;
  /** The opponent's attack, if known. Absent: each defence is rated against the worst that can come. */
  opponentAttack?: EldritchAttackMode | null;
  /** The opponent's defence, if known. Absent: each attack is rated against the best answer to it. */
  opponentDefense?: EldritchDefenseMode | null;
  /** Whether the opponent is surprised, so that attacks are rated on the surprise matrix. */
  surprise?: boolean;
};

export type EldritchBestModesResolution = Resolution & {
  result: EldritchBestModesResult;
};

/** The modes that can be used now, best first. */
export type EldritchBestModesResult = {
  /** The first of `attacks`. Null: none is in range and affordable. */
  bestAttack: EldritchAttackMode | null;
  /** The first of `defenses`. Null: none is affordable, or the opponent cannot attack. */
  bestDefense: EldritchDefenseMode | null;
  /** By gravity of outcome, then damage, then chance to kill, then cheapness. */
  attacks: Array<EldritchRatedAttack>;
  /** By least chance of death, then fewest points gone, the defence's own cost included. */
  defenses: Array<EldritchRatedDefense>;
};

/** A family of related abilities: the book's A, B, C and D. */
export type EldritchCategory = "MATTER" | "MIND" | "SENSES" | "TRAVEL";

/** Where a matrix was read. */
export type EldritchCell = {
  /** The id of the catalog's table. */
  table: string;
  /** The row's place in that table, from 0. */
  rowIndex: number;
  /** The row's heading, which is its first cell. In Matrix B, five rows share one, an attack mode each. */
  row: string;
  /** The column's name in that table. */
  column: string;
};

/** A sheet to work out. */
export type EldritchCharacterSheetInput = {
  /** The sheet. A class, a level, a potential and the abilities are enough. */
  sheet: EldritchPsionicInput;
};

export type EldritchCharacterSheetResolution = Resolution & {
  result: EldritchCharacterSheetResult;
};

/** The sheet with everything that follows from it. */
export type EldritchCharacterSheetResult = {
  /** The sheet, with its modes, strengths and losses. */
  sheet: EldritchPsionic;
  /** What each ability can do at its mastery. */
  reaches: Array<EldritchReach>;
  /** How many followers the abilities have cost. */
  followersLost: number;
};

/** How a spear meets a charge. */
export type EldritchCharge = "THRUST" | "SET";

/** A character class. A subclass uses its parent's tables and suffers its parent's losses. */
export type EldritchClass = "FIGHTER" | "MAGIC_USER" | "CLERIC" | "THIEF" | "PALADIN" | "RANGER" | "ILLUSIONIST" | "MONK" | "DRUID" | "ASSASSIN";

/** A psionic, and what it declares for this exchange. It can take no other action. */
export type EldritchCombatantInput = {
  /** The sheet. */
  sheet: EldritchPsionicInput;
  /** Its attack. Absent: it only defends. */
  attack?: EldritchAttackMode | null;
  /** Its defence. Absent: the best that it can pay for against the attack that comes. */
  defense?: EldritchDefenseMode | null;
};

/** A character who may turn out to be psionic. */
export type EldritchCreateCharacterInput = {
  /** The character's name. 1 to 80 characters. */
  name?: string | null;
  /** The class. */
  characterClass: EldritchClass;
  /** The race. */
  race?: EldritchRace;
  /** The unmodified scores. Intelligence, Wisdom or Charisma must be 15 or more. */
  scores: EldritchScoresInput;
  /** The level at which the character is tested. From 1 to 30. */
  level?: number;
  /** The level to which the character then advances. Absent: `level`. From 1 to 30. */
  toLevel?: number | null;
  /** Whether the referee grants psionics without the test. */
  skipTest?: boolean;
  /** The psychic potential, for a character already known to be psionic. Absent: it is rolled. From 1 to 100. */
  potential?: number | null;
  /** How abilities are found. Absent: on the class table. */
  plan?: EldritchPlanInput | null;
};

export type EldritchCreateCharacterResolution = Resolution & {
  result: EldritchCreateCharacterResult;
};

/** The character, if psionic. */
export type EldritchCreateCharacterResult = {
  /** Whether the character is psionic, and so exposed to psionic monsters. */
  psionic: boolean;
  /** The sheet. Null if the test failed. */
  sheet: EldritchPsionic | null;
  /** How many abilities the character holds. */
  abilityCount: number;
  /** How many followers they cost. */
  followersLost: number;
};

/** The book's optional variable damage. Its two halves are valid only together. */
export type EldritchDamageSystemInput = {
  /** Whether each weapon has its own damage, rather than 1d6. */
  byWeapon?: boolean;
  /** Whether each monster has its own attacks and damage, rather than one attack for 1d6. */
  byMonster?: boolean;
};

/** A psionic defence and a companion who hopes to shelter behind it. */
export type EldritchDefenseCoverInput = {
  /** The defence mode. */
  defense: EldritchDefenseMode;
  /** Metres between the defender and the companion. From 0 to 100,000,000. */
  distance: number;
};

export type EldritchDefenseCoverResolution = Resolution & {
  result: EldritchDefenseCoverResult;
};

/** Whether the companion is covered. */
export type EldritchDefenseCoverResult = {
  /** Whether the defence protects the companion too. */
  covered: boolean;
  /** The metres that it covers around its user. 0: the user alone. */
  radius: number;
};

/** A psionic defence, in the order in which they are gained. */
export type EldritchDefenseMode = "MIND_BLANK" | "THOUGHT_SHIELD" | "MENTAL_BARRIER" | "INTELLECT_FORTRESS" | "TOWER_OF_IRON_WILL";

/** How an ability is drawn: on the class table, within a category (option 1), or favouring one (option 2). */
export type EldritchDrawMethod = "CLASS_TABLE" | "CATEGORY" | "WEIGHTED";

/** Two psionics who fight to the end. */
export type EldritchDuelInput = {
  /** The side that starts the fight. */
  attacker: EldritchDuelistInput;
  /** The other side. */
  defender: EldritchDuelistInput;
  /** The metres between them, throughout. From 0 to 100,000,000. */
  distance: number;
  /** How the first round goes. */
  opening?: EldritchOpening;
};

export type EldritchDuelResolution = Resolution & {
  result: EldritchDuelResult;
};

/** How the duel went. */
export type EldritchDuelResult = {
  /** Who put the other out of the fight. NEITHER: both ran out of attacks. */
  winner: EldritchWinner;
  /** What befell the loser. */
  outcome: EldritchSurpriseOutcome | null;
  /** How many rounds were fought. */
  roundCount: number;
  /** Every round. */
  rounds: Array<EldritchRound>;
  /** The attacker's sheet afterwards. */
  attacker: EldritchPsionic;
  /** The defender's sheet afterwards. */
  defender: EldritchPsionic;
};

/** A psionic, and how it fights. */
export type EldritchDuelistInput = {
  /** The sheet. */
  sheet: EldritchPsionicInput;
  /** How it picks its attacks. Absent, and without `attacks`: STRONGEST. */
  tactic?: EldritchTactic | null;
  /** In place of a tactic: its attack for each round, repeated. One that it cannot pay for yields to the next. At most 20 items. */
  attacks?: ReadonlyArray<EldritchAttackMode> | null;
  /** Its defence for each round, repeated. With none, or one that it cannot raise: the best that it can. At most 20 items. */
  defenses?: ReadonlyArray<EldritchDefenseMode> | null;
};

/** Two psionics, for one exchange. */
export type EldritchExchangeInput = {
  /** The side that starts the fight. It must attack. */
  attacker: EldritchCombatantInput;
  /** The other side. */
  defender: EldritchCombatantInput;
  /** The metres between them. From 0 to 100,000,000. */
  distance: number;
  /** Whether the defender is surprised, and so neither defends nor strikes back. */
  surprise?: boolean;
  /** Who strikes first, if that is already settled. Absent: initiative is rolled when both attack. */
  first?: EldritchSide | null;
};

export type EldritchExchangeResolution = Resolution & {
  result: EldritchExchangeResult;
};

/** What the exchange did. */
export type EldritchExchangeResult = {
  /** The roll for initiative, if there was one. */
  initiative: EldritchInitiative | null;
  /** The attacks that were made, in order. */
  strikes: Array<EldritchStrike>;
  /** The attacker's sheet afterwards. */
  attacker: EldritchPsionic;
  /** The defender's sheet afterwards. */
  defender: EldritchPsionic;
};

/** A psionic ability, and when it came. */
export type EldritchHeldAbility = {
  /** The ability. */
  ability: EldritchAbility;
  /** The character's level when it was gained. From 1 to 30. */
  level: number;
};

/** A psionic ability, and when it came. */
export type EldritchHeldAbilityInput = {
  /** The ability. */
  ability: EldritchAbility;
  /** The character's level when it was gained. From 1 to 30. */
  level: number;
};

/** The deciding roll for initiative. Ties are rolled again. */
export type EldritchInitiative = {
  /** The attacker's d100 plus attack points. */
  attacker: number;
  /** The defender's d100 plus attack points. */
  defender: number;
  /** Who strikes first. */
  first: EldritchSide;
};

/** An ability at the sheet's level. */
export type EldritchMasteredAbility = {
  /** The ability. */
  ability: EldritchAbility;
  /** The levels for which it has been held, the first included. From 1 to 30. */
  mastery: number;
  /** Whether it is superior, rather than basic, for this class. */
  superior: boolean;
  /** Its family. */
  category: EldritchCategory;
};

/** An attack mode at the sheet's level. */
export type EldritchMasteredAttack = {
  /** The mode. */
  attack: EldritchAttackMode;
  /** The levels for which it has been held, the first included. From 1 to 30. */
  mastery: number;
  /** Where short, medium and long range end, in metres. At most 3 items, each from 0 to 100. */
  ranges: Array<number>;
};

/** A defence mode at the sheet's level. */
export type EldritchMasteredDefense = {
  /** The mode. */
  defense: EldritchDefenseMode;
  /** The levels for which it has been held, the first included. From 1 to 30. */
  mastery: number;
};

/** What molecular manipulation can weaken, one more with each level of mastery. */
export type EldritchMaterial = "THIN_CORD" | "THIN_ROPE" | "THICK_ROPE" | "CABLE" | "LIGHT_CHAIN" | "HEAVY_CHAIN" | "SHACKLES" | "IRON_BAR" | "STEEL_BAR" | "STONE_WALL";

/** How a duel starts: both at once, with a first attack by the attacker alone, or with that attack by surprise. */
export type EldritchOpening = "SIMULTANEOUS" | "FIRST_ATTACK" | "SURPRISE";

/** How fast an astral body moves. */
export type EldritchPace = "WALK" | "LIGHT_HORSE" | "ROC";

/** How the abilities to come are found. What the dice never call for goes unused. */
export type EldritchPlanInput = {
  /** The method for each ability drawn in this call, in order. At most 20 items. */
  draws?: ReadonlyArray<EldritchAbilityDrawInput> | null;
  /** The method once `draws` runs out. Absent, and always for a first ability: the class table. */
  otherwise?: EldritchAbilityDrawInput | null;
  /** What the player picks when free to choose: the first of these that is allowed. With none, it is drawn. At most 20 items. */
  choices?: ReadonlyArray<EldritchAbility> | null;
};

/** A side's points at one moment. */
export type EldritchPools = {
  /** Attack points. */
  attack: number;
  /** Defence points. */
  defense: number;
};

/** A psionic character, or a psionic monster. Send it back as it came. */
export type EldritchPsionic = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion: number;
  /** What the steps call it. 1 to 80 characters. */
  name: string | null;
  /** A character's class. Give this or `monster`. */
  characterClass: EldritchClass | null;
  /** A monster's figures, in place of a class and abilities. */
  monster: EldritchPsionicMonster | null;
  /** A character's level, or a monster's mastery of its modes. From 1 to 30. */
  level: number;
  /** Psychic potential. From 1 to 100. */
  potential: number;
  /** The scores as rolled. Precognition needs them. */
  scores: EldritchScores | null;
  /** The abilities, in the order gained. The modes follow from them. At most 20 items. */
  abilities: Array<EldritchHeldAbility>;
  /** How many abilities a crippling took away. What they cost the character stays lost. From 0 to 20. */
  abilitiesLost: number;
  /** Whether a helm of telepathy is worn. */
  helm: boolean;
  /** Attack points spent or lost to damage, which rest restores. From 0 to 1,000. */
  attackSpent: number;
  /** Defence points spent or lost to damage, which rest restores. From 0 to 1,000. */
  defenseSpent: number;
  /** What the surprise matrix has left. At most 12 items. */
  afflictions: Array<EldritchAffliction>;
  /** Abilities that are not whole again yet. At most 5 items. */
  waits: Array<EldritchWait>;
  /** Each ability with its mastery. */
  masteredAbilities: Array<EldritchMasteredAbility>;
  /** The attack modes, with their mastery and ranges. */
  attackModes: Array<EldritchMasteredAttack>;
  /** The defence modes, with their mastery. */
  defenseModes: Array<EldritchMasteredDefense>;
  /** Attack points when rested, half of a helm's 40 included. */
  attackStrength: number;
  /** Defence points when rested: the same as attack strength. */
  defenseStrength: number;
  /** Attack and defence strength together. */
  totalStrength: number;
  /** Attack points now. To change them, set `attackSpent`. */
  attackPoints: number;
  /** Defence points now. To change them, set `defenseSpent`. */
  defensePoints: number;
  /** Attack and defence points now, together. */
  totalPoints: number;
  /** The gravest affliction that prevents a psionic attack. Null: none. */
  condition: EldritchSurpriseOutcome | null;
  /** The points of Strength that a fighter or a thief has given up. */
  strengthLost: number;
  /** The points of Dexterity that a thief has given up. */
  dexterityLost: number;
  /** The levels of spells that a magic-user or a cleric has given up. */
  spellLevelsLost: number;
  /** The level at which a cleric turns undead; 0: no longer. Null for other classes. */
  turnUndeadLevel: number | null;
};

/** A psionic attack that meets a psionic defence. */
export type EldritchPsionicAttackInput = {
  /** The attacker's total psionic strength, attack and defence points together, before paying. From 1 to 10,000. */
  attackerStrength: number;
  /** The attack mode. */
  attack: EldritchAttackMode;
  /** The target's defence mode. */
  defense: EldritchDefenseMode;
  /** The target's range band. */
  range?: EldritchRange;
  /** The attack points that the attacker has left. Absent: enough to pay. From 0 to 10,000. */
  attackPoints?: number | null;
};

export type EldritchPsionicAttackResolution = Resolution & {
  result: EldritchPsionicAttackResult;
};

/** What Matrix B gives. */
export type EldritchPsionicAttackResult = {
  /** The psionic strength points that the target loses. */
  damage: number;
  /** The percent chance that a psychic crush kills. 0 for the other modes. */
  killChance: number;
  /** Whether the crush killed. */
  killed: boolean;
  /** The points that the attacker pays. */
  attackCost: number;
  /** The points that the defender pays. */
  defenseCost: number;
  /** The row and column that were read. */
  cell: EldritchCell;
};

/** A psionic character, or a psionic monster. Send it back as it came. */
export type EldritchPsionicInput = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion?: number;
  /** What the steps call it. 1 to 80 characters. */
  name?: string | null;
  /** A character's class. Give this or `monster`. */
  characterClass?: EldritchClass | null;
  /** A monster's figures, in place of a class and abilities. */
  monster?: EldritchPsionicMonsterInput | null;
  /** A character's level, or a monster's mastery of its modes. From 1 to 30. */
  level?: number;
  /** Psychic potential. From 1 to 100. */
  potential: number;
  /** The scores as rolled. Precognition needs them. */
  scores?: EldritchScoresInput | null;
  /** The abilities, in the order gained. The modes follow from them. At most 20 items. */
  abilities?: ReadonlyArray<EldritchHeldAbilityInput> | null;
  /** How many abilities a crippling took away. What they cost the character stays lost. From 0 to 20. */
  abilitiesLost?: number;
  /** Whether a helm of telepathy is worn. */
  helm?: boolean;
  /** Attack points spent or lost to damage, which rest restores. From 0 to 1,000. */
  attackSpent?: number;
  /** Defence points spent or lost to damage, which rest restores. From 0 to 1,000. */
  defenseSpent?: number;
  /** What the surprise matrix has left. At most 12 items. */
  afflictions?: ReadonlyArray<EldritchAfflictionInput> | null;
  /** Abilities that are not whole again yet. At most 5 items. */
  waits?: ReadonlyArray<EldritchWaitInput> | null;
  /** Each ability with its mastery. Ignored: it is worked out afresh. */
  masteredAbilities?: unknown;
  /** The attack modes, with their mastery and ranges. Ignored: it is worked out afresh. */
  attackModes?: unknown;
  /** The defence modes, with their mastery. Ignored: it is worked out afresh. */
  defenseModes?: unknown;
  /** Attack points when rested, half of a helm's 40 included. Ignored: it is worked out afresh. */
  attackStrength?: unknown;
  /** Defence points when rested: the same as attack strength. Ignored: it is worked out afresh. */
  defenseStrength?: unknown;
  /** Attack and defence strength together. Ignored: it is worked out afresh. */
  totalStrength?: unknown;
  /** Attack points now. To change them, set `attackSpent`. Ignored: it is worked out afresh. */
  attackPoints?: unknown;
  /** Defence points now. To change them, set `defenseSpent`. Ignored: it is worked out afresh. */
  defensePoints?: unknown;
  /** Attack and defence points now, together. Ignored: it is worked out afresh. */
  totalPoints?: unknown;
  /** The gravest affliction that prevents a psionic attack. Null: none. Ignored: it is worked out afresh. */
  condition?: unknown;
  /** The points of Strength that a fighter or a thief has given up. Ignored: it is worked out afresh. */
  strengthLost?: unknown;
  /** The points of Dexterity that a thief has given up. Ignored: it is worked out afresh. */
  dexterityLost?: unknown;
  /** The levels of spells that a magic-user or a cleric has given up. Ignored: it is worked out afresh. */
  spellLevelsLost?: unknown;
  /** The level at which a cleric turns undead; 0: no longer. Null for other classes. Ignored: it is worked out afresh. */
  turnUndeadLevel?: unknown;
};

/** The figures that a psionic monster's own description gives. */
export type EldritchPsionicMonster = {
  /** Its attack strength. Its defence strength is the same. From 1 to 500. */
  attackStrength: number;
  /** Its attack modes. At most 5 items. */
  attacks: Array<EldritchAttackMode>;
  /** Its defence modes. At most 5 items. */
  defenses: Array<EldritchDefenseMode>;
};

/** The figures that a psionic monster's own description gives. */
export type EldritchPsionicMonsterInput = {
  /** Its attack strength. Its defence strength is the same. From 1 to 500. */
  attackStrength: number;
  /** Its attack modes. At most 5 items. */
  attacks?: ReadonlyArray<EldritchAttackMode> | null;
  /** Its defence modes. At most 5 items. */
  defenses?: ReadonlyArray<EldritchDefenseMode> | null;
};

/** A non-psionic under psionic attack. */
export type EldritchPsionicSaveInput = {
  /** The attacker's attack points, before paying. The attack needs more than 120. From 0 to 10,000. */
  attackStrength: number;
  /** The target's Intelligence. The matrix starts at 3. From 0 to 100. */
  intelligence: number;
  /** The attack mode. */
  attack?: EldritchAttackMode;
  /** The target's range band. */
  range?: EldritchRange;
  /** The target's class, race, gear and state. At most 13 items. */
  factors?: ReadonlyArray<EldritchSaveFactor> | null;
};

export type EldritchPsionicSaveResolution = Resolution & {
  result: EldritchPsionicSaveResult;
};

/** What Matrix A gives. */
export type EldritchPsionicSaveResult = {
  /** What the d20 and its modifiers must reach. */
  target: number;
  /** The d20 with its modifiers. */
  total: number;
  /** Whether the target saves. */
  success: boolean;
  /** What a failure brings. */
  effect: EldritchSaveEffect | null;
  /** How long that lasts, if it ends by itself. */
  duration: Duration | null;
  /** The turns for which a helm of telepathy stuns the attacker. */
  attackerStunnedTurns: number;
  /** The row and column that were read. */
  cell: EldritchCell;
};

/** A psionic attack on a psionic who is surprised, or has no defence left. */
export type EldritchPsionicSurpriseInput = {
  /** The attacker's attack points, before paying. From 1 to 10,000. */
  attackStrength: number;
  /** The target's psychic potential. From 1 to 100. */
  defenderPotential: number;
  /** The attack mode. */
  attack?: EldritchAttackMode;
};

export type EldritchPsionicSurpriseResolution = Resolution & {
  result: EldritchPsionicSurpriseResult;
};

/** What the surprise matrix gives. */
export type EldritchPsionicSurpriseResult = {
  /** What befalls the target. */
  outcome: EldritchSurpriseOutcome;
  /** The attack points that the target loses. */
  pointsLost: number;
  /** How long until the points return, or the stun or the wound ends. Null for the other outcomes. */
  duration: Duration | null;
  /** The row and column that were read. */
  cell: EldritchCell;
};

/** A character's race. Only humans may be psionic. */
export type EldritchRace = "HUMAN" | "ELF" | "DWARF" | "HALFLING" | "OTHER";

/** A range band. */
export type EldritchRange = "SHORT" | "MEDIUM" | "LONG";

/** What an attack would do now. */
export type EldritchRatedAttack = {
  /** The mode. */
  attack: EldritchAttackMode;
  /** The opponent's range band. */
  range: EldritchRange;
  /** The points that it costs. */
  cost: number;
  /** The defence that it is rated against. Null: none, and the surprise matrix applies. */
  against: EldritchDefenseMode | null;
  /** Matrix B's damage. */
  damage: number;
  /** A psychic crush's percent chance to kill. */
  killChance: number;
  /** The surprise matrix's outcome. */
  outcome: EldritchSurpriseOutcome | null;
};

/** What a defence would let through now. */
export type EldritchRatedDefense = {
  /** The mode. */
  defense: EldritchDefenseMode;
  /** The points that it costs. */
  cost: number;
  /** The attack that does the most damage through it. */
  against: EldritchAttackMode;
  /** That damage. */
  damage: number;
  /** The percent chance that a psychic crush kills through it. */
  killChance: number;
};

/** The limits of an ability at its mastery. What does not apply to it is null. */
export type EldritchReach = {
  /** The ability. */
  ability: EldritchAbility;
  /** Its mastery. */
  mastery: number;
  /** Its range. */
  meters: number | null;
  /** Whether it reaches any distance. */
  unlimitedRange: boolean;
  /** The longest that it lasts. */
  longest: Duration | null;
  /** The most levels of creatures that it affects. */
  creatureLevels: number | null;
  /** The most that it moves, carries or transmutes, in gold pieces. */
  weight: number | null;
  /** The most that it heals in 24 hours. */
  hitPoints: number | null;
  /** The most metres of height that it adds or takes away. */
  height: number | null;
  /** The percent chance that a mind bar holds, or that the kind of a magic is told. */
  chance: number | null;
  /** The percent added to the chance of a precognition. */
  chanceBonus: number | null;
  /** The turns until molecular agitation takes effect. */
  turnsNeeded: number | null;
  /** The armour class of body weaponry. */
  armorClass: number | null;
  /** The weapon whose damage body weaponry deals. */
  weapon: EldritchWeapon | null;
  /** What body weaponry adds to hit and to damage. */
  weaponBonus: number | null;
  /** The toughest thing that molecular manipulation weakens. */
  material: EldritchMaterial | null;
  /** The most alien creature that animal telepathy reaches. */
  animal: EldritchAnimal | null;
  /** The pace of an astral body. */
  pace: EldritchPace | null;
  /** How many times that pace it moves at. */
  paceMultiplier: number | null;
  /** Whether an astral body can cross space, at the speed of light. */
  lightSpeed: boolean;
};

/** One exchange of a duel. */
export type EldritchRound = {
  /** Which round, from 1. */
  number: number;
  /** The roll for initiative, if there was one. */
  initiative: EldritchInitiative | null;
  /** The attacks that were made, in order. */
  strikes: Array<EldritchStrike>;
  /** The attacker's points after the round. */
  attacker: EldritchPools;
  /** The defender's points after the round. */
  defender: EldritchPools;
};

/** What a psionic attack does to a non-psionic who fails to save. */
export type EldritchSaveEffect = "DEATH" | "COMA" | "SLEEP" | "STUN" | "CONFUSION" | "RAGE" | "FEEBLEMIND" | "PERMANENT_INSANITY" | "TEMPORARY_INSANITY";

/** Something about a non-psionic that alters the save. */
export type EldritchSaveFactor = "MAGIC_USER" | "CLERIC" | "ELF" | "DWARF" | "HALFLING" | "HELM_OF_TELEPATHY" | "ESP_MEDALLION" | "PSIONIC_RELATED_SPELL" | "STUNNED" | "CONFUSED" | "ENRAGED" | "FEEBLEMINDED" | "INSANE";

/** Ability scores as they were rolled, before any loss. */
export type EldritchScores = {
  /** Strength. From 3 to 18. */
  strength: number;
  /** Intelligence. From 3 to 18. */
  intelligence: number;
  /** Wisdom. From 3 to 18. */
  wisdom: number;
  /** Dexterity. From 3 to 18. */
  dexterity: number;
  /** Charisma. From 3 to 18. */
  charisma: number;
  /** Constitution. The sheet keeps it, and no psionic rule reads it. From 3 to 18. */
  constitution: number | null;
};

/** Ability scores as they were rolled, before any loss. */
export type EldritchScoresInput = {
  /** Strength. From 3 to 18. */
  strength: number;
  /** Intelligence. From 3 to 18. */
  intelligence: number;
  /** Wisdom. From 3 to 18. */
  wisdom: number;
  /** Dexterity. From 3 to 18. */
  dexterity: number;
  /** Charisma. From 3 to 18. */
  charisma: number;
  /** Constitution. The sheet keeps it, and no psionic rule reads it. From 3 to 18. */
  constitution?: number | null;
};

/** One of the two sides of a psionic fight. */
export type EldritchSide = "ATTACKER" | "DEFENDER";

/** The spells that a psionic magic-user or cleric means to keep. */
export type EldritchSpellLoadoutInput = {
  /** The caster. */
  sheet: EldritchPsionicInput;
  /** How many spells of each level the class and level normally give, from the first. At most 9 items, each from 0 to 20. */
  usual: ReadonlyArray<number>;
  /** How many of each the caster keeps. At most 9 items, each from 0 to 20. */
  kept: ReadonlyArray<number>;
};

export type EldritchSpellLoadoutResolution = Resolution & {
  result: EldritchSpellLoadoutResult;
};

/** The account of a legal choice. An illegal one is refused. */
export type EldritchSpellLoadoutResult = {
  /** The spell levels that the abilities cost, or all that the caster can give up if that is less. */
  levelsOwed: number;
  /** The spell levels that this choice gives up. */
  levelsGivenUp: number;
};

/** One psionic attack within a fight. */
export type EldritchStrike = {
  /** Who makes it. */
  by: EldritchSide;
  /** The attack mode. */
  attack: EldritchAttackMode;
  /** The target's range band. */
  range: EldritchRange;
  /** The points paid for it. */
  attackCost: number;
  /** The matrix, row and column that were read. */
  cell: EldritchCell;
  /** The defence that meets it. Null: none, and the surprise matrix applies. */
  defense: EldritchDefenseMode | null;
  /** The points paid for that defence. */
  defenseCost: number;
  /** Matrix B's damage. */
  damage: number;
  /** A psychic crush's percent chance to kill. */
  killChance: number;
  /** The surprise matrix's outcome, or DEAD for a crush that kills. */
  outcome: EldritchSurpriseOutcome | null;
  /** The attack points that the surprise matrix takes away. */
  pointsLost: number;
  /** How long the outcome lasts. */
  duration: Duration | null;
};

/** What an attack does to a surprised or defenceless psionic. */
export type EldritchSurpriseOutcome = "POINTS_LOST" | "STUNNED" | "PSYCHIC_WOUND" | "CRIPPLED" | "DEAD" | "IDIOCY" | "CONTROLLED";

/** How a side picks its attack each round. STRONGEST: the most damage. THRIFTY: the most damage for each point paid. CRUSH: psychic crush while it has any chance, else the strongest. DEFENSIVE: it never attacks. */
export type EldritchTactic = "STRONGEST" | "THRIFTY" | "CRUSH" | "DEFENSIVE";

/** An ability that is limited in time, and has been used. */
export type EldritchWait = {
  /** The ability. */
  ability: EldritchAbility;
  /** The turns of ten minutes until it is whole again. From 1 to 100,000. */
  turns: number;
  /** What has gone from a daily allowance: turns of body equilibrium, hit points of cell adjustment. From 0 to 1,000. */
  used: number;
};

/** An ability that is limited in time, and has been used. */
export type EldritchWaitInput = {
  /** The ability. */
  ability: EldritchAbility;
  /** The turns of ten minutes until it is whole again. From 1 to 100,000. */
  turns: number;
  /** What has gone from a daily allowance: turns of body equilibrium, hit points of cell adjustment. From 0 to 1,000. */
  used?: number;
};

/** A weapon. The sling has damage but no modifiers; the arquebus has modifiers, and deals 1d6. */
export type EldritchWeapon = "DAGGER" | "HAND_AXE" | "MACE" | "HAMMER" | "SWORD" | "MILITARY_PICK" | "BATTLE_AXE" | "MORNING_STAR" | "FLAIL" | "SPEAR" | "POLE_ARM" | "HALBERD" | "TWO_HANDED_SWORD" | "MOUNTED_LANCE" | "PIKE" | "SHORT_BOW" | "HORSE_BOW" | "LIGHT_CROSSBOW" | "LONG_BOW" | "COMPOSITE_BOW" | "HEAVY_CROSSBOW" | "ARQUEBUS" | "SLING";

/** Who wins a duel. */
export type EldritchWinner = "ATTACKER" | "DEFENDER" | "NEITHER";

/** Dice rolled at the table, used in order. When they run out: the seed's dice, or NEED_DICE. */
export type FacesArgument = Array<number> | null;

/** A new seat. Its token is shown here and never again. */
export type IssuedSeat = {
  /** What the ledger calls it. */
  name: string;
  /** Plays and reads, as this seat. */
  token: string;
};

/** The language of steps, text and refusals. */
export type Locale = "EN" | "FR";

/** The language of steps and text. Absent: Accept-Language, else English. */
export type LocaleArgument = Locale | null;

/** A seat to issue. */
export type NewSeatInput = {
  /** What the ledger calls whoever plays with its token. 1 to 80 characters. */
  name: string;
};

/** The distribution of one result field, before any die. */
export type Odds = {
  /** Whether these odds are exact or estimated. */
  method: OddsMethod;
  /** SAMPLED only: how many plays the estimate rests on. */
  samples: number | null;
  /** The probability left out, where an endless explosion or reroll was cut off. */
  residual: number;
  /** The mean, over the outcomes that are numbers. Null if none is. */
  mean: number | null;
  /** SAMPLED only: the half-width of the mean's 95% interval. */
  meanMargin: number | null;
  /** The standard deviation, over the outcomes that are numbers. */
  standardDeviation: number | null;
  /** Percentiles, over the outcomes that are numbers. */
  percentiles: Array<Percentile>;
  /** Each value that can come up: numbers in rising order, then null, then errors. */
  outcomes: Array<Outcome>;
};

/** Result fields to give the odds of. */
export type OddsArgument = Array<string> | null;

/** How odds were found. */
export type OddsMethod = "EXACT" | "SAMPLED";

/** Odds, with no die rolled. */
export type OddsReply = {
  /** The operation's GraphQL name. */
  operation: string;
  /** The odds asked for, by path. */
  odds: Record<string, Odds>;
};

/** A new room. Its tokens are shown here and never again. */
export type OpenedRoom = {
  /** The room's id. */
  id: string;
  /** The hex SHA-256 of the room's secret. Give it to the table before the first roll. */
  commitment: string;
  /** Plays, makes and reads hidden entries, issues and revokes seats, closes and deletes. */
  refereeToken: string;
  /** Plays and reads, as the seat called player. */
  playerToken: string;
};

/** A question that a ruleset answers. */
export type Operation = {
  /** Its GraphQL field, such as bxSave. */
  name: string;
  /** Its REST route, such as /v1/bx/save. */
  path: string;
  /** What it does, in one line. */
  summary: string;
  /** What it does, and the order in which it draws dice. */
  description: string;
  /** The ids of the rules that it resolves. */
  rules: Array<string>;
  /** A valid `input`, as REST and GraphQL variables take it. */
  example: unknown;
  /** The result fields that odds can be asked of. 0 stands for any index of a list. */
  oddsPaths: Array<string>;
};

/** One value that the field can take. */
export type Outcome = {
  /** The value as text: "7", "true", "COMA", "null", or the code of an error. */
  value: string;
  /** Its chance, from 0 to 1. */
  probability: number;
  /** SAMPLED only: the half-width of the 95% interval (Wilson's, on its wider side). */
  margin: number | null;
  /** Numbers only: the chance of this value or a higher one. */
  atLeast: number | null;
  /** Numbers only: the chance of this value or a lower one. */
  atMost: number | null;
  /** EXACT only: its chance in lowest terms, such as "5/36". A certainty is "1/1". */
  fraction: string | null;
};

/** A value that the field stays at or under, some share of the time. */
export type Percentile = {
  /** The share: 5, 10, 25, 50, 75, 90 or 95. */
  percent: number;
  /** The lowest value that covers that share. */
  value: number;
};

/** An error. */
export type Problem = {
  /** What went wrong. */
  code: "BAD_INPUT" | "BAD_NOTATION" | "NOT_ALLOWED" | "NEED_DICE" | "LIMIT" | "UNAUTHORIZED" | "NOT_FOUND" | "CONFLICT" | "RATE_LIMITED" | "UNAVAILABLE" | "INTERNAL";
  /** Always about:blank: `code` says what went wrong. */
  type: string;
  /** The name of the HTTP status. */
  title: string;
  /** The HTTP status. */
  status: number;
  /** The field and the cause. */
  detail: string;
  /** BAD_INPUT, BAD_NOTATION: the field, dotted. */
  path?: string;
  /** BAD_NOTATION: where in the text, in characters from 0. */
  position?: number;
  /** BAD_NOTATION: what to write instead. */
  hint?: string;
  /** NOT_ALLOWED: the id of the rule that forbids it. */
  rule?: string;
  /** NEED_DICE: the sides of the dice to roll next. */
  sides?: number;
  /** NEED_DICE: how many. */
  count?: number;
  /** NEED_DICE: what they are for. */
  purpose?: string;
  /** LIMIT: which one. */
  limit?: string;
  /** LIMIT: its value. */
  maximum?: number;
  /** RATE_LIMITED, UNAVAILABLE: the seconds to wait. */
  retryAfter?: number;
  /** A failure that a room recorded: its entry. */
  receipt?: Receipt;
};

/** Where a call stands in its room's ledger. */
export type Receipt = {
  /** The room's id. */
  room: string;
  /** The entry's place, from 1. */
  index: number;
};

/** One of the rolls of a call. */
export type RepeatedRoll = {
  /** Its total, rounded once. */
  total: number;
  /** Its value before rounding: "15/2", or "7". */
  exact: string;
  /** Whether a kept d20 landed on 20. */
  natural20: boolean;
  /** Whether a kept d20 landed on 1. */
  natural1: boolean;
  /** Its dice and its total as plain text, without the comment. */
  text: string;
};

/** What every operation returns beside its result. */
export type Resolution = {
  /** The operation's GraphQL name. */
  operation: string;
  /** The seed that replays this call. Null when only faces were given. */
  seed: string | null;
  /** The outcome in one line of plain text, for a chat window. */
  text: string;
  /** How the result came about, each step citing its rule. */
  steps: Array<Step>;
  /** Every die, in the order drawn. As `faces`, they give the same result. */
  draws: Array<Draw>;
  /** Supplied faces that no die needed. */
  unusedFaces: Array<number>;
  /** The rulings that this call consulted. */
  rulings: Array<RulingUsed>;
  /** The odds asked for, by path. */
  odds?: Record<string, Odds>;
  receipt?: Receipt;
};

/** Dice text to roll. */
export type RollInput = {
  /** The text, such as "4d6kh3+2". Past the server's limit, 1,000 characters by default, it is LIMIT. At most 1,000,000 characters. */
  notation: string;
  /** Whose notation it is written in. */
  dialect?: Dialect;
  /** The values of the text's variables, such as @str. Those that it does not name do no harm. At most 500 items. */
  variables?: ReadonlyArray<VariableInput> | null;
  /** How many times to roll it: 6 for six ability scores. From 1 to 100. */
  repeat?: number;
};

export type RollResolution = Resolution & {
  result: RollResult;
};

/** Dice text, rolled once or several times. */
export type RollResult = {
  /** The total, rounded once: down, or toward zero in AVRAE. With `repeat`, the sum of the rolls' totals. */
  total: number;
  /** The words after the dice, on one line. */
  comment: string | null;
  /** The value before rounding: "15/2", or "7". With `repeat`, the same as `total`. */
  exact: string;
  /** Whether a kept d20 landed on 20, in any of the rolls. */
  natural20: boolean;
  /** Whether a kept d20 landed on 1, in any of the rolls. */
  natural1: boolean;
  /** Every roll with its dice, as one line of plain text of 2,000 characters at most. */
  text: string;
  /** The same in Markdown, a line for each roll. A label or a comment cannot format, link or mention. */
  markdown: string;
  /** Each roll, in order: one, unless `repeat` asks for more. */
  rolls: Array<RepeatedRoll>;
  /** The tree of each roll in turn, as a list in which a term names its parent. */
  terms: Array<RollTerm>;
  /** What Foundry VTT's `Roll.fromData` takes, with the same faces and the same total. */
  foundry: unknown;
};

/** One term of a roll. A term comes before its children, and they come from left to right. */
export type RollTerm = {
  /** The index in `terms` of the term that holds this one. Null for the top of each roll. */
  parent: number | null;
  /** What it is. */
  kind: TermKind;
  /** Its own text, without its children: "4d6kh3", "2", "@str", "floor", or a group's modifiers. */
  notation: string | null;
  /** Within ARITHMETIC: the operator on its left. */
  operator: string | null;
  /** Its value: "7", or "15/2". */
  exact: string;
  /** The words written after it in square brackets. */
  label: string | null;
  /** False for a member that its group dropped. */
  kept: boolean;
  /** DICE only: the sides of each die. */
  sides: number | null;
  /** DICE only: each die, in the order drawn. */
  dice: Array<RolledDie>;
};

/** One die, and what became of it. */
export type RolledDie = {
  /** What it read when it landed: -1 to 1 for a Fate die, 0 to 90 for AVRAE's d%. */
  face: number;
  /** Its face after clamping, compounding and penetration. */
  value: number;
  /** Whether it counts toward its term. */
  kept: boolean;
  /** Whether a keep or a drop set it aside. */
  dropped: boolean;
  /** Whether another die replaced it. */
  rerolled: boolean;
  /** Whether it brought another die. */
  exploded: boolean;
  /** The index, among this term's dice, of the die whose value includes this one. */
  compoundedInto: number | null;
  /** Whether it was counted as a success. */
  success: boolean;
  /** Whether it was counted as a failure. */
  failure: boolean;
  /** Whether it meets ROLL20's `cs`. Without one, whether it shows its top face. */
  critical: boolean;
  /** Whether it meets ROLL20's `cf`. Without one, whether it shows its lowest face. */
  fumble: boolean;
};

/** A table's committed secret and its ledger. */
export type Room = {
  /** The room's id. */
  id: string;
  /** What the table calls it. */
  name: string | null;
  /** Whether calls may bring dice rolled at the table. */
  allowFaces: boolean;
  /** The hex SHA-256 of the secret. */
  commitment: string;
  /** Once closed: the key from which every seed was derived. */
  secret: string | null;
  /** Once closed: the hex SHA-256 of the whole ledger. Give it to the table. */
  digest: string | null;
  /** How many entries it has. */
  size: number;
  /** When it was opened, in RFC 3339. */
  openedAt: string;
  /** When it was closed, in RFC 3339. */
  closedAt: string | null;
  /** When it closes if it stays idle; once closed, when it is forgotten. */
  expiresAt: string;
  /** The seat of the token that asked. */
  seat: string;
  /** The seats whose tokens are valid. */
  seats: Array<string>;
  /** The version of the ledger's format. */
  formatVersion: number;
};

/** The room in which to play a call, and as whom. */
export type RoomCallInput = {
  /** The room. At most 256 characters. */
  id: string;
  /** The token of the referee, of the players or of a seat. At most 256 characters. */
  token: string;
  /** An idempotency key: the same call with the same token and key returns the first answer. 1 to 256 characters. */
  key?: string | null;
  /** Mixed into the seed. Send a random one, so that the secret cannot have been picked to favour anyone. At most 256 characters. */
  salt?: string;
  /** Who acts, as a label only. The entry's seat says whose token was used. 1 to 80 characters. */
  actor?: string | null;
  /** Keep the entry from players until the room closes. For the referee only. */
  hidden?: boolean;
};

/** One call in a ledger. Of a hidden one, a player gets only index and hidden until the room closes. */
export type RoomEntry = {
  /** Its place, from 1, without gaps. */
  index: number;
  /** Whether the referee hid it. */
  hidden: boolean;
  /** When it was appended, in RFC 3339. */
  time: string | null;
  /** The seat whose token made it. */
  seat: string | null;
  /** Who acted, by the caller's word. */
  actor: string | null;
  /** The caller's part of the seed. */
  salt: string | null;
  /** The operation, by its GraphQL name. */
  operation: string | null;
  /** Its input, with the defaults filled in. */
  input: unknown;
  /** The faces that the caller supplied. */
  faces: Array<number> | null;
  /** The rulings that the caller chose. */
  chosenRulings: Array<RulingUsed> | null;
  /** The language of its steps and text. */
  locale: Locale | null;
  /** The limits under which it was resolved: dice, sides, notationLength and notationDepth. */
  limits: unknown;
  /** The release that resolved it. */
  release: string | null;
  /** The hex HMAC-SHA256, keyed by the secret, of index:salt. */
  seed: string | null;
  /** Every die, in the order drawn, even if the call then failed. */
  draws: Array<Draw> | null;
  /** The outcome, unless the call failed. */
  result: unknown;
  /** The outcome in one line, unless the call failed. */
  text: string | null;
  /** How the result came about. */
  steps: Array<Step> | null;
  /** The rulings that it consulted. */
  rulings: Array<RulingUsed> | null;
  /** Supplied faces that no die needed. */
  unusedFaces: Array<number> | null;
  /** The code, for a call that failed. */
  error: string | null;
  /** Why it failed. */
  errorMessage: string | null;
  /** What that code carries. */
  errorDetails: unknown;
};

/** A closed room's whole ledger. */
export type RoomExport = {
  /** What this file is. */
  format: "arbitre-ledger";
  /** What the digest covers besides the entries. */
  room: {
    /** The version of the ledger's format. */
    formatVersion: number;
    /** The room's id. */
    id: string;
    /** What the table calls it. */
    name: string | null;
    /** Whether calls may bring dice rolled at the table. */
    allowFaces: boolean;
    /** The hex SHA-256 of the secret. */
    commitment: string;
    /** When it was opened, in RFC 3339. */
    openedAt: string;
    /** When it was closed, in RFC 3339. */
    closedAt: string | null;
    /** How many entries it has. */
    size: number;
  };
  /** Once closed: the key from which every seed was derived. */
  secret: string;
  /** Once closed: the hex SHA-256 of the whole ledger. Give it to the table. */
  digest: string;
  /** In the order of their index. */
  entries: Array<RoomEntry>;
};

export type RoomPage = Room & {
  /** In the order of their index. */
  entries: Array<RoomEntry>;
};

/** A room to open. */
export type RoomSettingsInput = {
  /** What the table calls it. 1 to 80 characters. */
  name?: string | null;
  /** Whether calls may bring dice rolled at the table. The ledger marks those dice. */
  allowFaces?: boolean;
};

/** One rulebook, or plain dice. */
export type Ruleset = {
  /** The prefix of its operations and rule ids. */
  id: string;
  /** What it resolves. */
  operations: Array<Operation>;
  /** Its look-ups. */
  tables: Array<Table>;
  /** The rulings that a caller can switch. */
  rulings: Array<Ruling>;
};

/** A point where a book is silent or of two minds. */
export type Ruling = {
  /** What to send in `rulings`. */
  id: string;
  /** What it decides. */
  question: string;
  /** The answers that a caller can choose. */
  options: Array<string>;
  /** The option used when none is chosen. */
  default: string;
};

/** A choice on a point where the book is silent or of two minds. */
export type RulingInput = {
  /** The ruling, as the catalog lists it. 1 to 100 characters. */
  id: string;
  /** One of its options. 1 to 100 characters. */
  option: string;
};

/** A ruling that the call consulted. */
export type RulingUsed = {
  /** The ruling, as the catalog lists it. */
  id: string;
  /** The option in force. */
  option: string;
};

/** Options to use in place of the default rulings. Those that this call does not consult are ignored. */
export type RulingsArgument = Array<RulingInput> | null;

/** The same seed gives the same dice. Absent, and without faces: a fresh one is made and returned. */
export type SeedArgument = string | null;

/** An abjuration that has another near it. */
export type Srd35AbjurationSearchInput = {
  /** The usual DC of the Search check to find it. From -100 to 200. */
  searchDc: number;
  /** How far the other abjuration is. */
  distance: Srd35DistanceInput;
  /** How long both have been active there. From 0 to 10,000,000. */
  hours: number;
};

export type Srd35AbjurationSearchResolution = Resolution & {
  result: Srd35AbjurationSearchResult;
};

/** How hard it is to find. */
export type Srd35AbjurationSearchResult = {
  /** Whether the two disturb each other. */
  interfering: boolean;
  /** The DC of the Search check. */
  searchDc: number;
};

/** What something takes out of a character's round. */
export type Srd35Action = "FREE" | "MOVE" | "STANDARD" | "FULL_ROUND";

/** Where a soul goes. */
export type Srd35Afterlife = "DEITY_DOMAIN" | "ALIGNMENT_PLANE";

/** What a lasting spell is on. */
export type Srd35Anchor = "CREATURES" | "AREA";

/** A spell that needs no sheet: from a scroll, a wand, a monster, or a charge that was held. */
export type Srd35ApplySpellInput = {
  /** The spell. */
  spell: Srd35SpellInput;
  /** Its caster level. From 1 to 40. */
  casterLevel: number;
  /** Its targets, or those in its area. At most 200 items. */
  targets: ReadonlyArray<Srd35TargetInput>;
  /** The save DC, needed if it allows a save. From -100 to 200. */
  dc?: number | null;
  /** The caster's attack bonus, needed for a ray or an unwelcome touch. From -100 to 100. */
  attackBonus?: number | null;
  /** A modifier to caster level checks against spell resistance. From -100 to 100. */
  penetration?: number;
};

export type Srd35ApplySpellResolution = Resolution & {
  result: Srd35ApplySpellResult;
};

/** What the spell did. */
export type Srd35ApplySpellResult = {
  /** Each target's outcome, in the order given. */
  targets: Array<Srd35TargetOutcome>;
  /** How many bore its full effect. */
  affected: number;
  /** The damage to all of them together. */
  totalDamage: number;
};

/** A spell's area, a map, and who stands on it. */
export type Srd35AreaInput = {
  /** The spell's area. */
  area: Srd35SpellAreaInput;
  /** The map, and where the area is placed. */
  layout: Srd35LayoutInput;
  /** The creatures and objects on the map. At most 200 items. */
  creatures?: ReadonlyArray<Srd35OccupantInput> | null;
  /** What the spell can affect. */
  subjects?: Srd35Subjects;
  /** The spell's range, counted from `layout.casterSquare`. What lies past it is lost. */
  range?: Srd35DistanceInput | null;
  /** Whether `text` goes on to draw the map, on several lines. */
  drawMap?: boolean;
};

export type Srd35AreaResolution = Resolution & {
  result: Srd35AreaResult;
};

/** What the area covers. */
export type Srd35AreaResult = {
  /** The squares covered, from north to south, then west to east. */
  squares: Array<Srd35CoveredSquare>;
  /** How many there are. */
  squareCount: number;
  /** The names of the creatures and objects affected, in the order given. */
  caught: Array<string>;
  /** Their places in `creatures`, from 0. */
  caughtIndexes: Array<number>;
  /** Whether it is an emanation, which goes on acting for the spell's duration. */
  lasting: boolean;
};

/** The spot where something conjured appears. */
export type Srd35ArrivalInput = {
  /** How far it is from the caster. Absent: within range. */
  distance?: Srd35DistanceInput | null;
  /** Whether the caster sees it, or can define it precisely. */
  located?: boolean;
  /** Whether someone or something is already there. */
  occupied?: boolean;
  /** Whether it is on a surface that can bear what appears. */
  supported?: boolean;
};

/** What a spell may find in its way. */
export type Srd35Being = "LIVING" | "UNDEAD" | "CONSTRUCT" | "OBJECT";

/** A rectangle of a shaped area. */
export type Srd35BlockInput = {
  /** The column of its north-west square. From -500 to 500. */
  x: number;
  /** The row of its north-west square. From -500 to 500. */
  y: number;
  /** Its squares from west to east. From 1 to 40. */
  width?: number;
  /** Its squares from north to south. From 1 to 40. */
  depth?: number;
};

/** The type of a bonus or a penalty. */
export type Srd35BonusType = "UNTYPED" | "ALCHEMICAL" | "ARMOR" | "CIRCUMSTANCE" | "COMPETENCE" | "DEFLECTION" | "DODGE" | "ENHANCEMENT" | "INHERENT" | "INSIGHT" | "LUCK" | "MORALE" | "NATURAL_ARMOR" | "PROFANE" | "RACIAL" | "RESISTANCE" | "SACRED" | "SHIELD" | "SIZE";

/** Another wizard's spellbook. */
export type Srd35BorrowedBookInput = {
  /** Whether this spell has been deciphered in it. */
  deciphered?: boolean;
  /** Whether preparing this spell from it has already failed today. */
  failedToday?: boolean;
};

/** Something worn or held. */
export type Srd35CarriedItemInput = {
  /** Its row in the table of exposed items. */
  kind: Srd35ItemKind;
  /** What the players call it. 1 to 80 characters. */
  name?: string | null;
  /** Its caster level, if it is magical. From 1 to 40. */
  casterLevel?: number | null;
};

/** Why a spell was lost. Its slot and components are spent all the same. */
export type Srd35CastFailure = "ARMOR" | "DEAFNESS" | "CONCENTRATION" | "OUT_OF_RANGE" | "NO_LINE_OF_EFFECT" | "NO_TARGET_REACHED";

/** A caster, a spell, the circumstances, and the targets. */
export type Srd35CastInput = {
  /** The caster's sheet. */
  caster: Srd35CasterInput;
  /** The spell. */
  spell: Srd35SpellInput;
  /** The level of the slot to use. Absent: the lowest that will do. From 0 to 9. */
  slotLevel?: number | null;
  /** A prepared spell that a cleric or druid gives up, to cast this one in its place. 1 to 80 characters. */
  convertFrom?: string | null;
  /** A caster level to cast at, lower than the caster's own. From 1 to 40. */
  casterLevel?: number | null;
  /** What a domain or other power adds to the caster level of this spell, on top of the sheet's. From -10 to 10. */
  casterLevelAdjustment?: number;
  /** The time on the caller's game clock, so that the slot can count as recently used. From 0 to 10,000,000. */
  hour?: number | null;
  /** The targets, or those in the area. With a `layout`, everyone on the map. At most 200 items. */
  targets?: ReadonlyArray<Srd35TargetInput> | null;
  /** What the caster can do, and has to hand. */
  means?: Srd35MeansInput | null;
  /** What the caster has already done this round. */
  turn?: Srd35TurnInput | null;
  /** Whether the caster still holds a touch spell, which this casting dissipates. */
  holdingCharge?: boolean;
  /** What disturbs the casting, casting defensively included: one check each, in this order. At most 20 items. */
  distractions?: ReadonlyArray<Srd35DisturbanceInput> | null;
  /** How far from the caster the origin of an area, or the spot where an effect appears, is. */
  distance?: Srd35DistanceInput | null;
  /** Whether nothing solid stands between the caster and that place. */
  lineOfEffect?: boolean;
  /** A map, and where the area is placed on it, in place of `distance`. Each target then needs its square. */
  layout?: Srd35LayoutInput | null;
  /** A modifier to the save DC. From -100 to 100. */
  dcModifier?: number;
  /** The caster's attack bonus, needed for a ray or an unwelcome touch. From -100 to 100. */
  attackBonus?: number | null;
  /** A modifier to caster level checks against spell resistance. From -100 to 100. */
  penetration?: number;
};

export type Srd35CastResolution = Resolution & {
  result: Srd35CastResult;
};

/** The casting, and what it did. */
export type Srd35CastResult = {
  /** The sheet afterwards. */
  caster: Srd35Caster;
  /** Whether the spell went off. */
  success: boolean;
  /** Why it did not. */
  failure: Srd35CastFailure | null;
  /** The spell's level for this caster. */
  spellLevel: number;
  /** The level of the slot spent. */
  slotLevel: number;
  /** The caster level that it was cast at. */
  casterLevel: number;
  /** The DC of its save, or the one that it would have. */
  saveDc: number;
  /** The action that it took. */
  action: Srd35Action;
  /** The full rounds of casting; 0 for a spell that acts at once. */
  castingRounds: number;
  /** Whether the casting provoked attacks of opportunity. */
  provokes: boolean;
  /** The price of the material destroyed. */
  materialGp: number;
  /** The experience points lost. */
  xpSpent: number;
  /** The Concentration checks, up to the first that failed. */
  concentration: Array<Srd35ConcentrationResult>;
  /** The range in metres; null if it is unlimited, not given, or never came into play. */
  rangeMeters: number | null;
  /** The same in feet. */
  rangeFeet: number | null;
  /** The squares covered, if there was a layout. */
  squares: Array<Srd35CoveredSquare>;
  /** Each target's outcome, in the order given. All are NOT_REACHED if the spell was lost. */
  targets: Array<Srd35TargetOutcome>;
  /** How many targets bore the full effect. */
  affected: number;
  /** The damage to all of them together. */
  totalDamage: number;
  /** The most rounds that it lasts, if it has a duration with a bound. Keep a rolled one from the caster. */
  durationRounds: number | null;
  /** Whether a touch spell has touched nobody, and is held for another try. */
  chargeHeld: boolean;
};

/** A spellcaster of one class. A character with two casting classes has two sheets. */
export type Srd35Caster = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion: number;
  /** The class. */
  characterClass: Srd35Class;
  /** The level in that class. From 1 to 20. */
  level: number;
  /** The casting ability: Intelligence for a wizard, Charisma for a bard or sorcerer, otherwise Wisdom. From 0 to 60. */
  abilityScore: number;
  /** The character's name. 1 to 80 characters. */
  name: string | null;
  /** What a class feature or other power adds to the caster level of every spell. From -10 to 10. */
  casterLevelAdjustment: number;
  /** The Concentration modifier. From -100 to 100. */
  concentration: number;
  /** The Spellcraft modifier. From -100 to 100. */
  spellcraft: number;
  /** Experience points, needed only for spells that cost some. */
  experience: Srd35Experience | null;
  /** A cleric's two domains. At most 2 items. */
  domains: Array<Srd35Domain>;
  /** The caster's alignment, which sets a cleric's spontaneous spells. */
  alignment: Srd35Morality | null;
  /** That of the caster's deity. */
  deityAlignment: Srd35Morality | null;
  /** CURE or INFLICT: the choice made at creation by a neutral cleric of a neutral deity. */
  conversion: Srd35SpellFamily | null;
  /** A specialist wizard's school. */
  specialty: Srd35School | null;
  /** The schools that the specialist gave up. At most 7 items. */
  prohibitedSchools: Array<Srd35School>;
  /** The level of each slot from another source, such as specialisation. It counts once that level is open. At most 30 items, each from 0 to 9. */
  extraSlots: Array<number>;
  /** How many books of 100 pages a wizard writes in. From 1 to 30. */
  spellbooks: number;
  /** A wizard's spellbook, a bard's or sorcerer's repertoire, or a divine caster's researched spells. At most 500 items. */
  known: Array<Srd35KnownSpell>;
  /** The spells prepared and not yet cast, one entry for each copy. At most 200 items. */
  prepared: Array<Srd35PreparedSpell>;
  /** The slots used. At most 200 items. */
  spent: Array<Srd35SpentSlot>;
  /** The spells that a wizard failed to understand. At most 200 items. */
  failedStudies: Array<Srd35FailedStudy>;
  /** Whether the caster's spells are arcane or divine. */
  magic: Srd35Magic;
  /** Whether spells are picked at casting rather than prepared. */
  spontaneous: boolean;
  /** The caster level, adjustment included; 0 for a paladin or ranger below level 4. */
  casterLevel: number;
  /** The slots of each spell level that the class level opens. */
  slots: Array<Srd35SlotLevel>;
  /** The pages written in a wizard's books. */
  spellbookPages: number;
};

/** A spellcaster of one class. A character with two casting classes has two sheets. */
export type Srd35CasterInput = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion?: number;
  /** The class. */
  characterClass: Srd35Class;
  /** The level in that class. From 1 to 20. */
  level: number;
  /** The casting ability: Intelligence for a wizard, Charisma for a bard or sorcerer, otherwise Wisdom. From 0 to 60. */
  abilityScore: number;
  /** The character's name. 1 to 80 characters. */
  name?: string | null;
  /** What a class feature or other power adds to the caster level of every spell. From -10 to 10. */
  casterLevelAdjustment?: number;
  /** The Concentration modifier. From -100 to 100. */
  concentration?: number;
  /** The Spellcraft modifier. From -100 to 100. */
  spellcraft?: number;
  /** Experience points, needed only for spells that cost some. */
  experience?: Srd35ExperienceInput | null;
  /** A cleric's two domains. At most 2 items. */
  domains?: ReadonlyArray<Srd35Domain> | null;
  /** The caster's alignment, which sets a cleric's spontaneous spells. */
  alignment?: Srd35Morality | null;
  /** That of the caster's deity. */
  deityAlignment?: Srd35Morality | null;
  /** CURE or INFLICT: the choice made at creation by a neutral cleric of a neutral deity. */
  conversion?: Srd35SpellFamily | null;
  /** A specialist wizard's school. */
  specialty?: Srd35School | null;
  /** The schools that the specialist gave up. At most 7 items. */
  prohibitedSchools?: ReadonlyArray<Srd35School> | null;
  /** The level of each slot from another source, such as specialisation. It counts once that level is open. At most 30 items, each from 0 to 9. */
  extraSlots?: ReadonlyArray<number> | null;
  /** How many books of 100 pages a wizard writes in. From 1 to 30. */
  spellbooks?: number;
  /** A wizard's spellbook, a bard's or sorcerer's repertoire, or a divine caster's researched spells. At most 500 items. */
  known?: ReadonlyArray<Srd35KnownSpellInput> | null;
  /** The spells prepared and not yet cast, one entry for each copy. At most 200 items. */
  prepared?: ReadonlyArray<Srd35PreparedSpellInput> | null;
  /** The slots used. At most 200 items. */
  spent?: ReadonlyArray<Srd35SpentSlotInput> | null;
  /** The spells that a wizard failed to understand. At most 200 items. */
  failedStudies?: ReadonlyArray<Srd35FailedStudyInput> | null;
  /** Whether the caster's spells are arcane or divine. Ignored: it is worked out afresh. */
  magic?: unknown;
  /** Whether spells are picked at casting rather than prepared. Ignored: it is worked out afresh. */
  spontaneous?: unknown;
  /** The caster level, adjustment included; 0 for a paladin or ranger below level 4. Ignored: it is worked out afresh. */
  casterLevel?: unknown;
  /** The slots of each spell level that the class level opens. Ignored: it is worked out afresh. */
  slots?: unknown;
  /** The pages written in a wizard's books. Ignored: it is worked out afresh. */
  spellbookPages?: unknown;
};

/** A sheet to draw up or to check. */
export type Srd35CasterSheetInput = {
  /** The sheet. A class, a level and an ability score are enough. */
  caster: Srd35CasterInput;
};

export type Srd35CasterSheetResolution = Resolution & {
  result: Srd35CasterSheetResult;
};

/** The sheet, with its slots worked out. */
export type Srd35CasterSheetResult = {
  /** The sheet. */
  caster: Srd35Caster;
  /** What a cleric or druid may trade a prepared spell for. */
  convertsTo: Srd35SpellFamily | null;
  /** For a bard or sorcerer, how many more spells of each level, from 0, the class table allows. */
  spellsToChoose: Array<number>;
};

/** A spell about to be cast, or under way. */
export type Srd35CastingTimeInput = {
  /** Its casting time. */
  time?: Srd35SpellCastingTimeInput | null;
  /** What the caster had done in the round where the casting begins. */
  turn?: Srd35TurnInput | null;
  /** How many of the caster's turns have come round since the casting began. From 0 to 144,000. */
  roundsElapsed?: number;
};

export type Srd35CastingTimeResolution = Resolution & {
  result: Srd35CastingTimeResult;
};

/** When the spell takes effect. */
export type Srd35CastingTimeResult = {
  /** The action that it takes, in each round of the casting. */
  action: Srd35Action;
  /** The full rounds of casting, through which concentration must hold; 0 for a spell that acts at once. */
  rounds: number;
  /** How many of the caster's turns are still to come before it takes effect. */
  roundsLeft: number;
  /** Whether casting it provokes attacks of opportunity, unless it is cast defensively. */
  provokes: boolean;
  /** Whether its target, area and version are chosen now, as it takes effect. */
  choicesDue: boolean;
};

/** A class that casts spells. */
export type Srd35Class = "BARD" | "CLERIC" | "DRUID" | "PALADIN" | "RANGER" | "SORCERER" | "WIZARD";

/** A caster about to supply a spell's components. */
export type Srd35ComponentsInput = {
  /** The spell's components. */
  components: Srd35SpellComponentsInput;
  /** Whether it is cast as an arcane or a divine spell. */
  magic: Srd35Magic;
  /** What the caster can do, and has to hand. */
  means?: Srd35MeansInput | null;
  /** Whether the caster is grappled or pinned. */
  grappled?: boolean;
  /** The caster's experience, for a spell that costs some. */
  experience?: Srd35ExperienceInput | null;
};

export type Srd35ComponentsResolution = Resolution & {
  result: Srd35ComponentsResult;
};

/** Whether the casting comes off, and what it uses up either way. */
export type Srd35ComponentsResult = {
  /** Whether the spell escapes its chances of failure. */
  success: boolean;
  /** What spoiled it. */
  mishap: Srd35Mishap | null;
  /** Whether a material component is destroyed. */
  materialConsumed: boolean;
  /** Its price. */
  materialGp: number;
  /** The experience points lost for good. */
  xpSpent: number;
  /** The caster's experience afterwards. */
  experience: Srd35Experience | null;
};

/** A caster disturbed while casting a spell, or while keeping one going. */
export type Srd35ConcentrationInput = {
  /** What it is. */
  distraction: Srd35Distraction;
  /** The damage of an INJURY or of a DISTRACTING_SPELL that hurts; all of last round's CONTINUOUS_DAMAGE. From 0 to 100,000. */
  damage?: number | null;
  /** The save DC of a DISTRACTING_SPELL that does not hurt, or the DC it would have if it allowed a save. From -100 to 200. */
  saveDc?: number | null;
  /** False for an injury neither during nor in response to the casting, or continuous damage that has stopped. */
  duringCasting?: boolean;
  /** The caster's Concentration modifier. From -100 to 100. */
  bonus: number;
  /** The level of the spell being cast. From 0 to 9. */
  spellLevel: number;
};

export type Srd35ConcentrationResolution = Resolution & {
  result: Srd35ConcentrationResult;
};

/** Whether the caster keeps the spell. */
export type Srd35ConcentrationResult = {
  /** What called for the check. */
  distraction: Srd35Distraction;
  /** The d20, or null if no check was needed. */
  roll: number | null;
  /** The DC; 0 if no check was needed. */
  dc: number;
  /** The d20 plus the modifier; 0 if no check was needed. */
  total: number;
  /** Whether the spell goes on. Otherwise it is lost as if cast. */
  success: boolean;
};

/** A conjuration, and what then befalls the thing that it brings. */
export type Srd35ConjureInput = {
  /** CALLING, SUMMONING, CREATION or TELEPORTATION. */
  subschool: Srd35Subschool;
  /** Whether it brings an object rather than a creature. */
  isObject?: boolean;
  /** Whether a CREATION is instantaneous. A calling and a teleportation always are. */
  instantaneous?: boolean;
  /** Where it appears. */
  arrival?: Srd35ArrivalInput | null;
  /** The spell's range. */
  range?: Srd35RangeInput | null;
  /** The caster level, needed with `range`. From 1 to 40. */
  casterLevel?: number | null;
  /** For a SUMMONING, how long ago this same creature was killed while summoned. From 0 to 10,000,000. */
  hoursSinceSlain?: number | null;
  /** For a TELEPORTATION, whether anything bars astral travel. */
  astralBlocked?: boolean;
  /** What happens afterwards. Absent: it has only just appeared. */
  event?: Srd35ConjuredEvent | null;
};

export type Srd35ConjureResolution = Resolution & {
  result: Srd35ConjureResult;
};

/** What becomes of the thing conjured. */
export type Srd35ConjureResult = {
  /** Where it now is. */
  fate: Srd35ConjuredFate;
  /** Whether a dispel can undo the conjuration. */
  dispellable: boolean;
  /** Whether the spells that it cast end now. */
  itsSpellsEnd: boolean;
  /** How long before it can be summoned again. */
  hoursToReform: number;
};

/** What later happens to something conjured. KILLED covers a summoned creature at 0 hit points. */
export type Srd35ConjuredEvent = "KILLED" | "SPELL_ENDS" | "DISPELLED" | "ASKED_TO_SUMMON" | "ASKED_TO_SPEND_XP";

/** Where something conjured now is. */
export type Srd35ConjuredFate = "PRESENT" | "SENT_BACK" | "VANISHED" | "DEAD";

/** How closely a creature has met an illusion. PROOF is certainty that it is one. */
export type Srd35Contact = "NONE" | "STUDIED" | "INTERACTED" | "PROOF";

/** A caster who controls a creature's mind. */
export type Srd35ControllerInput = {
  /** The caster's name. 1 to 80 characters. */
  name: string;
  /** The caster's Charisma modifier. From -100 to 100. */
  charismaModifier: number;
};

/** What a spell is countered with. */
export type Srd35CounterMethod = "SAME_SPELL" | "OPPOSITE_SPELL" | "DISPEL";

/** A caster who answers an opponent's spell with `spell`. */
export type Srd35CounterspellInput = {
  /** The caster's sheet. */
  caster: Srd35CasterInput;
  /** The spell. */
  spell: Srd35SpellInput;
  /** The level of the slot to use. Absent: the lowest that will do. From 0 to 9. */
  slotLevel?: number | null;
  /** A prepared spell that a cleric or druid gives up, to cast this one in its place. 1 to 80 characters. */
  convertFrom?: string | null;
  /** A caster level to cast at, lower than the caster's own. From 1 to 40. */
  casterLevel?: number | null;
  /** What a domain or other power adds to the caster level of this spell, on top of the sheet's. From -10 to 10. */
  casterLevelAdjustment?: number;
  /** The time on the caller's game clock, so that the slot can count as recently used. From 0 to 10,000,000. */
  hour?: number | null;
  /** The opponent's spell. */
  opposing: Srd35OpposingSpellInput;
  /** How it is countered. */
  method?: Srd35CounterMethod;
  /** Whether the caster readied an action against this very opponent. */
  readied?: boolean;
  /** How far the opponent is. Absent: within range. */
  distance?: Srd35DistanceInput | null;
  /** What the caster can do, and has to hand. */
  means?: Srd35MeansInput | null;
  /** From the dispelling spell's description: its check must reach this plus the opposing caster level. From -100 to 200. */
  dispelBaseDc?: number;
  /** From the same description: the most caster levels that count on its check. From 1 to 40. */
  dispelMaxLevel?: number;
};

export type Srd35CounterspellResolution = Resolution & {
  result: Srd35CounterspellResult;
};

/** Whether the spell is countered. */
export type Srd35CounterspellResult = {
  /** Whether both spells are cancelled. */
  countered: boolean;
  /** Whether the caster recognised the spell; null for DISPEL, which does without. */
  identified: boolean | null;
  /** The DC of the Spellcraft check, or of the dispel check. */
  dc: number;
  /** That check; null if the dispel was spoiled before it. */
  total: number | null;
  /** Whether the caster's own spell is used up. It is kept if the opponent's is not recognised. */
  spellSpent: boolean;
  /** The sheet afterwards. */
  caster: Srd35Caster;
};

/** A square inside an area. */
export type Srd35CoveredSquare = {
  /** Its column. */
  x: number;
  /** Its row. */
  y: number;
};

/** A reader before a spell in someone else's book or scroll, arcane or divine. */
export type Srd35DecipherInput = {
  /** The spell's level. From 0 to 9. */
  spellLevel: number;
  /** The reader's Spellcraft modifier. From -100 to 100. */
  spellcraft?: number;
  /** Whether the reader uses read magic. */
  readMagic?: boolean;
  /** Whether whoever wrote it is there to help. */
  authorHelps?: boolean;
  /** Whether the reader has already failed on this spell today. */
  failedToday?: boolean;
};

export type Srd35DecipherResolution = Resolution & {
  result: Srd35DecipherResult;
};

/** Whether the writing is understood, for good. */
export type Srd35DecipherResult = {
  /** Whether it is deciphered. If not, another check must wait for the next day. */
  success: boolean;
  /** The DC of the check. */
  dc: number;
  /** The d20 plus Spellcraft; null if no check was needed. */
  total: number | null;
};

/** A tag on a spell that other rules refer to. */
export type Srd35Descriptor = "ACID" | "AIR" | "CHAOTIC" | "COLD" | "DARKNESS" | "DEATH" | "EARTH" | "ELECTRICITY" | "EVIL" | "FEAR" | "FIRE" | "FORCE" | "GOOD" | "LANGUAGE_DEPENDENT" | "LAWFUL" | "LIGHT" | "MIND_AFFECTING" | "SONIC" | "WATER";

/** A point of the compass. North is up the map, where y is lower. */
export type Srd35Direction = "NORTH" | "NORTH_EAST" | "EAST" | "SOUTH_EAST" | "SOUTH" | "SOUTH_WEST" | "WEST" | "NORTH_WEST";

/** A creature faced with an illusion. */
export type Srd35DisbelieveInput = {
  /** FIGMENT, GLAMER, PATTERN, PHANTASM or SHADOW. */
  subschool: Srd35Subschool;
  /** The creature's save bonus. From -100 to 100. */
  bonus: number;
  /** The DC of the save. From -100 to 200. */
  dc: number;
  /** How closely it has met the illusion. */
  contact: Srd35Contact;
  /** Whether someone who saw through it has said so, which gives a save at +4. */
  warned?: boolean;
};

export type Srd35DisbelieveResolution = Resolution & {
  result: Srd35DisbelieveResult;
};

/** Whether the illusion is seen through. */
export type Srd35DisbelieveResult = {
  /** Whether the creature knows it for what it is. */
  revealed: boolean;
  /** The save; null if none was allowed or needed. */
  total: number | null;
  /** Whether it still shows as a translucent outline. */
  outlineRemains: boolean;
};

/** A length in metres or in feet: give one. A square is 1.5 m, or 5 feet. */
export type Srd35DistanceInput = {
  /** The length in metres. From 0 to 1,500,000. */
  meters?: number | null;
  /** The length in feet. From 0 to 5,000,000. */
  feet?: number | null;
};

/** What disturbs a caster. Weather raised by magic is a DISTRACTING_SPELL. */
export type Srd35Distraction = "INJURY" | "CONTINUOUS_DAMAGE" | "DISTRACTING_SPELL" | "GRAPPLED" | "VIGOROUS_MOTION" | "VIOLENT_MOTION" | "RAIN_OR_SLEET" | "HAIL_OR_DEBRIS" | "CASTING_DEFENSIVELY" | "ENTANGLED";

/** One thing that disturbs a casting. */
export type Srd35DisturbanceInput = {
  /** What it is. */
  distraction: Srd35Distraction;
  /** The damage of an INJURY or of a DISTRACTING_SPELL that hurts; all of last round's CONTINUOUS_DAMAGE. From 0 to 100,000. */
  damage?: number | null;
  /** The save DC of a DISTRACTING_SPELL that does not hurt, or the DC it would have if it allowed a save. From -100 to 200. */
  saveDc?: number | null;
  /** False for an injury neither during nor in response to the casting, or continuous damage that has stopped. */
  duringCasting?: boolean;
};

/** A cleric's domain. */
export type Srd35Domain = "AIR" | "ANIMAL" | "CHAOS" | "DEATH" | "DESTRUCTION" | "EARTH" | "EVIL" | "FIRE" | "GOOD" | "HEALING" | "KNOWLEDGE" | "LAW" | "LUCK" | "MAGIC" | "PLANT" | "PROTECTION" | "STRENGTH" | "SUN" | "TRAVEL" | "TRICKERY" | "WAR" | "WATER";

/** A spell in effect, some time after its casting. */
export type Srd35DurationInput = {
  /** Its duration. Once a variable one is rolled, send the rounds that it gave as a fixed `amount`. */
  duration: Srd35SpellDurationInput;
  /** The caster level, for a duration that grows with it. From 1 to 40. */
  casterLevel?: number | null;
  /** The time since it took effect. */
  elapsed?: DurationInput | null;
  /** What happens to it now. */
  event?: Srd35SpellEvent | null;
  /** What it is on, for SUBJECT_LEAVES and SUBJECT_ENTERS. */
  anchor?: Srd35Anchor | null;
  /** Whether its description lets the caster move it to new targets or another area. */
  redirectable?: boolean;
  /** Whether it has a verbal component: dismissing it then takes words, and otherwise gestures. */
  verbal?: boolean;
  /** Whether the caster is within the spell's area, as dismissing it requires. */
  casterInArea?: boolean;
  /** Whether the caster can speak. */
  casterCanSpeak?: boolean;
};

/** A spell's duration line. */
export type Srd35DurationKind = "TIMED" | "INSTANTANEOUS" | "PERMANENT" | "CONCENTRATION";

export type Srd35DurationResolution = Resolution & {
  result: Srd35DurationResult;
};

/** Whether the spell is still in effect. */
export type Srd35DurationResult = {
  /** Whether it goes on. */
  active: boolean;
  /** Its whole duration; null if nothing bounds it. */
  rounds: number | null;
  /** What is left of it; null if nothing bounds it. */
  roundsLeft: number | null;
  /** Whether the duration was rolled, and must be kept from the caster. Steps and text do not show it. */
  secret: boolean;
  /** What keeping, dismissing or redirecting it costs the caster now. None provokes an attack of opportunity. */
  action: Srd35Action | null;
  /** Whether the subject who left or entered is now under the spell. */
  subjectAffected: boolean | null;
};

/** One casting of a spell. */
export type Srd35EffectInput = {
  /** The spell's name. 1 to 80 characters. */
  spell: string;
  /** A name shared by different spells that have the same effect. Absent: the spell's own. 1 to 80 characters. */
  similarTo?: string | null;
  /** Its strength, or what it adds or takes away. Of similar effects, the one furthest from 0 is the strongest. From -100,000 to 100,000. */
  amount?: number;
  /** What this casting did, for a spell that can have different results. 1 to 80 characters. */
  result?: string | null;
  /** Whether it is instantaneous. */
  instantaneous?: boolean;
  /** Spells whose effect is the opposite of its own, and which apply all the same. At most 10 items, each 1 to 80 characters. */
  opposes?: ReadonlyArray<string> | null;
  /** Spells that its description says it cancels, and is cancelled by. At most 10 items, each 1 to 80 characters. */
  cancels?: ReadonlyArray<string> | null;
  /** Spells that are of no use while it lasts, if they were cast before it. At most 10 items, each 1 to 80 characters. */
  makesIrrelevant?: ReadonlyArray<string> | null;
};

/** Whether a spell counts. One that is SUPPRESSED is still active, and counts again when the other ends. */
export type Srd35EffectStatus = "APPLIES" | "SUPPRESSED" | "CANCELLED";

/** Whether one casting counts. */
export type Srd35EffectVerdict = {
  /** The spell's name. */
  spell: string;
  /** Whether it counts. */
  status: Srd35EffectStatus;
  /** The id of the rule that sets it aside. */
  rule: string | null;
  /** The place in the list, from 0, of the casting that suppresses or cancels it. */
  outdoneBy: number | null;
};

/** A kind of damage that a creature may resist. */
export type Srd35Energy = "ACID" | "COLD" | "ELECTRICITY" | "FIRE" | "SONIC";

/** Damage of one energy that a creature ignores. */
export type Srd35EnergyResistanceInput = {
  /** The energy. */
  energy: Srd35Energy;
  /** The points ignored, after the save. From 0 to 100,000. */
  amount: number;
};

/** Against a Reflex save for half, evasion takes nothing on a success; improved, half on a failure too. */
export type Srd35Evasion = "NONE" | "EVASION" | "IMPROVED_EVASION";

/** A caster's experience points. */
export type Srd35Experience = {
  /** The total. From 0 to 100,000,000. */
  points: number;
  /** The total at which the caster's present level begins. From 0 to 100,000,000. */
  levelStartsAt: number;
};

/** A caster's experience points. */
export type Srd35ExperienceInput = {
  /** The total. From 0 to 100,000,000. */
  points: number;
  /** The total at which the caster's present level begins. From 0 to 100,000,000. */
  levelStartsAt: number;
};

/** A creature that has rolled a natural 1 against a spell that harms objects. */
export type Srd35ExposedItemInput = {
  /** What it carries. Items of one kind rank in the order given. 1 to 20 items. */
  items: ReadonlyArray<Srd35CarriedItemInput>;
  /** Its own bonus on that save. From -100 to 100. */
  bonus: number;
  /** The DC of the save. From -100 to 200. */
  dc: number;
  /** The spell's full damage, which the item's save halves. From 0 to 100,000. */
  damage?: number;
};

export type Srd35ExposedItemResolution = Resolution & {
  result: Srd35ExposedItemResult;
};

/** The item struck, and how its own save went. */
export type Srd35ExposedItemResult = {
  /** Its place in `items`, from 0. */
  index: number;
  /** Its kind. */
  kind: Srd35ItemKind;
  /** Its name, if it was given one. */
  name: string | null;
  /** Its save bonus: the better of its own and its bearer's. */
  bonus: number;
  /** The d20 plus that bonus. */
  total: number;
  /** Whether it made its save. */
  success: boolean;
  /** The damage dealt to it, before hardness and the rules for attacking objects. */
  damage: number;
};

/** A spell that a wizard failed to understand. */
export type Srd35FailedStudy = {
  /** Its name. 1 to 80 characters. */
  name: string;
  /** The Spellcraft modifier at the time, which must be bettered before another try. From -100 to 100. */
  spellcraft: number;
};

/** A spell that a wizard failed to understand. */
export type Srd35FailedStudyInput = {
  /** Its name. 1 to 80 characters. */
  name: string;
  /** The Spellcraft modifier at the time, which must be bettered before another try. From -100 to 100. */
  spellcraft: number;
};

/** What became of a target. SAVED may still take damage, or a lesser effect. */
export type Srd35Fate = "AFFECTED" | "SAVED" | "RESISTED" | "MISSED" | "UNAFFECTED" | "NOT_REACHED";

/** What keeps a caster from preparing. DARKNESS hinders only a wizard, who has to read. */
export type Srd35Hindrance = "DISTRACTION" | "BAD_WEATHER" | "DAMAGE" | "FAILED_SAVE" | "DARKNESS";

/** Something that a caster wants of an illusion. */
export type Srd35IllusionAim = "DAMAGE" | "BEAR_WEIGHT" | "FEED" | "SHELTER" | "DISGUISE" | "SPEAK" | "COPY_SOMETHING_UNSEEN";

/** An illusion, and what its caster wants of it. */
export type Srd35IllusionInput = {
  /** FIGMENT, GLAMER, PATTERN, PHANTASM or SHADOW. */
  subschool: Srd35Subschool;
  /** What it is meant to do. One that it cannot is refused. At most 7 items. */
  aims?: ReadonlyArray<Srd35IllusionAim> | null;
  /** Whether the spell's description lets it speak. */
  spellAllowsSpeech?: boolean;
  /** Whether the caster knows the language that it speaks. */
  casterKnowsLanguage?: boolean;
  /** A figment's size modifier to armour class. Absent: 0. From -8 to 8. */
  sizeModifier?: number | null;
};

export type Srd35IllusionResolution = Resolution & {
  result: Srd35IllusionResult;
};

/** What the illusion is. */
export type Srd35IllusionResult = {
  /** Whether it can have real effects, such as damage. */
  realEffects: boolean;
  /** Whether it needs a mind to work on. */
  mindAffecting: boolean;
  /** False if only its caster and its targets perceive it. */
  seenByAll: boolean;
  /** Whether its speech makes sense; null if it does not speak. */
  intelligible: boolean | null;
  /** A figment's armour class. */
  armorClass: number | null;
};

/** A kind of carried item, from the most exposed to the least. */
export type Srd35ItemKind = "SHIELD" | "ARMOR" | "MAGIC_HEADGEAR" | "HELD_ITEM" | "MAGIC_CLOAK" | "STOWED_WEAPON" | "MAGIC_BRACERS" | "MAGIC_CLOTHING" | "MAGIC_JEWELRY" | "ANYTHING_ELSE";

/** A spell in a spellbook or a repertoire, or a researched one that a divine caster has been taught. */
export type Srd35KnownSpell = {
  /** Its name. 1 to 80 characters. */
  name: string;
  /** Its level for this caster. From 0 to 9. */
  level: number;
  /** Its school. */
  school: Srd35School | null;
  /** Whether a wizard knows it but has lost the book that it was in. */
  lost: boolean;
};

/** A spell in a spellbook or a repertoire, or a researched one that a divine caster has been taught. */
export type Srd35KnownSpellInput = {
  /** Its name. 1 to 80 characters. */
  name: string;
  /** Its level for this caster. From 0 to 9. */
  level: number;
  /** Its school. */
  school?: Srd35School | null;
  /** Whether a wizard knows it but has lost the book that it was in. */
  lost?: boolean;
};

/** A map, and where an area is placed on it. */
export type Srd35LayoutInput = {
  /** The point of origin. That of a cone or line is a corner of the caster's square. */
  origin: Srd35PointInput;
  /** Where a cone or a line points. */
  direction?: Srd35Direction | null;
  /** For a line at any angle, an intersection that it points at, in place of `direction`. */
  toward?: Srd35PointInput | null;
  /** The rectangles of a SHAPED area, all within 60 squares of the origin. At most 100 items. */
  blocks?: ReadonlyArray<Srd35BlockInput> | null;
  /** Where the caster stands: it sets range, line of effect, and the side of a wall that the origin is on. */
  casterSquare?: Srd35SquareInput | null;
  /** Thin walls, along grid lines. Fog and darkness stop nothing, and are left out. At most 500 items. */
  walls?: ReadonlyArray<Srd35WallInput> | null;
  /** Squares filled by rock or a pillar. At most 5,000 items. */
  solidSquares?: ReadonlyArray<Srd35SquareInput> | null;
};

/** A wizard who studies a spell, to copy it. */
export type Srd35LearnSpellInput = {
  /** The wizard's sheet. */
  caster: Srd35CasterInput;
  /** The spell. */
  spell: Srd35SpellInput;
  /** Where it is written. */
  source: Srd35SpellSource;
  /** Whether the wizard has deciphered it. */
  deciphered?: boolean;
  /** Whether the book's owner charges the usual fee. */
  paysFee?: boolean;
};

export type Srd35LearnSpellResolution = Resolution & {
  result: Srd35LearnSpellResult;
};

/** Whether the spell is now in the book, and what it took. */
export type Srd35LearnSpellResult = {
  /** Whether it was understood, and so copied. */
  success: boolean;
  /** The DC of the Spellcraft check. */
  dc: number;
  /** The d20 plus Spellcraft, and 2 in the wizard's specialty. */
  total: number;
  /** The days of study, spent either way. */
  studyDays: number;
  /** The hours of writing. */
  scribingHours: number;
  /** The pages written. */
  pages: number;
  /** What the book's owner is paid, either way. */
  feeGp: number;
  /** The fee and the writing materials together. */
  costGp: number;
  /** Whether the scroll is now blank. */
  scrollErased: boolean;
  /** The sheet afterwards, with the spell or with the failure. */
  caster: Srd35Caster;
};

/** A caster who gains a level in the class. */
export type Srd35LevelUpInput = {
  /** The sheet before. */
  caster: Srd35CasterInput;
  /** A wizard's two spells, or those that the table adds for a bard or sorcerer. A divine caster picks none. At most 50 items. */
  spells?: ReadonlyArray<Srd35NewSpellInput> | null;
  /** Whether the referee allows spells from outside the class's list. */
  offListPermitted?: boolean;
  /** The experience at which the new level begins, needed if the sheet keeps experience. From 0 to 100,000,000. */
  levelStartsAt?: number | null;
};

export type Srd35LevelUpResolution = Resolution & {
  result: Srd35LevelUpResult;
};

/** The caster at the new level. */
export type Srd35LevelUpResult = {
  /** The sheet afterwards. */
  caster: Srd35Caster;
  /** The spell levels that this level opens. */
  newSpellLevels: Array<number>;
};

/** A caster and a target on a map. */
export type Srd35LineOfEffectInput = {
  /** Where the caster stands. */
  casterSquare: Srd35SquareInput;
  /** Where the target stands. */
  targetSquare: Srd35SquareInput;
  /** Thin walls, along grid lines. Fog and darkness stop nothing, and are left out. At most 500 items. */
  walls?: ReadonlyArray<Srd35WallInput> | null;
  /** Squares filled by rock or a pillar. At most 5,000 items. */
  solidSquares?: ReadonlyArray<Srd35SquareInput> | null;
};

export type Srd35LineOfEffectResolution = Resolution & {
  result: Srd35LineOfEffectResult;
};

/** How far the target is, and whether a spell can get to it. */
export type Srd35LineOfEffectResult = {
  /** Whether a straight line from a corner of the caster's square enters the target's. */
  clear: boolean;
  /** The distance in squares, every second diagonal counting double. */
  squares: number;
  /** The same in metres. */
  meters: number;
  /** The same in feet. */
  feet: number;
};

/** One entry of a spell's level line: a class or a domain, and the level. */
export type Srd35ListingInput = {
  /** The spell's level there. From 0 to 9. */
  level: number;
  /** The class whose list has it. */
  characterClass?: Srd35Class | null;
  /** The domain that has it. */
  domain?: Srd35Domain | null;
};

/** Where a spell's power comes from. */
export type Srd35Magic = "ARCANE" | "DIVINE";

/** What a caster can do, and has to hand. */
export type Srd35MeansInput = {
  /** False if silenced or gagged. */
  canSpeak?: boolean;
  /** Whether the caster is deafened. */
  deafened?: boolean;
  /** Whether at least one hand is free. */
  freeHand?: boolean;
  /** The percent chance that armour and shield spoil an arcane spell with a somatic component. From 0 to 100. */
  armorFailure?: number;
  /** Whether the caster has a component pouch, which holds every material and focus without a price. */
  pouch?: boolean;
  /** Whether the caster has this spell's material, pouch aside. */
  hasMaterial?: boolean;
  /** Whether the caster has this spell's focus, pouch aside. */
  hasFocus?: boolean;
  /** Whether the caster has a divine focus. */
  hasDivineFocus?: boolean;
  /** Whether the materials are already in hand, as they must be in a grapple. */
  materialsInHand?: boolean;
};

/** A creature under the control of several casters. */
export type Srd35MentalControlInput = {
  /** Those who give it orders. 2 to 6 items. */
  controllers: ReadonlyArray<Srd35ControllerInput>;
  /** Whether it cannot obey them all. */
  ordersConflict?: boolean;
};

export type Srd35MentalControlResolution = Resolution & {
  result: Srd35MentalControlResult;
};

/** Whom the creature obeys. */
export type Srd35MentalControlResult = {
  /** The names of those obeyed. */
  obeys: Array<string>;
  /** Who won the Charisma checks; null if none was needed. */
  winner: string | null;
};

/** What spoiled a casting. */
export type Srd35Mishap = "ARMOR" | "DEAFNESS";

/** A bonus, or a penalty. */
export type Srd35ModifierInput = {
  /** The spell, item or circumstance that gives it. One source never adds to itself. 1 to 80 characters. */
  source: string;
  /** Its size: negative for a penalty. From -1,000 to 1,000. */
  value: number;
  /** Its type. */
  type?: Srd35BonusType;
  /** The roll or score that it changes, when the list covers several. 1 to 80 characters. */
  appliesTo?: string | null;
};

/** Whether one bonus or penalty counts. */
export type Srd35ModifierVerdict = {
  /** Where it comes from. */
  source: string;
  /** Its size. */
  value: number;
  /** Whether it counts. */
  applies: boolean;
  /** The id of the rule that sets it aside. */
  rule: string | null;
  /** The place in the list, from 0, of the one that counts in its stead. */
  outdoneBy: number | null;
};

/** Where an alignment stands between good and evil. */
export type Srd35Morality = "GOOD" | "NEUTRAL" | "EVIL";

/** A spell chosen on gaining a level. */
export type Srd35NewSpellInput = {
  /** Its name. 1 to 80 characters. */
  name: string;
  /** Its level for this caster. From 0 to 9. */
  level: number;
  /** Its school, needed for a specialist wizard. */
  school?: Srd35School | null;
  /** Whether it is on the class's list. */
  onClassList?: boolean;
};

/** An object that a spell is cast on. */
export type Srd35ObjectTargetInput = {
  /** Its caster level, if it is magical. From 1 to 40. */
  casterLevel?: number | null;
  /** Whether someone who resists the spell wears or holds it. The save bonus given is then theirs. */
  attended?: boolean;
};

/** A creature near a scrying sensor. */
export type Srd35ObserverInput = {
  /** What the players call it. 1 to 80 characters. */
  name: string;
  /** Its Intelligence. From 0 to 60. */
  intelligence: number;
};

/** A creature or an object on the map. */
export type Srd35OccupantInput = {
  /** What the players call it. 1 to 80 characters. */
  name: string;
  /** Its square; the north-west one if it fills several. */
  square: Srd35SquareInput;
  /** How many squares wide it is. From 1 to 8. */
  space?: number;
  /** What it is. */
  kind?: Srd35Being;
  /** How far above the ground it is, to compare with a cylinder's height. */
  elevation?: Srd35DistanceInput | null;
};

/** The spell that an opponent starts to cast. */
export type Srd35OpposingSpellInput = {
  /** Its name, without any metamagic. 1 to 80 characters. */
  name: string;
  /** Its level, without any metamagic. From 0 to 9. */
  level: number;
  /** Its caster level with any adjustment, needed for DISPEL. From 1 to 40. */
  casterLevel?: number | null;
  /** What it is. Only a SPELL can be countered. */
  kind?: Srd35PowerKind;
  /** The other spells that, by its description or theirs, counter it. At most 10 items, each 1 to 80 characters. */
  counteredBy?: ReadonlyArray<string> | null;
};

/** An intersection of the grid: the north-west corner of the square with the same numbers. */
export type Srd35PointInput = {
  /** Its grid line, growing to the east. From -500 to 500. */
  x: number;
  /** Its grid line, growing to the south. From -500 to 500. */
  y: number;
};

/** How a creature does something. A monster that casts as a sorcerer uses a SPELL. */
export type Srd35PowerKind = "SPELL" | "SPELL_LIKE" | "SUPERNATURAL" | "EXTRAORDINARY" | "NATURAL";

/** When a divine caster prays: at the set hour, at the first chance after it, or later still. */
export type Srd35Prayer = "ON_TIME" | "FIRST_CHANCE" | "LATER";

/** A wizard, cleric, druid, paladin or ranger who prepares spells. */
export type Srd35PrepareInput = {
  /** The sheet. */
  caster: Srd35CasterInput;
  /** The spells to prepare. Slots may be left open. At most 100 items. */
  spells?: ReadonlyArray<Srd35SpellChoiceInput> | null;
  /** Whether this session starts the day and gives spent slots back. A later one only fills open slots. */
  newDay?: boolean;
  /** Prepared spells to give up, one copy for each entry. The others are kept. At most 200 items, each 1 to 80 characters. */
  drop?: ReadonlyArray<string> | null;
  /** Whether to give up every prepared spell. */
  dropAll?: boolean;
  /** A wizard's rest before a new day. Absent: 8 unbroken hours. */
  rest?: Srd35RestInput | null;
  /** When a divine caster prays for a new day. Absent: on time. */
  prayer?: Srd35Prayer | null;
  /** What is wrong with the surroundings. At most 5 items. */
  hindrances?: ReadonlyArray<Srd35Hindrance> | null;
  /** Whether a wizard's own book is at hand. "Read magic" or "Lecture de la magie" needs none. */
  hasSpellbook?: boolean;
  /** The time on the caller's game clock, needed on a new day if spent slots have one. From 0 to 10,000,000. */
  hour?: number | null;
};

export type Srd35PrepareResolution = Resolution & {
  result: Srd35PrepareResult;
};

/** The spells now ready. */
export type Srd35PrepareResult = {
  /** The sheet afterwards. */
  caster: Srd35Caster;
  /** How many spells this session prepared. */
  prepared: number;
  /** How long it took. */
  minutes: number;
  /** The spells that a borrowed book did not yield, and will not until tomorrow. */
  failed: Array<string>;
};

/** One prepared copy of a spell. */
export type Srd35PreparedSpell = {
  /** Its name. 1 to 80 characters. */
  name: string;
  /** Its level for this caster. From 0 to 9. */
  level: number;
  /** The level of the slot that holds it. Absent: the spell's own. From 0 to 9. */
  slotLevel: number | null;
  /** Whether it is in a cleric's domain slot. */
  domainSlot: boolean;
};

/** One prepared copy of a spell. */
export type Srd35PreparedSpellInput = {
  /** Its name. 1 to 80 characters. */
  name: string;
  /** Its level for this caster. From 0 to 9. */
  level: number;
  /** The level of the slot that holds it. Absent: the spell's own. From 0 to 9. */
  slotLevel?: number | null;
  /** Whether it is in a cleric's domain slot. */
  domainSlot?: boolean;
};

/** The contents of a spellbook. */
export type Srd35PriceSpellbookInput = {
  /** The level of each spell in it. At most 500 items, each from 0 to 9. */
  spellLevels: ReadonlyArray<number>;
};

export type Srd35PriceSpellbookResolution = Resolution & {
  result: Srd35PriceSpellbookResult;
};

/** What the book costs to write or to copy, and what it sells for. */
export type Srd35PriceSpellbookResult = {
  /** The pages filled. */
  pages: number;
  /** How many books of 100 pages they take. */
  books: number;
  /** The time to write these spells as new ones. */
  scribingHours: number;
  /** The cost of doing so. */
  scribingGp: number;
  /** The time to duplicate a book that one already has. */
  copyHours: number;
  /** The cost of doing so. */
  copyGp: number;
  /** What it sells for. */
  saleGp: number;
};

/** How an area fills: at once in straight lines, the same but lastingly, or around corners. */
export type Srd35Propagation = "BURST" | "EMANATION" | "SPREAD";

/** A dead character, and the spell that calls them back. */
export type Srd35RaiseDeadInput = {
  /** The spell. */
  spell: Srd35Revival;
  /** The character's level at death. From 1 to 40. */
  level: number;
  /** The character's Constitution, needed at level 1. From 1 to 60. */
  constitution?: number | null;
  /** The experience at which that level begins. The book has no such table. From 0 to 100,000,000. */
  levelStartsAt?: number | null;
  /** The experience at which the level below begins. From 0 to 100,000,000. */
  previousLevelStartsAt?: number | null;
  /** False where the spell's own description spares the level, and the Constitution. */
  losesLevel?: boolean;
  /** Whether the caster has the body, which all but TRUE_RESURRECTION need. */
  hasRemains?: boolean;
  /** Whether the soul is held captive. */
  soulTrapped?: boolean;
  /** Whether it agrees to return, knowing the caller's name, alignment and deity. */
  soulWilling?: boolean;
  /** Whether the character had a deity. */
  worshipsDeity?: boolean;
  /** The character's sheet at death, if they cast spells. */
  caster?: Srd35CasterInput | null;
  /** Whether the level lost is one of that sheet's class. */
  losesClassLevel?: boolean;
  /** Whether the spell brings back the prepared spells that death erased. */
  recoversSpells?: boolean;
};

export type Srd35RaiseDeadResolution = Resolution & {
  result: Srd35RaiseDeadResult;
};

/** The character, alive again. A return that cannot happen is refused. */
export type Srd35RaiseDeadResult = {
  /** The level now. No spell gives a lost one back. */
  level: number;
  /** The experience now, midway through that level; null if no level was lost or no thresholds were given. */
  xp: number | null;
  /** The Constitution now, if it was given. */
  constitution: number | null;
  /** Where the soul was. */
  returnsFrom: Srd35Afterlife;
  /** The sheet afterwards. */
  caster: Srd35Caster | null;
  /** The prepared spells that are gone. */
  spellsLost: Array<string>;
};

/** A spell's range. */
export type Srd35RangeInput = {
  /** The range line. */
  kind: Srd35RangeKind;
  /** The length of a FIXED range, or the caster's reach for TOUCH (absent: 1.5 m). */
  length?: Srd35DistanceInput | null;
};

/** A spell's range line. */
export type Srd35RangeKind = "PERSONAL" | "TOUCH" | "CLOSE" | "MEDIUM" | "LONG" | "UNLIMITED" | "FIXED";

/** A bard or a sorcerer at the start of the day. */
export type Srd35RecoverInput = {
  /** The sheet. */
  caster: Srd35CasterInput;
  /** The rest just had. */
  rest?: Srd35RestInput | null;
  /** The time then spent concentrating. From 0 to 1,440. */
  minutes?: number;
  /** Whether a bard can sing or play meanwhile. */
  canPerform?: boolean;
  /** The time on the caller's game clock when the concentration starts, needed if spent slots have one. From 0 to 10,000,000. */
  hour?: number | null;
};

export type Srd35RecoverResolution = Resolution & {
  result: Srd35RecoverResult;
};

/** The day's quota. */
export type Srd35RecoverResult = {
  /** The sheet afterwards. */
  caster: Srd35Caster;
  /** How many slots came back. */
  recovered: number;
  /** How many did not, having been used in the last 8 hours. */
  stillSpent: number;
};

/** A wizard who rewrites a lost book from the spells still prepared. */
export type Srd35ReplaceSpellbookInput = {
  /** The wizard's sheet. */
  caster: Srd35CasterInput;
  /** The prepared spells to write down. Prepare any other from a borrowed book first. At most 100 items, each 1 to 80 characters. */
  spells?: ReadonlyArray<string> | null;
  /** Whether to begin by marking every spell of the sheet as lost. */
  justLost?: boolean;
  /** The time on the caller's game clock when the writing ends. From 0 to 10,000,000. */
  hour?: number | null;
};

export type Srd35ReplaceSpellbookResolution = Resolution & {
  result: Srd35ReplaceSpellbookResult;
};

/** The new book so far. */
export type Srd35ReplaceSpellbookResult = {
  /** The sheet afterwards. Each spell written is spent, as if cast. */
  caster: Srd35Caster;
  /** The pages written. */
  pages: number;
  /** The time taken. */
  hours: number;
  /** The cost of the materials. */
  costGp: number;
  /** The spells that remain to be rewritten. */
  stillLost: Array<string>;
};

/** The rest that an arcane caster has had, asleep or not. */
export type Srd35RestInput = {
  /** The hours spent resting, interruptions left out. From 0 to 1,000. */
  hours?: number;
  /** How many times it was broken. From 0 to 50. */
  interruptions?: number;
  /** The hours of rest since the last interruption. Absent: at least one. From 0 to 1,000. */
  hoursSinceInterruption?: number | null;
};

/** A spell that brings back the dead. */
export type Srd35Revival = "RAISE_DEAD" | "RESURRECTION" | "TRUE_RESURRECTION";

/** What a successful save does. */
export type Srd35SaveEffect = "NEGATES" | "HALF" | "PARTIAL" | "DISBELIEF";

/** A saving throw against a spell. The save applies first, then energy resistance. */
export type Srd35SaveInput = {
  /** The save bonus. For an object, its bearer's; 0 if it has none. From -100 to 100. */
  bonus: number;
  /** The DC of the save. From -100 to 200. */
  dc: number;
  /** The spell's damage before the save. From 0 to 100,000. */
  damage?: number | null;
  /** What a success does. */
  effect?: Srd35SaveEffect;
  /** The subject's evasion, if this is a Reflex save. It acts on HALF only. */
  evasion?: Srd35Evasion;
  /** The subject's resistance to the spell's energy. From 0 to 100,000. */
  energyResistance?: number;
  /** With PARTIAL, the damage on a success. Absent: the save spares something else than damage. From 0 to 100,000. */
  partialDamage?: number | null;
  /** Whether the subject gives up its save. */
  willing?: boolean;
  /** Whether the spell is harmless: nobody saves against it unless they ask to. */
  harmless?: boolean;
  /** Whether the subject asks to save against a harmless spell. */
  resistsHarmless?: boolean;
  /** Given when the subject is an object. */
  object?: Srd35ObjectTargetInput | null;
  /** What the subject carries, if the spell can harm objects: a natural 1 exposes one item. At most 20 items. */
  items?: ReadonlyArray<Srd35CarriedItemInput> | null;
};

/** Which saving throw a spell calls for. */
export type Srd35SaveKind = "FORTITUDE" | "REFLEX" | "WILL";

export type Srd35SaveResolution = Resolution & {
  result: Srd35SaveResult;
};

/** How the save went. */
export type Srd35SaveResult = {
  /** The d20, or null if no save was rolled. */
  roll: number | null;
  /** The d20 plus the bonus; 0 if no save was rolled. */
  total: number;
  /** Whether the save was made. */
  success: boolean;
  /** The damage after the save, evasion and energy resistance; null if no damage was given. */
  damageTaken: number | null;
  /** The item that a natural 1 exposed. */
  exposedItem: Srd35ExposedItemResult | null;
};

/** One of the eight schools of magic, or none: a few spells are universal. */
export type Srd35School = "ABJURATION" | "CONJURATION" | "DIVINATION" | "ENCHANTMENT" | "EVOCATION" | "ILLUSION" | "NECROMANCY" | "TRANSMUTATION" | "UNIVERSAL";

/** A scrying spell, and the place that it looks at. The scryer's blindness or deafness changes nothing. */
export type Srd35ScryInput = {
  /** Whether lead sheeting or a magical ward protects the place. */
  blocked?: boolean;
  /** The spells and effects that sharpen the scryer's senses. At most 20 items. */
  senses?: ReadonlyArray<Srd35SenseInput> | null;
  /** The creatures there. At most 100 items. */
  observers?: ReadonlyArray<Srd35ObserverInput> | null;
};

export type Srd35ScryResolution = Resolution & {
  result: Srd35ScryResult;
};

/** What the sensor has, and who notices it. */
export type Srd35ScryResult = {
  /** Whether a sensor appears, which can be dispelled like a spell. If not, the scryer knows of the block. */
  sensor: boolean;
  /** The spells and effects that work through it. */
  senses: Array<string>;
  /** Whether anyone notices it. */
  noticed: boolean;
  /** Who does. */
  noticedBy: Array<string>;
};

/** A spell or effect that sharpens a scryer's senses. */
export type Srd35SenseInput = {
  /** Its name. 1 to 80 characters. */
  name: string;
  /** Whether it emanates from the scryer, rather than being cast on them. */
  emanates?: boolean;
};

/** The form of an area. SHAPED is one that the caster builds out of blocks. */
export type Srd35Shape = "SPHERE" | "CONE" | "CYLINDER" | "LINE" | "SHAPED";

/** A caster's slots of one spell level. */
export type Srd35SlotLevel = {
  /** The spell level. */
  level: number;
  /** The slots that the class table gives. */
  base: number;
  /** Those for a high casting ability, and the sheet's `extraSlots`. */
  bonus: number;
  /** A cleric's domain slot, on top of the others. */
  domain: number;
  /** All of them. */
  total: number;
  /** How many hold a spell. */
  prepared: number;
  /** How many are used. */
  spent: number;
  /** How many are neither: a bard's or sorcerer's spells left, or slots that can still be filled. */
  open: number;
  /** Whether the casting ability allows spells of this level. If not, the slots take lower ones. */
  castable: boolean;
  /** The save DC of the caster's spells of this level. */
  saveDc: number;
};

/** A creature using an ability. */
export type Srd35SpecialAbilityInput = {
  /** The kind of ability. */
  kind: Srd35PowerKind;
  /** Whether it is used where magic does not work. */
  antimagic?: boolean;
};

export type Srd35SpecialAbilityResolution = Resolution & {
  result: Srd35SpecialAbilityResult;
};

/** Whether the ability works, and what it is open to unless its description says otherwise. */
export type Srd35SpecialAbilityResult = {
  /** Whether it works here. */
  works: boolean;
  /** Whether it is magical. */
  magical: boolean;
  /** Whether it needs components and experience, and suffers from armour. */
  components: boolean;
  /** Whether using it provokes attacks of opportunity. */
  provokes: boolean;
  /** Whether a distraction calls for a Concentration check. */
  disruptable: boolean;
  /** Whether spell resistance protects against it. */
  spellResistance: boolean;
  /** Whether it can be dispelled. */
  dispellable: boolean;
  /** Whether it can counter a spell, or be countered. */
  counterable: boolean;
};

/** A spell's area line. */
export type Srd35SpellAreaInput = {
  /** Its form. */
  shape?: Srd35Shape;
  /** The radius of a sphere or cylinder, or the length of a cone or line: 1.5 to 90 m, or 5 to 300 feet. */
  size?: Srd35DistanceInput | null;
  /** How a sphere or cone fills. Another shape may be an EMANATION, but not a SPREAD. */
  propagation?: Srd35Propagation;
  /** The height of a cylinder. */
  height?: Srd35DistanceInput | null;
  /** For SHAPED, how many cubes of 3 m the spell gives, if they are to be counted. From 1 to 100. */
  blocks?: number | null;
};

/** A spell's casting time: one standard action, unless one field says otherwise. */
export type Srd35SpellCastingTimeInput = {
  /** Whether it is a free action. */
  freeAction?: boolean;
  /** A time in full rounds. From 1 to 100. */
  rounds?: number | null;
  /** A time in minutes. From 1 to 14,400. */
  minutes?: number | null;
};

/** A spell to prepare. */
export type Srd35SpellChoiceInput = {
  /** The spell. A domain slot needs `levels`, which says what domains have it. */
  spell: Srd35SpellInput;
  /** How many times. From 1 to 20. */
  copies?: number;
  /** The level of the slot. Absent: the spell's own. From 0 to 9. */
  slotLevel?: number | null;
  /** Whether it goes in a cleric's domain slot. */
  domainSlot?: boolean;
  /** Given when a wizard prepares it from another's book. */
  borrowed?: Srd35BorrowedBookInput | null;
};

/** A spell's components line. */
export type Srd35SpellComponentsInput = {
  /** V: words spoken in a strong voice. */
  verbal?: boolean;
  /** S: gestures, with a free hand. */
  somatic?: boolean;
  /** M: something that the casting destroys. */
  material?: boolean;
  /** F: a prop that is kept. */
  focus?: boolean;
  /** DF: a holy symbol or the like. */
  divineFocus?: boolean;
  /** M/DF: a material for an arcane caster, a divine focus for a divine one. */
  materialOrDivineFocus?: boolean;
  /** F/DF: a focus for an arcane caster, a divine focus for a divine one. */
  focusOrDivineFocus?: boolean;
  /** The listed price of the material; 0 if it is negligible. From 0 to 1,000,000. */
  materialGp?: number;
  /** The listed price of the focus; 0 if it is negligible. From 0 to 1,000,000. */
  focusGp?: number;
  /** The cost in experience points. From 0 to 1,000,000. */
  xp?: number;
};

/** A spell's damage. "1d6 per level, at most 10d6" is sides 6, perLevels 1, maxLevel 10. */
export type Srd35SpellDamageInput = {
  /** How many dice; with `perLevels`, how many each time. From 0 to 40. */
  count?: number;
  /** Their sides. From 2 to 100. */
  sides?: number;
  /** Added to the dice; with `perLevels`, each time. From -100 to 100. */
  bonus?: number;
  /** The dice and bonus count once for every so many caster levels, and at least once. From 1 to 10. */
  perLevels?: number | null;
  /** Whether a part of `perLevels` counts as a whole: one missile at level 1, two at level 3. */
  roundUp?: boolean;
  /** Added for each caster level. From 0 to 20. */
  bonusPerLevel?: number;
  /** The caster level past which the damage stops growing. From 1 to 40. */
  maxLevel?: number | null;
};

/** A spell's duration. The time given is that of a TIMED spell, or the most for CONCENTRATION. */
export type Srd35SpellDurationInput = {
  /** The duration line. */
  kind?: Srd35DurationKind;
  /** The unit of `amount`, `perLevel` and the dice. This game has neither TURNS nor MONTHS. */
  unit?: TimeUnit;
  /** A fixed time. From 0 to 10,000. */
  amount?: number;
  /** A time for each caster level. From 0 to 100. */
  perLevel?: number;
  /** How many dice are added, for a variable duration. From 0 to 20. */
  dice?: number;
  /** Their sides. From 2 to 100. */
  sides?: number | null;
  /** How long a CONCENTRATION spell goes on once the caster stops. From 0 to 10,000. */
  lingerRounds?: number;
  /** Whether the caster may end it at will: (D). */
  dismissible?: boolean;
  /** Whether it ends once it is used or exhausted. */
  untilDischarged?: boolean;
};

/** Something that happens to a spell in effect. DISPELLED is a dispel check that has succeeded. */
export type Srd35SpellEvent = "DISMISSED" | "DISPELLED" | "DISCHARGED" | "REDIRECTED" | "CONCENTRATION_STOPPED" | "CONCENTRATION_BROKEN" | "TARGET_OUT_OF_RANGE" | "SUBJECT_LEAVES" | "SUBJECT_ENTERS" | "BARRIER_FORCED";

/** Spells that a cleric or a druid may cast in place of a prepared one. */
export type Srd35SpellFamily = "CURE" | "INFLICT" | "SUMMON_NATURES_ALLY";

/** A spell's entry. Only the name and a level are required: what is left out is not checked. */
export type Srd35SpellInput = {
  /** Its name, which matches a sheet's whatever the case. 1 to 80 characters. */
  name: string;
  /** Its level for this caster, who is then taken to have it on the class list. Give this or `levels`. From 0 to 9. */
  level?: number | null;
  /** Its whole level line. At most 29 items. */
  levels?: ReadonlyArray<Srd35ListingInput> | null;
  /** Its school. */
  school?: Srd35School | null;
  /** Its branch of that school. */
  subschool?: Srd35Subschool | null;
  /** Its descriptors. At most 19 items. */
  descriptors?: ReadonlyArray<Srd35Descriptor> | null;
  /** Given for a spell that a prepared one can be converted into. */
  family?: Srd35SpellFamily | null;
  /** Whether it is a divine spell that someone invented: only those who have it in `known` can prepare it. */
  researched?: boolean;
  /** Its components. */
  components?: Srd35SpellComponentsInput | null;
  /** Its casting time. */
  castingTime?: Srd35SpellCastingTimeInput | null;
  /** Its range. */
  range?: Srd35RangeInput | null;
  /** Its area. Without one, and unless it is a ray, a spell is cast on chosen targets. */
  area?: Srd35SpellAreaInput | null;
  /** Whether it is a ray. */
  ray?: boolean;
  /** What it can affect. If it damages objects, a natural 1 on the save exposes an item. */
  subjects?: Srd35Subjects;
  /** Whether it works on willing subjects only. */
  willingOnly?: boolean;
  /** Whether its save and resistance lines are marked harmless. */
  harmless?: boolean;
  /** Whether it hinders its subjects in some way other than damage or a save, which makes it an attack. */
  hampers?: boolean;
  /** Whether it has an obvious physical effect. If not, a subject who saves only feels a tingle. */
  visibleEffect?: boolean;
  /** Its duration. */
  duration?: Srd35SpellDurationInput | null;
  /** Its saving throw; absent if it allows none. */
  save?: Srd35SpellSaveInput | null;
  /** Whether spell resistance applies. */
  spellResistance?: boolean;
  /** Its damage. */
  damage?: Srd35SpellDamageInput | null;
  /** With a PARTIAL save, the damage on a success. Absent: the save spares something else than damage. */
  partialDamage?: Srd35SpellDamageInput | null;
  /** The energy of its damage. Absent: that of its descriptors, if they name one. */
  energy?: Srd35Energy | null;
};

/** A caster looking a spell up. */
export type Srd35SpellProfileInput = {
  /** The caster's sheet. */
  caster: Srd35CasterInput;
  /** The spell. */
  spell: Srd35SpellInput;
};

export type Srd35SpellProfileResolution = Resolution & {
  result: Srd35SpellProfileResult;
};

/** The spell's figures for this caster. */
export type Srd35SpellProfileResult = {
  /** Its level on the class list, else in one of the caster's domains; null if it is in neither. */
  level: number | null;
  /** Whether it comes only from a domain, and so fits only a domain slot. */
  domainOnly: boolean;
  /** Whether the caster has the class level and the ability for it, prepared or not. */
  castable: boolean;
  /** The DC of its save, or the one that it would have. */
  saveDc: number | null;
  /** Its range in metres; null if it is unlimited or not given. */
  rangeMeters: number | null;
  /** The same in feet. */
  rangeFeet: number | null;
  /** Whether it needs a mind to work on. */
  mindAffecting: boolean;
  /** Whether casting it counts as an attack. */
  attack: boolean;
};

/** A spell's range, and where it is aimed. */
export type Srd35SpellRangeInput = {
  /** The spell's range. */
  range: Srd35RangeInput;
  /** The caster level, with any adjustment. From 1 to 40. */
  casterLevel: number;
  /** How far the target or the point of origin is. */
  distance?: Srd35DistanceInput | null;
  /** Whether it is on the caster's plane. No range reaches another. */
  samePlane?: boolean;
};

export type Srd35SpellRangeResolution = Resolution & {
  result: Srd35SpellRangeResult;
};

/** How far the spell reaches. */
export type Srd35SpellRangeResult = {
  /** The range in metres; null if it is unlimited. */
  meters: number | null;
  /** The range in feet; null if it is unlimited. */
  feet: number | null;
  /** Whether the spell gets there; null if no place was given. */
  inRange: boolean | null;
};

/** A spell that meets a creature with spell resistance. */
export type Srd35SpellResistanceInput = {
  /** The creature's spell resistance. From 1 to 100. */
  resistance: number;
  /** The caster level, with any adjustment from a class, domain or power. From 1 to 40. */
  casterLevel: number;
  /** Any other modifier to the caster level check. From -100 to 100. */
  modifier?: number;
  /** Whether the spell's entry allows spell resistance. It stops harmless spells too. */
  applies?: boolean;
  /** Whether the creature has chosen to lower its resistance. */
  lowered?: boolean;
  /** Whether the creature walks into a spell that is already in place, which its resistance does not stop. */
  entersArea?: boolean;
};

export type Srd35SpellResistanceResolution = Resolution & {
  result: Srd35SpellResistanceResult;
};

/** Whether the spell gets through. */
export type Srd35SpellResistanceResult = {
  /** The d20, or null if no check was needed. */
  roll: number | null;
  /** The d20 plus the caster level and modifier. */
  total: number | null;
  /** Whether the spell can affect the creature. */
  overcome: boolean;
};

/** A spell's saving throw line. */
export type Srd35SpellSaveInput = {
  /** Which save. */
  kind: Srd35SaveKind;
  /** What a success does. */
  effect: Srd35SaveEffect;
};

/** Where a wizard finds a new spell. */
export type Srd35SpellSource = "SCROLL" | "SPELLBOOK";

/** A caster who casts a spell. */
export type Srd35SpendSlotInput = {
  /** The caster's sheet. */
  caster: Srd35CasterInput;
  /** The spell. */
  spell: Srd35SpellInput;
  /** The level of the slot to use. Absent: the lowest that will do. From 0 to 9. */
  slotLevel?: number | null;
  /** A prepared spell that a cleric or druid gives up, to cast this one in its place. 1 to 80 characters. */
  convertFrom?: string | null;
  /** A caster level to cast at, lower than the caster's own. From 1 to 40. */
  casterLevel?: number | null;
  /** What a domain or other power adds to the caster level of this spell, on top of the sheet's. From -10 to 10. */
  casterLevelAdjustment?: number;
  /** The time on the caller's game clock, so that the slot can count as recently used. From 0 to 10,000,000. */
  hour?: number | null;
};

export type Srd35SpendSlotResolution = Resolution & {
  result: Srd35SpendSlotResult;
};

/** The slot that was used. */
export type Srd35SpendSlotResult = {
  /** The sheet afterwards. */
  caster: Srd35Caster;
  /** The spell's level for this caster. */
  spellLevel: number;
  /** The level of the slot. */
  slotLevel: number;
  /** The caster level that the spell is cast at. */
  casterLevel: number;
};

/** A slot that has been used since spells were last renewed. */
export type Srd35SpentSlot = {
  /** Its level. From 0 to 9. */
  level: number;
  /** Whether it is a cleric's domain slot. */
  domainSlot: boolean;
  /** When it was used, on the caller's game clock. Absent: too long ago to count against the next day. From 0 to 10,000,000. */
  hour: number | null;
};

/** A slot that has been used since spells were last renewed. */
export type Srd35SpentSlotInput = {
  /** Its level. From 0 to 9. */
  level: number;
  /** Whether it is a cleric's domain slot. */
  domainSlot?: boolean;
  /** When it was used, on the caller's game clock. Absent: too long ago to count against the next day. From 0 to 10,000,000. */
  hour?: number | null;
};

/** A square of the grid. */
export type Srd35SquareInput = {
  /** Its column, growing to the east. From -500 to 500. */
  x: number;
  /** Its row, growing to the south. From -500 to 500. */
  y: number;
};

/** The bonuses and penalties on one creature. */
export type Srd35StackBonusesInput = {
  /** The list. Of two equal ones that do not add up, the first counts. At most 200 items. */
  modifiers: ReadonlyArray<Srd35ModifierInput>;
};

export type Srd35StackBonusesResolution = Resolution & {
  result: Srd35StackBonusesResult;
};

/** What applies, and why the rest does not. */
export type Srd35StackBonusesResult = {
  /** The sum of all that applies; null if the list covers several rolls or scores. */
  total: number | null;
  /** The sum for each roll or score. */
  totals: Array<Srd35StackedTotal>;
  /** A verdict on each, in the order given. */
  modifiers: Array<Srd35ModifierVerdict>;
};

/** The spells that are active on one subject or in one place. */
export type Srd35StackEffectsInput = {
  /** The castings, in the order that they took effect. At most 100 items. */
  effects: ReadonlyArray<Srd35EffectInput>;
};

export type Srd35StackEffectsResolution = Resolution & {
  result: Srd35StackEffectsResult;
};

/** What applies, and why the rest does not. */
export type Srd35StackEffectsResult = {
  /** A verdict on each, in the order given. */
  effects: Array<Srd35EffectVerdict>;
  /** The sum of the amounts that apply. */
  total: number;
};

/** The sum for one roll or score. */
export type Srd35StackedTotal = {
  /** The roll or score. */
  appliesTo: string | null;
  /** Its bonuses and penalties together. */
  total: number;
};

/** What a spell can affect. */
export type Srd35Subjects = "ANYTHING" | "CREATURES" | "LIVING_CREATURES" | "OBJECTS";

/** A branch of conjuration, divination, enchantment or illusion. */
export type Srd35Subschool = "CALLING" | "CREATION" | "HEALING" | "SUMMONING" | "TELEPORTATION" | "SCRYING" | "CHARM" | "COMPULSION" | "FIGMENT" | "GLAMER" | "PATTERN" | "PHANTASM" | "SHADOW";

/** A creature or an object that a spell is cast on, or that may be in its area. */
export type Srd35TargetInput = {
  /** What the players call it. 1 to 80 characters. */
  name?: string | null;
  /** What it is. */
  kind?: Srd35Being;
  /** For the kind OBJECT, its magic and its bearer. Absent: it is mundane and unattended. */
  object?: Srd35ObjectTargetInput | null;
  /** Whether it is the caster. */
  isCaster?: boolean;
  /** How far it is from the caster. Absent: within range. */
  distance?: Srd35DistanceInput | null;
  /** Its square, or its north-west one, when the cast has a `layout`. */
  square?: Srd35SquareInput | null;
  /** How many squares wide it is. From 1 to 8. */
  space?: number;
  /** Whether it is on the caster's plane. */
  samePlane?: boolean;
  /** Whether nothing solid stands between it and the caster or, for an area, the origin. */
  lineOfEffect?: boolean;
  /** Whether the caster can see or touch it. Rays and areas do without. */
  seen?: boolean;
  /** Whether it consents: it needs no attack to be touched, and gives up its save. */
  willing?: boolean;
  /** Whether it is unconscious, which counts as willing for a spell that needs it. Helpless does not. */
  unconscious?: boolean;
  /** Whether it wants to avoid a harmless spell. */
  resistsHarmless?: boolean;
  /** Its Intelligence; 0 if it has none. Absent: a creature has a mind, and an object has not. From 0 to 60. */
  intelligence?: number | null;
  /** Whether it can hear the caster and knows the language. */
  understands?: boolean;
  /** Its armour class against touch attacks, needed for a ray or an unwelcome touch. From -20 to 100. */
  touchAc?: number | null;
  /** What obstacles and creatures in the way add to that armour class. From 0 to 20. */
  cover?: number;
  /** Its spell resistance. From 1 to 100. */
  spellResistance?: number | null;
  /** Whether it has lowered that resistance. */
  lowersResistance?: boolean;
  /** Its Fortitude bonus, needed if it makes that save. For an attended object, the bearer's. From -100 to 100. */
  fortitude?: number | null;
  /** Its Reflex bonus, likewise. From -100 to 100. */
  reflex?: number | null;
  /** Its Will bonus, likewise. From -100 to 100. */
  will?: number | null;
  /** Its evasion. */
  evasion?: Srd35Evasion;
  /** Its resistances to energy. At most 5 items. */
  energyResistances?: ReadonlyArray<Srd35EnergyResistanceInput> | null;
  /** What it carries, of which a natural 1 exposes one. At most 20 items. */
  items?: ReadonlyArray<Srd35CarriedItemInput> | null;
};

/** What the spell did to one target. */
export type Srd35TargetOutcome = {
  /** Its name, if it was given one. */
  name: string | null;
  /** What became of it. */
  fate: Srd35Fate;
  /** The id of the rule that left it UNAFFECTED or NOT_REACHED. */
  rule: string | null;
  /** The touch attack, if one was rolled. */
  attackTotal: number | null;
  /** Whether that attack was a critical hit. */
  critical: boolean;
  /** The caster level check, if one was rolled. */
  resistanceTotal: number | null;
  /** Its save, if one was rolled. */
  saveTotal: number | null;
  /** The damage that it takes. */
  damage: number;
  /** The item that a natural 1 exposed. */
  exposedItem: Srd35ExposedItemResult | null;
  /** Whether it saved against an unseen spell, and feels that something was tried without knowing what. */
  sensesAttack: boolean;
  /** Whether the caster knows that it saved, as with a targeted spell and no other. */
  casterKnows: boolean;
};

/** A touch spell or a ray, aimed at someone who would rather not be hit. */
export type Srd35TouchAttackInput = {
  /** The caster's melee attack bonus for a touch, ranged for a ray. From -100 to 100. */
  attackBonus: number;
  /** The target's armour class against touch attacks. From -20 to 100. */
  touchAc: number;
  /** Whether the spell is a ray. Its target need not be seen. */
  ray?: boolean;
  /** What obstacles and creatures in the way add to the armour class. From 0 to 20. */
  cover?: number;
  /** Whether it is a touch spell for several subjects, whose charge cannot be held. */
  severalSubjects?: boolean;
  /** The spell's damage. Only a spell that deals some can score a critical hit. */
  damage?: Srd35SpellDamageInput | null;
  /** The caster level, for damage that grows with it. From 1 to 40. */
  casterLevel?: number | null;
};

export type Srd35TouchAttackResolution = Resolution & {
  result: Srd35TouchAttackResult;
};

/** Whether the spell lands. */
export type Srd35TouchAttackResult = {
  /** The d20 plus the attack bonus. */
  total: number;
  /** Whether it hits. */
  hit: boolean;
  /** Whether a critical hit was confirmed. */
  critical: boolean;
  /** The damage before any save, doubled on a critical hit. */
  damage: number;
  /** Whether the caster keeps the charge, to try again next round. */
  chargeHeld: boolean;
};

/** What the caster has already done this round. */
export type Srd35TurnInput = {
  /** Whether a spell took the round's standard or full-round action. */
  castSpell?: boolean;
  /** Whether a spell was cast as a free action. */
  castFreeSpell?: boolean;
  /** Whether the caster is keeping up another spell by concentration. */
  concentrating?: boolean;
};

/** A caster who wants to use a scroll. */
export type Srd35UseScrollInput = {
  /** The reader's sheet. */
  caster: Srd35CasterInput;
  /** The spell on it. `levels` says which lists have it. */
  spell: Srd35SpellInput;
  /** Whether the scroll is arcane or divine. */
  magic: Srd35Magic;
  /** Whether the reader has deciphered it. */
  deciphered?: boolean;
};

export type Srd35UseScrollResolution = Resolution & {
  result: Srd35UseScrollResult;
};

/** A scroll that the reader may try. One that they may not is refused. */
export type Srd35UseScrollResult = {
  /** The spell's level for the reader; null for an arcane spell that is not on the reader's list. */
  spellLevel: number | null;
};

/** A thin solid barrier along a grid line. */
export type Srd35WallInput = {
  /** One end. */
  start: Srd35PointInput;
  /** The other end, on the same grid line. */
  end: Srd35PointInput;
  /** The width of a hole in it. Such a wall is one square long, and may be laid over a longer one. */
  hole?: Srd35DistanceInput | null;
};

/** One step of the reasoning. */
export type Step = {
  /** The id of the rule applied, as the catalog lists it. */
  rule: string;
  /** What happened, in the call's language. */
  text: string;
};

/** A look-up from a rulebook. */
export type Table = {
  /** Its ruleset, then its name. */
  id: string;
  /** The ids of the rules that it serves. */
  rules: Array<string>;
  /** The heading of each column. */
  columns: Array<string>;
  /** A list of rows, each a list with one cell for each column. */
  rows: unknown;
};

/** What a term of a roll is. */
export type TermKind = "NUMBER" | "DICE" | "GROUP" | "ARITHMETIC" | "FUNCTION" | "BRACKETS" | "NEGATION";

/** A short-lived stand-in for a token and an API key, good only for a room's events. */
export type Ticket = {
  /** To send as the query parameter of that name. */
  ticket: string;
  /** Until when it may start a stream, in RFC 3339. */
  expiresAt: string;
};

/** A unit of game time. Each ruleset says how long its rounds and turns are. */
export type TimeUnit = "ROUNDS" | "TURNS" | "MINUTES" | "HOURS" | "DAYS" | "WEEKS" | "MONTHS";

/** A number that dice text can name. */
export type VariableInput = {
  /** Its name, without the @: letters, digits and underscores, in parts joined by dots. Case matters. 1 to 100 characters. */
  name: string;
  /** Its value. From -2,147,483,648 to 2,147,483,647. */
  value: number;
};
