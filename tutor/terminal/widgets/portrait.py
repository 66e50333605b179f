"""One large card, at the right of a screen."""

from tutor.terminal.widgets.text_view import TextView

#: In cells: the card, and the card with its margin.
SIZE, WIDTH = 24, 26


class Portrait(TextView):
    def __init__(self) -> None:
        super().__init__(wraps=False)

    def hang(self, name: str, *, is_faded: bool = False) -> None:
        from tutor.terminal.art.canvas import card_face
        from tutor.wording.pictures import picture

        self.show(list(card_face(name, SIZE, SIZE // 2, "faded" if is_faded else "")) if picture(name) else [])
