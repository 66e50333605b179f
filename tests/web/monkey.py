"""Random actions on a page that was drawn for a browser."""

import os

from tests.presenters.screens import TYPED

EACH = int(os.environ.get("TABLETOP_TUTOR_MONKEY", "6"))


def any_action(root, chance):
    """A node, and the message that the script would send for it."""
    nodes = list(root.walk(into_sheets=True))
    ways = [
        (node, name)
        for node in nodes
        for name in ("data-act", "data-send", "data-types", "data-then")
        if node.attributes.get(name)
    ]
    # The header's few buttons would soon lead away from every screen.
    own = [(node, name) for node, name in ways if node.parent.tag != "header"]
    node, name = chance.pick(own if own and chance.below(8) else ways)
    fields = {
        each.attributes["name"]: chance.pick([*TYPED, *[each.attributes.get("value") or each.text] * 8])
        for each in nodes
        if each.tag in ("input", "textarea") and "name" in each.attributes
    }
    fields |= {"before": ""} if any("data-cursor" in each.attributes for each in nodes) else {}
    typed = fields if "data-with-fields" in node.attributes else chance.pick(TYPED)
    return node, {"action": int(node.attributes[name]), "typed": typed}
