from tests.third_game import orchard  # noqa: F401
