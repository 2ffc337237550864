"""The pictures that chat programs show beside a link to a race or a result."""
