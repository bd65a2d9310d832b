"""Prints the views and intents as TypeScript, so that the page is checked against the real ones."""

import json
from typing import Any

from pydantic.json_schema import models_json_schema

from territoires_gui.referee.intents import Intent
from territoires_gui.referee.replies import Reply
from territoires_gui.referee.views import View, past_pages
from territoires_gui.referee.views.past import PastView


def typescript(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(map(typescript, schema["anyOf"]))
    if values := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return " | ".join(map(json.dumps, values))
    if "properties" in schema:
        fields = (f"{name}: {typescript(kind)}" for name, kind in schema["properties"].items())
        return "{" + "; ".join(fields) + "}"
    if schema["type"] == "array":
        return f"({typescript(schema['items'])})[]"
    if schema["type"] == "object":
        keys, values = schema["propertyNames"], schema["additionalProperties"]
        return f"Record<{typescript(keys)}, {typescript(values)}>"
    return "number" if schema["type"] == "integer" else str(schema["type"])


def family(intent: type[Intent]) -> list[type[Intent]]:
    return [intent, *(each for kind in intent.__subclasses__() for each in family(kind))]


def main() -> None:
    pages = {key: getattr(past_pages, f"{key.title()}Page") for key in PastView.model_fields}
    models = [(model, "validation") for model in (View, Reply, *pages.values(), *family(Intent))]
    references, schemas = models_json_schema(models)
    names = {model: typescript(reference) for (model, _), reference in references.items()}
    types = {name: typescript(schema) for name, schema in schemas["$defs"].items()}
    types["PastView"] = "{" + "; ".join(f"{k}: {names[v]} | null" for k, v in pages.items()) + "}"
    types["GameView"] = "View"  # so that the map can draw a replay
    for intent in family(Intent):
        if "type" in intent.model_fields:
            types[names[intent]] += " & FromTheReferee"
        else:
            types[names[intent]] = " | ".join(names[kind] for kind in intent.__subclasses__())
    print("declare namespace Views {")
    # No literal or spread has a private field, so only `filled`, which is checked, makes an intent.
    print("  class FromTheReferee { private mark: never }")
    for name, definition in types.items():
        print(f"  type {name} = {definition};")
    print("}")


if __name__ == "__main__":
    main()
