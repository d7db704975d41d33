"""A real kube-apiserver on loopback, and a stand-in for the kubelet that it lacks."""

import base64
import json
import os
import re
import secrets
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.helm.chart import CHART, Refused, container, run
from tests.programs import HOST, ROOT, free_port, program, wait_until

OPERATORS_KINDS = {
    "ServiceMonitor": "monitoring.coreos.com",
    "PrometheusRule": "monitoring.coreos.com",
    "HTTPRoute": "gateway.networking.k8s.io",
}


@contextmanager
def started(command, log, environment=None):
    with log.open("a") as file:
        process = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=file, stderr=file
        )
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(30)
        finally:
            process.kill()


class Cluster:
    """Its clients treat a warning as an error."""

    def __init__(self, kubeconfig):
        self.kubeconfig = kubeconfig

    def kubectl(self, *arguments, input=""):
        options = ("--kubeconfig", self.kubeconfig, "--warnings-as-errors")
        return run("kubectl", *options, *arguments, input=input, kubeconfig=self.kubeconfig).stdout

    def helm(self, *arguments, input=""):
        done = run(
            "helm", "--kubeconfig", self.kubeconfig, *arguments, input=input, kubeconfig=self.kubeconfig
        )
        if done.stderr:
            raise Refused(done.stderr)
        return done.stdout

    def namespace(self):
        name = f"games-{secrets.token_hex(3)}"
        self.kubectl("create", "namespace", name)
        labels = [f"pod-security.kubernetes.io/{mode}=restricted" for mode in ("enforce", "warn")]
        self.kubectl("label", "namespace", name, *labels)
        return Release(self, name)


class Release:
    """The release `dice`, in a namespace under Pod Security `restricted`."""

    def __init__(self, cluster, namespace):
        self.cluster, self.namespace = cluster, namespace

    def kubectl(self, *arguments, input=""):
        return self.cluster.kubectl("--namespace", self.namespace, *arguments, input=input)

    def helm(self, verb, *arguments, input=""):
        return self.cluster.helm(verb, "dice", *arguments, "--namespace", self.namespace, input=input)

    def deploy(self, values, chart=CHART):
        return self.helm("upgrade", chart, "--install", "--values=-", input=json.dumps(values))

    def get(self, name):
        return json.loads(self.kubectl("get", name, "--output=json"))

    def secret(self, name, key):
        return base64.b64decode(self.get(f"secret/{name}")["data"][key]).decode()

    def launch(self, workload, outside):
        """The command and environment that a kubelet would start. `outside` replaces what only a pod has."""
        spec, variables = container(workload), {}

        def expanded(text):
            for inside, here in outside.items():
                text = text.replace(inside, str(here))
            return re.sub(r"\$\((\w+)\)", lambda found: variables.get(found[1], found[0]), text)

        for each in spec.get("env", []):
            source = each.get("valueFrom", {}).get("secretKeyRef")
            variables[each["name"]] = self.secret(**source) if source else expanded(each["value"])
        folders = [Path(sys.executable).parent, Path(program("redis-server")).parent, os.environ["PATH"]]
        machine = {"PATH": os.pathsep.join(map(str, folders)), "PYTHONPATH": str(ROOT / "service")}
        return [expanded(word) for word in spec["command"] + spec["args"]], machine | variables


@contextmanager
def cluster_in(folder):
    store, peer, port, token = (
        f"http://{HOST}:{free_port()}",
        f"http://{HOST}:{free_port()}",
        free_port(),
        secrets.token_hex(),
    )
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    run("openssl", "genrsa", "-out", folder / "accounts.key", "2048")
    etcd = {
        "data-dir": folder / "etcd",
        "listen-client-urls": store,
        "advertise-client-urls": store,
        "listen-peer-urls": peer,
        "initial-advertise-peer-urls": peer,
        "initial-cluster": f"default={peer}",
        "unsafe-no-fsync": "true",
    }
    apiserver = {
        "etcd-servers": store,
        "bind-address": HOST,
        "advertise-address": HOST,
        "endpoint-reconciler-type": "none",
        "secure-port": port,
        "cert-dir": folder,
        "token-auth-file": folder / "tokens.csv",
        "authorization-mode": "RBAC",
        "service-account-key-file": folder / "accounts.key",
        "service-account-signing-key-file": folder / "accounts.key",
        "service-account-issuer": f"https://{HOST}:{port}",
        "service-cluster-ip-range": "10.96.0.0/16",
    }
    server = {"server": f"https://{HOST}:{port}", "certificate-authority": str(folder / "apiserver.crt")}
    kubeconfig = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "test", "cluster": server}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        "current-context": "test",
    }
    (folder / "kubeconfig").write_text(json.dumps(kubeconfig))
    (folder / "kubeconfig").chmod(0o600)
    with ExitStack() as running:
        for name, flags in (("etcd", etcd), ("kube-apiserver", apiserver)):
            command = [program(name), *(f"--{flag}={value}" for flag, value in flags.items())]
            running.enter_context(started(command, folder / f"{name}.log"))
        cluster = Cluster(folder / "kubeconfig")
        what = f"kube-apiserver is ready (logs in {folder})"
        wait_until(lambda: (folder / "apiserver.crt").exists(), what)
        wait_until(lambda: cluster.kubectl("get", "--raw=/readyz"), what, ignoring=[Refused], seconds=180)
        for kind, group in OPERATORS_KINDS.items():
            cluster.kubectl("apply", "--filename=-", input=json.dumps(_any_content(kind, group)))
        cluster.kubectl("wait", "--for=condition=Established", "customresourcedefinitions", "--all")
        yield cluster


def _any_content(kind, group):
    """A definition that lets an operator's kind be stored. It does not check its fields."""
    plural = f"{kind.lower()}s"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {
            "name": f"{plural}.{group}",
            "annotations": {"api-approved.kubernetes.io": "unapproved"},
        },
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
        },
    }
