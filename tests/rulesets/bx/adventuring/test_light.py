import pytest

from arbitre import bx, compendium
from tests.referee import case, cases
from tests.rulesets.bx.builders import sheet, table_column, under
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_sight = cases(
    case("light reaches its radius", "light-and-infravision", bx.sight, {"meters": 9, "lightMeters": 9}, [],
         {"canRead": True}),
    case("infravision cannot read", "", bx.sight, {"meters": 18, "infravisionMeters": 18}, [],
         {"visible": True, "canRead": False}),
    case("light spoils it", "", bx.sight, {"meters": 12, "lightMeters": 9, "infravisionMeters": 18}, [],
         {"visible": False}),
    case("so does heat", "", bx.sight, {"meters": 3, "strongHeat": True, "infravisionMeters": 18}, [],
         {"visible": False}),
)
# fmt: on


def test_every_form_sees_heat_as_far_as_the_reference_says():
    feet = {"gnome": 90, "goblin": 90, "kobold": 90, "tuatara": 90, "weasel": 30}
    for monster in compendium("bx", "monsters").search():
        reach = next((feet[word] for word in monster.id.split("-") if word in feet), 60) * 3 // 10
        viewer = sheet(**under("POLYMORPHED", form=monster.id))
        near, edge, beyond = (
            bx.sight({"character": viewer, "meters": meters}).result.visible
            for meters in (0, reach, reach + 1)
        )
        assert (edge, beyond) == (near, False), monster.id


@pytest.mark.rule("bx.visibility")
def test_the_visibility_table_is_as_printed():
    assert table_column("visibility", "toMeters") == [9, 18, 6000, 40_000, 300, 40]


# fmt: off
test_sight_by_a_sheet = cases(
    *(case(f"{viewer} at {meters} m", "", bx.sight, {"character": viewer, "meters": meters}, [],
           {"visible": visible, "byInfravision": warm})
      for viewer, meters, visible, warm in (
          (sheet(), 0, False, False), (sheet(lightTurns=1), 9, True, False), (sheet(lightTurns=1), 9.5, False, False),
          (sheet(**under("LIT", rounds=60)), 4.5, True, False), (sheet(**under("LIT", rounds=60)), 5, False, False),
          (sheet(**under("LIT")), 9, True, False), (sheet(**under("INFRAVISION")), 18, True, True),
          (sheet("DWARF"), 18, True, True), (sheet("DWARF"), 19, False, False), (sheet("HALFLING"), 1, False, False),
          (sheet("ELF", **under("DARKENED", rounds=60)), 3, True, True),
          (sheet("ELF", **under("DARKENED")), 0, False, False),
          (sheet(lightTurns=1, **under("PARALYZED")), 3, True, False),
          (sheet(lightTurns=1, **under("ASLEEP")), 0, False, False),
      )),
    case("darkness smothers another's light too", "", bx.sight,
         {"character": sheet(**under("DARKENED")), "meters": 0, "lightMeters": 9}, [], {"visible": False}),
    case("a candle is a light, and spoils infravision", "", bx.sight,
         {"meters": 1, "lightMeters": 1, "infravisionMeters": 1},
         [], {"canRead": True, "byInfravision": False}),
    case("the shortest infravision sees", "", bx.sight, {"meters": 1, "infravisionMeters": 1}, [],
         {"byInfravision": True}),
    case("without either, nothing is seen", "", bx.sight, {"meters": 0}, [], {"visible": False}),
)
test_what_sight_says = transcripts(
    says(bx.sight, {"meters": 3, "lightMeters": 9}, [], "", "light-and-infravision", "The light reaches 9 m",
         "it is seen"),
    says(bx.sight, {"meters": 3, "infravisionMeters": 18}, [], "", "light-and-infravision", "reaches 18 m",
         "only its heat"),
    says(bx.sight, {"meters": 3, "character": sheet(**under("BLIND"))}, [], "", "condition light-and-infravision",
         "sees nothing"),
)


def test_land_is_seen_from_five_kilometres_at_least():
    assert table_column("visibility", "fromMeters") == [9, 18, 5000, 40_000, 300, 40]
# fmt: on
