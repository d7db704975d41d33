"""TypeScript declarations from the OpenAPI document."""

import json
from collections.abc import Iterator
from typing import Any

Schema = dict[str, Any]

_HEADER = "// Written by `make generate` from the OpenAPI document. Do not edit.\n"
_SCALARS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}


def declarations(document: Schema) -> str:
    """A type for each named schema, and `Operations`, which gives each operation's input and result."""
    schemas = document["components"]["schemas"]
    named = [
        f"{_comment(schema)}export type {name} = {_type(schema, is_input=name.endswith('Input'))};\n"
        for name, schema in schemas.items()
    ]
    operations = f"export interface Operations {{\n{''.join(_operations(document))}}}\n"
    return "\n".join([_HEADER, operations, *named])


def _operations(document: Schema) -> Iterator[str]:
    for path, methods in document["paths"].items():
        if f"{path}/odds" in document["paths"]:
            route = methods["post"]
            input = route["requestBody"]["content"]["application/json"]["schema"]["properties"]["input"]
            answer = route["responses"]["200"]["content"]["application/json"]["schema"]
            yield _comment({"description": route["summary"]}, "  ")
            yield f"  {route['operationId']}: {{ input: {_type(input)}; answer: {_type(answer)} }};\n"


def _type(schema: Schema, indent: str = "", *, is_input: bool = False) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "enum" in schema:
        return " | ".join(json.dumps(value) for value in schema["enum"])
    if "const" in schema:
        return json.dumps(schema["const"])
    for keyword, sign in (("anyOf", " | "), ("oneOf", " | "), ("allOf", " & ")):
        if keyword in schema:
            return sign.join(_type(each, indent, is_input=is_input) for each in schema[keyword])
    match schema.get("type"):
        case None:
            return "unknown"
        case list(kinds):
            return " | ".join(_type(schema | {"type": kind}, indent, is_input=is_input) for kind in kinds)
        case "array":
            item = _type(schema.get("items", {}), indent, is_input=is_input)
            return f"{'ReadonlyArray' if is_input else 'Array'}<{item}>"
        case "object":
            return _object(schema, indent, is_input)
        case scalar:
            return _SCALARS[scalar]


def _object(schema: Schema, indent: str, is_input: bool) -> str:
    if "properties" not in schema:
        values = schema.get("additionalProperties")
        return f"Record<string, {_type(values if isinstance(values, dict) else {}, indent)}>"
    inner = indent + "  "
    lines = [
        f"{_comment(field, inner)}{inner}{name}{'' if name in schema.get('required', ()) else '?'}: "
        f"{_type(field, inner, is_input=is_input)};\n"
        for name, field in schema["properties"].items()
    ]
    return f"{{\n{''.join(lines)}{indent}}}"


def _comment(schema: Schema, indent: str = "") -> str:
    text = " ".join((schema.get("description") or "").split()).replace("*/", "*\\/")
    return f"{indent}/** {text} */\n" if text else ""
