"""Where the table is served, as the host sets it."""

import os

from msgspec import Struct
from yarl import URL

USUAL_PORT = 8080
LOOPBACK = "127.0.0.1"


class Address(Struct, frozen=True):
    origins: tuple[str, ...]
    """What browsers call it, such as https://maproom.example. Links use the first."""
    host: str
    port: int

    @classmethod
    def local(cls, port: int) -> "Address":
        return cls(
            tuple(str(URL(f"http://{name}:{port}").origin()) for name in (LOOPBACK, "localhost")), LOOPBACK, port
        )

    @classmethod
    def configured(cls) -> "Address | None":
        """From MAPROOM_URL, MAPROOM_PORT and MAPROOM_HOST. Without the first there is no table."""
        given, port, host = (os.environ.get(f"MAPROOM_{name}", "").strip() for name in ("URL", "PORT", "HOST"))
        if not given:
            return None
        try:
            url = URL(given)
        except ValueError:
            url = URL()
        if url.scheme not in ("http", "https") or not url.host or url.path_qs not in ("", "/") or url.user:
            raise SystemExit(f"MAPROOM_URL must be like https://maproom.example, with no path, not “{given}”.")
        if port and not (port.isdecimal() and 0 < int(port) < 2**16):
            raise SystemExit(f"MAPROOM_PORT must be a number from 1 to 65535, not “{port}”.")
        direct = url.explicit_port if url.scheme == "http" else None
        return cls((str(url.origin()),), host or LOOPBACK, int(port or direct or USUAL_PORT))

    @property
    def hosts(self) -> list[str]:
        return [origin.partition("//")[2] for origin in self.origins]

    @property
    def is_secure(self) -> bool:
        return self.origins[0].startswith("https:")
