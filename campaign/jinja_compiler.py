"""Jinja's compiler, less checks that a sheet pays for a thousand times. The HTML is the same."""

import re
from typing import Any

import markupsafe
from jinja2 import Undefined, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from jinja2.utils import missing

_has_markup = re.compile("[&<>'\"]").search


def escape(value: object) -> str:
    """Output is only ever joined, so what needs no escaping needs no `Markup` around it either."""
    if type(value) is str:
        return markupsafe.escape(value) if _has_markup(value) else value
    if type(value) is markupsafe.Markup:
        return value
    if type(value) in (int, float, Undefined):  # the last is `a if b` with no `else`
        return str(value)
    return markupsafe.escape(value)


def markup_join(parts: tuple[object, ...]) -> str:
    """The `~` operator. Plain strings make a plain string."""
    for part in parts:
        if type(part) is not str:
            return runtime.markup_join(parts)
    return "".join(parts)  # type: ignore[arg-type]


class Macro(runtime.Macro):
    def __call__(self, *args: Any, **kwargs: Any) -> str:
        """Most calls give a few arguments in order, and leave nothing to sort out."""
        left_out = len(self.arguments) - len(args)
        if kwargs or left_out < 0 or self.caller or self.catch_kwargs or self.catch_varargs:
            return super().__call__(*args, **kwargs)
        return str.__new__(markupsafe.Markup, self._func(*args, *(missing,) * left_out))


class Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        """Imported last, these take the place of Jinja's own in the compiled template."""
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import Macro, escape, markup_join")
        self.writeline("from operator import call")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja asks at each call whether to pass its context. Here only a global can want it."""
        name = node.node.name if isinstance(node.node, nodes.Name) else ""
        if hasattr(self.environment.globals.get(name), "jinja_pass_arg"):
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")
