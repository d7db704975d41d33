"""The examples in the docs run, and print what the docs say. `sh` blocks are not run."""

import doctest
import os
import re
import subprocess
import sys

import pytest

from tests.programs import ROOT, program
from tests.servers import Server

pytestmark = [pytest.mark.xdist_group("docs"), pytest.mark.unwatched]

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def pages(language=None):
    found = [page for page in PAGES if language is None or blocks(page, language)]
    return pytest.mark.parametrize("page", found, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pages("python")
def test_python_examples_run(page):
    names = {"__name__": __name__}
    for block in blocks(page, "python"):
        if ">>>" not in block:
            exec(block, names)
            continue
        examples = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
        assert doctest.DocTestRunner(optionflags=FLAGS).run(examples, clear_globs=False).failed == 0
        names = examples.globs


@pages("console")
def test_console_examples_print_what_is_shown(page, server, tmp_path):
    commands = (
        f'arbitre() {{ "{sys.executable}" -m arbitre "$@"; }}; curl() {{ "{program("curl")}" "$@"; }}; '
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT / "service"), "no_proxy": "*"}
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, shown = re.fullmatch(r"((?:.*\\\n)*.*)\n((?s:.*))", example).groups()
            script = commands + command.replace("http://127.0.0.1:8000", server.url)
            ran = subprocess.run(
                ["bash", "-c", script],
                cwd=tmp_path,
                env=environment,
                text=True,
                timeout=120,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            assert doctest.OutputChecker().check_output(shown, ran.stdout, FLAGS), f"{command}\n{ran.stdout}"


@pages()
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", linked.read_text(), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}
