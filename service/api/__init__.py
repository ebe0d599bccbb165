"""The Flask application. Its views load a request, call the game and dump the result."""
