"""A list's reply to a pick is shown at the row that was picked, since the top of the page may be far out of sight."""

from dataclasses import replace
from functools import partial

from tutor.i18n import Words
from tutor.presenters.pages.lists import Item, ListPage, Row


class RowReplies:
    def __init__(self) -> None:
        #: The row's group, its place in that, and its label.
        self._picked: tuple[int, int, Words] | None = None
        #: The latest reply, and one that was already there before the latest pick.
        self._reply: Words = ""
        self._stale: Words = ""

    def placed(self, page: ListPage, reply: Words) -> ListPage:
        """If the row has gone, or the pick was elsewhere, the reply stands at the top."""
        self._reply, reply = reply, "" if reply is self._stale else reply
        rows = {(at, place): row for at, group in enumerate(page.groups) for place, row in enumerate(group.rows)}
        is_there = any(isinstance(row, Item) and (*key, row.label) == self._picked for key, row in rows.items())
        groups = [
            group._replace(rows=[self._watched(at, place, row, reply) for place, row in enumerate(group.rows)])
            for at, group in enumerate(page.groups)
        ]
        return replace(page, groups=groups, advice=page.advice if is_there or not reply else reply)

    def _watched(self, group: int, place: int, row: Row, reply: Words) -> Row:
        if not isinstance(row, Item):
            return row
        key = group, place, row.label
        row = row._replace(action=partial(self._pick, key, row))
        return row._replace(note=reply, has_reply=True) if reply and key == self._picked else row

    def _pick(self, key: tuple[int, int, Words], item: Item) -> None:
        self._picked, self._stale = key, self._reply
        item.action()
