"""The log's files: writing them safely, and reading them back."""
