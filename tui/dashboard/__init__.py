"""The dashboard. Each pane draws from the state and keeps no game data."""
