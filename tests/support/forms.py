"""Sending the account forms with Django's test client."""

from tests.support.client import PASSWORD


def sign_up(client, name, **more):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", {**fields, **more})


def log_in(client, name, password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})
