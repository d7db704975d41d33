"""A message is only built when read, so a missing one must be caught here and not by a player."""

import ast
from importlib.resources import files
from pathlib import Path

from arbitre.engine import Choice, Locale
from arbitre.engine.messages import message_key, placeholders
from tests.registry import each_ruleset

SECTIONS = {"explain": "steps", "conclude": "texts", "forbids": "refusals", "Phrase": "phrases"}


def _keys(catalogue):
    keys = {(section, key) for section, entries in catalogue.sections.items() for key in entries}
    terms = catalogue.sections.get("terms", {})
    return keys | {(choice, member) for choice, words in terms.items() for member in words}


def _literals(node):
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def _messages_used(ruleset):
    """Section, key and the values passed, for each call whose key is written out."""
    for path in Path(str(files(ruleset.package))).rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text())):
            name = isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", None))
            if name not in SECTIONS or not call.args:
                continue
            keys = _literals(call.args[0])
            if name in ("explain", "forbids"):
                variants = _literals(call.args[1]) if call.args[1:] else [""]
                if (
                    isinstance(call.args[0], ast.IfExp)
                    and call.args[1:]
                    and isinstance(call.args[1], ast.IfExp)
                ):
                    continue
                keys = [message_key(rule, variant) for rule in keys for variant in variants]
            for key in keys:
                yield SECTIONS[name], key, {keyword.arg for keyword in call.keywords}


@each_ruleset
def test_english_and_french_have_the_same_messages(ruleset):
    english, french = (_keys(ruleset.catalogue(locale)) for locale in Locale)
    assert english == french


@each_ruleset
def test_every_message_that_a_rule_names_exists_and_gets_its_values(ruleset):
    faults = []
    for section, key, passed in _messages_used(ruleset):
        for locale in Locale:
            template = ruleset.catalogue(locale).sections.get(section, {}).get(key)
            if template is None:
                faults.append(f"{locale} [{section}] lacks {key}")
            elif None not in passed and (missing := placeholders(template) - passed):
                faults.append(f"{locale} [{section}] {key} is not given {missing}")
    assert faults == []


@each_ruleset
def test_every_ruling_asks_its_question(ruleset):
    asked = ruleset.catalogue(Locale.EN).sections.get("rulings", {})
    assert set(asked) == {message_key(id) for id in ruleset.rulings}


@each_ruleset
def test_a_translated_choice_has_a_term_for_every_member(ruleset):
    terms = ruleset.catalogue(Locale.EN).sections.get("terms", {})
    for choice in Choice.__subclasses__():
        if choice.__module__.startswith(ruleset.package) and choice.__name__ in terms:
            assert set(terms[choice.__name__]) == set(choice.__members__), choice.__name__
