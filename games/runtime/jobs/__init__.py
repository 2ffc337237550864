"""Durable background work: django-tasks' jobs, stored in the site's own database.

A job is a function marked with `@task(queue_name=...)`. Enqueue it inside the transaction that
causes it. It must be safe to run twice, as it is retried until it succeeds.
"""
