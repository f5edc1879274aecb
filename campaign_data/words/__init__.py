"""Facts put into a traveller's words, for the journal and the players' copy."""
