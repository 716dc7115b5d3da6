"""On PYTHONPATH, it stops every process from using any address but loopback, and says so."""

import sys

_OWN = ("127.0.0.1", "localhost")


def _keep_to_loopback(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        host = arguments[1][0] if isinstance(arguments[1], tuple) else _OWN[0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host not in _OWN:
        print(f"Not loopback: {event} {host}", file=sys.stderr)
        raise RuntimeError(f"{host} is not loopback")


sys.addaudithook(_keep_to_loopback)
