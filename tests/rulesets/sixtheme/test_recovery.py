from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import MEDICINE, MEDITATION, book_says, case, counter, hero

WOUNDS = "character.hit_points.injuries character.body"
LEFT = "character.hit_points.current"
BOTH = f"{LEFT} character.energy.current"
STRESS = {"penalty": 3, "difficulty": 20}
PASS = [5, 5, 5]


def on(sheet=None, **input):
    return {"character": hero(**(sheet or {})), **input}


def care(kind, skills=(MEDICINE,), patient=None, **input):
    return {
        "patient": hero(**(patient or {})),
        "healer": hero(name="Bob", skills=list(skills)),
        "care": kind,
        **input,
    }


test_healing = book_says(
    case(
        "first-aid recovery-limit",
        "an expert gives back 4D6",
        six.heal,
        care("FIRST_AID", [MEDICINE] * 2, {"hp": 1}),
        "regained patient.hit_points.recoveries_used duration.amount",
        (10, 1, 20),
        [4, 4, 3, 1, 2, 3, 4],
    ),
    case(
        "first-aid",
        "Méditation gives energy, up to the maximum",
        six.heal,
        care("FIRST_AID", [MEDITATION], {"pe": 15}, counter="ENERGY"),
        "patient.energy.current",
        20,
        [*PASS, 6, 6],
    ),
    case(
        "first-aid",
        "a failure still uses a recovery",
        six.heal,
        care("FIRST_AID", patient={"hp": 1}),
        "regained patient.hit_points.recoveries_used",
        (0, 1),
    ),
    case(
        "recovery-limit",
        "recoveries run out",
        six.heal,
        care("FIRST_AID", patient={"hitPoints": counter(1, recoveriesUsed=2)}),
        "regained",
        "recovery-limit",
    ),
    case(
        "destiny-recovery",
        "Destiny stands in for one",
        six.heal,
        care("FIRST_AID", patient={"hitPoints": counter(1, recoveriesUsed=2), "destiny": 1}, destiny=True),
        "regained patient.destiny",
        (2, 0),
        [*PASS, 1, 1],
    ),
    case(
        "treat-wound",
        "20 lifts a wound and gives no point",
        six.heal,
        care("TREAT_INJURY", patient={"hp": 0, "wounds": 2}),
        "patient.hit_points.injuries patient.hit_points.current patient.hit_points.recoveries_used",
        (1, 0, 1),
        [6, 6, 6],
    ),
    case(
        "treat-wound",
        "19 makes it last",
        six.heal,
        care("TREAT_INJURY", patient={"wounds": 1}),
        "patient.hit_points.lasting_injuries",
        1,
        [6, 6, 5],
    ),
    case(
        "treat-wound",
        "for the adventure",
        six.heal,
        care("TREAT_INJURY", patient={"hitPoints": counter(injuries=1, lastingInjuries=1)}),
        "success",
        "treat-wound",
    ),
    case(
        "treat-wound",
        "no one treats their own",
        six.heal,
        {"patient": hero(wounds=1), "care": "TREAT_INJURY"},
        "success",
        "treat-wound",
    ),
    case(
        "save-the-dying",
        "30 saves the dying",
        six.heal,
        care("SAVE_THE_DYING", patient={"body": "DYING"}, conditions={"modifier": 10}),
        "patient.body",
        "ABLE",
        [6, 6, 6],
    ),
    case(
        "save-the-dying",
        "29 does not",
        six.heal,
        care(
            "SAVE_THE_DYING",
            [MEDITATION],
            {"mind": "COLLAPSING"},
            counter="ENERGY",
            conditions={"modifier": 10},
        ),
        "patient.mind",
        "COLLAPSING",
        [6, 6, 5],
    ),
    case(
        "stress-relief",
        "Méditation meets the failed Save's difficulty",
        six.heal,
        care("RELIEVE_STRESS", [MEDITATION], {"stress": STRESS}),
        "patient.stress",
        None,
        [6, 6, 6],
    ),
    case(
        "stress-relief",
        "calm hours do as well",
        six.end_scene,
        on({"stress": STRESS}, calmHours=True),
        "character.stress",
        None,
    ),
)

test_food_and_rest = book_says(
    case(
        "natural-healing",
        "a day's rest gives the Recovery score",
        six.pass_days,
        on({"hp": 1, "pe": 19}, days=3),
        f"{BOTH} character.hit_points.recoveries_used",
        (7, 20, 0),
        [],
    ),
    case(
        "natural-healing starvation",
        "while the rations last",
        six.pass_days,
        on({"hp": 10, "gear": ["RATION"]}, days=3, rations=1),
        f"{BOTH} days_fasting character.gear",
        (12, 18, 1, ()),
    ),
    case(
        "starvation",
        "at 0 there is a day's grace",
        six.pass_days,
        on({"pe": 2}, days=2, rations=0),
        f"{BOTH} {WOUNDS}",
        (16, 0, 0, "ABLE"),
        [],
    ),
    case(
        "starvation",
        "then a wound a day",
        six.pass_days,
        on({"pe": 2, "constitution": 5}, days=4, rations=0),
        WOUNDS,
        (2, "ABLE"),
        [5] * 5,
    ),
    case(
        "foraging",
        "a ration for each rank",
        six.forage,
        on({"skills": ["Survie"] * 2}, difficulty=15),
        "rations duration.amount",
        (2, 120),
        [4, 4, 3],
    ),
    case(
        "foraging",
        "only useful helpers add theirs",
        six.forage,
        on(
            {"skills": ["Survie"]},
            difficulty=15,
            assistants=[hero(name=name, skills=["Survie"]) for name in "ab"],
        ),
        "rations",
        2,
        [*PASS, 3, 3, 3, 4, 4, 4],
    ),
    case(
        "preserve-rations",
        "15 makes them keep",
        six.forage,
        on({"skills": ["Survie"] * 2}, difficulty=15, preserve=True),
        "preserved character.load",
        (True, 1),
        [*PASS, 4, 4, 3],
    ),
    case(
        "pack-check",
        "Survie says what was packed",
        six.search_pack,
        on({"wisdom": 1}, difficulty=10),
        "found",
        True,
    ),
)
