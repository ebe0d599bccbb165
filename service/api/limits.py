"""How much one request may hold, and how much one refusal says."""

MAX_REQUEST_LINE_BYTES = 8190
MAX_HEADERS = 100
MAX_HEADER_BYTES = 8190
MAX_BODY_BYTES = 256 * 1024
MAX_BATCH_BYTES = 4 * 1024 * 1024
MAX_BATCH_SHOWDOWNS = 1000
MAX_ACTIONS = 1000
MAX_NESTING = 100
MAX_POTS = 20  # eleven players make at most eleven
MAX_ID_LENGTH = 64
MAX_CARD_TEXT_LENGTH = 200

MAX_ERRORS = 20
MAX_ERRORS_BYTES = 8000  # leaves room for the rest of a problem within 10 KB
