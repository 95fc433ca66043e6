"""Bytes or text, to a table, to column roles, to points and labelings."""
