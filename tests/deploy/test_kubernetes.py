import kubernetes_validate
import pytest
import yaml

from service.server.settings import SETTINGS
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
    assert {each["name"] for each in container["env"]} <= {s.variable for s in SETTINGS.values()}
    pause = int(container["lifecycle"]["preStop"]["exec"]["command"][1])
    grace = pod["spec"]["terminationGracePeriodSeconds"]
    assert grace > pause + SETTINGS["graceful_timeout"].default()
