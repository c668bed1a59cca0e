"""`bang studio` starts and serves its page. The tests that go further with a real studio are slow."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from serving import Client, reason, studio


def test_it_serves_its_page_and_answers_it(write, tmp_path):
    write("cards: {lasso: {type: brown, copies: 1, do: draw you}}", "mine/pack.yaml")
    with studio(tmp_path, "mine") as running:
        with closing(HTTPConnection(urlsplit(running.url).netloc)) as connection:
            connection.request("GET", "/")
            assert "<title>" in connection.getresponse().read().decode()
        with Client(running, checked=False, origin=running.url.rstrip("/")) as page:
            page.call("studio.open", lang="en")
            assert page.update_with(lambda update: "lasso" in str(update))
            assert reason(page, "studio.source", file="../other.yaml") == "invalid_params"
