"""GraphQL: the schema, its limits, and its two transports."""
