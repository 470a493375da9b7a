"""What the board publishes, as TypeScript declarations, against which the page's JavaScript is checked."""

import json
from pathlib import Path

from msgspec import NODEFAULT, inspect

from appliance.mqtt.messages import RETAINED_TOPICS, Family, SimButton, SimCell, SimLeds, SimSound, SimTap
from tools.messages.schema import ANSWERS

PATH = Path(__file__).parents[2] / "appliance/dashboard/page/messages.d.ts"
_HEAD = "// Made by `make messages` from the board's typed messages. Do not edit.\n\n// prettier-ignore\n"
_SIMPLE = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.BytesType: "string",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


def declarations() -> str:
    interfaces: dict[str, str] = {}
    mock = (SimCell, SimButton, SimTap, SimLeds, SimSound)
    for kind in inspect.multi_type_info([*RETAINED_TOPICS.values(), Family, *mock, *ANSWERS.values()]):
        _type_of(kind, interfaces)
    lines = [interfaces[name] for name in sorted(interfaces)]
    return "\n".join([_HEAD + "declare namespace Mqtt {", *lines, "}\n"])


def _type_of(kind: inspect.Type, interfaces: dict[str, str]) -> str:
    """Each struct that it meets is added to `interfaces`."""
    match kind:
        case inspect.Metadata():
            return _type_of(kind.type, interfaces)
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.UnionType():
            return " | ".join(_type_of(option, interfaces) for option in kind.types)
        case inspect.CollectionType():
            item = _type_of(kind.item_type, interfaces)
            return f"({item})[]" if "|" in item else f"{item}[]"
        case inspect.TupleType():
            return f"[{', '.join(_type_of(item, interfaces) for item in kind.item_types)}]"
        case inspect.DictType():
            return f"Record<string, {_type_of(kind.value_type, interfaces)}>"
        case inspect.StructType():
            if kind.cls.__name__ not in interfaces:
                interfaces[kind.cls.__name__] = ""  # a struct may hold itself
                interfaces[kind.cls.__name__] = _interface(kind, interfaces)
            return kind.cls.__name__
    return _SIMPLE[type(kind)]


def _interface(struct: inspect.StructType, interfaces: dict[str, str]) -> str:
    lines = [f"{struct.tag_field}: {json.dumps(struct.tag)};"] if struct.tag_field else []
    for field in struct.fields:
        may_be_unset = field.default is NODEFAULT and field.default_factory is NODEFAULT
        is_optional = not field.required and (may_be_unset or struct.cls.__struct_config__.omit_defaults)
        lines.append(f"{field.encode_name}{'?' * is_optional}: {_type_of(field.type, interfaces)};")
    return "\n    ".join([f"  interface {struct.cls.__name__} {{", *lines]) + "\n  }"
