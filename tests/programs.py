"""Runs the built programs for the tests."""

import json
import os
import queue
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("QS_BUILD", SOURCE / "build"))
PATIENCE_S = 120  # only ends a test that hangs


def run(*arguments, typed="", **options):
    return subprocess.run(
        [BUILD / "quinstone", *arguments],
        input=typed,
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
        check=False,
        **options,
    )


def answer(*arguments):
    done = run(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def output_of(*command, **options):
    """Of any program, which must succeed."""
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S, **options)
    assert done.returncode == 0, f"{command}: {done.stdout}{done.stderr}"
    return done.stdout


class InFolder(unittest.TestCase):
    """Each test has an empty folder."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))


class Brain:
    """A conversation with pbrain-quinstone."""

    def __init__(self, *lines):
        self.process = subprocess.Popen(
            [BUILD / "pbrain-quinstone"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.replies = queue.Queue()
        self.messages = []
        self.listener = threading.Thread(target=self._listen, daemon=True)
        self.listener.start()
        self.send("INFO max_node 3000", "INFO timeout_turn 600000", *lines)

    def _listen(self):
        for line in self.process.stdout:
            self.replies.put(line.decode().rstrip("\n"))

    def send(self, *lines):
        self.process.stdin.write("".join(f"{line}\r\n" for line in lines).encode())
        self.process.stdin.flush()

    def read(self):
        return self.replies.get(timeout=PATIENCE_S)

    def ask(self, *lines):
        """The next line that is not a message; those are kept in `messages`."""
        self.send(*lines)
        self.messages = []
        while (line := self.read()).startswith(("MESSAGE", "INFO")):
            self.messages.append(line)
        return line

    def close(self):
        try:
            self.process.stdin.close()
            return self.process.wait(timeout=PATIENCE_S)
        finally:
            self.process.kill()
            self.listener.join()
            self.process.stdout.close()
