"""The marshmallow schemas that check each request and turn it into the game's own values."""
