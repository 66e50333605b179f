"""Uses the web renderer with no browser: reads the HTML that it sends, and answers as the script would."""

from html.parser import HTMLParser

from tests.presenters.visitor import new_session
from tutor.cli.surroundings import IN_A_BROWSER
from tutor.web.visit import Visit

_VOID = {"input", "meta", "link", "br", "wbr", "img", "hr"}


class Node:
    def __init__(self, tag, attributes, parent):
        self.tag, self.attributes, self.parent, self.children = tag, dict(attributes), parent, []
        self.classes = set((self.attributes.get("class") or "").split())

    def walk(self, *, into_sheets=False):
        for child in self.children:
            if isinstance(child, Node):
                yield child
                if into_sheets or child.tag != "template":
                    yield from child.walk(into_sheets=into_sheets)

    @property
    def text(self):
        parts = (
            child if isinstance(child, str) else child.text
            for child in self.children
            if getattr(child, "tag", "") != "template"
        )
        return " ".join(" ".join(parts).split())

    @property
    def sheet(self):
        siblings = [child for child in self.parent.children if isinstance(child, Node)]
        return siblings[siblings.index(self) + 1]

    def inside(self, name):
        return self.parent is not None and (name in self.parent.classes or self.parent.inside(name))


class _Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self._open = Node("", (), None)
        self.feed(html)
        assert self._open is self.root

    def handle_starttag(self, tag, attributes):
        self._open.children.append(node := Node(tag, attributes, self._open))
        self._open = self._open if tag in _VOID else node

    def handle_endtag(self, tag):
        assert tag == self._open.tag
        self._open = self._open.parent

    def handle_data(self, data):
        self._open.children.append(data)


def parse(html):
    return _Parser(html).root


class Reader:
    def __init__(self, *languages, surroundings=IN_A_BROWSER, **options):
        self.visit = Visit(new_session(*languages, surroundings=surroundings, **options))
        self.session, self.key = self.visit.session, ""
        self.send()

    def send(self, **message):
        reply = self.visit.answer({"page": self.key, **message})
        self.key = reply["page"]
        if "html" in reply:
            self.html, self.root = reply["html"], parse(reply["html"])

    def do(self, action, *values):
        self.session.change(action, *values)
        self.send()

    def open(self, make, *values):
        self.do(lambda: self.session.nav.show(make(self.session, *values)))

    def find(self, *classes):
        return [node for node in self.root.walk() if node.classes.issuperset(classes)]

    def tap(self, node):
        """A thing that only opens its sheet is then picked there."""
        if "data-look" in node.attributes:
            node = next(each for each in node.sheet.walk() if "main" in each.classes)
        self.send(action=int(node.attributes["data-act"]))

    def press(self, *labels):
        for label in labels:
            self.tap(next(node for node in self.root.walk() if node.tag == "button" and node.text.startswith(label)))
