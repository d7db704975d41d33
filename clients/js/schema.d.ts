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
  /** The poison. */
  poison: AlternatifPoisonInput;
  /** How the victim meets it. Absent: in the way that it needs. */
  exposure?: AlternatifExposure | null;
  /** Whether it came with a critical hit, which raises the DC by 4. */
  venomousCritical?: boolean;
  /** Whether to let time pass until every poison has ended, or the victim has died. */
  runItsCourse?: boolean;
  /** How the victim lives while it runs its course. */
  regimen?: AlternatifRegimenInput | null;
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
  /** The character. */
  target: AlternatifHealthInput;
  /** The disease. */
  disease: AlternatifDiseaseInput;
  /** Whether to let time pass until every disease has ended, or the character has died. */
  runItsCourse?: boolean;
  /** How the character lives while it runs its course. */
  regimen?: AlternatifRegimenInput | null;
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
  /** The hours slept each night. A proper night has 7. From 0 to 24. */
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
