import sys

from service.api.endpoints import ROUTES
from service.api.openapi.serving import as_yaml

sys.stdout.buffer.write(as_yaml(ROUTES, "/").encode())
