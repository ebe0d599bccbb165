import kubernetes_validate
import pytest
import yaml

from service.server.dispatcher import MAIN_SLOTS, MAX_BUFFERED_BYTES, SHORT_SLOTS
from service.server.helper import MAX_HELPER_MIB
from service.server.settings import APP_OPTIONS, SERVER_OPTIONS, read_settings
from service.version import VERSION
from tests.support.contract import ROOT

MANIFESTS = {
    manifest["kind"]: manifest
    for manifest in yaml.safe_load_all((ROOT / "deploy/kubernetes.yaml").read_text())
}


@pytest.mark.parametrize(
    "kind", ["Deployment", "Service", "HorizontalPodAutoscaler", "PodDisruptionBudget"]
)
def test_a_manifest_fits_the_kubernetes_schema(kind):
    kubernetes_validate.validate(MANIFESTS[kind], "1.35", strict=True)
    with pytest.raises(kubernetes_validate.ValidationError):
        kubernetes_validate.validate(MANIFESTS[kind] | {"sepc": {}}, "1.35", strict=True)


def test_the_manifests_fit_each_other_and_the_service():
    pod = MANIFESTS["Deployment"]["spec"]["template"]
    [container] = pod["spec"]["containers"]
    assert MANIFESTS["Service"]["spec"]["selector"] == pod["metadata"]["labels"]
    assert (
        MANIFESTS["PodDisruptionBudget"]["spec"]["selector"]["matchLabels"]
        == pod["metadata"]["labels"]
    )
    assert container["image"] == f"omaha-hilo:{VERSION}"
    assert {each["name"] for each in container["env"]} <= {each.envvar for each in APP_OPTIONS}
    pause = int(container["lifecycle"]["preStop"]["exec"]["command"][1])
    grace = pod["spec"]["terminationGracePeriodSeconds"]
    assert grace > pause + read_settings(SERVER_OPTIONS)["graceful_timeout"] + 2


def test_the_memory_limit_covers_every_helper_at_its_cap_and_is_the_manuals():
    [container] = MANIFESTS["Deployment"]["spec"]["template"]["spec"]["containers"]
    limit, worker = int(container["resources"]["limits"]["memory"].removesuffix("Mi")), 200
    assert (
        limit >= worker + MAX_BUFFERED_BYTES / 2**20 + (MAIN_SLOTS + SHORT_SLOTS) * MAX_HELPER_MIB
    )
    manual = " ".join((ROOT / "docs/deployment.md").read_text("utf-8").split())
    assert f"{limit:,} MiB" in manual
    assert f"{MAX_HELPER_MIB} MiB" in manual
