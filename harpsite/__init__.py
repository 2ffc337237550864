"""The Django project: settings, routes, site-wide pages and the command line."""
