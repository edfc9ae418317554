"""The other end of `launcher.workers.Worker`: answer calls until the connection closes."""

import logging
import signal
import sys
from multiprocessing.connection import Connection
from pkgutil import resolve_name

signal.signal(signal.SIGINT, signal.SIG_DFL)  # the launcher reports an interruption
logging.basicConfig(format="%(message)s")
sys.stdout = sys.stderr
launcher = Connection(int(sys.argv[1]))
try:
    while True:
        function, arguments = launcher.recv()
        launcher.send(resolve_name(f"proofprobe.answers.{function}")(**arguments))
except (ValueError, OSError, RuntimeError) as error:  # a fault in the user's file, parser or Coq
    sys.exit(str(error))
except EOFError:
    pass
