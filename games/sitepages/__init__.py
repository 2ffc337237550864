"""What the operator writes: an announcement, and the About, Privacy and Terms pages."""
