"""Kills a real process before each step that it takes on the disk, one step further each time."""

import gc
import os
import shutil
import signal
import sqlite3
import sys
import traceback
from itertools import count

import pytest

_FILE_EVENTS = {"open", "os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.chmod", "os.utime"}
_WRITES = ("BEGIN", "COMMIT", "CREATE", "INSERT", "DELETE", "UPDATE", "REPLACE", "PRAGMA user_version =")
every_stride = pytest.mark.parametrize("stride", [5, pytest.param(1, marks=pytest.mark.long)])
"""A fork is dear in a large process, so the default run kills only at every fifth step."""


def folders_left_by_kills(before, work, stride):
    """Runs `work(folder)` on fresh copies of `before`, and yields each as the kill left it. The last is not killed."""
    gc.collect()  # garbage that owns threads, as PyAV's does, would wait for them for ever in the child
    for step in count(step=stride):
        folder = shutil.copytree(before, before.with_name(f"{before.name}-killed-{step}"))
        if not (pid := os.fork()):
            _work_until(step, work, folder)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        assert status in (0, -signal.SIGKILL)
        yield folder
        if status == 0:
            return


def _work_until(last_step, work, folder):
    steps, connect = count(), sqlite3.connect

    def step():
        if next(steps) == last_step:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced_connect(path, **options):
        connection = connect(path, **options)
        if path != ":memory:":
            step()
            connection.set_trace_callback(lambda sql: sql.strip().startswith(_WRITES) and step())
        return connection

    def audit(event, arguments):
        if event in _FILE_EVENTS and (event != "open" or str(folder) in str(arguments[0])):
            step()

    try:
        sqlite3.connect = traced_connect
        sys.addaudithook(audit)
        work(folder)
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)
