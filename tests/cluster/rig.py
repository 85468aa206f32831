"""Several machines on this one, joined by a bridge with no route out.

Each has its own network, PID, mount and host name namespaces, temporary folder and home. They
share this machine's Docker engine. All that runs in one ends with it, and it ends with us.
"""

import os
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
HOME = "/tmp/home"
NAMESPACES = ("--net", "--mount", "--uts", "--pid")
ADDRESSES = {f"node{number}": f"10.77.0.{number}" for number in range(1, 100)}
QUIET_RAY = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_USAGE_STATS_REPORT_URL": "http://127.0.0.1:9"}
INHERITED = ("DOCKER_HOST", "PASSGLOT_BASE_IMAGE", "PYTHONPATH", "SSL_CERT_FILE")


@cache
def obstacle(*more_tools):
    """Why this machine cannot hold a rig, or nothing."""
    tools = ("unshare", "nsenter", "ip", "tini", "cc", *more_tools)
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        return f"the Ray rig needs {', '.join(missing)}"
    trial = ["unshare", *NAMESPACES, "--fork", "--mount-proc", "ip", "link", "add", "type", "veth"]
    if complaint := subprocess.run(trial, capture_output=True, text=True).stderr:
        return f"the Ray rig needs root, to make namespaces: {complaint.strip()}"
    return ""


class Rig:
    ADDRESS_DISCOVERY = frozenset({"8.8.8.8", "2001:4860:4860::8888"})  # see no_outside.c

    def __init__(self, folder):
        self.folder = folder
        self.machines = []
        self.preload, self._refused = folder / "no_outside.so", folder / "refused.log"
        source = Path(__file__).with_name("no_outside.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", self.preload, source], check=True)
        self._refused.touch()
        hosts = "".join(f"{address} {name}\n" for name, address in ADDRESSES.items())
        for name, text in {
            "hosts": f"127.0.0.1 localhost\n{hosts}",
            "nsswitch.conf": "passwd: files\ngroup: files\nhosts: files\n",
            "resolv.conf": "nameserver 127.0.0.1\n",
            "passwd": f"root:*:0:0::{HOME}:/bin/bash\nsshd:*:101:65534::/run/sshd:/bin/false\n",
        }.items():
            (folder / "etc").mkdir(exist_ok=True)
            (folder / "etc" / name).write_text(text)
        self.environment = {
            **{name: os.environ[name] for name in INHERITED if name in os.environ},
            **QUIET_RAY,
            "HOME": HOME,
            "LANG": "C.UTF-8",
            "PATH": f"{Path(sys.executable).parent}:/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin",
            "LD_PRELOAD": str(self.preload),
            "REFUSED_LOG": str(self._refused),
        }
        self.switch = Namespaces("ip link add bridge0 up type bridge")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in (*self.machines, self.switch):
            each.kill()

    def add(self, **environment):
        self.machines.append(Machine(self, f"node{len(self.machines) + 1}", environment))
        return self.machines[-1]

    def refused(self):
        """The outside addresses that anything in the rig has asked for."""
        return set(self._refused.read_text().split())


class Namespaces:
    def __init__(self, script):
        self._keeper = subprocess.Popen(
            [
                *("unshare", *NAMESPACES, "--fork", "--kill-child", "--mount-proc"),
                *("tini", "--", "sh", "-ec", f"{script}\necho ready\nexec cat"),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert self._keeper.stdout.readline() == b"ready\n"
        [self.init] = psutil.Process(self._keeper.pid).children()

    def enter(self):
        return ["nsenter", f"--target={self.init.pid}", *NAMESPACES]

    def ip(self, words):
        subprocess.run([*self.enter(), "ip", *words.split()], check=True)

    def kill(self):
        """When a PID namespace's first process ends, the kernel kills the rest."""
        if self._keeper.returncode is None:
            self._keeper.communicate()


class Machine(Namespaces):
    def __init__(self, rig, name, environment):
        self.name, self.address, self.rig = name, ADDRESSES[name], rig
        self.environment = rig.environment | environment
        temporary = rig.folder / name
        self.home = temporary / "home"  # as seen from outside
        self.home.mkdir(parents=True)
        # Without this file, a Ray head probes the clouds' metadata addresses.
        (self.home / "ray_bootstrap_config.yaml").write_text("{}")
        commands = [["hostname", name], ["ip", "link", "set", "lo", "up"]]
        for file in (rig.folder / "etc").iterdir():
            commands.append(["mount", "--bind", file, f"/etc/{file.name}"])
        commands += [["mount", "--rbind", "/tmp", "/mnt"], ["mount", "--bind", temporary, "/tmp"]]
        for kept in (rig.folder, ROOT, Path(sys.prefix)):
            if kept.is_relative_to("/tmp"):
                original = "/mnt" / kept.relative_to("/tmp")
                commands += [["mkdir", "-p", kept], ["mount", "--bind", original, kept]]
        super().__init__("\n".join(shlex.join(map(str, command)) for command in commands))
        rig.switch.ip(f"link add {name} up master bridge0 type veth peer name {name}-own")
        # From outside the switch's PID namespace, where ours has no number.
        move = ["ip", "link", "set", f"{name}-own", "netns", str(self.init.pid), "name", "eth0"]
        subprocess.run(["nsenter", f"--target={rig.switch.init.pid}", "--net", *move], check=True)
        self.ip(f"address add {self.address}/24 dev eth0")
        self.ip("link set eth0 up")

    def start(self, *command, folder=HOME, environment=None, **options):
        settings = [
            f"{name}={text}" for name, text in (self.environment | (environment or {})).items()
        ]
        streams = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        }
        return subprocess.Popen(
            [*self.enter(), "env", "-i", f"--chdir={folder}", *settings, *map(str, command)],
            text=True,
            **streams | options,
        )

    def run(self, *command, code=0, timeout=600, **options):
        return finish(self.start(*command, **options), code, timeout)

    def start_ray(self, head=None, cpus=1):
        """As the head, or as a worker of one."""
        role = ["--head", "--port=6379", "--include-dashboard=false"]
        if head:
            role = [f"--address={head.address}:6379"]
            shutil.copytree(head.home / ".ray", self.home / ".ray", dirs_exist_ok=True)
        else:
            (self.home / ".ray").mkdir(exist_ok=True)
            (self.home / ".ray/auth_token").write_text(os.urandom(32).hex())
        self.run(
            *("ray", "start", *role, f"--node-ip-address={self.address}", f"--num-cpus={cpus}"),
            *("--disable-usage-stats", "--object-store-memory=100000000"),
        )
        return self

    def cut_off(self):
        self.rig.switch.ip(f"link set {self.name} nomaster")

    def reconnect(self):
        self.rig.switch.ip(f"link set {self.name} master bridge0")

    def processes(self, text):
        """Its own, with this in their command line."""
        own, found = os.readlink(f"/proc/{self.init.pid}/ns/pid"), []
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                is_own = os.readlink(f"/proc/{process.pid}/ns/pid") == own
                found += [process] * (is_own and text in " ".join(process.cmdline()))
        return found


def finish(process, code=0, timeout=600):
    stdout, stderr = process.communicate(timeout=timeout)
    assert process.returncode == code, f"{stdout}\n{stderr}"
    return subprocess.CompletedProcess(process.args, code, stdout, stderr)
