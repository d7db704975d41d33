"""The names of the feats and of the peoples."""

from enum import auto

from arbitre.engine import Choice


class Feat(Choice):
    """A feat (atout), by its French name."""

    COMPTEUR_EXCEPTIONNEL = auto()
    DON_NATUREL = auto()
    GARS_DU_COIN = auto()
    HERITIER = auto()
    ENFANT_DU_DESTIN = auto()
    GRAND = auto()
    METIS = auto()
    PETIT = auto()
    PEUPLE = auto()
    SANG_PUISSANT = auto()
    VETERAN = auto()
    A_BOUT_PORTANT = auto()
    ARME_DE_PREDILECTION = auto()
    ARTS_MARTIAUX = auto()
    ATTAQUE_EN_FINESSE = auto()
    ATTAQUE_DEVASTATRICE = auto()
    ATOUT_DE_GROUPE = auto()
    BOITE_DE_CONSERVE = auto()
    CELERITE = auto()
    CHEF_CHARISMATIQUE = auto()
    COMBAT_A_DEUX_ARMES = auto()
    CONNAITRE_SON_ENNEMI = auto()
    COUP_DE_BOUCLIER = auto()
    DOS_AU_MUR = auto()
    DUR_A_CUIRE = auto()
    ENCHAINEMENT = auto()
    ENNEMI_JURE = auto()
    ESQUIVE_INSTINCTIVE = auto()
    EXPERTISE_DU_COMBAT = auto()
    GARDIEN = auto()
    METIER_DES_ARMES = auto()
    OPPORTUNISTE = auto()
    PARADE_DE_PROJECTILES = auto()
    PERCE_ARMURE = auto()
    POIGNE_D_ACIER = auto()
    REFLEXES_ECLAIRS = auto()
    SALOPARD = auto()
    SCIENCE_DU_CRITIQUE = auto()
    TIR_RAPIDE = auto()
    ACCOINTANCES = auto()
    ADAPTATION = auto()
    CHASSEUR_D_EXCEPTION = auto()
    COMPAGNON = auto()
    COUP_DE_POUCE = auto()
    HABILITE = auto()
    GUERISSEUR_SURDOUE = auto()
    IDENTITE_SECRETE = auto()
    INFORME = auto()
    INSOMNIAQUE = auto()
    LECTEUR = auto()
    LES_POCHES_PLEINES = auto()
    MEMOIRE_EIDETIQUE = auto()
    MARCHE_FORCEE = auto()
    NERFS_D_ACIER = auto()
    OUTILS_PERSONNALISES = auto()
    PREMIERE_IMPRESSION = auto()
    PRESTIGE = auto()
    PROFILER = auto()
    QUE_D_UN_OEIL = auto()
    RECUPERATION_ACCRUE = auto()
    RESISTANCE = auto()
    SABIR = auto()
    SCAN_RAPIDE = auto()
    TALENTUEUX = auto()
    VERSATILE = auto()
    VISION_ANALYTIQUE = auto()
    VOYAGEUR = auto()
    AFFINITE_NATURELLE = auto()
    AFFINITE_OCCULTE = auto()
    ARME_MYSTIQUE = auto()
    ARMURE_MYSTIQUE = auto()
    OBJET_MERVEILLEUX = auto()
    AURA_D_INTIMIDATION = auto()
    BENEDICTION = auto()
    CENT_VISAGES = auto()
    CONJURATION = auto()
    DISPARITION = auto()
    ENTRAVES = auto()
    FAMILIER = auto()
    FASCINATION = auto()
    FORME_ANIMALE = auto()
    FRAPPE_MENTALE = auto()
    ILLUSIONS = auto()
    MAGIE_FIGEE = auto()
    MANIPULATION_ELEMENTAIRE = auto()
    MANNE = auto()
    MIRACLE = auto()
    NECROMANCIE = auto()
    PSYCHOMETRIE = auto()
    RAPPEL = auto()
    RITUELS = auto()
    STOCK_D_ENERGIE = auto()
    SUGGESTION = auto()
    TELEPATHIE = auto()
    VISIONS = auto()

    @property
    def rule(self) -> str:
        return "sixtheme.feat." + self.lower().replace("_", "-")


class People(Choice):
    """One of the five peoples of Peuple, or one of the two lineages of Métis."""

    ELFE = auto()
    NAIN = auto()
    LUTIN = auto()
    GNOME = auto()
    ORQUE = auto()
    DEMI_ELFE = auto()
    DEMI_ORQUE = auto()

    @property
    def feat(self) -> Feat:
        return Feat.METIS if self in (People.DEMI_ELFE, People.DEMI_ORQUE) else Feat.PEUPLE

    @property
    def rule(self) -> str:
        return self.feat.rule if self.feat is Feat.METIS else f"sixtheme.people.{self.lower()}"
