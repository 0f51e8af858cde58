"""Learns how a program asks and draws, and plays moves against it."""
