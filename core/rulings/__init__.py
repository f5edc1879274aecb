"""The DM's own word: figures, settings and tables that overrule the book's."""
