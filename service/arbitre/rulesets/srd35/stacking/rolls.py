"""Which rolls are cases of others, and so take their modifiers too."""

# fmt: off
SKILLS = (
    "appraise", "balance", "bluff", "climb", "concentration", "craft", "decipher_script", "diplomacy",
    "disable_device", "disguise", "escape_artist", "forgery", "gather_information", "handle_animal", "heal", "hide",
    "intimidate", "jump", "knowledge", "listen", "move_silently", "open_lock", "perform", "profession", "ride",
    "search", "sense_motive", "sleight_of_hand", "spellcraft", "spot", "survival", "swim", "tumble",
    "use_magic_device", "use_rope",
)
# fmt: on
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
CASE_OF = {
    **dict.fromkeys(SKILLS, "skills"),
    **{f"{ability}_checks": "ability_checks" for ability in ABILITIES},
    "turning": "charisma_checks",
}


def counted_in(score: str) -> set[str]:
    """The rolls whose modifiers count toward this one, itself included. All are in lower case."""
    general, against, foes = score.partition(" against ")
    rolls = [general]
    while wider := CASE_OF.get(rolls[-1].replace(" ", "_")):
        rolls.append(wider)
    return {*rolls, *(roll + against + foes for roll in rolls)}
