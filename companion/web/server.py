"""Running the app on waitress."""

import errno
import logging
import os
import signal
import socket
import sys

from flask import Flask
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import TcpWSGIServer, create_server

from companion.web.app import close_queues
from companion.web.polling import MOST_WAITING, closing
from components.errors import InputError

# Of a larger body nothing more is kept. It is above the app's limits, so the app refuses it with a sentence.
LARGEST_KEPT = 32 * 2**20
MOST_CONNECTIONS = 400
# For the database, the workers' pipes and the files that are being sent.
OTHER_FILES = 128
# Ctrl-C, `kill`, and closing the terminal, which Windows does not signal.
STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class _Body(OverflowableBuffer):
    """Waitress would hang up on a body that is too large, and its sender would see no answer. This hears it out."""

    received = 0

    def append(self, s: bytes) -> None:
        self.received += len(s)
        if self.received <= LARGEST_KEPT:
            super().append(s)

    def __len__(self) -> int:
        return self.received


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = _Body(self.adj.inbuf_overflow)


class _Channel(HTTPChannel):
    parser_class = _Parser


class _LimitToldOnce(logging.Filter):
    """At the limit, waitress warns again whenever one connection makes room for the next."""

    is_told = False

    def filter(self, record: logging.LogRecord) -> bool:
        if "connection limit" not in record.getMessage():
            return True
        is_first = not self.is_told
        self.is_told = True
        return is_first


def _connection_limit() -> int:
    """As many as the system lets this process have open. macOS starts with 256, and lets it ask for more."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    # An upload has a temporary file beside its socket.
    wanted = 2 * MOST_CONNECTIONS + OTHER_FILES
    allowed, most = (wanted if n == resource.RLIM_INFINITY else n for n in resource.getrlimit(resource.RLIMIT_NOFILE))
    if allowed < wanted:
        allowed = min(wanted, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    return min(MOST_CONNECTIONS, max(allowed - OTHER_FILES, allowed // 4))


def listen(address: str, port: int) -> socket.socket:
    """Take the port first, so that a busy one is reported before anything else is done."""
    try:
        return socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is already in use. Is Starfold running already? Stop it, or choose another --port."
            ) from error
        cause = os.strerror(code) if code and code > 0 else "no such address on this computer"
        raise InputError(f"Cannot listen on {address}, port {port}: {cause}.") from error


def serve(app: Flask, listener: socket.socket) -> None:
    """Until it is told to stop."""

    def stop(*_: object) -> None:
        for request_to_stop in STOP_SIGNALS:
            # Stopping takes a moment, and a second press must not break into it.
            signal.signal(request_to_stop, signal.SIG_IGN)
        # Waiting polls and workers end first, or waitress would wait for their threads.
        closing.set()
        close_queues(app)
        raise KeyboardInterrupt

    for request_to_stop in STOP_SIGNALS:
        # `nohup` asks that closing the terminal be ignored.
        if request_to_stop.name != "SIGHUP" or signal.getsignal(request_to_stop) != signal.SIG_IGN:
            signal.signal(request_to_stop, stop)
    # A short queue is usual when a table's phones all wake, and nothing to print a warning about.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    logging.basicConfig()
    logging.getLogger("waitress").addFilter(_LimitToldOnce())
    server = create_server(
        app,
        sockets=[listener],
        # Each waiting poll holds a thread, so there must be more threads than polls.
        threads=MOST_WAITING + 16,
        connection_limit=_connection_limit(),
        # Reading ahead is how waitress notices that a waiting phone has hung up.
        channel_request_lookahead=1,
        max_request_body_size=sys.maxsize,
        ident="Starfold",
    )
    assert isinstance(server, TcpWSGIServer)
    server.channel_class = _Channel
    server.run()
