// Written by `make generate` from the OpenAPI document. Do not edit.

export interface Operations {
  /** Roll dice text, such as 4d6kh3+2. */
  roll: { input: RollInput; answer: RollResolution };
  /** Roll on a random table of your own, given as rows or as pasted text. */
  rollTable: { input: RollTableInput; answer: RollTableResolution };
  /** Work out which save a threat calls for, and its DC. */
  alternatifSaveDc: { input: AlternatifSaveDcInput; answer: AlternatifSaveDcResolution };
  /** Make one healing roll, for a referee who counts the days without `passTime`. */
  alternatifHealingRoll: { input: AlternatifHealingRollInput; answer: AlternatifHealingRollResolution };
  /** Check a sheet and work out its derived scores. */
  alternatifExamine: { input: AlternatifExamineInput; answer: AlternatifExamineResolution };
  /** Raise a character one level, which adds endurance and never body points. */
  alternatifGainLevel: { input: AlternatifGainLevelInput; answer: AlternatifGainLevelResolution };
  /** Roll a character's endurance and fill in the sheet. */
  alternatifCreateCharacter: { input: AlternatifCreateCharacterInput; answer: AlternatifCreateCharacterResolution };
  /** Take Constitution away at once, with the endurance, fatigue and fortitude that hang on it. */
  alternatifExhaust: { input: AlternatifExhaustInput; answer: AlternatifExhaustResolution };
  /** Roll a fortitude, reflex or mental save, without a sheet. */
  alternatifSave: { input: AlternatifSaveInput; answer: AlternatifSaveResolution };
  /** Roll a character's save against a charm, a gaze or any other threat that deals no damage. */
  alternatifResist: { input: AlternatifResistInput; answer: AlternatifResistResolution };
  /** Lay a curse or a bewitchment, which acts on Constitution or resources until it is lifted. */
  alternatifLayCurse: { input: AlternatifLayCurseInput; answer: AlternatifLayCurseResolution };
  /** Lift a curse or break a bewitchment. */
  alternatifLiftCurse: { input: AlternatifLiftCurseInput; answer: AlternatifLiftCurseResolution };
  /** Apply balms or poultices, three a day at most. */
  alternatifPoultice: { input: AlternatifPoulticeInput; answer: AlternatifPoulticeResolution };
  /** Give a character a disease, and if asked let it run its course. */
  alternatifCatchDisease: { input: AlternatifCatchDiseaseInput; answer: AlternatifCatchDiseaseResolution };
  /** Slow or end a poison, cure a disease, restore Constitution or regrow a limb. */
  alternatifCure: { input: AlternatifCureInput; answer: AlternatifCureResolution };
  /** Stop a haemorrhage or splint a fracture. Lost points and other penalties stay. */
  alternatifFirstAid: { input: AlternatifFirstAidInput; answer: AlternatifFirstAidResolution };
  /** Choose which wound heals first, and for how many body points. Left alone, the newest heals first. */
  alternatifOrderWounds: { input: AlternatifOrderWoundsInput; answer: AlternatifOrderWoundsResolution };
  /** Heal endurance or body points by magic, never both. */
  alternatifHealingSpell: { input: AlternatifHealingSpellInput; answer: AlternatifHealingSpellResolution };
  /** End a poison with its own antidote. */
  alternatifAntidote: { input: AlternatifAntidoteInput; answer: AlternatifAntidoteResolution };
  /** Poison a character, and if asked let the poison run its course. */
  alternatifApplyPoison: { input: AlternatifApplyPoisonInput; answer: AlternatifApplyPoisonResolution };
  /** Give a new save against a swallowed poison: full effect becomes reduced, and reduced becomes none. */
  alternatifPurgative: { input: AlternatifPurgativeInput; answer: AlternatifPurgativeResolution };
  /** Pay for a cantrip: nothing for the day's first four, then one resource each. */
  alternatifCantrip: { input: AlternatifCantripInput; answer: AlternatifCantripResolution };
  /** Drain a resource each round, then Constitution, with no save. */
  alternatifNegativeAura: { input: AlternatifNegativeAuraInput; answer: AlternatifNegativeAuraResolution };
  /** Drain 1d10 resources. The attack takes effect only when none are left. */
  alternatifNegativeAttack: { input: AlternatifNegativeAttackInput; answer: AlternatifNegativeAttackResolution };
  /** Pay for a ritual of low magic. */
  alternatifRitual: { input: AlternatifRitualInput; answer: AlternatifRitualResolution };
  /** Roll a critical save, if its cause allows one. */
  alternatifCriticalSave: { input: AlternatifCriticalSaveInput; answer: AlternatifCriticalSaveResolution };
  /** Roll a critical effect, without a sheet. */
  alternatifRollEffect: { input: AlternatifRollEffectInput; answer: AlternatifRollEffectResolution };
  /** Write a critical effect on a wound, so that it bleeds, hinders and heals as it should. */
  alternatifRecordEffect: { input: AlternatifRecordEffectInput; answer: AlternatifRecordEffectResolution };
  /** Resolve a fall: 1d8 for every 3 m, and a wound for each 6, 7 or 8. */
  alternatifFall: { input: AlternatifFallInput; answer: AlternatifFallResolution };
  /** Resolve a collision as a fall of so many d8. */
  alternatifCollision: { input: AlternatifCollisionInput; answer: AlternatifCollisionResolution };
  /** Resolve time spent in a deadly medium, which eats body points and endurance apart, with no save. */
  alternatifImmersion: { input: AlternatifImmersionInput; answer: AlternatifImmersionResolution };
  /** Deal damage: to endurance first, then to body points. */
  alternatifDamage: { input: AlternatifDamageInput; answer: AlternatifDamageResolution };
  /** Deal a sneak attack, which is an exceptional critical unless a critical save turns it aside. */
  alternatifSneakAttack: { input: AlternatifSneakAttackInput; answer: AlternatifSneakAttackResolution };
  /** Resolve a harmful spell or breath, with its save. */
  alternatifSpellDamage: { input: AlternatifSpellDamageInput; answer: AlternatifSpellDamageResolution };
  /** Let rounds, hours or weeks pass: bleeding, poison, disease, exhaustion, nights and healing rolls. */
  alternatifPassTime: { input: AlternatifPassTimeInput; answer: AlternatifPassTimeResolution };
  /** Play rounds of violent action, in which a wound that has not healed may reopen. */
  alternatifStrain: { input: AlternatifStrainInput; answer: AlternatifStrainResolution };
  /** Buy, drop or put on equipment and magic items, and work out armour class. */
  bxEquip: { input: BxEquipInput; answer: BxEquipResolution };
  /** Make an ability check, or a climb. */
  bxAbilityCheck: { input: BxAbilityCheckInput; answer: BxAbilityCheckResolution };
  /** Roll a chance in 6, or a percentage. */
  bxChance: { input: BxChanceInput; answer: BxChanceResolution };
  /** Take damage, or a fall. */
  bxDamage: { input: BxDamageInput; answer: BxDamageResolution };
  /** Drain one level from a character. */
  bxEnergyDrain: { input: BxEnergyDrainInput; answer: BxEnergyDrainResolution };
  /** Work out each member's load and speed, and the party's. */
  bxEncumbrance: { input: BxEncumbranceInput; answer: BxEncumbranceResolution };
  /** Tell whether something can be seen in the dark. */
  bxSight: { input: BxSightInput; answer: BxSightResolution };
  /** Recover hit points by rest, by magic, or both. */
  bxHeal: { input: BxHealInput; answer: BxHealResolution };
  /** Make a saving throw. */
  bxSave: { input: BxSaveInput; answer: BxSaveResolution };
  /** Make one save for each member of a group. */
  bxGroupSave: { input: BxGroupSaveInput; answer: BxGroupSaveResolution };
  /** Swim, at the risk of drowning. */
  bxSwim: { input: BxSwimInput; answer: BxSwimResolution };
  /** Roll six ability scores, and list the classes that they allow. */
  bxRollAbilities: { input: BxRollAbilitiesInput; answer: BxRollAbilitiesResolution };
  /** Give a character experience, and a new level if it is enough. */
  bxLevelUp: { input: BxLevelUpInput; answer: BxLevelUpResolution };
  /** Create a legal, equipped character of any class and level. */
  bxCreateCharacter: { input: BxCreateCharacterInput; answer: BxCreateCharacterResolution };
  /** Total an adventure's experience, divide it, and level up the sheets given. */
  bxAwardExperience: { input: BxAwardExperienceInput; answer: BxAwardExperienceResolution };
  /** Check a party's size, spread of levels and pace of advancement. */
  bxReviewParty: { input: BxReviewPartyInput; answer: BxReviewPartyResolution };
  /** Roll the monsters' reaction. */
  bxReaction: { input: BxReactionInput; answer: BxReactionResolution };
  /** Offer a candidate a place in the party. */
  bxHireRetainer: { input: BxHireRetainerInput; answer: BxHireRetainerResolution };
  /** Test a retainer's loyalty. */
  bxLoyalty: { input: BxLoyaltyInput; answer: BxLoyaltyResolution };
  /** Use a thief's skill. */
  bxThiefSkill: { input: BxThiefSkillInput; answer: BxThiefSkillResolution };
  /** Read a scroll of spells, of protection, or with a curse on it. */
  bxReadScroll: { input: BxReadScrollInput; answer: BxReadScrollResolution };
  /** Make one attack, and roll its damage. */
  bxAttack: { input: BxAttackInput; answer: BxAttackResolution };
  /** Drop a bomb from the air. */
  bxBombing: { input: BxBombingInput; answer: BxBombingResolution };
  /** Roll initiative, by side or for each combatant. */
  bxInitiative: { input: BxInitiativeInput; answer: BxInitiativeResolution };
  /** Check whether monsters or mercenaries keep fighting. */
  bxMorale: { input: BxMoraleInput; answer: BxMoraleResolution };
  /** Open, force or unlock a door. */
  bxOpenDoor: { input: BxOpenDoorInput; answer: BxOpenDoorResolution };
  /** Search for a secret door or a trap, or listen at a door. */
  bxSearch: { input: BxSearchInput; answer: BxSearchResolution };
  /** See whether a trap goes off, and what it does. */
  bxSpringTrap: { input: BxSpringTrapInput; answer: BxSpringTrapResolution };
  /** Flee through a dungeon, or shake off a pursuit. */
  bxDungeonEvasion: { input: BxDungeonEvasionInput; answer: BxDungeonEvasionResolution };
  /** Roll a treasure of any type from A to V. */
  bxTreasure: { input: BxTreasureInput; answer: BxTreasureResolution };
  /** Roll on the encounter tables for a named group, with its hit points and treasure. */
  bxRandomEncounter: { input: BxRandomEncounterInput; answer: BxRandomEncounterResolution };
  /** Stock the rooms of a dungeon level. */
  bxStockDungeon: { input: BxStockDungeonInput; answer: BxStockDungeonResolution };
  /** Run a dungeon turn: wandering monsters, movement, light and rest. */
  bxDungeonTurn: { input: BxDungeonTurnInput; answer: BxDungeonTurnResolution };
  /** Evade an encounter in the wilderness. */
  bxWildernessEvasion: { input: BxWildernessEvasionInput; answer: BxWildernessEvasionResolution };
  /** Play out a chase across country, day by day. */
  bxWildernessPursuit: { input: BxWildernessPursuitInput; answer: BxWildernessPursuitResolution };
  /** Turn or destroy undead. */
  bxTurnUndead: { input: BxTurnUndeadInput; answer: BxTurnUndeadResolution };
  /** Open an encounter: surprise, distance, initiative and reaction. */
  bxEncounter: { input: BxEncounterInput; answer: BxEncounterResolution };
  /** Roll a group of monsters, and work out their figures from their hit dice. */
  bxMonsters: { input: BxMonstersInput; answer: BxMonstersResolution };
  /** Flee on the water, and time the pursuit if that fails. */
  bxWaterEvasion: { input: BxWaterEvasionInput; answer: BxWaterEvasionResolution };
  /** Play one round of a fight, with its orders and morale. */
  bxCombatRound: { input: BxCombatRoundInput; answer: BxCombatRoundResolution };
  /** Give one order for the next round of a fight. In a room, a player may give their own character's. */
  bxGiveOrder: { input: BxGiveOrderInput; answer: BxGiveOrderResolution };
  /** Play a fight to its end. Its odds tell how deadly an encounter is. */
  bxFight: { input: BxFightInput; answer: BxFightResolution };
  /** Cast a memorised spell, on the caster or on other characters. Cast one at monsters by an order in a fight. */
  bxCastSpell: { input: BxCastSpellInput; answer: BxCastSpellResolution };
  /** Drink a potion, put on a ring, or activate a rod, staff, wand or other item. A sheet's scroll too. */
  bxUseMagicItem: { input: BxUseMagicItemInput; answer: BxUseMagicItemResolution };
  /** Memorise the day's spells. */
  bxMemorize: { input: BxMemorizeInput; answer: BxMemorizeResolution };
  /** Research a spell, create a magic item, learn from a mentor or rewrite a lost book. */
  bxResearch: { input: BxResearchInput; answer: BxResearchResolution };
  /** Board another vehicle. */
  bxBoarding: { input: BxBoardingInput; answer: BxBoardingResolution };
  /** Run a day of travel by land or air: getting lost, monsters, distance, food and rest. */
  bxTravelDay: { input: BxTravelDayInput; answer: BxTravelDayResolution };
  /** Run a day of travel by water: getting lost, wind, storms, current and monsters. */
  bxVoyageDay: { input: BxVoyageDayInput; answer: BxVoyageDayResolution };
  /** Check a vehicle's crew and load, and work out its speed. */
  bxLoadVehicle: { input: BxLoadVehicleInput; answer: BxLoadVehicleResolution };
  /** Damage a vehicle. */
  bxDamageVehicle: { input: BxDamageVehicleInput; answer: BxDamageVehicleResolution };
  /** Repair a vehicle. */
  bxRepairVehicle: { input: BxRepairVehicleInput; answer: BxRepairVehicleResolution };
  /** Roll the treasure that a map leads to. */
  bxTreasureMap: { input: BxTreasureMapInput; answer: BxTreasureMapResolution };
  /** Convert treasure to gold, divide it by shares, and roll who picks magic items first. */
  bxDivideTreasure: { input: BxDivideTreasureInput; answer: BxDivideTreasureResolution };
  /** Roll a finished fight's treasure, and credit its gold, items and experience to the survivors' sheets. */
  bxSpoils: { input: BxSpoilsInput; answer: BxSpoilsResolution };
  /** Roll a chosen number of gems, pieces of jewellery, magic items and scroll spells. */
  bxValuables: { input: BxValuablesInput; answer: BxValuablesResolution };
  /** Regroup gems or jewellery without changing their total value. */
  bxCombineValuables: { input: BxCombineValuablesInput; answer: BxCombineValuablesResolution };
  /** Work out psionic strength without a sheet. */
  eldritchPsionicStrength: { input: EldritchPsionicStrengthInput; answer: EldritchPsionicStrengthResolution };
  /** Find the range band of a psionic attack. */
  eldritchAttackRange: { input: EldritchAttackRangeInput; answer: EldritchAttackRangeResolution };
  /** Let time pass: points return, and stuns, wounds and waits run out. */
  eldritchRecover: { input: EldritchRecoverInput; answer: EldritchRecoverResolution };
  /** Resolve a character's attack with a weapon. */
  eldritchAttack: { input: EldritchAttackInput; answer: EldritchAttackResolution };
  /** Strike with body weaponry. */
  eldritchBodyWeaponryAttack: { input: EldritchBodyWeaponryAttackInput; answer: EldritchBodyWeaponryAttackResolution };
  /** Tell whether a psionic creature senses a power, and what it learns this turn. */
  eldritchDetection: { input: EldritchDetectionInput; answer: EldritchDetectionResolution };
  /** Make the day's check for a post-hypnotic suggestion to wear off. */
  eldritchHypnosisDecay: { input: EldritchHypnosisDecayInput; answer: EldritchHypnosisDecayResolution };
  /** Use one of the 36 abilities at the sheet's mastery, and pay for it. */
  eldritchUseAbility: { input: EldritchUseAbilityInput; answer: EldritchUseAbilityResolution };
  /** Work out a psionic's mastery, modes, strengths and losses, and the reach of each ability. */
  eldritchCharacterSheet: { input: EldritchCharacterSheetInput; answer: EldritchCharacterSheetResolution };
  /** Advance a psionic character by one level or more. */
  eldritchAdvance: { input: EldritchAdvanceInput; answer: EldritchAdvanceResolution };
  /** Test a character for psionics, and advance the sheet to any level. */
  eldritchCreateCharacter: { input: EldritchCreateCharacterInput; answer: EldritchCreateCharacterResolution };
  /** Check the spells that a psionic caster keeps. */
  eldritchSpellLoadout: { input: EldritchSpellLoadoutInput; answer: EldritchSpellLoadoutResolution };
  /** Cast a spell from an astral body. */
  eldritchAstralCasting: { input: EldritchAstralCastingInput; answer: EldritchAstralCastingResolution };
  /** Find what searing metal does in one turn. */
  eldritchHeatMetalBurns: { input: EldritchHeatMetalBurnsInput; answer: EldritchHeatMetalBurnsResolution };
  /** Roll a monster's reaction. */
  eldritchReaction: { input: EldritchReactionInput; answer: EldritchReactionResolution };
  /** Use a crystal ball, an ESP medallion, a scrying amulet, a helm of telepathy or oil of etherealness. */
  eldritchUseItem: { input: EldritchUseItemInput; answer: EldritchUseItemResolution };
  /** Cast one of the eleven spells related to psionics. */
  eldritchCastSpell: { input: EldritchCastSpellInput; answer: EldritchCastSpellResolution };
  /** Resolve all of a monster's attacks for one round, with their riders. */
  eldritchMonsterAttack: { input: EldritchMonsterAttackInput; answer: EldritchMonsterAttackResolution };
  /** Resolve a psionic attack against a defence, on Matrix B. */
  eldritchPsionicAttack: { input: EldritchPsionicAttackInput; answer: EldritchPsionicAttackResolution };
  /** Resolve a psionic attack on a surprised or defenceless psionic. */
  eldritchPsionicSurprise: { input: EldritchPsionicSurpriseInput; answer: EldritchPsionicSurpriseResolution };
  /** Rank a psionic's attacks and defences against an opponent. */
  eldritchBestModes: { input: EldritchBestModesInput; answer: EldritchBestModesResolution };
  /** Tell whether a psionic defence also covers a companion. */
  eldritchDefenseCover: { input: EldritchDefenseCoverInput; answer: EldritchDefenseCoverResolution };
  /** Fight a psionic duel until one side is out, or neither can attack. */
  eldritchDuel: { input: EldritchDuelInput; answer: EldritchDuelResolution };
  /** Fight one psionic exchange between two sheets. */
  eldritchExchange: { input: EldritchExchangeInput; answer: EldritchExchangeResolution };
  /** Roll a non-psionic's save against a psionic attack, on Matrix A. */
  eldritchPsionicSave: { input: EldritchPsionicSaveInput; answer: EldritchPsionicSaveResolution };
  /** Attack a non-psionic from a sheet: range, cost, Matrix A and a helm's backlash. */
  eldritchAttackNonPsionic: { input: EldritchAttackNonPsionicInput; answer: EldritchAttackNonPsionicResolution };
  /** Find a magic sword's bonuses and special power against an opponent. */
  eldritchSwordAgainst: { input: EldritchSwordAgainstInput; answer: EldritchSwordAgainstResolution };
  /** Roll up a magic sword. */
  eldritchMagicSword: { input: EldritchMagicSwordInput; answer: EldritchMagicSwordResolution };
  /** Settle a contest of wills between a sword and its wielder. */
  eldritchSwordContest: { input: EldritchSwordContestInput; answer: EldritchSwordContestResolution };
  /** Call on a sword's healing or its strength. */
  eldritchSwordPower: { input: EldritchSwordPowerInput; answer: EldritchSwordPowerResolution };
  /** Pick up a magic sword: the damage of a clash of alignments, and whether it takes control. */
  eldritchTakeSword: { input: EldritchTakeSwordInput; answer: EldritchTakeSwordResolution };
  /** Take hit points or energy off a sheet, with the wound or the shock that follows. */
  sixthemeHarm: { input: SixthemeHarmInput; answer: SixthemeHarmResolution };
  /** Give first aid, treat a wound or a shock, save the dying, or relieve stress. */
  sixthemeHeal: { input: SixthemeHealInput; answer: SixthemeHealResolution };
  /** Oppose two rolls made from sheets. */
  sixthemeOpposedCheck: { input: SixthemeOpposedCheckInput; answer: SixthemeOpposedCheckResolution };
  /** Cook, heal, poison or trap with Quality points, or pool or sell them. */
  sixthemeUseQuality: { input: SixthemeUseQualityInput; answer: SixthemeUseQualityResolution };
  /** Clear what held only for a fight or a scene. A character who was dying and was not saved dies. */
  sixthemeEndScene: { input: SixthemeEndSceneInput; answer: SixthemeEndSceneResolution };
  /** Hunt and gather for rations, alone or together. */
  sixthemeForage: { input: SixthemeForageInput; answer: SixthemeForageResolution };
  /** Find out whether a character packed an everyday item. */
  sixthemeSearchPack: { input: SixthemeSearchPackInput; answer: SixthemeSearchPackResolution };
  /** Let days pass: natural healing while there is food, then starvation. */
  sixthemePassDays: { input: SixthemePassDaysInput; answer: SixthemePassDaysResolution };
  /** Rate a character's way of life, or its influence in a circle. */
  sixthemeLifestyle: { input: SixthemeLifestyleInput; answer: SixthemeLifestyleResolution };
  /** Renew a sheet's Destiny, recoveries and Quality, and collect its income. */
  sixthemeStartAdventure: { input: SixthemeStartAdventureInput; answer: SixthemeStartAdventureResolution };
  /** Buy a level in any class with experience. */
  sixthemeLevelUp: { input: SixthemeLevelUpInput; answer: SixthemeLevelUpResolution };
  /** Work out a sheet's skills, attacks, defences and figures, and show where each comes from. */
  sixthemeProfile: { input: SixthemeProfileInput; answer: SixthemeProfileResolution };
  /** Buy or receive equipment, and work out the new load. */
  sixthemeBuyGear: { input: SixthemeBuyGearInput; answer: SixthemeBuyGearResolution };
  /** Buy a free feat with experience, after level 6. */
  sixthemeBuyFeat: { input: SixthemeBuyFeatInput; answer: SixthemeBuyFeatResolution };
  /** Build a sheet from a player's choices, or list every rule that they break. */
  sixthemeBuildCharacter: { input: SixthemeBuildCharacterInput; answer: SixthemeBuildCharacterResolution };
  /** Play one turn of a grapple. */
  sixthemeWrestle: { input: SixthemeWrestleInput; answer: SixthemeWrestleResolution };
  /** Play one turn of fire: catch it, burn, or put it out. */
  sixthemeFire: { input: SixthemeFireInput; answer: SixthemeFireResolution };
  /** Start a turn: declarations, the order of play, and control of mounts. */
  sixthemeInitiative: { input: SixthemeInitiativeInput; answer: SixthemeInitiativeResolution };
  /** Disengage, stand up, mount, dismount, reload, change grip, wake up, or give up a grapple. */
  sixthemeManeuver: { input: SixthemeManeuverInput; answer: SixthemeManeuverResolution };
  /** Draw a legal character of a given class and level. */
  sixthemeRandomCharacter: { input: SixthemeRandomCharacterInput; answer: SixthemeRandomCharacterResolution };
  /** Oppose an Attack to a Defence, and deal the damage. */
  sixthemeAttack: { input: SixthemeAttackInput; answer: SixthemeAttackResolution };
  /** Finish off an unconscious or chained victim. */
  sixthemeCoupDeGrace: { input: SixthemeCoupDeGraceInput; answer: SixthemeCoupDeGraceResolution };
  /** Fight a whole duel, so that its odds compare two builds. */
  sixthemeDuel: { input: SixthemeDuelInput; answer: SixthemeDuelResolution };
  /** Make one attack from a sheet on another, and return both. */
  sixthemeStrike: { input: SixthemeStrikeInput; answer: SixthemeStrikeResolution };
  /** List the feats that a character can take next, and what bars the others. */
  sixthemeOpenFeats: { input: SixthemeOpenFeatsInput; answer: SixthemeOpenFeatsResolution };
  /** Roll against drowning. */
  sixthemeSwim: { input: SixthemeSwimInput; answer: SixthemeSwimResolution };
  /** Take the damage of a fall. */
  sixthemeFall: { input: SixthemeFallInput; answer: SixthemeFallResolution };
  /** Face a horror: lose energy, and save against stress. */
  sixthemeHorror: { input: SixthemeHorrorInput; answer: SixthemeHorrorResolution };
  /** Attack one or more targets with Arme mystique or Frappe mentale. */
  sixthemeMysticAttack: { input: SixthemeMysticAttackInput; answer: SixthemeMysticAttackResolution };
  /** Perform a ritual, alone or in a circle. */
  sixthemeRitual: { input: SixthemeRitualInput; answer: SixthemeRitualResolution };
  /** Use a feat that is an action of its own: pay its energy, roll it, and apply it. */
  sixthemeUseFeat: { input: SixthemeUseFeatInput; answer: SixthemeUseFeatResolution };
  /** Roll action dice against a difficulty. */
  sixthemeCheck: { input: SixthemeCheckInput; answer: SixthemeCheckResolution };
  /** Have a group attempt one task, its leader rolling with everyone's support. */
  sixthemeCooperate: { input: SixthemeCooperateInput; answer: SixthemeCooperateResolution };
  /** Spend a Destiny point to roll one die of an earlier roll again. */
  sixthemeDestinyReroll: { input: SixthemeDestinyRerollInput; answer: SixthemeDestinyRerollResolution };
  /** Raise or lower the funeral banner, give Destiny away, or offer it to steer the story. */
  sixthemeSpendDestiny: { input: SixthemeSpendDestinyInput; answer: SixthemeSpendDestinyResolution };
  /** Roll a skill or an advantage from a sheet, with its ranks, load, wounds, tools and feats. */
  sixthemeSheetCheck: { input: SixthemeSheetCheckInput; answer: SixthemeSheetCheckResolution };
  /** Check that a turn fits a character's actions and movement, and spend the Destiny that it calls for. */
  sixthemePlanTurn: { input: SixthemePlanTurnInput; answer: SixthemePlanTurnResolution };
  /** Oppose two movement rolls. */
  sixthemeChase: { input: SixthemeChaseInput; answer: SixthemeChaseResolution };
  /** Lay an area on the grid, and find the squares and creatures that it catches. */
  srd35Area: { input: Srd35AreaInput; answer: Srd35AreaResolution };
  /** Measure the distance between two squares, and check the line of effect. */
  srd35LineOfEffect: { input: Srd35LineOfEffectInput; answer: Srd35LineOfEffectResolution };
  /** Say what action a spell takes, and when it takes effect. */
  srd35CastingTime: { input: Srd35CastingTimeInput; answer: Srd35CastingTimeResolution };
  /** Supply a spell's components, and roll its chances of failure. */
  srd35Components: { input: Srd35ComponentsInput; answer: Srd35ComponentsResolution };
  /** Say whether a spell is still in effect, and what an event does to it. */
  srd35Duration: { input: Srd35DurationInput; answer: Srd35DurationResolution };
  /** Work out a spell's range, and whether a target is inside it. */
  srd35SpellRange: { input: Srd35SpellRangeInput; answer: Srd35SpellRangeResolution };
  /** Draw up a caster's sheet, with bonus and domain slots, and check the spells that it knows. */
  srd35CasterSheet: { input: Srd35CasterSheetInput; answer: Srd35CasterSheetResolution };
  /** Gain a class level, and the spells that come with it. */
  srd35LevelUp: { input: Srd35LevelUpInput; answer: Srd35LevelUpResolution };
  /** Bring a character back to life, at the price of a level. */
  srd35RaiseDead: { input: Srd35RaiseDeadInput; answer: Srd35RaiseDeadResolution };
  /** Say whether a special ability works, and what can stop it. */
  srd35SpecialAbility: { input: Srd35SpecialAbilityInput; answer: Srd35SpecialAbilityResolution };
  /** Check whether a disturbed caster keeps a spell. */
  srd35Concentration: { input: Srd35ConcentrationInput; answer: Srd35ConcentrationResolution };
  /** Take a spell out of a caster's sheet: a prepared copy, a use of the day's quota, or a conversion. */
  srd35SpendSlot: { input: Srd35SpendSlotInput; answer: Srd35SpendSlotResolution };
  /** Find which carried item a natural 1 exposes, and roll its save. */
  srd35ExposedItem: { input: Srd35ExposedItemInput; answer: Srd35ExposedItemResolution };
  /** Roll a saving throw, and work out the damage taken. */
  srd35Save: { input: Srd35SaveInput; answer: Srd35SaveResolution };
  /** Check whether a spell overcomes spell resistance. */
  srd35SpellResistance: { input: Srd35SpellResistanceInput; answer: Srd35SpellResistanceResolution };
  /** Check what an illusion can do, and give a figment's armour class. */
  srd35Illusion: { input: Srd35IllusionInput; answer: Srd35IllusionResolution };
  /** Try to see through an illusion. */
  srd35Disbelieve: { input: Srd35DisbelieveInput; answer: Srd35DisbelieveResolution };
  /** Add up bonuses and penalties, and say why some do not count. */
  srd35StackBonuses: { input: Srd35StackBonusesInput; answer: Srd35StackBonusesResolution };
  /** Say which of several spells on one subject apply, and why the rest do not. */
  srd35StackEffects: { input: Srd35StackEffectsInput; answer: Srd35StackEffectsResolution };
  /** Roll the attack of a touch spell or a ray. */
  srd35TouchAttack: { input: Srd35TouchAttackInput; answer: Srd35TouchAttackResolution };
  /** Resolve a spell against its targets, without a caster's sheet. */
  srd35ApplySpell: { input: Srd35ApplySpellInput; answer: Srd35ApplySpellResolution };
  /** Cast a spell: slot, components, concentration, range, then each target's resistance, save and damage. */
  srd35Cast: { input: Srd35CastInput; answer: Srd35CastResolution };
  /** Counter a spell with the same spell, its opposite or a dispel. */
  srd35Counterspell: { input: Srd35CounterspellInput; answer: Srd35CounterspellResolution };
  /** Prepare spells after rest or prayer, or fill open slots later in the day. */
  srd35Prepare: { input: Srd35PrepareInput; answer: Srd35PrepareResolution };
  /** Restore a bard's or a sorcerer's daily spells after rest. */
  srd35Recover: { input: Srd35RecoverInput; answer: Srd35RecoverResolution };
  /** Give the Search DC to find abjurations that stand close together. */
  srd35AbjurationSearch: { input: Srd35AbjurationSearchInput; answer: Srd35AbjurationSearchResolution };
  /** Check where something may be conjured, and say what becomes of it. */
  srd35Conjure: { input: Srd35ConjureInput; answer: Srd35ConjureResolution };
  /** Open a scrying sensor, and see who notices it. */
  srd35Scry: { input: Srd35ScryInput; answer: Srd35ScryResolution };
  /** Decipher a spell in a spellbook or on a scroll. */
  srd35Decipher: { input: Srd35DecipherInput; answer: Srd35DecipherResolution };
  /** Study a spell from a scroll or another's book, and copy it into one's own. */
  srd35LearnSpell: { input: Srd35LearnSpellInput; answer: Srd35LearnSpellResolution };
  /** Rewrite a lost spellbook from prepared spells. */
  srd35ReplaceSpellbook: { input: Srd35ReplaceSpellbookInput; answer: Srd35ReplaceSpellbookResolution };
  /** Give the time and cost of copying a spellbook, and its price if sold. */
  srd35PriceSpellbook: { input: Srd35PriceSpellbookInput; answer: Srd35PriceSpellbookResolution };
  /** Check that a caster may try to use a scroll. */
  srd35UseScroll: { input: Srd35UseScrollInput; answer: Srd35UseScrollResolution };
  /** Give a spell's level, DC and range for a caster, and say whether it is an attack. */
  srd35SpellProfile: { input: Srd35SpellProfileInput; answer: Srd35SpellProfileResolution };
  /** Settle whom a creature obeys when several casters control it. */
  srd35MentalControl: { input: Srd35MentalControlInput; answer: Srd35MentalControlResolution };
  /** Rank the legal placements of an area by expected damage to foes, sparing friends. */
  srd35Aim: { input: Srd35AimInput; answer: Srd35AimResolution };
}

/** An antidote for a poisoned character. */
export type AlternatifAntidoteInput = {
  /** The victim. */
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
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
  /** Whether the wounded character has left ideal rest since morning, and since the last healing roll. */
  restBroken: boolean;
  /** The first aid ranks of the least skilled carer since the last healing roll, or 0 before the first. From 0 to 30. */
  lowestRanks: number;
  /** Whether hunger has cost Constitution since the last meal, even if magic has given it back. */
  hungry: boolean;
  /** Whether thirst has cost Constitution since the last drink, even if magic has given it back. */
  thirsty: boolean;
  /** Whether today's poultices all came before the character was wounded, so that none counts for healing. */
  woundedSincePoultice: boolean;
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
  /** Whether the wounded character has left ideal rest since morning, and since the last healing roll. */
  restBroken?: boolean;
  /** The first aid ranks of the least skilled carer since the last healing roll, or 0 before the first. From 0 to 30. */
  lowestRanks?: number;
  /** Whether hunger has cost Constitution since the last meal, even if magic has given it back. */
  hungry?: boolean;
  /** Whether thirst has cost Constitution since the last drink, even if magic has given it back. */
  thirsty?: boolean;
  /** Whether today's poultices all came before the character was wounded, so that none counts for healing. */
  woundedSincePoultice?: boolean;
};

/** A crash, an avalanche, a rockfall or a collapse. */
export type AlternatifCollisionInput = {
  /** The victim. */
  target: AlternatifHealthInput | DocumentRef;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** Added to the critical save, or the whole score if the sheet has no class family. From -100 to 100. */
  criticalSaveBonus?: number;
  /** The victim's critical save. Absent: the sheet's. From -100 to 100. */
  criticalSaveScore?: number | null;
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
  /** Without an `effect`, what one of the caller's random tables says. It is not written on the wound. */
  reading: TableRoll | null;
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
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** Damage already rolled, with its bonuses. Dice text goes in `dice`. From 0 to 10,000. */
  damage?: number | null;
  /** Damage still to be rolled, such as "1d8+2". It adds to `damage`. 1 to 100 characters. */
  dice?: string | null;
  /** The attack's multipliers, without the x2 of a critical. A x1 is none. At most 8 items, each from 1 to 10. */
  multipliers?: ReadonlyArray<number> | null;
  /** Whether the attack roll was a natural 20. */
  critical?: boolean;
  /** The kind of harm, which names the table of critical effects. */
  damageType?: AlternatifDamageType;
  /** Whether it is only a nuisance, which never reaches body points, and so reads no table of effects. */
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

/** What killed a character. EXHAUSTION is 0 Constitution, whatever took it. */
export type AlternatifDeath = "WOUNDS" | "POISON" | "DISEASE" | "EXHAUSTION";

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
  /** What it does. Absent: SLEEP or PARALYSIS if that word is its whole name, in English or French, else OTHER. */
  incapacityKind: AlternatifIncapacityKind | null;
};

/** A poison's full or reduced effect. */
export type AlternatifDoseInput = {
  /** Wear damage, in healing indices of the victim. From 0 to 20. */
  indices?: number;
  /** Wear damage on top of the indices. 1 to 100 characters. */
  dice?: string | null;
  /** What the victim suffers while the poison lasts: sleep, blindness, drowsiness. 1 to 80 characters. */
  incapacity?: string | null;
  /** What it does. Absent: SLEEP or PARALYSIS if that word is its whole name, in English or French, else OTHER. */
  incapacityKind?: AlternatifIncapacityKind | null;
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
  /** Its entries, in any order. Their effects are written on the wound. At most 500 items. */
  rows?: ReadonlyArray<AlternatifEffectRowInput> | null;
  /** Random tables, to read where no row covers the roll. At most 6 items. */
  tables?: ReadonlyArray<AlternatifEffectTextsInput> | null;
};

/** A random table of critical effects, which gives their words and not their mechanics. */
export type AlternatifEffectTextsInput = {
  /** The table, as `rollTable` takes it. It must be rolled with a d100. */
  table: RandomTableInput | DocumentRef;
  /** The column that it serves for. Absent: every column that has no table of its own. */
  column?: AlternatifEffectColumn | null;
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
  target: AlternatifHealthInput | DocumentRef;
};

export type AlternatifExamineResolution = Resolution & {
  result: AlternatifExamineResult;
};

/** A sheet with everything that follows from it. */
export type AlternatifExamineResult = {
  /** The character, unchanged but for the endurance that a coma takes. */
  target: AlternatifHealth;
  /** The DC of the next healing roll, for a living character who lacks body points. */
  healingDc: number | null;
};

/** Constitution that the referee takes away. */
export type AlternatifExhaustInput = {
  /** The character. */
  target: AlternatifHealthInput | DocumentRef;
  /** How much. From 1 to 50. */
  points?: number;
  /** Why, which sets how it comes back. SPELL is the cost of casting a draining spell. EFFORT stops at 3. */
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
  target: AlternatifHealthInput | DocumentRef;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** Added to the critical save, or the whole score if the sheet has no class family. From -100 to 100. */
  criticalSaveBonus?: number;
  /** The victim's critical save. Absent: the sheet's. From -100 to 100. */
  criticalSaveScore?: number | null;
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
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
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
  /** The body points that heal it. Absent: those that it still lacks, adjusted to what the other shares leave. From 1 to 16. */
  points?: number | null;
};

/** A healing spell, ritual or potion. */
export type AlternatifHealingSpellInput = {
  /** The recipient. */
  target: AlternatifHealthInput | DocumentRef;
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
  /** The endurance left. Below 0 body points, the coma takes it before anything else happens. From 0 to 10,000. */
  endurance: number;
  /** The body points left. From -100,000,000 to 6. */
  body: number;
  /** Full endurance, before any exhaustion. From 0 to 10,000. */
  maxEndurance: number | null;
  /** The resources left. Absent: the whole threshold. From 0 to 60. */
  resources: number | null;
  /** How many of the missing resources a negative aura took. It counts for no more than are missing. From 0 to 60. */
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
  /** Whether a critical effect or a poison paralyses the character. */
  paralysed: boolean;
  /** Whether exhaustion has brought Constitution to 3 or less. */
  bedridden: boolean;
  /** Whether the character is alive, on their feet, and neither bedridden, paralysed nor put to sleep. */
  canAct: boolean;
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
  /** The endurance left. Below 0 body points, the coma takes it before anything else happens. From 0 to 10,000. */
  endurance: number;
  /** The body points left. From -100,000,000 to 6. */
  body?: number;
  /** Full endurance, before any exhaustion. From 0 to 10,000. */
  maxEndurance?: number | null;
  /** The resources left. Absent: the whole threshold. From 0 to 60. */
  resources?: number | null;
  /** How many of the missing resources a negative aura took. It counts for no more than are missing. From 0 to 60. */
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
  /** Whether a critical effect or a poison paralyses the character. Ignored: it is worked out afresh. */
  paralysed?: unknown;
  /** Whether exhaustion has brought Constitution to 3 or less. Ignored: it is worked out afresh. */
  bedridden?: unknown;
  /** Whether the character is alive, on their feet, and neither bedridden, paralysed nor put to sleep. Ignored: it is worked out afresh. */
  canAct?: unknown;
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
  target: AlternatifHealthInput | DocumentRef;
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

/** What an incapacity does. SLEEP and PARALYSIS stop all action, and OTHER is left to the referee. */
export type AlternatifIncapacityKind = "SLEEP" | "PARALYSIS" | "OTHER";

/** A curse or a bewitchment laid on a character. */
export type AlternatifLayCurseInput = {
  /** The victim. */
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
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

/** A moment to wait for. MOBILE is on one's feet, HEALED is full body points, WHOLE is nothing left to recover. */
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
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
  /** The wounds, the first to heal first. Those left out follow, in the order that they had. 1 to 40 items. */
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
  target: AlternatifHealthInput | DocumentRef;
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
  /** The whole days that it took. Absent if death or the end of the duration came first. */
  daysToMilestone: number | null;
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
  /** The time until an antidote ends it, which runs even while a spell holds it back. Absent: none was given. From 0 to 31,536,000. */
  secondsToAntidote: number | null;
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
  /** The time until an antidote ends it, which runs even while a spell holds it back. Absent: none was given. From 0 to 31,536,000. */
  secondsToAntidote?: number | null;
};

/** The strength of a creature's special attack. */
export type AlternatifPotency = "WEAK" | "NORMAL" | "POWERFUL" | "SUPERIOR" | "COLOSSAL";

/** Balms or poultices for a character. */
export type AlternatifPoulticeInput = {
  /** The character. */
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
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
  /** Unbroken hard effort, such as swimming or running. It stops while the character cannot act. */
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
  target: AlternatifHealthInput | DocumentRef;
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
  target: AlternatifHealthInput | DocumentRef;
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

/** A wound to roll an effect for. */
export type AlternatifRollEffectInput = {
  /** The body points that the victim has left. From -10 to 5. */
  bodyPoints: number;
  /** The kind of harm, which names the table. */
  damageType?: AlternatifDamageType;
  /** That table. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
};

export type AlternatifRollEffectResolution = Resolution & {
  result: AlternatifRollEffectResult;
};

/** Where to read a critical effect, and what the caller's table says there. */
export type AlternatifRollEffectResult = {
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
  /** Without an `effect`, what one of the caller's random tables says. It is not written on the wound. */
  reading: TableRoll | null;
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
  target: AlternatifHealthInput | DocumentRef;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** Damage already rolled, with its bonuses. Dice text goes in `dice`. From 0 to 10,000. */
  damage?: number | null;
  /** Damage still to be rolled, such as "1d8+2". It adds to `damage`. 1 to 100 characters. */
  dice?: string | null;
  /** The attack's multipliers, without the x2 of a critical. A x1 is none. At most 8 items, each from 1 to 10. */
  multipliers?: ReadonlyArray<number> | null;
  /** Whether the attack roll was a natural 20. */
  critical?: boolean;
  /** The kind of harm, which names the table of critical effects. */
  damageType?: AlternatifDamageType;
  /** Added to the critical save, or the whole score if the sheet has no class family. From -100 to 100. */
  criticalSaveBonus?: number;
  /** The victim's critical save. Absent: the sheet's. From -100 to 100. */
  criticalSaveScore?: number | null;
  /** The attacker's bonus to damage, which multipliers also apply to. From 0 to 10,000. */
  sneakBonus?: number;
  /** The DC of the critical save, which comes from the attacker's sneak attack score. A natural 20 needs none. From 0 to 100. */
  dc?: number | null;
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
  target: AlternatifHealthInput | DocumentRef;
  /** The table of critical effects for this kind of harm. Absent: only the d100 is reported. */
  effectTable?: AlternatifEffectTableInput | null;
  /** Added to the critical save, or the whole score if the sheet has no class family. From -100 to 100. */
  criticalSaveBonus?: number;
  /** The victim's critical save. Absent: the sheet's. From -100 to 100. */
  criticalSaveScore?: number | null;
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
  target: AlternatifHealthInput | DocumentRef;
  /** The rounds of violent action. From 1 to 100. */
  rounds?: number;
  /** Which of the sheet's wounds is at risk, from 0. Absent: the one that would heal next. From 0 to 39. */
  wound?: number | null;
  /** How the character lives meanwhile, should a fast or a frost be under way. It is never ideal rest. */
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

/** How much of a compendium entry arbitre resolves. */
export type Automation = "FULL" | "PARTIAL" | "NONE";

/** A character's six scores. */
export type BxAbilities = {
  /** Helps melee attacks, melee damage and forcing doors. From 3 to 18. */
  strength: number;
  /** Gives languages and literacy. From 3 to 18. */
  intelligence: number;
  /** Helps saves against magic. From 3 to 18. */
  wisdom: number;
  /** Helps armour class, missile attacks and individual initiative. From 3 to 18. */
  dexterity: number;
  /** Adds to every hit die. From 3 to 18. */
  constitution: number;
  /** Sways reactions and retainers. From 3 to 18. */
  charisma: number;
};

/** A character's six scores. */
export type BxAbilitiesInput = {
  /** Helps melee attacks, melee damage and forcing doors. From 3 to 18. */
  strength?: number;
  /** Gives languages and literacy. From 3 to 18. */
  intelligence?: number;
  /** Helps saves against magic. From 3 to 18. */
  wisdom?: number;
  /** Helps armour class, missile attacks and individual initiative. From 3 to 18. */
  dexterity?: number;
  /** Adds to every hit die. From 3 to 18. */
  constitution?: number;
  /** Sways reactions and retainers. From 3 to 18. */
  charisma?: number;
};

/** One of the six abilities, in the order that they are rolled. */
export type BxAbility = "STRENGTH" | "INTELLIGENCE" | "WISDOM" | "DEXTERITY" | "CONSTITUTION" | "CHARISMA";

/** A character attempting something hard. Give `score`, or `character` and `ability`. */
export type BxAbilityCheckInput = {
  /** The ability tested: Dexterity for a climb. From 3 to 18. */
  score?: number | null;
  /** Added to the roll: -4 for an easy task, +4 for a hard one. From -10 to 10. */
  difficulty?: number;
  /** The surface, if the task is a climb. */
  climb?: BxClimb | null;
  /** Whether the climber has the gear for a sheer face. */
  climbingGear?: boolean;
  /** A sheet, which gives the score. */
  character?: BxCharacterInput | DocumentRef | null;
  /** Which of the sheet's abilities is tested. Absent: Dexterity, for a climb. */
  ability?: BxAbility | null;
};

export type BxAbilityCheckResolution = Resolution & {
  result: BxAbilityCheckResult;
};

/** How the attempt went. */
export type BxAbilityCheckResult = {
  /** The d20 and the difficulty. Null for an easy climb. */
  total: number | null;
  /** Whether the total is at most the score. A natural 1 always succeeds, and a natural 20 never. */
  success: boolean;
};

/** What a combatant does in a round. */
export type BxAction = "MELEE" | "MISSILE" | "CAST" | "WITHDRAW" | "RETREAT" | "WAIT" | "FLEE" | "CLOSE" | "TURN_UNDEAD" | "USE_ITEM" | "THROW_OIL" | "THROW_HOLY_WATER" | "WAKE";

/** One member of the party. */
export type BxAdventurerInput = {
  /** Who it is. 1 to 80 characters. */
  name?: string | null;
  /** The sheet, to have it adjusted and levelled. Dead or petrified, it takes no share. */
  character?: BxCharacterInput | DocumentRef | null;
  /** Whether the member came back alive. */
  survived?: boolean;
  /** Whether this is a retainer, who takes a full share and earns half of it. */
  retainer?: boolean;
  /** Whether this retainer has no class yet. */
  normalHuman?: boolean;
  /** The referee's bonus or penalty. From -1,000,000 to 1,000,000. */
  bonusXp?: number;
};

/** What the book suggests to the referee. None of it binds. */
export type BxAdvice = "TOO_FEW" | "TOO_MANY" | "LEVELS_TOO_FAR_APART" | "PLACE_MORE_TREASURE" | "PLACE_LESS_TREASURE";

/** One combatant, when the fight is over. */
export type BxAftermath = {
  /** Who it is. */
  name: string | null;
  /** Hit points left. */
  hp: number;
  /** How its fight ended. */
  standing: BxStanding;
};

/** Whom an effect goes to when no target is named. One aimed at SELF can go to no one else. */
export type BxAim = "FOE" | "ALLY" | "SELF" | "ALL";

/** How ready a side is. Only an UNAWARE side rolls for surprise. */
export type BxAlertness = "UNAWARE" | "AWARE" | "SURPRISED";

/** The cosmic principle that a creature sides with. */
export type BxAlignment = "LAWFUL" | "NEUTRAL" | "CHAOTIC";

/** A suit of armour. Leather is light, and the others are heavy. */
export type BxArmor = "LEATHER" | "CHAINMAIL" | "PLATE_MAIL";

/** What strikes a vehicle. */
export type BxAssault = "NORMAL_WEAPON" | "MAGIC" | "GIANT_MONSTER" | "MOUNTED_WEAPON";

/** What a monster attacks with. TRAMPLE has +4 to hit a foe of human size or less. */
export type BxAttackForm = "WEAPON" | "BITE" | "CLAW" | "BEAK" | "HORN" | "TUSK" | "HOOF" | "TAIL" | "STING" | "SPIKE" | "TENTACLE" | "TOUCH" | "BLOW" | "TRAMPLE" | "ROCK" | "SPRAY" | "BREATH" | "GAZE" | "SONG" | "AURA" | "SWARM" | "MAGIC";

/** One attack. Give one of `thac0`, `attackBonus`, `hitDice`, class and level, or `character`. */
export type BxAttackInput = {
  /** The roll that hits armour class 0. From -10 to 30. */
  thac0?: number | null;
  /** 19 less the THAC0. From -11 to 29. */
  attackBonus?: number | null;
  /** A monster's hit dice, as printed: `2`, `3+1**`, `1-1 (3hp)`, `½`, `1hp`, or `NH` for a normal human. At most 60 characters. */
  hitDice?: string | null;
  /** The attacker's class. */
  characterClass?: BxClass | null;
  /** The level in that class. From 1 to 36. */
  level?: number | null;
  /** The attacker's sheet, which also gives Strength, Dexterity and the weapon in hand. */
  character?: BxCharacterInput | DocumentRef | null;
  /** The target's: the ascending one with ASCENDING. Absent: the attack is read against 9 [10]. From -20 to 40. */
  armorClass?: number | null;
  /** How the roll is read. */
  method?: BxAttackMethod;
  /** Any bonus or penalty to the roll that no other field gives. From -30 to 30. */
  modifier?: number;
  /** The damage dice. 1 to 100 characters. */
  damage?: string;
  /** Any bonus or penalty to damage that no other field gives. From -100 to 100. */
  damageModifier?: number;
  /** The attacker's Strength, which counts for melee attacks and their damage. From 3 to 18. */
  strength?: number | null;
  /** The attacker's Dexterity, which counts for missile attacks and not for their damage. From 3 to 18. */
  dexterity?: number | null;
  /** The weapon used, for its ranges, its damage die and the class's limits. Absent: the sheet's. */
  weapon?: BxWeapon | null;
  /** Whether the weapon's own die replaces the usual 1d6. */
  variableDamage?: boolean;
  /** The weapon's enchantment, added to attack and damage. A negative one is a curse. Absent: the sheet's. From -5 to 5. */
  weaponBonus?: number;
  /** What the weapon gives instead against this kind of creature. From -5 to 5. */
  bonusAgainstTarget?: number | null;
  /** Whether the attack is shot or thrown. `range`, or a weapon that is only a missile, implies it. */
  missile?: boolean;
  /** The range band. Absent: worked out from `meters` and the weapon, or else no modifier. */
  range?: BxRange | null;
  /** The distance to the target. From 0 to 10,000. */
  meters?: number | null;
  /** The penalty to a missile for partial cover. From 0 to 4. */
  cover?: number;
  /** What the referee takes off attack and damage for fighting in water. From 0 to 10. */
  waterPenalty?: number;
  /** Everything else that bears on the attack. At most 25 items. */
  circumstances?: ReadonlyArray<BxCircumstance> | null;
  /** How much of the armour class comes from a shield, which is lost from behind or in retreat. From 0 to 6. */
  targetShield?: number;
  /** What the target is immune to. */
  targetImmunity?: BxImmunity | null;
  /** Whether an INVULNERABLE attacker, or one of 5 or more hit dice, counts as magical. */
  mightyMonstersHarm?: boolean;
  /** The target's hit points, to learn whether it falls. From 1 to 10,000. */
  targetHp?: number | null;
  /** The subdual damage that it has already taken. From 0 to 10,000. */
  targetSubdualDamage?: number;
  /** The target's id and kinds, such as `undead`, for a magic weapon's greater bonus. `enchanted` breaks a ward. At most 20 items, each 1 to 80 characters. */
  targetKinds?: ReadonlyArray<string> | null;
};

/** How an attack is read. The matrix never asks for less than 2 or more than 20; the other two may. */
export type BxAttackMethod = "MATRIX" | "THAC0" | "ASCENDING";

export type BxAttackResolution = Resolution & {
  result: BxAttackResult;
};

/** How the attack went. */
export type BxAttackResult = {
  /** What the d20 and its modifiers had to reach. 0 against a helpless target. */
  needed: number;
  /** The d20 and its modifiers, without the attack bonus. 0 against a helpless target. */
  total: number;
  /** Whether it hit. With no target: whether it would hit armour class 9 [10]. */
  hit: boolean;
  /** The damage dealt: 0 on a miss or against an immune target, and otherwise at least 1. */
  damage: number;
  /** The best armour class that the roll hits, in the method's scale. Null if it hits all, or none. */
  armorClassHit: number | null;
  /** True for a natural 20, a total of 20 on the matrix, or a helpless target. */
  hitsAnyArmorClass: boolean;
  /** The target's hit points left, if they were given. */
  targetHp: number | null;
  /** All the subdual damage that the target has taken. */
  targetSubdualDamage: number;
  /** Whether the target dies. */
  killed: boolean;
  /** Whether it yields. */
  subdued: boolean;
  /** The attacker's sheet, if one was given: a magic weapon is now identified, and a magic arrow is gone. */
  character: BxCharacter | null;
};

/** How monsters take to the party. */
export type BxAttitude = "ATTACKS" | "UNFRIENDLY" | "UNCERTAIN" | "INDIFFERENT" | "FRIENDLY";

/** What one member earns. */
export type BxAward = {
  /** Who it is. */
  name: string | null;
  /** The experience kept. Without a sheet, prime requisites and the cap are still to apply. */
  xp: number;
  /** Whether a normal human now takes a class. */
  mustChooseClass: boolean;
  /** The new sheet, for a survivor who came with one. */
  advancement: BxLevelUpResult | null;
};

/** What a party achieved in one adventure. */
export type BxAwardExperienceInput = {
  /** Everyone who set out, retainers included. 1 to 50 items. */
  party: ReadonlyArray<BxAdventurerInput>;
  /** The monsters defeated. At most 100 items. */
  monsters?: ReadonlyArray<BxDefeatedInput> | null;
  /** The value of the treasure brought back, leaving out magic items, in gold pieces. JSON may give a fraction. From 0 to 100,000,000. */
  treasureGp?: number;
  /** More treasure, with its fraction, which GraphQL's `treasureGp` cannot take. Only whole pieces earn XP. From 0 to 100,000,000. */
  valueGp?: number;
};

export type BxAwardExperienceResolution = Resolution & {
  result: BxAwardExperienceResult;
};

/** The experience, divided. */
export type BxAwardExperienceResult = {
  /** From monsters. */
  monsterXp: number;
  /** From monsters and treasure. */
  totalXp: number;
  /** Each survivor's equal share, rounded down. */
  share: number;
  /** Each member, in order. */
  awards: Array<BxAward>;
};

/** What a fugitive drops before pursuers who want it. */
export type BxBait = "TREASURE" | "FOOD";

/** A weapon's greater bonus against some foes. */
export type BxBane = {
  /** A monster's id, which covers its leaders; one of its `kinds`; or `regenerating`. 1 to 80 characters. */
  against: string;
  /** What it gives instead of its usual bonus. From -5 to 5. */
  bonus: number;
};

/** A weapon's greater bonus against some foes. */
export type BxBaneInput = {
  /** A monster's id, which covers its leaders; one of its `kinds`; or `regenerating`. 1 to 80 characters. */
  against: string;
  /** What it gives instead of its usual bonus. From -5 to 5. */
  bonus: number;
};

/** A fight between two rounds. Send it back as it came. */
export type BxBattle = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion: number;
  /** How attacks are read. */
  method: BxAttackMethod;
  /** Whether each weapon deals its own die, and not 1d6. */
  variableDamage: boolean;
  /** Whether each combatant rolls initiative. */
  individualInitiative: boolean;
  /** What a tied initiative means. */
  ties: BxTie;
  /** Whether a monster with an immunity, or with 5 or more hit dice, counts as magical. */
  mightyMonstersHarm: boolean;
  /** The width of a passage: two fight abreast for each 3 m. Absent: everyone can reach a foe. From 1.5 to 90. */
  passageMeters: number | null;
  /** How many of each side can fight in melee at once, if the referee sets it, as for small folk. From 1 to 60. */
  abreast: number | null;
  /** Whether it is fought in the wilderness or on water, where a withdrawal or retreat goes three times as far. */
  outdoors: boolean;
  /** The gap between the two fronts. Absent: no distances are kept, and everyone can reach everyone. From 0 to 10,000. */
  meters: number | null;
  /** The first side. */
  party: BxSide;
  /** The second. */
  monsters: BxSide;
  /** The rounds played so far. From 0 to 100,000. */
  round: number;
  /** Who has the initiative in the next round, if the encounter has already rolled it. */
  first: BxCamp | null;
  /** The orders given so far for the next round. At most 120 items. */
  orders: Array<BxOrder>;
  /** Whether its treasure and experience have been shared out, which is done only once. */
  looted: boolean;
};

/** A fight between two rounds. Send it back as it came. */
export type BxBattleInput = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion?: number;
  /** How attacks are read. */
  method?: BxAttackMethod;
  /** Whether each weapon deals its own die, and not 1d6. */
  variableDamage?: boolean;
  /** Whether each combatant rolls initiative. */
  individualInitiative?: boolean;
  /** What a tied initiative means. */
  ties?: BxTie;
  /** Whether a monster with an immunity, or with 5 or more hit dice, counts as magical. */
  mightyMonstersHarm?: boolean;
  /** The width of a passage: two fight abreast for each 3 m. Absent: everyone can reach a foe. From 1.5 to 90. */
  passageMeters?: number | null;
  /** How many of each side can fight in melee at once, if the referee sets it, as for small folk. From 1 to 60. */
  abreast?: number | null;
  /** Whether it is fought in the wilderness or on water, where a withdrawal or retreat goes three times as far. */
  outdoors?: boolean;
  /** The gap between the two fronts. Absent: no distances are kept, and everyone can reach everyone. From 0 to 10,000. */
  meters?: number | null;
  /** The first side. */
  party: BxSideInput;
  /** The second. */
  monsters: BxSideInput;
  /** The rounds played so far. From 0 to 100,000. */
  round?: number;
  /** Who has the initiative in the next round, if the encounter has already rolled it. */
  first?: BxCamp | null;
  /** The orders given so far for the next round. At most 120 items. */
  orders?: ReadonlyArray<BxOrderInput> | null;
  /** Whether its treasure and experience have been shared out, which is done only once. */
  looted?: boolean;
};

/** A spell, by `id` or by its effect. With no `id`, no damage and no `disables`, the referee rules. */
export type BxBattleSpell = {
  /** A spell of the compendium or of the caster's memory, by name. Other fields given override it. 1 to 80 characters. */
  id: string | null;
  /** Its damage, rolled once for all targets. 1 to 100 characters. */
  damage: string | null;
  /** Whether it puts its targets out of the fight, as sleep or a charm would. */
  disables: boolean;
  /** The save that halves its damage and negates the rest. Absent: none. */
  save: BxSaveCategory | null;
  /** How many foes it strikes, in order from the caster's target. From 1 to 60. */
  targets: number;
};

/** A spell, by `id` or by its effect. With no `id`, no damage and no `disables`, the referee rules. */
export type BxBattleSpellInput = {
  /** A spell of the compendium or of the caster's memory, by name. Other fields given override it. 1 to 80 characters. */
  id?: string | null;
  /** Its damage, rolled once for all targets. 1 to 100 characters. */
  damage?: string | null;
  /** Whether it puts its targets out of the fight, as sleep or a charm would. */
  disables?: boolean;
  /** The save that halves its damage and negates the rest. Absent: none. */
  save?: BxSaveCategory | null;
  /** How many foes it strikes, in order from the caster's target. From 1 to 60. */
  targets?: number;
};

/** One member of the party, with a load. */
export type BxBearerInput = {
  /** Who it is. 1 to 80 characters. */
  name?: string | null;
  /** Armour, weapons and gear, as on a sheet. */
  equipment?: BxEquipmentInput | null;
  /** The treasure carried. */
  loot?: BxLootInput | null;
  /** BASIC only: whether the referee finds the treasure bulky enough to slow its bearer. */
  significantTreasure?: boolean;
  /** A sheet, which gives the equipment, the magic items, and its gold as that many coins. */
  character?: BxCharacterInput | DocumentRef | null;
};

/** Two vehicles drawing alongside. */
export type BxBoardingInput = {
  /** Whether both crews want to board. */
  bothWilling?: boolean;
};

export type BxBoardingResolution = Resolution & {
  result: BxBoardingResult;
};

/** Whether they grapple. */
export type BxBoardingResult = {
  /** Whether the boarders can cross, at -2 to attack and armour class for one round. */
  boarded: boolean;
  /** The d6, if one side resists. */
  roll: number | null;
};

/** A flyer dropping something on those below. */
export type BxBombingInput = {
  /** The height of the drop. Bombs can be aimed from 100 m at most. From 1 to 10,000. */
  altitudeMeters: number;
  /** The bomb's damage. The default suits a flyer that can lift a human, over a 3 m square. 1 to 100 characters. */
  damage?: string;
};

export type BxBombingResolution = Resolution & {
  result: BxBombingResult;
};

/** Where the bomb fell. */
export type BxBombingResult = {
  /** The d20. */
  roll: number;
  /** Whether it struck, on 16 or more. */
  hit: boolean;
  /** The damage to everyone in its area. */
  damage: number;
};

/** What a spell improves. */
export type BxBoon = "ATTACK" | "DAMAGE" | "ARMOR_CLASS" | "SAVES" | "MOVEMENT" | "MORALE" | "ABILITY_SCORE";

/** What kind of body a creature has. HUMAN covers demi-humans. */
export type BxBuild = "HUMAN" | "HUMANOID" | "OTHER";

/** What a flying mount carries. */
export type BxBurden = "SMALL_PERSON" | "ADULT" | "HORSE" | "ELEPHANT";

/** One of the two sides, or both at once. */
export type BxCamp = "PARTY" | "MONSTERS" | "BOTH";

/** A caster letting a spell go. */
export type BxCastSpellInput = {
  /** The caster's sheet. */
  character: BxCharacterInput | DocumentRef;
  /** A memorised spell, by its id or name. The name of its reversed form casts that form. 1 to 80 characters. */
  spell: string;
  /** The other characters that it is cast on. Absent: the caster, unless it harms. At most 24 items. */
  targets?: ReadonlyArray<BxCharacterInput | DocumentRef> | null;
  /** Which use of the spell, where it has several: `rain` for Control Weather, `scant` for Teleport. 1 to 80 characters. */
  use?: string | null;
  /** The monster that Polymorph Others makes of its target. Absent: a giant rat. 1 to 80 characters. */
  form?: string | null;
  /** For raising the dead: how long the target has been dead. From 0 to 10,000. */
  daysDead?: number;
  /** Whether its reversed form is cast. */
  reversed?: boolean;
  /** Whatever is in the way. At most 9 items. */
  hindrances?: ReadonlyArray<BxHindrance> | null;
  /** What this spell improves. At most 7 items. */
  improves?: ReadonlyArray<BxBoon> | null;
  /** What other spells already improve for the same target. Magic items do not count. At most 7 items. */
  alreadyImproved?: ReadonlyArray<BxBoon> | null;
  /** A spell that the caster is keeping up by concentration. 1 to 80 characters. */
  concentratingOn?: string | null;
  /** Whether the deity would excuse it: dire need for a lawful cleric, an ally of the faith for a chaotic one. */
  justified?: boolean;
  /** For a neutral cleric: which form the deity allows. */
  deityPrefersReversed?: boolean;
};

export type BxCastSpellResolution = Resolution & {
  result: BxCastSpellResult;
};

/** What comes of it. */
export type BxCastSpellResult = {
  /** The sheet, with one copy of the spell gone. */
  character: BxCharacter;
  /** The sheets of those that it was cast on. */
  targets: Array<BxCharacter>;
  /** False if it was interrupted, or cast inside an Anti-Magic Shell. */
  takesEffect: boolean;
  /** The improvements that count: those that no other spell already gives. */
  improves: Array<BxBoon>;
  /** Whether the spell that was being kept up ends. */
  concentrationLost: boolean;
  /** Whether the deity may take offence. The penalty is the referee's, such as -1 to attack. */
  risksDisfavor: boolean;
};

/** Which side alone is surprised. */
export type BxCaughtUnawares = "FUGITIVES" | "PURSUERS";

/** An action that no rule covers, at odds that the referee sets. Give one of the two. */
export type BxChanceInput = {
  /** The chance in 6. From 0 to 6. */
  inSix?: number | null;
  /** The chance in percent. From 0 to 100. */
  percent?: number | null;
};

export type BxChanceResolution = Resolution & {
  result: BxChanceResult;
};

/** Whether it comes off. */
export type BxChanceResult = {
  /** The d6 or the d100. */
  roll: number;
  /** Whether the roll is at most the chance. */
  success: boolean;
};

/** An adventurer. Give one of `characterClass` and `customClass`. */
export type BxCharacter = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion: number;
  /** What the character is called. 1 to 80 characters. */
  name: string | null;
  /** One of the seven classes. */
  characterClass: BxClass | null;
  /** A class of the caller's own. */
  customClass: BxClassTable | null;
  /** The experience level. From 1 to 36. */
  level: number;
  /** Experience points: at least what the level takes. From 0 to 1,000,000,000. */
  xp: number;
  /** The alignment, which also sets the one alignment language known. */
  alignment: BxAlignment;
  /** The six scores. */
  abilities: BxAbilities;
  /** Hit points when unhurt. From 1 to 10,000. */
  maxHp: number;
  /** Hit points left. At 0 the character is dead. From 0 to 10,000. */
  hp: number;
  /** The hit points that each level brought, if known: energy drain takes back the last. At most 36 items, each from 0 to 10,000. */
  hpByLevel: Array<number>;
  /** What is worn and carried. */
  equipment: BxEquipment;
  /** Magic items. A magic suit or shield in use replaces that of `equipment`, and magic weapons come first. At most 50 items. */
  items: Array<BxItem>;
  /** The turns that the torch or lantern in hand will still burn. From 0 to 24. */
  lightTurns: number;
  /** How many torches are gone from the bundle of six that is open. From 0 to 5. */
  torchesBurnt: number;
  /** Money, in gold pieces. From 0 to 100,000,000. */
  gold: number;
  /** Languages known besides Common and the alignment language. At most 20 items, each 1 to 80 characters. */
  languages: Array<string>;
  /** The spells in an arcane caster's book. At most 54 items. */
  spellBook: Array<BxSpell>;
  /** The spells in memory, one entry for each copy. At most 54 items. */
  memorized: Array<BxSpell>;
  /** With slowed healing: the days of rest so far, of those that a roll takes. From 0 to 9. */
  restCarried: number;
  /** What spells, monsters and items have left on the character, each with its cause and the time left. At most 30 items. */
  conditions: Array<BxCondition>;
  /** What the six scores are worth. */
  modifiers: BxModifiers;
  /** Descending armour class, with armour, Dexterity, and a shield unless the weapon in hand takes two. Conditions are left out: a fight or a trap adds them. */
  armorClass: number;
  /** The same armour class, for tables that count upward. */
  ascendingArmorClass: number;
  /** The roll that hits armour class 0. */
  thac0: number;
  /** What is added to the d20 against an ascending armour class. */
  attackBonus: number;
  /** The rolls that hit armour class 9, 8 and so on down to 0. */
  attackValues: Array<number>;
  /** The saving throws. */
  saves: BxSaves;
  /** Spells memorised at once, from spell level 1. */
  spellSlots: Array<number>;
  /** Base movement in metres, by basic encumbrance and without treasure. */
  speed: number;
  /** How the prime requisites change the experience earned, in percent. */
  xpPercent: number;
  /** The experience still missing for the next level: 0 at the class's last. */
  xpToNextLevel: number;
};

/** An adventurer. Give one of `characterClass` and `customClass`. */
export type BxCharacterInput = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion?: number;
  /** What the character is called. 1 to 80 characters. */
  name?: string | null;
  /** One of the seven classes. */
  characterClass?: BxClass | null;
  /** A class of the caller's own. */
  customClass?: BxClassTableInput | null;
  /** The experience level. From 1 to 36. */
  level?: number;
  /** Experience points: at least what the level takes. From 0 to 1,000,000,000. */
  xp?: number;
  /** The alignment, which also sets the one alignment language known. */
  alignment?: BxAlignment;
  /** The six scores. */
  abilities?: BxAbilitiesInput | null;
  /** Hit points when unhurt. From 1 to 10,000. */
  maxHp: number;
  /** Hit points left. At 0 the character is dead. From 0 to 10,000. */
  hp: number;
  /** The hit points that each level brought, if known: energy drain takes back the last. At most 36 items, each from 0 to 10,000. */
  hpByLevel?: ReadonlyArray<number> | null;
  /** What is worn and carried. */
  equipment?: BxEquipmentInput | null;
  /** Magic items. A magic suit or shield in use replaces that of `equipment`, and magic weapons come first. At most 50 items. */
  items?: ReadonlyArray<BxItemInput | DocumentRef> | null;
  /** The turns that the torch or lantern in hand will still burn. From 0 to 24. */
  lightTurns?: number;
  /** How many torches are gone from the bundle of six that is open. From 0 to 5. */
  torchesBurnt?: number;
  /** Money, in gold pieces. From 0 to 100,000,000. */
  gold?: number;
  /** Languages known besides Common and the alignment language. At most 20 items, each 1 to 80 characters. */
  languages?: ReadonlyArray<string> | null;
  /** The spells in an arcane caster's book. At most 54 items. */
  spellBook?: ReadonlyArray<BxSpellInput | DocumentRef> | null;
  /** The spells in memory, one entry for each copy. At most 54 items. */
  memorized?: ReadonlyArray<BxSpellInput | DocumentRef> | null;
  /** With slowed healing: the days of rest so far, of those that a roll takes. From 0 to 9. */
  restCarried?: number;
  /** What spells, monsters and items have left on the character, each with its cause and the time left. At most 30 items. */
  conditions?: ReadonlyArray<BxConditionInput> | null;
  /** What the six scores are worth. Ignored: it is worked out afresh. */
  modifiers?: unknown;
  /** Descending armour class, with armour, Dexterity, and a shield unless the weapon in hand takes two. Conditions are left out: a fight or a trap adds them. Ignored: it is worked out afresh. */
  armorClass?: unknown;
  /** The same armour class, for tables that count upward. Ignored: it is worked out afresh. */
  ascendingArmorClass?: unknown;
  /** The roll that hits armour class 0. Ignored: it is worked out afresh. */
  thac0?: unknown;
  /** What is added to the d20 against an ascending armour class. Ignored: it is worked out afresh. */
  attackBonus?: unknown;
  /** The rolls that hit armour class 9, 8 and so on down to 0. Ignored: it is worked out afresh. */
  attackValues?: unknown;
  /** The saving throws. Ignored: it is worked out afresh. */
  saves?: unknown;
  /** Spells memorised at once, from spell level 1. Ignored: it is worked out afresh. */
  spellSlots?: unknown;
  /** Base movement in metres, by basic encumbrance and without treasure. Ignored: it is worked out afresh. */
  speed?: unknown;
  /** How the prime requisites change the experience earned, in percent. Ignored: it is worked out afresh. */
  xpPercent?: unknown;
  /** The experience still missing for the next level: 0 at the class's last. Ignored: it is worked out afresh. */
  xpToNextLevel?: unknown;
};

/** Whether the other side follows. BY_REACTION: on a reaction roll of 5 or less. */
export type BxChase = "PURSUES" | "LETS_GO" | "BY_REACTION";

/** Something that bears on an attack. It is about the attacker unless it starts with TARGET. */
export type BxCircumstance = "FROM_BEHIND" | "UNARMED" | "SUBDUING" | "SILVER_WEAPON" | "INVULNERABLE" | "BLIND" | "CASTING" | "RETREATING" | "ALREADY_ATTACKED" | "MISSED_DUNGEON_REST" | "MISSED_TRAVEL_REST" | "EXHAUSTED" | "BOARDING" | "DISFAVORED" | "UNSTABLE_FOOTING" | "UNDERWATER" | "OUTDOORS" | "TARGET_HELPLESS" | "TARGET_RETREATING" | "TARGET_EXHAUSTED" | "TARGET_BOARDING" | "TARGET_IN_TOTAL_COVER" | "TARGET_UNINTELLIGENT" | "BACKSTAB" | "HALFLING_AIM";

/** Someone with a claim on the treasure. */
export type BxClaimantInput = {
  /** Who it is. 1 to 80 characters. */
  name?: string | null;
  /** The shares due: 0.5 for the usual retainer. From 0.01 to 100. */
  shares?: number;
  /** Whether this player rolls for the order of choosing magic items. */
  picksItems?: boolean;
  /** The sheet, to have the whole gold pieces of the share added to it. Dead or petrified, it takes no share. */
  character?: BxCharacterInput | DocumentRef | null;
};

/** One of the seven classes. */
export type BxClass = "CLERIC" | "DWARF" | "ELF" | "FIGHTER" | "HALFLING" | "MAGIC_USER" | "THIEF";

/** One line of a class's progression. */
export type BxClassLevel = {
  /** The experience that reaches this level. From 0 to 1,000,000,000. */
  xp: number;
  /** Whether this level brings a hit die, to which Constitution applies. */
  rollsHitDie: boolean;
  /** Hit points that this level brings instead of a die, or on top of it. From 0 to 20. */
  flatHitPoints: number;
  /** The roll that hits armour class 0. From -10 to 30. */
  thac0: number;
  /** The saving throws. */
  saves: BxSaves;
  /** Spells memorised at once, from spell level 1. At most 6 items, each from 0 to 9. */
  spellSlots: Array<number>;
};

/** One line of a class's progression. */
export type BxClassLevelInput = {
  /** The experience that reaches this level. From 0 to 1,000,000,000. */
  xp: number;
  /** Whether this level brings a hit die, to which Constitution applies. */
  rollsHitDie?: boolean;
  /** Hit points that this level brings instead of a die, or on top of it. From 0 to 20. */
  flatHitPoints?: number;
  /** The roll that hits armour class 0. From -10 to 30. */
  thac0: number;
  /** The saving throws. */
  saves: BxSavesInput;
  /** Spells memorised at once, from spell level 1. At most 6 items, each from 0 to 9. */
  spellSlots?: ReadonlyArray<number> | null;
};

/** A class that the scores qualify for. */
export type BxClassOption = {
  /** The class. Null: the caller's own. */
  characterClass: BxClass | null;
  /** How the scores would change the experience earned, in percent. */
  xpPercent: number;
};

/** A class, in full. */
export type BxClassTable = {
  /** What the class is called. 1 to 80 characters. */
  name: string;
  /** The scores needed to take it. At most 6 items. */
  requirements: Array<BxMinimumScore>;
  /** The abilities that may be raised at creation. 1 to 3 items. */
  primeRequisites: Array<BxAbility>;
  /** Abilities that this class may not lower at creation. At most 3 items. */
  neverLowered: Array<BxAbility>;
  /** The first that a character meets applies. Empty: the usual table, for a single prime requisite. At most 10 items. */
  xpAdjustments: Array<BxXpAdjustment>;
  /** The sides of its hit die. From 4 to 12. */
  hitDie: number;
  /** The armour that it may wear. At most 3 items. */
  armor: Array<BxArmor>;
  /** Whether it may carry a shield. */
  shield: boolean;
  /** The weapons that it may use. Absent: all. At most 22 items. */
  weapons: Array<BxWeapon> | null;
  /** The kind of spells that it casts. */
  magic: BxMagic | null;
  /** Its native languages, besides Common and the alignment language. At most 10 items, each 1 to 80 characters. */
  languages: Array<string>;
  /** Its progression, from level 1. 1 to 36 items. */
  levels: Array<BxClassLevel>;
};

/** A class, in full. */
export type BxClassTableInput = {
  /** What the class is called. 1 to 80 characters. */
  name: string;
  /** The scores needed to take it. At most 6 items. */
  requirements?: ReadonlyArray<BxMinimumScoreInput> | null;
  /** The abilities that may be raised at creation. 1 to 3 items. */
  primeRequisites: ReadonlyArray<BxAbility>;
  /** Abilities that this class may not lower at creation. At most 3 items. */
  neverLowered?: ReadonlyArray<BxAbility> | null;
  /** The first that a character meets applies. Empty: the usual table, for a single prime requisite. At most 10 items. */
  xpAdjustments?: ReadonlyArray<BxXpAdjustmentInput> | null;
  /** The sides of its hit die. From 4 to 12. */
  hitDie: number;
  /** The armour that it may wear. At most 3 items. */
  armor?: ReadonlyArray<BxArmor> | null;
  /** Whether it may carry a shield. */
  shield?: boolean;
  /** The weapons that it may use. Absent: all. At most 22 items. */
  weapons?: ReadonlyArray<BxWeapon> | null;
  /** The kind of spells that it casts. */
  magic?: BxMagic | null;
  /** Its native languages, besides Common and the alignment language. At most 10 items, each 1 to 80 characters. */
  languages?: ReadonlyArray<string> | null;
  /** Its progression, from level 1. 1 to 36 items. */
  levels: ReadonlyArray<BxClassLevelInput>;
};

/** What is climbed: an EASY slope needs no check, and a SHEER face needs gear or a thief's skill. */
export type BxClimb = "EASY" | "DIFFICULT" | "SHEER";

/** A heap of coins. */
export type BxCoins = {
  /** Copper pieces: 100 to the gold piece. From 0 to 100,000,000. */
  copper: number;
  /** Silver pieces: 10 to the gold piece. From 0 to 100,000,000. */
  silver: number;
  /** Electrum pieces: 2 to the gold piece. From 0 to 100,000,000. */
  electrum: number;
  /** Gold pieces. From 0 to 100,000,000. */
  gold: number;
  /** Platinum pieces: 5 gold pieces each. From 0 to 100,000,000. */
  platinum: number;
};

/** A heap of coins. */
export type BxCoinsInput = {
  /** Copper pieces: 100 to the gold piece. From 0 to 100,000,000. */
  copper?: number;
  /** Silver pieces: 10 to the gold piece. From 0 to 100,000,000. */
  silver?: number;
  /** Electrum pieces: 2 to the gold piece. From 0 to 100,000,000. */
  electrum?: number;
  /** Gold pieces. From 0 to 100,000,000. */
  gold?: number;
  /** Platinum pieces: 5 gold pieces each. From 0 to 100,000,000. */
  platinum?: number;
};

/** Ten seconds of a fight. Give `fight`, or `party` and `monsters`. */
export type BxCombatRoundInput = {
  /** How attacks are read. */
  method?: BxAttackMethod;
  /** Whether each weapon deals its own die, and not 1d6. */
  variableDamage?: boolean;
  /** Whether each combatant rolls initiative. */
  individualInitiative?: boolean;
  /** What a tied initiative means. */
  ties?: BxTie;
  /** Whether a monster with an immunity, or with 5 or more hit dice, counts as magical. */
  mightyMonstersHarm?: boolean;
  /** The width of a passage: two fight abreast for each 3 m. Absent: everyone can reach a foe. From 1.5 to 90. */
  passageMeters?: number | null;
  /** How many of each side can fight in melee at once, if the referee sets it, as for small folk. From 1 to 60. */
  abreast?: number | null;
  /** Whether it is fought in the wilderness or on water, where a withdrawal or retreat goes three times as far. */
  outdoors?: boolean;
  /** The gap between the two fronts. Absent: no distances are kept, and everyone can reach everyone. From 0 to 10,000. */
  meters?: number | null;
  /** The fight, as an encounter or the last round gave it. */
  fight?: BxBattleInput | DocumentRef | null;
  /** Without `fight`: the first side. */
  party?: BxSideInput | null;
  /** Without `fight`: the second. */
  monsters?: BxSideInput | null;
  /** Orders for the next round alone. A later one replaces an earlier one, and those left out act by themselves. At most 120 items. */
  orders?: ReadonlyArray<BxOrderInput> | null;
};

export type BxCombatRoundResolution = Resolution & {
  result: BxCombatRoundResult;
};

/** The fight after the round. */
export type BxCombatRoundResult = {
  /** The fight, to send into the next round. Its sheets carry their wounds and conditions. */
  fight: BxBattle;
  /** The first side, as in `fight`. */
  party: BxSide;
  /** The second. */
  monsters: BxSide;
  /** Who holds the field. */
  winner: BxVictor;
  /** How many of the party are dead. */
  partyDeaths: number;
  /** How many of the monsters are. */
  monsterDeaths: number;
};

/** A monster or adventurer, or several alike. Give one of `monster`, `character`, `hitDice`, or class and level. */
export type BxCombatant = {
  /** What to call it. 1 to 80 characters. */
  name: string | null;
  /** How many there are. They come back from a round one by one. From 1 to 60. */
  count: number;
  /** A monster, such as `{"id": "ghoul"}`, which gives every figure and power. */
  monster: BxMonster | null;
  /** A monster's hit dice, as printed: `2`, `3+1**`, `1-1 (3hp)`, `½`, `1hp`, or `NH` for a normal human. At most 60 characters. */
  hitDice: string | null;
  /** The class of an adventurer who has no sheet. */
  characterClass: BxClass | null;
  /** The level in that class. From 1 to 36. */
  level: number | null;
  /** A sheet, which gives hit points, armour class, modifiers, saves and the weapon in hand. */
  character: BxCharacter | null;
  /** Hit points left, without a sheet. Absent: they are rolled. From 0 to 10,000. */
  hp: number | null;
  /** Hit points when unhurt, without a sheet. Absent, or below `hp`: it is unhurt. From 1 to 10,000. */
  maxHp: number | null;
  /** Descending armour class, whatever the method. Required without a sheet or a `monster`. From -20 to 40. */
  armorClass: number | null;
  /** Without a sheet: whether one point of it comes from a shield. */
  shield: boolean;
  /** A THAC0 other than the one that hit dice or class give. From -10 to 30. */
  thac0: number | null;
  /** The hit dice that a monster saves as, if not its own. 0: a normal human. From 0 to 50. */
  saveAs: number | null;
  /** The damage of each attack in a round, such as `["1d3", "1d3", "1d6"]`. Empty: one attack, by weapon. At most 10 items, each 1 to 100 characters. */
  damage: Array<string>;
  /** The weapon in hand. Absent: a sheet's first weapon that suits the action. */
  weapon: BxWeapon | null;
  /** Its enchantment. From -5 to 5. */
  weaponBonus: number;
  /** Whether its attacks are silver. */
  silver: boolean;
  /** Any other bonus or penalty to attack. From -30 to 30. */
  modifier: number;
  /** Any other bonus or penalty to damage. From -30 to 30. */
  damageModifier: number;
  /** Added to individual initiative, on top of a sheet's Dexterity. From -5 to 5. */
  initiativeModifier: number;
  /** What cannot hurt it. */
  immunity: BxImmunity | null;
  /** Base movement in metres, for a withdrawal or retreat. Absent: the sheet's, or 36. From 0 to 1,000. */
  speed: number | null;
  /** What it declares. Absent: CAST if it has a spell, MISSILE if its weapon only flies, or else MELEE. */
  action: BxAction | null;
  /** The spell that it will cast. It is gone once cast or interrupted, or if its caster is disabled meanwhile. */
  spell: BxBattleSpell | null;
  /** Whom it attacks, by place on the other side from 0. Absent, gone, charmed or out of reach: the foe opposite. At least 0 and under 60. */
  target: number | null;
  /** Subdual damage taken. From 0 to 10,000. */
  subdualDamage: number;
  /** Whether it is still in the fight. One who is DISABLED with no condition is attacked only as a `target`. */
  standing: BxStanding;
  /** The condition that keeps it DISABLED. Once that is gone, it fights again. A round fills it in. ENCHANTED: something else does too, so it stays DISABLED. */
  disabledBy: BxConditionKind | null;
  /** Its conditions, without a sheet. At most 30 items. */
  conditions: Array<BxCondition>;
  /** The spells in its memory, without a sheet. At most 54 items. */
  spells: Array<BxSpell>;
  /** How far it stands behind its side's front, where the fight has `meters`. Negative: it fell ahead of it. From -10,000 to 10,000. */
  behind: number;
  /** Whether an order to FLEE still holds. Its `action` waits until another order, or until it is cornered. */
  flees: boolean;
  /** The rounds that it has run in this fight, since it was last exhausted. From 0 to 30. */
  roundsRun: number;
  /** How it looks at a monster that has a gaze. */
  eyes: BxEyes;
  /** Whether it has failed to turn these undead, and so tries again only by order. */
  turningFailed: boolean;
  /** What a monster's powers carry from round to round. */
  state: BxMonsterState | null;
  /** The range band of its missiles. Absent: no modifier. */
  range: BxRange | null;
  /** The penalty to its missiles for the foes' partial cover. From 0 to 4. */
  cover: number;
  /** What bears on it for the whole fight, such as EXHAUSTED, BLIND or a missed rest. At most 8 items. */
  circumstances: Array<BxCircumstance>;
};

/** A monster or adventurer, or several alike. Give one of `monster`, `character`, `hitDice`, or class and level. */
export type BxCombatantInput = {
  /** What to call it. 1 to 80 characters. */
  name?: string | null;
  /** How many there are. They come back from a round one by one. From 1 to 60. */
  count?: number;
  /** A monster, such as `{"id": "ghoul"}`, which gives every figure and power. */
  monster?: BxMonsterInput | DocumentRef | null;
  /** A monster's hit dice, as printed: `2`, `3+1**`, `1-1 (3hp)`, `½`, `1hp`, or `NH` for a normal human. At most 60 characters. */
  hitDice?: string | null;
  /** The class of an adventurer who has no sheet. */
  characterClass?: BxClass | null;
  /** The level in that class. From 1 to 36. */
  level?: number | null;
  /** A sheet, which gives hit points, armour class, modifiers, saves and the weapon in hand. */
  character?: BxCharacterInput | DocumentRef | null;
  /** Hit points left, without a sheet. Absent: they are rolled. From 0 to 10,000. */
  hp?: number | null;
  /** Hit points when unhurt, without a sheet. Absent, or below `hp`: it is unhurt. From 1 to 10,000. */
  maxHp?: number | null;
  /** Descending armour class, whatever the method. Required without a sheet or a `monster`. From -20 to 40. */
  armorClass?: number | null;
  /** Without a sheet: whether one point of it comes from a shield. */
  shield?: boolean;
  /** A THAC0 other than the one that hit dice or class give. From -10 to 30. */
  thac0?: number | null;
  /** The hit dice that a monster saves as, if not its own. 0: a normal human. From 0 to 50. */
  saveAs?: number | null;
  /** The damage of each attack in a round, such as `["1d3", "1d3", "1d6"]`. Empty: one attack, by weapon. At most 10 items, each 1 to 100 characters. */
  damage?: ReadonlyArray<string> | null;
  /** The weapon in hand. Absent: a sheet's first weapon that suits the action. */
  weapon?: BxWeapon | null;
  /** Its enchantment. From -5 to 5. */
  weaponBonus?: number;
  /** Whether its attacks are silver. */
  silver?: boolean;
  /** Any other bonus or penalty to attack. From -30 to 30. */
  modifier?: number;
  /** Any other bonus or penalty to damage. From -30 to 30. */
  damageModifier?: number;
  /** Added to individual initiative, on top of a sheet's Dexterity. From -5 to 5. */
  initiativeModifier?: number;
  /** What cannot hurt it. */
  immunity?: BxImmunity | null;
  /** Base movement in metres, for a withdrawal or retreat. Absent: the sheet's, or 36. From 0 to 1,000. */
  speed?: number | null;
  /** What it declares. Absent: CAST if it has a spell, MISSILE if its weapon only flies, or else MELEE. */
  action?: BxAction | null;
  /** The spell that it will cast. It is gone once cast or interrupted, or if its caster is disabled meanwhile. */
  spell?: BxBattleSpellInput | null;
  /** Whom it attacks, by place on the other side from 0. Absent, gone, charmed or out of reach: the foe opposite. At least 0 and under 60. */
  target?: number | null;
  /** Subdual damage taken. From 0 to 10,000. */
  subdualDamage?: number;
  /** Whether it is still in the fight. One who is DISABLED with no condition is attacked only as a `target`. */
  standing?: BxStanding;
  /** The condition that keeps it DISABLED. Once that is gone, it fights again. A round fills it in. ENCHANTED: something else does too, so it stays DISABLED. */
  disabledBy?: BxConditionKind | null;
  /** Its conditions, without a sheet. At most 30 items. */
  conditions?: ReadonlyArray<BxConditionInput> | null;
  /** The spells in its memory, without a sheet. At most 54 items. */
  spells?: ReadonlyArray<BxSpellInput | DocumentRef> | null;
  /** How far it stands behind its side's front, where the fight has `meters`. Negative: it fell ahead of it. From -10,000 to 10,000. */
  behind?: number;
  /** Whether an order to FLEE still holds. Its `action` waits until another order, or until it is cornered. */
  flees?: boolean;
  /** The rounds that it has run in this fight, since it was last exhausted. From 0 to 30. */
  roundsRun?: number;
  /** How it looks at a monster that has a gaze. */
  eyes?: BxEyes;
  /** Whether it has failed to turn these undead, and so tries again only by order. */
  turningFailed?: boolean;
  /** What a monster's powers carry from round to round. */
  state?: BxMonsterStateInput | null;
  /** The range band of its missiles. Absent: no modifier. */
  range?: BxRange | null;
  /** The penalty to its missiles for the foes' partial cover. From 0 to 4. */
  cover?: number;
  /** What bears on it for the whole fight, such as EXHAUSTED, BLIND or a missed rest. At most 8 items. */
  circumstances?: ReadonlyArray<BxCircumstance> | null;
};

/** Gems or jewellery that the referee would rather have in other pieces. */
export type BxCombineValuablesInput = {
  /** Each piece's value as rolled, in gold pieces. At most 200 items, each from 1 to 1,000,000. */
  values: ReadonlyArray<number>;
  /** The values wanted. Whatever they leave over makes one more piece. At most 200 items, each from 1 to 1,000,000. */
  into?: ReadonlyArray<number> | null;
};

export type BxCombineValuablesResolution = Resolution & {
  result: BxCombineValuablesResult;
};

/** The same wealth, regrouped. */
export type BxCombineValuablesResult = {
  /** Each piece's value, in gold pieces. */
  values: Array<number>;
  /** Their total, unchanged. */
  valueGp: number;
};

/** A state or a modifier that lasts, until its time runs out or it is cured. */
export type BxCondition = {
  /** What it is. */
  kind: BxConditionKind;
  /** The spell, monster or item that it comes from. 1 to 80 characters. */
  cause: string | null;
  /** The rounds that it has left: a turn is 60. Absent: it lasts until it is cured. From 1 to 100,000,000. */
  rounds: number | null;
  /** The fighter who keeps it up, by a hold or by concentration. It ends when that one falls. 1 to 80 characters. */
  by: string | null;
  /** The level of whoever cast it, if it is a spell and so can be dispelled. From 1 to 36. */
  casterLevel: number | null;
  /** Added to attack rolls. From -20 to 20. */
  attack: number;
  /** Added to damage rolls. From -20 to 20. */
  damage: number;
  /** Added to saving throws. From -20 to 20. */
  saves: number;
  /** Added to the side's morale, if at least half of the side has it. From -20 to 20. */
  morale: number;
  /** How much it improves armour class. From -20 to 20. */
  armorClass: number;
  /** Dice added to the damage of each hit. 1 to 100 characters. */
  extraDamage: string | null;
  /** Damage taken at the end of each round, from the next one on. 1 to 100 characters. */
  damageEachRound: string | null;
  /** What that damage is made of, or what is resisted. POISON also marks what a cure for poison ends. */
  element: BxElement | null;
  /** Whether it kills when its time runs out. */
  fatal: boolean;
  /** Whether only a save against spells ends it: one a month, a week or a day, by Intelligence. */
  renews: boolean;
  /** Whether its time runs only on full days of rest. Until it ends, nothing heals, and no spell lifts it. */
  bedRest: boolean;
  /** DISEASED: the days of rest that it takes to heal 1d3. From 1 to 10. */
  restDays: number;
  /** Whether rest takes twice as long, and magical healing is halved. */
  slowsHealing: boolean;
  /** Whether it comes from a potion. A second such condition cancels both, and the drinker is sick. */
  potion: boolean;
  /** MIRRORED: the images left. From 1 to 100. */
  count: number;
  /** POLYMORPHED: the monster that it has become, by id. 1 to 80 characters. */
  form: string | null;
  /** POLYMORPHED: the wounds that this form cannot regenerate, such as a troll's burns. From 0 to 10,000. */
  lastingDamage: number;
};

/** A state or a modifier that lasts, until its time runs out or it is cured. */
export type BxConditionInput = {
  /** What it is. */
  kind: BxConditionKind;
  /** The spell, monster or item that it comes from. 1 to 80 characters. */
  cause?: string | null;
  /** The rounds that it has left: a turn is 60. Absent: it lasts until it is cured. From 1 to 100,000,000. */
  rounds?: number | null;
  /** The fighter who keeps it up, by a hold or by concentration. It ends when that one falls. 1 to 80 characters. */
  by?: string | null;
  /** The level of whoever cast it, if it is a spell and so can be dispelled. From 1 to 36. */
  casterLevel?: number | null;
  /** Added to attack rolls. From -20 to 20. */
  attack?: number;
  /** Added to damage rolls. From -20 to 20. */
  damage?: number;
  /** Added to saving throws. From -20 to 20. */
  saves?: number;
  /** Added to the side's morale, if at least half of the side has it. From -20 to 20. */
  morale?: number;
  /** How much it improves armour class. From -20 to 20. */
  armorClass?: number;
  /** Dice added to the damage of each hit. 1 to 100 characters. */
  extraDamage?: string | null;
  /** Damage taken at the end of each round, from the next one on. 1 to 100 characters. */
  damageEachRound?: string | null;
  /** What that damage is made of, or what is resisted. POISON also marks what a cure for poison ends. */
  element?: BxElement | null;
  /** Whether it kills when its time runs out. */
  fatal?: boolean;
  /** Whether only a save against spells ends it: one a month, a week or a day, by Intelligence. */
  renews?: boolean;
  /** Whether its time runs only on full days of rest. Until it ends, nothing heals, and no spell lifts it. */
  bedRest?: boolean;
  /** DISEASED: the days of rest that it takes to heal 1d3. From 1 to 10. */
  restDays?: number;
  /** Whether rest takes twice as long, and magical healing is halved. */
  slowsHealing?: boolean;
  /** Whether it comes from a potion. A second such condition cancels both, and the drinker is sick. */
  potion?: boolean;
  /** MIRRORED: the images left. From 1 to 100. */
  count?: number;
  /** POLYMORPHED: the monster that it has become, by id. 1 to 80 characters. */
  form?: string | null;
  /** POLYMORPHED: the wounds that this form cannot regenerate, such as a troll's burns. From 0 to 10,000. */
  lastingDamage?: number;
};

/** A state that a creature is in. One with no rule of its own counts by the condition's figures. */
export type BxConditionKind = "ASLEEP" | "PARALYZED" | "UNCONSCIOUS" | "ENTANGLED" | "STUNNED" | "PETRIFIED" | "CHARMED" | "WALLED_OFF" | "AFRAID" | "CONFUSED" | "BLIND" | "SILENCED" | "FEEBLEMINDED" | "WEAK" | "DISEASED" | "CHOKING" | "GRABBED" | "SWALLOWED" | "SAPPED" | "POISONED" | "SICKENED" | "EXHAUSTED" | "MISSED_DUNGEON_REST" | "MISSED_TRAVEL_REST" | "DOUSED" | "CURSED" | "COMPELLED" | "BLESSED" | "HASTED" | "FLYING" | "ENLARGED" | "GIANT_STRENGTH" | "STRIKING" | "INVISIBLE" | "SEES_INVISIBLE" | "SHIELDED" | "WARDED" | "WARD_BROKEN" | "MISSILE_PROOF" | "RESISTANT" | "MIRRORED" | "ANTI_MAGIC" | "CONCENTRATING" | "LIT" | "DARKENED" | "POLYMORPHED" | "SLOWED" | "WINDSWEPT" | "DRENCHED" | "INFRAVISION" | "BREATHES_WATER" | "DISINTEGRATED" | "ENCHANTED";

/** A side, or with individual initiative one combatant. */
export type BxContenderInput = {
  /** Who it is. Required unless a sheet gives it. 1 to 80 characters. */
  name?: string | null;
  /** A sheet, which gives the name, Dexterity with individual initiative, and whether the weapon in hand is slow. */
  character?: BxCharacterInput | DocumentRef | null;
  /** Individual initiative only: the Dexterity score. From 3 to 18. */
  dexterity?: number | null;
  /** Individual initiative only: the referee's modifier for a quick or sluggish monster. From -5 to 5. */
  modifier?: number;
  /** Whether a two-handed melee weapon or a slow missile weapon makes it act last. */
  slow?: boolean;
};

/** What a room holds. */
export type BxContents = "EMPTY" | "MONSTER" | "SPECIAL" | "TRAP";

/** A new character. Give one of `characterClass` and `customClass`: all the rest can be rolled. */
export type BxCreateCharacterInput = {
  /** What the character is called. 1 to 80 characters. */
  name?: string | null;
  /** One of the seven classes. */
  characterClass?: BxClass | null;
  /** A class of the caller's own. */
  customClass?: BxClassTableInput | null;
  /** The level to start at, with the least experience that it takes. From 1 to 36. */
  level?: number;
  /** The alignment. */
  alignment?: BxAlignment;
  /** Scores already rolled. Absent: they are rolled, and one that the class cannot accept is rolled again. */
  abilities?: BxAbilitiesInput | null;
  /** Changes to those scores, made in order. At most 9 items. */
  trades?: ReadonlyArray<BxTradeInput> | null;
  /** Whether the first hit die is rolled again for as long as it shows 1 or 2. */
  rerollLowHitPoints?: boolean;
  /** Starting money, in gold pieces. Absent: 3d6 × 10. From 0 to 100,000,000. */
  gold?: number | null;
  /** The estate of the player's last character, of which a tenth goes in tax. From 0 to 100,000,000. */
  inheritanceGp?: number;
  /** Whether this player has already left an inheritance. */
  inheritedBefore?: boolean;
  /** What to buy with `gold`. Absent: a simple kit that the class may use and the money covers. */
  equipment?: BxEquipmentInput | null;
  /** The languages chosen for high Intelligence. At most 20 items, each 1 to 80 characters. */
  extraLanguages?: ReadonlyArray<string> | null;
  /** The spells in an arcane caster's book. At most 54 items. */
  spellBook?: ReadonlyArray<BxSpellInput | DocumentRef> | null;
};

export type BxCreateCharacterResolution = Resolution & {
  result: BxCreateCharacterResult;
};

/** The new character. */
export type BxCreateCharacterResult = {
  /** The sheet. */
  character: BxCharacter;
  /** The money before any purchase, inheritance included. */
  startingGold: number;
  /** Whether every score is 8 or less, so that the referee may allow a new roll. */
  hopeless: boolean;
};

/** A sort of creature that some effects single out. SMALL is a halfling's size or less, BIG is above a human's and up to an ogre's, and LARGE is above that. HUMANOID is a PERSON who is neither human nor demi-human, such as an orc. */
export type BxCreatureKind = "PERSON" | "ELF" | "ARCANE_CASTER" | "UNDEAD" | "ENCHANTED" | "ANIMAL" | "SNAKE" | "PLANT" | "LARGE" | "OF_FIRE" | "OF_COLD" | "GREEN_SLIME" | "SMALL" | "BIG" | "BIRD" | "DRAGON" | "GIANT" | "LYCANTHROPE" | "SPELL_USER" | "HUMANOID";

/** Which way a vessel goes on a river. */
export type BxCurrent = "DOWNSTREAM" | "UPSTREAM";

/** One of the book's six sample curses. */
export type BxCurse = "SUMMONING" | "ENERGY_DRAIN" | "SLOW_HEALING" | "LOST_ITEM" | "PRIME_REQUISITE_REROLLED" | "TRANSFORMATION";

/** Someone getting hurt. Give one of `hp` and `character`, and one of `damage` and `fallMeters`. */
export type BxDamageInput = {
  /** Hit points before the blow. From 1 to 10,000. */
  hp?: number | null;
  /** The victim's sheet. */
  character?: BxCharacterInput | DocumentRef | null;
  /** The damage, as dice or a number. 1 to 100 characters. */
  damage?: string | null;
  /** The height of a fall onto a hard surface. From 0 to 1,000. */
  fallMeters?: number | null;
  /** For a spell or special attack that destroys a dead victim's gear: the category that items save in. */
  destructive?: BxSaveCategory | null;
  /** The magic items that would then have to save. Those on a sheet need no listing. At most 50 items. */
  magicItems?: ReadonlyArray<BxItemAtRiskInput> | null;
  /** The owner's value in that category, when there is no sheet. From 1 to 30. */
  saveTarget?: number | null;
  /** With `character`: what the damage is made of, for a resistance on the sheet. */
  element?: BxElement | null;
  /** With `element`: whether it comes from magic. For a breath, give `destructive` as BREATH instead. */
  magical?: boolean;
};

export type BxDamageResolution = Resolution & {
  result: BxDamageResult;
};

/** What is left of the victim. */
export type BxDamageResult = {
  /** The damage taken. */
  damage: number;
  /** Hit points left. */
  hp: number;
  /** Whether they are down to 0. */
  dead: boolean;
  /** The sheet, if one was given. */
  character: BxCharacter | null;
  /** Whether all ordinary equipment is gone. The sheet keeps only the magic that saved. */
  gearDestroyed: boolean;
  /** The magic items that made their save. A sheet's are named like `CHAINMAIL` and `SHIELD`. */
  itemsSaved: Array<string>;
  /** Those that failed it. */
  itemsDestroyed: Array<string>;
};

/** A hit on a vehicle. */
export type BxDamageVehicleInput = {
  /** The vehicle. */
  vehicle: BxVehicleInput | DocumentRef;
  /** What strikes it. */
  source: BxAssault;
  /** The damage, as dice or a number. 1 to 100 characters. */
  damage: string;
};

export type BxDamageVehicleResolution = Resolution & {
  result: BxDamageVehicleResult;
};

/** What is left of it. */
export type BxDamageVehicleResult = {
  /** The vehicle. */
  vehicle: BxVehicle;
  /** Hull points lost. */
  hullLost: number;
  /** Whether it is at 0, and its mounted weapons useless. */
  destroyed: boolean;
  /** How long it takes to fall apart or sink. */
  roundsToBreakUp: number | null;
};

/** Monsters of one kind that were slain, outwitted, captured or put to flight. Give `monster` or `hitDice`. */
export type BxDefeatedInput = {
  /** As printed, with an asterisk for each special ability: `3+1**`. At most 60 characters. */
  hitDice?: string | null;
  /** How many. From 1 to 100. */
  count?: number;
  /** Whether the victory was perilous enough to count one row higher. */
  perilous?: boolean;
  /** A monster of the compendium or of your own, which is worth its `xp`. */
  monster?: BxMonsterInput | DocumentRef | null;
};

/** The referee's count of time underground. */
export type BxDelve = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion: number;
  /** Turns gone by. From 0 to 1,000,000. */
  turns: number;
  /** Turns since the party last rested. From 0 to 1,000,000. */
  turnsSinceRest: number;
  /** Lights, spells and other effects that are running. At most 30 items. */
  timers: Array<BxTimer>;
};

/** The referee's count of time underground. */
export type BxDelveInput = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion?: number;
  /** Turns gone by. From 0 to 1,000,000. */
  turns?: number;
  /** Turns since the party last rested. From 0 to 1,000,000. */
  turnsSinceRest?: number;
  /** Lights, spells and other effects that are running. At most 30 items. */
  timers?: ReadonlyArray<BxTimerInput> | null;
};

/** Treasure to share out. */
export type BxDivideTreasureInput = {
  /** Everyone with a claim. 1 to 50 items. */
  party: ReadonlyArray<BxClaimantInput>;
  /** The coins. */
  coins?: BxCoinsInput | null;
  /** The value of everything else, in gold pieces. From 0 to 100,000,000. */
  valueGp?: number;
};

export type BxDivideTreasureResolution = Resolution & {
  result: BxDivideTreasureResult;
};

/** The treasure, divided. */
export type BxDivideTreasureResult = {
  /** All of it, in gold pieces. */
  totalGp: number;
  /** One full share. */
  shareGp: number;
  /** What rounding leaves in the chest. */
  leftOverGp: number;
  /** Each member, in order. */
  payouts: Array<BxPayout>;
};

/** The state of a door. A secret one is SECRET until a search finds it. */
export type BxDoor = "CLOSED" | "STUCK" | "LOCKED" | "SECRET" | "SPIKED" | "MAGICALLY_SHUT";

/** How a turn is spent. RETRACE crosses known ground; STAY searches, listens or fights. */
export type BxDungeonActivity = "EXPLORE" | "RETRACE" | "STAY" | "REST";

/** A side running away underground. Give one of `fleeingSpeed` and `party`. */
export type BxDungeonEvasionInput = {
  /** Whether fighting has started, after which it is too late to evade. */
  combatBegun?: boolean;
  /** Whether the other side follows. */
  chase?: BxChase;
  /** The fugitives' base movement, in metres. From 0 to 1,000. */
  fleeingSpeed?: number | null;
  /** The pursuers'. From 0 to 1,000. */
  pursuerSpeed: number;
  /** Whether something halts the fugitives, so that speed alone cannot save them. */
  forcedToStop?: boolean;
  /** Whether the pursuers have lost sight of them, and are the kind that then gives up. */
  outOfSight?: boolean;
  /** Whether they drop treasure before monsters that covet it. */
  dropsTreasure?: boolean;
  /** Whether they drop food before hungry or unintelligent monsters. */
  dropsFood?: boolean;
  /** How long they have been running. From 0 to 1,000. */
  roundsRun?: number;
  /** The fugitives' sheets, which give the speed. At most 50 items. */
  party?: ReadonlyArray<BxCharacterInput | DocumentRef> | null;
};

export type BxDungeonEvasionResolution = Resolution & {
  result: BxDungeonEvasionResult;
};

/** Whether they get away. */
export type BxDungeonEvasionResult = {
  /** True if they do. False: the chase goes on. */
  escaped: boolean;
  /** The ground covered in those rounds, with no chance to map it. */
  metersRun: number;
  /** Whether they fight at -2 to attack, damage and armour class until they rest for three turns. */
  exhausted: boolean;
};

/** One turn of ten minutes. */
export type BxDungeonTurnInput = {
  /** The count so far, as the last turn returned it. */
  delve?: BxDelveInput | DocumentRef | null;
  /** What the party does. */
  activity?: BxDungeonActivity;
  /** Each member's base movement, in metres. The slowest sets the pace. 1 to 50 items, each from 0 to 1,000. */
  speeds?: ReadonlyArray<number> | null;
  /** The chance in 6 of wandering monsters: more for noise or bright light, less when hiding. From 0 to 6. */
  wanderingChance?: number;
  /** The check falls on turns that are a multiple of this. From 1 to 144. */
  wanderingEvery?: number;
  /** The sheets, which give the speeds. Their torches burn, and their spells and conditions run down. At most 50 items. */
  party?: ReadonlyArray<BxCharacterInput | DocumentRef> | null;
  /** Whether, when no light is burning, the first in `party` who can lights a lantern or else a torch. */
  kindle?: boolean;
  /** The dungeon's level, to have wandering monsters rolled on its encounter table. From 1 to 50. */
  level?: number | null;
};

export type BxDungeonTurnResolution = Resolution & {
  result: BxDungeonTurnResult;
};

/** What the turn brought. */
export type BxDungeonTurnResult = {
  /** The count, to send with the next turn. */
  delve: BxDelve;
  /** How far the party can move. */
  meters: number;
  /** Whether wandering monsters approach. */
  encounter: boolean;
  /** How far off they are. */
  encounterMeters: number | null;
  /** Whether the next turn should be spent resting. */
  restDue: boolean;
  /** Whether a missed rest now costs -1 to attack and damage. */
  weary: boolean;
  /** The timers that ran out. */
  expired: Array<string>;
  /** Whether a timer or a sheet still gives light, as the turn ends. */
  lit: boolean;
  /** The sheets, a turn later. */
  party: Array<BxCharacter>;
  /** With `level`: those who approach, with their hit points and what they carry. */
  monsters: BxMonsterGroup | null;
};

/** What one survivor gains. */
export type BxEarnings = {
  /** Who it is. */
  name: string | null;
  /** Whole gold pieces. */
  goldGp: number;
  /** The experience kept. Without a sheet, prime requisites and the cap are still to apply. */
  xp: number;
  /** Whether it brings a level. */
  levelGained: boolean;
};

/** What a spell, a monster's attack or an item does to those whom it reaches. */
export type BxEffect = {
  /** The word by which a caster picks it. With no such word, only those like the spell's first are cast. 1 to 80 characters. */
  use: string | null;
  /** Whom it goes to when no target is named. */
  aim: BxAim;
  /** Its range. 0: a touch. Absent: any. From 0 to 10,000. */
  meters: number | null;
  /** Whether `meters` is the size of an area that starts at its user, and so is not tripled outdoors. */
  fromUser: boolean;
  /** Whether it works only above ground, in a fight. */
  outdoors: boolean;
  /** Whether it takes only those who are not yet in melee. */
  outOfMelee: boolean;
  /** How many creatures it takes at most. Absent: one, unless it has an area or a number of hit dice. 1 to 100 characters. */
  targets: string | null;
  /** Whether it takes all who are named, or else the whole side. */
  area: boolean;
  /** How far it spreads from its target, in a fight that has `meters`. Absent: as far as its range. From 0 to 10,000. */
  radius: number | null;
  /** The hit dice of creatures that it takes in all, the weakest first. 1 to 100 characters. */
  hitDice: string | null;
  /** More such hit dice, for each level of the caster. From 0 to 10. */
  hitDicePerLevel: number;
  /** Whether it strikes twice more for every five levels past the first, spread over those named. */
  missiles: boolean;
  /** The strongest creature that it can take, such as `4+1`. At most 60 characters. */
  mostHitDice: string | null;
  /** If any is given, a creature must be of one of these kinds. At most 20 items. */
  only: Array<BxCreatureKind>;
  /** The kinds that it cannot take. At most 20 items. */
  spares: Array<BxCreatureKind>;
  /** Whether it takes a melee attack roll, in a fight. */
  attackRoll: boolean;
  /** The save against it. Absent: none. */
  save: BxSaveCategory | null;
  /** Added to that save. From -30 to 30. */
  saveModifier: number;
  /** Also added to it, when the effect is aimed at a single creature. From -30 to 30. */
  loneSaveModifier: number;
  /** What a success does. */
  onSave: BxOnSave;
  /** Its damage, rolled once for all. 1 to 100 characters. */
  damage: string | null;
  /** Damage rolled once for each level of the caster. 1 to 100 characters. */
  damagePerLevel: string | null;
  /** What it is made of. */
  element: BxElement | null;
  /** The hit points that it gives back. 1 to 100 characters. */
  heal: string | null;
  /** Whether it kills outright. */
  kills: boolean;
  /** Whether such a death leaves no body. Gear is lost, and each magic item makes the same save. */
  destroysGear: boolean;
  /** The levels or hit dice that it drains. From 0 to 10. */
  drains: number;
  /** Whether a drained character's experience falls to the start of the new level, and not to its middle. */
  lowestXp: boolean;
  /** Whether it takes its target out of the fight: a foe is routed, and a friend gets away. */
  removes: boolean;
  /** The chance in 100 that one whom it removes arrives 1d10 × 3 m up, and falls. From 0 to 100. */
  tooHigh: number;
  /** The chance in 100 of arriving inside the ground, which kills. From 0 to 100. */
  tooLow: number;
  /** Whether it makes the arcane scrolls on a sheet readable. */
  deciphers: boolean;
  /** Whether it brings back the dead, at 1 hit point. With `cures`, only those who died of what it cures. */
  revives: boolean;
  /** The conditions that it ends. At most 10 items. */
  cures: Array<BxConditionKind>;
  /** If any is given, it cures only conditions that have one of these causes, or no cause and are no curse. At most 10 items, each 1 to 80 characters. */
  undoes: Array<string>;
  /** Whether it ends spells, or just those in `cures`. One of a higher caster holds, on 5% a level. */
  dispels: boolean;
  /** The condition that it leaves. */
  condition: BxCondition | null;
  /** How long that lasts. Absent: until it is cured. */
  duration: BxSpan | null;
  /** The `count` of that condition, as dice. 1 to 100 characters. */
  images: string | null;
  /** Whether that condition ends when the caster acts or is hurt. */
  concentration: boolean;
};

/** What a spell, a monster's attack or an item does to those whom it reaches. */
export type BxEffectInput = {
  /** The word by which a caster picks it. With no such word, only those like the spell's first are cast. 1 to 80 characters. */
  use?: string | null;
  /** Whom it goes to when no target is named. */
  aim?: BxAim;
  /** Its range. 0: a touch. Absent: any. From 0 to 10,000. */
  meters?: number | null;
  /** Whether `meters` is the size of an area that starts at its user, and so is not tripled outdoors. */
  fromUser?: boolean;
  /** Whether it works only above ground, in a fight. */
  outdoors?: boolean;
  /** Whether it takes only those who are not yet in melee. */
  outOfMelee?: boolean;
  /** How many creatures it takes at most. Absent: one, unless it has an area or a number of hit dice. 1 to 100 characters. */
  targets?: string | null;
  /** Whether it takes all who are named, or else the whole side. */
  area?: boolean;
  /** How far it spreads from its target, in a fight that has `meters`. Absent: as far as its range. From 0 to 10,000. */
  radius?: number | null;
  /** The hit dice of creatures that it takes in all, the weakest first. 1 to 100 characters. */
  hitDice?: string | null;
  /** More such hit dice, for each level of the caster. From 0 to 10. */
  hitDicePerLevel?: number;
  /** Whether it strikes twice more for every five levels past the first, spread over those named. */
  missiles?: boolean;
  /** The strongest creature that it can take, such as `4+1`. At most 60 characters. */
  mostHitDice?: string | null;
  /** If any is given, a creature must be of one of these kinds. At most 20 items. */
  only?: ReadonlyArray<BxCreatureKind> | null;
  /** The kinds that it cannot take. At most 20 items. */
  spares?: ReadonlyArray<BxCreatureKind> | null;
  /** Whether it takes a melee attack roll, in a fight. */
  attackRoll?: boolean;
  /** The save against it. Absent: none. */
  save?: BxSaveCategory | null;
  /** Added to that save. From -30 to 30. */
  saveModifier?: number;
  /** Also added to it, when the effect is aimed at a single creature. From -30 to 30. */
  loneSaveModifier?: number;
  /** What a success does. */
  onSave?: BxOnSave;
  /** Its damage, rolled once for all. 1 to 100 characters. */
  damage?: string | null;
  /** Damage rolled once for each level of the caster. 1 to 100 characters. */
  damagePerLevel?: string | null;
  /** What it is made of. */
  element?: BxElement | null;
  /** The hit points that it gives back. 1 to 100 characters. */
  heal?: string | null;
  /** Whether it kills outright. */
  kills?: boolean;
  /** Whether such a death leaves no body. Gear is lost, and each magic item makes the same save. */
  destroysGear?: boolean;
  /** The levels or hit dice that it drains. From 0 to 10. */
  drains?: number;
  /** Whether a drained character's experience falls to the start of the new level, and not to its middle. */
  lowestXp?: boolean;
  /** Whether it takes its target out of the fight: a foe is routed, and a friend gets away. */
  removes?: boolean;
  /** The chance in 100 that one whom it removes arrives 1d10 × 3 m up, and falls. From 0 to 100. */
  tooHigh?: number;
  /** The chance in 100 of arriving inside the ground, which kills. From 0 to 100. */
  tooLow?: number;
  /** Whether it makes the arcane scrolls on a sheet readable. */
  deciphers?: boolean;
  /** Whether it brings back the dead, at 1 hit point. With `cures`, only those who died of what it cures. */
  revives?: boolean;
  /** The conditions that it ends. At most 10 items. */
  cures?: ReadonlyArray<BxConditionKind> | null;
  /** If any is given, it cures only conditions that have one of these causes, or no cause and are no curse. At most 10 items, each 1 to 80 characters. */
  undoes?: ReadonlyArray<string> | null;
  /** Whether it ends spells, or just those in `cures`. One of a higher caster holds, on 5% a level. */
  dispels?: boolean;
  /** The condition that it leaves. */
  condition?: BxConditionInput | null;
  /** How long that lasts. Absent: until it is cured. */
  duration?: BxSpanInput | null;
  /** The `count` of that condition, as dice. 1 to 100 characters. */
  images?: string | null;
  /** Whether that condition ends when the caster acts or is hurt. */
  concentration?: boolean;
};

/** What harm is made of, for those who resist it. */
export type BxElement = "FIRE" | "COLD" | "LIGHTNING" | "ACID" | "POISON" | "GAS" | "HOLY";

/** The party and some monsters, coming upon each other. */
export type BxEncounterInput = {
  /** The party's sheets, front rank first. With `foes`, the result holds a fight. At most 60 items. */
  characters?: ReadonlyArray<BxCharacterInput | DocumentRef> | null;
  /** The monsters, such as `{"monster": {"id": "ghoul"}, "count": 6}`. At most 60 items. */
  foes?: ReadonlyArray<BxCombatantInput> | null;
  /** Where it happens. */
  setting?: BxSetting;
  /** How ready the party is. */
  party?: BxAlertness;
  /** How ready the monsters are. */
  monsters?: BxAlertness;
  /** Whether the party shows a light in the dark, and so surprises no one. In a dungeon, its sheets also tell. */
  partyCarriesLight?: boolean;
  /** Whether the monsters do. In a dungeon, `foes` also tell. */
  monstersCarryLight?: boolean;
  /** Whether the party has just failed to force the door between them. */
  failedAtDoor?: boolean;
  /** WATER only: whether they live in the water, where a vessel does not surprise them. */
  aquaticMonsters?: boolean;
  /** Without `foes`: how many there are. In the wilderness, three can encircle a surprised party. From 1 to 100,000. */
  monsterCount?: number;
  /** The distance, if the situation sets it. Absent: it is rolled. From 0 to 10,000. */
  meters?: number | null;
  /** The monsters' reaction, if the situation sets it. Absent: it is rolled. */
  attitude?: BxAttitude | null;
  /** The Charisma of whoever speaks to them. From 3 to 18. */
  charisma?: number | null;
  /** Any other adjustment to the reaction. From -6 to 6. */
  reactionModifier?: number;
  /** What a tied initiative means. */
  ties?: BxTie;
};

export type BxEncounterResolution = Resolution & {
  result: BxEncounterResult;
};

/** How the encounter opens. It takes at least one turn. */
export type BxEncounterResult = {
  /** Whether the party is surprised. */
  partySurprised: boolean;
  /** Whether the monsters are. */
  monstersSurprised: boolean;
  /** The side that has a round to itself, when only the other is surprised. */
  freeRound: BxCamp | null;
  /** Whether the monsters may have surrounded the party. */
  mayBeEncircled: boolean;
  /** The distance between them. */
  meters: number;
  /** Who acts first. */
  first: BxCamp;
  /** How the monsters react. */
  attitude: BxAttitude;
  /** With `characters` and `foes`: the fight, ready for its first round if it comes to blows. */
  fight: BxBattle | null;
};

/** A party about to move. */
export type BxEncumbranceInput = {
  /** Everyone who travels together. 1 to 50 items. */
  party: ReadonlyArray<BxBearerInput>;
  /** Which of the two systems the table uses. */
  method?: BxEncumbranceMethod;
  /** Whether they are in the wilderness or on water, where a round covers three times the ground. */
  outdoors?: boolean;
};

/** BASIC looks at armour and at whether treasure is carried. DETAILED weighs everything. */
export type BxEncumbranceMethod = "BASIC" | "DETAILED";

export type BxEncumbranceResolution = Resolution & {
  result: BxEncumbranceResult;
};

/** How fast the party moves. */
export type BxEncumbranceResult = {
  /** The base movement of its slowest member who is in a state to move, in metres a turn. */
  speed: number;
  /** Metres a round, for at most 60 rounds. */
  encounterSpeed: number;
  /** Each member, in order. */
  loads: Array<BxLoad>;
};

/** A character losing a level for good. */
export type BxEnergyDrainInput = {
  /** The sheet. */
  character: BxCharacterInput | DocumentRef;
};

export type BxEnergyDrainResolution = Resolution & {
  result: BxEnergyDrainResult;
};

/** What is left of the character. */
export type BxEnergyDrainResult = {
  /** The sheet. */
  character: BxCharacter;
  /** The hit points lost with the level. */
  hpLost: number;
  /** Whether there was no level left to lose. */
  dead: boolean;
};

/** A character changing equipment. Give only what changes, or restate it all as `equipment`. */
export type BxEquipInput = {
  /** The sheet. */
  character: BxCharacterInput | DocumentRef;
  /** All the ordinary equipment that the character will have. What is left out is put aside. */
  equipment?: BxEquipmentInput | null;
  /** Ordinary equipment to add. A suit or shield replaces that of `equipment`: `stow` a magic one to wear it. */
  add?: BxEquipmentInput | null;
  /** Ordinary equipment to put aside. */
  drop?: BxEquipmentInput | null;
  /** Magic items to add, by `id` or as a treasure gave them. Each is put on, unless it is `stowed`. At most 50 items. */
  addItems?: ReadonlyArray<BxItemInput | DocumentRef> | null;
  /** Magic items to part with, by name. One not yet identified also answers to its looks, such as `sword`. At most 50 items, each 1 to 80 characters. */
  dropItems?: ReadonlyArray<string> | null;
  /** Magic items to put on or take in hand, by name. At most 50 items, each 1 to 80 characters. */
  wear?: ReadonlyArray<string> | null;
  /** Magic items to take off and keep, by name. At most 50 items, each 1 to 80 characters. */
  stow?: ReadonlyArray<string> | null;
  /** Magic items that a sage has identified, or scrolls that magic has deciphered, by name. At most 50 items, each 1 to 80 characters. */
  identify?: ReadonlyArray<string> | null;
  /** Whether new ordinary items are bought at list price. False: they were found or given. */
  pay?: boolean;
  /** Whether magic has freed the character from cursed items. */
  curseLifted?: boolean;
};

export type BxEquipResolution = Resolution & {
  result: BxEquipResult;
};

/** The character, newly equipped. */
export type BxEquipResult = {
  /** The sheet. */
  character: BxCharacter;
  /** What was paid. */
  costGp: number;
  /** The armour class that the player is told: a curse passes for +1 until it is revealed. */
  apparentArmorClass: number;
  /** The magic items parted with, which another character's `addItems` takes. */
  droppedItems: Array<BxItem>;
};

/** What a character wears and carries. */
export type BxEquipment = {
  /** The armour worn. */
  armor: BxArmor | null;
  /** Its enchantment. A negative one is a curse. From -5 to 5. */
  armorBonus: number;
  /** Whether the armour's curse sets armour class to 9 [10] before Dexterity, shield or no shield. */
  cursedToUnarmored: boolean;
  /** Whether a shield is carried. */
  shield: boolean;
  /** Its enchantment. A negative one is a curse. From -5 to 5. */
  shieldBonus: number;
  /** Whether the cursed armour or shield has seen deadly combat, and so cannot be put aside. */
  curseRevealed: boolean;
  /** The weapons carried. The first is the one in hand. At most 30 items. */
  weapons: Array<BxWeapon>;
  /** Ammunition and gear. Repeat an entry for a second lot. At most 100 items. */
  gear: Array<BxGear>;
  /** Where suit and shield are both cursed: the same for the shield, so that `curseRevealed` is the suit's alone. */
  shieldCurseRevealed: boolean | null;
};

/** What a character wears and carries. */
export type BxEquipmentInput = {
  /** The armour worn. */
  armor?: BxArmor | null;
  /** Its enchantment. A negative one is a curse. From -5 to 5. */
  armorBonus?: number;
  /** Whether the armour's curse sets armour class to 9 [10] before Dexterity, shield or no shield. */
  cursedToUnarmored?: boolean;
  /** Whether a shield is carried. */
  shield?: boolean;
  /** Its enchantment. A negative one is a curse. From -5 to 5. */
  shieldBonus?: number;
  /** Whether the cursed armour or shield has seen deadly combat, and so cannot be put aside. */
  curseRevealed?: boolean;
  /** The weapons carried. The first is the one in hand. At most 30 items. */
  weapons?: ReadonlyArray<BxWeapon> | null;
  /** Ammunition and gear. Repeat an entry for a second lot. At most 100 items. */
  gear?: ReadonlyArray<BxGear> | null;
  /** Where suit and shield are both cursed: the same for the shield, so that `curseRevealed` is the suit's alone. */
  shieldCurseRevealed?: boolean | null;
};

/** How a creature looks at a monster that has a gaze. */
export type BxEyes = "OPEN" | "AVERTED" | "MIRROR";

/** A fight to play out. Give `fight`, or `party` and `monsters`. */
export type BxFightInput = {
  /** How attacks are read. */
  method?: BxAttackMethod;
  /** Whether each weapon deals its own die, and not 1d6. */
  variableDamage?: boolean;
  /** Whether each combatant rolls initiative. */
  individualInitiative?: boolean;
  /** What a tied initiative means. */
  ties?: BxTie;
  /** Whether a monster with an immunity, or with 5 or more hit dice, counts as magical. */
  mightyMonstersHarm?: boolean;
  /** The width of a passage: two fight abreast for each 3 m. Absent: everyone can reach a foe. From 1.5 to 90. */
  passageMeters?: number | null;
  /** How many of each side can fight in melee at once, if the referee sets it, as for small folk. From 1 to 60. */
  abreast?: number | null;
  /** Whether it is fought in the wilderness or on water, where a withdrawal or retreat goes three times as far. */
  outdoors?: boolean;
  /** The gap between the two fronts. Absent: no distances are kept, and everyone can reach everyone. From 0 to 10,000. */
  meters?: number | null;
  /** The fight, as an encounter or the last round gave it. */
  fight?: BxBattleInput | DocumentRef | null;
  /** Without `fight`: the first side. */
  party?: BxSideInput | null;
  /** Without `fight`: the second. */
  monsters?: BxSideInput | null;
  /** Orders for the next round alone. A later one replaces an earlier one, and those left out act by themselves. At most 120 items. */
  orders?: ReadonlyArray<BxOrderInput> | null;
  /** When to stop a fight that is still undecided. A vast one stops sooner, short of 10,000 dice. From 1 to 100. */
  maxRounds?: number;
};

export type BxFightResolution = Resolution & {
  result: BxFightResult;
};

/** How the fight ends. */
export type BxFightResult = {
  /** Who holds the field. */
  winner: BxVictor;
  /** How long it took. */
  rounds: number;
  /** How many of the party are dead. */
  partyDeaths: number;
  /** How many of the monsters are. */
  monsterDeaths: number;
  /** Whether the whole party is dead. */
  partyWipedOut: boolean;
  /** How many of it are dead, turned to stone, or dying of a poison or a disease. */
  partyLosses: number;
  /** The hit points that the party has left, in all. */
  partyHp: number;
  /** Whether the monsters' morale broke, or magic put any of them to flight. */
  monstersRouted: boolean;
  /** What the defeated monsters are worth. Those given by class, or still fighting, count for nothing. */
  xp: number;
  /** Each member of the first side. */
  party: Array<BxAftermath>;
  /** Each member of the second. */
  monsters: Array<BxAftermath>;
  /** The fight as it ends, with its sheets. */
  fight: BxBattle;
};

/** Ammunition or adventuring gear, in the lot that it is sold in. */
export type BxGear = "ARROWS" | "CROSSBOW_BOLTS" | "SILVER_TIPPED_ARROW" | "SLING_STONES" | "BACKPACK" | "CROWBAR" | "GARLIC" | "GRAPPLING_HOOK" | "HAMMER" | "HOLY_SYMBOL" | "HOLY_WATER" | "IRON_SPIKES" | "LANTERN" | "MIRROR" | "OIL_FLASK" | "POLE" | "RATIONS_IRON" | "RATIONS_STANDARD" | "ROPE" | "SACK_LARGE" | "SACK_SMALL" | "STAKES_AND_MALLET" | "THIEVES_TOOLS" | "TINDER_BOX" | "TORCH" | "WATERSKIN" | "WINE" | "WOLFSBANE";

/** One order for the next round of a fight. */
export type BxGiveOrderInput = {
  /** The fight. */
  fight: BxBattleInput | DocumentRef;
  /** The order. It replaces any earlier one with the same `who`. One that gives only `eyes` is kept apart. */
  order: BxOrderInput;
};

export type BxGiveOrderResolution = Resolution & {
  result: BxGiveOrderResult;
};

/** The fight, with the order kept for its next round. */
export type BxGiveOrderResult = {
  /** The fight. */
  fight: BxBattle;
};

/** One creature caught by an effect, or several that are alike. */
export type BxGroupMemberInput = {
  /** What the d20 must reach. From 1 to 30. */
  target?: number | null;
  /** The hit dice that a monster saves as. 0: a normal human. From 0 to 50. */
  monsterHitDice?: number | null;
  /** The class to save as. */
  characterClass?: BxClass | null;
  /** The level in that class. From 1 to 36. */
  level?: number | null;
  /** A sheet, which also gives Wisdom. */
  character?: BxCharacterInput | DocumentRef | null;
  /** The Wisdom score, which counts against magic. From 3 to 18. */
  wisdom?: number | null;
  /** Any other bonus or penalty to the roll. From -30 to 30. */
  modifier?: number;
  /** Who it is. 1 to 80 characters. */
  name?: string | null;
  /** How many there are. From 1 to 200. */
  count?: number;
  /** The hit points of each, to learn who dies. Absent: the sheet's, if there is one. From 1 to 10,000. */
  hp?: number | null;
};

/** One effect that strikes many. */
export type BxGroupSaveInput = {
  /** What the saves are against. */
  category: BxSaveCategory;
  /** Those caught by it: 200 creatures at most. 1 to 50 items. */
  group: ReadonlyArray<BxGroupMemberInput>;
  /** Whether Wisdom counts. Absent: against WANDS and SPELLS only. */
  magical?: boolean | null;
  /** The effect's damage, as dice or a number. It is rolled once for all. 1 to 100 characters. */
  damage?: string | null;
  /** Whether a failure kills. The damage is then never halved. */
  poison?: boolean;
  /** What the effect is made of, for a resistance on a member's sheet and the gear that it ruins. */
  element?: BxElement | null;
  /** The alignment of the creature behind the effect, for a ward on a member's sheet. */
  attackerAlignment?: BxAlignment | null;
};

export type BxGroupSaveResolution = Resolution & {
  result: BxGroupSaveResult;
};

/** How the group fared. */
export type BxGroupSaveResult = {
  /** The effect's damage, before any save. */
  damage: number | null;
  /** How many made the save. */
  successes: number;
  /** How many failed it. */
  failures: number;
  /** How many died. */
  deaths: number;
  /** Each creature, in order. */
  members: Array<BxMemberSave>;
};

/** Someone recovering. Give `hp` and `maxHp`, or `character`. */
export type BxHealInput = {
  /** Hit points now. From 0 to 10,000. */
  hp?: number | null;
  /** Hit points when unhurt. From 1 to 10,000. */
  maxHp?: number | null;
  /** The patient's sheet. */
  character?: BxCharacterInput | DocumentRef | null;
  /** Days of rest. From 0 to 365. */
  days?: number;
  /** How many of them were interrupted, and so heal nothing. From 0 to 365. */
  interruptedDays?: number;
  /** Magical healing, as dice or a number. 1 to 100 characters. */
  magic?: string | null;
  /** Whether a curse makes rest take twice as long, and halves magical healing. A sheet keeps its own. */
  slowed?: boolean;
  /** Without a sheet: the `restCarried` of the last slowed rest. From 0 to 9. */
  restCarried?: number;
};

export type BxHealResolution = Resolution & {
  result: BxHealResult;
};

/** The patient, mended. */
export type BxHealResult = {
  /** Hit points regained. */
  healed: number;
  /** Hit points now. */
  hp: number;
  /** Whether they are back to the maximum. */
  fullyHealed: boolean;
  /** The sheet, if one was given. */
  character: BxCharacter | null;
  /** With slowed healing: the days of rest left over, which count toward the next roll. */
  restCarried: number;
};

/** Something in a caster's way. INTERRUPTED: hit, or failing a save, after losing the initiative. */
export type BxHindrance = "BOUND" | "GAGGED" | "SILENCED" | "MOVING" | "OTHER_ACTION" | "TARGET_UNSEEN" | "UNSTABLE_FOOTING" | "UNDECLARED" | "INTERRUPTED";

/** An adventurer making an offer. Give one of `charisma` and `character`. */
export type BxHireRetainerInput = {
  /** The employer's Charisma. From 3 to 18. */
  charisma?: number | null;
  /** The employer's level. From 1 to 36. */
  employerLevel?: number;
  /** How many retainers the employer already has. From 0 to 20. */
  retainers?: number;
  /** The candidate's level: 0 for a normal human. From 0 to 36. */
  candidateLevel?: number;
  /** What kind of help the candidate is. */
  candidate?: BxHireling;
  /** How the referee rates the offer. From -2 to 2. */
  generosity?: number;
  /** The penalty for a bad name. From -2 to 0. */
  reputation?: number;
  /** Whether a candidate in this town has already taken offence: -1. */
  townOffended?: boolean;
  /** The terms, to learn what they cost. */
  offer?: BxOfferInput | null;
  /** The employer's sheet, which gives Charisma and level. */
  character?: BxCharacterInput | DocumentRef | null;
};

export type BxHireRetainerResolution = Resolution & {
  result: BxHireRetainerResult;
};

/** The candidate's answer. */
export type BxHireRetainerResult = {
  /** 2d6 with its modifiers. */
  total: number;
  /** The answer. One who HESITATES may be asked again. */
  reply: BxReply;
  /** Whether the offer is taken. */
  hired: boolean;
  /** The new retainer's loyalty. */
  loyalty: number | null;
  /** Whether later offers in this town are at -1. */
  townOffended: boolean;
  /** Fees, upkeep and gear for the adventure, besides the share of treasure. */
  costGp: number | null;
};

/** A kind of hired help. Only a retainer goes adventuring. */
export type BxHireling = "RETAINER" | "MERCENARY" | "SPECIALIST";

/** A treasure, itemised. */
export type BxHoard = {
  /** Coins, gems, jewellery and other valuables. Magic items have no price. */
  valueGp: number;
  /** The coins. */
  coins: BxCoins;
  /** Each gem's value, in gold pieces. */
  gems: Array<number>;
  /** Each piece's value, in gold pieces. */
  jewelry: Array<number>;
  /** Wealth whose form the referee chooses, at the end of some maps. */
  valuablesGp: number;
  /** The magic items, scrolls and maps, by type. */
  magicItems: Array<BxMagicItem>;
  /** The same by name, if `namedItems` was asked for: unidentified, and ready for a sheet. */
  items: Array<BxItem>;
  /** How many magic items, scrolls and maps there are. */
  magicItemCount: number;
};

/** Which attacks cannot hurt a monster. THIS_ATTACK is any other immunity that covers the blow. */
export type BxImmunity = "NEEDS_SILVER_OR_MAGIC" | "NEEDS_MAGIC" | "THIS_ATTACK";

/** The start of a round. */
export type BxInitiativeInput = {
  /** The sides, or the combatants. 2 to 50 items. */
  contenders: ReadonlyArray<BxContenderInput>;
  /** Whether each combatant rolls, with Dexterity. */
  individual?: boolean;
  /** What a tie means. */
  ties?: BxTie;
};

export type BxInitiativeResolution = Resolution & {
  result: BxInitiativeResult;
};

/** The order of the round. */
export type BxInitiativeResult = {
  /** Who acts first. Null if several do at once. */
  first: string | null;
  /** Everyone, from first to last. */
  order: Array<BxPlace>;
};

/** A magic item. */
export type BxItem = {
  /** An entry of the compendium, by its id or its English or French name. Other fields given override it. 1 to 80 characters. */
  id: string | null;
  /** What it is called. Required without `id`. 1 to 80 characters. */
  name: string;
  /** How much of it arbitre resolves. */
  automation: Automation;
  /** What arbitre does not resolve of it, in one line. 1 to 300 characters. */
  leftToReferee: string | null;
  /** What sort of thing it is. */
  kind: BxItemKind;
  /** Whether its owner knows what it is. One just found is not. */
  identified: boolean;
  /** Whether it is only carried. An item that is worn or wielded counts only while this is false. */
  stowed: boolean;
  /** The charges, arrows or bolts left. The player should not be told an item's charges. From 0 to 1,000. */
  charges: number | null;
  /** The dice for `charges`, rolled when it is found, added or first used without any. 1 to 100 characters. */
  chargeDice: string | null;
  /** The weapon that it is in a fight. */
  weapon: BxWeapon | null;
  /** The suit, for ARMOR. */
  armor: BxArmor | null;
  /** Its enchantment: to armour class for a suit or shield, and to attack and damage for arms. From -5 to 5. */
  bonus: number;
  /** Its greater bonuses. At most 8 items. */
  banes: Array<BxBane>;
  /** Whether the wounds that it deals are fire. */
  flaming: boolean;
  /** Whether, once identified and in use, only magic can rid its owner of it. A scroll curses its reader. */
  cursed: boolean;
  /** Whether this suit or shield sets armour class to 9 [10] before Dexterity. */
  cursedToUnarmored: boolean;
  /** Whether trying it fails to identify it. */
  deceptive: boolean;
  /** How much it improves its wearer's armour class. From -5 to 5. */
  protection: number;
  /** What it adds to its wearer's saves. From -5 to 5. */
  saveBonus: number;
  /** The only saves that get that bonus. Empty: all. At most 5 items. */
  saveCategories: Array<BxSaveCategory>;
  /** The Strength that its wearer has. From 3 to 18. */
  strength: number | null;
  /** The THAC0 that its wearer has at worst. From -10 to 30. */
  thac0: number | null;
  /** The base movement that its wearer has at least, in metres. From 0 to 1,000. */
  speed: number | null;
  /** The penalty to melee attacks on its wearer. From 0 to 10. */
  displacement: number;
  /** The hit points that its living wearer regains each round. From 0 to 10. */
  regeneration: number;
  /** The damage of its wearer's attacks, in place of 1d6. With variable damage, the weapon's is doubled instead. 1 to 100 characters. */
  damage: string | null;
  /** How many more coins of weight its wearer carries at each speed, by detailed encumbrance. From 0 to 10,000. */
  extraLoad: number;
  /** Whether it gives its wielder light. */
  light: boolean;
  /** What its wearer resists: +2 to saves, 1 less damage a die, and none from an ordinary source. */
  resists: BxElement | null;
  /** What it can do when used. A scroll's are its spells, and each goes when it is read. At most 12 items. */
  powers: Array<BxPower>;
  /** How many spells it holds, each good for one use. They are rolled if `powers` is empty. 1 to 100 characters. */
  spellDice: string | null;
  /** The level at which it casts spells. Absent: the lowest that can cast each. From 1 to 36. */
  casterLevel: number | null;
  /** The one kind of caster who can use it. */
  reservedFor: BxMagic | null;
  /** Where a MAP leads. */
  map: BxMapType | null;
  /** A weapon's mind, if it has one. */
  sentience: BxSentience | null;
  /** The past owners who have deciphered an arcane scroll, and can read it if it comes back to them. At most 20 items, each 1 to 80 characters. */
  decipheredBy: Array<string>;
};

/** A magic item that the victim carries. */
export type BxItemAtRiskInput = {
  /** What it is. 1 to 80 characters. */
  name: string;
  /** Its combat bonus, which it adds to its save. From -5 to 5. */
  bonus?: number;
};

/** Which item it is, for the two rows that cover several. */
export type BxItemForm = "ROD" | "STAFF" | "WAND" | "SPELL_SCROLL" | "PROTECTION_SCROLL" | "CURSED_SCROLL" | "TREASURE_MAP";

/** A magic item. */
export type BxItemInput = {
  /** An entry of the compendium, by its id or its English or French name. Other fields given override it. 1 to 80 characters. */
  id?: string | null;
  /** What it is called. Required without `id`. 1 to 80 characters. */
  name?: string | null;
  /** How much of it arbitre resolves. */
  automation?: Automation | null;
  /** What arbitre does not resolve of it, in one line. 1 to 300 characters. */
  leftToReferee?: string | null;
  /** What sort of thing it is. */
  kind?: BxItemKind | null;
  /** Whether its owner knows what it is. One just found is not. */
  identified?: boolean | null;
  /** Whether it is only carried. An item that is worn or wielded counts only while this is false. */
  stowed?: boolean | null;
  /** The charges, arrows or bolts left. The player should not be told an item's charges. From 0 to 1,000. */
  charges?: number | null;
  /** The dice for `charges`, rolled when it is found, added or first used without any. 1 to 100 characters. */
  chargeDice?: string | null;
  /** The weapon that it is in a fight. */
  weapon?: BxWeapon | null;
  /** The suit, for ARMOR. */
  armor?: BxArmor | null;
  /** Its enchantment: to armour class for a suit or shield, and to attack and damage for arms. From -5 to 5. */
  bonus?: number | null;
  /** Its greater bonuses. At most 8 items. */
  banes?: ReadonlyArray<BxBaneInput> | null;
  /** Whether the wounds that it deals are fire. */
  flaming?: boolean | null;
  /** Whether, once identified and in use, only magic can rid its owner of it. A scroll curses its reader. */
  cursed?: boolean | null;
  /** Whether this suit or shield sets armour class to 9 [10] before Dexterity. */
  cursedToUnarmored?: boolean | null;
  /** Whether trying it fails to identify it. */
  deceptive?: boolean | null;
  /** How much it improves its wearer's armour class. From -5 to 5. */
  protection?: number | null;
  /** What it adds to its wearer's saves. From -5 to 5. */
  saveBonus?: number | null;
  /** The only saves that get that bonus. Empty: all. At most 5 items. */
  saveCategories?: ReadonlyArray<BxSaveCategory> | null;
  /** The Strength that its wearer has. From 3 to 18. */
  strength?: number | null;
  /** The THAC0 that its wearer has at worst. From -10 to 30. */
  thac0?: number | null;
  /** The base movement that its wearer has at least, in metres. From 0 to 1,000. */
  speed?: number | null;
  /** The penalty to melee attacks on its wearer. From 0 to 10. */
  displacement?: number | null;
  /** The hit points that its living wearer regains each round. From 0 to 10. */
  regeneration?: number | null;
  /** The damage of its wearer's attacks, in place of 1d6. With variable damage, the weapon's is doubled instead. 1 to 100 characters. */
  damage?: string | null;
  /** How many more coins of weight its wearer carries at each speed, by detailed encumbrance. From 0 to 10,000. */
  extraLoad?: number | null;
  /** Whether it gives its wielder light. */
  light?: boolean | null;
  /** What its wearer resists: +2 to saves, 1 less damage a die, and none from an ordinary source. */
  resists?: BxElement | null;
  /** What it can do when used. A scroll's are its spells, and each goes when it is read. At most 12 items. */
  powers?: ReadonlyArray<BxPowerInput> | null;
  /** How many spells it holds, each good for one use. They are rolled if `powers` is empty. 1 to 100 characters. */
  spellDice?: string | null;
  /** The level at which it casts spells. Absent: the lowest that can cast each. From 1 to 36. */
  casterLevel?: number | null;
  /** The one kind of caster who can use it. */
  reservedFor?: BxMagic | null;
  /** Where a MAP leads. */
  map?: BxMapType | null;
  /** A weapon's mind, if it has one. */
  sentience?: BxSentienceInput | null;
  /** The past owners who have deciphered an arcane scroll, and can read it if it comes back to them. At most 20 items, each 1 to 80 characters. */
  decipheredBy?: ReadonlyArray<string> | null;
};

/** What sort of thing a magic item is, which anyone can see. */
export type BxItemKind = "ARMOR" | "SHIELD" | "WEAPON" | "ARROWS" | "BOLTS" | "POTION" | "RING" | "ROD" | "STAFF" | "WAND" | "SCROLL" | "MAP" | "MISCELLANEOUS";

/** A row of the magic item table. */
export type BxItemType = "ARMOR_OR_SHIELD" | "MISCELLANEOUS" | "POTION" | "RING" | "ROD_STAFF_OR_WAND" | "SCROLL_OR_MAP" | "SWORD" | "WEAPON";

/** The referee's count of days on the way. */
export type BxJourney = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion: number;
  /** Days gone by. From 0 to 1,000,000. */
  days: number;
  /** Days of travel since the last full day of rest. From 0 to 1,000,000. */
  daysSinceRest: number;
  /** Whether yesterday was a forced march. */
  mustRest: boolean;
  /** Food left, in days for one person. Absent: food is not counted. From 0 to 1,000,000. */
  rations: number | null;
  /** Days in a row on which someone went without food. From 0 to 1,000,000. */
  hungryDays: number;
  /** Spells and other effects that are running. At most 30 items. */
  timers: Array<BxTimer>;
};

/** The referee's count of days on the way. */
export type BxJourneyInput = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion?: number;
  /** Days gone by. From 0 to 1,000,000. */
  days?: number;
  /** Days of travel since the last full day of rest. From 0 to 1,000,000. */
  daysSinceRest?: number;
  /** Whether yesterday was a forced march. */
  mustRest?: boolean;
  /** Food left, in days for one person. Absent: food is not counted. From 0 to 1,000,000. */
  rations?: number | null;
  /** Days in a row on which someone went without food. From 0 to 1,000,000. */
  hungryDays?: number;
  /** Spells and other effects that are running. At most 30 items. */
  timers?: ReadonlyArray<BxTimerInput> | null;
};

/** How many live in a lair, against how many might. */
export type BxLairInput = {
  /** The dice of its number appearing: 2 for 2d6. From 1 to 100. */
  dice?: number;
  /** Their sides: 6 for 2d6. From 1 to 100. */
  sides: number;
  /** What those dice gave. From 1 to 10,000. */
  rolled: number;
};

/** A character at the end of an adventure. */
export type BxLevelUpInput = {
  /** The sheet. */
  character: BxCharacterInput | DocumentRef;
  /** The experience awarded, before prime requisites. From 0 to 100,000,000. */
  xp?: number;
  /** Whether the character is a retainer, who earns half. */
  retainer?: boolean;
};

export type BxLevelUpResolution = Resolution & {
  result: BxLevelUpResult;
};

/** The character, more experienced. */
export type BxLevelUpResult = {
  /** The sheet. */
  character: BxCharacter;
  /** The experience kept, after every adjustment. */
  xpGained: number;
  /** The experience that would have brought a second level. */
  xpLost: number;
  /** Whether the character went up a level. */
  levelGained: boolean;
  /** The hit points that it brought. */
  hpGained: number;
};

/** How well a character reads and writes. */
export type BxLiteracy = "ILLITERATE" | "BASIC" | "LITERATE";

/** One member's load and speed. */
export type BxLoad = {
  /** Who it is. */
  name: string | null;
  /** The weight that the method counts, in coins. */
  weightCoins: number;
  /** The same weight, in kilograms. */
  kilograms: number;
  /** Base movement, in metres a turn. 0: too laden to move, or in no state to. */
  speed: number;
  /** Metres a round. */
  encounterSpeed: number;
};

/** A vehicle about to set out. */
export type BxLoadVehicleInput = {
  /** The vehicle. */
  vehicle: BxVehicleInput | DocumentRef;
  /** The crew at their posts. Absent: all that it needs. From 0 to 10,000. */
  crew?: number | null;
  /** The rowers at their oars. Absent: all that it needs. From 0 to 10,000. */
  rowers?: number | null;
  /** The passengers aboard. From 0 to 10,000. */
  passengers?: number;
  /** The load, in coins. From 0 to 100,000,000. */
  cargoCoins?: number;
};

export type BxLoadVehicleResolution = Resolution & {
  result: BxLoadVehicleResult;
};

/** How it moves. */
export type BxLoadVehicleResult = {
  /** Base movement in metres, and so kilometres a day. */
  speed: number;
  /** Metres a round. */
  encounterSpeed: number;
  /** The load that it could still take. */
  spareCargoCoins: number;
};

/** Treasure carried, counted by the piece. */
export type BxLootInput = {
  /** Coins of any metal. From 0 to 1,000,000. */
  coins?: number;
  /** Gems. From 0 to 1,000,000. */
  gems?: number;
  /** Pieces of jewellery. From 0 to 1,000,000. */
  jewelry?: number;
  /** Potions. From 0 to 1,000,000. */
  potions?: number;
  /** Rods. From 0 to 1,000,000. */
  rods?: number;
  /** Scrolls. From 0 to 1,000,000. */
  scrolls?: number;
  /** Magic staves. From 0 to 1,000,000. */
  staves?: number;
  /** Wands. From 0 to 1,000,000. */
  wands?: number;
  /** The weight of any other treasure, in coins. From 0 to 1,000,000. */
  otherWeight?: number;
};

/** A side's casualties, to learn whether a check is due. */
export type BxLossesInput = {
  /** How many began the fight. From 1 to 100,000. */
  size: number;
  /** How many are dead. From 0 to 1,000,000. */
  killed?: number;
  /** How many others can no longer fight. From 0 to 1,000,000. */
  disabled?: number;
  /** Whether the first death has had its check. */
  firstDeathChecked?: boolean;
  /** Whether the loss of half the side has had its check. */
  halfChecked?: boolean;
};

/** A retainer put to the test. Give one of `score`, `charisma` and `character`. */
export type BxLoyaltyInput = {
  /** The retainer's loyalty. From 2 to 12. */
  score?: number | null;
  /** The employer's Charisma, which sets it. From 3 to 18. */
  charisma?: number | null;
  /** The referee's adjustment, for good or ill treatment. From -6 to 6. */
  modifier?: number;
  /** True at the end of an adventure. False: in great peril. */
  adventureOver?: boolean;
  /** The employer's sheet, which gives Charisma. */
  character?: BxCharacterInput | DocumentRef | null;
};

export type BxLoyaltyResolution = Resolution & {
  result: BxLoyaltyResult;
};

/** Whether the retainer stays. */
export type BxLoyaltyResult = {
  /** The highest roll that passes. */
  target: number;
  /** 2d6. */
  roll: number;
  /** False: the retainer flees the peril, or leaves the employer's service. */
  stays: boolean;
};

/** Where a caster's spells come from. */
export type BxMagic = "ARCANE" | "DIVINE";

/** A magic item, as far as the core rules describe it. */
export type BxMagicItem = {
  /** Its row of the table. */
  type: BxItemType;
  /** Which kind of rod, staff, wand, scroll or map it is. */
  form: BxItemForm | null;
  /** The charges of a rod, staff or wand. */
  charges: number | null;
  /** Who can cast from a spell scroll. */
  magic: BxMagic | null;
  /** The level of its spell. */
  spellLevel: number | null;
  /** The curse on a cursed scroll. */
  curse: BxCurse | null;
  /** The type of a treasure map. */
  map: BxMapType | null;
};

/** One of the twelve treasure maps. */
export type BxMapType = "I" | "II" | "III" | "IV" | "V" | "VI" | "VII" | "VIII" | "IX" | "X" | "XI" | "XII";

/** One creature's save. */
export type BxMemberSave = {
  /** Who it is. */
  name: string | null;
  /** How the save went. */
  save: BxSaveResult;
  /** Hit points left, if they were known. */
  hp: number | null;
  /** Whether damage or poison killed it. */
  dead: boolean;
};

/** A caster preparing for the day. */
export type BxMemorizeInput = {
  /** The caster's sheet. */
  character: BxCharacterInput | DocumentRef;
  /** Everything that will be in memory. Give each as `{"id": "sleep"}`. Repeat a spell for a second copy. At most 54 items. */
  spells: ReadonlyArray<BxSpellInput | DocumentRef>;
  /** Whether the night's sleep was unbroken. */
  slept?: boolean;
  /** Whether an arcane caster has their own book with them. */
  bookAtHand?: boolean;
};

export type BxMemorizeResolution = Resolution & {
  result: BxMemorizeResult;
};

/** The caster, an hour later. */
export type BxMemorizeResult = {
  /** The sheet. */
  character: BxCharacter;
  /** The slots left empty, from spell level 1. */
  freeSlots: Array<number>;
  /** For an arcane caster: the spells still to learn from a mentor or by research, from spell level 1. */
  roomInBook: Array<number>;
};

/** A score to reach in one ability. */
export type BxMinimumScore = {
  /** The ability. */
  ability: BxAbility;
  /** The lowest score that will do. From 3 to 18. */
  score: number;
};

/** A score to reach in one ability. */
export type BxMinimumScoreInput = {
  /** The ability. */
  ability: BxAbility;
  /** The lowest score that will do. From 3 to 18. */
  score: number;
};

/** What a character's scores are worth. A positive figure is always an advantage. */
export type BxModifiers = {
  /** Added to melee attacks and their damage. */
  melee: number;
  /** The chance in 6 of forcing a stuck door. */
  openDoors: number;
  /** Languages known beyond the native ones. */
  extraLanguages: number;
  /** How well the character reads and writes. */
  literacy: BxLiteracy;
  /** Whether the character speaks even native languages badly. */
  brokenSpeech: boolean;
  /** Added to saves against magic. */
  magicSaves: number;
  /** How much armour class improves. */
  armorClass: number;
  /** Added to missile attacks, and never to their damage. */
  missile: number;
  /** Added to individual initiative. */
  initiative: number;
  /** Added to each hit die. */
  hitPoints: number;
  /** Added to reaction and hiring rolls. */
  reaction: number;
  /** How many retainers the character may have at once. */
  maxRetainers: number;
  /** The loyalty of those retainers. */
  loyalty: number;
};

/** A kind of monster. Give `id`, or at least `name`, `hitDice` and `armorClass`. */
export type BxMonster = {
  /** An entry of the compendium, by its id or its English or French name. Other fields given override it. 1 to 80 characters. */
  id: string | null;
  /** What it is called. Required without `id`. 1 to 80 characters. */
  name: string;
  /** How much of it arbitre resolves. */
  automation: Automation;
  /** What arbitre does not resolve of it, in one line. 1 to 300 characters. */
  leftToReferee: string | null;
  /** As printed: `2`, `3+1**`, `½` or `1hp`. Beside `id`, it gives new hit points, THAC0, saves and XP. At most 60 characters. */
  hitDice: string;
  /** Descending armour class. Null: it is hit without a roll. From -20 to 40. */
  armorClass: number | null;
  /** Its full hit points. Absent: they are rolled. From 1 to 10,000. */
  hp: number | null;
  /** The roll that hits armour class 0. Absent: by hit dice. From -10 to 30. */
  thac0: number | null;
  /** Its saving throws. Absent: by hit dice. */
  saves: BxSaves | null;
  /** What defeating one is worth. Absent: by hit dice. From 0 to 1,000,000. */
  xp: number | null;
  /** Its morale score. Absent: it never checks. From 2 to 12. */
  morale: number | null;
  /** Base movement in metres: on the ground, or in water for a creature that only swims. From 0 to 1,000. */
  speed: number;
  /** The same in the air. From 0 to 1,000. */
  flySpeed: number;
  /** The same in water, for a creature that is at home there. From 0 to 1,000. */
  swimSpeed: number;
  /** Its alignment. Among several, one is rolled for each group. 1 to 3 items. */
  alignments: Array<BxAlignment>;
  /** What spells, magic weapons and other monsters take it for. At most 20 items. */
  kinds: Array<BxCreatureKind>;
  /** How many wander a dungeon together. `0`: none are found there. 1 to 100 characters. */
  numberAppearing: string;
  /** How many live in a dungeon lair, or wander the wilderness. 1 to 100 characters. */
  numberInLair: string;
  /** Its chance in 6 of surprising a party. From 0 to 6. */
  surprisesOn: number;
  /** Its chance in 6 of being surprised. From 0 to 6. */
  surprisedOn: number;
  /** The people whom it attacks on sight, by a monster's id. `dwarf` also covers that class. 1 to 80 characters. */
  hates: string | null;
  /** Its treasure types. A to O are its hoard, and P to V are carried. At most 5 items. */
  treasure: Array<BxTreasureType>;
  /** Where it is found with its hoard. At most 4 items. */
  hoardIn: Array<BxWhereabouts>;
  /** Gold that its hoard holds, on top of the types. From 0 to 1,000,000. */
  hoardGp: number;
  /** Gold that a group carries away from its hoard. 1 to 100 characters. */
  carriedGp: string | null;
  /** Its usual attacks in a round. At most 6 items. */
  attacks: Array<BxMonsterAttack>;
  /** Added to its damage when its combatant has a `weapon`, in place of those attacks. From -10 to 10. */
  byWeapon: number;
  /** What it may do in their place. At most 3 items. */
  alternatives: Array<BxRoutine>;
  /** What works on its foes each round, on top of its attacks. At most one works only `once`. At most 3 items. */
  powers: Array<BxMonsterPower>;
  /** Its ways of fighting. At most 12 items. */
  traits: Array<BxTrait>;
  /** How its wounds close. */
  regeneration: BxRegeneration | null;
  /** The penalty to attack rolls against it. From 0 to 10. */
  displacement: number;
  /** Added to all its saves. From 0 to 10. */
  saveBonus: number;
  /** Whether it takes silver or magic to hurt it. */
  immunity: BxImmunity | null;
  /** What never affects it. The UNDEAD also ignore poison and gas. At most 7 items. */
  immuneTo: Array<BxElement>;
  /** What hurts it only by magic. At most 7 items. */
  immuneUnlessMagic: Array<BxElement>;
  /** If any are given, nothing else damages it, but for what gets past its `immunity`. At most 7 items. */
  harmedOnlyBy: Array<BxElement>;
  /** What it saves against without a roll. At most 7 items. */
  alwaysSavesAgainst: Array<BxElement>;
  /** The conditions that it cannot be put under. The UNDEAD also ignore those that take a mind or a life. At most 10 items. */
  never: Array<BxConditionKind>;
};

/** One attack that takes a roll to hit, or several alike. */
export type BxMonsterAttack = {
  /** What it attacks with. */
  form: BxAttackForm;
  /** How many times in a round. From 1 to 12. */
  count: number;
  /** Its damage. Absent: none. 1 to 100 characters. */
  damage: string | null;
  /** Its range. 0: melee. From 0 to 1,000. */
  meters: number;
  /** Added to its attack roll. From -30 to 30. */
  modifier: number;
  /** More damage for a victim whom all of these attacks hit in one round. 1 to 100 characters. */
  hug: string | null;
  /** Whether its damage is doubled after a run of 18 m or more. */
  charge: boolean;
  /** How many of the monsters it takes to make it once. From 1 to 60. */
  group: number;
  /** What else a hit does. At most 3 items. */
  riders: Array<BxRider>;
};

/** One attack that takes a roll to hit, or several alike. */
export type BxMonsterAttackInput = {
  /** What it attacks with. */
  form?: BxAttackForm;
  /** How many times in a round. From 1 to 12. */
  count?: number;
  /** Its damage. Absent: none. 1 to 100 characters. */
  damage?: string | null;
  /** Its range. 0: melee. From 0 to 1,000. */
  meters?: number;
  /** Added to its attack roll. From -30 to 30. */
  modifier?: number;
  /** More damage for a victim whom all of these attacks hit in one round. 1 to 100 characters. */
  hug?: string | null;
  /** Whether its damage is doubled after a run of 18 m or more. */
  charge?: boolean;
  /** How many of the monsters it takes to make it once. From 1 to 60. */
  group?: number;
  /** What else a hit does. At most 3 items. */
  riders?: ReadonlyArray<BxRiderInput> | null;
};

/** Monsters that an encounter table gave, ready to be fought. */
export type BxMonsterGroup = {
  /** What they are. Null for adventurers. */
  monster: BxMonster | null;
  /** The kind of party, if they are adventurers. */
  rivals: BxRivals | null;
  /** How many there are. */
  count: number;
  /** Each one's hit points. */
  hitPoints: Array<number>;
  /** The first 60 of them, as an encounter's `foes` or a side's `combatants`. */
  foes: Array<BxCombatant>;
  /** What they carry, with their hoard if they are found with it. Null in a room that has no treasure. */
  treasure: BxHoard | null;
};

/** A kind of monster. Give `id`, or at least `name`, `hitDice` and `armorClass`. */
export type BxMonsterInput = {
  /** An entry of the compendium, by its id or its English or French name. Other fields given override it. 1 to 80 characters. */
  id?: string | null;
  /** What it is called. Required without `id`. 1 to 80 characters. */
  name?: string | null;
  /** How much of it arbitre resolves. */
  automation?: Automation | null;
  /** What arbitre does not resolve of it, in one line. 1 to 300 characters. */
  leftToReferee?: string | null;
  /** As printed: `2`, `3+1**`, `½` or `1hp`. Beside `id`, it gives new hit points, THAC0, saves and XP. At most 60 characters. */
  hitDice?: string | null;
  /** Descending armour class. Null: it is hit without a roll. From -20 to 40. */
  armorClass?: number | null;
  /** Its full hit points. Absent: they are rolled. From 1 to 10,000. */
  hp?: number | null;
  /** The roll that hits armour class 0. Absent: by hit dice. From -10 to 30. */
  thac0?: number | null;
  /** Its saving throws. Absent: by hit dice. */
  saves?: BxSavesInput | null;
  /** What defeating one is worth. Absent: by hit dice. From 0 to 1,000,000. */
  xp?: number | null;
  /** Its morale score. Absent: it never checks. From 2 to 12. */
  morale?: number | null;
  /** Base movement in metres: on the ground, or in water for a creature that only swims. From 0 to 1,000. */
  speed?: number | null;
  /** The same in the air. From 0 to 1,000. */
  flySpeed?: number | null;
  /** The same in water, for a creature that is at home there. From 0 to 1,000. */
  swimSpeed?: number | null;
  /** Its alignment. Among several, one is rolled for each group. 1 to 3 items. */
  alignments?: ReadonlyArray<BxAlignment> | null;
  /** What spells, magic weapons and other monsters take it for. At most 20 items. */
  kinds?: ReadonlyArray<BxCreatureKind> | null;
  /** How many wander a dungeon together. `0`: none are found there. 1 to 100 characters. */
  numberAppearing?: string | null;
  /** How many live in a dungeon lair, or wander the wilderness. 1 to 100 characters. */
  numberInLair?: string | null;
  /** Its chance in 6 of surprising a party. From 0 to 6. */
  surprisesOn?: number | null;
  /** Its chance in 6 of being surprised. From 0 to 6. */
  surprisedOn?: number | null;
  /** The people whom it attacks on sight, by a monster's id. `dwarf` also covers that class. 1 to 80 characters. */
  hates?: string | null;
  /** Its treasure types. A to O are its hoard, and P to V are carried. At most 5 items. */
  treasure?: ReadonlyArray<BxTreasureType> | null;
  /** Where it is found with its hoard. At most 4 items. */
  hoardIn?: ReadonlyArray<BxWhereabouts> | null;
  /** Gold that its hoard holds, on top of the types. From 0 to 1,000,000. */
  hoardGp?: number | null;
  /** Gold that a group carries away from its hoard. 1 to 100 characters. */
  carriedGp?: string | null;
  /** Its usual attacks in a round. At most 6 items. */
  attacks?: ReadonlyArray<BxMonsterAttackInput> | null;
  /** Added to its damage when its combatant has a `weapon`, in place of those attacks. From -10 to 10. */
  byWeapon?: number | null;
  /** What it may do in their place. At most 3 items. */
  alternatives?: ReadonlyArray<BxRoutineInput> | null;
  /** What works on its foes each round, on top of its attacks. At most one works only `once`. At most 3 items. */
  powers?: ReadonlyArray<BxMonsterPowerInput> | null;
  /** Its ways of fighting. At most 12 items. */
  traits?: ReadonlyArray<BxTrait> | null;
  /** How its wounds close. */
  regeneration?: BxRegenerationInput | null;
  /** The penalty to attack rolls against it. From 0 to 10. */
  displacement?: number | null;
  /** Added to all its saves. From 0 to 10. */
  saveBonus?: number | null;
  /** Whether it takes silver or magic to hurt it. */
  immunity?: BxImmunity | null;
  /** What never affects it. The UNDEAD also ignore poison and gas. At most 7 items. */
  immuneTo?: ReadonlyArray<BxElement> | null;
  /** What hurts it only by magic. At most 7 items. */
  immuneUnlessMagic?: ReadonlyArray<BxElement> | null;
  /** If any are given, nothing else damages it, but for what gets past its `immunity`. At most 7 items. */
  harmedOnlyBy?: ReadonlyArray<BxElement> | null;
  /** What it saves against without a roll. At most 7 items. */
  alwaysSavesAgainst?: ReadonlyArray<BxElement> | null;
  /** The conditions that it cannot be put under. The UNDEAD also ignore those that take a mind or a life. At most 10 items. */
  never?: ReadonlyArray<BxConditionKind> | null;
};

/** An attack that takes no roll to hit: a breath, a gaze, an aura. */
export type BxMonsterPower = {
  /** What it is. Wisdom counts against MAGIC, a GAZE and a SONG. */
  form: BxAttackForm;
  /** What it does, how far, and to how many. */
  effect: BxEffect;
  /** Whether its damage is the hit points that the monster has left, as for a dragon's breath. */
  damageIsHp: boolean;
  /** Whether each foe faces it only once in a fight, however many monsters have it. It takes an `area`. */
  once: boolean;
  /** How many of the monsters it takes to use it once. From 1 to 60. */
  group: number;
};

/** An attack that takes no roll to hit: a breath, a gaze, an aura. */
export type BxMonsterPowerInput = {
  /** What it is. Wisdom counts against MAGIC, a GAZE and a SONG. */
  form?: BxAttackForm;
  /** What it does, how far, and to how many. */
  effect: BxEffectInput;
  /** Whether its damage is the hit points that the monster has left, as for a dragon's breath. */
  damageIsHp?: boolean;
  /** Whether each foe faces it only once in a fight, however many monsters have it. It takes an `area`. */
  once?: boolean;
  /** How many of the monsters it takes to use it once. From 1 to 60. */
  group?: number;
};

/** What a monster's powers carry from one round to the next. A round fills it in. */
export type BxMonsterState = {
  /** How often it has used each of its `alternatives`, then each of those of a form that it is changed into. At most 6 items, each from 0 to 1,000. */
  used: Array<number>;
  /** Whether it has made its first attack. */
  hasAttacked: boolean;
  /** The rounds since its first wound. From 0 to 1,000. */
  roundsHurt: number;
  /** The damage that it cannot regenerate. From 0 to 10,000. */
  lastingDamage: number;
  /** The rounds until it gets up again. From 0 to 1,000. */
  risesIn: number | null;
  /** The places of the foes who have faced a power that works only once. At most 60 items, each from 0 to 1,000. */
  facedBy: Array<number>;
};

/** What a monster's powers carry from one round to the next. A round fills it in. */
export type BxMonsterStateInput = {
  /** How often it has used each of its `alternatives`, then each of those of a form that it is changed into. At most 6 items, each from 0 to 1,000. */
  used?: ReadonlyArray<number> | null;
  /** Whether it has made its first attack. */
  hasAttacked?: boolean;
  /** The rounds since its first wound. From 0 to 1,000. */
  roundsHurt?: number;
  /** The damage that it cannot regenerate. From 0 to 10,000. */
  lastingDamage?: number;
  /** The rounds until it gets up again. From 0 to 1,000. */
  risesIn?: number | null;
  /** The places of the foes who have faced a power that works only once. At most 60 items, each from 0 to 1,000. */
  facedBy?: ReadonlyArray<number> | null;
};

/** A monster, or its line from a book. Give `monster` or `hitDice`. */
export type BxMonstersInput = {
  /** As printed: `2`, `3+1**`, `1-1 (3hp)`, `½`, `1hp`, or `NH` for a normal human. At most 60 characters. */
  hitDice?: string | null;
  /** The first number appearing, for wanderers in a dungeon. `0`: none are found there. Absent: 1. 1 to 100 characters. */
  numberAppearing?: string | null;
  /** The second, printed in brackets. Required anywhere else. 1 to 100 characters. */
  numberInLair?: string | null;
  /** Where they are met. */
  whereabouts?: BxWhereabouts;
  /** The level that they wander, to learn whether their number should change. From 1 to 50. */
  dungeonLevel?: number | null;
  /** How clever they are. Absent: they save at their own hit dice, and no language is rolled. */
  wits?: BxWits | null;
  /** INTELLIGENT only: the chance that they speak Common. From 0 to 100. */
  speaksCommonPercent?: number;
  /** Whether their alignment is printed as "any", and so is rolled. */
  anyAlignment?: boolean;
  /** Their kind of body, to learn whether spells take them for persons. */
  build?: BxBuild;
  /** The hit dice that they save as, if printed. 0: a normal human. From 0 to 50. */
  saveAs?: number | null;
  /** The class that they save as, if printed. */
  saveAsClass?: BxClass | null;
  /** The level in that class. From 1 to 36. */
  saveAsLevel?: number | null;
  /** A monster of the compendium or of your own, which brings its figures and its numbers. */
  monster?: BxMonsterInput | DocumentRef | null;
  /** With `monster`: the column of the item tables on which to roll its treasure. Absent: none is rolled. */
  treasureTier?: BxTier | null;
};

export type BxMonstersResolution = Resolution & {
  result: BxMonstersResult;
};

/** The monsters met. */
export type BxMonstersResult = {
  /** How many there are. */
  count: number;
  /** Whether the dungeon level calls for more or fewer. */
  numberAdvice: BxNumberAdvice | null;
  /** Each one's hit points. A horde's are rolled only until 5,000 dice are used. */
  hitPoints: Array<number>;
  /** The average for their hit dice, as books print it. */
  averageHp: number;
  /** The roll that hits armour class 0. */
  thac0: number;
  /** The same, against ascending armour class. */
  attackBonus: number;
  /** Their saving throws. */
  saves: BxSaves;
  /** The asterisks. */
  specialAbilities: number;
  /** What each is worth. */
  xp: number;
  /** Whether magic that affects persons affects them. */
  person: boolean;
  /** For intelligent monsters: whether they speak Common. */
  speaksCommon: boolean | null;
  /** Their alignment, if it was rolled or a `monster` gave it. */
  alignment: BxAlignment | null;
  /** With `monster`: the first 60 of them, as an encounter's `foes` or a side's `combatants`. */
  foes: Array<BxCombatant>;
  /** With `treasureTier`: what they carry, and their hoard if they are found with it. */
  treasure: BxHoard | null;
};

/** Monsters or mercenaries deciding whether to fight on. Give one of `score` and `troops`. */
export type BxMoraleInput = {
  /** The monsters' morale score. From 2 to 12. */
  score?: number | null;
  /** The referee's adjustment. It never applies to a score of 2 or 12. From -2 to 2. */
  modifier?: number;
  /** Checks already passed in this encounter. After two, they fight to the death. From 0 to 2. */
  checksPassed?: number;
  /** Whether there is no way out, which makes a score of 2 fight. */
  cornered?: boolean;
  /** The kind of mercenary, which sets the score. */
  troops?: BxTroops | null;
  /** Whether the mercenaries ride: +1. */
  mounted?: boolean;
  /** Whether they are elite: +1. */
  elite?: boolean;
  /** Whether they are fanatics or berserkers: +2. */
  fanatic?: boolean;
  /** The casualties. Given, morale is checked only if they call for it. Absent: it is checked once. */
  losses?: BxLossesInput | null;
  /** Whether this is a retainer, who tests loyalty instead. */
  retainer?: boolean;
};

export type BxMoraleResolution = Resolution & {
  result: BxMoraleResult;
};

/** Whether they fight on. */
export type BxMoraleResult = {
  /** True if they fight on, false if they flee or surrender. */
  holds: boolean;
  /** The last 2d6, if any was rolled. */
  roll: number | null;
  /** Their score, before the referee's adjustment. */
  score: number;
  /** Checks passed so far, to send with the next one. */
  checksPassed: number;
};

/** How the referee should change a number appearing, for which the book gives no figure. */
export type BxNumberAdvice = "MORE" | "FEWER";

/** The terms offered to a retainer. */
export type BxOfferInput = {
  /** The fee for each day. From 0 to 100,000. */
  dailyGp?: number;
  /** The fee for the whole adventure. From 0 to 100,000. */
  adventureGp?: number;
  /** Food and lodging for each day. From 0 to 100,000. */
  upkeepGp?: number;
  /** The equipment and mounts that the employer provides. From 0 to 100,000. */
  gearGp?: number;
  /** How long the adventure is expected to last. From 1 to 1,000. */
  days?: number;
  /** The shares of treasure: half of one at the very least. From 0 to 100. */
  shares?: number;
};

/** What a successful save does. */
export type BxOnSave = "HALVES" | "NEGATES" | "FLEES" | "TAKES_EFFECT";

/** Someone at a door. */
export type BxOpenDoorInput = {
  /** The door's state. */
  door?: BxDoor;
  /** The Strength of whoever forces it. From 3 to 18. */
  strength?: number;
  /** The level of a thief who picks its lock. From 1 to 14. */
  thiefLevel?: number | null;
  /** Whether magic is used to open it. */
  magic?: boolean;
  /** Whether the opener lives in the dungeon, and so has the knack of its stuck doors. */
  residentMonster?: boolean;
  /** Whether it is then held open with spikes. */
  wedgeOpen?: boolean;
  /** The opener's sheet, which gives Strength and a thief's level. */
  character?: BxCharacterInput | DocumentRef | null;
};

export type BxOpenDoorResolution = Resolution & {
  result: BxOpenDoorResult;
};

/** Whether the way is open. */
export type BxOpenDoorResult = {
  /** Whether it opens. */
  opened: boolean;
  /** The d6 to force it, or the d100 to pick it. */
  roll: number | null;
  /** Whether a failed shove has warned whatever is behind it. */
  surpriseLost: boolean;
  /** Whether it is wedged. If not, it is likely to swing shut. */
  staysOpen: boolean;
};

/** What one combatant, or a group, does in the next round. */
export type BxOrder = {
  /** Who acts, by name. `Ghoul` stands for every ghoul, and `party` or `monsters` for a whole side. 1 to 80 characters. */
  who: string;
  /** What is done. Absent: CAST with a `spell`, USE_ITEM with an `item`, and otherwise an attack. */
  action: BxAction | null;
  /** To whom, by name. An area spell spreads from there. Absent: the foe opposite, or whoever suits best. 1 to 80 characters. */
  target: string | null;
  /** Exactly who is caught, in order, for a spell, an item or a monster's breath. At most 60 items, each 1 to 80 characters. */
  targets: Array<string>;
  /** A spell in memory. The name of its reversed form casts that form. 1 to 80 characters. */
  spell: string | null;
  /** Which use of the spell or item, where it has several: `rain` for Control Weather, `scant` for Teleport. 1 to 80 characters. */
  use: string | null;
  /** The monster that Polymorph Others makes of its target. Absent: a giant rat. 1 to 80 characters. */
  form: string | null;
  /** A magic item on the sheet. 1 to 80 characters. */
  item: string | null;
  /** Which of that item's powers, if it has several. 1 to 80 characters. */
  power: string | null;
  /** The weapon to use. Absent: the first carried that suits. */
  weapon: BxWeapon | null;
  /** The attack that a monster uses, such as BREATH. */
  attack: BxAttackForm | null;
  /** How to look at a monster that has a gaze, from now on. */
  eyes: BxEyes | null;
  /** What is dropped in flight. */
  drops: BxBait | null;
};

/** What one combatant, or a group, does in the next round. */
export type BxOrderInput = {
  /** Who acts, by name. `Ghoul` stands for every ghoul, and `party` or `monsters` for a whole side. 1 to 80 characters. */
  who: string;
  /** What is done. Absent: CAST with a `spell`, USE_ITEM with an `item`, and otherwise an attack. */
  action?: BxAction | null;
  /** To whom, by name. An area spell spreads from there. Absent: the foe opposite, or whoever suits best. 1 to 80 characters. */
  target?: string | null;
  /** Exactly who is caught, in order, for a spell, an item or a monster's breath. At most 60 items, each 1 to 80 characters. */
  targets?: ReadonlyArray<string> | null;
  /** A spell in memory. The name of its reversed form casts that form. 1 to 80 characters. */
  spell?: string | null;
  /** Which use of the spell or item, where it has several: `rain` for Control Weather, `scant` for Teleport. 1 to 80 characters. */
  use?: string | null;
  /** The monster that Polymorph Others makes of its target. Absent: a giant rat. 1 to 80 characters. */
  form?: string | null;
  /** A magic item on the sheet. 1 to 80 characters. */
  item?: string | null;
  /** Which of that item's powers, if it has several. 1 to 80 characters. */
  power?: string | null;
  /** The weapon to use. Absent: the first carried that suits. */
  weapon?: BxWeapon | null;
  /** The attack that a monster uses, such as BREATH. */
  attack?: BxAttackForm | null;
  /** How to look at a monster that has a gaze, from now on. */
  eyes?: BxEyes | null;
  /** What is dropped in flight. */
  drops?: BxBait | null;
};

/** One member's part. */
export type BxPayout = {
  /** Who it is. */
  name: string | null;
  /** The money due, rounded down to the copper piece. */
  valueGp: number;
  /** When this player chooses a magic item: 1 is first. */
  pick: number | null;
  /** The sheet, if one was given. */
  character: BxCharacter | null;
};

/** When one contender acts. */
export type BxPlace = {
  /** Who it is. */
  name: string;
  /** Its first roll, with modifiers. */
  total: number;
  /** 1 acts first. Those who share a rank act at once. */
  rank: number;
};

/** Something that an item does when it is used. Give a `spell`, or else `effects`, a `name` or both. */
export type BxPower = {
  /** The spell that it casts, by its id or name. 1 to 80 characters. */
  spell: string | null;
  /** What it is called, to tell it from the item's other powers. 1 to 80 characters. */
  name: string | null;
  /** Its uses. The first that suits the target is the one made. At most 6 items. */
  effects: Array<BxEffect>;
};

/** Something that an item does when it is used. Give a `spell`, or else `effects`, a `name` or both. */
export type BxPowerInput = {
  /** The spell that it casts, by its id or name. 1 to 80 characters. */
  spell?: string | null;
  /** What it is called, to tell it from the item's other powers. 1 to 80 characters. */
  name?: string | null;
  /** Its uses. The first that suits the target is the one made. At most 6 items. */
  effects?: ReadonlyArray<BxEffectInput> | null;
};

/** What a caster works on. OTHER is any magic that is neither a spell nor an item. */
export type BxProject = "NEW_SPELL" | "LEARN_FROM_MENTOR" | "REWRITE_BOOK" | "ITEM" | "OTHER";

/** Where a chase stands. */
export type BxPursuitOutcome = "ESCAPED" | "CAUGHT" | "STILL_PURSUED";

/** Where monsters are met. Give one of `dungeonLevel`, `terrain`, `waters` and `flying`. */
export type BxRandomEncounterInput = {
  /** How deep in a dungeon. From 1 to 50. */
  dungeonLevel?: number | null;
  /** Where on land. */
  terrain?: BxTerrain | null;
  /** Where on the water. */
  waters?: BxWaters | null;
  /** Whether they are met in the air. */
  flying?: boolean;
  /** Whether they are at home, with their hoard, and not wandering. */
  lair?: boolean;
  /** On land or water: whether the animals are prehistoric. */
  lostWorld?: boolean;
};

export type BxRandomEncounterResolution = Resolution & {
  result: BxMonsterGroup;
};

/** A missile's range band. */
export type BxRange = "SHORT" | "MEDIUM" | "LONG";

/** Monsters sizing up the party. */
export type BxReactionInput = {
  /** The Charisma of whoever speaks to them. From 3 to 18. */
  charisma?: number | null;
  /** Any other adjustment. From -6 to 6. */
  modifier?: number;
  /** The speaker's sheet, which gives Charisma. */
  character?: BxCharacterInput | DocumentRef | null;
};

export type BxReactionResolution = Resolution & {
  result: BxReactionResult;
};

/** How they react. */
export type BxReactionResult = {
  /** 2d6 with its modifiers. */
  total: number;
  /** What that makes them. */
  attitude: BxAttitude;
};

/** A character unrolling a scroll. */
export type BxReadScrollInput = {
  /** The reader's sheet. */
  character: BxCharacterInput | DocumentRef;
  /** What it holds. */
  scroll: BxScroll;
  /** Whether there is too little light to read. */
  inDarkness?: boolean;
  /** Whether the reader cannot speak. */
  voiceless?: boolean;
  /** ARCANE_SPELLS only: whether magic has made it readable. */
  deciphered?: boolean;
  /** The spells written on it. At most 50 items, each 1 to 80 characters. */
  spells?: ReadonlyArray<string> | null;
  /** The one that is read. Absent: the first. 1 to 80 characters. */
  spell?: string | null;
  /** PROTECTION only: whether someone inside then attacks a warded monster. */
  attacksFromCircle?: boolean;
  /** CURSE only: which one. Absent: a d6 picks among the book's six. */
  curse?: BxCurse | null;
  /** CURSE only: the reader's magic items, of which one may vanish. Absent: the sheet's `items`. At most 50 items, each 1 to 80 characters. */
  magicItems?: ReadonlyArray<string> | null;
};

export type BxReadScrollResolution = Resolution & {
  result: BxReadScrollResult;
};

/** What the reading does. */
export type BxReadScrollResult = {
  /** The reader's sheet, as a curse leaves it. A summoning or a transformation is the referee's to play. */
  character: BxCharacter;
  /** The spell that was cast. */
  spellCast: string | null;
  /** The spells still on the scroll. */
  spellsLeft: Array<string>;
  /** The radius of the circle that now follows the reader. It stops neither missiles nor magic. */
  wardMeters: number;
  /** The curse that strikes. */
  curse: BxCurse | null;
  /** The hit dice of the monster that appears, and surprises the reader. */
  summonedHitDice: number | null;
  /** The magic item that vanishes. */
  itemLost: string | null;
};

/** How a monster's wounds close. */
export type BxRegeneration = {
  /** The hit points regained at the start of each round. From 1 to 100. */
  hp: number;
  /** How many rounds after its first wound this begins. From 1 to 100. */
  afterRounds: number;
  /** The rounds after which it gets up again, if it is slain. Absent: it stays dead. 1 to 100 characters. */
  risesAfter: string | null;
  /** The damage that it never regains. At most 7 items. */
  stoppedBy: Array<BxElement>;
};

/** How a monster's wounds close. */
export type BxRegenerationInput = {
  /** The hit points regained at the start of each round. From 1 to 100. */
  hp: number;
  /** How many rounds after its first wound this begins. From 1 to 100. */
  afterRounds?: number;
  /** The rounds after which it gets up again, if it is slain. Absent: it stays dead. 1 to 100 characters. */
  risesAfter?: string | null;
  /** The damage that it never regains. At most 7 items. */
  stoppedBy?: ReadonlyArray<BxElement> | null;
};

/** A crew at work on a hull. */
export type BxRepairVehicleInput = {
  /** The vehicle. */
  vehicle: BxVehicleInput | DocumentRef;
  /** How many do nothing else. From 0 to 10,000. */
  workers: number;
  /** How long they work. From 1 to 100,000. */
  turns?: number;
  /** Whether it is in a dock or workshop. Elsewhere, only half the damage can be mended. */
  inDock?: boolean;
};

export type BxRepairVehicleResolution = Resolution & {
  result: BxRepairVehicleResult;
};

/** The vehicle, mended. */
export type BxRepairVehicleResult = {
  /** The vehicle. */
  vehicle: BxVehicle;
  /** Hull points regained. */
  hullRepaired: number;
  /** The turns that this took. */
  turnsUsed: number;
};

/** What a candidate makes of an offer. */
export type BxReply = "OFFENDED" | "REFUSES" | "HESITATES" | "ACCEPTS" | "ACCEPTS_GLADLY";

/** A caster's project. */
export type BxResearchInput = {
  /** The caster's sheet. REWRITE_BOOK rewrites its whole spell book. */
  character: BxCharacterInput | DocumentRef;
  /** What is worked on. */
  project: BxProject;
  /** The spell that is researched or learned. */
  spell?: BxSpellInput | DocumentRef | null;
  /** ITEM only: the level of the spell that it copies. From 1 to 6. */
  spellLevel?: number | null;
  /** How many times the item can produce that spell. From 1 to 100. */
  uses?: number;
  /** The referee's price for anything that copies no spell: as a rule, 10,000 to 100,000. From 0 to 100,000,000. */
  costGp?: number | null;
  /** The referee's time for it: as a rule, a month to a year. */
  time?: DurationInput | null;
  /** ITEM only: the one kind of caster that could use it. */
  reservedFor?: BxMagic | null;
  /** ITEM only: the weapon that it is. */
  weapon?: BxWeapon | null;
  /** ITEM only: the armour that it is. */
  armor?: BxArmor | null;
  /** The chance that research fails. From 15 to 100. */
  failurePercent?: number;
};

export type BxResearchResolution = Resolution & {
  result: BxResearchResult;
};

/** What the work costs, and whether it bears fruit. */
export type BxResearchResult = {
  /** False: the time and money are lost. */
  success: boolean;
  /** The d100, for research. */
  roll: number | null;
  /** The price. It is not taken from the sheet. */
  costGp: number;
  /** The time. */
  time: Duration;
  /** The sheet, with any new spell in its book. */
  character: BxCharacter;
};

/** A party, seen from behind the screen. Give one of `levels` and `party`. */
export type BxReviewPartyInput = {
  /** Each character's level. 1 to 50 items, each from 1 to 36. */
  levels?: ReadonlyArray<number> | null;
  /** Adventures played since level 1. The pace is judged after three or four. From 0 to 1,000. */
  adventures?: number;
  /** The sheets, which give the levels. The dead and the petrified are not counted. At most 50 items. */
  party?: ReadonlyArray<BxCharacterInput | DocumentRef> | null;
};

export type BxReviewPartyResolution = Resolution & {
  result: BxReviewPartyResult;
};

/** The book's advice. */
export type BxReviewPartyResult = {
  /** Empty if all is well. */
  advice: Array<BxAdvice>;
  /** The highest level less the lowest. */
  levelGap: number;
};

/** What a hit does beyond its damage: poison, paralysis, a grip. */
export type BxRider = {
  /** What it does. While a victim is GRABBED, the attack that holds it is not made again. Attacks whose holds have the same figures cannot be told apart: give them as one, with a `count`. */
  effect: BxEffect;
  /** It takes an attack die that shows this or more. From 2 to 20. */
  onFace: number | null;
  /** It takes an attack roll that is this far above the need. With `onFace`, either will do. From 1 to 19. */
  onMargin: number | null;
  /** It follows only one hit in so many. From 1 to 100. */
  oneIn: number;
};

/** What a hit does beyond its damage: poison, paralysis, a grip. */
export type BxRiderInput = {
  /** What it does. While a victim is GRABBED, the attack that holds it is not made again. Attacks whose holds have the same figures cannot be told apart: give them as one, with a `count`. */
  effect: BxEffectInput;
  /** It takes an attack die that shows this or more. From 2 to 20. */
  onFace?: number | null;
  /** It takes an attack roll that is this far above the need. With `onFace`, either will do. From 1 to 19. */
  onMargin?: number | null;
  /** It follows only one hit in so many. From 1 to 100. */
  oneIn?: number;
};

/** A kind of adventuring party: of BASIC or EXPERT levels, or following a leader of a high level. */
export type BxRivals = "BASIC" | "EXPERT" | "CLERIC" | "FIGHTER" | "MAGIC_USER";

/** A player about to roll six scores. */
export type BxRollAbilitiesInput = {
  /** A class of the caller's own, to learn whether the scores qualify for it. */
  customClass?: BxClassTableInput | null;
};

export type BxRollAbilitiesResolution = Resolution & {
  result: BxRollAbilitiesResult;
};

/** Six scores, and what they allow. */
export type BxRollAbilitiesResult = {
  /** The scores. */
  abilities: BxAbilities;
  /** What they are worth. */
  modifiers: BxModifiers;
  /** Whether every score is 8 or less, so that the referee may allow a new roll. */
  hopeless: boolean;
  /** The classes open to the character. */
  classes: Array<BxClassOption>;
};

/** One room. */
export type BxRoom = {
  /** Its number, from 1. */
  number: number;
  /** What it holds. */
  contents: BxContents;
  /** Its trap: one on the treasure if there is any, or else one on the room. */
  trap: BxTrap | null;
  /** Its special feature. */
  special: BxSpecial | null;
  /** Whether it holds treasure. */
  hasTreasure: boolean;
  /** That treasure, unless it is a monster's of unknown type. */
  treasure: BxHoard | null;
  /** With `namedMonsters`: who is in it. Their treasure is the room's. */
  monsters: BxMonsterGroup | null;
};

/** What a monster may do in place of its usual attacks: by chance, by order, or to reach a distant foe. */
export type BxRoutine = {
  /** The attacks. At most 6 items. */
  attacks: Array<BxMonsterAttack>;
  /** The power that it uses, before any attacks. */
  power: BxMonsterPower | null;
  /** It is chosen in a round when `chanceDie` shows this or less. From 0 to 100. */
  chance: number;
  /** The sides of that die. From 2 to 100. */
  chanceDie: number;
  /** Whether the monster always uses it first. */
  opens: boolean;
  /** How many times it can be used in a fight. Absent: no limit. From 1 to 100. */
  uses: number | null;
};

/** What a monster may do in place of its usual attacks: by chance, by order, or to reach a distant foe. */
export type BxRoutineInput = {
  /** The attacks. At most 6 items. */
  attacks?: ReadonlyArray<BxMonsterAttackInput> | null;
  /** The power that it uses, before any attacks. */
  power?: BxMonsterPowerInput | null;
  /** It is chosen in a round when `chanceDie` shows this or less. From 0 to 100. */
  chance?: number;
  /** The sides of that die. From 2 to 100. */
  chanceDie?: number;
  /** Whether the monster always uses it first. */
  opens?: boolean;
  /** How many times it can be used in a fight. Absent: no limit. From 1 to 100. */
  uses?: number | null;
};

/** What a saving throw is made against. DEATH covers poison, PARALYSIS stone, SPELLS rods and staves. */
export type BxSaveCategory = "DEATH" | "WANDS" | "PARALYSIS" | "BREATH" | "SPELLS";

/** One saving throw. Give one source of the target: itself, hit dice, class and level, or a sheet. */
export type BxSaveInput = {
  /** What the d20 must reach. From 1 to 30. */
  target?: number | null;
  /** The hit dice that a monster saves as. 0: a normal human. From 0 to 50. */
  monsterHitDice?: number | null;
  /** The class to save as. */
  characterClass?: BxClass | null;
  /** The level in that class. From 1 to 36. */
  level?: number | null;
  /** A sheet, which also gives Wisdom. */
  character?: BxCharacterInput | DocumentRef | null;
  /** The Wisdom score, which counts against magic. From 3 to 18. */
  wisdom?: number | null;
  /** Any other bonus or penalty to the roll. From -30 to 30. */
  modifier?: number;
  /** What the save is against. Required unless `target` is given. */
  category?: BxSaveCategory | null;
  /** Whether Wisdom counts. Absent: against WANDS and SPELLS only. */
  magical?: boolean | null;
  /** The damage of the effect, which a success halves. From 0 to 1,000,000. */
  damage?: number | null;
  /** Whether a failure kills. The damage is then the poisoned attack's own, and is never halved. */
  poison?: boolean;
  /** With `character`: what the effect is made of, for a resistance on the sheet and the gear that it ruins. */
  element?: BxElement | null;
  /** With `element`: how many of the damage's dice showed more than 1. A resistance takes 1 off each. From 0 to 1,000. */
  damageDice?: number;
  /** With `character`: the alignment of the creature behind the effect, for a ward on the sheet. */
  attackerAlignment?: BxAlignment | null;
};

export type BxSaveResolution = Resolution & {
  result: BxSaveResult;
};

/** How the save went. */
export type BxSaveResult = {
  /** What the total had to reach. */
  target: number;
  /** The d20 with its modifiers. No face is automatic. */
  total: number;
  /** Whether the save is made. */
  success: boolean;
  /** The damage left after the save, if the effect deals any. */
  damageTaken: number | null;
  /** Whether poison kills. */
  dies: boolean;
  /** The sheet, if one was given, after the damage or the poison. */
  character: BxCharacter | null;
};

/** Whoever saves. Give one source of the target: itself, hit dice, class and level, or a sheet. */
export type BxSaverInput = {
  /** What the d20 must reach. From 1 to 30. */
  target?: number | null;
  /** The hit dice that a monster saves as. 0: a normal human. From 0 to 50. */
  monsterHitDice?: number | null;
  /** The class to save as. */
  characterClass?: BxClass | null;
  /** The level in that class. From 1 to 36. */
  level?: number | null;
  /** A sheet, which also gives Wisdom. */
  character?: BxCharacterInput | DocumentRef | null;
  /** The Wisdom score, which counts against magic. From 3 to 18. */
  wisdom?: number | null;
  /** Any other bonus or penalty to the roll. From -30 to 30. */
  modifier?: number;
};

/** What a d20 must reach in each category. */
export type BxSaves = {
  /** Against death rays and poison. From 1 to 30. */
  death: number;
  /** Against wands. From 1 to 30. */
  wands: number;
  /** Against paralysis and petrification. From 1 to 30. */
  paralysis: number;
  /** Against breath attacks. From 1 to 30. */
  breath: number;
  /** Against spells, rods and staves. From 1 to 30. */
  spells: number;
};

/** What a d20 must reach in each category. */
export type BxSavesInput = {
  /** Against death rays and poison. From 1 to 30. */
  death: number;
  /** Against wands. From 1 to 30. */
  wands: number;
  /** Against paralysis and petrification. From 1 to 30. */
  paralysis: number;
  /** Against breath attacks. From 1 to 30. */
  breath: number;
  /** Against spells, rods and staves. From 1 to 30. */
  spells: number;
};

/** What a scroll holds. */
export type BxScroll = "ARCANE_SPELLS" | "DIVINE_SPELLS" | "PROTECTION" | "CURSE";

/** A search of a 3 m square, or an ear at a door. */
export type BxSearchInput = {
  /** What is looked or listened for. */
  sought: BxSought;
  /** Those who try. 1 to 20 items. */
  searchers?: ReadonlyArray<BxSearcherInput> | null;
  /** Whether there is anything to find. The dice are rolled either way, so that players cannot tell. */
  present?: boolean;
  /** NOISE only: whether what is there makes no sound, as the undead do not. */
  silent?: boolean;
};

export type BxSearchResolution = Resolution & {
  result: BxSearchResult;
};

/** What the search turned up. */
export type BxSearchResult = {
  /** Whether anyone found or heard it. */
  found: boolean;
  /** Who did, by place in the list from 0. */
  foundBy: Array<number>;
  /** The turns spent: one for a search, none for listening. */
  turns: number;
};

/** One character who searches or listens. */
export type BxSearcherInput = {
  /** A class's better chance. Absent: 1 in 6, and none against a treasure trap. From 1 to 6. */
  chanceInSix?: number | null;
  /** A thief's level, which gives the chance to hear noise or find a treasure trap. From 1 to 14. */
  thiefLevel?: number | null;
  /** Whether this character has already tried this door or area. */
  triedBefore?: boolean;
  /** A sheet, which gives a thief's level, or the better chance of a dwarf, an elf or a halfling. */
  character?: BxCharacterInput | DocumentRef | null;
};

/** A sword's mind. The referee plays it, with its powers and its bids for control. */
export type BxSentience = {
  /** From 10 it speaks, and from 11 it reads. From 7 to 12. */
  intelligence: number;
  /** The force of its personality. From 1 to 12. */
  ego: number;
  /** Its alignment. It hurts a wielder of another. */
  alignment: BxAlignment;
  /** How many languages it speaks besides that of its alignment. From 0 to 100. */
  extraLanguages: number;
  /** Its powers. EXTRA_DAMAGE and HEALING grow with each repeat. At most 21 items. */
  powers: Array<BxSwordPower>;
  /** What it was made to slay. */
  specialPurpose: BxSwordPurpose | null;
};

/** A sword's mind. The referee plays it, with its powers and its bids for control. */
export type BxSentienceInput = {
  /** From 10 it speaks, and from 11 it reads. From 7 to 12. */
  intelligence: number;
  /** The force of its personality. From 1 to 12. */
  ego: number;
  /** Its alignment. It hurts a wielder of another. */
  alignment: BxAlignment;
  /** How many languages it speaks besides that of its alignment. From 0 to 100. */
  extraLanguages?: number;
  /** Its powers. EXTRA_DAMAGE and HEALING grow with each repeat. At most 21 items. */
  powers?: ReadonlyArray<BxSwordPower> | null;
  /** What it was made to slay. */
  specialPurpose?: BxSwordPurpose | null;
};

/** Where an encounter happens. */
export type BxSetting = "DUNGEON" | "WILDERNESS" | "WATER";

/** Those who fight together, front rank first. */
export type BxSide = {
  /** Each is like `{"character": sheet}` or `{"monster": {"id": "goblin"}, "count": 5}`. 60 at most in all. 1 to 60 items. */
  combatants: Array<BxCombatant>;
  /** The side's morale score. Absent: the best among its monsters, if it holds only monsters. Others never check. From 2 to 12. */
  morale: number | null;
  /** The referee's adjustment to it. From -2 to 2. */
  moraleModifier: number;
  /** Morale checks passed so far. From 0 to 2. */
  checksPassed: number;
  /** Whether its first death has had its check. */
  firstDeathChecked: boolean;
  /** Whether the loss of half its number has had its check. */
  halfChecked: boolean;
  /** Whether it is surprised, and so does nothing this round unless the other is too. */
  surprised: boolean;
  /** Whether it has no clear path behind it. */
  cornered: boolean;
  /** Whether its melee blows and sling stones are meant to subdue an intelligent foe. */
  subduing: boolean;
  /** Whether its casters cast only by order. */
  savesSpells: boolean;
};

/** Those who fight together, front rank first. */
export type BxSideInput = {
  /** Each is like `{"character": sheet}` or `{"monster": {"id": "goblin"}, "count": 5}`. 60 at most in all. 1 to 60 items. */
  combatants: ReadonlyArray<BxCombatantInput>;
  /** The side's morale score. Absent: the best among its monsters, if it holds only monsters. Others never check. From 2 to 12. */
  morale?: number | null;
  /** The referee's adjustment to it. From -2 to 2. */
  moraleModifier?: number;
  /** Morale checks passed so far. From 0 to 2. */
  checksPassed?: number;
  /** Whether its first death has had its check. */
  firstDeathChecked?: boolean;
  /** Whether the loss of half its number has had its check. */
  halfChecked?: boolean;
  /** Whether it is surprised, and so does nothing this round unless the other is too. */
  surprised?: boolean;
  /** Whether it has no clear path behind it. */
  cornered?: boolean;
  /** Whether its melee blows and sling stones are meant to subdue an intelligent foe. */
  subduing?: boolean;
  /** Whether its casters cast only by order. */
  savesSpells?: boolean;
};

/** Someone peering into the dark. */
export type BxSightInput = {
  /** The distance to what is looked at. From 0 to 10,000. */
  meters: number;
  /** The radius of the light at the viewer's side: usually 9, and 0 for none. From 0 to 10,000. */
  lightMeters?: number;
  /** The reach of the viewer's infravision: usually 18 for a monster, and 0 for none. From 0 to 10,000. */
  infravisionMeters?: number;
  /** Whether a strong source of heat is near. */
  strongHeat?: boolean;
  /** The viewer's sheet, for the light in hand and a dwarf's or an elf's infravision. The longer reach counts. */
  character?: BxCharacterInput | DocumentRef | null;
};

export type BxSightResolution = Resolution & {
  result: BxSightResult;
};

/** What can be made out. */
export type BxSightResult = {
  /** Whether it is seen. */
  visible: boolean;
  /** Whether only its heat is seen. */
  byInfravision: boolean;
  /** Whether there is light enough on it to read. */
  canRead: boolean;
};

/** Wandering monsters, as they are met. */
export type BxSighting = {
  /** Whether the party is surprised. */
  partySurprised: boolean;
  /** Whether the monsters are. */
  monstersSurprised: boolean;
  /** How far off they are. */
  meters: number;
  /** With `namedMonsters`: who they are. */
  monsters: BxMonsterGroup | null;
};

/** What a dungeon is. */
export type BxSite = "TOMB" | "CAVERNS" | "DWELLINGS" | "UNDERGROUND_WORKS" | "TEMPLE" | "STRONGHOLD";

/** A thief's skill. TRAPS finds or removes a treasure trap. */
export type BxSkill = "CLIMB" | "TRAPS" | "HEAR_NOISE" | "HIDE" | "MOVE_SILENTLY" | "OPEN_LOCKS" | "PICK_POCKETS";

/** What is looked or listened for. */
export type BxSought = "NOISE" | "SECRET_DOOR" | "ROOM_TRAP" | "TREASURE_TRAP";

/** How long an effect lasts. */
export type BxSpan = {
  /** How many units, as dice or a number. 1 to 100 characters. */
  dice: string;
  /** The units added for each level of the caster. From 0 to 100. */
  perLevel: number;
  /** The unit. */
  unit: TimeUnit;
};

/** How long an effect lasts. */
export type BxSpanInput = {
  /** How many units, as dice or a number. 1 to 100 characters. */
  dice?: string;
  /** The units added for each level of the caster. From 0 to 100. */
  perLevel?: number;
  /** The unit. */
  unit?: TimeUnit;
};

/** One of the book's nine special rooms. */
export type BxSpecial = "ALARM" | "ANIMATED_OBJECTS" | "CAVE_IN" | "ILLUSION" | "SHIFTING_ARCHITECTURE" | "STRANGE_WATERS" | "TELEPORTER" | "TRAPDOOR" | "VOICE";

/** A spell, in a book or in memory. Give its `id`, or else a name and a level. */
export type BxSpell = {
  /** An entry of the compendium, by its id or its English or French name. Other fields given override it. 1 to 80 characters. */
  id: string | null;
  /** What it is called. Required without `id`. 1 to 80 characters. */
  name: string;
  /** How much of it arbitre resolves. */
  automation: Automation;
  /** What arbitre does not resolve of it, in one line. 1 to 300 characters. */
  leftToReferee: string | null;
  /** Its spell level. Required without `id`. From 1 to 6. */
  level: number;
  /** Whether it has a reversed form. */
  reversible: boolean;
  /** Whether an arcane caster has memorised the reversed form. */
  reversed: boolean;
  /** The list that it is on. Absent: any caster may have it. */
  magic: BxMagic | null;
  /** Its uses. The first that suits the target is the one cast. At most 6 items. */
  effects: Array<BxEffect>;
  /** What its reversed form is called. 1 to 80 characters. */
  reversedName: string | null;
  /** The uses of that form. At most 6 items. */
  reversedEffects: Array<BxEffect>;
};

/** A spell, in a book or in memory. Give its `id`, or else a name and a level. */
export type BxSpellInput = {
  /** An entry of the compendium, by its id or its English or French name. Other fields given override it. 1 to 80 characters. */
  id?: string | null;
  /** What it is called. Required without `id`. 1 to 80 characters. */
  name?: string | null;
  /** How much of it arbitre resolves. */
  automation?: Automation | null;
  /** What arbitre does not resolve of it, in one line. 1 to 300 characters. */
  leftToReferee?: string | null;
  /** Its spell level. Required without `id`. From 1 to 6. */
  level?: number | null;
  /** Whether it has a reversed form. */
  reversible?: boolean | null;
  /** Whether an arcane caster has memorised the reversed form. */
  reversed?: boolean | null;
  /** The list that it is on. Absent: any caster may have it. */
  magic?: BxMagic | null;
  /** Its uses. The first that suits the target is the one cast. At most 6 items. */
  effects?: ReadonlyArray<BxEffectInput> | null;
  /** What its reversed form is called. 1 to 80 characters. */
  reversedName?: string | null;
  /** The uses of that form. At most 6 items. */
  reversedEffects?: ReadonlyArray<BxEffectInput> | null;
};

/** A fight that is over. */
export type BxSpoilsInput = {
  /** The fight, as its last round gave it. */
  fight: BxBattleInput | DocumentRef;
  /** Whether the monsters were at home, so that their hoard is rolled too. */
  lair?: boolean;
  /** Which column of the item tables to use. Absent: BASIC until a sheet is past level 3. */
  tier?: BxTier | null;
  /** The value of a treasure that was already rolled, with the group or the room. Nothing is then rolled. From 0 to 100,000,000. */
  valueGp?: number | null;
  /** With `valueGp`: that treasure's magic items. At most 50 items. */
  items?: ReadonlyArray<BxItemInput | DocumentRef> | null;
  /** Who takes the magic items. Absent: the first survivor who has a sheet and is no retainer. 1 to 80 characters. */
  carrier?: string | null;
  /** The retainers, by name. Each takes half a share of the gold, and earns half the experience. A monster that is no person, such as a mule, takes a share only if it is named here. At most 60 items, each 1 to 80 characters. */
  retainers?: ReadonlyArray<string> | null;
};

export type BxSpoilsResolution = Resolution & {
  result: BxSpoilsResult;
};

/** The treasure and the experience, shared out. */
export type BxSpoilsResult = {
  /** Every sheet of the party, the dead included, with its gold, experience and items. */
  party: Array<BxCharacter>;
  /** The fight, with those sheets, marked as `looted`. */
  fight: BxBattle;
  /** What was rolled. Null if it was given, or if the party does not hold the field. */
  treasure: BxHoard | null;
  /** The value of the treasure. */
  valueGp: number;
  /** What the defeated are worth. */
  monsterXp: number;
  /** From monsters and treasure. */
  totalXp: number;
  /** Each survivor, in order. */
  earnings: Array<BxEarnings>;
  /** The magic items that no sheet has room for. */
  unclaimedItems: Array<BxItem>;
};

/** Characters doing whatever sets a trap off. */
export type BxSpringTrapInput = {
  /** One of the book's examples. Absent: only the trigger is rolled. */
  trap?: BxTrap | null;
  /** How many times the trigger is tried, as by characters in single file. From 1 to 50. */
  attempts?: number;
  /** Whether the trap has already gone off, so that only its effect is rolled. */
  sprung?: boolean;
  /** Whether a monster that knows the trap is passing, at no risk. */
  waryMonster?: boolean;
  /** Who saves. Required for the block, the gas, the flash and the needle. */
  victim?: BxSaverInput | null;
  /** The depth of a PIT. From 0 to 1,000. */
  fallMeters?: number | null;
  /** The THAC0 that the referee gives a SCYTHE. From -10 to 30. */
  thac0?: number | null;
  /** The descending armour class that the SCYTHE swings at. From -20 to 40. */
  armorClass?: number | null;
  /** The victim's sheet, whatever the trap. It stands for `victim` and `armorClass`. */
  character?: BxCharacterInput | DocumentRef | null;
};

export type BxSpringTrapResolution = Resolution & {
  result: BxSpringTrapResult;
};

/** What the trap does. */
export type BxSpringTrapResult = {
  /** Whether it goes off. */
  sprung: boolean;
  /** The attempt that set it off, from 1. */
  sprungOn: number | null;
  /** Whether a save or a miss spared the victim. */
  avoided: boolean;
  /** The damage dealt. */
  damage: number;
  /** Whether poison kills. */
  dies: boolean;
  /** How long the blindness lasts, or the swoon after a seeming death, or the doubled wandering chance. */
  duration: Duration | null;
  /** The victim's sheet, if one was given, with the harm done. */
  character: BxCharacter | null;
};

/** Whether a combatant is still in the fight. ROUTED has fled or surrendered on failing morale. */
export type BxStanding = "FIGHTING" | "DEAD" | "SUBDUED" | "DISABLED" | "RETREATED" | "ROUTED";

/** One level of a dungeon, to fill. */
export type BxStockDungeonInput = {
  /** How many rooms. From 1 to 100. */
  rooms: number;
  /** How deep it is. From 1 to 50. */
  level?: number;
  /** What the dungeon is. Absent: it is rolled. */
  site?: BxSite | null;
  /** The treasure type of its monsters. Absent: their treasure is noted, and left to roll. */
  monsterTreasure?: BxTreasureType | null;
  /** Which column of the item tables to use. Absent: BASIC down to level 3, and EXPERT below. */
  tier?: BxTier | null;
  /** Whether to roll each room's monsters on the encounter tables, with their hit points and treasure. */
  namedMonsters?: boolean;
};

export type BxStockDungeonResolution = Resolution & {
  result: BxStockDungeonResult;
};

/** The level, stocked. */
export type BxStockDungeonResult = {
  /** What the dungeon is. */
  site: BxSite;
  /** The usual hit dice of monsters at this depth. */
  monsterHitDice: number;
  /** How many rooms hold monsters. */
  monsterRooms: number;
  /** How many hold traps. */
  trapRooms: number;
  /** How many hold treasure. */
  treasureRooms: number;
  /** The value of all the treasure that was rolled. */
  valueGp: number;
  /** Each room. */
  rooms: Array<BxRoom>;
};

/** A character in the water. */
export type BxSwimInput = {
  /** Base movement on land, in metres. From 0 to 1,000. */
  speed?: number;
  /** The referee's figure. In rough water, the book suggests 10 if lightly equipped and 99 in laden plate. From 0 to 100. */
  drowningPercent?: number;
  /** A sheet, which gives the speed. */
  character?: BxCharacterInput | DocumentRef | null;
};

export type BxSwimResolution = Resolution & {
  result: BxSwimResult;
};

/** How the swim goes. */
export type BxSwimResult = {
  /** Base movement in the water, in metres. */
  speed: number;
  /** Whether the swimmer drowns. */
  drowns: boolean;
  /** The sheet, if one was given: at 0 hit points after drowning. */
  character: BxCharacter | null;
};

/** What a sentient sword lets its wielder do: nine senses, then twelve extraordinary powers. */
export type BxSwordPower = "DETECT_EVIL" | "DETECT_GEMS" | "DETECT_MAGIC" | "DETECT_METALS" | "DETECT_SHIFTING_WALLS" | "DETECT_SLOPES" | "DETECT_TRAPS" | "LOCATE_SECRET_DOORS" | "SEE_INVISIBLE" | "CLAIRAUDIENCE" | "CLAIRVOYANCE" | "ESP" | "EXTRA_DAMAGE" | "FLIGHT" | "HEALING" | "PHANTASM" | "LEVITATION" | "TELEKINESIS" | "TELEPATHY" | "TELEPORTATION" | "X_RAY_VISION";

/** What a sword was made to slay. */
export type BxSwordPurpose = "ARCANE_CASTERS" | "DIVINE_CASTERS" | "WARRIORS" | "ONE_KIND_OF_MONSTER" | "LAWFUL_CREATURES" | "CHAOTIC_CREATURES";

/** The country crossed. BARREN also stands for broken ground. */
export type BxTerrain = "CITY" | "SETTLED" | "CLEAR" | "GRASSLAND" | "BARREN" | "FOREST" | "HILLS" | "DESERT" | "MOUNTAINS" | "JUNGLE" | "SWAMP";

/** A thief at work. Give one of `level` and `character`. */
export type BxThiefSkillInput = {
  /** The thief's level. From 1 to 14. */
  level?: number | null;
  /** The skill used. */
  skill: BxSkill;
  /** The referee's change to the chance: in percent, or in sixths for HEAR_NOISE. From -100 to 100. */
  modifier?: number;
  /** PICK_POCKETS only: each level above the fifth takes 5% off. From 0 to 36. */
  victimLevel?: number;
  /** A thief's sheet, which gives the level. */
  character?: BxCharacterInput | DocumentRef | null;
};

export type BxThiefSkillResolution = Resolution & {
  result: BxThiefSkillResult;
};

/** How the attempt went. */
export type BxThiefSkillResult = {
  /** The highest roll that succeeds. */
  chance: number;
  /** The d100, or the d6 for HEAR_NOISE. */
  roll: number;
  /** Whether it worked. */
  success: boolean;
  /** Whether a pickpocket is caught, on a roll of more than twice the chance. */
  noticed: boolean;
};

/** What a tied initiative means: both act at once, or both roll again. */
export type BxTie = "SIMULTANEOUS" | "REROLL";

/** Which column of the item tables: BASIC suits levels 1 to 3, and EXPERT higher levels or everyone. */
export type BxTier = "BASIC" | "EXPERT";

/** A light, spell or other effect that will run out. */
export type BxTimer = {
  /** What it is. 1 to 80 characters. */
  name: string;
  /** The turns that it has left. A day is 144. From 1 to 1,000,000. */
  turnsLeft: number;
  /** Whether it gives light. */
  light: boolean;
};

/** A light, spell or other effect that will run out. */
export type BxTimerInput = {
  /** What it is. 1 to 80 characters. */
  name: string;
  /** The turns that it has left. A day is 144. From 1 to 1,000,000. */
  turnsLeft: number;
  /** Whether it gives light. */
  light?: boolean;
};

/** Two points off one ability for each point on a prime requisite. */
export type BxTradeInput = {
  /** The ability that loses twice the points. */
  lower: BxAbility;
  /** The prime requisite that gains them. */
  boost: BxAbility;
  /** The points gained. From 1 to 4. */
  points?: number;
};

/** A monster's way of fighting. */
export type BxTrait = "ALWAYS_FIRST" | "ALWAYS_LAST" | "ATTACKS_ON_SIGHT" | "DIES_ON_HIT" | "DIVES" | "HALF_DAMAGE" | "HALF_FROM_SILVER" | "MANY_HEADED" | "PACK" | "PINS" | "RAGE" | "UNSEEN";

/** The six room traps, then the six treasure traps. */
export type BxTrap = "FALLING_BLOCK" | "POISON_GAS" | "MIST" | "PIT" | "SCYTHE" | "SLIDE" | "DARTS" | "FLASH_OF_LIGHT" | "HIDDEN_MONSTER" | "ILLUSION" | "SPRAY" | "POISON_NEEDLE";

/** How a day is spent. */
export type BxTravelActivity = "TRAVEL" | "FORCED_MARCH" | "HUNT" | "REST";

/** One day in the wilderness. */
export type BxTravelDayInput = {
  /** The count so far, as the last day returned it. */
  journey?: BxJourneyInput | DocumentRef | null;
  /** How many mouths there are to feed. From 1 to 10,000. */
  people?: number;
  /** Whether a trail, known landmarks or a reliable guide rule out getting lost. */
  guided?: boolean;
  /** How many times wandering monsters are checked for. From 0 to 4. */
  wanderingChecks?: number;
  /** The referee's change to their chance in 6, for noise, light or hiding. From -3 to 3. */
  wanderingModifier?: number;
  /** Whether to roll those that come on the encounter tables, before the surprise that depends on them. */
  namedMonsters?: boolean;
  /** The sheets, whose spells and conditions run down. They give the speeds on land, and `people` if it is fewer. At most 50 items. */
  party?: ReadonlyArray<BxCharacterInput | DocumentRef> | null;
  /** The country crossed. */
  terrain?: BxTerrain;
  /** How the day is spent. */
  activity?: BxTravelActivity;
  /** Each member's base movement, in metres. The slowest sets the pace. Absent: those of `party`, or 36. 1 to 50 items, each from 0 to 1,000. */
  speeds?: ReadonlyArray<number> | null;
  /** Whether the party follows a maintained road, where it cannot get lost. */
  road?: boolean;
  /** Whether the party flies, at those speeds. */
  flying?: boolean;
  /** Whether it gathers food as it walks. */
  forage?: boolean;
  /** The hit dice of a flying mount, to check its load. From 1 to 50. */
  mountHitDice?: number | null;
  /** That load. */
  mountBurden?: BxBurden | null;
  /** What the referee takes off the distance after a day without food, in percent. From 0 to 100. */
  hungerSlowdown?: number;
};

export type BxTravelDayResolution = Resolution & {
  result: BxTravelDayResult;
};

/** What the day brought. */
export type BxTravelDayResult = {
  /** The count, to send with the next day. */
  journey: BxJourney;
  /** The distance covered, rounded down. */
  kilometers: number;
  /** Whether the party strays. The referee picks the true heading. */
  lost: boolean;
  /** Whether any wandering monsters are met. */
  encounter: boolean;
  /** Each such meeting. */
  encounters: Array<BxSighting>;
  /** Whether tomorrow should be a day of rest. */
  restDue: boolean;
  /** Whether a missed rest now costs -1 to attack and damage. */
  weary: boolean;
  /** How many went without food, and are open to the referee's penalties. */
  unfed: number;
  /** The timers that ran out. */
  expired: Array<string>;
  /** The sheets, a day later. A day of rest heals them, unless monsters come. */
  party: Array<BxCharacter>;
  /** How many people the foraging feeds. */
  foodFound: number;
  /** Whether the hunters came upon animals, which they have yet to catch. */
  gameFound: boolean;
};

/** A treasure type to roll. */
export type BxTreasureInput = {
  /** The letter from the monster's description. */
  type: BxTreasureType;
  /** Which column of the item tables to use. */
  tier?: BxTier;
  /** P to T only: how many monsters each carry it. From 1 to 1,000. */
  individuals?: number;
  /** A to O only: the lair's numbers, to learn whether its hoard may be cut. */
  lair?: BxLairInput | null;
  /** Whether each magic item is rolled on to its name, by the full tables, and given in `items`. */
  namedItems?: boolean;
};

/** A map, followed to its end. */
export type BxTreasureMapInput = {
  /** Its type. */
  map: BxMapType;
  /** Which column of the item tables to use. */
  tier?: BxTier;
  /** Whether each magic item is rolled on to its name, by the full tables, and given in `items`. */
  namedItems?: boolean;
};

export type BxTreasureMapResolution = Resolution & {
  result: BxTreasureMapResult;
};

/** What lies there, as a rule behind traps, spells or monsters of level 5 or 6. */
export type BxTreasureMapResult = {
  /** Coins, gems, jewellery and other valuables. Magic items have no price. */
  valueGp: number;
  /** The coins. */
  coins: BxCoins;
  /** Each gem's value, in gold pieces. */
  gems: Array<number>;
  /** Each piece's value, in gold pieces. */
  jewelry: Array<number>;
  /** Wealth whose form the referee chooses, at the end of some maps. */
  valuablesGp: number;
  /** The magic items, scrolls and maps, by type. */
  magicItems: Array<BxMagicItem>;
  /** The same by name, if `namedItems` was asked for: unidentified, and ready for a sheet. */
  items: Array<BxItem>;
  /** How many magic items, scrolls and maps there are. */
  magicItemCount: number;
};

export type BxTreasureResolution = Resolution & {
  result: BxTreasureResult;
};

/** A treasure, itemised. */
export type BxTreasureResult = {
  /** Coins, gems, jewellery and other valuables. Magic items have no price. */
  valueGp: number;
  /** The coins. */
  coins: BxCoins;
  /** Each gem's value, in gold pieces. */
  gems: Array<number>;
  /** Each piece's value, in gold pieces. */
  jewelry: Array<number>;
  /** Wealth whose form the referee chooses, at the end of some maps. */
  valuablesGp: number;
  /** The magic items, scrolls and maps, by type. */
  magicItems: Array<BxMagicItem>;
  /** The same by name, if `namedItems` was asked for: unidentified, and ready for a sheet. */
  items: Array<BxItem>;
  /** The book's average for the type, for all the individuals. */
  averageGp: number;
  /** Whether the lair is thinly enough peopled for the referee to cut its hoard. */
  mayBeReduced: boolean;
  /** How many magic items, scrolls and maps there are. */
  magicItemCount: number;
};

/** A to O are kept in a lair, P to T are carried by each monster, and U and V by a whole group. */
export type BxTreasureType = "A" | "B" | "C" | "D" | "E" | "F" | "G" | "H" | "I" | "J" | "K" | "L" | "M" | "N" | "O" | "P" | "Q" | "R" | "S" | "T" | "U" | "V";

/** A kind of mercenary. */
export type BxTroops = "MILITIA" | "BARBARIAN_HORDE" | "TRAINED";

/** A cleric facing undead of one kind. Give `level` or `character`, and `monster` or `hitDice`. */
export type BxTurnUndeadInput = {
  /** The cleric's level. From 1 to 36. */
  level?: number | null;
  /** The undead's hit dice, as printed. The asterisk of `2*` counts. At most 60 characters. */
  hitDice?: string | null;
  /** How many there are. From 1 to 1,000. */
  count?: number;
  /** The cleric's sheet. */
  character?: BxCharacterInput | DocumentRef | null;
  /** The undead, from the compendium or of your own. */
  monster?: BxMonsterInput | DocumentRef | null;
};

export type BxTurnUndeadResolution = Resolution & {
  result: BxTurnUndeadResult;
};

/** How the undead take it. */
export type BxTurnUndeadResult = {
  /** What becomes of those affected. */
  outcome: BxTurning;
  /** What 2d6 had to reach. Null when the outcome is certain. */
  needed: number | null;
  /** That roll. */
  roll: number | null;
  /** The second 2d6, on a success. */
  hitDiceAffected: number;
  /** How many undead that covers: at least one on a success. */
  affected: number;
};

/** What becomes of the undead. */
export type BxTurning = "UNAFFECTED" | "TURNED" | "DESTROYED";

/** A magic item that is neither a scroll nor arms or armour. */
export type BxUsable = "POTION" | "RING" | "ROD" | "STAFF" | "WAND" | "MISCELLANEOUS";

/** Someone using a magic item. Give `character` and `name`, or else `item` and the facts that bear on it. */
export type BxUseMagicItemInput = {
  /** What it is, without a sheet. */
  item?: BxUsable | null;
  /** The kind of spells that the user casts, if any. */
  userMagic?: BxMagic | null;
  /** The one kind of caster that its description allows. */
  reservedFor?: BxMagic | null;
  /** Whether the user has done anything else this round, activating this item included. */
  alreadyActed?: boolean;
  /** Whether a retainer is asked to try an unknown item without being allowed to keep it. */
  retainerOnTrial?: boolean;
  /** The charges in a rod, staff or wand. Absent: it was just found, and they are rolled. From 0 to 1,000. */
  charges?: number | null;
  /** Whether a potion is only tasted, to identify it. */
  sip?: boolean;
  /** Whether the potion's effect has no duration. */
  instantOrPermanent?: boolean;
  /** Whether another potion with a duration is still at work. */
  underAnotherPotion?: boolean;
  /** The magic rings already worn. From 0 to 20. */
  otherRings?: number;
  /** Whether the ring goes on a hand that already has one. */
  handTaken?: boolean;
  /** Whether the ring is cursed, and so works whatever else is worn. */
  cursed?: boolean;
  /** The user's sheet, which holds the item. */
  character?: BxCharacterInput | DocumentRef | null;
  /** The item's id or name. One not yet identified also answers to its looks, such as `potion`. 1 to 80 characters. */
  name?: string | null;
  /** Which of a staff's powers or a scroll's spells. Absent: a scroll's first. 1 to 80 characters. */
  power?: string | null;
  /** The other characters that it is used on. Absent: the user, unless it harms. Use it on monsters in a fight. At most 24 items. */
  targets?: ReadonlyArray<BxCharacterInput | DocumentRef> | null;
  /** For raising the dead: how long the target has been dead. The limit goes by the item's `casterLevel`. From 0 to 10,000. */
  daysDead?: number;
  /** Which use of the item's spell, where it has several: `scant` for Teleport. 1 to 80 characters. */
  use?: string | null;
  /** The monster that Polymorph Others makes of its target. Absent: a giant rat. 1 to 80 characters. */
  form?: string | null;
};

export type BxUseMagicItemResolution = Resolution & {
  result: BxUseMagicItemResult;
};

/** What comes of it. */
export type BxUseMagicItemResult = {
  /** Whether its magic takes effect. */
  works: boolean;
  /** The charges left. At 0 it is an ordinary stick for good. */
  chargesLeft: number | null;
  /** How long a potion lasts. The player should not be told. */
  durationTurns: number | null;
  /** How long the drinker of two potions is helpless. */
  sickTurns: number;
  /** Whether the other potion, or every other ring that is not cursed, stops working. */
  cancelsOthers: boolean;
  /** Whether a sip has told what the potion is. The dose is still there to drink. */
  identified: boolean;
  /** The user's sheet, if one was given, with the dose, charge or spell spent. */
  character: BxCharacter | null;
  /** The sheets of those that it was used on. */
  targets: Array<BxCharacter>;
};

/** Treasure that the referee has chosen by the piece. */
export type BxValuablesInput = {
  /** Gems to value. From 0 to 200. */
  gems?: number;
  /** Pieces of jewellery to value. From 0 to 200. */
  jewelry?: number;
  /** Pieces that were crushed or burnt, and are worth half. From 0 to 200. */
  damagedJewelry?: number;
  /** Magic items to roll. From 0 to 200. */
  magicItems?: number;
  /** Scroll spells to roll, each on a scroll of its own. From 0 to 200. */
  scrollSpells?: number;
  /** Which column of the item tables to use. */
  tier?: BxTier;
  /** Whether each magic item is rolled on to its name, by the full tables, and given in `items`. */
  namedItems?: boolean;
  /** Swords to roll by name, each with a mind. The book gives one to 30% of magic swords, if the referee wishes. From 0 to 20. */
  sentientSwords?: number;
};

export type BxValuablesResolution = Resolution & {
  result: BxValuablesResult;
};

/** The pieces, itemised. */
export type BxValuablesResult = {
  /** Coins, gems, jewellery and other valuables. Magic items have no price. */
  valueGp: number;
  /** The coins. */
  coins: BxCoins;
  /** Each gem's value, in gold pieces. */
  gems: Array<number>;
  /** Each piece's value, in gold pieces. */
  jewelry: Array<number>;
  /** Wealth whose form the referee chooses, at the end of some maps. */
  valuablesGp: number;
  /** The magic items, scrolls and maps, by type. */
  magicItems: Array<BxMagicItem>;
  /** The same by name, if `namedItems` was asked for: unidentified, and ready for a sheet. */
  items: Array<BxItem>;
  /** How many magic items, scrolls and maps there are. */
  magicItemCount: number;
};

/** A vehicle. The core rules list none, so its figures are the caller's. */
export type BxVehicle = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion: number;
  /** What it is called. 1 to 80 characters. */
  name: string | null;
  /** Hull points when sound. From 1 to 10,000. */
  maxHull: number;
  /** Hull points left. At 0 it is destroyed. From 0 to 10,000. */
  hull: number;
  /** Hull points that the crew has mended since it last saw a dock or workshop. From 0 to 10,000. */
  patched: number;
  /** Base movement when sound, in metres. From 0 to 1,000. */
  speed: number;
  /** Metres a round, if rowers can sprint above a third of its base movement. From 0 to 1,000. */
  encounterSpeed: number | null;
  /** The crew that it needs, besides rowers. From 0 to 10,000. */
  crew: number;
  /** The rowers that it needs. From 0 to 10,000. */
  rowers: number;
  /** The passengers or mercenaries that it has room for. From 0 to 10,000. */
  passengers: number;
  /** The load that it can carry, in coins. From 0 to 100,000,000. */
  cargoCoins: number;
  /** How much of its speed the damage leaves it. */
  speedPercent: number;
  /** Base movement in its present state, in metres. */
  currentSpeed: number;
};

/** A vehicle. The core rules list none, so its figures are the caller's. */
export type BxVehicleInput = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion?: number;
  /** What it is called. 1 to 80 characters. */
  name?: string | null;
  /** Hull points when sound. From 1 to 10,000. */
  maxHull: number;
  /** Hull points left. At 0 it is destroyed. From 0 to 10,000. */
  hull: number;
  /** Hull points that the crew has mended since it last saw a dock or workshop. From 0 to 10,000. */
  patched?: number;
  /** Base movement when sound, in metres. From 0 to 1,000. */
  speed: number;
  /** Metres a round, if rowers can sprint above a third of its base movement. From 0 to 1,000. */
  encounterSpeed?: number | null;
  /** The crew that it needs, besides rowers. From 0 to 10,000. */
  crew?: number;
  /** The rowers that it needs. From 0 to 10,000. */
  rowers?: number;
  /** The passengers or mercenaries that it has room for. From 0 to 10,000. */
  passengers?: number;
  /** The load that it can carry, in coins. From 0 to 100,000,000. */
  cargoCoins?: number;
  /** How much of its speed the damage leaves it. Ignored: it is worked out afresh. */
  speedPercent?: unknown;
  /** Base movement in its present state, in metres. Ignored: it is worked out afresh. */
  currentSpeed?: unknown;
};

/** How a vessel ends the day. */
export type BxVesselFate = "AFLOAT" | "BEACHED" | "WRECKED" | "SUNK";

/** Who holds the field. NEITHER: both sides are out of the fight. UNDECIDED: both are still in it. */
export type BxVictor = "PARTY" | "MONSTERS" | "NEITHER" | "UNDECIDED";

/** One day aboard. */
export type BxVoyageDayInput = {
  /** The count so far, as the last day returned it. */
  journey?: BxJourneyInput | DocumentRef | null;
  /** How many mouths there are to feed. From 1 to 10,000. */
  people?: number;
  /** Whether a trail, known landmarks or a reliable guide rule out getting lost. */
  guided?: boolean;
  /** How many times wandering monsters are checked for. From 0 to 4. */
  wanderingChecks?: number;
  /** The referee's change to their chance in 6, for noise, light or hiding. From -3 to 3. */
  wanderingModifier?: number;
  /** Whether to roll those that come on the encounter tables, before the surprise that depends on them. */
  namedMonsters?: boolean;
  /** The sheets, whose spells and conditions run down. They give the speeds on land, and `people` if it is fewer. At most 50 items. */
  party?: ReadonlyArray<BxCharacterInput | DocumentRef> | null;
  /** The vessel's base movement, in metres. From 0 to 1,000. */
  speed: number;
  /** Where it is. */
  waters?: BxWaters;
  /** Whether it is built for the open sea. */
  seaworthy?: boolean;
  /** Whether it moves under oars. A seaworthy ship still sets sail to run before a storm. */
  rowed?: boolean;
  /** Whether a navigator is aboard. */
  navigator?: boolean;
  /** RIVER only: which way it goes. Absent: the current is too slack to count. */
  current?: BxCurrent | null;
  /** Whether the optional, finer wind table is used. */
  variableWind?: boolean;
  /** Whether it has shipped water in a gale, and not yet been to a dock. */
  waterlogged?: boolean;
  /** Whether a storm would drive it onto land. */
  landDownwind?: boolean;
  /** Whether the land in sight offers a safe beach. */
  safeShore?: boolean;
};

export type BxVoyageDayResolution = Resolution & {
  result: BxVoyageDayResult;
};

/** What the day brought. */
export type BxVoyageDayResult = {
  /** The count, to send with the next day. */
  journey: BxJourney;
  /** The distance covered, rounded down. */
  kilometers: number;
  /** Whether the party strays. The referee picks the true heading. */
  lost: boolean;
  /** Whether any wandering monsters are met. */
  encounter: boolean;
  /** Each such meeting. */
  encounters: Array<BxSighting>;
  /** Whether tomorrow should be a day of rest. */
  restDue: boolean;
  /** Whether a missed rest now costs -1 to attack and damage. */
  weary: boolean;
  /** How many went without food, and are open to the referee's penalties. */
  unfed: number;
  /** The timers that ran out. */
  expired: Array<string>;
  /** The sheets, a day later. A day of rest heals them, unless monsters come. */
  party: Array<BxCharacter>;
  /** The wind. */
  wind: BxWind;
  /** How the vessel ends the day. Unless it is AFLOAT, no distance is counted. */
  fate: BxVesselFate;
  /** Whether it is a third slower until repaired in a dock. */
  waterlogged: boolean;
  /** Running before a storm: its heading, clockwise from the one intended. */
  degreesOffCourse: number | null;
};

/** A vessel running from another, or from a monster. */
export type BxWaterEvasionInput = {
  /** Whether fighting has started, after which it is too late to evade. */
  combatBegun?: boolean;
  /** Whether the other side follows. */
  chase?: BxChase;
  /** The fugitives' metres a round on the water: three times the encounter rate, so usually the base rate. From 0 to 1,000. */
  fleeingSpeed: number;
  /** The pursuers', on the same scale. From 0 to 1,000. */
  pursuerSpeed: number;
  /** The distance between them. Absent: it is rolled if there is a pursuit. From 0 to 10,000. */
  meters?: number | null;
};

export type BxWaterEvasionResolution = Resolution & {
  result: BxWaterEvasionResult;
};

/** Whether they get away. */
export type BxWaterEvasionResult = {
  /** The chance, in percent. */
  chance: number;
  /** True if they do. The pursuers can then return only as a wandering encounter on a later day. */
  escaped: boolean;
  /** The gap when the pursuit starts. */
  meters: number | null;
  /** How much it shrinks each round. */
  closingMeters: number | null;
  /** When the pursuers come alongside. */
  roundsToContact: number | null;
};

/** Where a vessel is. Land is in sight everywhere but on the OPEN_SEA. */
export type BxWaters = "OPEN_SEA" | "COAST" | "LAKE" | "RIVER" | "SWAMP";

/** A weapon of the equipment list. */
export type BxWeapon = "BATTLE_AXE" | "CLUB" | "CROSSBOW" | "DAGGER" | "HAND_AXE" | "HOLY_WATER" | "JAVELIN" | "LANCE" | "LONG_BOW" | "MACE" | "OIL_FLASK" | "POLE_ARM" | "SHORT_BOW" | "SHORT_SWORD" | "SILVER_DAGGER" | "SLING" | "SPEAR" | "STAFF" | "SWORD" | "TORCH" | "TWO_HANDED_SWORD" | "WAR_HAMMER";

/** Where monsters are met. */
export type BxWhereabouts = "DUNGEON_WANDERING" | "DUNGEON_LAIR" | "WILDERNESS_WANDERING" | "WILDERNESS_LAIR";

/** A side trying to avoid an encounter in the open. */
export type BxWildernessEvasionInput = {
  /** Whether fighting has started, after which it is too late to evade. */
  combatBegun?: boolean;
  /** Whether the other side follows. */
  chase?: BxChase;
  /** How many flee. From 1 to 100,000. */
  fleeing?: number | null;
  /** How many follow. From 1 to 100,000. */
  pursuers: number;
  /** The fugitives' base movement, in metres. Give both speeds or neither. From 0 to 1,000. */
  fleeingSpeed?: number | null;
  /** The pursuers'. From 0 to 1,000. */
  pursuerSpeed?: number | null;
  /** The referee's change to the chance, in percent: +25 in thick woods, say. From -100 to 100. */
  modifier?: number;
  /** The fugitives' sheets, which give their number and their speed. At most 50 items. */
  party?: ReadonlyArray<BxCharacterInput | DocumentRef> | null;
  /** The side that is surprised, if only one is. */
  surprised?: BxCaughtUnawares | null;
  /** The slim chance that the referee leaves to surprised fugitives: 10 in thick woods, say. From 0 to 100. */
  surprisedChance?: number;
};

export type BxWildernessEvasionResolution = Resolution & {
  result: BxWildernessEvasionResult;
};

/** Whether they get away. */
export type BxWildernessEvasionResult = {
  /** The chance, in percent. */
  chance: number;
  /** True if they do. False: a pursuit begins. */
  escaped: boolean;
  /** Whether the other side never knew that they were there. */
  unnoticed: boolean;
};

/** A chase across country, after a failed evasion. */
export type BxWildernessPursuitInput = {
  /** How many flee. From 1 to 100,000. */
  fleeing?: number | null;
  /** How many follow. From 1 to 100,000. */
  pursuers: number;
  /** The fugitives' base movement, in metres. Give both speeds or neither. From 0 to 1,000. */
  fleeingSpeed?: number | null;
  /** The pursuers'. From 0 to 1,000. */
  pursuerSpeed?: number | null;
  /** The referee's change to the chance, in percent: +25 in thick woods, say. From -100 to 100. */
  modifier?: number;
  /** The fugitives' sheets, which give their number and their speed. At most 50 items. */
  party?: ReadonlyArray<BxCharacterInput | DocumentRef> | null;
  /** The most days to play out. From 1 to 60. */
  days?: number;
  /** Whether the fugitives stop running on the last of those days. */
  givesUp?: boolean;
};

export type BxWildernessPursuitResolution = Resolution & {
  result: BxWildernessPursuitResult;
};

/** How the chase goes. Each day, the referee picks a heading at random, and no map is made. */
export type BxWildernessPursuitResult = {
  /** Where it stands. */
  outcome: BxPursuitOutcome;
  /** The days that it has taken. */
  days: number;
};

/** The day's wind. The simple table has only CALM, NORMAL and STORM. */
export type BxWind = "CALM" | "FAINT" | "GENTLE" | "MODERATE" | "NORMAL" | "STRONG" | "HIGH" | "GALE" | "STORM";

/** How clever a monster is. An UNINTELLIGENT one saves at half its hit dice. */
export type BxWits = "UNINTELLIGENT" | "INTELLIGENT";

/** A change to all experience earned, for characters with high or low enough scores. */
export type BxXpAdjustment = {
  /** The scores to reach, all of them. At most 6 items. */
  minimums: Array<BxMinimumScore>;
  /** The change, in percent. From -50 to 50. */
  percent: number;
};

/** A change to all experience earned, for characters with high or low enough scores. */
export type BxXpAdjustmentInput = {
  /** The scores to reach, all of them. At most 6 items. */
  minimums?: ReadonlyArray<BxMinimumScoreInput> | null;
  /** The change, in percent. From -50 to 50. */
  percent: number;
};

/** Everything that this release knows. */
export type Catalog = {
  /** The version, and a digest of the rules. */
  release: string;
  /** Each ruleset. */
  rulesets: Array<Ruleset>;
};

/** A deletion or an undo. */
export type ChangeByHand = {
  /** What was done, in one line. */
  text: string;
  /** Its entry. */
  receipt: Receipt;
};

/** A room to go on from. */
export type ClosedRoomInput = {
  /** The room, which must be closed. At most 256 characters. */
  id: string;
  /** Its referee's token. At most 256 characters. */
  token: string;
};

/** One monster, spell or item. */
export type CompendiumEntry = {
  /** What an input takes as `id`. */
  id: string;
  /** What it is called, in the language asked for. */
  name: string;
  /** Whether a language model translated this name. A published French edition may have another. */
  modelTranslated: boolean;
  /** How much of it arbitre resolves. */
  automation: Automation;
};

/** The monsters, spells or items of one ruleset. */
export type CompendiumKind = {
  /** The ruleset's id. */
  ruleset: string;
  /** `monsters`, `spells` or `items`. */
  kind: string;
  /** The input type of an entry. */
  type: string;
  /** The names that its entries can be filtered by. */
  filters: Array<string>;
  /** How many entries arbitre resolves in full. */
  full: number;
  /** How many it resolves in part. */
  partial: number;
  /** How many it leaves to the referee. */
  none: number;
};

/** Entries, in the order of their ids. */
export type CompendiumPage = {
  /** How many match, on all pages. */
  total: number;
  /** Those of this page. */
  entries: Array<CompendiumEntry>;
};

/** Whose dice notation the text is written in. STANDARD refuses a spelling that has two meanings. */
export type Dialect = "STANDARD" | "ROLL20" | "FOUNDRY" | "AVRAE";

/** A document as an entry left it. */
export type DocumentChange = {
  /** The document. */
  name: string;
  /** What its value is. */
  type: string;
  /** The seat that it belongs to. */
  owner: string;
  /** Whether it is hidden. */
  hidden: boolean;
  /** The entry that changed it before this one. Null if it is new. */
  previous: number | null;
  /** Its fields. Null if it was deleted. */
  value: unknown;
};

/** A document of the room. Other fields override it for this call, unless it is a sheet. */
export type DocumentRef = {
  /** In a room only: a document of this type, by its name. It stands for the other fields. */
  ref: string;
};

/** A document that a call used. */
export type DocumentUse = {
  /** Where it stands in the input, dotted. */
  path: string;
  /** The document. */
  name: string;
  /** What its value is. */
  type: string;
  /** The seat that it belonged to. */
  owner: string;
  /** The entry that had last changed it. */
  index: number;
  /** The fields that the caller gave beside its ref. */
  overrides: Array<string>;
  /** Whether this call could change it. */
  mayChange: boolean;
};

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

/** What a psionic does while time passes. WALKING includes talking; PSIONIC is any use of psionics. */
export type EldritchActivity = "WALKING" | "RESTING" | "SLEEPING" | "PSIONIC";

/** A psionic character who gains levels. */
export type EldritchAdvanceInput = {
  /** The sheet. */
  sheet: EldritchPsionicInput | DocumentRef;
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

/** A side in the struggle of Law and Chaos. */
export type EldritchAlignment = "LAWFUL" | "NEUTRAL" | "CHAOTIC";

/** What animal telepathy can reach, one more with each level of mastery. */
export type EldritchAnimal = "MAMMAL" | "BIRD" | "REPTILE_OR_AMPHIBIAN" | "FISH" | "INSECT" | "MONSTROUS_ANIMAL" | "PLANT";

/** A spell cast from an astral body, whether the astral spell or astral projection made it. */
export type EldritchAstralCastingInput = {
  /** The level of the spell cast. From 1 to 9. */
  spellLevel: number;
};

export type EldritchAstralCastingResolution = Resolution & {
  result: EldritchAstralCastingResult;
};

/** Whether it works. */
export type EldritchAstralCastingResult = {
  /** The percent chance that the spell fails. */
  failureChance: number;
  /** The percent chance that a failure forces the caster back. */
  returnChance: number;
  /** Whether the spell fails. */
  failed: boolean;
  /** Whether the caster must return to the body. */
  forcedBack: boolean;
};

/** Where an astral body goes: within 160 km of its body, farther, or into space. */
export type EldritchAstralZone = "NEAR" | "FAR" | "SPACE";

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
  /** A missile's range band. It alters the roll of a bow, a crossbow or an arquebus, and of nothing else. */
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
  sheet: EldritchPsionicInput | DocumentRef;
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

/** A monster's reaction. */
export type EldritchAttitude = "NEGATIVE" | "UNCERTAIN" | "POSITIVE";

/** What is read for evil or good: a creature, a mindless thing or place, or one with an exceptional aura. */
export type EldritchAura = "CREATURE" | "THING" | "EXCEPTIONAL_THING";

/** A psionic sizing up an opponent. */
export type EldritchBestModesInput = {
  /** The one who asks. */
  sheet: EldritchPsionicInput | DocumentRef;
  /** The opponent. */
  opponent: EldritchPsionicInput | DocumentRef;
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
  /** The first of `defenses` that may go with `bestAttack`: a psychic crush allows only thought shield. Null: none can be raised, or the opponent cannot attack. */
  bestDefense: EldritchDefenseMode | null;
  /** By gravity of outcome, then damage, then chance to kill, then cheapness. */
  attacks: Array<EldritchRatedAttack>;
  /** By least chance of death, then fewest points gone, the defence's own cost included. */
  defenses: Array<EldritchRatedDefense>;
};

/** Where hot metal touches. */
export type EldritchBodyPart = "HAND" | "HEAD" | "ELSEWHERE";

/** A bare-handed blow by a psionic with body weaponry. */
export type EldritchBodyWeaponryAttackInput = {
  /** The attacker, without weapon or armour. */
  sheet: EldritchPsionicInput | DocumentRef;
  /** The target's armour class. From 2 to 9. */
  armorClass: number;
  /** Whether the target is larger than a man. */
  largeTarget?: boolean;
  /** Whether weapon speed comes into play, which reads the modifier one column to the right. */
  speedMatters?: boolean;
  /** Anything else added to the d20. From -20 to 20. */
  modifier?: number;
  /** Anything else added to the damage. From -20 to 20. */
  damageModifier?: number;
  /** Whether the target has dismounted and stands ready, which favours a blow as a dagger. */
  dismountedTarget?: boolean;
};

export type EldritchBodyWeaponryAttackResolution = Resolution & {
  result: EldritchAttackResult;
};

/** One casting. Each spell accepts only the fields that bear on it. */
export type EldritchCastSpellInput = {
  /** The spell. */
  spell: EldritchSpell;
  /** The caster's level. From 1 to 100. */
  casterLevel: number;
  /** Metres to the subject, 0 being adjacent; the height of a levitation; or how far an astral form goes. From 0 to 100,000,000. */
  distance?: number | null;
  /** Heat metal: the iron to heat, in gold pieces. From 0 to 1,000,000. */
  weight?: number | null;
  /** Heat metal: whether the subject resists fire. */
  fireResistant?: boolean;
  /** ESP, clairvoyance, clairaudience: metres of rock in the way. From 0 to 1,000. */
  stone?: number | null;
  /** ESP, clairvoyance, clairaudience: whether lead is in the way. */
  lead?: boolean;
  /** Whether it is cast through a crystal ball, which only clairaudience can be. That lifts its range. */
  crystalBall?: boolean;
  /** Suggestion: the subject's save against magic on a d20. From 1 to 21. */
  saveTarget?: number | null;
  /** Suggestion: whether obeying would destroy the subject. */
  selfDestructive?: boolean;
  /** Suggestion: the referee's percent chance that such an order is obeyed. Absent: 1. From 0 to 100. */
  selfDestructionChance?: number | null;
  /** Remove curse: whether the subject is a cursed sword. */
  cursedSword?: boolean;
  /** Dimension door: how many metres the subject is moved. From 0 to 100,000,000. */
  displacement?: number | null;
  /** Teleport: how well the destination is known. */
  knowledge?: EldritchKnowledge | null;
  /** Astral spell: whether it is cast outdoors rather than underground. */
  outdoors?: boolean;
  /** Astral spell: whether the body is destroyed, or moved out of range, meanwhile. */
  bodyLost?: boolean;
};

export type EldritchCastSpellResolution = Resolution & {
  result: EldritchCastSpellResult;
};

/** What the spell does. What does not apply to it is null, false or 0. */
export type EldritchCastSpellResult = {
  /** The spell's level. */
  spellLevel: number;
  /** Whether it does what was hoped. */
  success: boolean;
  /** How long it lasts. For heat metal: how long the metal stays searing. */
  duration: Duration | null;
  /** Its range, or the height of a levitation. */
  meters: number | null;
  /** How fast a levitation rises or an astral form moves. */
  metersPerTurn: number | null;
  /** The most iron that heat metal affects, in gold pieces. */
  weight: number | null;
  /** Whether a cursed sword is left an ordinary one. */
  ordinarySword: boolean;
  /** How a teleport or an astral journey ends. */
  fate: EldritchFate | null;
  /** The fall after arriving too high. */
  fallMeters: number;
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
  sheet: EldritchPsionicInput | DocumentRef;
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
  sheet: EldritchPsionicInput | DocumentRef;
  /** Its attack. Absent: it only defends. */
  attack?: EldritchAttackMode | null;
  /** Its defence. Absent: the best that it can pay for against the attack that comes. */
  defense?: EldritchDefenseMode | null;
};

/** How a sword makes itself understood. */
export type EldritchCommunication = "EMPATHY" | "SPEECH" | "TELEPATHY";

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

/** A power in use, and a psionic creature nearby. Name exactly one ability, mode, spell or item. */
export type EldritchDetectionInput = {
  /** The metres between the user and the creature. From 0 to 100,000,000. */
  distance: number;
  /** The user of an ability or a mode, as it was when it began. */
  sheet?: EldritchPsionicInput | DocumentRef | null;
  /** The ability in use. */
  ability?: EldritchAbility | null;
  /** The attack mode in use. */
  attack?: EldritchAttackMode | null;
  /** The defence mode in use. */
  defense?: EldritchDefenseMode | null;
  /** The spell in use. */
  spell?: EldritchSpell | null;
  /** The item in use. */
  item?: EldritchItem | null;
  /** The power's own range in metres. Required where the book gives none; otherwise it replaces the book's. From 0 to 100,000,000. */
  powerRange?: number | null;
  /** Which turn of continuous use this is, from 1. From 1 to 1,000. */
  turn?: number;
  /** Whether the user has changed ability meanwhile, so that only the direction can be found. */
  switched?: boolean;
};

export type EldritchDetectionResolution = Resolution & {
  result: EldritchDetectionResult;
};

/** What the creature learns this turn. */
export type EldritchDetectionResult = {
  /** Whether it senses that psionics is in use. */
  alerted: boolean;
  /** How far away the power is sensed. Null: at any distance. */
  alertMeters: number | null;
  /** The ability that a spell or an item resembles. */
  linkedAbility: EldritchAbility | null;
  /** The percent chance of learning more. */
  chance: number;
  /** Whether it learns the direction. */
  directionFound: boolean;
  /** Whether it learns which power this is. */
  powerIdentified: boolean;
  /** The turn on which it can tell the power's relative strength. */
  strengthKnownOnTurn: number | null;
};

/** How hard a precognition is. */
export type EldritchDifficulty = "LOW" | "MEDIUM" | "HIGH";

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
  sheet: EldritchPsionicInput | DocumentRef;
  /** How it picks its attacks. Absent, and without `attacks`: STRONGEST. */
  tactic?: EldritchTactic | null;
  /** In place of a tactic: its attack for each round, repeated. One that it cannot pay for yields to the next. At most 20 items. */
  attacks?: ReadonlyArray<EldritchAttackMode> | null;
  /** Its defence for each round, repeated. With none, or one that it cannot raise: the best that it can. At most 20 items. */
  defenses?: ReadonlyArray<EldritchDefenseMode> | null;
};

/** What one use of an ability does. What does not apply to the ability is null, false or 0. */
export type EldritchEffect = {
  /** Whether it does what was hoped. Points are paid either way. */
  success: boolean;
  /** How long it lasts, or how long the journey takes. */
  duration: Duration | null;
  /** The percent chance of a precognition, a mind bar, or telling a kind of magic. */
  chance: number | null;
  /** A precognition's difficulty. */
  difficulty: EldritchDifficulty | null;
  /** The unknown factors that a precognition covers before the points run out. */
  unknownsSeen: number | null;
  /** Whether the points ran out during a precognition or a dimension walk. */
  cutShort: boolean;
  /** Whether the kind of a magic is told, or a would-be possessor's jar or amulet is located. */
  identified: boolean;
  /** The metres of height gained, or lost if negative. */
  height: number | null;
  /** The hit points that agitated flesh loses. */
  damage: number;
  /** The hit points healed. */
  hitPoints: number;
  /** The Intelligence that counts for a telepathic projection, if the sheet has scores. */
  intelligence: number | null;
  /** Whether an astral body may cast spells, with `astralCasting`. */
  canCast: boolean;
  /** How a dangerous journey ends. */
  fate: EldritchFate | null;
  /** The fall after arriving too high. */
  fallMeters: number;
  /** The days lost to a psychic wind. */
  daysLost: number;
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

/** How a journey ends. TOO_LOW is death if there is solid matter there. */
export type EldritchFate = "SAFE" | "TOO_LOW" | "TOO_HIGH" | "LOST" | "DEAD";

/** A kind of opponent that a sword may single out. */
export type EldritchFoe = "FIGHTER" | "MAGIC_USER" | "CLERIC" | "OTHER_CHARACTER" | "TROLL" | "UNDEAD" | "PEGASUS" | "HIPPOCAMPUS" | "ROC" | "ENT" | "OTHER_MONSTER";

/** What a sword gives its wielder: nine primary powers, then twelve extraordinary abilities. */
export type EldritchGift = "SHIFTING_WALLS" | "SLOPING_PASSAGES" | "SECRET_DOORS" | "TRAPS" | "SEE_INVISIBLE" | "EVIL_OR_GOLD" | "FOOD" | "MAGIC" | "GEMS" | "CLAIRAUDIENCE" | "CLAIRVOYANCE" | "ESP" | "TELEPATHY" | "TELEKINESIS" | "TELEPORTATION" | "X_RAY_VISION" | "ILLUSIONS" | "LEVITATION" | "FLYING" | "HEALING" | "STRENGTH";

/** Flesh against metal made searing by the spell, or by molecular agitation. */
export type EldritchHeatMetalBurnsInput = {
  /** Where it touches. */
  bodyPart: EldritchBodyPart;
  /** Which of the two searing turns this is. From 1 to 2. */
  turn?: number;
};

export type EldritchHeatMetalBurnsResolution = Resolution & {
  result: EldritchHeatMetalBurnsResult;
};

/** What this turn's burn does. */
export type EldritchHeatMetalBurnsResult = {
  /** The hit points lost this turn. */
  damage: number;
  /** How long the hand cannot be used. */
  handUseless: Duration | null;
  /** Whether the victim is stunned. */
  stunned: boolean;
  /** How long the victim is unconscious. */
  unconscious: Duration | null;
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

/** One of a sword's powers. */
export type EldritchHeldGift = {
  /** The power. */
  gift: EldritchGift;
  /** How many times it was rolled, which multiplies its strength, range or accuracy. From 1 to 21. */
  multiplier: number;
  /** Whether it is an extraordinary ability, rather than a primary power. */
  extraordinary: boolean;
};

/** One of a sword's powers. */
export type EldritchHeldGiftInput = {
  /** The power. */
  gift: EldritchGift;
  /** How many times it was rolled, which multiplies its strength, range or accuracy. From 1 to 21. */
  multiplier?: number;
  /** Whether it is an extraordinary ability, rather than a primary power. Ignored: it is worked out afresh. */
  extraordinary?: unknown;
};

/** A post-hypnotic suggestion that has held so far. */
export type EldritchHypnosisDecayInput = {
  /** Which day this is since the hypnosis, from 1. From 1 to 1,000. */
  day: number;
};

export type EldritchHypnosisDecayResolution = Resolution & {
  result: EldritchHypnosisDecayResult;
};

/** Whether it wears off today. */
export type EldritchHypnosisDecayResult = {
  /** The percent chance that it does. */
  chance: number;
  /** Whether it does. */
  fades: boolean;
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

/** A magic item that resembles a psionic ability. */
export type EldritchItem = "SCRYING_AMULET" | "CRYSTAL_BALL" | "MAGIC_SWORD" | "HELM_OF_TELEPATHY" | "OIL_OF_ETHEREALNESS" | "ESP_MEDALLION";

/** The kind of matter that a shape is made of. */
export type EldritchKingdom = "ANIMAL" | "PLANT" | "MINERAL";

/** How well a teleporter knows the destination. */
export type EldritchKnowledge = "UNKNOWN" | "GENERAL" | "STUDIED";

/** What a monster attacks with. BLOW: the book does not say. */
export type EldritchLimb = "BLOW" | "WEAPON" | "CLAW" | "BITE" | "DRAGON_BITE" | "BUTT" | "HORN" | "HEAD" | "SPIKE" | "STING" | "TENTACLE" | "HOOF" | "TUSK" | "TRUNK" | "FOOT" | "PINCER" | "CONSTRICTION" | "TOUCH";

/** Who receives a helm's suggestion: a character, a humanoid monster, or a creature that is neither. */
export type EldritchListener = "CHARACTER" | "HUMANOID_MONSTER" | "OTHER_CREATURE";

/** A magic sword to roll up. Its bonus comes from a table that is not in the book. */
export type EldritchMagicSwordInput = {
  /** Its name. 1 to 80 characters. */
  name?: string | null;
  /** Whether it drains life, which reverses the odds of Law and Chaos. */
  lifeDraining?: boolean;
  /** Whether the optional roll for a special purpose is made. */
  rollPurpose?: boolean;
  /** The purpose, should the dice give it one and its alignment allow. Absent: left to choose. */
  purpose?: EldritchPurpose | null;
};

export type EldritchMagicSwordResolution = Resolution & {
  result: EldritchMagicSwordResult;
};

/** The sword. */
export type EldritchMagicSwordResult = {
  /** Its sheet. */
  sword: EldritchSword;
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

/** A kind of monster, with its colour, element or form where the damage depends on it. */
export type EldritchMonster = "MAN" | "GOBLIN" | "KOBOLD" | "ORC" | "HOBGOBLIN" | "GNOLL" | "OGRE" | "TROLL" | "STONE_GIANT" | "FROST_GIANT" | "FIRE_GIANT" | "CLOUD_GIANT" | "SKELETON" | "ZOMBIE" | "GHOUL" | "WIGHT" | "WRAITH" | "MUMMY" | "SPECTRE" | "VAMPIRE" | "COCKATRICE" | "BASILISK" | "MEDUSA" | "GORGON" | "MANTICORE" | "HYDRA" | "CHIMERA" | "WYVERN" | "WHITE_DRAGON" | "BLACK_DRAGON" | "GREEN_DRAGON" | "BLUE_DRAGON" | "RED_DRAGON" | "GOLD_DRAGON" | "GARGOYLE" | "WEREWOLF" | "WEREBOAR" | "WERETIGER" | "WEREBEAR" | "PURPLE_WORM" | "SEA_MONSTER_WITH_HEADS" | "SEA_MONSTER_WITH_TENTACLES" | "SEA_MONSTER_WITH_CLAWS" | "MINOTAUR" | "CENTAUR" | "UNICORN" | "NIXIE" | "DRYAD" | "GNOME" | "DWARF" | "ELF" | "ENT" | "PEGASUS" | "HIPPOGRIFF" | "ROC" | "GRIFFON" | "INVISIBLE_STALKER" | "AIR_ELEMENTAL" | "EARTH_ELEMENTAL" | "FIRE_ELEMENTAL" | "WATER_ELEMENTAL" | "DJINN" | "EFREET" | "OCHRE_JELLY" | "BLACK_PUDDING" | "GREEN_SLIME" | "GRAY_OOZE" | "YELLOW_MOLD" | "LIGHT_HORSE" | "MEDIUM_HORSE" | "HEAVY_HORSE" | "GIANT_RAT" | "WOLF" | "DIRE_WOLF" | "LION" | "SABRE_TOOTH_TIGER" | "GIANT_WEASEL" | "MAMMOTH" | "GIANT_SPIDER" | "GIANT_LIZARD" | "GIANT_TOAD" | "GIANT_SNAKE" | "GIANT_CRAB" | "GIANT_BEETLE" | "GIANT_SCORPION" | "CROCODILE" | "TYRANNOSAURUS" | "TRITON" | "BUGBEAR" | "OGRE_MAGE" | "STORM_GIANT" | "TITAN" | "SHADOW" | "WILL_O_WISP" | "LICH" | "HARPY" | "LIZARD_MAN" | "DOPPELGANGER" | "BRASS_DRAGON" | "COPPER_DRAGON" | "BRONZE_DRAGON" | "SILVER_DRAGON" | "WERERAT" | "LAMMASU" | "SALAMANDER" | "BEHOLDER" | "UMBER_HULK" | "DISPLACER_BEAST" | "BLINK_DOG" | "HELL_HOUND" | "PHASE_SPIDER" | "RUST_MONSTER" | "STIRGE" | "GIANT_TICK" | "OWLBEAR" | "CARRION_CRAWLER" | "GELATINOUS_CUBE" | "GIANT_SLUG" | "HOMUNCULUS" | "FLESH_GOLEM" | "STONE_GOLEM" | "IRON_GOLEM";

/** A monster attacking one target for one round. */
export type EldritchMonsterAttackInput = {
  /** The monster. */
  monster: EldritchMonster;
  /** What its d20 must reach. The monsters' attack matrix is not in the book. From -10 to 30. */
  needed: number;
  /** What is added to each d20. From -20 to 20. */
  modifier?: number;
  /** What is added to the damage of each hit, as circumstances may require for an elemental. From -20 to 20. */
  damageModifier?: number;
  /** Required for a hydra, an ent, a roc or a sea monster, which is SMALL or LARGE. */
  size?: EldritchSize | null;
  /** Required for a hydra's or a sea monster's limbs and a manticore's spikes. For a man or a medusa: 1 or 2. From 0 to 24. */
  count?: number | null;
  /** The weapon of a monster that may use one. Absent: its own damage, or else 1d6. */
  weapon?: EldritchWeapon | null;
  /** Whether the target is larger than a man, which matters to a weapon. */
  largeTarget?: boolean;
  /** Whether it uses its breath, whose effect the book does not give. */
  breath?: boolean;
  /** The target's save against poison on a d20. Absent: that save is only called for. From 1 to 21. */
  poisonSave?: number | null;
  /** Which optional damage tables are in force. Absent: both. */
  damageSystem?: EldritchDamageSystemInput | null;
};

export type EldritchMonsterAttackResolution = Resolution & {
  result: EldritchMonsterAttackResult;
};

/** What the round does. */
export type EldritchMonsterAttackResult = {
  /** How many attacks hit. */
  hits: number;
  /** The hit points lost in all. */
  damage: number;
  /** Everything else that the target suffers, each once. */
  riders: Array<EldritchRider>;
  /** Whether a save against poison was rolled and failed. */
  poisoned: boolean;
  /** Each attack, in order. */
  blows: Array<EldritchMonsterBlow>;
};

/** One of a monster's attacks. */
export type EldritchMonsterBlow = {
  /** What it attacks with. */
  limb: EldritchLimb;
  /** The d20 with its modifier. */
  total: number;
  /** Whether it hits. */
  hit: boolean;
  /** The hit points lost, a hug's included. */
  damage: number;
  /** Whether the claw became a hug. */
  hug: boolean;
  /** What else the hit brings. */
  riders: Array<EldritchRider>;
  /** Whether the save against poison failed. Null: none was rolled. */
  poisoned: boolean | null;
};

/** Why wills clash: one of the five key situations, an attempt to thwart the sword's purpose, or mere stress. */
export type EldritchOccasion = "BETTER_WEAPON" | "GLORY_IN_DANGER" | "WORTHIER_BEARER" | "WEAKER_BEARER" | "SHARE_OF_TREASURE" | "THWARTED_PURPOSE" | "STRESS";

/** How a duel starts: both at once, with a first attack by the attacker alone, or with that attack by surprise. */
export type EldritchOpening = "SIMULTANEOUS" | "FIRST_ATTACK" | "SURPRISE";

/** How fast an astral body moves. */
export type EldritchPace = "WALK" | "LIGHT_HORSE" | "ROC";

/** How the abilities to come are found. What the dice never call for goes unused. */
export type EldritchPlanInput = {
  /** The method for each ability drawn in this call, in order. At most 20 items. */
  draws?: ReadonlyArray<EldritchAbilityDrawInput> | null;
  /** The method once `draws` runs out. Absent, or until an ability of its category is held: the class table. */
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
  /** Psychic potential, which a character needs. For a monster, 0 or none leaves it to the ruling eldritch.monster-potential. From 0 to 100. */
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
  /** Whether defence paid the odd point of the last ability's cost, so that attack pays the next. */
  oddPointSpent: boolean;
  /** Whether defence got the odd point of the last rest, so that attack gets the next. */
  oddPointRegained: boolean;
  /** The fraction of a point that dimension walking has run up, and that the next walk adds to its cost. From 0 to 1. */
  unpaidWalk: number;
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
  /** Psychic potential, which a character needs. For a monster, 0 or none leaves it to the ruling eldritch.monster-potential. From 0 to 100. */
  potential?: number;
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
  /** Whether defence paid the odd point of the last ability's cost, so that attack pays the next. */
  oddPointSpent?: boolean;
  /** Whether defence got the odd point of the last rest, so that attack gets the next. */
  oddPointRegained?: boolean;
  /** The fraction of a point that dimension walking has run up, and that the next walk adds to its cost. From 0 to 1. */
  unpaidWalk?: number;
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

/** A psionic known only by its counts, whether or not a class would give them. */
export type EldritchPsionicStrengthInput = {
  /** Psychic potential. From 1 to 100. */
  potential: number;
  /** How many abilities it holds. From 0 to 20. */
  abilities: number;
  /** How many modes it holds, of attack and defence together. From 0 to 10. */
  modes: number;
  /** Whether a helm of telepathy is worn. */
  helm?: boolean;
  /** The points that it has spent on abilities, which come half from each pool. From 0 to 1,000. */
  spent?: number;
};

export type EldritchPsionicStrengthResolution = Resolution & {
  result: EldritchPsionicStrengthResult;
};

/** Its strengths when rested, and its points now. */
export type EldritchPsionicStrengthResult = {
  /** Attack points when rested. Defence strength is the same. */
  attackStrength: number;
  /** Attack and defence strength together. */
  totalStrength: number;
  /** Attack points now, which Matrix A and the surprise matrix read. */
  attackPoints: number;
  /** Attack and defence points now, which Matrix B reads. */
  totalPoints: number;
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

/** What a sword was forged for. */
export type EldritchPurpose = "SLAY_MAGIC_USERS" | "SLAY_CLERICS" | "SLAY_FIGHTERS" | "SLAY_MONSTERS" | "DEFEAT_LAW" | "DEFEAT_CHAOS";

/** What a special purpose adds against those whom it names. */
export type EldritchPurposePower = "PARALYSIS" | "SAVE_BONUS" | "DISINTEGRATION";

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

/** A meeting with an intelligent monster. */
export type EldritchReactionInput = {
  /** What the referee adds for bribes, fear, alignment and the like. From -20 to 20. */
  modifier?: number;
  /** Whether a pursuit is under way, in which no reaction is rolled. */
  inPursuit?: boolean;
};

export type EldritchReactionResolution = Resolution & {
  result: EldritchReactionResult;
};

/** How the monster reacts. */
export type EldritchReactionResult = {
  /** 2d6 with the modifier. */
  total: number;
  /** The reaction. */
  attitude: EldritchAttitude;
};

/** A psionic, and a stretch of time. */
export type EldritchRecoverInput = {
  /** The sheet. */
  sheet: EldritchPsionicInput | DocumentRef;
  /** What it does all that time. */
  activity: EldritchActivity;
  /** The hours that pass. From 0 to 10,000. */
  hours?: number;
  /** The turns of ten minutes that pass besides. From 0 to 10,000. */
  turns?: number;
  /** Whether the attacker who controls it lets it go, or has died. */
  released?: boolean;
};

export type EldritchRecoverResolution = Resolution & {
  result: EldritchRecoverResult;
};

/** The psionic afterwards. */
export type EldritchRecoverResult = {
  /** The points regained, those that the surprise matrix had taken included. */
  regained: number;
  /** The afflictions that ended. */
  ended: Array<EldritchSurpriseOutcome>;
  /** The sheet. */
  sheet: EldritchPsionic;
};

/** How far an order goes against the will of the dominated. */
export type EldritchReluctance = "STRONG" | "TOTAL";

/** What an attack does besides damage. SPECIAL: the book leaves it to the monster's own description. */
export type EldritchRider = "ENERGY_DRAIN" | "PETRIFICATION" | "BLOOD_DRAIN" | "POISON" | "WEBS" | "BREATH" | "SPECIAL";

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

/** What a scrying amulet is used with. */
export type EldritchScrying = "CRYSTAL_BALL" | "ESP";

/** One of the two sides of a psionic fight. */
export type EldritchSide = "ATTACKER" | "DEFENDER";

/** The size of a hydra, an ent, a roc or a sea monster. */
export type EldritchSize = "SMALL" | "MEDIUM" | "LARGE";

/** A spell that resembles a psionic ability. */
export type EldritchSpell = "HEAT_METAL" | "LEVITATE" | "ESP" | "CLAIRVOYANCE" | "CLAIRAUDIENCE" | "SUGGESTION" | "POLYMORPH_SELF" | "REMOVE_CURSE" | "DIMENSION_DOOR" | "TELEPORT" | "ASTRAL_SPELL";

/** The spells that a psionic magic-user or cleric means to keep. */
export type EldritchSpellLoadoutInput = {
  /** The caster. */
  sheet: EldritchPsionicInput | DocumentRef;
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

/** What molecular agitation works on. Straw counts as paper. */
export type EldritchSubstance = "PAPER" | "DRY_WOOD" | "FLESH" | "METAL";

/** What an attack does to a surprised or defenceless psionic. */
export type EldritchSurpriseOutcome = "POINTS_LOST" | "STUNNED" | "PSYCHIC_WOUND" | "CRIPPLED" | "DEAD" | "IDIOCY" | "CONTROLLED";

/** A magic sword. Send it back as it came. */
export type EldritchSword = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion: number;
  /** Its name. 1 to 80 characters. */
  name: string | null;
  /** Its alignment. */
  alignment: EldritchAlignment;
  /** Its Intelligence. From 1 to 12. */
  intelligence: number;
  /** Its Egoism: at least 1 from an Intelligence of 7, and 0 below. From 0 to 12. */
  egoism: number;
  /** Its powers, each once. At most 21 items. */
  gifts: Array<EldritchHeldGift>;
  /** The languages that it speaks besides its alignment's. From 0 to 10. */
  languages: number;
  /** Whether it was forged for a special purpose. */
  hasPurpose: boolean;
  /** Which one. The book has no die for it: the referee chooses. */
  purpose: EldritchPurpose | null;
  /** The turns gone by in its present day of healing, which `swordPower` counts. From 0 to 143. */
  healingTurns: number;
  /** How it makes itself understood. Null: it cannot. */
  communication: EldritchCommunication | null;
  /** Whether it reads magic. */
  readsMagic: boolean;
};

/** A magic sword and an opponent. */
export type EldritchSwordAgainstInput = {
  /** The sword. */
  sword: EldritchSwordInput | DocumentRef;
  /** Its general bonus. From -5 to 5. */
  bonus?: number;
  /** Its bonus against particular creatures, if it has one. From 2 to 3. */
  specialBonus?: number | null;
  /** Those creatures. For a chaotic sword, trolls and undead yield to clerics, pegasi, hippocampi, rocs and ents. At most 11 items. */
  specialFoes?: ReadonlyArray<EldritchFoe> | null;
  /** The opponent. */
  foe: EldritchFoe;
  /** The opponent's alignment. Required against a sword with a purpose. */
  foeAlignment?: EldritchAlignment | null;
  /** Whether the opponent serves someone whom the sword's purpose names. */
  servesQuarry?: boolean;
};

export type EldritchSwordAgainstResolution = Resolution & {
  result: EldritchSwordAgainstResult;
};

/** What the sword brings to this fight. */
export type EldritchSwordAgainstResult = {
  /** The `modifier` for `attack`. */
  hitBonus: number;
  /** The `damageModifier` for `attack`. */
  damageBonus: number;
  /** The power of its purpose, if it applies. SAVE_BONUS is +1 to every save. */
  purposePower: EldritchPurposePower | null;
};

/** A sword and its wielder at odds. */
export type EldritchSwordContestInput = {
  /** The sword. It needs an Egoism. */
  sword: EldritchSwordInput | DocumentRef;
  /** The wielder's Intelligence. From 1 to 25. */
  intelligence: number;
  /** The wielder's Strength. From 1 to 25. */
  strength: number;
  /** The wielder's level, in a lasting relationship: a wide gap with Egoism spares the test. Absent: always test. From 1 to 100. */
  level?: number | null;
  /** Why they clash. Absent: some key situation. */
  occasion?: EldritchOccasion | null;
  /** The share of hit points that the wielder has lost. From 0 to 100. */
  damagePercent?: number;
  /** Whether the wielder is tired in body or mind. */
  tired?: boolean;
  /** Whether magic has put the wielder under severe mental strain. */
  magicalStrain?: boolean;
};

export type EldritchSwordContestResolution = Resolution & {
  result: EldritchSwordContestResult;
};

/** Whose will prevails. */
export type EldritchSwordContestResult = {
  /** Who prevails. */
  winner: EldritchWill;
  /** Whether there was a test. If not, the gap between Egoism and level decided. */
  tested: boolean;
  /** The sword's score in the test. */
  swordScore: number | null;
  /** The wielder's score in the test. */
  wielderScore: number | null;
};

/** A magic sword. Send it back as it came. */
export type EldritchSwordInput = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion?: number;
  /** Its name. 1 to 80 characters. */
  name?: string | null;
  /** Its alignment. */
  alignment: EldritchAlignment;
  /** Its Intelligence. From 1 to 12. */
  intelligence: number;
  /** Its Egoism: at least 1 from an Intelligence of 7, and 0 below. From 0 to 12. */
  egoism?: number;
  /** Its powers, each once. At most 21 items. */
  gifts?: ReadonlyArray<EldritchHeldGiftInput> | null;
  /** The languages that it speaks besides its alignment's. From 0 to 10. */
  languages?: number;
  /** Whether it was forged for a special purpose. */
  hasPurpose?: boolean;
  /** Which one. The book has no die for it: the referee chooses. */
  purpose?: EldritchPurpose | null;
  /** The turns gone by in its present day of healing, which `swordPower` counts. From 0 to 143. */
  healingTurns?: number;
  /** How it makes itself understood. Null: it cannot. Ignored: it is worked out afresh. */
  communication?: unknown;
  /** Whether it reads magic. Ignored: it is worked out afresh. */
  readsMagic?: unknown;
};

/** One of the two gifts of a sword that have numbers. */
export type EldritchSwordPowerInput = {
  /** The sword. */
  sword: EldritchSwordInput | DocumentRef;
  /** HEALING or STRENGTH. */
  gift: EldritchGift;
  /** Healing, which needs it: the turns that pass. From 1 to 100,000. */
  turns?: number | null;
  /** Strength: whether it has already been called on today. */
  usedToday?: boolean;
};

export type EldritchSwordPowerResolution = Resolution & {
  result: EldritchSwordPowerResult;
};

/** What the gift does. */
export type EldritchSwordPowerResult = {
  /** The hit points healed. */
  hitPoints: number;
  /** How many times stronger the wielder is. */
  strengthMultiplier: number | null;
  /** How long that strength lasts. */
  duration: Duration | null;
  /** The sword afterwards. Send it to the next call, so that its day of healing goes on. */
  sword: EldritchSword;
};

/** How a side picks its attack each round. STRONGEST: the most damage. THRIFTY: the most damage for each point paid. CRUSH: psychic crush while it has any chance, else the strongest. DEFENSIVE: it never attacks. DECISIVE: it plays to win, by looking ahead each round and following whichever of the first three does best. */
export type EldritchTactic = "STRONGEST" | "THRIFTY" | "CRUSH" | "DEFENSIVE" | "DECISIVE";

/** Someone picking up a magic sword. */
export type EldritchTakeSwordInput = {
  /** The sword. */
  sword: EldritchSwordInput | DocumentRef;
  /** The taker's alignment. */
  alignment: EldritchAlignment;
  /** The taker's Intelligence. From 1 to 25. */
  intelligence: number;
  /** The taker's Strength. From 1 to 25. */
  strength: number;
  /** Whether the taker is a non-player character who was ordered to, and so takes half damage. */
  underOrders?: boolean;
};

export type EldritchTakeSwordResolution = Resolution & {
  result: EldritchTakeSwordResult;
};

/** What the sword does to its taker. */
export type EldritchTakeSwordResult = {
  /** The hit points lost to a clash of alignments. */
  damage: number;
  /** Whether the sword takes control. */
  controlled: boolean;
  /** The taker's alignment afterwards. */
  alignment: EldritchAlignment;
};

/** One use of an ability. Each ability accepts only the fields that bear on it. */
export type EldritchUseAbilityInput = {
  /** The user. */
  sheet: EldritchPsionicInput | DocumentRef;
  /** The ability. */
  ability: EldritchAbility;
  /** The turns of ten minutes that it is kept up. Absent: 1, or until agitation takes effect. For precognition: how far ahead it looks. From 1 to 10,000. */
  turns?: number | null;
  /** Metres of open space to the subject or the destination, checked against the range. From 0 to 100,000,000. */
  distance?: number | null;
  /** Clairaudience, clairvoyance, ESP: metres of stone in the way. From 0 to 1,000. */
  stone?: number | null;
  /** Clairaudience, clairvoyance, ESP: whether lead is in the way. */
  lead?: boolean;
  /** Clairaudience, clairvoyance: whether a crystal ball carries it, which lifts the range. */
  crystalBall?: boolean;
  /** In gold pieces: what telekinesis moves, etherealness carries or rearrangement transmutes, or the weight that a new shape gains or loses. From 0 to 10,000,000. */
  weight?: number | null;
  /** The levels of the creatures dominated, hypnotised or influenced, or the level of a curse. From 1 to 100,000. */
  levels?: number | null;
  /** Domination: how long it lasts. From 1 to 10,000. */
  minutes?: number | null;
  /** Domination, mass domination: how far the order goes against their will. Absent: not greatly. */
  reluctance?: EldritchReluctance | null;
  /** Mind over body: how long. Absent: the longest. From 1 to 10,000. */
  days?: number | null;
  /** Suspend animation: how long. Absent: the longest. From 1 to 10,000. */
  weeks?: number | null;
  /** Reduction, expansion: how many levels' worth of height. Absent: the most. From 1 to 30. */
  steps?: number | null;
  /** Expansion: its cost in points, which the book never gives. From 0 to 1,000. */
  cost?: number | null;
  /** Precognition: the unknown factors. Each attack of a melee is one. From 0 to 1,000. */
  unknowns?: number | null;
  /** Precognition: the referee's own rating, in place of `turns`. */
  difficulty?: EldritchDifficulty | null;
  /** Body weaponry: whether the user keeps a weapon or armour. */
  armed?: boolean;
  /** Energy control: the energy's dice of damage. Body control: those of the surroundings, 1 if absent. From 1 to 100. */
  damageDice?: number | null;
  /** Energy control: the level of the spell, which counts only if it has no dice of damage. From 1 to 9. */
  spellLevel?: number | null;
  /** Dimension walking: how far. Above 0 and at most 100,000. */
  kilometers?: number | null;
  /** Astral projection: where it goes. Absent: near the body. Only the translation makes the wind depend on it. */
  zone?: EldritchAstralZone | null;
  /** Probability travel: the planes or probabilities crossed. Absent: 1. From 1 to 100. */
  planes?: number | null;
  /** Molecular manipulation: what is weakened. */
  material?: EldritchMaterial | null;
  /** Molecular agitation: what is agitated. */
  substance?: EldritchSubstance | null;
  /** Molecular agitation: the turns that earlier calls have spent on this subject, without a break. From 0 to 1,000. */
  turnsBefore?: number;
  /** Molecular agitation: whether the subject cannot be seen, even by clairvoyance. */
  outOfSight?: boolean;
  /** Detection of evil and good: what is read. Absent: a creature. */
  aura?: EldritchAura | null;
  /** Animal telepathy: the kind of creature. */
  animal?: EldritchAnimal | null;
  /** Hypnosis: the subject's Intelligence. Whether it is too stupid is the referee's call. From 1 to 100. */
  intelligence?: number | null;
  /** Hypnosis: the subject's save against magic on a d20. Needed for Intelligence 13 to 16. From 1 to 21. */
  saveTarget?: number | null;
  /** Teleportation: how well the destination is known. */
  knowledge?: EldritchKnowledge | null;
  /** Teleportation: points added to make it safer. Every 2 take 1% off each risk. From 0 to 20. */
  extraPoints?: number;
  /** Shape alteration: the new form. Absent: animal. */
  form?: EldritchKingdom | null;
  /** Shape alteration: the present form. Absent: animal. */
  fromForm?: EldritchKingdom | null;
  /** Cell adjustment: the hit points to heal. From 1 to 10,000. */
  hitPoints?: number | null;
  /** Cell adjustment: the points to cure a disease. 20 for a minor one; the referee sets more. From 20 to 1,000. */
  diseaseCost?: number | null;
  /** Aura alteration: whether the curse is only recognised, and left as it is. */
  recognizeOnly?: boolean;
};

export type EldritchUseAbilityResolution = Resolution & {
  result: EldritchUseAbilityResult;
};

/** What the ability did, and what it cost. */
export type EldritchUseAbilityResult = {
  /** The points paid. */
  cost: number;
  /** What it did. */
  effect: EldritchEffect;
  /** What it can do at this mastery. */
  reach: EldritchReach;
  /** How far away other psionics sense it. Null where its range is unlimited, or the book gives none. */
  alertMeters: number | null;
  /** The user afterwards. */
  sheet: EldritchPsionic;
};

/** One use of an item. Each accepts only the fields that bear on it. */
export type EldritchUseItemInput = {
  /** The item. Swords have operations of their own. */
  item: EldritchItem;
  /** Crystal ball: whether distance, ignorance of the subject, spells or lead hinder this attempt. */
  hindered?: boolean;
  /** Crystal ball: the hindered attempts already made today. From 0 to 100. */
  hinderedToday?: number;
  /** Crystal ball: whether the use is a long one. */
  longUse?: boolean;
  /** Scrying amulet: what it works with. It does nothing alone. */
  usedWith?: EldritchScrying | null;
  /** Helm: the metres to the subject. From 0 to 100,000,000. */
  distance?: number | null;
  /** Helm: who receives a suggestion. Absent: thoughts are only read. */
  suggestTo?: EldritchListener | null;
  /** Helm: the wearer's Intelligence, for a suggestion. From 1 to 100. */
  wearerIntelligence?: number | null;
  /** Helm: the subject's Intelligence, for a suggestion. From 1 to 100. */
  subjectIntelligence?: number | null;
  /** Helm: what the referee adds to a monster's reaction. From -10 to 10. */
  modifier?: number;
  /** Oil: whether the user tries to handle an ordinary object, rather than pass through one. */
  handling?: boolean;
};

export type EldritchUseItemResolution = Resolution & {
  result: EldritchUseItemResult;
};

/** What the item does. */
export type EldritchUseItemResult = {
  /** Whether it works, or the suggestion is obeyed. Null: the referee decides a hindered crystal ball. */
  success: boolean | null;
  /** Whether a crystal ball drives its user mad. */
  madness: boolean;
  /** The days of rest that a crystal ball demands. */
  restDays: number;
  /** A monster's reaction to a suggestion. Only a positive one obeys. */
  attitude: EldritchAttitude | null;
};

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

/** One of the two wills. */
export type EldritchWill = "SWORD" | "WIELDER";

/** Who wins a duel. */
export type EldritchWinner = "ATTACKER" | "DEFENDER" | "NEITHER";

/** Dice rolled at the table, used in order. When they run out: the seed's dice, or NEED_DICE. */
export type FacesArgument = Array<number> | null;

/** The only fields to answer with, as dotted paths. A path through a list applies to each item. The answer then lacks the others, even those that its schema requires. */
export type FieldsArgument = Array<string> | null;

/** A new seat. Its token is shown here and never again. */
export type IssuedSeat = {
  /** What the ledger calls it. */
  name: string;
  /** Plays and reads, as this seat. */
  token: string;
};

/** A change by hand. */
export type KeyedInput = {
  /** An idempotency key: the same change with the same token and key is made once. 1 to 256 characters. */
  key?: string | null;
};

/** The language of steps, text and refusals. */
export type Locale = "EN" | "FR";

/** The language of steps and text. Absent: Accept-Language, else English. */
export type LocaleArgument = Locale | null;

/** A document to write by hand. */
export type NewDocumentInput = {
  /** An idempotency key: the same change with the same token and key is made once. 1 to 256 characters. */
  key?: string | null;
  /** What calls will refer to it by, whatever the case. 1 to 80 characters. */
  name?: string;
  /** What its value is, such as BxCharacter. 1 to 80 characters. */
  type: string;
  /** The seat that it belongs to. Absent: the one that has it, or else the one that writes it. 1 to 80 characters. */
  owner?: string | null;
  /** Whether only the referee sees it until the room closes. Absent: as it was, or else false. */
  hidden?: boolean | null;
  /** Its index when you read it. If it has changed since, the write is refused. From 1 to 2,147,483,647. */
  index?: number | null;
  /** Its fields, as an input would give them. */
  value: Record<string, unknown>;
};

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
  /** NEED_DICE: their purpose, in the call's language. */
  label?: string;
  /** LIMIT: which one. */
  limit?: string;
  /** LIMIT: its value. */
  maximum?: number;
  /** RATE_LIMITED, UNAVAILABLE: the seconds to wait. */
  retryAfter?: number;
  /** A failure that a room recorded: its entry. */
  receipt?: Receipt;
};

/** A random table, as rows or as pasted text, with the tables that its rows roll on. */
export type RandomTableInput = {
  /** What rows call it, whatever the case and the accents. Absent: the title in `text`. 1 to 80 characters. */
  name?: string | null;
  /** The table as pasted: a list, Markdown, CSV or tabs. Others may follow, under titles. Give this or `rows`. 1 to 100,000 characters. */
  text?: string | null;
  /** Its rows, all with a range or all without. 1 to 2,000 items. */
  rows?: ReadonlyArray<RandomTableRowInput> | null;
  /** What to roll, such as "2d6". Absent: the dice in the heading of `text`, or one die if the rows start at 1. 1 to 100 characters. */
  dice?: string | null;
  /** The heading of the one column of `text` to read. Absent: all of them. 1 to 80 characters. */
  column?: string | null;
  /** The tables that its rows name, and those that theirs do. At most 49 items. */
  subtables?: ReadonlyArray<SubtableInput | DocumentRef> | null;
};

/** One row of a random table. */
export type RandomTableRowInput = {
  /** What it gives. Dice are rolled, as in "2d4 goblins", and "[[Gems]]" rolls on the table of that name. 1 to 2,000 characters. */
  text: string;
  /** The rolls that give it: "7", "01-05", "96-00", "19+" or "2 or less". 1 to 30 characters. */
  range?: string | null;
  /** In place of a range, its share of the chances. A row with neither weighs 1. From 0 to 1,000,000. */
  weight?: number | null;
};

/** Where a call stands in its room's ledger. */
export type Receipt = {
  /** The room's id. */
  room: string;
  /** The entry's place, from 1. */
  index: number;
  /** The documents that the call changed, made or deleted. */
  changed: Array<string>;
  /** Once the room is nearly full: what to tell the table. */
  warning?: string | null;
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
  /** How many times to roll it: 6 for six ability scores. It multiplies a repeat in the text, such as 3#1d20. From 1 to 100. */
  repeat?: number;
};

export type RollResolution = Resolution & {
  result: RollResult;
};

/** Dice text, rolled once or several times. */
export type RollResult = {
  /** The total, rounded once: down, or toward zero in AVRAE. With `repeat`, the sum of the rolls' totals. */
  total: number;
  /** The words around the dice, on one line. */
  comment: string | null;
  /** Who may see the roll, if a command such as /gmroll makes it secret. It is for the caller to hide it. */
  secret: Secrecy | null;
  /** With WHISPER: the name written after /w. */
  whisperTo: string | null;
  /** With Avrae's !rrr: how many of the rolls reach its DC. */
  successes: number | null;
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
  /** What Foundry VTT's `Roll.fromData` takes: the same faces and total, unrounded in FOUNDRY. */
  foundry: unknown;
};

/** A random table to roll on. */
export type RollTableInput = {
  /** The table. */
  table: RandomTableInput | DocumentRef;
  /** How many times to roll. From 1 to 100. */
  count?: number;
  /** Whether a row may come up twice. The tables that rows roll on may always repeat. */
  repeats?: boolean;
  /** Added to each roll on a table with ranges. A roll past either end reads the row at that end. From -1,000 to 1,000. */
  modifier?: number;
  /** Whether to roll the dice in a row's text. Turn it off for a table of weapons or spells. */
  rollDice?: boolean;
};

export type RollTableResolution = Resolution & {
  result: RollTableResult;
};

/** What a random table gave. */
export type RollTableResult = {
  /** Each roll, in order. */
  results: Array<TableRoll>;
  /** Every row as it was read, with its exact chance in one roll: the table's, then its subtables'. */
  rows: Array<RowChance>;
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
  /** What it read when it landed: -1 to 1 for a Fate die, 0 or 1 for a coin, 0 to 90 for AVRAE's d%. */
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
  /** The digest of the ledger that it took its first documents from, if any. */
  continues?: string | null;
  /** Once it is nearly full: what to tell the table. */
  warning?: string | null;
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
  /** Store the sheet or fight that the operation makes, as a new document of this name. 1 to 80 characters. */
  keep?: string | null;
};

/** A sheet, a fight or anything else that a room keeps by name. */
export type RoomDocument = {
  /** What calls refer to it by, whatever the case. */
  name: string;
  /** What its value is, such as BxCharacter. */
  type: string;
  /** The seat that it belongs to. */
  owner: string;
  /** Whether only the referee sees it until the room closes. */
  hidden: boolean;
  /** The entry that last changed it. */
  index: number;
  /** Its fields. A sheet inside it that is a document too stands there as a ref. */
  value: unknown;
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
  /** The documents that it changed. Only an entry that uses or changes documents has this field and the next. */
  changed?: Array<string> | null;
  /** Those documents, as it left them. */
  documents?: Array<DocumentChange> | null;
  /** The documents that it used. */
  refs?: Array<DocumentUse> | null;
  /** The name under which its sheet was to be kept. */
  keep?: string | null;
  /** Whether no rule made it: its operation is writeDocument, deleteDocument, undo or continueRoom. */
  byHand?: boolean | null;
  /** The change that an undo would come to next, of those that are hidden if it is and visible if not. */
  previousChange?: number | null;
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
    /** The digest of the ledger that it took its first documents from, if any. */
    continues?: string | null;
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
  /** A closed room whose documents it starts with. */
  continues?: ClosedRoomInput | null;
  /** An export, whole or abridged, whose documents it starts with. It may also be the whole body. */
  export?: Record<string, unknown> | null;
};

/** A row as it was read, and how likely one roll on its table is to give it. */
export type RowChance = {
  /** The table's name. */
  table: string | null;
  /** Which row, from 1, in the order written. */
  row: number;
  /** The rolls that give it. With weights, its share of one die, or null for a weight of 0. */
  range: string | null;
  /** The row as it is written. */
  text: string;
  /** Its chance, from 0 to 1. */
  probability: number;
  /** The same exactly, such as "5/36". */
  fraction: string;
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

/** Something that a search found. */
export type SearchHit = {
  /** What it is. */
  kind: SearchKind;
  /** An operation's name, the id of a rule, a ruling or a table, or an entry's `ruleset/kind/id`. */
  id: string;
  /** The ruleset's id. */
  ruleset: string;
  /** What it is called, in the language asked for. */
  title: string;
  /** One line about it, in English. */
  summary: string;
  /** For a rule, a table or an entry: the operations that use it. A rule's most specialised comes first. */
  operations: Array<string>;
};

/** What a search can find. */
export type SearchKind = "OPERATION" | "RULE" | "RULING" | "TABLE" | "ENTRY";

/** Who may see a secret roll. */
export type Secrecy = "GM" | "BLIND" | "SELF" | "WHISPER";

/** The same seed gives the same dice. Absent, and without faces: a fresh one is made and returned. */
export type SeedArgument = string | null;

/** One of the three rolls made in danger. */
export type SixthemeAdvantage = "ATTACK" | "DEFENSE" | "SAVE";

/** What a blow is meant to do. */
export type SixthemeAim = "WOUND" | "KNOCK_OUT" | "GRAPPLE";

/** An Attack against a Defence. */
export type SixthemeAttackInput = {
  /** Everything added to the Attack dice. From -100 to 100. */
  attackModifier: number;
  /** Everything added to the Defence dice. From -100 to 100. */
  defenseModifier: number;
  /** The attacker's action dice. From 0 to 20. */
  attackDice?: number;
  /** The defender's action dice. From 0 to 20. */
  defenseDice?: number;
  /** The D6 of damage. From 0 to 20. */
  damageDice?: number;
  /** Everything added to the damage. From -100 to 100. */
  damageModifier?: number;
  /** The defender's protection. From 0 to 1,000. */
  armor?: number;
  /** Whether the attacker is a player character. */
  attackerIsPlayer?: boolean;
  /** Whether the defender is a player character. */
  defenderIsPlayer?: boolean;
  /** The lowest face on which a damage die is rolled again and added. From 5 to 6. */
  explodesOn?: number | null;
};

export type SixthemeAttackResolution = Resolution & {
  result: SixthemeAttackResult;
};

/** How the attack went. */
export type SixthemeAttackResult = {
  /** Whether it landed. */
  hit: boolean;
  /** The Attack less the Defence, on the roll that settled it. */
  margin: number;
  /** Whether the margin is 6 or more. */
  critical: boolean;
  /** The hit points lost, after armour. */
  damage: number;
  /** The energy that ties cost the attacker. */
  attackerEnergyLost: number;
  /** The energy that ties cost the defender. */
  defenderEnergyLost: number;
};

/** A character, and what it rolls. */
export type SixthemeAttemptInput = {
  /** What hampers it. At most 8 items. */
  circumstances?: ReadonlyArray<SixthemeCircumstanceInput> | null;
  /** Any other bonus or penalty, such as support already rolled. From -100 to 100. */
  modifier?: number;
  /** Action dice that the referee adds or takes away. From -10 to 10. */
  extraDice?: number;
  /** Which of the sheet's charms is used up, from 1. From 1 to 20. */
  charm?: number | null;
  /** Whether a prone character pays 1D6 energy rather than lose a die. */
  payWhenProne?: boolean;
  /** Its sheet. */
  character: SixthemeCharacterInput | DocumentRef;
  /** The skill, by its French name: "Vigilance", "Artisanat (Cuisine)". 1 to 80 characters. */
  skill?: string | null;
  /** The advantage, in place of a skill. It is rolled bare: `strike` counts weapons. */
  advantage?: SixthemeAdvantage | null;
  /** Needed for a Save. Absent: the skill's own, Strength for Attack, Dexterity for Defence. */
  characteristic?: SixthemeCharacteristic | null;
  /** What the skill is used for. */
  task?: SixthemeTask | null;
  /** The kind of creature concerned, for Ennemi juré. 1 to 80 characters. */
  foeKind?: string | null;
  /** The region or town concerned, for Gars du coin. 1 to 80 characters. */
  region?: string | null;
  /** Whether the shield counts in a Defence or a Dexterity Save. */
  shield?: boolean;
};

/** The optional funeral banner. While it is lowered, the character does not die. */
export type SixthemeBanner = "LOWERED" | "RAISED";

/** One attack, as it is declared. */
export type SixthemeBlowInput = {
  /** What hampers it. At most 8 items. */
  circumstances?: ReadonlyArray<SixthemeCircumstanceInput> | null;
  /** Any other bonus or penalty, such as support already rolled. From -100 to 100. */
  modifier?: number;
  /** Action dice that the referee adds or takes away. From -10 to 10. */
  extraDice?: number;
  /** Which of the sheet's charms is used up, from 1. From 1 to 20. */
  charm?: number | null;
  /** Whether a prone character pays 1D6 energy rather than lose a die. */
  payWhenProne?: boolean;
  /** What it is struck with. Absent: a weapon if one is at hand, except to grapple. */
  means?: SixthemeMeans | null;
  /** The weapon's name or item. Absent: the first that can strike the blow, or the second for the off hand. 1 to 80 characters. */
  weapon?: string | null;
  /** The name or item of the ammunition to count off. Absent: ordinary, and not counted. 1 to 80 characters. */
  ammunition?: string | null;
  /** The range of a shot, in steps. From 0 to 1,000. */
  distance?: number;
  /** Whether the shooter is in melee. */
  engaged?: boolean;
  /** How many shots share this action, with Tir rapide. Each is a call of its own. From 1 to 3. */
  salvo?: number;
  /** What it is meant to do. */
  aim?: SixthemeAim;
  /** The D6 of energy spent to knock out. Absent: 1. From 1 to 3. */
  knockoutDice?: number | null;
  /** What gives the right to make it. The caller vouches that the occasion arose. */
  opening?: SixthemeOpening;
  /** Whether Attaque dévastatrice is used. */
  devastating?: boolean;
  /** Whether a Rage point of Dos au mur is spent. */
  rage?: boolean;
  /** Whether Perce armure is used on a hit against worn armour. */
  pierceArmor?: boolean;
  /** Whether a point of Armurerie Quality is spent on a hit. */
  hone?: boolean;
  /** The referee's choice for a critical hit: the first of these that the margin allows. At most 6 items. */
  criticals?: ReadonlyArray<SixthemeTwist> | null;
  /** The attacker's wager. */
  stakes?: SixthemeStakesInput | null;
};

/** How a character's body stands. DEFEATED replaces death while the funeral banner is lowered. */
export type SixthemeBody = "ABLE" | "UNCONSCIOUS" | "DEFEATED" | "DYING" | "DEAD";

/** An attack made with a mystic feat. */
export type SixthemeBolt = "ARME_MYSTIQUE" | "FRAPPE_MENTALE";

/** Someone in sight of the caster. */
export type SixthemeBoltTargetInput = {
  /** Its sheet. */
  character: SixthemeCharacterInput | DocumentRef;
  /** Its damage dice. Absent for all: even shares, up to one die for each Mystique level. From 1 to 20. */
  dice?: number | null;
  /** Its share of the flat bonus of Arme mystique. Absent for all: even shares. From -100 to 100. */
  bonus?: number | null;
  /** What is added to its Defence or Save. */
  guard?: SixthemeGuardInput | null;
  /** The difficulty that replaces its Defence against Arme mystique when it is unaware, usually 10. From 0 to 100. */
  unawareDifficulty?: number | null;
};

/** A rule that a choice breaks. The steps say why, in the same order. */
export type SixthemeBreach = {
  /** The rule's id. */
  rule: string;
  /** The input field at fault. */
  field: string;
};

/** Every choice that makes a character. */
export type SixthemeBuildCharacter = {
  /** Its name. 1 to 80 characters. */
  name: string;
  /** The class of its first level. */
  characterClass: SixthemeCharacterClass;
  /** Its six points, before its people is counted. */
  characteristics: SixthemeCharacteristics;
  /** One entry for each rank, without the free one of Don naturel. An expert's skill comes twice. At most 16 items, each 1 to 80 characters. */
  skills: Array<string>;
  /** Its degrees, without the free one of Don naturel. */
  degrees: SixthemeDegrees;
  /** How many of the 6 shared points go to hit points. An Aventurier has none to share. From 0 to 100. */
  toHitPoints: number;
  /** How many of the 6 Recovery points go to hit points. From 0 to 100. */
  recoveryToHitPoints: number;
  /** Its languages, the native one included. Beyond its language ranks, they take skill ranks. 1 to 12 items, each 1 to 80 characters. */
  languages: Array<string>;
  /** Whether it reads and writes. */
  literate: boolean;
  /** Its four feats. Peuple counts as two. At most 8 items. */
  feats: Array<SixthemeFeatPick>;
  /** Whether the referee allows Sang puissant or Vétéran. */
  refereeConsents: boolean;
  /** What it buys. At most 40 items. */
  gear: Array<SixthemeGear>;
  /** The legendary item of Héritier. */
  heirloom: SixthemeGear | null;
  /** Whether it adds its Richesse income to its 10 DO. */
  rollWealth: boolean;
  /** Its levels after the first, for a Vétéran or a seasoned character. At most 5 items. */
  levels: Array<SixthemeLevel>;
  /** Its feats after level 6. At most 20 items. */
  freeFeats: Array<SixthemeFeatPick>;
};

/** Every choice that makes a character. */
export type SixthemeBuildCharacterInput = {
  /** Its name. 1 to 80 characters. */
  name: string;
  /** The class of its first level. */
  characterClass: SixthemeCharacterClass;
  /** Its six points, before its people is counted. */
  characteristics: SixthemeCharacteristicsInput;
  /** One entry for each rank, without the free one of Don naturel. An expert's skill comes twice. At most 16 items, each 1 to 80 characters. */
  skills: ReadonlyArray<string>;
  /** Its degrees, without the free one of Don naturel. */
  degrees: SixthemeDegreesInput;
  /** How many of the 6 shared points go to hit points. An Aventurier has none to share. From 0 to 100. */
  toHitPoints?: number;
  /** How many of the 6 Recovery points go to hit points. From 0 to 100. */
  recoveryToHitPoints?: number;
  /** Its languages, the native one included. Beyond its language ranks, they take skill ranks. 1 to 12 items, each 1 to 80 characters. */
  languages?: ReadonlyArray<string> | null;
  /** Whether it reads and writes. */
  literate?: boolean;
  /** Its four feats. Peuple counts as two. At most 8 items. */
  feats: ReadonlyArray<SixthemeFeatPickInput>;
  /** Whether the referee allows Sang puissant or Vétéran. */
  refereeConsents?: boolean;
  /** What it buys. At most 40 items. */
  gear?: ReadonlyArray<SixthemeGearInput> | null;
  /** The legendary item of Héritier. */
  heirloom?: SixthemeGearInput | null;
  /** Whether it adds its Richesse income to its 10 DO. */
  rollWealth?: boolean;
  /** Its levels after the first, for a Vétéran or a seasoned character. At most 5 items. */
  levels?: ReadonlyArray<SixthemeLevelInput> | null;
  /** Its feats after level 6. At most 20 items. */
  freeFeats?: ReadonlyArray<SixthemeFeatPickInput> | null;
};

export type SixthemeBuildCharacterResolution = Resolution & {
  result: SixthemeBuildCharacterResult;
};

/** A sheet, or everything that stands in its way. */
export type SixthemeBuildCharacterResult = {
  /** Whether no rule is broken. */
  legal: boolean;
  /** Every broken rule. */
  breaches: Array<SixthemeBreach>;
  /** The sheet, when it is legal. */
  character: SixthemeCharacter | null;
};

/** A free feat, for a character of level 6. */
export type SixthemeBuyFeatInput = {
  /** Who gains it. */
  character: SixthemeCharacterInput | DocumentRef;
  /** Experience just awarded, which is added to the sheet's first. From 0 to 10,000. */
  experience?: number;
  /** The feat. */
  feat: SixthemeFeatPickInput;
};

export type SixthemeBuyFeatResolution = Resolution & {
  result: SixthemeBuyFeatResult;
};

/** The sheet with its new feat. */
export type SixthemeBuyFeatResult = {
  /** The experience spent. */
  cost: number;
  /** The sheet. */
  character: SixthemeCharacter;
};

/** Equipment to add to a sheet. */
export type SixthemeBuyGearInput = {
  /** The buyer. */
  character: SixthemeCharacterInput | DocumentRef;
  /** What is bought. A tuned toolkit costs 1 DO more. 1 to 20 items. */
  gear: ReadonlyArray<SixthemeGearInput>;
  /** Whether it was found or given, and so is not paid for. */
  found?: boolean;
};

export type SixthemeBuyGearResolution = Resolution & {
  result: SixthemeBuyGearResult;
};

/** The purchase. */
export type SixthemeBuyGearResult = {
  /** The gold dragons paid. */
  price: number;
  /** The buyer, with the new load. */
  character: SixthemeCharacter;
};

/** What a healer attempts. */
export type SixthemeCare = "FIRST_AID" | "TREAT_INJURY" | "SAVE_THE_DYING" | "RELIEVE_STRESS";

/** A mystic who assists the caster. */
export type SixthemeCelebrantInput = {
  /** Its sheet. */
  character: SixthemeCharacterInput | DocumentRef;
  /** The D6 of the cost that it takes on. The caster pays the rest. From 0 to 20. */
  energyDice?: number;
};

/** A character or a creature. Play takes a sheet as it is, and does not ask how it was built. */
export type SixthemeCharacter = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion: number;
  /** Its name, which tells it from the others in a scene. 1 to 80 characters. */
  name: string;
  /** Whether it is a player character, who wins ties against the others. */
  player: boolean;
  /** Its kind of creature, as feats such as Ennemi juré name it. 1 to 80 characters. */
  kind: string | null;
  /** The class of each level, in the order taken. 1 to 20 items. */
  levels: Array<SixthemeCharacterClass>;
  /** Its scores, with its people and its level 4 counted. */
  characteristics: SixthemeCharacteristics;
  /** Its advantages. */
  degrees: SixthemeDegrees;
  /** The skills that it has ranks in. At most 40 items. */
  skills: Array<SixthemeTraining>;
  /** Its feats, one entry for each copy. At most 40 items. */
  feats: Array<SixthemeFeatPick>;
  /** How many of them were bought after level 6. From 0 to 20. */
  freeFeats: number;
  /** Feats held through an ally or a wondrous item. At most 20 items. */
  loans: Array<SixthemeLoan>;
  /** Whom it last handed its own Objet merveilleux to. Null once it has recalled it. 1 to 80 characters. */
  itemGivenTo: string | null;
  /** PV and serious wounds. */
  hitPoints: SixthemeCounter;
  /** PE and mental shocks. */
  energy: SixthemeCounter;
  /** The state of its body. */
  body: SixthemeBody;
  /** The state of its mind. */
  mind: SixthemeMind;
  /** Stress from a horror. */
  stress: SixthemeStress | null;
  /** Whether hunger has emptied a counter. Only food ends it: healing does not. */
  starving: boolean;
  /** Days of fasting since hunger emptied a counter. From 0 to 1,000. */
  daysStarving: number;
  /** Its Size (Gabarit). From -5 to 10. */
  size: number;
  /** Protection that it does not wear, as the referee sets it. From 0 to 100. */
  naturalArmor: number;
  /** Damage that it ignores from a weapon that is not of silver, as the referee sets it. From 0 to 1,000. */
  ordinaryWeaponResistance: number;
  /** What it carries. At most 60 items. */
  gear: Array<SixthemeGear>;
  /** Its gold dragons (DO). From 0 to 1,000,000. */
  gold: number;
  /** Experience points not yet spent. From 0 to 1,000,000. */
  experience: number;
  /** Destiny points left. From 0 to 1,000. */
  destiny: number;
  /** Its funeral banner, if the table uses that option. */
  banner: SixthemeBanner | null;
  /** The option that counts 5 free feats as a level for companions. */
  virtualLevelsCompanion: boolean;
  /** The option that counts 5 free feats as a level for Réputation, Richesse and Influence. */
  virtualLevelsPrestige: boolean;
  /** The languages that it speaks. At most 40 items, each 1 to 80 characters. */
  languages: Array<string>;
  /** Whether it reads and writes them. */
  literate: boolean;
  /** Language ranks not yet spent. From 0 to 100. */
  spareLanguageRanks: number;
  /** Its Quality points for this adventure. */
  quality: SixthemeQuality;
  /** The rituals that fill its slots. At most 40 items, each 1 to 80 characters. */
  rituals: Array<string>;
  /** Objects of Magie figée that it holds. At most 20 items. */
  charms: Array<SixthemeCharm>;
  /** Its marks of Rappel, oldest first. At most 2 items, each 1 to 80 characters. */
  marks: Array<string>;
  /** Energy in its receptacle of Stock d'énergie. From 0 to 12. */
  storedEnergy: number;
  /** Its state in the scene under way. */
  scene: SixthemeScene;
  /** Its total level. */
  level: number;
  /** Whether its body or its mind has given way. */
  outOfAction: boolean;
  /** Its steps in a turn, as it now stands. */
  movement: number;
  /** Dexterity plus Wisdom, less any overload. */
  initiative: number;
  /** The load that it can carry, mounts included, without the room that feats keep for some items. */
  capacity: number;
  /** The load of its gear. */
  load: number;
  /** Whole points of load beyond its capacity. */
  overload: number;
  /** Its Destiny points when an adventure begins. */
  startingDestiny: number;
  /** The turns of six seconds that it can hold its breath. */
  breathTurns: number;
  /** How many rituals it can know. */
  ritualSlots: number;
  /** Its companions. Copies of Compagnon that name the same one each add a level. */
  companions: Array<SixthemeCompanion>;
};

/** Combattant, Aventurier or Mystique. */
export type SixthemeCharacterClass = "FIGHTER" | "ADVENTURER" | "MYSTIC";

/** A character or a creature. Play takes a sheet as it is, and does not ask how it was built. */
export type SixthemeCharacterInput = {
  /** The version of this sheet's format. Exactly 1. */
  formatVersion?: number;
  /** Its name, which tells it from the others in a scene. 1 to 80 characters. */
  name: string;
  /** Whether it is a player character, who wins ties against the others. */
  player?: boolean;
  /** Its kind of creature, as feats such as Ennemi juré name it. 1 to 80 characters. */
  kind?: string | null;
  /** The class of each level, in the order taken. 1 to 20 items. */
  levels?: ReadonlyArray<SixthemeCharacterClass> | null;
  /** Its scores, with its people and its level 4 counted. */
  characteristics?: SixthemeCharacteristicsInput | null;
  /** Its advantages. */
  degrees?: SixthemeDegreesInput | null;
  /** The skills that it has ranks in. At most 40 items. */
  skills?: ReadonlyArray<SixthemeTrainingInput> | null;
  /** Its feats, one entry for each copy. At most 40 items. */
  feats?: ReadonlyArray<SixthemeFeatPickInput> | null;
  /** How many of them were bought after level 6. From 0 to 20. */
  freeFeats?: number;
  /** Feats held through an ally or a wondrous item. At most 20 items. */
  loans?: ReadonlyArray<SixthemeLoanInput> | null;
  /** Whom it last handed its own Objet merveilleux to. Null once it has recalled it. 1 to 80 characters. */
  itemGivenTo?: string | null;
  /** PV and serious wounds. */
  hitPoints: SixthemeCounterInput;
  /** PE and mental shocks. */
  energy: SixthemeCounterInput;
  /** The state of its body. */
  body?: SixthemeBody;
  /** The state of its mind. */
  mind?: SixthemeMind;
  /** Stress from a horror. */
  stress?: SixthemeStressInput | null;
  /** Whether hunger has emptied a counter. Only food ends it: healing does not. */
  starving?: boolean;
  /** Days of fasting since hunger emptied a counter. From 0 to 1,000. */
  daysStarving?: number;
  /** Its Size (Gabarit). From -5 to 10. */
  size?: number;
  /** Protection that it does not wear, as the referee sets it. From 0 to 100. */
  naturalArmor?: number;
  /** Damage that it ignores from a weapon that is not of silver, as the referee sets it. From 0 to 1,000. */
  ordinaryWeaponResistance?: number;
  /** What it carries. At most 60 items. */
  gear?: ReadonlyArray<SixthemeGearInput> | null;
  /** Its gold dragons (DO). From 0 to 1,000,000. */
  gold?: number;
  /** Experience points not yet spent. From 0 to 1,000,000. */
  experience?: number;
  /** Destiny points left. From 0 to 1,000. */
  destiny?: number;
  /** Its funeral banner, if the table uses that option. */
  banner?: SixthemeBanner | null;
  /** The option that counts 5 free feats as a level for companions. */
  virtualLevelsCompanion?: boolean;
  /** The option that counts 5 free feats as a level for Réputation, Richesse and Influence. */
  virtualLevelsPrestige?: boolean;
  /** The languages that it speaks. At most 40 items, each 1 to 80 characters. */
  languages?: ReadonlyArray<string> | null;
  /** Whether it reads and writes them. */
  literate?: boolean;
  /** Language ranks not yet spent. From 0 to 100. */
  spareLanguageRanks?: number;
  /** Its Quality points for this adventure. */
  quality?: SixthemeQualityInput | null;
  /** The rituals that fill its slots. At most 40 items, each 1 to 80 characters. */
  rituals?: ReadonlyArray<string> | null;
  /** Objects of Magie figée that it holds. At most 20 items. */
  charms?: ReadonlyArray<SixthemeCharmInput> | null;
  /** Its marks of Rappel, oldest first. At most 2 items, each 1 to 80 characters. */
  marks?: ReadonlyArray<string> | null;
  /** Energy in its receptacle of Stock d'énergie. From 0 to 12. */
  storedEnergy?: number;
  /** Its state in the scene under way. */
  scene?: SixthemeSceneInput | null;
  /** Its total level. Ignored: it is worked out afresh. */
  level?: unknown;
  /** Whether its body or its mind has given way. Ignored: it is worked out afresh. */
  outOfAction?: unknown;
  /** Its steps in a turn, as it now stands. Ignored: it is worked out afresh. */
  movement?: unknown;
  /** Dexterity plus Wisdom, less any overload. Ignored: it is worked out afresh. */
  initiative?: unknown;
  /** The load that it can carry, mounts included, without the room that feats keep for some items. Ignored: it is worked out afresh. */
  capacity?: unknown;
  /** The load of its gear. Ignored: it is worked out afresh. */
  load?: unknown;
  /** Whole points of load beyond its capacity. Ignored: it is worked out afresh. */
  overload?: unknown;
  /** Its Destiny points when an adventure begins. Ignored: it is worked out afresh. */
  startingDestiny?: unknown;
  /** The turns of six seconds that it can hold its breath. Ignored: it is worked out afresh. */
  breathTurns?: unknown;
  /** How many rituals it can know. Ignored: it is worked out afresh. */
  ritualSlots?: unknown;
  /** Its companions. Copies of Compagnon that name the same one each add a level. Ignored: it is worked out afresh. */
  companions?: unknown;
};

/** One of the six natural aptitudes. */
export type SixthemeCharacteristic = "STRENGTH" | "DEXTERITY" | "CONSTITUTION" | "INTELLIGENCE" | "WISDOM" | "CHARISMA";

/** The six scores, each used as a modifier. */
export type SixthemeCharacteristics = {
  /** Force. From -5 to 10. */
  strength: number;
  /** Dextérité. From -5 to 10. */
  dexterity: number;
  /** Constitution. From -5 to 10. */
  constitution: number;
  /** Intelligence. From -5 to 10. */
  intelligence: number;
  /** Sagesse. From -5 to 10. */
  wisdom: number;
  /** Charisme. From -5 to 10. */
  charisma: number;
};

/** The six scores, each used as a modifier. */
export type SixthemeCharacteristicsInput = {
  /** Force. From -5 to 10. */
  strength?: number;
  /** Dextérité. From -5 to 10. */
  dexterity?: number;
  /** Constitution. From -5 to 10. */
  constitution?: number;
  /** Intelligence. From -5 to 10. */
  intelligence?: number;
  /** Sagesse. From -5 to 10. */
  wisdom?: number;
  /** Charisme. From -5 to 10. */
  charisma?: number;
};

/** A support modifier frozen into an object by Magie figée. */
export type SixthemeCharm = {
  /** What it adds to one roll. From -100 to 100. */
  modifier: number;
  /** Whether it also works on Attack, Defence and Save. */
  forAdvantages: boolean;
};

/** A support modifier frozen into an object by Magie figée. */
export type SixthemeCharmInput = {
  /** What it adds to one roll. From -100 to 100. */
  modifier: number;
  /** Whether it also works on Attack, Defence and Save. */
  forAdvantages?: boolean;
};

/** A tactical chase. A long one is an `opposedCheck` of Athlétisme or Survie. */
export type SixthemeChaseInput = {
  /** Who gives chase. */
  pursuer: SixthemeCharacterInput | DocumentRef;
  /** Who flees. */
  quarry: SixthemeCharacterInput | DocumentRef;
};

export type SixthemeChaseResolution = Resolution & {
  result: SixthemeChaseResult;
};

/** Who was faster. */
export type SixthemeChaseResult = {
  /** Whether the pursuer won. */
  caught: boolean;
  /** The pursuer's total less the quarry's. */
  margin: number;
  /** The pursuer. */
  pursuer: SixthemeCharacter;
  /** The quarry. */
  quarry: SixthemeCharacter;
};

/** Action dice and a modifier against a difficulty. */
export type SixthemeCheckInput = {
  /** The total to reach: 10 is easy, 30 extremely hard. From 0 to 100. */
  difficulty: number;
  /** The sum of all modifiers. From -100 to 100. */
  modifier?: number;
  /** How many D6 are rolled. From 0 to 20. */
  actionDice?: number;
  /** Take 10 or 15 and roll nothing. The caller vouches for the rank and the calm or the time. */
  take?: SixthemeTake | null;
};

export type SixthemeCheckResolution = Resolution & {
  result: SixthemeCheckResult;
};

/** How the roll went. */
export type SixthemeCheckResult = {
  /** The dice, or the value taken, plus the modifier. */
  total: number;
  /** Whether the total reached the difficulty. */
  success: boolean;
  /** The total less the difficulty. */
  margin: number;
};

/** A long action that the book times. */
export type SixthemeChore = "FORCE_CHEST" | "FIND_SECRET_DOOR" | "BIND_PRISONER" | "DRESS" | "DISGUISE" | "DON_ARMOR" | "HARNESS_MOUNT";

/** Something around a character that hampers a roll. */
export type SixthemeCircumstanceInput = {
  /** Its kind. LOW_MAGIC on a Save is a bonus, against magic that needed no roll. */
  situation: SixthemeSituation;
  /** Its penalty. Footing, intoxication and terrain are 2 unless told; the others need it. From 1 to 4. */
  severity?: number | null;
  /** Which TERRAIN or OTHER situation it is, for Adaptation. 1 to 80 characters. */
  name?: string | null;
};

/** A feat that cannot be taken next. The steps say why. */
export type SixthemeClosedFeat = {
  /** The feat. */
  feat: SixthemeFeat;
  /** The first rule in its way. */
  rule: string;
};

/** A character, and what it declares before initiative is rolled. */
export type SixthemeCombatantInput = {
  /** Its sheet. */
  character: SixthemeCharacterInput | DocumentRef;
  /** Whether it is surprised in this first turn. */
  surprised?: boolean;
  /** The die that it moves between Attack and Defence, if a feat allows it. */
  stance?: SixthemeStance | null;
  /** The foe that it picks with Connaître son ennemi. 1 to 80 characters. */
  study?: string | null;
  /** The foe that it challenges with Gardien. 1 to 80 characters. */
  challenge?: string | null;
};

/** A follower given by the Compagnon feat. */
export type SixthemeCompanion = {
  /** Its name. */
  name: string;
  /** Its level as a supporting character. */
  level: number;
};

/** What the referee and the player add to one roll. */
export type SixthemeConditionsInput = {
  /** What hampers it. At most 8 items. */
  circumstances?: ReadonlyArray<SixthemeCircumstanceInput> | null;
  /** Any other bonus or penalty, such as support already rolled. From -100 to 100. */
  modifier?: number;
  /** Action dice that the referee adds or takes away. From -10 to 10. */
  extraDice?: number;
  /** Which of the sheet's charms is used up, from 1. From 1 to 20. */
  charm?: number | null;
  /** Whether a prone character pays 1D6 energy rather than lose a die. */
  payWhenProne?: boolean;
};

/** One side of a wager: a twist, the table's own words, or both. */
export type SixthemeConsequenceInput = {
  /** The effect that the rules apply. */
  twist?: SixthemeTwist | null;
  /** The D6 of EXTRA_DAMAGE, or the degree of NUMB_WRIST or LEG_CUT. From 1 to 10. */
  strength?: number;
  /** An effect that the referee applies. 1 to 80 characters. */
  note?: string | null;
};

/** A task attempted together. */
export type SixthemeCooperateInput = {
  /** The group. The first names the task's roll. Another who names a different skill forces cooperation. 2 to 10 items. */
  members: ReadonlyArray<SixthemeAttemptInput>;
  /** The total to reach. Absent: only the support is rolled, for the first to add to an attack or another call. From 0 to 100. */
  difficulty?: number | null;
  /** Whether being many is a handicap, so that the worst of the group leads. */
  numbersHinder?: boolean;
};

export type SixthemeCooperateResolution = Resolution & {
  result: SixthemeCooperateResult;
};

/** How the group did. */
export type SixthemeCooperateResult = {
  /** Whose roll counts. */
  leader: string;
  /** The sum of the assistants' modifiers. */
  support: number;
  /** The leader's total, with the support. */
  total: number | null;
  /** Whether it reached the difficulty. */
  success: boolean | null;
  /** The members, in the order given. */
  characters: Array<SixthemeCharacter>;
};

/** Hit points and serious wounds, or energy and mental shocks. */
export type SixthemeCounter = {
  /** The points when fresh. From 1 to 1,000. */
  maximum: number;
  /** The points left. From 0 to 1,000. */
  current: number;
  /** The Recovery score: healings allowed in an adventure, and points regained by a day's rest. From 1 to 100. */
  recovery: number;
  /** Healings already received in this adventure. From 0 to 100. */
  recoveriesUsed: number;
  /** Serious wounds on hit points, mental shocks on energy. From 0 to 100. */
  injuries: number;
  /** Those of them that date from before this fight or scene. From 0 to 100. */
  earlierInjuries: number;
  /** Those of them that a healer failed to treat, and that stay for the adventure. From 0 to 100. */
  lastingInjuries: number;
};

/** Hit points and serious wounds, or energy and mental shocks. */
export type SixthemeCounterInput = {
  /** The points when fresh. From 1 to 1,000. */
  maximum: number;
  /** The points left. From 0 to 1,000. */
  current: number;
  /** The Recovery score: healings allowed in an adventure, and points regained by a day's rest. From 1 to 100. */
  recovery?: number;
  /** Healings already received in this adventure. From 0 to 100. */
  recoveriesUsed?: number;
  /** Serious wounds on hit points, mental shocks on energy. From 0 to 100. */
  injuries?: number;
  /** Those of them that date from before this fight or scene. From 0 to 100. */
  earlierInjuries?: number;
  /** Those of them that a healer failed to treat, and that stay for the adventure. From 0 to 100. */
  lastingInjuries?: number;
};

/** Hit points (PV) or energy points (PE). */
export type SixthemeCounterKind = "HIT_POINTS" | "ENERGY";

/** A killing blow on a helpless victim. */
export type SixthemeCoupDeGraceInput = {
  /** Who strikes. */
  killer: SixthemeCharacterInput | DocumentRef;
  /** Someone unconscious, asleep or chained. */
  victim: SixthemeCharacterInput | DocumentRef;
  /** Whether the victim is chained. */
  chained?: boolean;
  /** Whether the killer is under no pressure, with no one to stop the blow. */
  unhindered?: boolean;
  /** The weapon's name or item. Absent: the first that can strike, or else the fists. 1 to 80 characters. */
  weapon?: string | null;
};

export type SixthemeCoupDeGraceResolution = Resolution & {
  result: SixthemeCoupDeGraceResult;
};

/** What became of the victim. */
export type SixthemeCoupDeGraceResult = {
  /** Whether the victim died. */
  killed: boolean;
  /** The damage, which is the Save's difficulty. Null when nothing is rolled. */
  damage: number | null;
  /** The killer. */
  killer: SixthemeCharacter;
  /** The victim. */
  victim: SixthemeCharacter;
};

/** A kind of Quality point. */
export type SixthemeCraft = "ARMORY" | "COOKING" | "TRAPS" | "ALCHEMY" | "COMFORT";

/** Degrees in the three advantages. */
export type SixthemeDegrees = {
  /** Degrees in Attaque. From 0 to 20. */
  attack: number;
  /** Degrees in Défense. From 0 to 20. */
  defense: number;
  /** Degrees in Sauvegarde. From 0 to 20. */
  save: number;
};

/** Degrees in the three advantages. */
export type SixthemeDegreesInput = {
  /** Degrees in Attaque. From 0 to 20. */
  attack?: number;
  /** Degrees in Défense. From 0 to 20. */
  defense?: number;
  /** Degrees in Sauvegarde. From 0 to 20. */
  save?: number;
};

/** One die of an earlier roll, to be rolled again. */
export type SixthemeDestinyRerollInput = {
  /** Who spends the point. */
  character: SixthemeCharacterInput | DocumentRef;
  /** The faces of the earlier roll, or of a whole earlier call. 1 to 100 items, each from 1 to 6. */
  dice: ReadonlyArray<number>;
  /** Which of them is rolled again, from 1. From 1 to 100. */
  die: number;
  /** What the roll adds to its dice. From -100 to 100. */
  modifier?: number;
  /** The total that it has to reach. From 0 to 100. */
  difficulty?: number | null;
  /** Whether it is an action die whose success or failure the referee has already announced. */
  announced?: boolean;
  /** The person against whom an Ascendant point is spent, in place of Destiny. 1 to 80 characters. */
  ascendancyOver?: string | null;
};

export type SixthemeDestinyRerollResolution = Resolution & {
  result: SixthemeDestinyRerollResult;
};

/** The roll with its new die. */
export type SixthemeDestinyRerollResult = {
  /** What the die now shows. */
  face: number;
  /** All the faces, which can be sent as `faces` to replay the earlier call. */
  dice: Array<number>;
  /** Their sum, plus the modifier. */
  total: number;
  /** Whether it reaches the difficulty. */
  success: boolean | null;
  /** The character, with the point spent. */
  character: SixthemeCharacter;
};

/** GIVE takes Bénédiction, and NARRATE takes Coup de pouce. */
export type SixthemeDestinyUse = "RAISE_BANNER" | "LOWER_BANNER" | "GIVE" | "NARRATE";

/** Two characters who fight until one is out. */
export type SixthemeDuelInput = {
  /** One duellist. */
  first: SixthemeCharacterInput | DocumentRef;
  /** The other. */
  second: SixthemeCharacterInput | DocumentRef;
  /** The first's plan. */
  firstTactics?: SixthemeTacticsInput | null;
  /** The second's plan. */
  secondTactics?: SixthemeTacticsInput | null;
  /** The steps between them at the start. 0 is melee. A duellist moves only if its `footwork` says so. From 0 to 1,000. */
  distance?: number;
  /** Who is surprised in the first turn. */
  surprised?: SixthemeSide | null;
  /** The referee's choice for every critical hit: the first of these that the margin allows. At most 6 items. */
  criticals?: ReadonlyArray<SixthemeTwist> | null;
  /** Whether a duellist yields at 0 hit points, rather than fight on until a wound or a shock tells. */
  yieldsAtZero?: boolean;
  /** The turns after which the fight is a draw. From 1 to 50. */
  maxTurns?: number;
};

export type SixthemeDuelResolution = Resolution & {
  result: SixthemeDuelResult;
};

/** How the duel ended. */
export type SixthemeDuelResult = {
  /** Who was left standing. Null when both fell, or when the turns ran out. */
  winner: SixthemeSide | null;
  /** The turns fought. */
  turns: number;
  /** The steps between them at the end. */
  distance: number;
  /** The first duellist. */
  first: SixthemeCharacter;
  /** The second duellist. */
  second: SixthemeCharacter;
};

/** The end of a fight or a scene. */
export type SixthemeEndSceneInput = {
  /** The sheet. */
  character: SixthemeCharacterInput | DocumentRef;
  /** Whether a few calm hours follow, which ends stress. */
  calmHours?: boolean;
};

export type SixthemeEndSceneResolution = Resolution & {
  result: SixthemeEndSceneResult;
};

/** The sheet, ready for the next scene. */
export type SixthemeEndSceneResult = {
  /** The sheet. */
  character: SixthemeCharacter;
};

/** A fall or a jump. */
export type SixthemeFallInput = {
  /** Who falls. */
  character: SixthemeCharacterInput | DocumentRef;
  /** The height, in steps. From 0 to 300. */
  steps: number;
  /** Whether the character jumps. */
  deliberate?: boolean;
  /** What is added to the Acrobatie roll. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeFallResolution = Resolution & {
  result: SixthemeFallResult;
};

/** What the fall did. */
export type SixthemeFallResult = {
  /** The damage dice left after the landing. */
  dice: number;
  /** The damage, which armour does not reduce. */
  damage: number;
  /** The character. */
  character: SixthemeCharacter;
};

/** A Réputation roll made before a social roll. */
export type SixthemeFameInput = {
  /** The Réputation rolled. That of a secret identity has its name in brackets. 1 to 80 characters. */
  skill?: string;
  /** Whether this fame works against the character, which reverses the modifier. */
  handicap?: boolean;
};

/** A feat (atout), by its French name. */
export type SixthemeFeat = "COMPTEUR_EXCEPTIONNEL" | "DON_NATUREL" | "GARS_DU_COIN" | "HERITIER" | "ENFANT_DU_DESTIN" | "GRAND" | "METIS" | "PETIT" | "PEUPLE" | "SANG_PUISSANT" | "VETERAN" | "A_BOUT_PORTANT" | "ARME_DE_PREDILECTION" | "ARTS_MARTIAUX" | "ATTAQUE_EN_FINESSE" | "ATTAQUE_DEVASTATRICE" | "ATOUT_DE_GROUPE" | "BOITE_DE_CONSERVE" | "CELERITE" | "CHEF_CHARISMATIQUE" | "COMBAT_A_DEUX_ARMES" | "CONNAITRE_SON_ENNEMI" | "COUP_DE_BOUCLIER" | "DOS_AU_MUR" | "DUR_A_CUIRE" | "ENCHAINEMENT" | "ENNEMI_JURE" | "ESQUIVE_INSTINCTIVE" | "EXPERTISE_DU_COMBAT" | "GARDIEN" | "METIER_DES_ARMES" | "OPPORTUNISTE" | "PARADE_DE_PROJECTILES" | "PERCE_ARMURE" | "POIGNE_D_ACIER" | "REFLEXES_ECLAIRS" | "SALOPARD" | "SCIENCE_DU_CRITIQUE" | "TIR_RAPIDE" | "ACCOINTANCES" | "ADAPTATION" | "CHASSEUR_D_EXCEPTION" | "COMPAGNON" | "COUP_DE_POUCE" | "HABILITE" | "GUERISSEUR_SURDOUE" | "IDENTITE_SECRETE" | "INFORME" | "INSOMNIAQUE" | "LECTEUR" | "LES_POCHES_PLEINES" | "MEMOIRE_EIDETIQUE" | "MARCHE_FORCEE" | "NERFS_D_ACIER" | "OUTILS_PERSONNALISES" | "PREMIERE_IMPRESSION" | "PRESTIGE" | "PROFILER" | "QUE_D_UN_OEIL" | "RECUPERATION_ACCRUE" | "RESISTANCE" | "SABIR" | "SCAN_RAPIDE" | "TALENTUEUX" | "VERSATILE" | "VISION_ANALYTIQUE" | "VOYAGEUR" | "AFFINITE_NATURELLE" | "AFFINITE_OCCULTE" | "ARME_MYSTIQUE" | "ARMURE_MYSTIQUE" | "OBJET_MERVEILLEUX" | "AURA_D_INTIMIDATION" | "BENEDICTION" | "CENT_VISAGES" | "CONJURATION" | "DISPARITION" | "ENTRAVES" | "FAMILIER" | "FASCINATION" | "FORME_ANIMALE" | "FRAPPE_MENTALE" | "ILLUSIONS" | "MAGIE_FIGEE" | "MANIPULATION_ELEMENTAIRE" | "MANNE" | "MIRACLE" | "NECROMANCIE" | "PSYCHOMETRIE" | "RAPPEL" | "RITUELS" | "STOCK_D_ENERGIE" | "SUGGESTION" | "TELEPATHIE" | "VISIONS";

/** One copy of a feat. The table sixtheme.feats says which choices each feat asks for. */
export type SixthemeFeatPick = {
  /** Its French or English name, with or without accents and capitals. 1 to 80 characters. */
  name: string;
  /** The weapon, kind of foe, region, terrain, element, animal, companion or gift that it is tied to. 1 to 80 characters. */
  choice: string | null;
  /** The skills chosen. At most 2 items, each 1 to 80 characters. */
  skills: Array<string>;
  /** The two characteristics of Résistance. At most 2 items. */
  characteristics: Array<SixthemeCharacteristic>;
  /** The advantage of Don naturel or Familier. */
  advantage: SixthemeAdvantage | null;
  /** The counter of Compteur exceptionnel. */
  counter: SixthemeCounterKind | null;
  /** The situation of Adaptation. `choice` names a TERRAIN or an OTHER one. */
  situation: SixthemeSituation | null;
  /** The people of Peuple or Métis. An elf's `choice` is a weapon; a dwarf's is a foe, with an Artisanat. */
  people: SixthemePeople | null;
  /** The points of Récupération accrue that go to hit points. The rest go to energy. From 0 to 3. */
  toHitPoints: number | null;
  /** The Size that Sang puissant gives, if that is its gift. From 1 to 5. */
  size: number | null;
  /** The feat that Atout de groupe lends or Objet merveilleux emulates. Its choices go on this pick. 1 to 80 characters. */
  grants: string | null;
  /** The feat that the name stands for. */
  feat: SixthemeFeat;
};

/** One copy of a feat. The table sixtheme.feats says which choices each feat asks for. */
export type SixthemeFeatPickInput = {
  /** Its French or English name, with or without accents and capitals. 1 to 80 characters. */
  name: string;
  /** The weapon, kind of foe, region, terrain, element, animal, companion or gift that it is tied to. 1 to 80 characters. */
  choice?: string | null;
  /** The skills chosen. At most 2 items, each 1 to 80 characters. */
  skills?: ReadonlyArray<string> | null;
  /** The two characteristics of Résistance. At most 2 items. */
  characteristics?: ReadonlyArray<SixthemeCharacteristic> | null;
  /** The advantage of Don naturel or Familier. */
  advantage?: SixthemeAdvantage | null;
  /** The counter of Compteur exceptionnel. */
  counter?: SixthemeCounterKind | null;
  /** The situation of Adaptation. `choice` names a TERRAIN or an OTHER one. */
  situation?: SixthemeSituation | null;
  /** The people of Peuple or Métis. An elf's `choice` is a weapon; a dwarf's is a foe, with an Artisanat. */
  people?: SixthemePeople | null;
  /** The points of Récupération accrue that go to hit points. The rest go to energy. From 0 to 3. */
  toHitPoints?: number | null;
  /** The Size that Sang puissant gives, if that is its gift. From 1 to 5. */
  size?: number | null;
  /** The feat that Atout de groupe lends or Objet merveilleux emulates. Its choices go on this pick. 1 to 80 characters. */
  grants?: string | null;
  /** The feat that the name stands for. Ignored: it is worked out afresh. */
  feat?: unknown;
};

/** Meeting flames, or one more turn on fire. */
export type SixthemeFireInput = {
  /** Who is exposed. */
  character: SixthemeCharacterInput | DocumentRef;
  /** For a character not yet alight: from 10 for a small fire to 30 in a blaze. From 0 to 100. */
  difficulty?: number | null;
  /** Whether a burning character spends an action to put the flames out. */
  extinguish?: boolean;
  /** Whether someone helps with that. */
  helped?: boolean;
  /** Whether the character dives into water for it. */
  inWater?: boolean;
  /** What is added to the Save. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeFireResolution = Resolution & {
  result: SixthemeFireResult;
};

/** What the flames did this turn. */
export type SixthemeFireResult = {
  /** Whether the character is alight. */
  burning: boolean;
  /** This turn's damage. */
  damage: number;
  /** The character. */
  character: SixthemeCharacter;
};

/** Where a duellist goes with its movement. To keep away from a melee, it first has to disengage. */
export type SixthemeFootwork = "STAND" | "CLOSE_IN" | "KEEP_AWAY";

/** A search for food. */
export type SixthemeForageInput = {
  /** Who leads it. */
  character: SixthemeCharacterInput | DocumentRef;
  /** Who helps. At most 9 items. */
  assistants?: ReadonlyArray<SixthemeCharacterInput | DocumentRef> | null;
  /** From 15 in a hospitable land to 30 in the worst desert. From 0 to 100. */
  difficulty: number;
  /** Where it takes place, for Gars du coin. 1 to 80 characters. */
  region?: string | null;
  /** Whether the leader then tries to make the rations keep, and packs them. */
  preserve?: boolean;
  /** Whether the leader uses Manne. */
  manna?: boolean;
  /** What is added to the leader's search. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeForageResolution = Resolution & {
  result: SixthemeForageResult;
};

/** What was found. */
export type SixthemeForageResult = {
  /** Whether the roll succeeded. */
  success: boolean;
  /** The rations found. Unless preserved, they are for the same day. */
  rations: number;
  /** Whether they keep, and are on the leader's sheet. */
  preserved: boolean;
  /** How long the search took. */
  duration: Duration;
  /** The leader. */
  character: SixthemeCharacter;
};

/** One line of a character's equipment. */
export type SixthemeGear = {
  /** What it is. */
  item: SixthemeItem;
  /** What the player calls it, such as "Épée longue". Feats and attacks find a weapon by this name. 1 to 80 characters. */
  name: string | null;
  /** How many; for ammunition, how many lots. From 1 to 1,000. */
  quantity: number;
  /** Whether a light, medium or heavy weapon shoots, as a sling or a bow does. */
  ranged: boolean;
  /** The skill that a toolkit serves. 1 to 80 characters. */
  skill: string | null;
  /** Whether a weapon or its ammunition is of silver. */
  silver: boolean;
  /** One for a masterwork item, two or three for a legendary one. At most 3 items. */
  modifications: Array<SixthemeModification>;
  /** The advantage that a toolkit's ADVANTAGE modification helps. */
  advantage: SixthemeAdvantage | null;
  /** Whether its owner has fitted a toolkit to their hand with Outils personnalisés. */
  tuned: boolean;
  /** Whether a weapon, armour or shield is carried but not in use. */
  stowed: boolean;
  /** Charges fired since reloading, projectiles shot, or points of protection that an armour has lost. From 0 to 1,000. */
  spent: number;
};

/** One line of a character's equipment. */
export type SixthemeGearInput = {
  /** What it is. */
  item: SixthemeItem;
  /** What the player calls it, such as "Épée longue". Feats and attacks find a weapon by this name. 1 to 80 characters. */
  name?: string | null;
  /** How many; for ammunition, how many lots. From 1 to 1,000. */
  quantity?: number;
  /** Whether a light, medium or heavy weapon shoots, as a sling or a bow does. */
  ranged?: boolean;
  /** The skill that a toolkit serves. 1 to 80 characters. */
  skill?: string | null;
  /** Whether a weapon or its ammunition is of silver. */
  silver?: boolean;
  /** One for a masterwork item, two or three for a legendary one. At most 3 items. */
  modifications?: ReadonlyArray<SixthemeModification> | null;
  /** The advantage that a toolkit's ADVANTAGE modification helps. */
  advantage?: SixthemeAdvantage | null;
  /** Whether its owner has fitted a toolkit to their hand with Outils personnalisés. */
  tuned?: boolean;
  /** Whether a weapon, armour or shield is carried but not in use. */
  stowed?: boolean;
  /** Charges fired since reloading, projectiles shot, or points of protection that an armour has lost. From 0 to 1,000. */
  spent?: number;
};

/** How an attack is met. */
export type SixthemeGuardInput = {
  /** What hampers it. At most 8 items. */
  circumstances?: ReadonlyArray<SixthemeCircumstanceInput> | null;
  /** Any other bonus or penalty, such as support already rolled. From -100 to 100. */
  modifier?: number;
  /** Action dice that the referee adds or takes away. From -10 to 10. */
  extraDice?: number;
  /** Which of the sheet's charms is used up, from 1. From 1 to 20. */
  charm?: number | null;
  /** Whether a prone character pays 1D6 energy rather than lose a die. */
  payWhenProne?: boolean;
  /** Strength to block or Dexterity to dodge. Absent: the better of those allowed. */
  characteristic?: SixthemeCharacteristic | null;
  /** Whether the attack comes from behind. */
  fromBehind?: boolean;
  /** Whether a point of Armurerie Quality is spent if damage gets through. */
  brace?: boolean;
  /** The defender's wager. */
  stakes?: SixthemeStakesInput | null;
};

/** A loss that the referee sets, after any armour. */
export type SixthemeHarmInput = {
  /** Who suffers it. */
  character: SixthemeCharacterInput | DocumentRef;
  /** The counter that it comes off. */
  counter?: SixthemeCounterKind;
  /** The D6 lost. From 0 to 20. */
  dice?: number;
  /** The points lost on top of them. From 0 to 1,000. */
  points?: number;
};

export type SixthemeHarmResolution = Resolution & {
  result: SixthemeHarmResult;
};

/** The loss. */
export type SixthemeHarmResult = {
  /** The points lost, those beyond 0 included. */
  loss: number;
  /** The serious wounds or mental shocks that it caused. */
  injuries: number;
  /** The character. */
  character: SixthemeCharacter;
};

/** One attempt at healing. */
export type SixthemeHealInput = {
  /** Who is cared for. */
  patient: SixthemeCharacterInput | DocumentRef;
  /** Who rolls. Absent: the patient. */
  healer?: SixthemeCharacterInput | DocumentRef | null;
  /** What is attempted. */
  care?: SixthemeCare;
  /** HIT_POINTS for Médecine and wounds, ENERGY for Méditation, shocks and stress. Absent: the first that fits. */
  counter?: SixthemeCounterKind | null;
  /** Whether the patient spends a Destiny point in place of a recovery. */
  destiny?: boolean;
  /** Whether the healer uses Miracle. */
  miracle?: boolean;
  /** What is added to the roll. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeHealResolution = Resolution & {
  result: SixthemeHealResult;
};

/** How the care went. */
export type SixthemeHealResult = {
  /** Whether the roll succeeded. */
  success: boolean;
  /** The points that first aid gave back. */
  regained: number;
  /** How long it took. Null where the book gives no figure. */
  duration: Duration | null;
  /** The patient. */
  patient: SixthemeCharacter;
  /** The healer, when it is someone else. */
  healer: SixthemeCharacter | null;
};

/** What hampers a character for one turn. */
export type SixthemeHindrance = {
  /** The strength of a cut to the leg. Each point takes 1 off movement and 2 off initiative. From 0 to 100. */
  legCut: number;
  /** Penalties from traps. At most 6 items. */
  snares: Array<SixthemeSnare>;
};

/** What hampers a character for one turn. */
export type SixthemeHindranceInput = {
  /** The strength of a cut to the leg. Each point takes 1 off movement and 2 off initiative. From 0 to 100. */
  legCut?: number;
  /** Penalties from traps. At most 6 items. */
  snares?: ReadonlyArray<SixthemeSnareInput> | null;
};

/** A sight that shakes the mind. */
export type SixthemeHorrorInput = {
  /** Who sees it. */
  character: SixthemeCharacterInput | DocumentRef;
  /** The D6 of energy that it costs. From 1 to 10. */
  dice: number;
  /** What is added to the Save. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeHorrorResolution = Resolution & {
  result: SixthemeHorrorResult;
};

/** What the horror did. */
export type SixthemeHorrorResult = {
  /** The energy lost. */
  energyLost: number;
  /** Whether the Save kept stress away. */
  resisted: boolean;
  /** The character. */
  character: SixthemeCharacter;
};

/** The start of a turn. */
export type SixthemeInitiativeInput = {
  /** Everyone in the fight. 1 to 20 items. */
  combatants: ReadonlyArray<SixthemeCombatantInput>;
};

export type SixthemeInitiativeResolution = Resolution & {
  result: SixthemeInitiativeResult;
};

/** The order of the turn. */
export type SixthemeInitiativeResult = {
  /** Those who can act, the fastest first. */
  order: Array<SixthemePlace>;
  /** Who acts first. Null when that place is tied. */
  first: string | null;
  /** Everyone, ready for the turn, in the order given. */
  characters: Array<SixthemeCharacter>;
};

/** A line of the equipment list. */
export type SixthemeItem = "TOOLKIT" | "RATION" | "LIGHT_WEAPON" | "MEDIUM_WEAPON" | "HEAVY_WEAPON" | "MAIN_GAUCHE" | "BASTARD_SWORD" | "HEAVY_CROSSBOW" | "PISTOL" | "RIFLE" | "ARROWS" | "STEEL_BALLS" | "CARTRIDGES" | "EXPLOSIVE_CARTRIDGES" | "LEATHER_JACKET" | "LEATHER_DOUBLET" | "STUDDED_LEATHER" | "CHAIN_MAIL" | "PLATE_AND_MAIL" | "FULL_PLATE" | "LIGHT_SHIELD" | "MEDIUM_SHIELD" | "HEAVY_SHIELD" | "AMATEUR_MOUNT" | "PROFESSIONAL_MOUNT" | "EXPERT_MOUNT";

/** A trip by Les Chemins de Féerie. */
export type SixthemeJourneyInput = {
  /** Everyone who makes it, the caster included. From 1 to 30. */
  travellers: number;
  /** How long it would take by road. From 1 to 10,000. */
  hours: number;
  /** Whether night is falling. */
  nightfall?: boolean;
  /** Whether the caster has been there. */
  knownDestination?: boolean;
};

/** The choices made on gaining a level. */
export type SixthemeLevel = {
  /** The class in which it is taken. */
  characterClass: SixthemeCharacterClass;
  /** One entry for each rank gained. At most 4 items, each 1 to 80 characters. */
  skills: Array<string>;
  /** New languages, paid with spare language ranks and then with skill ranks. At most 4 items, each 1 to 80 characters. */
  languages: Array<string>;
  /** Whether the character learns to read and write. */
  literacy: boolean;
  /** The degrees gained. */
  degrees: SixthemeDegrees;
  /** How many of the shared points go to hit points. The rest go to energy. From 0 to 100. */
  toHitPoints: number;
  /** The feat gained. */
  feat: SixthemeFeatPick;
  /** The characteristic raised, at level 4. */
  characteristic: SixthemeCharacteristic | null;
};

/** The choices made on gaining a level. */
export type SixthemeLevelInput = {
  /** The class in which it is taken. */
  characterClass: SixthemeCharacterClass;
  /** One entry for each rank gained. At most 4 items, each 1 to 80 characters. */
  skills?: ReadonlyArray<string> | null;
  /** New languages, paid with spare language ranks and then with skill ranks. At most 4 items, each 1 to 80 characters. */
  languages?: ReadonlyArray<string> | null;
  /** Whether the character learns to read and write. */
  literacy?: boolean;
  /** The degrees gained. */
  degrees: SixthemeDegreesInput;
  /** How many of the shared points go to hit points. The rest go to energy. From 0 to 100. */
  toHitPoints: number;
  /** The feat gained. */
  feat: SixthemeFeatPickInput;
  /** The characteristic raised, at level 4. */
  characteristic?: SixthemeCharacteristic | null;
};

/** A new level. */
export type SixthemeLevelUpInput = {
  /** Who gains it. */
  character: SixthemeCharacterInput | DocumentRef;
  /** Experience just awarded, which is added to the sheet's first. From 0 to 10,000. */
  experience?: number;
  /** The player's choices. */
  level: SixthemeLevelInput;
};

export type SixthemeLevelUpResolution = Resolution & {
  result: SixthemeLevelUpResult;
};

/** The sheet with its new level. */
export type SixthemeLevelUpResult = {
  /** The experience spent. */
  cost: number;
  /** The sheet. */
  character: SixthemeCharacter;
};

/** A character's standing, read from what it can take in a skill. */
export type SixthemeLifestyleInput = {
  /** The sheet. */
  character: SixthemeCharacterInput | DocumentRef;
  /** Richesse, or an Influence. 1 to 80 characters. */
  skill?: string;
  /** Whether an expert gives it all its time, and so takes 15. */
  fullTime?: boolean;
};

export type SixthemeLifestyleResolution = Resolution & {
  result: SixthemeLifestyleResult;
};

/** The standing. */
export type SixthemeLifestyleResult = {
  /** What taking 10 or 15 gives. Null without a rank. */
  total: number | null;
  /** The standing. */
  standing: SixthemeStanding;
};

/** A feat that a character holds through someone's Atout de groupe or Objet merveilleux. */
export type SixthemeLoan = {
  /** The feat lent. */
  feat: SixthemeFeatPick;
  /** Whose feat or item it is. 1 to 80 characters. */
  lender: string;
  /** Whether it comes from an item. A feat lent by voice ends with the scene. */
  byItem: boolean;
};

/** A feat that a character holds through someone's Atout de groupe or Objet merveilleux. */
export type SixthemeLoanInput = {
  /** The feat lent. */
  feat: SixthemeFeatPickInput;
  /** Whose feat or item it is. 1 to 80 characters. */
  lender: string;
  /** Whether it comes from an item. A feat lent by voice ends with the scene. */
  byItem?: boolean;
};

/** A task that takes several important actions in a row. */
export type SixthemeLongActionInput = {
  /** The task, if the book times it. */
  chore?: SixthemeChore | null;
  /** The actions that it takes. Absent: the book's shortest. From 2 to 100. */
  length?: number | null;
  /** The actions already spent on it. From 0 to 100. */
  done?: number;
};

/** A move that is not an attack. */
export type SixthemeManeuverInput = {
  /** Who makes it. */
  character: SixthemeCharacterInput | DocumentRef;
  /** The move. */
  move: SixthemeMove;
  /** The foe in melee with the character. Disengaging and giving up need one. */
  opponent?: SixthemeCharacterInput | DocumentRef | null;
  /** Whether the opponent attacks first, with Opportuniste. */
  opportunity?: boolean;
  /** The weapon to reload. Absent: the first that is empty. 1 to 80 characters. */
  weapon?: string | null;
  /** What is added to the roll to disengage or to reload a firearm. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeManeuverResolution = Resolution & {
  result: SixthemeManeuverResult;
};

/** How the move went. */
export type SixthemeManeuverResult = {
  /** Whether it was made. */
  success: boolean;
  /** The damage of the attack of opportunity. */
  damage: number;
  /** The character. */
  character: SixthemeCharacter;
  /** The opponent. */
  opponent: SixthemeCharacter | null;
};

/** What a blow is struck with. */
export type SixthemeMeans = "WEAPON" | "UNARMED" | "IMPROVISED" | "SHIELD";

/** How a character's mind stands: sound, collapsing within the minute, or catatonic or mad. */
export type SixthemeMind = "SOUND" | "COLLAPSING" | "LOST";

/** What can go wrong in a ritual. The referee describes a BACKLASH. */
export type SixthemeMishap = "BACKLASH" | "ASTRAY" | "HUNTED" | "GRUDGING" | "LIES";

/** What sets a masterwork or legendary item apart. */
export type SixthemeModification = "ATTACK" | "DAMAGE" | "DEFENSE" | "PROTECTION" | "SKILL" | "ADVANTAGE" | "LIGHTENED";

/** A move in a fight. The grips are those of the bastard sword and of the main gauche. GIVE_UP ends a grapple or Entraves, from either side. */
export type SixthemeMove = "DISENGAGE" | "STAND_UP" | "MOUNT" | "RELOAD" | "TWO_HANDED_GRIP" | "PARRYING_GRIP" | "WAKE_UP" | "GIVE_UP" | "DISMOUNT";

/** Arme mystique or Frappe mentale. */
export type SixthemeMysticAttackInput = {
  /** Who attacks. */
  caster: SixthemeCharacterInput | DocumentRef;
  /** The feat used. */
  bolt: SixthemeBolt;
  /** The D6 of energy spent. From 1 to 10. */
  energyDice?: number;
  /** Those attacked. 1 to 10 items. */
  targets: ReadonlyArray<SixthemeBoltTargetInput>;
  /** Whether the caster of Arme mystique is in melee. */
  engaged?: boolean;
  /** What is added to the Attack. */
  conditions?: SixthemeConditionsInput | null;
  /** The steps to the farthest target of Arme mystique, for À bout portant. Absent: close only in melee. From 0 to 1,000. */
  distance?: number | null;
  /** Whether Perce armure is used, and paid for, on each target that Arme mystique hits in worn armour. */
  pierceArmor?: boolean;
  /** Whether Attaque dévastatrice is used. Its dice are shared evenly among the targets. */
  devastating?: boolean;
  /** Whether a Rage point of Dos au mur is spent. Its die is shared in the same way. */
  rage?: boolean;
  /** The referee's choice for a critical hit of Arme mystique: the first of these that the margin allows. At most 6 items. */
  criticals?: ReadonlyArray<SixthemeTwist> | null;
  /** The party's pool, for a target that braces and has no Quality of its own. */
  partyQuality?: SixthemeQualityInput | null;
};

export type SixthemeMysticAttackResolution = Resolution & {
  result: SixthemeMysticAttackResult;
};

/** What a mystic attack did. */
export type SixthemeMysticAttackResult = {
  /** How many targets it struck. */
  hits: number;
  /** The damage to all of them. */
  damage: number;
  /** The energy that it cost. */
  energySpent: number;
  /** The caster. */
  caster: SixthemeCharacter;
  /** Each target, in the order given. */
  targets: Array<SixthemeStruck>;
  /** The party's pool. */
  partyQuality: SixthemeQuality;
};

/** A sheet that looks ahead to its next feat. */
export type SixthemeOpenFeatsInput = {
  /** The sheet. */
  character: SixthemeCharacterInput | DocumentRef;
  /** The class of the next level. Absent: any. */
  characterClass?: SixthemeCharacterClass | null;
};

export type SixthemeOpenFeatsResolution = Resolution & {
  result: SixthemeOpenFeatsResult;
};

/** Which feats the next level or free feat can give, with the ranks and scores that the sheet has now. */
export type SixthemeOpenFeatsResult = {
  /** Those that can be taken, with some choice. */
  open: Array<SixthemeFeat>;
  /** The others. */
  closed: Array<SixthemeClosedFeat>;
  /** How many are open. */
  count: number;
};

/** What gives the right to attack. The last three are Enchaînement, Opportuniste and Salopard. */
export type SixthemeOpening = "ACTION" | "SECOND_ACTION" | "OFF_HAND" | "SECOND_OFF_HAND" | "CLEAVE" | "OPPORTUNITY" | "GANG_UP";

/** Two characters who roll against each other. */
export type SixthemeOpposedCheckInput = {
  /** The one who acts. */
  first: SixthemeAttemptInput;
  /** The one who resists. Without a skill or an advantage: its best answer, or else the same skill. */
  second: SixthemeAttemptInput;
};

export type SixthemeOpposedCheckResolution = Resolution & {
  result: SixthemeOpposedCheckResult;
};

/** Who won. */
export type SixthemeOpposedCheckResult = {
  /** Whether the first won. */
  firstWins: boolean;
  /** The first's total less the second's, on the roll that settled it. */
  margin: number;
  /** The first's total. */
  firstTotal: number;
  /** The second's total. */
  secondTotal: number;
  /** The first character. */
  first: SixthemeCharacter;
  /** The second character. */
  second: SixthemeCharacter;
};

/** Days of rest, of travel or of hunger. */
export type SixthemePassDaysInput = {
  /** Who lives through them. */
  character: SixthemeCharacterInput | DocumentRef;
  /** How many. From 1 to 60. */
  days?: number;
  /** Whether they are days of full rest. */
  resting?: boolean;
  /** Rations found or given, eaten before those on the sheet. Absent: the character is fed, and none is counted. From 0 to 1,000. */
  rations?: number | null;
  /** A healer who follows the convalescence, for Guérisseur surdoué. */
  tendedBy?: SixthemeCharacterInput | DocumentRef | null;
  /** A day's usual travel, in any unit, when the days are spent on the road. From 0 to 1,000. */
  dailyDistance?: number | null;
};

export type SixthemePassDaysResolution = Resolution & {
  result: SixthemePassDaysResult;
};

/** What the days did. */
export type SixthemePassDaysResult = {
  /** Hit points regained, or lost if negative. */
  hitPointsChange: number;
  /** Energy regained, or lost if negative. */
  energyChange: number;
  /** Days without enough to eat. */
  daysFasting: number;
  /** The distance covered. */
  distance: number | null;
  /** The character. */
  character: SixthemeCharacter;
};

/** One of the five peoples of Peuple, or one of the two lineages of Métis. */
export type SixthemePeople = "ELFE" | "NAIN" | "LUTIN" | "GNOME" | "ORQUE" | "DEMI_ELFE" | "DEMI_ORQUE";

/** A place in the order of a turn. */
export type SixthemePlace = {
  /** Who acts. */
  name: string;
  /** The initiative roll. */
  total: number;
  /** 1 for those who act first. Equal ranks act at the same time. */
  rank: number;
};

/** What a character means to do in a turn. Defences and quick acts are not counted. */
export type SixthemePlanTurnInput = {
  /** Its sheet. */
  character: SixthemeCharacterInput | DocumentRef;
  /** Important actions, those bought with Destiny included. From 0 to 10. */
  actions?: number;
  /** Attacks with a second weapon or a shield, which come on top. From 0 to 10. */
  offHandAttacks?: number;
  /** Steps moved. From 0 to 1,000. */
  steps?: number;
  /** Further moves bought at 2 Destiny points each. From 0 to 10. */
  destinyMoves?: number;
  /** Further actions bought at 3 Destiny points each. From 0 to 10. */
  destinyActions?: number;
  /** Whether any of it would happen before the character's place in the turn. */
  beforeInitiative?: boolean;
  /** The long action that this turn's actions go to. */
  longAction?: SixthemeLongActionInput | null;
};

export type SixthemePlanTurnResolution = Resolution & {
  result: SixthemePlanTurnResult;
};

/** A turn that the rules allow. */
export type SixthemePlanTurnResult = {
  /** The important actions that the character has. */
  actionsAllowed: number;
  /** The steps that it can move. */
  stepsAllowed: number;
  /** How many of the declared actions roll one die fewer. */
  weakenedActions: number;
  /** The actions that the long action still needs. At 0, its roll is made. */
  longActionLeft: number | null;
  /** The character, with its Destiny spent. */
  character: SixthemeCharacter;
};

/** A sheet to read. */
export type SixthemeProfileInput = {
  /** The sheet. */
  character: SixthemeCharacterInput | DocumentRef;
};

export type SixthemeProfileResolution = Resolution & {
  result: SixthemeProfileResult;
};

/** A sheet's totals, as it now stands. */
export type SixthemeProfileResult = {
  /** The general skills, then the specialities that have ranks, a feat or a toolkit. */
  skills: Array<SixthemeSkillRating>;
  /** Each weapon at hand, then the fists. */
  weapons: Array<SixthemeWeaponRating>;
  /** The Defence against an armed foe in melee. */
  meleeDefense: SixthemeRating;
  /** The Defence against an arrow. */
  rangedDefense: SixthemeRating;
  /** What is taken off damage from a foe of the same Size. */
  protection: number;
  /** The sheet, whose derived fields give movement, initiative, load, breath, rituals and companions. */
  character: SixthemeCharacter;
};

/** Quality points, kept apart by craft. */
export type SixthemeQuality = {
  /** From Artisanat (Armurerie). From 0 to 1,000. */
  armory: number;
  /** From Artisanat (Cuisine). From 0 to 1,000. */
  cooking: number;
  /** From Artisanat (Pièges). From 0 to 1,000. */
  traps: number;
  /** From Artisanat (Alchimie). From 0 to 1,000. */
  alchemy: number;
  /** From song, massage or another skill that the referee lets work as cooking does. From 0 to 1,000. */
  comfort: number;
};

/** Quality points, kept apart by craft. */
export type SixthemeQualityInput = {
  /** From Artisanat (Armurerie). From 0 to 1,000. */
  armory?: number;
  /** From Artisanat (Cuisine). From 0 to 1,000. */
  cooking?: number;
  /** From Artisanat (Pièges). From 0 to 1,000. */
  traps?: number;
  /** From Artisanat (Alchimie). From 0 to 1,000. */
  alchemy?: number;
  /** From song, massage or another skill that the referee lets work as cooking does. From 0 to 1,000. */
  comfort?: number;
};

/** Serve a meal, give a remedy, poison a foe, spring a trap, pool points, or trade them for gold. */
export type SixthemeQualityUse = "MEAL" | "REMEDY" | "POISON" | "TRAP" | "SHARE" | "SELL";

/** The kind of character wanted. */
export type SixthemeRandomCharacterInput = {
  /** The class of all its levels. */
  characterClass: SixthemeCharacterClass;
  /** Its level. From 1 to 6. */
  level?: number;
  /** Its name. 1 to 80 characters. */
  name?: string;
};

export type SixthemeRandomCharacterResolution = Resolution & {
  result: SixthemeRandomCharacterResult;
};

/** A legal human character. */
export type SixthemeRandomCharacterResult = {
  /** Its sheet. */
  character: SixthemeCharacter;
  /** The choices drawn, which `buildCharacter` turns into the same sheet. */
  choices: SixthemeBuildCharacter;
};

/** So many D6, plus a modifier. */
export type SixthemeRating = {
  /** The dice. */
  dice: number;
  /** What is added to them. */
  modifier: number;
};

/** A ritual. One that is new to the caster fills a free slot for good. */
export type SixthemeRitualInput = {
  /** Who leads it. */
  caster: SixthemeCharacterInput | DocumentRef;
  /** Les Chemins de Féerie, Le Précepteur Diabolique, or the name of one that has `terms`. 1 to 80 characters. */
  name: string;
  /** The referee's figures, for a ritual that is not in the book. */
  terms?: SixthemeRitualTermsInput | null;
  /** The trip, for Les Chemins de Féerie. */
  journey?: SixthemeJourneyInput | null;
  /** The good books in the library, for Le Précepteur Diabolique. From 0 to 1,000. */
  books?: number | null;
  /** The mystics who assist. At most 8 items. */
  circle?: ReadonlyArray<SixthemeCelebrantInput> | null;
  /** What is added to the caster's mystic skill. A charm serves the first roll. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeRitualResolution = Resolution & {
  result: SixthemeRitualResult;
};

/** How the ritual went. */
export type SixthemeRitualResult = {
  /** Whether it worked. Its costs are lost either way. */
  success: boolean;
  /** What went wrong. A GRUDGING tutor costs 1D6 energy a question. */
  mishaps: Array<SixthemeMishap>;
  /** The energy that all the participants spent. */
  energySpent: number;
  /** How long it took. */
  castingTime: Duration;
  /** How long the journey takes, or the tutor stays. */
  duration: Duration | null;
  /** What the tutor adds to any Connaissance. */
  tutorModifier: number | null;
  /** The caster. */
  caster: SixthemeCharacter;
  /** The assistants. */
  circle: Array<SixthemeCharacter>;
};

/** What the referee asks for a ritual of the table's own. */
export type SixthemeRitualTermsInput = {
  /** How long it takes. From 1 to 10,000. */
  hours: number;
  /** The D6 of energy that it costs. From 1 to 40. */
  energyDice: number;
  /** The gold dragons that it costs. From 0 to 1,000. */
  gold?: number;
  /** The difficulty of the mystic skill. From 0 to 100. */
  difficulty: number;
  /** How many rolls have to succeed. From 1 to 5. */
  rolls?: number;
  /** The energy that each participant gives up for good, if the effect is to last. From 0 to 10. */
  permanentEnergy?: number;
};

/** A character's state in the fight or scene under way. `endScene` clears it. */
export type SixthemeScene = {
  /** Whether the character is on the ground. */
  prone: boolean;
  /** Whether the character is in the saddle. */
  mounted: boolean;
  /** Whether the character is asleep. */
  asleep: boolean;
  /** Whether the character was surprised this turn, and so cannot act in it. */
  surprised: boolean;
  /** Whether the first Defence after a surprise is still to come. */
  offGuard: boolean;
  /** Whether one action of this turn goes to holding the mount. */
  holdingMount: boolean;
  /** Whom the character is wrestling with. 1 to 80 characters. */
  grappling: string | null;
  /** The others, when there are several. At most 40 items, each 1 to 80 characters. */
  alsoGrappling: Array<string>;
  /** Whose Entraves hold the character. 1 to 80 characters. */
  boundBy: string | null;
  /** The others, when there are several. At most 40 items, each 1 to 80 characters. */
  alsoBoundBy: Array<string>;
  /** The die moved between Attack and Defence this turn. */
  stance: SixthemeStance | null;
  /** The foe picked with Connaître son ennemi. 1 to 80 characters. */
  studiedFoe: string | null;
  /** The foe challenged with Gardien. 1 to 80 characters. */
  challenging: string | null;
  /** The Gardien who has challenged the character. 1 to 80 characters. */
  challengedBy: string | null;
  /** The others, when there are several. At most 40 items, each 1 to 80 characters. */
  alsoChallengedBy: Array<string>;
  /** The allies who share in its Atout de groupe. At most 40 items, each 1 to 80 characters. */
  lendingTo: Array<string>;
  /** Whether a bastard sword is gripped as a heavy weapon. */
  twoHanded: boolean;
  /** Whether a main gauche serves as a light shield. */
  parryingDagger: boolean;
  /** Rage points of Dos au mur already spent. From 0 to 100. */
  rageSpent: number;
  /** Whether Salopard has been used this turn. */
  gangedUp: boolean;
  /** Whether Bénédiction has been used this turn. */
  gaveDestiny: boolean;
  /** 1 if the next Attack loses the weapon's bonus, 2 if that bonus becomes a penalty. From 0 to 2. */
  numbWrist: number;
  /** What hampers the character now. */
  thisTurn: SixthemeHindrance;
  /** A cut to the leg that will count next turn. From 0 to 100. */
  legCutComing: number;
  /** The penalty to all actions from an Aura d'intimidation. From 0 to 100. */
  intimidated: number;
  /** One name for each Ascendant point won with Première impression. At most 40 items, each 1 to 80 characters. */
  ascendancy: Array<string>;
  /** The protection of an Armure mystique. From 0 to 100. */
  mysticArmor: number;
  /** The turns that it lasts after this one. From 0 to 100. */
  mysticArmorTurns: number;
  /** Whether the familiar has been made visible. */
  familiar: boolean;
  /** Conjured servants that obey the character. From 0 to 100. */
  servants: number;
  /** The animal whose form the character has taken. 1 to 80 characters. */
  form: string | null;
  /** Whether the character is on fire. */
  burning: boolean;
  /** Turns already spent on fire. From 0 to 100. */
  turnsBurnt: number;
  /** Swimming rolls failed so far. From 0 to 100. */
  failedSwims: number;
  /** UNCONSCIOUS or DEFEATED, for a dying character who goes back to that state if it is saved. */
  beforeDying: SixthemeBody | null;
  /** The difficulties of the Saves against a knockout that a dying character will roll if it is saved. At most 20 items, each from 0 to 100. */
  knockoutSaves: Array<number>;
  /** Whether the character has been saved from dying or from madness, so that its earlier holds are over. */
  rescued: boolean;
  /** Those whom its Entraves have caught since then. At most 40 items, each 1 to 80 characters. */
  boundSinceRescue: Array<string>;
};

/** A character's state in the fight or scene under way. `endScene` clears it. */
export type SixthemeSceneInput = {
  /** Whether the character is on the ground. */
  prone?: boolean;
  /** Whether the character is in the saddle. */
  mounted?: boolean;
  /** Whether the character is asleep. */
  asleep?: boolean;
  /** Whether the character was surprised this turn, and so cannot act in it. */
  surprised?: boolean;
  /** Whether the first Defence after a surprise is still to come. */
  offGuard?: boolean;
  /** Whether one action of this turn goes to holding the mount. */
  holdingMount?: boolean;
  /** Whom the character is wrestling with. 1 to 80 characters. */
  grappling?: string | null;
  /** The others, when there are several. At most 40 items, each 1 to 80 characters. */
  alsoGrappling?: ReadonlyArray<string> | null;
  /** Whose Entraves hold the character. 1 to 80 characters. */
  boundBy?: string | null;
  /** The others, when there are several. At most 40 items, each 1 to 80 characters. */
  alsoBoundBy?: ReadonlyArray<string> | null;
  /** The die moved between Attack and Defence this turn. */
  stance?: SixthemeStance | null;
  /** The foe picked with Connaître son ennemi. 1 to 80 characters. */
  studiedFoe?: string | null;
  /** The foe challenged with Gardien. 1 to 80 characters. */
  challenging?: string | null;
  /** The Gardien who has challenged the character. 1 to 80 characters. */
  challengedBy?: string | null;
  /** The others, when there are several. At most 40 items, each 1 to 80 characters. */
  alsoChallengedBy?: ReadonlyArray<string> | null;
  /** The allies who share in its Atout de groupe. At most 40 items, each 1 to 80 characters. */
  lendingTo?: ReadonlyArray<string> | null;
  /** Whether a bastard sword is gripped as a heavy weapon. */
  twoHanded?: boolean;
  /** Whether a main gauche serves as a light shield. */
  parryingDagger?: boolean;
  /** Rage points of Dos au mur already spent. From 0 to 100. */
  rageSpent?: number;
  /** Whether Salopard has been used this turn. */
  gangedUp?: boolean;
  /** Whether Bénédiction has been used this turn. */
  gaveDestiny?: boolean;
  /** 1 if the next Attack loses the weapon's bonus, 2 if that bonus becomes a penalty. From 0 to 2. */
  numbWrist?: number;
  /** What hampers the character now. */
  thisTurn?: SixthemeHindranceInput | null;
  /** A cut to the leg that will count next turn. From 0 to 100. */
  legCutComing?: number;
  /** The penalty to all actions from an Aura d'intimidation. From 0 to 100. */
  intimidated?: number;
  /** One name for each Ascendant point won with Première impression. At most 40 items, each 1 to 80 characters. */
  ascendancy?: ReadonlyArray<string> | null;
  /** The protection of an Armure mystique. From 0 to 100. */
  mysticArmor?: number;
  /** The turns that it lasts after this one. From 0 to 100. */
  mysticArmorTurns?: number;
  /** Whether the familiar has been made visible. */
  familiar?: boolean;
  /** Conjured servants that obey the character. From 0 to 100. */
  servants?: number;
  /** The animal whose form the character has taken. 1 to 80 characters. */
  form?: string | null;
  /** Whether the character is on fire. */
  burning?: boolean;
  /** Turns already spent on fire. From 0 to 100. */
  turnsBurnt?: number;
  /** Swimming rolls failed so far. From 0 to 100. */
  failedSwims?: number;
  /** UNCONSCIOUS or DEFEATED, for a dying character who goes back to that state if it is saved. */
  beforeDying?: SixthemeBody | null;
  /** The difficulties of the Saves against a knockout that a dying character will roll if it is saved. At most 20 items, each from 0 to 100. */
  knockoutSaves?: ReadonlyArray<number> | null;
  /** Whether the character has been saved from dying or from madness, so that its earlier holds are over. */
  rescued?: boolean;
  /** Those whom its Entraves have caught since then. At most 40 items, each 1 to 80 characters. */
  boundSinceRescue?: ReadonlyArray<string> | null;
};

/** An everyday item that the character may have thought to bring. */
export type SixthemeSearchPackInput = {
  /** Whose pack it is. */
  character: SixthemeCharacterInput | DocumentRef;
  /** Whether the item is less than common. */
  uncommon?: boolean;
  /** From 10 to 20 for a basic item, from 20 to 30 for an uncommon one. From 10 to 30. */
  difficulty: number;
  /** Whether its load is 0. */
  small?: boolean;
  /** What is added to the roll. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeSearchPackResolution = Resolution & {
  result: SixthemeSearchPackResult;
};

/** Whether the item is there. */
export type SixthemeSearchPackResult = {
  /** Whether the character has it. */
  found: boolean;
  /** The character. */
  character: SixthemeCharacter;
};

/** A skill or an advantage, rolled from a sheet against a difficulty. */
export type SixthemeSheetCheckInput = {
  /** What hampers it. At most 8 items. */
  circumstances?: ReadonlyArray<SixthemeCircumstanceInput> | null;
  /** Any other bonus or penalty, such as support already rolled. From -100 to 100. */
  modifier?: number;
  /** Action dice that the referee adds or takes away. From -10 to 10. */
  extraDice?: number;
  /** Which of the sheet's charms is used up, from 1. From 1 to 20. */
  charm?: number | null;
  /** Whether a prone character pays 1D6 energy rather than lose a die. */
  payWhenProne?: boolean;
  /** Its sheet. */
  character: SixthemeCharacterInput | DocumentRef;
  /** The skill, by its French name: "Vigilance", "Artisanat (Cuisine)". 1 to 80 characters. */
  skill?: string | null;
  /** The advantage, in place of a skill. It is rolled bare: `strike` counts weapons. */
  advantage?: SixthemeAdvantage | null;
  /** Needed for a Save. Absent: the skill's own, Strength for Attack, Dexterity for Defence. */
  characteristic?: SixthemeCharacteristic | null;
  /** What the skill is used for. */
  task?: SixthemeTask | null;
  /** The kind of creature concerned, for Ennemi juré. 1 to 80 characters. */
  foeKind?: string | null;
  /** The region or town concerned, for Gars du coin. 1 to 80 characters. */
  region?: string | null;
  /** Whether the shield counts in a Defence or a Dexterity Save. */
  shield?: boolean;
  /** The total to reach. From 0 to 100. */
  difficulty: number;
  /** Take 10 or 15 in a skill, and roll nothing. */
  take?: SixthemeTake | null;
  /** Whether the character lacks calm, as in a fight. One who wrestles or burns always does. */
  hurried?: boolean;
  /** A Réputation roll in support of a social skill. */
  reputation?: SixthemeFameInput | null;
  /** How long the task usually takes. Gathering information takes half a day unless told. From 1 to 100,000. */
  minutes?: number | null;
};

export type SixthemeSheetCheckResolution = Resolution & {
  result: SixthemeSheetCheckResult;
};

/** How the roll went. */
export type SixthemeSheetCheckResult = {
  /** The dice, or the value taken, plus the modifier. */
  total: number;
  /** Whether the total reached the difficulty. */
  success: boolean;
  /** The total less the difficulty. */
  margin: number;
  /** The action dice. */
  dice: number;
  /** The sum of all modifiers. */
  modifier: number;
  /** How long it took, when the task has a length. */
  duration: Duration | null;
  /** The character. */
  character: SixthemeCharacter;
};

/** One of the two duellists. */
export type SixthemeSide = "FIRST" | "SECOND";

/** A kind of circumstance that hampers a roll. */
export type SixthemeSituation = "DARKNESS" | "FOOTING" | "DISTANCE" | "STRESS" | "INTOXICATION" | "TERRAIN" | "LOW_MAGIC" | "OTHER";

/** A skill as it is rolled when nothing special applies. */
export type SixthemeSkillRating = {
  /** Its French name. */
  skill: string;
  /** 0 for an amateur, 1 for a professional, 2 for an expert. */
  ranks: number;
  /** Its roll. */
  roll: SixthemeRating;
};

/** A trap's penalty to the rolls of one characteristic. */
export type SixthemeSnare = {
  /** The characteristic hampered. */
  characteristic: SixthemeCharacteristic;
  /** How much is taken off. From 0 to 1,000. */
  penalty: number;
};

/** A trap's penalty to the rolls of one characteristic. */
export type SixthemeSnareInput = {
  /** The characteristic hampered. */
  characteristic: SixthemeCharacteristic;
  /** How much is taken off. From 0 to 1,000. */
  penalty: number;
};

/** A use of Destiny outside a roll, a turn or a healing. */
export type SixthemeSpendDestinyInput = {
  /** Whose Destiny it is. */
  character: SixthemeCharacterInput | DocumentRef;
  /** What is done. */
  use: SixthemeDestinyUse;
  /** The points given, or offered to the referee. Absent: 1. From 1 to 100. */
  points?: number | null;
  /** Who is given them. */
  recipient?: SixthemeCharacterInput | DocumentRef | null;
  /** Whether the referee turns the offer down, and so returns the points. */
  refused?: boolean;
};

export type SixthemeSpendDestinyResolution = Resolution & {
  result: SixthemeSpendDestinyResult;
};

/** The sheets afterwards. */
export type SixthemeSpendDestinyResult = {
  /** The character. */
  character: SixthemeCharacter;
  /** Who was given points. */
  recipient: SixthemeCharacter | null;
};

/** A wager on one Attack or Defence, which the referee has accepted. */
export type SixthemeStakesInput = {
  /** What the opponent suffers if the roll succeeds. */
  gain?: SixthemeConsequenceInput | null;
  /** What the one who wagers suffers if it fails. */
  loss?: SixthemeConsequenceInput | null;
};

/** Which way one action die is moved for the turn: to Attack, or to Defence. */
export type SixthemeStance = "OFFENSIVE" | "DEFENSIVE";

/** A way of life, or a weight in some circle. */
export type SixthemeStanding = "MODEST" | "COMFORTABLE" | "WELL_OFF" | "LUXURIOUS" | "PRINCELY" | "BOUNDLESS";

/** A character about to set out. */
export type SixthemeStartAdventureInput = {
  /** The sheet. */
  character: SixthemeCharacterInput | DocumentRef;
  /** The craft rolled for more Quality. Insomniaque allows three. At most 5 items, each 1 to 80 characters. */
  qualityRolls?: ReadonlyArray<string> | null;
  /** A skill such as song or massage, if the referee lets it work as cooking does. 1 to 80 characters. */
  comfortSkill?: string | null;
  /** Whether the time since the last adventure has refilled the counters and mended every injury. */
  healed?: boolean;
};

export type SixthemeStartAdventureResolution = Resolution & {
  result: SixthemeStartAdventureResult;
};

/** The sheet, ready to set out. */
export type SixthemeStartAdventureResult = {
  /** The gold that Richesse brought. */
  income: number;
  /** The sheet, with fresh Destiny, recoveries and Quality. */
  character: SixthemeCharacter;
};

/** The stress left by a horror. */
export type SixthemeStress = {
  /** What it takes off skill, Attack and Defence rolls. From 1 to 100. */
  penalty: number;
  /** The difficulty of the Save that failed, and so of meditating it away. From 0 to 1,000. */
  difficulty: number;
};

/** The stress left by a horror. */
export type SixthemeStressInput = {
  /** What it takes off skill, Attack and Defence rolls. From 1 to 100. */
  penalty: number;
  /** The difficulty of the Save that failed, and so of meditating it away. From 0 to 1,000. */
  difficulty: number;
};

/** One attack from one sheet on another. */
export type SixthemeStrikeInput = {
  /** Who attacks. */
  attacker: SixthemeCharacterInput | DocumentRef;
  /** Who is attacked. */
  defender: SixthemeCharacterInput | DocumentRef;
  /** The attack. */
  blow?: SixthemeBlowInput | null;
  /** The defence. */
  guard?: SixthemeGuardInput | null;
  /** Whether this attack opens the fight by surprise. */
  surprise?: boolean;
  /** The difficulty that replaces the Defence of an unaware target, usually 10. A sleeper's is 10. From 0 to 100. */
  unawareDifficulty?: number | null;
  /** The other attacks of a sustained attack. At most 8 items. */
  supporters?: ReadonlyArray<SixthemeSupporterInput> | null;
  /** The party's pool, used when a character has no Quality of its own. */
  partyQuality?: SixthemeQualityInput | null;
};

export type SixthemeStrikeResolution = Resolution & {
  result: SixthemeStrikeResult;
};

/** How the attack went, and everyone afterwards. */
export type SixthemeStrikeResult = {
  /** Whether it landed. */
  hit: boolean;
  /** The Attack less the Defence or the difficulty. */
  margin: number;
  /** Whether it was a critical hit. */
  critical: boolean;
  /** 1 for a margin of 6, 2 for 9, 3 for 12, and so on; 0 otherwise. */
  criticalTier: number;
  /** The critical effect applied. */
  twist: SixthemeTwist | null;
  /** The sum of the support modifiers. */
  support: number;
  /** The damage after protection. */
  damage: number;
  /** The attacker. */
  attacker: SixthemeCharacter;
  /** The defender. */
  defender: SixthemeCharacter;
  /** The supporters who have a sheet of their own. */
  supporters: Array<SixthemeCharacter>;
  /** The party's pool. */
  partyQuality: SixthemeQuality;
};

/** What a mystic attack did to one target. */
export type SixthemeStruck = {
  /** Whether it landed. */
  hit: boolean;
  /** The Attack less the Defence or the Save. */
  margin: number;
  /** Hit points lost after protection, or energy lost. */
  damage: number;
  /** The target. */
  character: SixthemeCharacter;
};

/** An attack that only prepares the way for the reference attack. */
export type SixthemeSupporterInput = {
  /** Who makes it. Absent: the attacker, who has several attacks. */
  character?: SixthemeCharacterInput | DocumentRef | null;
  /** The attack. */
  blow?: SixthemeBlowInput | null;
};

/** One roll to stay afloat. The sheet counts the failures. */
export type SixthemeSwimInput = {
  /** Who swims. */
  character: SixthemeCharacterInput | DocumentRef;
  /** From 10 in a calm pool to 30 in a raging sea. From 0 to 100. */
  difficulty: number;
  /** What is added to the Athlétisme roll. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeSwimResolution = Resolution & {
  result: SixthemeSwimResult;
};

/** How the swimmer fared. */
export type SixthemeSwimResult = {
  /** Whether the roll succeeded. */
  success: boolean;
  /** The hit points that the failure cost. */
  damage: number;
  /** Whether it cost a serious wound instead. */
  drowning: boolean;
  /** The character. */
  character: SixthemeCharacter;
};

/** What a duellist does every turn. Rage is spent when there is some, and energy only while any is left. */
export type SixthemeTacticsInput = {
  /** The main weapon. Absent: the first that the hands allow, that reaches the foe and that is loaded. 1 to 80 characters. */
  weapon?: string | null;
  /** Whether it fights with its fists. */
  unarmed?: boolean;
  /** Whether it also attacks with a second weapon, or with its shield if it has Coup de bouclier. */
  offHand?: boolean;
  /** Whether it shoots as often as Tir rapide allows. */
  rapidShot?: boolean;
  /** The die that it moves between Attack and Defence. */
  stance?: SixthemeStance | null;
  /** Whether it uses Attaque dévastatrice. */
  devastating?: boolean;
  /** Whether it uses Perce armure. */
  pierceArmor?: boolean;
  /** Whether it uses Connaître son ennemi. */
  study?: boolean;
  /** Whether it grips a bastard sword with both hands. */
  twoHanded?: boolean;
  /** Whether it parries with a main gauche. */
  parryingDagger?: boolean;
  /** The mystic attack that it makes in place of a blow. */
  bolt?: SixthemeBolt | null;
  /** The D6 of energy that it spends on each. From 1 to 10. */
  boltDice?: number;
  /** The name or item of the ammunition that it shoots while some is left. Then it shoots ordinary. 1 to 80 characters. */
  ammunition?: string | null;
  /** Where it moves in each turn, before it acts. */
  footwork?: SixthemeFootwork;
  /** Whether it uses Opportuniste in melee, on a foe who is surprised or does something other than fight. */
  opportunist?: boolean;
  /** Whether it spends its actions on putting out the flames, for as long as it burns. */
  extinguish?: boolean;
};

/** A fixed value in place of the action dice. */
export type SixthemeTake = "TEN" | "FIFTEEN";

/** What a skill roll is for, where a feat or a rule depends on it. */
export type SixthemeTask = "FIND_GEAR_OR_HIDEOUT" | "GATHER_INFORMATION" | "LIBRARY_RESEARCH" | "SET_SNARES" | "SEE_THROUGH_DISGUISE" | "BLEND_INTO_CROWD" | "FIND_SMALL_ITEM" | "HIDE_BULKY_ITEM" | "PICK_POCKET" | "INTIMIDATE" | "TRACK" | "MINOR_TRICK";

/** Ranks invested in one skill. */
export type SixthemeTraining = {
  /** Its French name, with any speciality in brackets: "Vigilance", "Artisanat (Cuisine)". 1 to 80 characters. */
  skill: string;
  /** 1 for a professional, 2 for an expert. From 1 to 2. */
  ranks: number;
  /** The characteristic that the referee ties to it, when it is not the usual one. */
  characteristic: SixthemeCharacteristic | null;
};

/** Ranks invested in one skill. */
export type SixthemeTrainingInput = {
  /** Its French name, with any speciality in brackets: "Vigilance", "Artisanat (Cuisine)". 1 to 80 characters. */
  skill: string;
  /** 1 for a professional, 2 for an expert. From 1 to 2. */
  ranks?: number;
  /** The characteristic that the referee ties to it, when it is not the usual one. */
  characteristic?: SixthemeCharacteristic | null;
};

/** An effect of a critical hit or of a wager. */
export type SixthemeTwist = "EXTRA_DAMAGE" | "NUMB_WRIST" | "LEG_CUT" | "KNOCK_DOWN" | "DAMAGE_ARMOR" | "DISARM";

/** A feat used as an action. The table sixtheme.powers lists them. A field that it does not read is refused. */
export type SixthemeUseFeatInput = {
  /** Who uses it. */
  character: SixthemeCharacterInput | DocumentRef;
  /** Its French or English name, with or without accents and capitals. 1 to 80 characters. */
  feat: string;
  /** Another way to use it. */
  variant?: SixthemeVariant | null;
  /** Those that it is aimed at, lent to, or taken back from. At most 10 items. */
  targets?: ReadonlyArray<SixthemeCharacterInput | DocumentRef> | null;
  /** The animal, the element, the mark, or the skill of the toolkit to tune. 1 to 80 characters. */
  choice?: string | null;
  /** The difficulty, where the referee sets it, or in place of watchers. From 0 to 100. */
  difficulty?: number | null;
  /** The D6 of energy, where the referee sets the cost. From 0 to 20. */
  energyDice?: number | null;
  /** Flat energy added to such a cost, or moved to or from a Stock d'énergie. From 0 to 1,000. */
  points?: number | null;
  /** The Size feats of a conjured servant. From 0 to 5. */
  size?: number | null;
  /** The people in a telepathic conversation. Absent: 1. From 1 to 20. */
  listeners?: number | null;
  /** The mystics who assist a Manipulation élémentaire or a Nécromancie. At most 8 items. */
  circle?: ReadonlyArray<SixthemeCelebrantInput> | null;
  /** The energy that each of them gives up for good, if the effect is to last. From 0 to 10. */
  permanentEnergy?: number | null;
  /** What is added to the user's roll. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeUseFeatResolution = Resolution & {
  result: SixthemeUseFeatResult;
};

/** What the feat did. */
export type SixthemeUseFeatResult = {
  /** Whether its roll succeeded: against every watcher for a disguise or a vanishing, else against any target. */
  success: boolean;
  /** The user's first roll, if there is one. */
  total: number | null;
  /** The energy that it cost the user. */
  energySpent: number;
  /** The targets that it worked on. */
  affected: Array<string>;
  /** Its own figure: protection, a servant's level, a charm's modifier, Ascendant points, damage or energy moved. */
  amount: number | null;
  /** The longest that it lasts. */
  duration: Duration | null;
  /** The user. */
  character: SixthemeCharacter;
  /** The targets. */
  targets: Array<SixthemeCharacter>;
  /** The assistants. */
  circle: Array<SixthemeCharacter>;
};

/** Quality points spent, pooled or sold. */
export type SixthemeUseQualityInput = {
  /** Whose points they are. */
  character: SixthemeCharacterInput | DocumentRef;
  /** What is done with them. */
  use: SixthemeQualityUse;
  /** Their craft. Needed to share or to sell. */
  craft?: SixthemeCraft | null;
  /** How many. A meal takes 1 for one character, and 2 for the cook and all the targets. From 1 to 20. */
  points?: number;
  /** The foe, the ally or the guests. Without any, a meal or a remedy is for the character. At most 12 items. */
  targets?: ReadonlyArray<SixthemeCharacterInput | DocumentRef> | null;
  /** One characteristic for each point of a trap that gives -2 in place of damage. At most 20 items. */
  hampers?: ReadonlyArray<SixthemeCharacteristic> | null;
  /** Whether the patient of a remedy spends a Destiny point in place of a recovery. */
  destiny?: boolean;
  /** Whether the adventure is under way, which forbids selling. */
  adventureBegun?: boolean;
  /** The party's pool, drawn on when the character's own points run out. */
  partyQuality?: SixthemeQualityInput | null;
  /** What is added to the Artisanat roll of a poison or a trap. */
  conditions?: SixthemeConditionsInput | null;
};

export type SixthemeUseQualityResolution = Resolution & {
  result: SixthemeUseQualityResult;
};

/** What the points did. */
export type SixthemeUseQualityResult = {
  /** False when a foe resisted. */
  success: boolean;
  /** The damage dealt, the hit points regained by all, or the points pooled or sold. */
  amount: number;
  /** The character. */
  character: SixthemeCharacter;
  /** The targets. */
  targets: Array<SixthemeCharacter>;
  /** The party's pool. */
  partyQuality: SixthemeQuality;
};

/** Another way to use a feat. GIVE hands over an Objet merveilleux, which is otherwise recalled. MARK sets a mark of Rappel. DRAW takes points from a Stock d'énergie. SUSTAIN rolls a Fascination again when its victim may be threatened. CRUSH deals damage with Entraves. TRANSFORM is the impossible disguise of Cent visages. POWERFUL_UNDEAD is Nécromancie's. */
export type SixthemeVariant = "GIVE" | "MARK" | "DRAW" | "SUSTAIN" | "CRUSH" | "TRANSFORM" | "POWERFUL_UNDEAD";

/** A weapon as it is rolled against a foe of Size 0, at close range. */
export type SixthemeWeaponRating = {
  /** Its name, its item, or UNARMED. */
  weapon: string;
  /** The Attack. */
  attack: SixthemeRating;
  /** The damage. */
  damage: SixthemeRating;
};

/** A later turn of a grapple that `strike` began. */
export type SixthemeWrestleInput = {
  /** One wrestler. */
  first: SixthemeCharacterInput | DocumentRef;
  /** The other, who wins a tie between non-player characters. */
  second: SixthemeCharacterInput | DocumentRef;
  /** Whether the first, on winning, ends the grapple rather than deal damage. */
  firstBreaksOff?: boolean;
  /** The same for the second. */
  secondBreaksOff?: boolean;
};

export type SixthemeWrestleResolution = Resolution & {
  result: SixthemeWrestleResult;
};

/** Who won the turn, and both wrestlers afterwards. */
export type SixthemeWrestleResult = {
  /** Whether the first won. */
  firstWins: boolean;
  /** The damage dealt to the loser. */
  damage: number;
  /** Whether the grapple is over. */
  ended: boolean;
  /** The first wrestler. */
  first: SixthemeCharacter;
  /** The second wrestler. */
  second: SixthemeCharacter;
};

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

/** A damaging area, a map, and the friends and foes on it. */
export type Srd35AimInput = {
  /** The spell. It has damage, and an area that is not SHAPED. */
  spell: Srd35SpellInput | DocumentRef;
  /** Its caster level. From 1 to 40. */
  casterLevel: number;
  /** Where the caster stands. The caster is spared, unless listed as a friend that the spell cannot harm. */
  casterSquare: Srd35SquareInput;
  /** Those to damage, each with its square. 1 to 50 items. */
  foes: ReadonlyArray<Srd35TargetInput>;
  /** Those to spare, each with its square. Their saves are not needed. At most 50 items. */
  friends?: ReadonlyArray<Srd35TargetInput> | null;
  /** The save DC, needed if it allows a save. From -100 to 200. */
  dc?: number | null;
  /** A modifier to caster level checks against spell resistance. From -100 to 100. */
  penetration?: number;
  /** The feats that it will be cast with. At most 9 items. */
  metamagic?: ReadonlyArray<Srd35Metamagic> | null;
  /** How many squares wide the caster is. From 1 to 8. */
  casterSpace?: number;
  /** Thin walls, along grid lines. At most 500 items. */
  walls?: ReadonlyArray<Srd35WallInput> | null;
  /** Squares filled by rock or a pillar. At most 5,000 items. */
  solidSquares?: ReadonlyArray<Srd35SquareInput> | null;
  /** How many placements to give, at most. From 1 to 20. */
  first?: number;
};

export type Srd35AimResolution = Resolution & {
  result: Srd35AimResult;
};

/** The best placements that harm no friend. */
export type Srd35AimResult = {
  /** The best first, each with other foes. Empty if no foe can be reached without harming a friend. */
  placements: Array<Srd35Placement>;
  /** False if the map was too large to search whole. The likeliest placements are tried first. */
  complete: boolean;
};

/** One of the nine alignments. */
export type Srd35Alignment = "LAWFUL_GOOD" | "NEUTRAL_GOOD" | "CHAOTIC_GOOD" | "LAWFUL_NEUTRAL" | "NEUTRAL" | "CHAOTIC_NEUTRAL" | "LAWFUL_EVIL" | "NEUTRAL_EVIL" | "CHAOTIC_EVIL";

/** A figure. "2, and 1 more for every three levels past the third" is base 2, step 1, levels 3, afterLevel 3. */
export type Srd35Amount = {
  /** Its fixed part. From 0 to 1,000. */
  base: number;
  /** Added for every `levels` caster levels. From 0 to 100. */
  step: number;
  /** How many caster levels make a step. From 1 to 10. */
  levels: number;
  /** The caster level that steps are counted from. From 0 to 20. */
  afterLevel: number;
  /** The caster level past which it stops growing. From 1 to 40. */
  maxLevel: number | null;
  /** The least that it comes to, dice aside. From 0 to 100. */
  atLeast: number;
  /** How many dice are added. From 0 to 20. */
  dice: number;
  /** How many more for each caster level. From 0 to 2. */
  dicePerLevel: number;
  /** Their sides. From 2 to 100. */
  sides: number | null;
};

/** A figure. "2, and 1 more for every three levels past the third" is base 2, step 1, levels 3, afterLevel 3. */
export type Srd35AmountInput = {
  /** Its fixed part. From 0 to 1,000. */
  base?: number;
  /** Added for every `levels` caster levels. From 0 to 100. */
  step?: number;
  /** How many caster levels make a step. From 1 to 10. */
  levels?: number;
  /** The caster level that steps are counted from. From 0 to 20. */
  afterLevel?: number;
  /** The caster level past which it stops growing. From 1 to 40. */
  maxLevel?: number | null;
  /** The least that it comes to, dice aside. From 0 to 100. */
  atLeast?: number;
  /** How many dice are added. From 0 to 20. */
  dice?: number;
  /** How many more for each caster level. From 0 to 2. */
  dicePerLevel?: number;
  /** Their sides. From 2 to 100. */
  sides?: number | null;
};

/** What a lasting spell is on. */
export type Srd35Anchor = "CREATURES" | "AREA";

/** A spell that needs no sheet: from a scroll, a wand, a monster, or a charge that was held. */
export type Srd35ApplySpellInput = {
  /** The spell. */
  spell: Srd35SpellInput | DocumentRef;
  /** Its caster level. From 1 to 40. */
  casterLevel: number;
  /** Its targets, or those in its area. At most 200 items. */
  targets: ReadonlyArray<Srd35TargetInput>;
  /** The save DC, needed if it allows a save. A harmless spell does without, unless someone saves. From -100 to 200. */
  dc?: number | null;
  /** The caster's attack bonus, needed for a ray or an unwelcome touch. From -100 to 100. */
  attackBonus?: number | null;
  /** A modifier to caster level checks against spell resistance. From -100 to 100. */
  penetration?: number;
  /** The feats that the spell was cast or stored with. `dc` already counts any heightening. At most 9 items. */
  metamagic?: ReadonlyArray<Srd35Metamagic> | null;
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
  /** Whether a touch spell has touched nobody, and is held for another try. */
  chargeHeld: boolean;
  /** The healing of all of them together. */
  totalHealing: number;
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
  /** Whether nothing solid stands between the caster and it. A teleportation does without. */
  lineOfEffect?: boolean;
  /** Whether someone or something is already there. */
  occupied?: boolean;
  /** Whether it is on a surface that can bear what appears. */
  supported?: boolean;
};

/** What a spell may find in its way. */
export type Srd35Being = "LIVING" | "UNDEAD" | "CONSTRUCT" | "OBJECT";

/** A rectangle of a shaped area. */
export type Srd35Block = {
  /** The column of its north-west square. From -500 to 500. */
  x: number;
  /** The row of its north-west square. From -500 to 500. */
  y: number;
  /** Its squares from west to east. From 1 to 40. */
  width: number;
  /** Its squares from north to south. From 1 to 40. */
  depth: number;
};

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

/** How many hit dice of creatures a spell can affect in all, or hit points. Those that do not fit are spared. */
export type Srd35Capacity = {
  /** How many. */
  amount: Srd35Amount;
  /** Whether hit points are counted, and not hit dice. */
  inHitPoints: boolean;
  /** Whether those with the fewest go first. Then come the nearest on a map, or else the first listed. */
  weakestFirst: boolean;
  /** Whether, with no map, those with the least `distance` from the caster come before the others. */
  nearestFirst: boolean;
  /** Whether the first that does not fit ends the choosing, so that all who follow it are spared too. */
  stopsWhenExceeded: boolean;
};

/** How many hit dice of creatures a spell can affect in all, or hit points. Those that do not fit are spared. */
export type Srd35CapacityInput = {
  /** How many. */
  amount: Srd35AmountInput;
  /** Whether hit points are counted, and not hit dice. */
  inHitPoints?: boolean;
  /** Whether those with the fewest go first. Then come the nearest on a map, or else the first listed. */
  weakestFirst?: boolean;
  /** Whether, with no map, those with the least `distance` from the caster come before the others. */
  nearestFirst?: boolean;
  /** Whether the first that does not fit ends the choosing, so that all who follow it are spared too. */
  stopsWhenExceeded?: boolean;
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
  caster: Srd35CasterInput | DocumentRef;
  /** The spell. */
  spell: Srd35SpellInput | DocumentRef;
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
  /** The feats to cast it with. Of a prepared spell's copies, they pick the one that was prepared so. At most 9 items. */
  metamagic?: ReadonlyArray<Srd35Metamagic> | null;
  /** With HEIGHTEN, the level to raise it to. From 0 to 9. */
  heightenTo?: number | null;
  /** What the caster can do, and has to hand. */
  means?: Srd35MeansInput | null;
  /** What the caster has already done this round. */
  turn?: Srd35TurnInput | null;
  /** Whether the caster still holds a touch spell, which this casting dissipates. */
  holdingCharge?: boolean;
  /** What disturbs the casting, casting defensively included: one check each, in this order. A spell cast as a free action provokes nothing, and needs no check to be cast defensively. At most 20 items. */
  distractions?: ReadonlyArray<Srd35DisturbanceInput> | null;
  /** The targets, or those in the area. With a `layout`, everyone on the map. At most 200 items. */
  targets?: ReadonlyArray<Srd35TargetInput> | null;
  /** How far from the caster the origin of an area, or the spot where an effect appears, is. */
  distance?: Srd35DistanceInput | null;
  /** Whether nothing solid stands between the caster and that place. Teleportations and `remote` spells pass. */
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
  /** The most rounds that it lasts, lingering included, if it has a bound. Keep a rolled one from the caster. */
  durationRounds: number | null;
  /** Whether a touch spell has touched nobody, and is held for another try. */
  chargeHeld: boolean;
  /** The healing of all the targets together. */
  totalHealing: number;
  /** The feats that it was cast with. */
  metamagic: Array<Srd35Metamagic>;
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
  /** The schools of the feat Spell Focus, which adds 1 to their DCs. At most 8 items. */
  spellFocus: Array<Srd35School>;
  /** Those of them that Greater Spell Focus adds 1 more to. At most 8 items. */
  greaterSpellFocus: Array<Srd35School>;
  /** The feat that adds 2 to checks against spell resistance. */
  spellPenetration: boolean;
  /** The feat that adds 2 more. */
  greaterSpellPenetration: boolean;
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
  known?: ReadonlyArray<Srd35KnownSpellInput | DocumentRef> | null;
  /** The spells prepared and not yet cast, one entry for each copy. At most 200 items. */
  prepared?: ReadonlyArray<Srd35PreparedSpellInput | DocumentRef> | null;
  /** The slots used. At most 200 items. */
  spent?: ReadonlyArray<Srd35SpentSlotInput> | null;
  /** The spells that a wizard failed to understand. At most 200 items. */
  failedStudies?: ReadonlyArray<Srd35FailedStudyInput> | null;
  /** The schools of the feat Spell Focus, which adds 1 to their DCs. At most 8 items. */
  spellFocus?: ReadonlyArray<Srd35School> | null;
  /** Those of them that Greater Spell Focus adds 1 more to. At most 8 items. */
  greaterSpellFocus?: ReadonlyArray<Srd35School> | null;
  /** The feat that adds 2 to checks against spell resistance. */
  spellPenetration?: boolean;
  /** The feat that adds 2 more. */
  greaterSpellPenetration?: boolean;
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
  caster: Srd35CasterInput | DocumentRef;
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
  /** The save DC that a DISTRACTING_SPELL has, or would have. It counts if the spell deals no damage. From -100 to 200. */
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

/** A creature's state. Those from STRENGTH_DAMAGE on come with an amount. */
export type Srd35Condition = "ASLEEP" | "BANISHED" | "BLINDED" | "CALMED" | "CHARMED" | "COMATOSE" | "COMPELLED" | "CONFUSED" | "CURSED" | "DAZED" | "DAZZLED" | "DEAD" | "DEAFENED" | "DISABLED" | "DISEASED" | "DOMINATED" | "DYING" | "ENTANGLED" | "EXHAUSTED" | "FASCINATED" | "FATIGUED" | "FEEBLEMINDED" | "FRIGHTENED" | "GRAPPLING" | "HASTED" | "IMMOBILIZED" | "IN_STASIS" | "INVISIBLE" | "NAUSEATED" | "PANICKED" | "PARALYZED" | "PETRIFIED" | "PINNED" | "POISONED" | "POLYMORPHED" | "PRONE" | "SHAKEN" | "SICKENED" | "SLOWED" | "STUNNED" | "UNCONSCIOUS" | "STRENGTH_DAMAGE" | "DEXTERITY_DAMAGE" | "CONSTITUTION_DAMAGE" | "INTELLIGENCE_DAMAGE" | "WISDOM_DAMAGE" | "CHARISMA_DAMAGE" | "NEGATIVE_LEVELS" | "TEMPORARY_HIT_POINTS" | "MISS_CHANCE" | "DAMAGE_REDUCTION" | "SPELL_RESISTANCE" | "ENERGY_RESISTANCE" | "ENERGY_PROTECTION";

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
  /** Whether a dispel can end the spell. A summoned object stays all the same. */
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
  caster: Srd35CasterInput | DocumentRef;
  /** The spell. */
  spell: Srd35SpellInput | DocumentRef;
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
  /** The feats to cast it with. Of a prepared spell's copies, they pick the one that was prepared so. At most 9 items. */
  metamagic?: ReadonlyArray<Srd35Metamagic> | null;
  /** With HEIGHTEN, the level to raise it to. From 0 to 9. */
  heightenTo?: number | null;
  /** What the caster can do, and has to hand. */
  means?: Srd35MeansInput | null;
  /** What the caster has already done this round. */
  turn?: Srd35TurnInput | null;
  /** Whether the caster still holds a touch spell, which this casting dissipates. */
  holdingCharge?: boolean;
  /** What disturbs the casting, casting defensively included: one check each, in this order. A spell cast as a free action provokes nothing, and needs no check to be cast defensively. At most 20 items. */
  distractions?: ReadonlyArray<Srd35DisturbanceInput> | null;
  /** The opponent's spell. */
  opposing: Srd35OpposingSpellInput | DocumentRef;
  /** How it is countered. */
  method?: Srd35CounterMethod;
  /** Whether the caster readied an action against this very opponent. */
  readied?: boolean;
  /** How far the opponent is. Absent: within range. */
  distance?: Srd35DistanceInput | null;
  /** Whether nothing solid stands between the caster and the opponent. */
  lineOfEffect?: boolean;
  /** From the dispelling spell's description: its check must reach this plus the opposing caster level. From -100 to 200. */
  dispelBaseDc?: number;
  /** From the same description: the most caster levels that count on its check. At 10, `spell` may say more. From 1 to 40. */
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

/** A creature's type. */
export type Srd35CreatureType = "ABERRATION" | "ANIMAL" | "CONSTRUCT" | "DRAGON" | "ELEMENTAL" | "FEY" | "GIANT" | "HUMANOID" | "MAGICAL_BEAST" | "MONSTROUS_HUMANOID" | "OOZE" | "OUTSIDER" | "PLANT" | "UNDEAD" | "VERMIN";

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
export type Srd35Distance = {
  /** The length in metres. From 0 to 1,500,000. */
  meters: number | null;
  /** The length in feet. From 0 to 5,000,000. */
  feet: number | null;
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
  /** The save DC that a DISTRACTING_SPELL has, or would have. It counts if the spell deals no damage. From -100 to 200. */
  saveDc?: number | null;
  /** False for an injury neither during nor in response to the casting, or continuous damage that has stopped. */
  duringCasting?: boolean;
};

/** A cleric's domain. */
export type Srd35Domain = "AIR" | "ANIMAL" | "CHAOS" | "DEATH" | "DESTRUCTION" | "EARTH" | "EVIL" | "FIRE" | "GOOD" | "HEALING" | "KNOWLEDGE" | "LAW" | "LUCK" | "MAGIC" | "PLANT" | "PROTECTION" | "STRENGTH" | "SUN" | "TRAVEL" | "TRICKERY" | "WAR" | "WATER";

/** A spell in effect, some time after its casting. */
export type Srd35DurationInput = {
  /** Its duration. Once a variable one is rolled, send its rounds, less any lingering, as a fixed `amount`. */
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
  /** Whether the caster has a hand free for gestures. */
  casterHasFreeHand?: boolean;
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
  /** Its whole duration, lingering included; null if nothing bounds it. */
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
export type Srd35Effect = {
  /** The spell's name. 1 to 80 characters. */
  spell: string;
  /** A name shared by different spells that have the same effect. Absent: as for the spell's other castings. 1 to 80 characters. */
  similarTo: string | null;
  /** Its strength, or what it adds or takes away. Of similar effects, the one furthest from 0 is the strongest. From -100,000 to 100,000. */
  amount: number;
  /** What this casting did, for a spell that can have different results. 1 to 80 characters. */
  result: string | null;
  /** Whether it is instantaneous. */
  instantaneous: boolean;
  /** Spells whose effect is the opposite of its own, and which apply all the same. At most 10 items, each 1 to 80 characters. */
  opposes: Array<string>;
  /** Spells that its description says it cancels, and is cancelled by. At most 10 items, each 1 to 80 characters. */
  cancels: Array<string>;
  /** Spells that are of no use while it lasts, if they were cast before it. At most 10 items, each 1 to 80 characters. */
  makesIrrelevant: Array<string>;
  /** The condition that it imposes. A casting that imposes several is listed once for each, in a row. */
  condition: Srd35Condition | null;
  /** How long it lasts, if it has a bound. Its verdict repeats this. From 0 to 2,000,000,000. */
  rounds: number | null;
};

/** One casting of a spell. */
export type Srd35EffectInput = {
  /** The spell's name. 1 to 80 characters. */
  spell: string;
  /** A name shared by different spells that have the same effect. Absent: as for the spell's other castings. 1 to 80 characters. */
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
  /** The condition that it imposes. A casting that imposes several is listed once for each, in a row. */
  condition?: Srd35Condition | null;
  /** How long it lasts, if it has a bound. Its verdict repeats this. From 0 to 2,000,000,000. */
  rounds?: number | null;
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
  /** Its condition, as given. */
  condition: Srd35Condition | null;
  /** How long it lasts, as given. */
  rounds: number | null;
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

/** What keeps a caster from preparing. DARKNESS hinders only a wizard who has to read. */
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

/** Something that has no hold on a creature. */
export type Srd35Immunity = "ACID" | "COLD" | "ELECTRICITY" | "FIRE" | "SONIC" | "ABILITY_DAMAGE" | "PHYSICAL_ABILITY_DAMAGE" | "CRITICAL_HITS" | "DEATH" | "DISEASE" | "ENERGY_DRAIN" | "FATIGUE" | "FEAR" | "FORTITUDE_EFFECTS" | "MIND_AFFECTING" | "NECROMANCY" | "PARALYSIS" | "PETRIFICATION" | "POISON" | "POLYMORPH" | "SIGHT" | "SLEEP" | "STUNNING";

/** A kind of carried item, from the most exposed to the least. */
export type Srd35ItemKind = "SHIELD" | "ARMOR" | "MAGIC_HEADGEAR" | "HELD_ITEM" | "MAGIC_CLOAK" | "STOWED_WEAPON" | "MAGIC_BRACERS" | "MAGIC_CLOTHING" | "MAGIC_JEWELRY" | "ANYTHING_ELSE";

/** A spell in a spellbook or a repertoire, or a researched one that a divine caster has been taught. */
export type Srd35KnownSpell = {
  /** A spell of the compendium, by its id or its English or French name, in place of `name`. 1 to 80 characters. */
  id: string | null;
  /** Its name. Required without `id`. 1 to 80 characters. */
  name: string;
  /** Its level for this caster, without any metamagic. An `id` gives it, unless the class lists disagree. From 0 to 9. */
  level: number;
  /** Its school. */
  school: Srd35School | null;
  /** Whether a wizard knows it but has lost the book that it was in. */
  lost: boolean;
};

/** A spell in a spellbook or a repertoire, or a researched one that a divine caster has been taught. */
export type Srd35KnownSpellInput = {
  /** A spell of the compendium, by its id or its English or French name, in place of `name`. 1 to 80 characters. */
  id?: string | null;
  /** Its name. Required without `id`. 1 to 80 characters. */
  name?: string | null;
  /** Its level for this caster, without any metamagic. An `id` gives it, unless the class lists disagree. From 0 to 9. */
  level?: number | null;
  /** Its school. */
  school?: Srd35School | null;
  /** Whether a wizard knows it but has lost the book that it was in. */
  lost?: boolean | null;
};

/** A map, and where an area is placed on it. */
export type Srd35Layout = {
  /** The point of origin. That of a cone or line is a corner of the caster's square. */
  origin: Srd35Point;
  /** Where a cone or a line points. */
  direction: Srd35Direction | null;
  /** For a line at any angle, an intersection that it points at, in place of `direction`. */
  toward: Srd35Point | null;
  /** The rectangles of a SHAPED area, all within 60 squares of the origin. At most 100 items. */
  blocks: Array<Srd35Block>;
  /** Where the caster stands: it sets range, line of effect, and the side of a wall that the origin is on. */
  casterSquare: Srd35Square | null;
  /** How many squares wide the caster is. `casterSquare` is then the north-west one. From 1 to 8. */
  casterSpace: number;
  /** Thin walls, along grid lines. Fog and darkness stop nothing, and are left out. At most 500 items. */
  walls: Array<Srd35Wall>;
  /** Squares filled by rock or a pillar. At most 5,000 items. */
  solidSquares: Array<Srd35Square>;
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
  /** How many squares wide the caster is. `casterSquare` is then the north-west one. From 1 to 8. */
  casterSpace?: number;
  /** Thin walls, along grid lines. Fog and darkness stop nothing, and are left out. At most 500 items. */
  walls?: ReadonlyArray<Srd35WallInput> | null;
  /** Squares filled by rock or a pillar. At most 5,000 items. */
  solidSquares?: ReadonlyArray<Srd35SquareInput> | null;
};

/** One half of an alignment that is not neutral. */
export type Srd35Leaning = "CHAOTIC" | "EVIL" | "GOOD" | "LAWFUL";

/** A wizard who studies a spell, to copy it. */
export type Srd35LearnSpellInput = {
  /** The wizard's sheet. */
  caster: Srd35CasterInput | DocumentRef;
  /** The spell. */
  spell: Srd35SpellInput | DocumentRef;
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
  caster: Srd35CasterInput | DocumentRef;
  /** A wizard's two spells, or those that the table adds for a bard or sorcerer. A divine caster picks none. At most 50 items. */
  spells?: ReadonlyArray<Srd35NewSpellInput | DocumentRef> | null;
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
export type Srd35Listing = {
  /** The spell's level there. From 0 to 9. */
  level: number;
  /** The class whose list has it. */
  characterClass: Srd35Class | null;
  /** The domain that has it. */
  domain: Srd35Domain | null;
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

/** A feat that alters a spell, for a higher slot. */
export type Srd35Metamagic = "EMPOWER" | "ENLARGE" | "EXTEND" | "HEIGHTEN" | "MAXIMIZE" | "QUICKEN" | "SILENT" | "STILL" | "WIDEN";

/** What spoiled a casting. */
export type Srd35Mishap = "ARMOR" | "DEAFNESS";

/** A bonus, or a penalty. */
export type Srd35Modifier = {
  /** The spell, item or circumstance that gives it. Two of one source and one type never add up. 1 to 80 characters. */
  source: string;
  /** Its size: negative for a penalty. From -1,000 to 1,000. */
  value: number;
  /** Its type. */
  type: Srd35BonusType;
  /** The roll or score that it changes, when the list covers several. "WILL against FEAR" is a case of "WILL". 1 to 80 characters. */
  appliesTo: string | null;
  /** How long it lasts, if it has a bound. Its verdict repeats this. From 0 to 2,000,000,000. */
  rounds: number | null;
  /** Spells that its source cancels, and is cancelled by. All the modifiers of both castings then go. At most 10 items, each 1 to 80 characters. */
  cancels: Array<string>;
};

/** A bonus, or a penalty. */
export type Srd35ModifierInput = {
  /** The spell, item or circumstance that gives it. Two of one source and one type never add up. 1 to 80 characters. */
  source: string;
  /** Its size: negative for a penalty. From -1,000 to 1,000. */
  value: number;
  /** Its type. */
  type?: Srd35BonusType;
  /** The roll or score that it changes, when the list covers several. "WILL against FEAR" is a case of "WILL". 1 to 80 characters. */
  appliesTo?: string | null;
  /** How long it lasts, if it has a bound. Its verdict repeats this. From 0 to 2,000,000,000. */
  rounds?: number | null;
  /** Spells that its source cancels, and is cancelled by. All the modifiers of both castings then go. At most 10 items, each 1 to 80 characters. */
  cancels?: ReadonlyArray<string> | null;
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
  /** The place in the list, from 0, of the one that counts in its stead, or that cancels it. */
  outdoneBy: number | null;
  /** How long it lasts, as given. */
  rounds: number | null;
};

/** Where an alignment stands between good and evil. */
export type Srd35Morality = "GOOD" | "NEUTRAL" | "EVIL";

/** A spell chosen on gaining a level. */
export type Srd35NewSpellInput = {
  /** A spell of the compendium, by its id or its English or French name, in place of `name`. 1 to 80 characters. */
  id?: string | null;
  /** Its name. Required without `id`. 1 to 80 characters. */
  name?: string | null;
  /** Its level for this caster, without any metamagic. An `id` gives it, unless the class lists disagree. From 0 to 9. */
  level?: number | null;
  /** Its school, needed for a specialist wizard. */
  school?: Srd35School | null;
  /** Whether it is on the class's list. With an `id`, the compendium must agree. */
  onClassList?: boolean | null;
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
  /** A spell of the compendium, by its id or its English or French name, in place of `name`. 1 to 80 characters. */
  id?: string | null;
  /** Its name. Required without `id`. 1 to 80 characters. */
  name?: string | null;
  /** Its level for this caster, without any metamagic. An `id` gives it, unless the class lists disagree. From 0 to 9. */
  level?: number | null;
  /** Its caster level with any adjustment, needed for DISPEL. From 1 to 40. */
  casterLevel?: number | null;
  /** What it is. Only a SPELL can be countered. */
  kind?: Srd35PowerKind | null;
  /** The other spells that, by its description or theirs, counter it. At most 10 items, each 1 to 80 characters. */
  counteredBy?: ReadonlyArray<string> | null;
};

/** One way to place the area. */
export type Srd35Placement = {
  /** The map with the area placed, as `cast` takes it. */
  layout: Srd35Layout;
  /** The mean damage to the foes together, after resistance, saves and immunities. */
  expectedDamage: number;
  /** The places in `foes`, from 0, of those that it can damage. */
  foes: Array<number>;
};

/** An intersection of the grid: the north-west corner of the square with the same numbers. */
export type Srd35Point = {
  /** Its grid line, growing to the east. From -500 to 500. */
  x: number;
  /** Its grid line, growing to the south. From -500 to 500. */
  y: number;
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
  caster: Srd35CasterInput | DocumentRef;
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
  /** A spell of the compendium, by its id or its English or French name, in place of `name`. 1 to 80 characters. */
  id: string | null;
  /** Its name. Required without `id`. 1 to 80 characters. */
  name: string;
  /** Its level for this caster, without any metamagic. An `id` gives it, unless the class lists disagree. From 0 to 9. */
  level: number;
  /** The level of the slot that holds it. Absent: the spell's own, with what its metamagic adds. From 0 to 9. */
  slotLevel: number | null;
  /** Whether it is in a cleric's domain slot. */
  domainSlot: boolean;
  /** The feats that it was prepared with. At most 9 items. */
  metamagic: Array<Srd35Metamagic>;
  /** With HEIGHTEN, the level that it was raised to. From 0 to 9. */
  heightenTo: number | null;
};

/** One prepared copy of a spell. */
export type Srd35PreparedSpellInput = {
  /** A spell of the compendium, by its id or its English or French name, in place of `name`. 1 to 80 characters. */
  id?: string | null;
  /** Its name. Required without `id`. 1 to 80 characters. */
  name?: string | null;
  /** Its level for this caster, without any metamagic. An `id` gives it, unless the class lists disagree. From 0 to 9. */
  level?: number | null;
  /** The level of the slot that holds it. Absent: the spell's own, with what its metamagic adds. From 0 to 9. */
  slotLevel?: number | null;
  /** Whether it is in a cleric's domain slot. */
  domainSlot?: boolean | null;
  /** The feats that it was prepared with. At most 9 items. */
  metamagic?: ReadonlyArray<Srd35Metamagic> | null;
  /** With HEIGHTEN, the level that it was raised to. From 0 to 9. */
  heightenTo?: number | null;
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
  caster?: Srd35CasterInput | DocumentRef | null;
  /** Whether the level lost is one of that sheet's class. */
  losesClassLevel?: boolean;
  /** False where the spell's own description does not bring back the prepared spells that death erased. */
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
  /** The spells that a bard or sorcerer knew only by the level lost: the last of their level in `known`. */
  spellsForgotten: Array<string>;
};

/** A spell's range. */
export type Srd35Range = {
  /** The range line. */
  kind: Srd35RangeKind;
  /** The length of a FIXED range, or the caster's reach for TOUCH (absent: 1.5 m). */
  length: Srd35Distance | null;
  /** Whether a FIXED length counts once for each caster level. */
  perLevel: boolean;
};

/** A spell's range. */
export type Srd35RangeInput = {
  /** The range line. */
  kind: Srd35RangeKind;
  /** The length of a FIXED range, or the caster's reach for TOUCH (absent: 1.5 m). */
  length?: Srd35DistanceInput | null;
  /** Whether a FIXED length counts once for each caster level. */
  perLevel?: boolean;
};

/** A spell's range line. */
export type Srd35RangeKind = "PERSONAL" | "TOUCH" | "CLOSE" | "MEDIUM" | "LONG" | "UNLIMITED" | "FIXED";

/** A bard or a sorcerer at the start of the day. */
export type Srd35RecoverInput = {
  /** The sheet. */
  caster: Srd35CasterInput | DocumentRef;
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
  caster: Srd35CasterInput | DocumentRef;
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

/** The form of an area. SHAPED is one that the caster builds out of blocks. A CUBE is centred on its origin. */
export type Srd35Shape = "SPHERE" | "CONE" | "CYLINDER" | "LINE" | "SHAPED" | "CUBE";

/** What a creature is to the caster. */
export type Srd35Side = "ALLY" | "FOE";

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

/** The damage that a spell deals to some targets, in place of its usual one. */
export type Srd35SpecialDamage = {
  /** Those targets. */
  only: Srd35TargetFilter;
  /** Their dice. Absent: the usual ones. */
  damage: Srd35SpellDamage | null;
  /** The share of the roll that they take, before any save. From 1 to 400. */
  percent: number;
};

/** The damage that a spell deals to some targets, in place of its usual one. */
export type Srd35SpecialDamageInput = {
  /** Those targets. */
  only: Srd35TargetFilterInput;
  /** Their dice. Absent: the usual ones. */
  damage?: Srd35SpellDamageInput | null;
  /** The share of the roll that they take, before any save. From 1 to 400. */
  percent?: number;
};

/** A spell's entry. Give its `id`, or at least a name and a level: what is left out is not checked. */
export type Srd35Spell = {
  /** An entry of the compendium, by its id or its English or French name. Other fields given override it. 1 to 80 characters. */
  id: string | null;
  /** What it is called. Required without `id`. 1 to 80 characters. */
  name: string;
  /** How much of it arbitre resolves. */
  automation: Automation;
  /** What arbitre does not resolve of it, in one line. 1 to 300 characters. */
  leftToReferee: string | null;
  /** Its level for this caster, who is then taken to have it on the class list. Give this or `levels`. From 0 to 9. */
  level: number | null;
  /** Its whole level line. At most 29 items. */
  levels: Array<Srd35Listing>;
  /** Its school. */
  school: Srd35School | null;
  /** Its branch of that school. */
  subschool: Srd35Subschool | null;
  /** Its descriptors. At most 19 items. */
  descriptors: Array<Srd35Descriptor>;
  /** Given for a spell that a prepared one can be converted into. */
  family: Srd35SpellFamily | null;
  /** Whether it is a divine spell that someone invented: only those who have it in `known` can use it. */
  researched: boolean;
  /** Whether it can counter as dispel magic does. A spell whose description fits one needs no such word. */
  dispels: boolean;
  /** The most caster levels that count on its dispel check. From 1 to 40. */
  dispelMaxLevel: number | null;
  /** The names of the other spells that it counters and cancels. At most 10 items, each 1 to 80 characters. */
  counters: Array<string>;
  /** Its components. */
  components: Srd35SpellComponents;
  /** Its casting time. */
  castingTime: Srd35SpellCastingTime;
  /** Its range. */
  range: Srd35Range | null;
  /** Its area. Without one, a spell is cast on chosen targets, unless it is a ray, triggered or untargeted. */
  area: Srd35SpellArea | null;
  /** Whether that area is centred on the caster. */
  aroundCaster: boolean;
  /** Whether it strikes later, as a trap, a wall or a weapon does. Its targets are then those who set it off. */
  triggered: boolean;
  /** Whether it is placed within range and strikes whoever is there, seen or not, as a flaming sphere does. */
  untargeted: boolean;
  /** Whether it works from afar, with no sight or line of effect. With no range, it also reaches other planes. */
  remote: boolean;
  /** Whether it is a ray. */
  ray: boolean;
  /** Whether it is a touch spell for several willing subjects, whose charge cannot be held. */
  severalSubjects: boolean;
  /** What it can affect. If it damages objects, a natural 1 on the save exposes an item. */
  subjects: Srd35Subjects;
  /** Whether it works on willing subjects only. */
  willingOnly: boolean;
  /** Whether its save and resistance lines are marked harmless. */
  harmless: boolean;
  /** Whether it hinders its subjects in some way other than damage or a save, which makes it an attack. */
  hampers: boolean;
  /** Whether it has an obvious physical effect. If not, a subject who saves only feels a tingle. */
  visibleEffect: boolean;
  /** Its duration. */
  duration: Srd35SpellDuration | null;
  /** Its saving throw; absent if it allows none. */
  save: Srd35SpellSave | null;
  /** Whether spell resistance applies. */
  spellResistance: boolean;
  /** Its damage. */
  damage: Srd35SpellDamage | null;
  /** With a PARTIAL save, the damage on a success. Absent: the save spares something else than damage. */
  partialDamage: Srd35SpellDamage | null;
  /** The energy of its damage. Absent: that of its descriptors, if they name one. */
  energy: Srd35Energy | null;
  /** Whether only half of the damage is of that energy. */
  halfEnergy: boolean;
  /** More damage, of no energy, for a spell that allows no save. */
  plainDamage: Srd35SpellDamage | null;
  /** Other damage for some targets. The first that fits is used. At most 5 items. */
  specialDamage: Array<Srd35SpecialDamage>;
  /** Whether each target after the first takes half of the roll. */
  arcs: boolean;
  /** Whether its damage stops short of a target's last hit point. */
  leavesOneHitPoint: boolean;
  /** Whether a target that it leaves at 0 hit points or fewer is dead. It harms nothing that a target carries. */
  destroysAtZero: boolean;
  /** Whether it is positive or negative energy, which the incorporeal cannot ignore. Nor can they ignore force. */
  hurtsIncorporeal: boolean;
  /** The hit points that it cures. */
  healing: Srd35SpellDamage | null;
  /** Whether its healing damages the undead, with a save for half, or its damage heals them. */
  reversedOnUndead: boolean;
  /** How many missiles or rays it shares among its targets. Each deals the damage. */
  missiles: Srd35Amount | null;
  /** How many targets it can have. */
  maxTargets: Srd35Amount | null;
  /** Whether the caster comes on top of that number, as in "you and one creature for every three levels". */
  plusCaster: boolean;
  /** How many hit dice it can affect in all. */
  capacity: Srd35Capacity | null;
  /** The targets that it can affect. One whose type or side is not given is taken to fit. */
  only: Srd35TargetFilter | null;
  /** The immunities that stop all of it, besides those that its school, descriptors and save imply. At most 23 items. */
  stoppedBy: Array<Srd35Immunity>;
  /** Whether it only looks at its subjects, as deathwatch does, so that no immunity hides them. */
  observes: boolean;
  /** A save that comes before the other, and negates all. */
  firstSave: Srd35SaveKind | null;
  /** The conditions, bonuses and penalties that it gives or ends. At most 20 items. */
  effects: Array<Srd35SpellEffect>;
  /** Further parts, which each target meets one after the other. At most 8 items. */
  strikes: Array<Srd35Strike>;
  /** Whether a die picks one strike for each target. It has one more face, which picks two. */
  randomStrikes: boolean;
  /** The version that the caster chooses, or the later use to resolve: one that its effects or strikes name. 1 to 80 characters. */
  version: string | null;
};

/** A spell's area line. */
export type Srd35SpellArea = {
  /** Its form. */
  shape: Srd35Shape;
  /** A sphere's or cylinder's radius, a cone's or line's length, or a cube's side: 1.5 to 90 m, or 5 to 300 feet. */
  size: Srd35Distance | null;
  /** How a sphere or cone fills. Another shape may be an EMANATION, but not a SPREAD. */
  propagation: Srd35Propagation;
  /** The height of a cylinder. */
  height: Srd35Distance | null;
  /** For SHAPED, how many cubes of 3 m the spell gives, if they are to be counted. From 1 to 100. */
  blocks: number | null;
};

/** A spell's area line. */
export type Srd35SpellAreaInput = {
  /** Its form. */
  shape?: Srd35Shape;
  /** A sphere's or cylinder's radius, a cone's or line's length, or a cube's side: 1.5 to 90 m, or 5 to 300 feet. */
  size?: Srd35DistanceInput | null;
  /** How a sphere or cone fills. Another shape may be an EMANATION, but not a SPREAD. */
  propagation?: Srd35Propagation;
  /** The height of a cylinder. */
  height?: Srd35DistanceInput | null;
  /** For SHAPED, how many cubes of 3 m the spell gives, if they are to be counted. From 1 to 100. */
  blocks?: number | null;
};

/** A spell's casting time: one standard action, unless one field says otherwise. */
export type Srd35SpellCastingTime = {
  /** Whether it is a free action. */
  freeAction: boolean;
  /** A time in full rounds. From 1 to 100. */
  rounds: number | null;
  /** A time in minutes. From 1 to 14,400. */
  minutes: number | null;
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
  spell: Srd35SpellInput | DocumentRef;
  /** How many times. From 1 to 20. */
  copies?: number;
  /** The level of the slot. Absent: the spell's own, with what its metamagic adds. From 0 to 9. */
  slotLevel?: number | null;
  /** Whether it goes in a cleric's domain slot. */
  domainSlot?: boolean;
  /** Given when a wizard prepares it from another's book. */
  borrowed?: Srd35BorrowedBookInput | null;
  /** The feats to prepare it with. At most 9 items. */
  metamagic?: ReadonlyArray<Srd35Metamagic> | null;
  /** With HEIGHTEN, the level to raise it to. From 0 to 9. */
  heightenTo?: number | null;
};

/** A spell's components line. */
export type Srd35SpellComponents = {
  /** V: words spoken in a strong voice. */
  verbal: boolean;
  /** S: gestures, with a free hand. */
  somatic: boolean;
  /** M: something that the casting destroys. */
  material: boolean;
  /** F: a prop that is kept. */
  focus: boolean;
  /** DF: a holy symbol or the like. */
  divineFocus: boolean;
  /** M/DF: a material for an arcane caster, a divine focus for a divine one. */
  materialOrDivineFocus: boolean;
  /** F/DF: a focus for an arcane caster, a divine focus for a divine one. */
  focusOrDivineFocus: boolean;
  /** The listed price of the material; 0 if it is negligible. From 0 to 1,000,000. */
  materialGp: number;
  /** The listed price of the focus; 0 if it is negligible. From 0 to 1,000,000. */
  focusGp: number;
  /** The cost in experience points. From 0 to 1,000,000. */
  xp: number;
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

/** A spell's damage or healing. "1d6 per level, at most 10d6" is sides 6, perLevels 1, maxLevel 10. */
export type Srd35SpellDamage = {
  /** How many dice; with `perLevels`, how many each time. From 0 to 40. */
  count: number;
  /** Their sides. From 2 to 100. */
  sides: number;
  /** Added to the dice; with `perLevels`, each time. From -100 to 100. */
  bonus: number;
  /** The dice and bonus count once for every so many caster levels, and at least once. From 1 to 10. */
  perLevels: number | null;
  /** Whether a part of `perLevels` counts as a whole: one missile at level 1, two at level 3. */
  roundUp: boolean;
  /** Added for each caster level. From 0 to 20. */
  bonusPerLevel: number;
  /** How many caster levels it takes to add `bonusPerLevel` once. From 1 to 10. */
  bonusLevels: number;
  /** The caster level past which the damage stops growing. From 1 to 40. */
  maxLevel: number | null;
};

/** A spell's damage or healing. "1d6 per level, at most 10d6" is sides 6, perLevels 1, maxLevel 10. */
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
  /** How many caster levels it takes to add `bonusPerLevel` once. From 1 to 10. */
  bonusLevels?: number;
  /** The caster level past which the damage stops growing. From 1 to 40. */
  maxLevel?: number | null;
};

/** A spell's duration. The time given is that of a TIMED spell, or the most for CONCENTRATION. */
export type Srd35SpellDuration = {
  /** The duration line. */
  kind: Srd35DurationKind;
  /** The unit of `amount`, `perLevel` and the dice. This game has neither TURNS nor MONTHS. */
  unit: TimeUnit;
  /** A fixed time. From 0 to 10,000. */
  amount: number;
  /** A time for each caster level. From 0 to 100. */
  perLevel: number;
  /** How many caster levels it takes to add `perLevel` once. From 1 to 10. */
  levels: number;
  /** The caster level past which it stops growing. From 1 to 40. */
  maxLevel: number | null;
  /** How many dice are added, for a variable duration. From 0 to 20. */
  dice: number;
  /** Their sides. From 2 to 100. */
  sides: number | null;
  /** What the time is multiplied by, as in 3d6 × 10 minutes. From 1 to 100. */
  multiplier: number;
  /** How long a CONCENTRATION spell goes on once the caster stops. From 0 to 10,000. */
  lingerRounds: number;
  /** The rounds added to that for each caster level. From 0 to 10,000. */
  lingerPerLevel: number;
  /** Whether the caster may end it at will: (D). */
  dismissible: boolean;
  /** Whether it ends once it is used or exhausted. */
  untilDischarged: boolean;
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
  /** How many caster levels it takes to add `perLevel` once. From 1 to 10. */
  levels?: number;
  /** The caster level past which it stops growing. From 1 to 40. */
  maxLevel?: number | null;
  /** How many dice are added, for a variable duration. From 0 to 20. */
  dice?: number;
  /** Their sides. From 2 to 100. */
  sides?: number | null;
  /** What the time is multiplied by, as in 3d6 × 10 minutes. From 1 to 100. */
  multiplier?: number;
  /** How long a CONCENTRATION spell goes on once the caster stops. From 0 to 10,000. */
  lingerRounds?: number;
  /** The rounds added to that for each caster level. From 0 to 10,000. */
  lingerPerLevel?: number;
  /** Whether the caster may end it at will: (D). */
  dismissible?: boolean;
  /** Whether it ends once it is used or exhausted. */
  untilDischarged?: boolean;
};

/** One thing that a spell does to a target: give one of `condition`, `modifies` and `removes`. */
export type Srd35SpellEffect = {
  /** A condition that it imposes. */
  condition: Srd35Condition | null;
  /** What it gives a bonus or a penalty to. At most 12 items. */
  modifies: Array<Srd35Statistic>;
  /** The conditions that it ends. At most 30 items. */
  removes: Array<Srd35Condition>;
  /** The size of the bonus, the penalty or the condition. */
  amount: Srd35Amount | null;
  /** Whether the amount is taken away. */
  penalty: boolean;
  /** The type of the bonus or penalty. */
  type: Srd35BonusType;
  /** Given if the bonus or penalty counts only against such foes or effects. */
  against: Srd35Descriptor | null;
  /** How long it lasts. Absent: as the spell, but death, ability damage and instantaneous results stay. */
  duration: Srd35SpellDuration | null;
  /** Whether its duration is added to that of the effect before it. */
  follows: boolean;
  /** Whether its duration is one that the spell's duration line stands for, so that EXTEND doubles it. */
  extendable: boolean;
  /** The save that brings it. */
  upon: Srd35Upon;
  /** The targets that it applies to. Absent: all. */
  only: Srd35TargetFilter | null;
  /** Given if it applies only when the spell has one of these numbers of targets. At most 10 items, each from 1 to 200. */
  targetCounts: Array<number>;
  /** The version of the spell that it belongs to. Absent: all. 1 to 80 characters. */
  version: string | null;
};

/** One thing that a spell does to a target: give one of `condition`, `modifies` and `removes`. */
export type Srd35SpellEffectInput = {
  /** A condition that it imposes. */
  condition?: Srd35Condition | null;
  /** What it gives a bonus or a penalty to. At most 12 items. */
  modifies?: ReadonlyArray<Srd35Statistic> | null;
  /** The conditions that it ends. At most 30 items. */
  removes?: ReadonlyArray<Srd35Condition> | null;
  /** The size of the bonus, the penalty or the condition. */
  amount?: Srd35AmountInput | null;
  /** Whether the amount is taken away. */
  penalty?: boolean;
  /** The type of the bonus or penalty. */
  type?: Srd35BonusType;
  /** Given if the bonus or penalty counts only against such foes or effects. */
  against?: Srd35Descriptor | null;
  /** How long it lasts. Absent: as the spell, but death, ability damage and instantaneous results stay. */
  duration?: Srd35SpellDurationInput | null;
  /** Whether its duration is added to that of the effect before it. */
  follows?: boolean;
  /** Whether its duration is one that the spell's duration line stands for, so that EXTEND doubles it. */
  extendable?: boolean;
  /** The save that brings it. */
  upon?: Srd35Upon;
  /** The targets that it applies to. Absent: all. */
  only?: Srd35TargetFilterInput | null;
  /** Given if it applies only when the spell has one of these numbers of targets. At most 10 items, each from 1 to 200. */
  targetCounts?: ReadonlyArray<number> | null;
  /** The version of the spell that it belongs to. Absent: all. 1 to 80 characters. */
  version?: string | null;
};

/** Something that happens to a spell in effect. DISPELLED is a dispel check that has succeeded. */
export type Srd35SpellEvent = "DISMISSED" | "DISPELLED" | "DISCHARGED" | "REDIRECTED" | "CONCENTRATION_STOPPED" | "CONCENTRATION_BROKEN" | "TARGET_OUT_OF_RANGE" | "SUBJECT_LEAVES" | "SUBJECT_ENTERS" | "BARRIER_FORCED";

/** Spells that a cleric or a druid may cast in place of a prepared one. */
export type Srd35SpellFamily = "CURE" | "INFLICT" | "SUMMON_NATURES_ALLY";

/** A spell's entry. Give its `id`, or at least a name and a level: what is left out is not checked. */
export type Srd35SpellInput = {
  /** An entry of the compendium, by its id or its English or French name. Other fields given override it. 1 to 80 characters. */
  id?: string | null;
  /** What it is called. Required without `id`. 1 to 80 characters. */
  name?: string | null;
  /** How much of it arbitre resolves. */
  automation?: Automation | null;
  /** What arbitre does not resolve of it, in one line. 1 to 300 characters. */
  leftToReferee?: string | null;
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
  /** Whether it is a divine spell that someone invented: only those who have it in `known` can use it. */
  researched?: boolean | null;
  /** Whether it can counter as dispel magic does. A spell whose description fits one needs no such word. */
  dispels?: boolean | null;
  /** The most caster levels that count on its dispel check. From 1 to 40. */
  dispelMaxLevel?: number | null;
  /** The names of the other spells that it counters and cancels. At most 10 items, each 1 to 80 characters. */
  counters?: ReadonlyArray<string> | null;
  /** Its components. */
  components?: Srd35SpellComponentsInput | null;
  /** Its casting time. */
  castingTime?: Srd35SpellCastingTimeInput | null;
  /** Its range. */
  range?: Srd35RangeInput | null;
  /** Its area. Without one, a spell is cast on chosen targets, unless it is a ray, triggered or untargeted. */
  area?: Srd35SpellAreaInput | null;
  /** Whether that area is centred on the caster. */
  aroundCaster?: boolean | null;
  /** Whether it strikes later, as a trap, a wall or a weapon does. Its targets are then those who set it off. */
  triggered?: boolean | null;
  /** Whether it is placed within range and strikes whoever is there, seen or not, as a flaming sphere does. */
  untargeted?: boolean | null;
  /** Whether it works from afar, with no sight or line of effect. With no range, it also reaches other planes. */
  remote?: boolean | null;
  /** Whether it is a ray. */
  ray?: boolean | null;
  /** Whether it is a touch spell for several willing subjects, whose charge cannot be held. */
  severalSubjects?: boolean | null;
  /** What it can affect. If it damages objects, a natural 1 on the save exposes an item. */
  subjects?: Srd35Subjects | null;
  /** Whether it works on willing subjects only. */
  willingOnly?: boolean | null;
  /** Whether its save and resistance lines are marked harmless. */
  harmless?: boolean | null;
  /** Whether it hinders its subjects in some way other than damage or a save, which makes it an attack. */
  hampers?: boolean | null;
  /** Whether it has an obvious physical effect. If not, a subject who saves only feels a tingle. */
  visibleEffect?: boolean | null;
  /** Its duration. */
  duration?: Srd35SpellDurationInput | null;
  /** Its saving throw; absent if it allows none. */
  save?: Srd35SpellSaveInput | null;
  /** Whether spell resistance applies. */
  spellResistance?: boolean | null;
  /** Its damage. */
  damage?: Srd35SpellDamageInput | null;
  /** With a PARTIAL save, the damage on a success. Absent: the save spares something else than damage. */
  partialDamage?: Srd35SpellDamageInput | null;
  /** The energy of its damage. Absent: that of its descriptors, if they name one. */
  energy?: Srd35Energy | null;
  /** Whether only half of the damage is of that energy. */
  halfEnergy?: boolean | null;
  /** More damage, of no energy, for a spell that allows no save. */
  plainDamage?: Srd35SpellDamageInput | null;
  /** Other damage for some targets. The first that fits is used. At most 5 items. */
  specialDamage?: ReadonlyArray<Srd35SpecialDamageInput> | null;
  /** Whether each target after the first takes half of the roll. */
  arcs?: boolean | null;
  /** Whether its damage stops short of a target's last hit point. */
  leavesOneHitPoint?: boolean | null;
  /** Whether a target that it leaves at 0 hit points or fewer is dead. It harms nothing that a target carries. */
  destroysAtZero?: boolean | null;
  /** Whether it is positive or negative energy, which the incorporeal cannot ignore. Nor can they ignore force. */
  hurtsIncorporeal?: boolean | null;
  /** The hit points that it cures. */
  healing?: Srd35SpellDamageInput | null;
  /** Whether its healing damages the undead, with a save for half, or its damage heals them. */
  reversedOnUndead?: boolean | null;
  /** How many missiles or rays it shares among its targets. Each deals the damage. */
  missiles?: Srd35AmountInput | null;
  /** How many targets it can have. */
  maxTargets?: Srd35AmountInput | null;
  /** Whether the caster comes on top of that number, as in "you and one creature for every three levels". */
  plusCaster?: boolean | null;
  /** How many hit dice it can affect in all. */
  capacity?: Srd35CapacityInput | null;
  /** The targets that it can affect. One whose type or side is not given is taken to fit. */
  only?: Srd35TargetFilterInput | null;
  /** The immunities that stop all of it, besides those that its school, descriptors and save imply. At most 23 items. */
  stoppedBy?: ReadonlyArray<Srd35Immunity> | null;
  /** Whether it only looks at its subjects, as deathwatch does, so that no immunity hides them. */
  observes?: boolean | null;
  /** A save that comes before the other, and negates all. */
  firstSave?: Srd35SaveKind | null;
  /** The conditions, bonuses and penalties that it gives or ends. At most 20 items. */
  effects?: ReadonlyArray<Srd35SpellEffectInput> | null;
  /** Further parts, which each target meets one after the other. At most 8 items. */
  strikes?: ReadonlyArray<Srd35StrikeInput> | null;
  /** Whether a die picks one strike for each target. It has one more face, which picks two. */
  randomStrikes?: boolean | null;
  /** The version that the caster chooses, or the later use to resolve: one that its effects or strikes name. 1 to 80 characters. */
  version?: string | null;
};

/** A caster looking a spell up. */
export type Srd35SpellProfileInput = {
  /** The caster's sheet. */
  caster: Srd35CasterInput | DocumentRef;
  /** The spell. */
  spell: Srd35SpellInput | DocumentRef;
};

export type Srd35SpellProfileResolution = Resolution & {
  result: Srd35SpellProfileResult;
};

/** The spell's figures for this caster. */
export type Srd35SpellProfileResult = {
  /** Its level on the class list, or else in a domain or among an arcane caster's `known`; null if it is in none. */
  level: number | null;
  /** Whether the caster has it only from a domain, so that it fits only a domain slot. */
  domainOnly: boolean;
  /** Whether the caster has the class level and the ability for it, and is not barred from it, prepared or not. */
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
export type Srd35SpellSave = {
  /** Which save. */
  kind: Srd35SaveKind;
  /** What a success does. */
  effect: Srd35SaveEffect;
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
  caster: Srd35CasterInput | DocumentRef;
  /** The spell. */
  spell: Srd35SpellInput | DocumentRef;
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
  /** The feats to cast it with. Of a prepared spell's copies, they pick the one that was prepared so. At most 9 items. */
  metamagic?: ReadonlyArray<Srd35Metamagic> | null;
  /** With HEIGHTEN, the level to raise it to. From 0 to 9. */
  heightenTo?: number | null;
};

export type Srd35SpendSlotResolution = Resolution & {
  result: Srd35SpendSlotResult;
};

/** The slot that was used. */
export type Srd35SpendSlotResult = {
  /** The sheet afterwards. */
  caster: Srd35Caster;
  /** The spell's level for this caster, with any heightening. */
  spellLevel: number;
  /** The level of the slot. */
  slotLevel: number;
  /** The caster level that the spell is cast at. */
  casterLevel: number;
  /** The feats that it is cast with. */
  metamagic: Array<Srd35Metamagic>;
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
export type Srd35Square = {
  /** Its column, growing to the east. From -500 to 500. */
  x: number;
  /** Its row, growing to the south. From -500 to 500. */
  y: number;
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
  /** Its bonuses and penalties together. "WILL against FEAR" includes those of "WILL", and "JUMP" of "SKILLS". */
  total: number;
};

/** A roll or a score that a spell changes. SPEED is in feet. */
export type Srd35Statistic = "ATTACK" | "WEAPON_DAMAGE" | "ARMOR_CLASS" | "NATURAL_ARMOR" | "FORTITUDE" | "REFLEX" | "WILL" | "ABILITY_CHECKS" | "SKILLS" | "STRENGTH" | "DEXTERITY" | "CONSTITUTION" | "INTELLIGENCE" | "WISDOM" | "CHARISMA" | "SPEED" | "TURNING" | "WISDOM_CHECKS" | "BLUFF" | "DISGUISE" | "ESCAPE_ARTIST" | "HIDE" | "JUMP" | "LISTEN" | "SEARCH" | "SPOT";

/** A part of a spell that has a save of its own, as each colour of a prismatic spray does. */
export type Srd35Strike = {
  /** The later use of the spell that it belongs to. Absent: it follows the spell's own effect. 1 to 80 characters. */
  version: string | null;
  /** Whether spell resistance is checked for it alone. */
  spellResistance: boolean;
  /** The immunities that stop all of it. At most 23 items. */
  stoppedBy: Array<Srd35Immunity>;
  /** Its saving throw, which cannot be DISBELIEF; absent if it allows none. */
  save: Srd35SpellSave | null;
  /** Its damage. */
  damage: Srd35SpellDamage | null;
  /** The energy of that damage. */
  energy: Srd35Energy | null;
  /** What else it does. An effect without a duration stays. At most 20 items. */
  effects: Array<Srd35SpellEffect>;
};

/** A part of a spell that has a save of its own, as each colour of a prismatic spray does. */
export type Srd35StrikeInput = {
  /** The later use of the spell that it belongs to. Absent: it follows the spell's own effect. 1 to 80 characters. */
  version?: string | null;
  /** Whether spell resistance is checked for it alone. */
  spellResistance?: boolean;
  /** The immunities that stop all of it. At most 23 items. */
  stoppedBy?: ReadonlyArray<Srd35Immunity> | null;
  /** Its saving throw, which cannot be DISBELIEF; absent if it allows none. */
  save?: Srd35SpellSaveInput | null;
  /** Its damage. */
  damage?: Srd35SpellDamageInput | null;
  /** The energy of that damage. */
  energy?: Srd35Energy | null;
  /** What else it does. An effect without a duration stays. At most 20 items. */
  effects?: ReadonlyArray<Srd35SpellEffectInput> | null;
};

/** What a spell can affect. */
export type Srd35Subjects = "ANYTHING" | "CREATURES" | "LIVING_CREATURES" | "OBJECTS";

/** A branch of conjuration, divination, enchantment or illusion. */
export type Srd35Subschool = "CALLING" | "CREATION" | "HEALING" | "SUMMONING" | "TELEPORTATION" | "SCRYING" | "CHARM" | "COMPULSION" | "FIGMENT" | "GLAMER" | "PATTERN" | "PHANTASM" | "SHADOW";

/** A subtype. COLD, FIRE and INCORPOREAL have rules of their own, and the rest matter to spells that name them. */
export type Srd35Subtype = "AIR" | "AQUATIC" | "COLD" | "EARTH" | "EXTRAPLANAR" | "FIRE" | "INCORPOREAL" | "SHAPECHANGER" | "WATER";

/** Some of a spell's targets: those that meet every field given. */
export type Srd35TargetFilter = {
  /** It is of one of these types. At most 15 items. */
  types: Array<Srd35CreatureType>;
  /** It is of none of these. At most 15 items. */
  exceptTypes: Array<Srd35CreatureType>;
  /** It has this subtype. */
  subtype: Srd35Subtype | null;
  /** It lacks this one. */
  exceptSubtype: Srd35Subtype | null;
  /** Its alignment has this half. */
  leaning: Srd35Leaning | null;
  /** Its alignment lacks this half. */
  exceptLeaning: Srd35Leaning | null;
  /** It is on this side. The caster is an ally. */
  side: Srd35Side | null;
  /** It is the caster, or it is not. */
  isCaster: boolean | null;
  /** It is an object, or it is a creature. */
  isObject: boolean | null;
  /** It is not an object that has a caster level. */
  exceptMagicItems: boolean;
  /** It is not an object that someone wears or holds. */
  unattended: boolean;
  /** It is conscious. */
  conscious: boolean;
  /** It has this many hit dice or more. From 1 to 100. */
  minHitDice: number | null;
  /** It has this many or fewer. From 1 to 100. */
  maxHitDice: number | null;
  /** Its hit dice are at most the caster level, less this. From 0 to 40. */
  levelsBelow: number | null;
  /** It has this many hit points left, or more. From -100,000 to 100,000. */
  minHitPoints: number | null;
  /** It has this many left, or fewer. From -100,000 to 100,000. */
  maxHitPoints: number | null;
  /** Its Intelligence is this or more. From 0 to 60. */
  minIntelligence: number | null;
  /** Its Intelligence is this or less. From 0 to 60. */
  maxIntelligence: number | null;
};

/** Some of a spell's targets: those that meet every field given. */
export type Srd35TargetFilterInput = {
  /** It is of one of these types. At most 15 items. */
  types?: ReadonlyArray<Srd35CreatureType> | null;
  /** It is of none of these. At most 15 items. */
  exceptTypes?: ReadonlyArray<Srd35CreatureType> | null;
  /** It has this subtype. */
  subtype?: Srd35Subtype | null;
  /** It lacks this one. */
  exceptSubtype?: Srd35Subtype | null;
  /** Its alignment has this half. */
  leaning?: Srd35Leaning | null;
  /** Its alignment lacks this half. */
  exceptLeaning?: Srd35Leaning | null;
  /** It is on this side. The caster is an ally. */
  side?: Srd35Side | null;
  /** It is the caster, or it is not. */
  isCaster?: boolean | null;
  /** It is an object, or it is a creature. */
  isObject?: boolean | null;
  /** It is not an object that has a caster level. */
  exceptMagicItems?: boolean;
  /** It is not an object that someone wears or holds. */
  unattended?: boolean;
  /** It is conscious. */
  conscious?: boolean;
  /** It has this many hit dice or more. From 1 to 100. */
  minHitDice?: number | null;
  /** It has this many or fewer. From 1 to 100. */
  maxHitDice?: number | null;
  /** Its hit dice are at most the caster level, less this. From 0 to 40. */
  levelsBelow?: number | null;
  /** It has this many hit points left, or more. From -100,000 to 100,000. */
  minHitPoints?: number | null;
  /** It has this many left, or fewer. From -100,000 to 100,000. */
  maxHitPoints?: number | null;
  /** Its Intelligence is this or more. From 0 to 60. */
  minIntelligence?: number | null;
  /** Its Intelligence is this or less. From 0 to 60. */
  maxIntelligence?: number | null;
};

/** A creature or an object that a spell is cast on, or that may be in its area. */
export type Srd35TargetInput = {
  /** What the players call it. 1 to 80 characters. */
  name?: string | null;
  /** What it is. A `creatureType` says as much. */
  kind?: Srd35Being;
  /** Its type, which brings that type's immunities. */
  creatureType?: Srd35CreatureType | null;
  /** Its subtypes. FIRE and COLD are immune to their own energy, and vulnerable to the other. At most 9 items. */
  subtypes?: ReadonlyArray<Srd35Subtype> | null;
  /** Its hit dice or level, needed by a spell that counts them. Below 1, a fraction. From 0.1 to 100. */
  hitDice?: number | null;
  /** The hit points that it has left. With them, its outcome has those left afterwards. From -100,000 to 100,000. */
  hitPoints?: number | null;
  /** Its full hit points, where healing stops. Absent: nothing stops it. From 1 to 100,000. */
  maxHitPoints?: number | null;
  /** Its temporary hit points, which are lost first. From 0 to 100,000. */
  temporaryHitPoints?: number;
  /** Its immunities, besides those of its type and subtypes. At most 23 items. */
  immunities?: ReadonlyArray<Srd35Immunity> | null;
  /** The energies that deal it half as much again. At most 5 items. */
  vulnerabilities?: ReadonlyArray<Srd35Energy> | null;
  /** Its alignment, needed by a spell that depends on it. */
  alignment?: Srd35Alignment | null;
  /** Whether it is the caster's ally or foe, for a spell that tells them apart. */
  side?: Srd35Side | null;
  /** How many of the spell's missiles or rays are aimed at it. Absent: an even share of the rest. From 0 to 100. */
  missiles?: number | null;
  /** For the kind OBJECT, its magic and its bearer. Absent: it is mundane and unattended. */
  object?: Srd35ObjectTargetInput | null;
  /** Whether it is the caster. */
  isCaster?: boolean;
  /** How far it is from the caster. Absent: within range, and inside any area. */
  distance?: Srd35DistanceInput | null;
  /** Its square, or its north-west one, when the cast has a `layout`. */
  square?: Srd35SquareInput | null;
  /** How many squares wide it is. From 1 to 8. */
  space?: number;
  /** How far above the ground it is, to compare with a cylinder's height. */
  elevation?: Srd35DistanceInput | null;
  /** Whether it is on the caster's plane, or on that of a spell which strikes later. */
  samePlane?: boolean;
  /** Whether nothing solid stands between it and the caster or an area's origin. A spread does without. */
  lineOfEffect?: boolean;
  /** Whether the caster can see or touch it. Rays and areas do without. */
  seen?: boolean;
  /** Whether it consents: it needs no attack to be touched, and gives up its save. */
  willing?: boolean;
  /** Whether it is unconscious: it hears and dodges nothing, and counts as willing. Helpless does not. */
  unconscious?: boolean;
  /** Whether it wants to avoid a harmless spell. */
  resistsHarmless?: boolean;
  /** Its Intelligence; 0 if it has none. Absent: a creature has a mind, and an object has not. From 0 to 60. */
  intelligence?: number | null;
  /** Whether it can hear the caster and knows the language. */
  understands?: boolean;
  /** How closely it meets the illusion, needed for a DISBELIEF save. It saves if it STUDIED or INTERACTED. */
  contact?: Srd35Contact | null;
  /** Whether someone who saw through the illusion has said so, which gives a DISBELIEF save at +4. */
  warned?: boolean;
  /** Its armour class against touch attacks, needed for a ray or an unwelcome touch. From -20 to 100. */
  touchAc?: number | null;
  /** What cover adds to that armour class. With no attack, half goes to a Reflex save, except against a spread. From 0 to 20. */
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
  /** The caster level check, if one was rolled; of several, the last. */
  resistanceTotal: number | null;
  /** Its save, if one was rolled; of several, the last. */
  saveTotal: number | null;
  /** The damage that it takes. */
  damage: number;
  /** The item that a natural 1 exposed. */
  exposedItem: Srd35ExposedItemResult | null;
  /** Whether it saved against an unseen spell, and feels that something was tried without knowing what. */
  sensesAttack: boolean;
  /** Whether the caster knows that it saved, as with a targeted spell and no other. */
  casterKnows: boolean;
  /** How many of the spell's missiles or rays were aimed at it. */
  missiles: number;
  /** How many of those hit. */
  hits: number;
  /** The hit points that it gets back. */
  healing: number;
  /** The hit points that it has left, if they were given. */
  hitPoints: number | null;
  /** What is left of the temporary ones that it had. New ones are among its `effects`. */
  temporaryHitPoints: number | null;
  /** Its new conditions and their durations, as `stackEffects` takes them. Keep a rolled one from the caster. */
  effects: Array<Srd35Effect>;
  /** Its new bonuses and penalties and their durations, as `stackBonuses` takes them. */
  modifiers: Array<Srd35Modifier>;
  /** The conditions that end, if it had them. */
  removed: Array<Srd35Condition>;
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

/** When an effect applies. A target that rolls no save counts as having failed. */
export type Srd35Upon = "FAILED_SAVE" | "MADE_SAVE" | "EITHER" | "FAILED_OR_HALVED";

/** A caster who wants to use a scroll. */
export type Srd35UseScrollInput = {
  /** The reader's sheet. */
  caster: Srd35CasterInput | DocumentRef;
  /** The spell on it. `levels` says which lists have it. */
  spell: Srd35SpellInput | DocumentRef;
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
export type Srd35Wall = {
  /** One end. */
  start: Srd35Point;
  /** The other end, on the same grid line. */
  end: Srd35Point;
  /** The width of a hole in it. Such a wall is one square long, and may be laid over a longer one. */
  hole: Srd35Distance | null;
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

/** A table that a row of another rolls on. */
export type SubtableInput = {
  /** What rows call it, whatever the case and the accents. Absent: the title in `text`. 1 to 80 characters. */
  name?: string | null;
  /** The table as pasted: a list, Markdown, CSV or tabs. Others may follow, under titles. Give this or `rows`. 1 to 100,000 characters. */
  text?: string | null;
  /** Its rows, all with a range or all without. 1 to 2,000 items. */
  rows?: ReadonlyArray<RandomTableRowInput> | null;
  /** What to roll, such as "2d6". Absent: the dice in the heading of `text`, or one die if the rows start at 1. 1 to 100 characters. */
  dice?: string | null;
  /** The heading of the one column of `text` to read. Absent: all of them. 1 to 80 characters. */
  column?: string | null;
};

/** One roll on a table that a row names. */
export type SubtableRoll = {
  /** The table's name. */
  table: string | null;
  /** How many rows led to it: 0 for the table that was asked for. */
  depth: number;
  /** The dice rolled. */
  dice: string;
  /** Their total, with any modifier. */
  roll: number;
  /** Which row came up, from 1, in the order written. */
  row: number;
  /** That row as it is written. */
  written: string;
  /** That row, with its dice and its tables rolled. It is plain text, and the caller's own. */
  text: string;
  /** The total of each roll of dice in the row's own text, in order. */
  amounts: Array<number>;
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

/** One roll on a random table. */
export type TableRoll = {
  /** The table's name. */
  table: string | null;
  /** How many rows led to it: 0 for the table that was asked for. */
  depth: number;
  /** The dice rolled. */
  dice: string;
  /** Their total, with any modifier. */
  roll: number;
  /** Which row came up, from 1, in the order written. */
  row: number;
  /** That row as it is written. */
  written: string;
  /** That row, with its dice and its tables rolled. It is plain text, and the caller's own. */
  text: string;
  /** The total of each roll of dice in the row's own text, in order. */
  amounts: Array<number>;
  /** The rolls on other tables that its row led to, in the order made. */
  subtables: Array<SubtableRoll>;
};

/** What a term of a roll is. */
export type TermKind = "NUMBER" | "DICE" | "GROUP" | "ARITHMETIC" | "FUNCTION" | "BRACKETS" | "NEGATION" | "ROLLED_MODIFIERS";

/** A short-lived stand-in for a token and an API key, good only for a room's events. */
export type Ticket = {
  /** To send as the query parameter of that name. */
  ticket: string;
  /** Until when it may start a stream, in RFC 3339. */
  expiresAt: string;
};

/** A unit of game time. Each ruleset says how long its rounds and turns are. */
export type TimeUnit = "ROUNDS" | "TURNS" | "MINUTES" | "HOURS" | "DAYS" | "WEEKS" | "MONTHS";

/** What a name in dice text stands for, or the answer to a query. */
export type VariableInput = {
  /** Its name, without @ or braces: "str", "selected|init", or a query's prompt. Only ROLL20 ignores case. 1 to 100 characters. */
  name: string;
  /** The number that it stands for. Give this or `text`. From -2,147,483,648 to 2,147,483,647. */
  value?: number | null;
  /** The dice text that it stands for, such as "3d6", or the label of one of a query's options. At most 200 characters. */
  text?: string | null;
};

/** A document that was just written by hand. */
export type WrittenDocument = {
  /** What calls refer to it by, whatever the case. */
  name: string;
  /** What its value is, such as BxCharacter. */
  type: string;
  /** The seat that it belongs to. */
  owner: string;
  /** Whether only the referee sees it until the room closes. */
  hidden: boolean;
  /** The entry that last changed it. */
  index: number;
  /** Its fields. A sheet inside it that is a document too stands there as a ref. */
  value: unknown;
  /** Its entry. */
  receipt: Receipt;
};
