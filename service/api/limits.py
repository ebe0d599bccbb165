"""The limits on the size of a request."""

MAX_REQUEST_LINE_BYTES = 8190
MAX_HEADERS = 100
MAX_HEADER_BYTES = 8190
MAX_BODY_BYTES = 256 * 1024
MAX_NESTING = 100
MAX_CONTAINERS = 200_000  # lists and objects in a body; the largest valid batch has under 80,000
MAX_CARD_TEXT_LENGTH = 200

MAX_LIGHT_BODY_BYTES = 64 * 1024  # A larger body makes a request heavy.

# Gateways and browsers add these names to a query, so they are not rejected as unknown.
DEFAULT_IGNORED_PARAMETERS = tuple(
    "key api_key apikey api-key subscription-key access_token _".split()
)
