"""Checks request bodies against Discord's own schemas, where the samples beside the project have them."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

SCHEMAS = Path(__file__).parents[2] / "shared" / "samples" / "discord-api" / "request-bodies.json"


@cache
def _validators():
    if not SCHEMAS.exists():
        return {}
    spec = json.loads(SCHEMAS.read_text(encoding="utf-8"))
    # discord.py sends ids as numbers, which Discord accepts.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return {
        re.compile(re.sub(r"{\w+}", "[^/]+", route)): Draft202012Validator(schema | {"components": spec["components"]})
        for route, schema in spec["bodies"].items()
    }


def faults_in(requests):
    """Each request is its method, path and body. One with a body and no schema is a fault too."""
    bodies = {(f"{method} {path}", json.dumps(body)) for method, path, body in requests if body is not None}
    found = (
        _fault(next((each for each in _validators() if each.fullmatch(route)), route), body) for route, body in bodies
    )
    return [fault for fault in found if fault] if _validators() else []


@cache
def _fault(route, body):
    if route not in _validators():
        return f"There is no schema for {route}"
    error = best_match(_validators()[route].iter_errors(json.loads(body)))
    return error and f"{route.pattern} at {error.json_path}: {error.message[:300]}"
