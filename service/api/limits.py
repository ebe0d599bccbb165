"""How much one request may hold, and how much one refusal says."""

MAX_REQUEST_LINE_BYTES = 8190
MAX_HEADERS = 100
MAX_HEADER_BYTES = 8190
MAX_BODY_BYTES = 256 * 1024
MAX_NESTING = 100
MAX_CARD_TEXT_LENGTH = 200

MAX_LIGHT_BODY_BYTES = 64 * 1024  # a larger body makes a request heavy
MAX_HEAVY_RUNNING = 2  # in each worker
MAX_HEAVY_WAITING = 16
MAX_WHOLE_ANSWER_BYTES = 4 * 1024 * 1024  # a larger answer is sent as it is made

MAX_ERRORS = 20
MAX_ERRORS_BYTES = 8000  # leaves room for the rest of a problem within 10 KB
