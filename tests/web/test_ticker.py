from threading import Event

from tutor.web.serving.ticker import Ticker


def test_a_table_whose_clock_fails_is_reported_once_and_stops_no_other(caplog):
    ticks, has_gone_on = [], Event()

    def sound(now):
        ticks.append(now)
        if len(ticks) == 3:
            has_gone_on.set()

    ticker = Ticker(lambda _: 1 / 0, sound)
    try:
        assert has_gone_on.wait(10)
    finally:
        ticker.stop()
    assert len(caplog.records) == 1


def test_a_hurried_table_ticks_at_once_and_alone(monkeypatch):
    monkeypatch.setattr("tutor.web.serving.ticker.TICK", 10.0**9)
    ticked, has_ticked = [], Event()

    def first(_):
        ticked.append("first")

    def second(_):
        ticked.append("second")
        has_ticked.set()

    ticker = Ticker(first, second)
    try:
        assert has_ticked.wait(10)
        has_ticked.clear()
        ticker.hurry(second)
        assert has_ticked.wait(10)
    finally:
        ticker.stop()
    assert ticked == ["first", "second", "second"]
