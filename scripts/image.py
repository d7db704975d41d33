"""Build the image and smoke-test it, with Docker if it has an engine, else with buildah."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.programs import HOST, ROOT, free_port, program, wait_until

DEBIAN = ROOT / ".tools/debian-base"
ARCHIVE = ROOT / "build/image.tar"


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def docker_has_an_engine() -> bool:
    if not shutil.which("docker"):
        return False
    endpoint = output("docker", "context", "inspect", "--format", "{{.Endpoints.docker.Host}}")
    return not endpoint.startswith("unix://") or Path(endpoint.removeprefix("unix://")).exists()


def build_options(tag: str, base: str | None, lock: str) -> list[str]:
    options = ["--tag", tag, "--build-arg", f"LOCK={lock}"]
    if base:
        options += ["--build-arg", f"BASE_IMAGE={base}"]
    for secret, variable in (("ca", "PIP_CERT"), ("pip", "PIP_CONFIG_FILE")):
        if path := os.environ.get(variable):
            options += ["--secret", f"id={secret},src={path}"]
    return options


def terminate(engine: int) -> None:
    """Send SIGTERM to the server. `docker run` passes it on, but `buildah run` would turn it into SIGKILL."""
    with suppress(psutil.NoSuchProcess):
        client = psutil.Process(engine)
        servers = [each for each in client.children(recursive=True) if each.name() == "arbitre"]
        (servers[0] if servers else client).terminate()


def smoke_test(command: list[str], port: int) -> None:
    """Start the container, check its answers, and stop it."""
    url = f"http://{HOST}:{port}"
    with subprocess.Popen(command, stdin=subprocess.DEVNULL) as container:

        def answers() -> bool:
            if container.poll() is not None:
                sys.exit("The container stopped.")
            return httpx.get(f"{url}/readyz", trust_env=False).is_success

        try:
            wait_until(answers, "the container answers", ignoring=[httpx.TransportError], seconds=120)
            run(sys.executable, "helm/arbitre/files/smoke.py", url)
        finally:
            print("Stopping the container with SIGTERM, which its engine may report as an error.", flush=True)
            terminate(container.pid)
            container.wait(40)


def refuse_root(user_id: str) -> None:
    if user_id == "0":
        sys.exit("The image runs as root.")
    print(f"ok user {user_id}")


def with_docker(tag: str, base: str | None, lock: str) -> None:
    run("docker", "build", *build_options(tag, base, lock), ".")
    refuse_root(output("docker", "run", "--rm", "--entrypoint=id", tag, "-u"))
    port = free_port()
    confined = ["--read-only", "--cap-drop=ALL", "--security-opt=no-new-privileges"]
    smoke_test(["docker", "run", "--rm", *confined, f"--publish={HOST}:{port}:8000", tag], port)
    print(f"Built {tag}.")


def debian_base(buildah: list[str]) -> str:
    """A base image that needs no registry."""
    if not DEBIAN.exists():
        unfinished = DEBIAN.with_suffix(".unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        DEBIAN.parent.mkdir(exist_ok=True)
        packages = "--include=python3-venv,ca-certificates"
        run(program("debootstrap"), "--variant=minbase", packages, "bookworm", unfinished)
        for download in unfinished.glob("var/cache/apt/archives/*.deb"):
            download.unlink()
        unfinished.rename(DEBIAN)
    container = output(*buildah, "from", "scratch")
    run(*buildah, "add", "--quiet", container, DEBIAN, "/")
    return output(*buildah, "commit", "--quiet", "--rm", container)


@contextmanager
def left_unwritten(root: Path) -> Iterator[None]:
    """Stands in for a read-only file system, which `buildah run` does not offer."""
    mounted_into = (root / "etc", root / "run")

    def files() -> set[tuple[Path, int]]:
        return {(path, path.lstat().st_mtime_ns) for path in root.rglob("*") if path not in mounted_into}

    before = files()
    yield
    if written := sorted(str(path.relative_to(root)) for path, _ in files() - before):
        sys.exit(f"The container wrote to {', '.join(written)}.")
    print("ok nothing written")


def with_buildah(tag: str, base: str | None, lock: str) -> None:
    # Chroot isolation and vfs work inside a container too, as on a CI runner.
    os.environ.setdefault("BUILDAH_ISOLATION", "chroot")
    with tempfile.TemporaryDirectory(prefix="arbitre-image-") as store:
        buildah = [
            program("buildah"),
            "--storage-driver=vfs",
            f"--root={store}/root",
            f"--runroot={store}/run",
        ]
        run(*buildah, "build", *build_options(tag, base or debian_base(buildah), lock), ".")
        config = json.loads(output(*buildah, "inspect", "--type=image", tag))["OCIv1"]["config"]
        container = output(*buildah, "from", "--pull-never", tag)
        inside = [*buildah, "run", container, "--"]
        refuse_root(output(*inside, "id", "-u"))
        port = free_port()
        # The container shares this machine's network, so it is kept to loopback.
        server = [*config["Entrypoint"], *config["Cmd"], "--host", HOST, "--port", str(port)]
        with left_unwritten(Path(output(*buildah, "mount", container))):
            smoke_test([*inside, *server], port)
        ARCHIVE.parent.mkdir(exist_ok=True)
        ARCHIVE.unlink(missing_ok=True)
        run(*buildah, "push", "--quiet", tag, f"docker-archive:{ARCHIVE}:{tag}")
    print(f"Built {tag}, in {ARCHIVE.relative_to(ROOT)} ({ARCHIVE.stat().st_size / 2**20:.0f} MiB).")


def main() -> None:
    parser = argparse.ArgumentParser(prog="make image ARGS=...", description=__doc__)
    parser.add_argument("--tag", default="arbitre:dev")
    parser.add_argument("--engine", choices=["docker", "buildah"])
    parser.add_argument(
        "--base", help="the base image; without it, buildah makes one with debootstrap, as root"
    )
    parser.add_argument("--lock", choices=["runtime", "otel"], default="runtime", help="otel adds tracing")
    options = parser.parse_args()
    engine = options.engine or ("docker" if docker_has_an_engine() else "buildah")
    if engine == "buildah" and os.geteuid():
        parser.error("buildah needs root here: use sudo, or `buildah unshare` with --base")
    try:
        (with_docker if engine == "docker" else with_buildah)(options.tag, options.base, options.lock)
    except subprocess.CalledProcessError as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
