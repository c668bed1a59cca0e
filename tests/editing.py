"""An editor's side of the Language Server Protocol, against the real command."""

import json
import queue
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress

PATIENCE = 60  # seconds without a message, after which a test fails


@contextmanager
def editor(capabilities=None):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "bang_engine", "lsp"], **pipes) as process:
        try:
            yield Editor(process, capabilities or {})
        finally:
            process.kill()


def position(text, before):
    """Of the end of the first `before` in it, in UTF-16 units."""
    lines = text[: text.index(before) + len(before)].replace("\r\n", "\n").split("\n")
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


def covered(text, span):
    line = text.replace("\r\n", "\n").split("\n")[span["start"]["line"]].encode("utf-16-le")
    return line[2 * span["start"]["character"] : 2 * span["end"]["character"]].decode("utf-16-le")


class Editor:
    def __init__(self, process, capabilities):
        self.process, self.texts, self.faults, self.count = process, {}, {}, 0
        self.messages = queue.SimpleQueue()
        threading.Thread(target=self.listen, daemon=True).start()
        answer = self.ask("initialize", capabilities=capabilities, processId=None, rootUri=None)
        self.capabilities = answer["capabilities"]
        self.send("initialized", {})

    def send(self, method, params, **more):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def listen(self):
        output = self.process.stdout
        with suppress(ValueError):  # the pipe is closed when the test ends
            while line := output.readline():
                if line.startswith(b"Content-Length:"):
                    length = int(line.partition(b":")[2])
                elif line == b"\r\n":
                    self.messages.put(json.loads(output.read(length)))

    def receive(self):
        message = self.messages.get(timeout=PATIENCE)
        if message.get("method") == "textDocument/publishDiagnostics":
            self.faults[message["params"]["uri"]] = message["params"]["diagnostics"]
        return message

    def ask(self, method, **params):
        self.count += 1
        self.send(method, params, id=self.count)
        while (message := self.receive()).get("id") != self.count:
            pass
        assert "error" not in message, message
        return message["result"]

    def type(self, file, text):
        """Changes the file without saving it."""
        document = {"uri": file.as_uri(), "version": self.count}
        if file in self.texts:
            self.send("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})
        else:
            self.send("textDocument/didOpen", {"textDocument": document | {"languageId": "yaml", "text": text}})
        self.texts[file] = text

    def next_faults(self, file):
        self.faults.pop(file.as_uri(), None)
        while file.as_uri() not in self.faults:
            self.receive()
        return self.faults[file.as_uri()]

    def wait_for_fault(self, file, words):
        while not any(words in fault["message"] for fault in self.faults.get(file.as_uri(), ())):
            self.receive()

    def wait_until_sound(self, file):
        while self.faults.get(file.as_uri()) != []:
            self.receive()

    def at(self, method, file, before, **more):
        where = position(self.texts[file], before)
        return self.ask(f"textDocument/{method}", textDocument={"uri": file.as_uri()}, position=where, **more)

    def close_all(self):
        for file in self.texts:
            self.send("textDocument/didClose", {"textDocument": {"uri": file.as_uri()}})
        self.texts.clear()
