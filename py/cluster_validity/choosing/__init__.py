"""Choosing k: the sweep, its verdict, and the checks for chance and stability."""
