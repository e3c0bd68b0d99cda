"""Real processes that start at once, since they are forked from one that has done the slow imports."""

import multiprocessing
import os
import signal
import sys
from multiprocessing.connection import Connection

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        "pytest",
        "langgraph.store.postgres",
        "mind.cli.memories",
        "mind.cli.scan",
        "mind.integrations.langgraph",
        "mind.services.mcp.server",
        "mind.services.serve.server",
        "mind.services.ui.server",
    ]
)
MIND = "import sys, mind.cli; sys.exit(mind.cli.main())"


class Python:
    """Like `python -c code arguments...`, with a pipe for each stream unless `stdin` is a descriptor."""

    def __init__(self, code, *arguments, stdin=None):
        (read_in, write_in), (read_out, write_out), (read_err, write_err) = os.pipe(), os.pipe(), os.pipe()
        self.stdin, self.stdout, self.stderr = map(os.fdopen, (write_in, read_out, read_err), "wrr")
        if stdin is not None:
            os.dup2(stdin, read_in)
        theirs = [Connection(each) for each in (read_in, write_out, write_err)]
        argv = ["-c", *map(str, arguments)]
        self._process = _CONTEXT.Process(
            target=_run, args=(code, argv, dict(os.environ), theirs), daemon=True
        )
        self._process.start()
        for each in theirs:
            each.close()

    def wait(self, seconds=60):
        """The exit status, or None while it runs."""
        self._process.join(seconds)
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self._process.pid, number)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        for stream in (self.stdin, self.stdout, self.stderr):
            stream.close()


def _run(code, argv, environment, streams):
    for number, stream in enumerate(streams):
        os.dup2(stream.fileno(), number)
    sys.stdin, sys.stdout, sys.stderr = os.fdopen(0), os.fdopen(1, "w"), os.fdopen(2, "w", buffering=1)
    sys.argv = argv
    os.environ.clear()
    os.environ.update(environment)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a runner in the background ignores it
    exec(code, {"__name__": "__main__"})
