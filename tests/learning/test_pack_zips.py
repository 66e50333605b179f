import io
import json
import random
import zipfile
from contextlib import suppress

import pytest

from tests.support import EN, run
from tutor.files.problems import InvalidFile
from tutor.files.zipping import MOST_BYTES, MOST_ENTRIES
from tutor.learning.content.pack_zip import pack_in_zip


def zip_of(files, encoding=None, method=zipfile.ZIP_DEFLATED):
    """With an `encoding`, names are written in it and not marked as UTF-8."""
    buffer, swaps = io.BytesIO(), {}
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for at, (name, content) in enumerate(files.items()):
            if encoding:
                stand_in = chr(ord("A") + at) * len(name.encode(encoding))
                swaps[stand_in.encode()] = name.encode(encoding)
            archive.writestr(stand_in if encoding else name, content)
    data = buffer.getvalue()
    for old, new in swaps.items():
        data = data.replace(old, new)
    return data


@pytest.mark.parametrize("encoding", [None, "utf-8", "cp950"])
@pytest.mark.parametrize("folder", ["", "社團/", "外/內/", "社團\\"])
def test_a_zip_is_read_whoever_made_it(folder, encoding):
    # In Big5, 功 ends in the byte of a backslash.
    wanted = {"功課一.md": b"# A", "圖片/許多.png": b"png"}
    clutter = {"__MACOSX/._a.md": b"x", f"{folder}.deleted/old.md": b"x", f"{folder}setup.exe": b"x"}
    assert (
        pack_in_zip(zip_of({folder + name: each for name, each in wanted.items()} | clutter, encoding), "z") == wanted
    )


@pytest.mark.parametrize("name", ["../a.md", "x/../../a.md", "/a.md", "..\\a.md", "C:a.md", "x/con.md", "x /a.md"])
def test_no_name_leads_out_of_the_pack(name):
    with pytest.raises(InvalidFile) as raised:
        pack_in_zip(zip_of({"ok.md": "# A", name: "# B"}), "z")
    assert "not a name for a file inside a pack" in EN(raised.value)


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (lambda: b"<html>", "not a zip"),
        (lambda: zip_of({"a.md": bytes(MOST_BYTES + 1)}), "50 MB"),
        (lambda: zip_of({f"{n}.png": "" for n in range(MOST_ENTRIES + 1)}), "2000 files"),
        (lambda: zip_of({f"{n}.md": "" for n in range(501)}), "this makes 501"),
        (lambda: zip_of({"a.md": "", "A.MD": ""}), "twice"),
        (lambda: zip_of({"a.md": "", "a.md/b.png": ""}), "twice"),
        (lambda: zip_of({"a/a.md": "", "b/b.md": ""}), "several packs: a and b"),
        (lambda: zip_of({"photo.png": ""}), "no lesson, scenario or unit"),
        (lambda: zip_of({"a.md": ""}, method=zipfile.ZIP_BZIP2), "ordinary zip"),
    ],
)
def test_a_zip_that_cannot_be_a_pack_is_refused_with_the_reason(make, told):
    with pytest.raises(InvalidFile) as raised:
        pack_in_zip(make(), "z")
    assert told in EN(raised.value)


def test_a_damaged_zip_is_refused_or_gives_the_true_contents():
    chance, data = random.Random(1), zip_of({"課.md": "# A" * 50, "b.md": "# B"})
    for _ in range(2000):
        damaged = bytearray(data)
        damaged[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(InvalidFile):
            assert set(pack_in_zip(bytes(damaged), "z").values()) <= {b"# A" * 50, b"# B"}


def test_the_pack_flag_takes_a_zip(tmp_path):
    path = tmp_path / "Club.ZIP"
    path.write_bytes(zip_of({"club/a.md": "# Zipped lesson\n\n[Bite](rule:bite)"}))
    assert json.loads(run("check", "--pack", path, "--json")[1])["games"]["zombie-town"]["lessons"] == 1
    assert run("--pack", path, "handout", "zombie-town", "-o", tmp_path / "h.html")[0] == 0
    assert "Zipped lesson" in (tmp_path / "h.html").read_text("utf-8")
    status, _, error = run("check", "--pack", tmp_path / "none.zip")
    assert status == 2
    assert "none.zip: There is no such file" in error
