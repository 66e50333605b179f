"""Jinja, less the work that our templates do not need. As in Python, a dot reads an attribute and never a key."""

from collections.abc import Mapping, MutableMapping
from functools import lru_cache
from typing import Any

import markupsafe
from jinja2 import Environment, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup

_NOTHING = Markup()
#: Class names, keys and numbers, which come again and again.
_SHORT, _escape_short = 40, lru_cache(maxsize=2048)(markupsafe.escape)


def escape(value: object) -> Markup:
    """MarkupSafe's own copies what is safe already, which is most of a page."""
    if type(value) is Markup:
        return value
    if type(value) is int or (type(value) is str and len(value) <= _SHORT):
        return _escape_short(value)
    return markupsafe.escape(value)


class Macro(runtime.Macro):
    def __call__(self, *values: Any, **named: Any) -> str:
        """Most calls give every value in order, and many draw nothing."""
        if named or len(values) != len(self.arguments) or self.caller or self.catch_kwargs or self.catch_varargs:
            return super().__call__(*values, **named)
        return str.__new__(Markup, html) if (html := self._func(*values)) else _NOTHING


class Named(dict[str, Any]):
    """A mapping whose keys can also be read with a dot."""

    def __init__(self, entries: Mapping[str, Any]) -> None:
        super().__init__(entries)
        vars(self).update(entries)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import Macro, escape")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        """An `if` with no `else` gives an empty string, in place of a new object that stands for one."""
        node.expr2 = node.expr2 or nodes.Const("")
        super().visit_CondExpr(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.visit(node.node, frame)
        self.write(f".{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Jinja's own first asks if the callee wants the context. None of ours does."""
        if node.kwargs or node.dyn_args or node.dyn_kwargs:
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for value in node.args:
            self.visit(value, frame)
            self.write(", ")
        self.write("caller=caller)" if forward_caller else ")")


class QuickEnvironment(Environment):
    code_generator_class = _Generator

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own chain of mappings is slow to copy, and is copied at each import and include."""
        return {**self.globals, **(d or {})}
