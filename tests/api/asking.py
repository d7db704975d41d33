"""Ask the service the same thing over GraphQL and over REST."""

from arbitre.engine.shapes import members, type_name

ENVELOPE = (
    "operation seed text unusedFaces steps {rule text} rulings {id option} "
    "draws {sides face purpose label supplied}"
)


def graphql(client, query, variables=None, **options):
    reply = client.post("/graphql", json={"query": query, "variables": variables}, **options)
    assert reply.status_code < 500
    return reply.json()


def code_of(reply):
    return reply["errors"][0]["extensions"]["code"]


def every_field(model, above=()):
    fields = []
    for name, member in members(model).items():
        kind = member.kind.innermost
        if kind.base not in above:
            fields.append(name + (every_field(kind.base, (*above, model)) if kind.is_model else ""))
    return "{" + " ".join(fields) + "}"


def query_for(operation, selection=None):
    selection = selection or f"{{{ENVELOPE} result {every_field(operation.result_type)}}}"
    return (
        f"query($input: {type_name(operation.input_type, as_input=True)}!, $seed: String, $faces: [Int!], "
        f"$rulings: [RulingInput!], $locale: Locale) {{answer: {operation.name}"
        f"(input: $input, seed: $seed, faces: $faces, rulings: $rulings, locale: $locale) {selection}}}"
    )


def over_graphql(client, operation, call):
    """The whole envelope, or the error's code."""
    reply = graphql(client, query_for(operation), call)
    return {"code": code_of(reply)} if "errors" in reply else reply["data"]["answer"]


def over_rest(client, operation, call):
    """The whole envelope, or the error's code."""
    reply = client.post(operation.path, json=call)
    assert reply.status_code < 500
    return reply.json() if reply.is_success else {"code": reply.json()["code"]}
