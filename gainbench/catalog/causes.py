"""Python's and Numba's error messages in words that a method's author can act on."""

import re
import traceback

from gainbench.errors import suggestion
lazy from gainbench.jit.state import declared

_PREAMBLE = re.compile(r"^(Failed in nopython mode|- Resolution failure).*", re.MULTILINE)
_NO_VALUE = "List it under the entry's `hyperparameters`, or set it in `start`, after `super().start(task)`"
_PLAINLY = {
    r"Use of unsupported opcode \(LOAD_SUPER_ATTR\)": "`super()` is not available in compiled code; repeat the "
    "parent's lines",
    r"Untyped global name '(\w+)'.*'lazy_import'": r"compiled code cannot use the lazy import `\1`. Remove `lazy`",
    r"Untyped global name '(\w+)'": r"compiled code cannot use `\1`. If it is your function, mark it with "
    "`@kernel` from gainbench.jit",
    r"Unknown attribute '(\w+)' of type (\w+).*": r"\2 has no attribute `\1` in compiled code",
    r"No implementation.*\s+>>> [gs]etitem\(array\(\w+, (\d)d, \w\), (.*)\)": r"a \1-dimensional array was indexed "
    r"with \2. Indices must be integers, at most one an axis",
    r"No implementation.*\s+>>> (.*\bnone\b.*)": r"\1 has no meaning. Does a function lack its `return`?",
    r"No implementation.*\s+>>> (.*)": r"compiled code cannot compute \1",
    r"Cannot cast none to.*": "a value is missing. Does a function lack its `return`?",
    r"Can't unify return type from the following types: (.*)": r"the function returns values of different types: \1",
    r"Cannot unify (.*) and (.*) for '(\w+).*": r"`\3` is given values of different types: \1 and \2",
    r"Cannot bind .* to signature '(.*)' due to \"TypeError: (.*)\".*": r"a call of the function \1 does not fit: \2",
    r"Type of variable '\$.*' cannot be determined.*": "a value has no type. Does the function use `:=`? Numba loses "
    "its value, so assign on a line of its own",
    r"Use of unsupported opcode \((\w+)\).*": r"compiled code cannot hold this statement (\1)",
}


def cause_of(error: Exception, text: str, method: type | None, from_numba: bool) -> str:
    text = _PREAMBLE.sub("", text).strip()
    if isinstance(error, NotImplementedError) and method and not text:
        return f"{method.__name__} must define `{traceback.extract_tb(error.__traceback__)[-1].name}`"
    if from_numba and method and (lacking := _lacking(method)):
        return f"{method.__name__} must define {lacking}"
    if method and (absent := re.match(r"self\.(\w+) is neither|'\w+' object has no attribute '(\w+)'", text)):
        name = absent[1] or absent[2]
        if name in declared(method) and (from_numba or isinstance(getattr(error, "obj", None), method)):
            return f"`{name}` has no value. {_NO_VALUE}"
    first = text.partition("\n")[0]
    if not from_numba:
        names = dir(error.obj) if isinstance(error, AttributeError) and error.name else None
        hint = suggestion(error.name or "", names) if isinstance(error, AttributeError) and names else ""
        return f"{type(error).__name__}: {first}".removesuffix(": ") + (hint and f".{hint}")
    for pattern, plainly in _PLAINLY.items():
        if match := re.match(pattern, text):
            return match.expand(plainly)
    return first


def _lacking(method: type) -> str:
    """The compiled functions that the method has left as the library's stubs."""
    functions = [getattr(method, name, None) for name in ("act", "update", "iterate")]
    stubs = [f for f in functions if f and f.__code__.co_names == ("NotImplementedError",)]
    return " and ".join(f"`{stub.__name__}`" for stub in stubs)
