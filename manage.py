#!/usr/bin/env python
"""The same as the `harpsite` command."""

from harpsite.cli import main

if __name__ == "__main__":
    main()
