"""What the Locust scenarios are made of. Nothing here imports arbitre: it would only agree with itself."""
