"""The stored schema as text: a line for each thing that a field may be, so growth adds lines."""

import msgspec
from msgspec import inspect

from campaign_data.records import Entry, Header, Manifest


def lines():
    found, seen = set(), set()
    for record in (Manifest, Header, Entry):
        list(_options(inspect.type_info(record), found, seen))
    return sorted(found)


def _options(kind, found, seen):
    """The name of each thing that a value may be. Structs met on the way are added to `found`."""
    match kind:
        case inspect.UnionType(types=options):
            for option in options:
                yield from _options(option, found, seen)
        case inspect.LiteralType(values=values):
            yield from map(repr, values)
        case inspect.DictType(key_type=key, value_type=value):
            for name in _options(key, found, seen):
                yield from (f"{{{name}: {each}}}" for each in _options(value, found, seen))
        case inspect.CollectionType(item_type=item):
            yield from (f"[{each}, ...]" for each in _options(item, found, seen))
        case inspect.TupleType(item_types=items):
            for at, item in enumerate(items):
                yield from (f"[{at}: {each}]" for each in _options(item, found, seen))
        case inspect.StructType(cls=cls) | inspect.NamedTupleType(cls=cls):
            if cls not in seen:
                seen.add(cls)
                found.update(_described(kind, found, seen))
            yield cls.__name__
        case inspect.CustomType(cls=cls):
            yield cls.__name__
        case _:
            yield type(kind).__name__.removesuffix("Type").lower()


def _described(struct, found, seen):
    name, described = struct.cls.__name__, []
    if getattr(struct, "tag", None):
        described.append(f"{name} has {struct.tag_field} {struct.tag!r}")
    for at, field in enumerate(struct.fields):
        title = f"{name}.{field.encode_name}"
        described += [f"{title} may be {each}" for each in _options(field.type, found, seen)]
        described.append(f"{title} {_default(field)}")
        if getattr(struct, "array_like", True):
            described.append(f"{title} is at {at}")
    return described


def _default(field):
    if field.required:
        return "is required"
    value = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    if isinstance(value, msgspec.Struct):
        given = {k: v for k, v in msgspec.structs.asdict(value).items() if _differs(value, k, v)}
        return f"defaults to {type(value).__name__}({given or ''})"
    return f"defaults to {value!r}"


def _differs(struct, name, value):
    (field,) = (each for each in msgspec.structs.fields(struct) if each.name == name)
    return field.default_factory is msgspec.NODEFAULT and value != field.default
