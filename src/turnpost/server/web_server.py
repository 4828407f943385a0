"""The web server: finding it a port, running it, and tying its processes to this one."""

import errno
import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from typing import Any, NamedTuple

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from turnpost.processes import end_with_parent
from turnpost.server.environment import BadSetting
from turnpost.server.signals import SignalSafeEvent

# A request holds its thread while its body arrives, and while it waits to write. Uploads may take
# half of these, and no more. They are started only as they are needed.
THREADS = 16


class ListenAddress(NamedTuple):
    ip: str
    port: int

    @property
    def local_ip(self) -> str:
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.ip, self.ip)

    @property
    def url(self) -> str:
        host = f"[{self.local_ip}]" if ":" in self.ip else self.local_ip
        return f"http://{host}:{self.port}"


def find_free_address(host: str, port: int) -> ListenAddress:
    """Tries the port first, since granian would share it with another server and say nothing."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        with socket.socket(family) as trial:
            if os.name == "posix":
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind(address)
            return ListenAddress(*trial.getsockname()[:2])
    except UnicodeError:
        raise BadSetting(f"--host {host} is not a host name or an IP address.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadSetting(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise BadSetting(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port."
        ) from None


def serve_pages(place: ListenAddress, processes: int, when_ready: Callable[[], None]) -> None:
    """Returns after SIGTERM or Ctrl-C, once the requests in hand are answered."""
    # A forked child would inherit the worker's locks and database connections.
    multiprocessing.set_start_method("spawn", force=True)
    threading.Thread(target=_await_server, args=(place, when_ready), daemon=True).start()
    # Granian warns of more threads than cores, but ours mostly wait for the database.
    logging.getLogger("_granian").addFilter(lambda line: "Python threads" not in line.getMessage())
    server = Granian(
        "turnpost.server.wsgi:application",
        address=place.ip,
        port=place.port,
        interface=Interfaces.WSGI,
        workers=processes,
        blocking_threads=THREADS,
        websockets=False,
        log_level=LogLevels.warning,
        log_dictconfig={"loggers": {}},  # with no handler of its own, it logs through ours
        respawn_failed_workers=True,
        workers_kill_timeout=5,
    )
    server.main_loop_interrupt = SignalSafeEvent()  # its own event can miss a signal
    _keep_ctrl_c_from_children()
    try:
        server.serve(target_loader=_load_site, wrap_loader=False)
    except SystemExit:
        # systemd signals the children too, and granian counts one that was still loading as failed.
        if not server.interrupt_signal:
            raise


def _keep_ctrl_c_from_children() -> None:
    """One that was still loading would print a traceback. This process stops them instead."""
    if os.name == "posix":
        resource_tracker.ensure_running()  # now, since starting it unblocks the signal
        threading.Thread(target=threading.Event().wait, daemon=True).start()  # to take the signal
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])  # which children inherit


def _load_site() -> Any:
    end_with_parent()
    from turnpost.server.wsgi import application

    return application


def _await_server(place: ListenAddress, when_ready: Callable[[], None]) -> None:
    while True:
        with suppress(OSError), socket.create_connection((place.local_ip, place.port), 1):
            break
        time.sleep(0.05)
    when_ready()
