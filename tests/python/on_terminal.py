"""Runs a command on a terminal, and prints what it wrote there."""

import json
import os
import pty
import sys

written = bytearray()


def keep(terminal):
    data = os.read(terminal, 4096)
    written.extend(data)
    return b" " if data else b""


pty.spawn(sys.argv[1:], keep)
json.dump(written.decode(), sys.stdout)
