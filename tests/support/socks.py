"""A SOCKS5 proxy on loopback that leads to one loopback port, whatever it is asked for."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


def _pump(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)


@contextmanager
def socks_proxy(port):
    """Gives its URL, and the list of the connection requests that it has had."""
    asked = []

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(257)
            self.request.sendall(b"\x05\x00")
            asked.append(self.request.recv(262))
            with socket.create_connection(("127.0.0.1", port)) as onward:
                self.request.sendall(b"\x05\x00\x00\x01" + bytes(6))
                threading.Thread(target=_pump, args=(self.request, onward), daemon=True).start()
                _pump(onward, self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"socks5://127.0.0.1:{server.server_address[1]}", asked
        server.shutdown()
