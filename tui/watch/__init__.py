"""The players' screen. It is handed only the players' copy, and writes nothing."""
