"""The browser front end: one page, served from this computer or run as a static site."""
