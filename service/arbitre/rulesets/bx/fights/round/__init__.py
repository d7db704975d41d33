"""What happens in one round of a fight, step by step."""
