"""TCP ports on the loopback address."""

import socket

_allocated_ports = set()


def allocate_port():
    """Return an unused port, never the same one twice: a server may allocate several before it binds any."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            if (port := listener.getsockname()[1]) not in _allocated_ports:
                _allocated_ports.add(port)
                return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
