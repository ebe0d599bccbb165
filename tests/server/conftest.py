import subprocess

import pytest


@pytest.fixture
def in_namespaces(program):
    """Make a command prefix that runs a program in new Linux namespaces, as a container would."""

    def prefix(*flags):
        command = [program("unshare"), "--map-root-user", *flags]
        if subprocess.run([*command, "true"], capture_output=True).returncode:
            pytest.skip("this system does not allow new namespaces")
        return command

    return prefix
