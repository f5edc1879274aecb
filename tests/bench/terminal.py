"""A program on a real 80x24 pseudo-terminal, timed from a key to the last byte it paints."""

import os
import pty
import re
import select
import subprocess
import termios
import time

F2, F3, F5, ESCAPE, ENTER, UNDO = "\x1bOQ", "\x1bOR", "\x1b[15~", "\x1b", "\r", "\x1a"
ERASE = "\x15"
QUIET_S = 0.06


class Terminal:
    def __init__(self, *command, ready="Quit", errors=None):
        self.master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        environment = os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
        began = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=errors or slave, env=environment
        )
        os.close(slave)
        self.painted = b""
        self.first_frame_s = self._read(ready, quiet_s=0) - began

    def __enter__(self):
        self.settle(1)
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def vanish(self):
        """It is not the process's controlling terminal, so no hang-up signal is sent."""
        os.close(self.master)
        self.master = os.open(os.devnull, os.O_RDONLY)

    def status(self):
        """Of a program that has been told to end."""
        while self.process.poll() is None and select.select([self.master], [], [], 30)[0]:
            self._next()
        return self.process.wait(1)

    def press(self, keys, until="", quiet_s=QUIET_S):
        began = time.perf_counter()
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())
        return self._read(until, quiet_s) - began

    def enter(self, line, until=""):
        self.press(line)
        self.settle()
        return self.press(ENTER, until)

    def settle(self, seconds=0.1):
        while select.select([self.master], [], [], seconds)[0] and self._next():
            pass

    @property
    def cells(self):
        """How many the last key painted."""
        return len(re.sub(r"\x1b\[[\d;?]*[A-Za-z]|\s*\n", "", self.painted.decode()))

    @property
    def memory_kb(self):
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)]))

    def _read(self, until, quiet_s):
        self.painted, last = b"", None
        while True:
            seen = last and re.search(until.encode(), self.painted)
            if (seen and not quiet_s) or not select.select(
                [self.master], [], [], quiet_s if seen else 60
            )[0]:
                assert seen, f"{until!r} never appeared"
                return last
            if not (painted := self._next()):
                assert seen, f"it ended before {until!r} appeared"
                return last
            self.painted += painted
            last = time.perf_counter()

    def _next(self):
        try:
            return os.read(self.master, 1 << 16)
        except OSError:  # Linux's way of saying that the program has ended.
            return b""
