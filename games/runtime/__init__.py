"""What keeps a server running: sockets, threads, jobs and refusals. It knows no cards."""
