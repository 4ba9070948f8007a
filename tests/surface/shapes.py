"""The released JSON that commands, routes and tools share.

A shape is a type, a dict of the keys that must be there, a list of one shape for every item, or a tuple of a shape
and None for a value that may be null. Further keys are welcome.
"""

from numbers import Real

PAIRS = [{"name": str, "value": str}]
WISH = {"label": str, "kind": str}
WISH_DETAILS = {  # each is left out of a wish that has no use for it
    "value": str,
    "words": str,
    "negated": bool,
    "low": Real,
    "high": Real,
    "facet": str,
    "scope": str,
    "remembered": bool,
    "inferred": bool,
}
FACT = {"id": int, "label": str, "words": str, "inferred": bool, "status": str, "said": str, "expires": str}
FACTS = {"facts": [FACT]}
MATCH = {
    "id": str,
    "title": str,
    "brand": str,
    "price": (Real, None),
    "currency": str,
    "price_text": str,
    "probability": Real,
    "variant": {"id": str, "options": PAIRS},
    "unmet": [WISH],
    "image": str,
    "link": str,
}
REPLY = {
    "message": str,
    "products": [MATCH],
    "question": ({"text": str, "options": [str], "facet": str}, None),
    "understood": [WISH],
    "remembered": [FACT],
}
WHY = {
    "id": str,
    "title": str,
    "prior": Real,
    "factors": [{"label": str, "ratio": Real, "met": bool}],
    "probability": Real,
    "costliest": (str, None),
}
SALE = {"price": Real, "starts": (str, None), "ends": (str, None)}
PRODUCT = {
    "id": str,
    "title": str,
    "description": str,
    "brand": str,
    "categories": [str],
    "tags": [str],
    "attributes": PAIRS,
    "currency": str,
    "image": str,
    "link": str,
    "variants": [{"id": str, "options": PAIRS, "price": (Real, None), "available": bool, "sale": (SALE, None)}],
}
EXAMPLES = {"string": "", "integer": 0, "number": 0.5, "boolean": False}


def faults(shape, value, place="result"):
    """A line for each way in which a value falls short of a shape."""
    if isinstance(shape, tuple):
        return [] if value is None else faults(shape[0], value, place)
    kind = shape if isinstance(shape, type) else type(shape)
    if not isinstance(value, kind):
        return [f"{place} should be {kind.__name__}, and is {value!r:.60}"]
    if isinstance(shape, list):
        return sorted({fault for item in value for fault in faults(shape[0], item, f"{place}[]")})
    if isinstance(shape, dict):
        missing = [f"{place}.{key} is missing" for key in shape if key not in value]
        return missing + [f for key in shape if key in value for f in faults(shape[key], value[key], f"{place}.{key}")]
    return []


def example(schema, document=None):
    """A value with every field that a JSON schema describes. References are looked up in the document."""
    schema = resolved(schema, document)
    kind = next(name for name in types_of(schema) if name != "null")
    if kind == "object":
        return {name: example(field, document) for name, field in schema.get("properties", {}).items()}
    return [example(schema["items"], document)] if kind == "array" else EXAMPLES[kind]


def resolved(schema, document):
    if "$ref" not in schema:
        return schema
    target = document
    for key in schema["$ref"].split("/")[1:]:
        target = target[key]
    return resolved(target, document)


def types_of(schema):
    return schema["type"] if isinstance(schema["type"], list) else [schema["type"]]


def request_faults(required, optional, schema, document=None):
    """A line for each released field that a request's schema has lost, and for each that it newly requires."""
    schema = resolved(schema, document)
    lost = [f"{name} is no longer taken" for name in required + optional if name not in schema["properties"]]
    return lost + [f"{name} is newly required" for name in schema.get("required", ()) if name not in required]
