"""What the screens with a menu share."""

from typing import TypeVar

from tutor.presenters.pages.page import Body
from tutor.terminal.screens.base import PageScreen
from tutor.terminal.widgets.menu import Menu

B = TypeVar("B", bound=Body)


class MenuScreen(PageScreen[B]):
    async def action_browse(self, how: str) -> None:
        """Steer the menu while the keyboard stays in a text field."""
        await self.query_one(Menu).run_action(how)
