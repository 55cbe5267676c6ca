"""`eights serve` as a real process on loopback."""

import re
import signal
import subprocess
import sys
from pathlib import Path

from ..support import EIGHTS, Terminal, ssh, ssh_key

QUICK = {"RECHECK_SECONDS": 0.1, "BURST_LINES": 10**6}


def program_with(limits):
    code = f"import eights.server.limits as limits; vars(limits).update({limits})"
    return [sys.executable, "-c", f"{code}; import eights.__main__ as it; exit(it.main())"]


class Server:
    """Sam's and Kim's keys are listed, and Eve's is not."""

    def __init__(self, web=False, **limits):
        self.web_port = 0 if web else None
        self.limits, self.port, self.log, self.terminals = QUICK | limits, 0, "", []
        keys = {name: Path(f"{ssh_key(name)}.pub").read_text() for name in ("sam", "kim", "eve")}
        self.listed = Path("friends")
        self.listed.write_text(keys["sam"] + keys["kim"])
        self.start()

    def start(self):
        options = ["serve", "--port", str(self.port), "--authorized-keys", self.listed]
        options += [] if self.web_port is None else ["--web", "--web-port", str(self.web_port)]
        command = [*program_with(self.limits), *options]
        self.process = subprocess.Popen(command, stdout=-1, stderr=-1, text=True)
        self.port = int(re.search(r"port (\d+)", self.process.stdout.readline())[1])
        while self.web_port == 0:
            found = re.search(r"http://[\d.]+:(\d+)", self.process.stdout.readline())
            self.web_port = int(found[1]) if found else 0

    def stop(self, how):
        self.process.send_signal(how)
        with self.process as process:
            self.log, errors = self.log + process.stdout.read(), process.stderr.read()
        assert how == signal.SIGKILL or (errors, process.returncode) == ("", 0)

    def restart(self, how=signal.SIGTERM):
        self.stop(how)
        self.start()

    def command(self, name, *options):
        """As a person runs it: it shows the server's advice, and asks for a password."""
        for_scripts = ("-oBatchMode=yes", "-oLogLevel=ERROR")
        no_key = [] if Path(name).exists() else ["-oPubkeyAuthentication=no"]
        command = ssh(self.port, "eve" if no_key else name, name, *no_key, *options)
        return [word for word in command if word not in for_scripts]

    def connect(self, name, code=None, welcome=None):
        self.terminals.append(terminal := Terminal(self.command(name), columns=200))
        if code:
            terminal.until("password: ")
            terminal.send(f"{code}\r")
        terminal.until(welcome or f"Welcome, {name.title()}.")
        return terminal

    def piped(self, name, script, *remote):
        command = [*self.command(name, "-T", "-oBatchMode=yes"), *remote]
        return subprocess.run(command, input=script, capture_output=True, timeout=120)


def invite(*options):
    said = subprocess.run([*EIGHTS, "invite", *options], capture_output=True, text=True, check=True)
    return " ".join(re.findall(r"\d{4} \d{4} \d{4} \d{4}", said.stdout))
