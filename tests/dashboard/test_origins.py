"""Pages of other sites are turned away, and Streamlit never looks this machine's address up."""

from tests.dashboard.serving import free_port, handshake
from tests.library.processes import running

# The look-ups are replaced, so that even a failing test sends nothing anywhere.
WATCHED_DASHBOARD = """
from unittest.mock import patch
from hanabi_logs.cli import main
def look_up():
    print("looked up", flush=True)
with patch.multiple("streamlit.net_util", get_internal_ip=look_up, get_external_ip=look_up):
    main()
"""


def test_only_our_own_pages_connect_and_no_address_is_looked_up(tmp_path):
    port = free_port()
    command = (
        "dashboard",
        "--library",
        tmp_path,
        "--port",
        port,
        "--proxy",
        "HTTPS://Hanabi.test:443/",
    )
    with running("-u", "-c", WATCHED_DASHBOARD, *command) as server:
        assert "The dashboard is at" in server.stdout.readline()
        assert handshake(port, f"http://127.0.0.1:{port}") == 101
        assert handshake(port, "http://localhost") == 101
        assert handshake(port, "https://other.test") == 403
        assert handshake(port, "null") == 403
        assert handshake(port, f"http://other.test:{port}", host="other.test") == 403
        assert handshake(port, "https://hanabi.test") == 101
        assert handshake(port, "https://hanabi.test", host="hanabi.test") == 101
        assert handshake(port, "https://hanabi.test", host="other.test") == 403
        assert handshake(port, "https://other.test", host="hanabi.test") == 403
        assert handshake(port, "https://hanabi.test:8443") == 403
        assert handshake(port, "http://hanabi.test") == 403
        server.kill()
        assert "looked up" not in server.stdout.read()
