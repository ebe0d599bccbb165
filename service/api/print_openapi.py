"""Print the OpenAPI document, for `make openapi`."""

import sys

from service.api.endpoints import ROUTES
from service.api.openapi.serving import as_yaml

if __name__ == "__main__":
    sys.stdout.buffer.write(as_yaml(ROUTES, "/").encode())
