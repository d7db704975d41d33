"""Tests that walk the registry, so that a new operation joins them by itself."""

import pytest

from arbitre.rulesets import operations, rulesets

each_operation = pytest.mark.parametrize("operation", operations(), ids=lambda each: each.name)
each_ruleset = pytest.mark.parametrize("ruleset", rulesets(), ids=lambda each: each.id)
