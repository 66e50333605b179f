"""The tables of the progress store, version by version."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

#: One script for each version of the schema, which brings the one before up to it. Only ever add to the end.
MIGRATIONS = (
    """
    CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE learner (name TEXT PRIMARY KEY);
    CREATE TABLE result (
        learner TEXT NOT NULL, game TEXT NOT NULL, kind TEXT NOT NULL, unit TEXT NOT NULL, step TEXT NOT NULL,
        done INTEGER NOT NULL, mistakes INTEGER NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (learner, game, kind, unit, step)
    );
    CREATE TABLE replay (
        learner TEXT NOT NULL, game TEXT NOT NULL, kind TEXT NOT NULL, unit TEXT NOT NULL, step TEXT NOT NULL,
        actions TEXT NOT NULL, open INTEGER NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (learner, game, kind, unit)
    )
    """,
    """
    CREATE TABLE mastery (
        learner TEXT NOT NULL, game TEXT NOT NULL, rule TEXT NOT NULL, card TEXT NOT NULL,
        last_right INTEGER NOT NULL, rights INTEGER NOT NULL, wrongs INTEGER NOT NULL,
        PRIMARY KEY (learner, game, rule)
    )
    """,
    """
    CREATE TABLE slip (
        learner TEXT NOT NULL, game TEXT NOT NULL, rule TEXT NOT NULL, what TEXT NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (learner, game, rule, what)
    )
    """,
    # It runs on the copy in memory and again on the disk, so it must give the same rows each time.
    # Version 3 counted mistakes by step and by rule, with no link between the two, so each count gets its own row.
    """
    CREATE TABLE attempt (
        learner TEXT NOT NULL, id TEXT NOT NULL, game TEXT NOT NULL, outcome TEXT NOT NULL,
        kind TEXT NOT NULL DEFAULT '', unit TEXT NOT NULL DEFAULT '', step TEXT NOT NULL DEFAULT '',
        rules TEXT NOT NULL DEFAULT '', what TEXT NOT NULL DEFAULT '', detail TEXT NOT NULL DEFAULT '',
        times INTEGER NOT NULL DEFAULT 1, day TEXT NOT NULL DEFAULT '', at REAL NOT NULL DEFAULT 0,
        PRIMARY KEY (learner, id)
    );
    CREATE INDEX attempt_by_unit ON attempt (learner, game, kind, unit, step);
    CREATE TABLE place (
        learner TEXT NOT NULL, game TEXT NOT NULL, kind TEXT NOT NULL, unit TEXT NOT NULL,
        step TEXT NOT NULL DEFAULT '', saved TEXT NOT NULL DEFAULT '', version TEXT NOT NULL DEFAULT '',
        open INTEGER NOT NULL DEFAULT 0, visit INTEGER NOT NULL DEFAULT 0,
        under_way REAL NOT NULL DEFAULT 0, at REAL NOT NULL DEFAULT 0,
        PRIMARY KEY (learner, game, kind, unit)
    );
    CREATE TABLE stamp (value TEXT NOT NULL);
    INSERT INTO stamp VALUES ('');

    INSERT OR IGNORE INTO attempt (learner, id, game, outcome, kind, unit, step, times, day, at)
    SELECT learner, printf('3/%s/%s/%s/%s/%s/%s', outcome, game, kind, unit, step, at), game, outcome, kind, unit, step,
        times, coalesce(date(at, 'unixepoch', 'localtime'), ''), at
    FROM (
        SELECT *, 'wrong' AS outcome, mistakes AS times FROM result WHERE mistakes > 0
        UNION ALL SELECT *, CASE step WHEN '' THEN 'finished' ELSE 'right' END, 1 FROM result WHERE done
    );
    INSERT OR IGNORE INTO attempt (learner, id, game, outcome, rules, what, times)
    SELECT learner, printf('3/quoted/%s/%s/%s', game, rule, what), game, 'wrong', rule, what, times FROM slip;
    INSERT OR IGNORE INTO attempt (learner, id, game, outcome, rules, times)
    SELECT learner, printf('3/unquoted/%s/%s', game, rule), game, 'wrong', rule, rest FROM (
        SELECT *, wrongs - (
            SELECT coalesce(sum(times), 0) FROM slip
            WHERE (learner, game, rule) = (mastery.learner, mastery.game, mastery.rule)
        ) AS rest FROM mastery
    ) WHERE rest > 0;
    INSERT OR IGNORE INTO attempt (learner, id, game, outcome, rules, detail)
    SELECT learner, printf('3/level/%s/%s/%s', game, rule, card), game,
        CASE WHEN card = '' THEN 'met' WHEN last_right THEN 'was-right' ELSE 'was-wrong' END, rule, card
    FROM mastery;
    INSERT OR IGNORE INTO place
    SELECT learner, game, kind, unit, step,
        CASE WHEN kind != 'game' THEN '{"actions": ' || actions || '}'
            WHEN json_valid(CAST(actions AS TEXT)) THEN json_extract(CAST(actions AS TEXT), '$[0]') END,
        '3', open, 0, at, at
    FROM replay;
    DROP TABLE result;
    DROP TABLE replay;
    DROP TABLE mastery;
    DROP TABLE slip
    """,
    # Whoever has not been back since version 3 has an open place, but no stack of routes that leads there.
    """
    ALTER TABLE attempt RENAME COLUMN unit TO material;
    ALTER TABLE place RENAME COLUMN unit TO material;
    INSERT OR IGNORE INTO setting
    SELECT 'pages ' || learner, json_array(CASE kind WHEN 'game' THEN json_array(kind, CAST(game AS TEXT))
        ELSE json_array(kind, CAST(game AS TEXT), CAST(material AS TEXT)) END)
    FROM place WHERE open AND kind IN ('lesson', 'scenario', 'game') ORDER BY at DESC
    """,
)


class NewerStore(Exception):
    pass


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection, migrations: Sequence[str]) -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    version = version_of(database)
    if version > len(migrations):
        raise NewerStore
    for number, script in enumerate(migrations[version:], version + 1):
        for statement in script.split(";"):
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")


@contextmanager
def migrated(disk: sqlite3.Connection, migrations: Sequence[str]) -> Iterator[sqlite3.Connection]:
    """If the disk will not take the change, a copy that can only be read."""
    try:
        with disk:
            disk.execute("BEGIN IMMEDIATE")
            migrate(disk, migrations)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise
    else:
        yield disk
        return
    with closing(sqlite3.connect(":memory:")) as copy:
        disk.backup(copy)
        with copy:
            migrate(copy, migrations)
        copy.execute("PRAGMA query_only = ON")
        yield copy


def columns_of(database: sqlite3.Connection) -> set[tuple[str, str, int]]:
    """Each column with its table, and its place in that table's key."""
    query = "SELECT t.name, c.name, c.pk FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return set(database.execute(query))
