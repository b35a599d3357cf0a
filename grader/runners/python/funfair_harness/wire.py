"""The grader's messages, as `runners/shared/protocol.ts` describes them."""

import json
import os
from typing import Any

Message = dict[str, Any]

# A run replaces sys.stdin and sys.stdout, so the pipes are opened apart from them.
_incoming = os.fdopen(0, "rb", closefd=False)
_outgoing = os.fdopen(1, "wb", closefd=False)


def send(message: Message) -> None:
    _outgoing.write(json.dumps(message).encode() + b"\n")
    _outgoing.flush()


def receive() -> Message:
    """The next message. The process ends when there are no more."""
    line = _incoming.readline()
    if not line:
        os._exit(0)
    message: Message = json.loads(line.decode())
    return message
