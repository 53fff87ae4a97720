import gzip
from io import BytesIO

import pytest
from django.http import FileResponse, HttpResponse

from campaign.server.compression import TextGZipMiddleware
from tests.game import Game


def test_a_page_is_compressed_to_a_length_that_varies_and_only_if_asked(db, monkeypatch):
    player = Game(monkeypatch).player
    url = player.url("campaigns:rules")
    replies = [player.client.get(url, headers={"Accept-Encoding": "br, gzip"}) for _ in range(8)]
    for reply in replies:
        assert reply["Content-Encoding"] == "gzip"
        assert int(reply["Content-Length"]) == len(reply.content)
        assert b"</html>" in gzip.decompress(reply.content)
    # The header's file name, which ends at a zero byte, is the padding.
    assert len({reply.content.index(0, 10) for reply in replies}) > 1
    plain = player.client.get(url)
    assert b"</html>" in plain.content
    assert "Accept-Encoding" in plain["Vary"]


@pytest.mark.parametrize(
    "response",
    [
        HttpResponse(bytes(5000), "image/webp"),
        HttpResponse(bytes(5000), "application/zip"),
        FileResponse(BytesIO(bytes(5000)), filename="notes.txt"),
    ],
    ids=["picture", "archive", "file"],
)
def test_pictures_archives_and_files_are_sent_as_they_are(rf, response):
    sent = TextGZipMiddleware(lambda _: response)(rf.get("/", headers={"Accept-Encoding": "gzip"}))
    assert not sent.has_header("Content-Encoding")
    assert sent.getvalue() == bytes(5000)
