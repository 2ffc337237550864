"""The terms of a contest: what its players agree to before they start."""
