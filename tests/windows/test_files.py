"""Locks, files that another process has open, and the spellings of a path."""

import _winapi
import shutil
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from ai_look_up.history.readers.store import message_columns
from ai_look_up.storage import files
from ai_look_up.storage.lock import Lock, LockedError
from ai_look_up.storage.records import read_record

from ..hooks.test_faults import failure
from ..support.logs import opencode_store
from ..support.paths import ROOT, program
from ..support.waiting import until


def test_a_lock_that_is_taken_is_refused_until_it_is_freed(tmp_path):
    path = str(tmp_path / "lock")
    for _ in range(2):
        with Lock(path, wait_ms=0), pytest.raises(LockedError), Lock(path, wait_ms=0):
            pass


def test_hooks_that_run_at_once_lose_no_call(hooks):
    hooks.at_once([failure(hooks, f"make {number}") for number in range(8)])
    assert (hooks.status()["calls"], hooks.status()["problems"]) == (8, [])


REPLACE = """
const { STORAGE } = await import(`${process.argv[1]}/spec.js`)
const { writeAtomically } = await import(`${process.argv[1]}/storage/files.js`)
STORAGE.busy_waits_ms = Array(600).fill(100)
writeAtomically(process.argv[2], 'new')
"""


def test_the_bundle_replaces_a_file_once_its_reader_has_closed_it(tmp_path):
    file, bundle = tmp_path / "record", (ROOT / "dist_bundle").as_uri()
    file.write_text("old")
    command = [program("node"), "--input-type=module", "-e", REPLACE, bundle, file]
    with file.open():
        node = subprocess.Popen(command)
        until(lambda: list(tmp_path.glob("*.tmp")) or node.poll())
        time.sleep(0.5)
    assert (node.wait(60), file.read_text()) == (0, "new")


@pytest.mark.parametrize("change", [files.remove, lambda path: files.write_atomically(path, "")])
def test_a_hook_changes_a_file_once_its_reader_has_closed_it(tmp_path, monkeypatch, change):
    file = tmp_path / "record"
    file.write_text("old")
    with file.open() as reader:
        monkeypatch.setattr(files.time, "sleep", lambda _: reader.close())
        change(str(file))
    assert files.read_text(str(file)) == ""


def test_the_keeper_reads_a_record_that_is_being_moved_into_place(hooks, monkeypatch):
    hooks.prompt()
    path = str(hooks.state / "sessions" / "s-sess_1.json")
    # A move holds the file with the right to delete it, and shares it with all.
    delete, share_all = 0x10000, 7
    mover = _winapi.CreateFile(path, delete, share_all, 0, _winapi.OPEN_EXISTING, 0, 0)
    monkeypatch.setattr(files.time, "sleep", lambda _: _winapi.CloseHandle(mover))
    assert read_record(path)["session"] == "sess_1"


def test_both_engines_spell_a_folder_alike(twins, tmp_path):
    """Editors give a drive's letter in lower case, and a project is known by its path."""
    (tmp_path / "Project").mkdir()
    assert twins.call("storage.files.real_path", str(tmp_path / "Project").lower())[:3] == "C:\\"


@pytest.mark.parametrize("place", [None, r"\\server\share"])
def test_a_store_opens_on_a_drive_and_on_a_share(tmp_path, monkeypatch, place):
    # Wine resolves a share to the folder on a drive that it serves it from.
    monkeypatch.setattr(Path, "resolve", Path.absolute)
    with TemporaryDirectory(dir=place) as folder:
        store = shutil.copy(opencode_store(tmp_path / "db", []), Path(folder, "my 项目 #1%20.db"))
        assert "session_id" in message_columns(store)
