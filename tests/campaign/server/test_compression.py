import gzip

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
