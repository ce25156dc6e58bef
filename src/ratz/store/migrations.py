"""The schema, as numbered steps. A released step never changes: add another."""

from ratz.core.errors import RatzError
from ratz.store.database import Connection

CHANNEL = "ratz"

# A statement is plain SQL, or a dict with the SQL for each dialect that needs it.
Statement = str | dict[str, str]

_CHANGES = """CREATE TABLE ratz_changes (
    table_id TEXT NOT NULL REFERENCES ratz_tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    made DOUBLE PRECISION NOT NULL,
    kept INTEGER NOT NULL,
    moves TEXT NOT NULL,
    roster TEXT,
    standing TEXT NOT NULL,
    PRIMARY KEY (table_id, seq))"""


def _announce(name: str, when: str, payload: str) -> list[Statement]:
    function = f"""CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN PERFORM pg_notify('{CHANNEL}', json_build_object({payload})::text); RETURN NULL; END $$"""
    trigger = f"CREATE TRIGGER {name} AFTER {when} FOR EACH ROW EXECUTE FUNCTION {name}()"
    return [{"postgresql": function}, {"postgresql": trigger}]


STEPS: list[list[Statement]] = [
    [
        """CREATE TABLE ratz_tables (
            id TEXT PRIMARY KEY,
            code TEXT NOT NULL UNIQUE,
            setup TEXT NOT NULL,
            created DOUBLE PRECISION NOT NULL,
            ended DOUBLE PRECISION,
            expires DOUBLE PRECISION)""",
        "CREATE INDEX ratz_tables_ended ON ratz_tables (ended)",
        "CREATE INDEX ratz_tables_expires ON ratz_tables (expires)",
        {"sqlite": f"{_CHANGES} WITHOUT ROWID", "postgresql": _CHANGES},
        """CREATE TABLE ratz_members (
            table_id TEXT NOT NULL REFERENCES ratz_tables ON DELETE CASCADE,
            device TEXT NOT NULL,
            PRIMARY KEY (table_id, device))""",
        "CREATE INDEX ratz_members_device ON ratz_members (device)",
        *_announce("ratz_changed", "INSERT ON ratz_changes", "'table', NEW.table_id, 'seq', NEW.seq"),
        *_announce("ratz_erased", "DELETE ON ratz_tables", "'table', OLD.id, 'erased', true"),
    ],
    # Only the JSON grew, by house rules and the lives of seats. An earlier release would misread it.
    [],
    [
        # With these ids, `ratz backup` tells a game that was deleted from one that only a backup holds.
        "CREATE TABLE IF NOT EXISTS ratz_erasures (id TEXT PRIMARY KEY)",
        # A process must learn whose lists have changed without loading the table.
        {"postgresql": "DROP FUNCTION IF EXISTS ratz_changed, ratz_listed, ratz_unlisted CASCADE"},
        *_announce(
            "ratz_changed",
            "INSERT ON ratz_changes",
            "'table', NEW.table_id, 'seq', NEW.seq,"
            " 'lists', ARRAY(SELECT device FROM ratz_members WHERE table_id = NEW.table_id)",
        ),
        *_announce(
            "ratz_listed", "INSERT ON ratz_members", "'table', NEW.table_id, 'lists', ARRAY[NEW.device]"
        ),
        *_announce(
            "ratz_unlisted", "DELETE ON ratz_members", "'table', OLD.table_id, 'lists', ARRAY[OLD.device]"
        ),
    ],
]

_PREPARE: list[Statement] = [
    # Processes that start together take turns. The number is "ratz" in ASCII.
    {"postgresql": "SELECT pg_advisory_xact_lock(1918989434)"},
    "CREATE TABLE IF NOT EXISTS ratz_schema (version INTEGER PRIMARY KEY)",
]


def migrate(connection: Connection, dialect: str) -> None:
    """Bring the schema up to date, wholly or not at all."""

    def run(statements: list[Statement]) -> None:
        for statement in statements:
            if sql := statement if isinstance(statement, str) else statement.get(dialect):
                connection.run(sql)

    with connection.transaction():
        run(_PREPARE)
        done = connection.run("SELECT COALESCE(MAX(version), 0) FROM ratz_schema")[0][0]
        if done > len(STEPS):
            raise RatzError(f"the database is from a newer Ratz (schema {done}); upgrade Ratz to open it")
        for version, step in enumerate(STEPS[done:], done + 1):
            run(step)
            connection.run("INSERT INTO ratz_schema VALUES (?)", [version])
