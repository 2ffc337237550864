"""The rules that every contest shares: its field, its clock, and how it is changed."""
