import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Handler(BaseHTTPRequestHandler):
    """One request to a stand-in for a model's server."""

    def do_POST(self):
        server = self.server
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.is_chat = self.path == "/v1/chat/completions"
        self.text = self.body["messages"][-1]["content"] if self.is_chat else self.body["prompt"]
        with server.lock:
            self.number = len(server.requests)
            server.requests.append(self)
        self.time = time.monotonic()
        server.behave(self)

    def answer(self, *texts, finish_reason="stop"):
        choices = [
            {"finish_reason": finish_reason}
            | (
                {"message": {"role": "assistant", "content": text}}
                if self.is_chat
                else {"text": text}
            )
            for text in texts
        ]
        usage = {"prompt_tokens": 11, "completion_tokens": 7 * len(texts)}
        self.send(200, {"choices": choices, "usage": usage})

    def fail(self, status, message="trouble", code=None, headers=()):
        self.send(status, {"error": {"message": message, "code": code}}, headers)

    def send(self, status, content, headers=()):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.start(status, len(data), headers)
        self.wfile.write(data)

    def start(self, status, length, headers=()):
        self.send_response(status)
        for name, value in (
            ("Content-Type", "application/json"),
            ("Content-Length", length),
            *headers,
        ):
            self.send_header(name, value)
        self.end_headers()

    def stall(self):
        self.server.closing.wait()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.lock, self.closing = threading.Lock(), threading.Event()
        self.behave = lambda request: request.answer(f"answer {request.number}")

    def handle_error(self, *_):
        pass  # clients hang up on purpose


@pytest.fixture
def server(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.closing.set()
        server.shutdown()
