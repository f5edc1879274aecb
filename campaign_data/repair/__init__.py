"""Checking a campaign's files, and recovering what they still hold."""
