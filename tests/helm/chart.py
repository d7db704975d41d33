"""Rendering the chart, and reading what comes out."""

import json
import os
import subprocess

import yaml

from tests.programs import ROOT, program

CHART = ROOT / "helm/arbitre"
EVERYTHING = yaml.safe_load((ROOT / "tests/helm/everything.yaml").read_text())
EXTERNAL = {"redis": {"enabled": False}, "externalRedis": {"existingSecret": "elsewhere"}}


class Refused(Exception):
    """A program failed. The message is what it said."""


def run(name, *arguments, input="", kubeconfig=os.devnull):
    """Run a program that knows no cluster but that of `kubeconfig`."""
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(ROOT / ".tools/home"),
        "KUBECONFIG": str(kubeconfig),
    }
    done = subprocess.run(
        [program(name), *map(str, arguments)], input=input, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        raise Refused(done.stdout + done.stderr)
    return done


def rendered(values=None, release="dice", namespace="games"):
    arguments = ("template", release, CHART, "--namespace", namespace, "--values=-")
    return run("helm", *arguments, input=json.dumps(values or {})).stdout


def manifests(values=None, **names):
    """The objects, by "Kind/name"."""
    objects = filter(None, yaml.safe_load_all(rendered(values, **names)))
    return {f"{each['kind']}/{each['metadata']['name']}": each for each in objects}


def pod(workload):
    return workload.get("spec", {}).get("template", workload)


def container(workload):
    (only,) = pod(workload)["spec"]["containers"]
    return only


def alert_rules(objects):
    return objects["PrometheusRule/dice-arbitre"]["spec"]["groups"][0]["rules"]


def dashboard_queries(objects):
    (dashboard,) = objects["ConfigMap/dice-arbitre-dashboard"]["data"].values()
    return [target["expr"] for panel in json.loads(dashboard)["panels"] for target in panel["targets"]]
