from datetime import date, datetime, time, timedelta

import pytest
from babel.dates import format_skeleton

from tutor.i18n import translator
from tutor.wording.dates import Day


@pytest.mark.parametrize("language", ["en", "zh_Hant"])
def test_a_day_reads_as_the_unicode_data_has_it(language):
    for day in (date.today() + timedelta(days) for days in range(-370, 370, 11)):
        skeleton = "MMMEd" if day.year == date.today().year else "yMMMEd"
        wanted = format_skeleton(skeleton, datetime.combine(day, time()), locale=language)
        assert translator(language)(Day(day)).replace(" ", "") == wanted.replace(" ", "")
