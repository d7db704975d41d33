"""What every ruleset is written with."""
