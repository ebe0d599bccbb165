"""How much one request may hold, and how much one refusal says."""

MAX_BODY_BYTES = 256 * 1024
MAX_BATCH_BYTES = 4 * 1024 * 1024
MAX_BATCH_SHOWDOWNS = 1000
MAX_ACTIONS = 1000
MAX_POTS = 100
MAX_ID_LENGTH = 64
MAX_CARD_TEXT_LENGTH = 200

MAX_ERRORS = 20
MAX_ERRORS_BYTES = 8000  # leaves room for the rest of a problem within 10 KB
