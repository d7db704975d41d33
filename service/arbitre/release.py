"""Which release this is."""

from functools import cache
from hashlib import sha256
from pathlib import Path

__version__ = "0.1.0"


@cache
def release() -> str:
    """The version and a digest of the rules, so that it changes whenever an answer could."""
    package = Path(__file__).parent
    digest = sha256()
    for layer in ("dice", "engine", "rulesets"):
        for path in sorted((package / layer).rglob("*"), key=Path.as_posix):
            if path.suffix in {".py", ".json", ".toml"}:
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return f"{__version__}+{digest.hexdigest()[:12]}"
