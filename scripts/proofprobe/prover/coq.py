"""One live coqtop process, replaced when it hangs or dies."""

import os
import select
import subprocess
from pathlib import Path

END = "Locate end_of_message.\n"
ECHO = b"No object of basename end_of_message"
# The library's second part takes three times as long to load, so it waits for a comparison.
NUMBERS = "Require Import QArith"
MAX_LOAD = 1_000_000  # Coq remembers every state, so it is renewed after this many characters
TICK, PATIENCE = 0.25, 120  # seconds; loading the library may take the longer
HEAP = {"OCAMLRUNPARAM": "s=1M,o=300"}  # Coq would set 256 MB aside, and be no faster for it


class CoqError(RuntimeError):
    """Coq died or hangs."""


class RefusedError(CoqError):
    """Coq does not accept what it was sent."""


def find_program(name: str, coq: str | None) -> str:
    """`coq` is the user's own coqtop or its folder; None means the one on the PATH."""
    if coq is None:
        return name
    path = Path(coq).expanduser()
    return str((path if path.is_dir() else path.parent) / name)


class Coq:
    def __init__(self, library: str, seconds: float, coq: str | None = None) -> None:
        self.command = [find_program("coqtop", coq), "-q", "-quiet"]
        self.library, self.seconds = library, seconds
        self.process: subprocess.Popen[bytes] | None = None
        self.load = 0
        self.unloaded = ""  # the rest of the library

    def start(self) -> None:
        self.close()
        self.process = subprocess.Popen(
            self.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | HEAP,
        )
        self.load = 0
        logic = self.library.partition(NUMBERS)[0]
        self.unloaded = self.library[len(logic) :]
        self._exchange(logic, max(self.seconds, PATIENCE))

    def close(self) -> None:
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def run(self, script: str) -> str:
        """What Coq prints for `script`, which must leave no proof open."""
        if not self.process or self.process.poll() is not None or self.load >= MAX_LOAD:
            self.start()
        if self.unloaded and "<" in script:
            self._exchange(self.unloaded, max(self.seconds, PATIENCE))
            self.unloaded = ""
        self.load += len(script)
        return self._exchange(script, self.seconds)

    def _exchange(self, script: str, seconds: float) -> str:
        try:
            output = self._talk(f"{script}\n{END}".encode(), seconds).decode(errors="replace")
            if "Error:" in output or "Anomaly" in output:
                raise RefusedError("Coq: " + " ".join(output.partition("Error:")[2].split()[:30]))
        except CoqError:
            self.close()
            raise
        return output

    def _talk(self, message: bytes, seconds: float) -> bytes:
        """Write and read by turns: a long message could fill both pipes."""
        assert self.process and self.process.stdin and self.process.stdout
        sink, source = self.process.stdin.fileno(), self.process.stdout.fileno()
        # Silence is counted in ticks that were waited out, so a suspended run loses at most one.
        silent, output = 0.0, b""
        while ECHO not in output[-200:]:
            readable, writable, _ = select.select([source], [sink] if message else [], [], TICK)
            silent = 0 if readable or writable else silent + TICK
            if silent > seconds:
                raise CoqError(f"Coq hangs: it was silent for {seconds:g} seconds")
            if readable:
                if not (chunk := os.read(source, 1 << 16)):
                    raise CoqError(f"Coq died: {output[-200:].decode(errors='replace').strip()}")
                output += chunk
            elif writable:
                try:
                    message = message[os.write(sink, message[: select.PIPE_BUF]) :]
                except BrokenPipeError:
                    raise CoqError("Coq died") from None
        return output
