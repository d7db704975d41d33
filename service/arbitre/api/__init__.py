"""The HTTP service: GraphQL and REST over the registry."""
