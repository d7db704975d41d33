from arbitre.rulesets.srd35 import prepare
from tests.referee import Refused, case, cases
from tests.rulesets.srd35.builders import SLEEP, WEB, session, spell, wizard

BORROWED = {"borrowed": {}}

# fmt: off
test_from_spellbook = cases(
    case("a wizard needs light", "preparation-conditions", prepare, session(wizard(), WEB, hindrances=["DARKNESS"]), [],
         Refused("preparation-conditions")),
    case("and the book", "", prepare, session(wizard(), WEB, hasSpellbook=False), [],
         Refused("preparation-conditions")),
    case("except for read magic", "", prepare, session(wizard(), spell("Lecture de la magie", 0), hasSpellbook=False),
         [], {"prepared": 1}),
    case("which needs no light either", "", prepare, session(wizard(), spell("Read magic", 0), hindrances=["DARKNESS"]),
         [], {"prepared": 1}),
    case("a borrowed book takes a check for each copy", "borrowed-spellbook", prepare,
         session(wizard(spellcraft=6), WEB, 2, BORROWED, hasSpellbook=False), [11, 10],
         {"prepared": 1, "failed": ["Web"]}),
    case("and a failure bars the next", "", prepare, session(wizard(), WEB, 2, BORROWED), [16], {"prepared": 0}),
    *(case(f"sleep with {feats['metamagic']} is prepared at DC {dc}: a roll of {roll}", "", prepare,
           session(wizard(spellcraft=0), SLEEP, 1, BORROWED | feats), [roll], {"prepared": int(roll == dc)})
      for feats, dc in (({"metamagic": ["HEIGHTEN"], "heightenTo": 2}, 17), ({"metamagic": ["STILL"]}, 16))
      for roll in (dc - 1, dc)),
    case("until tomorrow", "", prepare, session(wizard(), WEB, 1, {"borrowed": {"failedToday": True}}), [],
         Refused("borrowed-spellbook")),
    case("a borrowed book must be deciphered", "", prepare,
         session(wizard(), WEB, 1, {"borrowed": {"deciphered": False}}), [], Refused("borrowed-spellbook")),
    case("read magic is known by its id too", "", prepare,
         session(wizard(known=[spell("read-magic", 0)]), {"id": "read-magic"}, hasSpellbook=False), [],
         {"prepared": 1}),
)
# fmt: on
