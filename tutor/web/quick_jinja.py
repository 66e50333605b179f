"""Jinja, less the work that our templates do not need. What it draws is the same."""

from collections.abc import Callable, MutableMapping
from typing import Any

import markupsafe
from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from markupsafe import Markup

_NOTHING = Markup()


def escape(value: object) -> Markup:
    """MarkupSafe's own copies what is safe already, which is most of a page."""
    if type(value) is Markup:
        return value
    return _NOTHING if value == "" else markupsafe.escape(value)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        """An `if` with no `else` gives an empty string, in place of a new object that stands for one."""
        node.expr2 = node.expr2 or nodes.Const("")
        super().visit_CondExpr(node, frame)


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *values: Any, **named: Any) -> Any:
        """Jinja's own spends a fifth of a page's time on asking if the callee wants the context. None of ours does."""
        named.pop("_loop_vars", None)
        return function(*values, **named)


class QuickEnvironment(Environment):
    code_generator_class = _Generator
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own chain of mappings is slow to copy, and is copied at each import and include."""
        return {**self.globals, **(d or {})}
