"""The type of a JSON object, as answers and histories are built."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
