import sqlite3
from contextlib import closing

import pytest


@pytest.fixture
def store(hooks):
    """ZCode's, with the columns that are read, and open as it is while the host runs."""

    def insert(table, *row):
        columns = [it[1] for it in db.execute(f"PRAGMA table_info({table})")][: len(row)]
        db.execute(
            f"INSERT INTO {table} ({','.join(columns)}) VALUES ({','.join('?' * len(row))})", row
        )

    path = hooks.env["ZCODE_SESSION_DB_PATH"] = str(hooks.project / "100% #1.sqlite")
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("""
            PRAGMA journal_mode = WAL;
            CREATE TABLE session (id, parent_id, task_type);
            CREATE TABLE turn_usage
                (session_id, turn_id, status, completed_at, error_type, error_code);
            CREATE TABLE model_usage (session_id, turn_id, status, completed_at, error_message,
                input_tokens, cache_read_input_tokens, output_tokens, tool_call_count);
            CREATE TABLE session_input (session_id, kind, status, payload);
        """)
        yield insert
