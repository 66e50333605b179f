"""A unit, a language's settings and a site's list of files, each from a release's own writer.

They are never made again or edited. The site's list is of a few names, not of a whole build.
"""

import json
import shutil
from datetime import date
from pathlib import Path

from tests.support import EN
from tutor.i18n import translator
from tutor.i18n.catalogue import forget_catalogues
from tutor.learning.content.pack import Pack
from tutor.learning.content.unit_file import shipped_units
from tutor.web.static.building import write_site
from tutor.wording.glossary import glossary

HERE = Path(__file__).parent


def test_a_unit_opens_with_its_weeks_its_date_and_every_kind_of_item(tmp_path):
    pack = Pack(shutil.copytree(HERE / "unit-1", tmp_path / "club"))
    (unit,) = pack.units
    assert (pack.broken, unit.id, EN(unit.title)) == ([], "pack/殭屍兩週", "殭屍兩週")
    assert [(EN(week.title), week.due) for week in unit.weeks] == [("課堂上", None), ("Week 2", date(2027, 3, 5))]
    assert [(item.kind, item.rules or item.material.path.name) for item in unit.items] == [
        ("scenario", "first-game.toml"),
        ("lesson", "goal-and-setup.md"),
        ("lesson", "bites.md"),
        ("drills", ("bite", "resistance")),
    ]


def test_a_copy_of_a_ready_made_unit_opens_and_ours_still_has_its_id_and_every_item(tmp_path):
    pack = Pack(shutil.copytree(HERE / "unit-1-copies", tmp_path / "club"))
    assert (pack.broken, [len(unit.items) for unit in pack.units]) == ([], [5, 6])
    for copy in pack.units:
        (ours,) = (unit for unit in shipped_units() if unit.id == f"{copy.items[0].game}-in-40-minutes")
        assert {*copy.items} <= {*ours.items}
        assert translator("zh_Hant")(copy.weeks[0].title) == "課堂上"


def test_a_language_falls_back_as_its_settings_say(locale_dir):
    shutil.copytree(HERE / "language-1", locale_dir, dirs_exist_ok=True)
    (locale_dir / "hak/LC_MESSAGES").mkdir()
    forget_catalogues()
    assert translator("hak")(glossary("zombie-town").name("chainsaw")) == "電鋸"


def test_a_new_build_removes_what_a_released_one_wrote_and_nothing_else(tmp_path):
    site = shutil.copytree(HERE / "site-1", tmp_path / "site")
    for name in (*json.loads((site / "site.json").read_bytes())["files"], "CNAME"):
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(b"old")
    write_site(site, {"index.html": b"new"})
    assert sorted(path.name for path in site.iterdir()) == ["CNAME", "index.html", "site.json"]
    assert (site / "index.html").read_bytes() == b"new"
