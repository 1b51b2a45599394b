"""An HTTPS proxy on loopback, in front of a dashboard on loopback."""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class _Server(ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True


@contextmanager
def https_proxy(port, target_port, folder, *, keeps_host):
    """Some proxies pass the browser's Host header on, and some put the target's in its place."""
    pem = folder / "proxy.pem"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=proxy"]
    subprocess.run([*command, "-keyout", pem, "-out", pem], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    host = rb"\g<0>" if keeps_host else b"\r\nHost: 127.0.0.1:%d" % target_port

    class Handler(BaseRequestHandler):
        def handle(self):
            with (
                suppress(OSError),
                tls.wrap_socket(self.request, server_side=True) as browser,
                socket.create_connection(("127.0.0.1", target_port)) as target,
            ):
                while True:
                    for ready in select([browser, target], [], [])[0]:
                        if not (data := ready.recv(1 << 16)):
                            return
                        if ready is target:
                            browser.sendall(data)
                        else:
                            target.sendall(re.sub(rb"\r\nHost: [^\r]+", host, data))

    with _Server(("127.0.0.1", port), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
