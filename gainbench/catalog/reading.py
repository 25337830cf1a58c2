"""One YAML file to one validated object, or to a message with file, field and cause."""

import re
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import BaseModel, ValidationError

from gainbench.errors import InputError, suggestion
from gainbench.limits import MAX_ENTRY_BYTES


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


# YAML 1.1 reads 1e-3 as text.
_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^[-+]?\d+(\.\d*)?[eE][-+]?\d+$"), list("-+0123456789")
)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_ENTRY_BYTES:
            raise InputError(f"{path}: the file is larger than the limit of {MAX_ENTRY_BYTES:,} bytes.")
        source = path.read_bytes()
        _refuse_aliases(source)
        data = yaml.load(source, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: {error.problem}.") from None
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"{path}: {error}") from None
    if not isinstance(data, dict):
        raise InputError(f"{path}: expected fields in the form `name: value`.")
    return data


def _refuse_aliases(source: bytes) -> None:
    """They can make a small file expand without bound."""
    for event in yaml.parse(source, _Loader) if b"*" in source else ():
        if isinstance(event, yaml.AliasEvent):
            mark: Any = event.start_mark
            raise yaml.MarkedYAMLError(problem="YAML aliases (*name) are not allowed", problem_mark=mark)


def validate[Schema: BaseModel](schema: type[Schema], data: dict[str, Any], source: Path | str) -> Schema:
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        lines = []
        for problem in error.errors():
            place = ".".join(map(str, problem["loc"]))
            cause = problem["msg"].removeprefix("Value error, ") + "."
            if problem["type"] == "extra_forbidden":
                cause = "no such field." + suggestion(str(problem["loc"][-1]), _fields(schema, problem["loc"]))
            elif place and not isinstance(problem["input"], dict):
                cause += f" Found {problem['input']!r:.80}."
            lines.append(f"{source}: {place}: {cause}" if place else f"{source}: {cause}")
        raise InputError("\n".join(lines)) from None


def _fields(schema: Any, place: tuple[int | str, ...]) -> list[str]:
    """The fields of the model that stands at `place`."""
    for name in place[:-1]:
        if name in schema.model_fields:
            annotation = schema.model_fields[name].annotation
            schema = next((t for t in (annotation, *get_args(annotation)) if hasattr(t, "model_fields")), schema)
    return list(schema.model_fields)
