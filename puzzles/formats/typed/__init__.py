"""Grids that people type, or save from a spreadsheet or a page."""
