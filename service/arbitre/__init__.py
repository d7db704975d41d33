"""A rules referee for tabletop role-playing games."""
