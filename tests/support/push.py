"""A stand-in for a push service and the browser behind it, on loopback."""

import json
import secrets
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode


class PushService(ThreadingHTTPServer):
    """It gives its `answers` in turn, and then accepts. `received` has every request, decrypted."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.answers, self.received = [], []
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def subscription(self, name):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(self.auth)}
        return {"endpoint": f"{self.url}/{name}", "keys": keys}

    def texts(self, name):
        return [each["text"] for each in self.received if each["to"] == name]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        message = http_ece.decrypt(body, private_key=service.key, auth_secret=service.auth)
        about = {"to": self.path[1:], "headers": self.headers, "size": len(body)}
        service.received.append(json.loads(message) | about)
        status, headers = service.answers.pop(0) if service.answers else (201, {})
        self.send_response(status)
        for name, value in {**headers, "Content-Length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
