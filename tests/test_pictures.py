"""A picture leaves us only as a clean copy: upright, scaled, and with no metadata."""

import base64
import io
import json
import pickle
import random
import re
import struct
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps, PngImagePlugin

from bang_engine import PackError, load
from bang_engine.authoring.zips import zipped
from bang_engine.frontends.printing import page_of_cards
from bang_engine.packs.storage import DISK
from browsing import CHROMIUM, Visitor, until
from serving import Client, server

SECRET = b"12 Secret Street"
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def encoded(picture, kind, **options):
    content = io.BytesIO()
    picture.save(content, kind, **options)
    return content.getvalue()


def noise(size, mode="RGB"):
    return Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))


def flag(size):
    """Blue, with a red quarter at the top left."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return picture


def camera_exif(orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (48.0, 8.0, 1.0), ExifTags.GPS.GPSMapDatum: SECRET.decode()}
    return exif


def make_pack(folder, pictures):
    folder.mkdir(exist_ok=True)
    for name, content in pictures.items():
        (folder / name).write_bytes(content)
    cards = {f"c{number}": {"text": "Later.", "image": name} for number, name in enumerate(pictures)}
    (folder / "pack.yaml").write_text(json.dumps({"pack": {"id": "mine"}, "cards": cards}))
    return folder


def from_url(url):
    return base64.b64decode(url.partition(",")[2])


def copies(folder, pictures):
    """Gives the copies of each picture: for the screen, the print sheet and the zip."""
    rules = load(make_pack(folder, pictures))
    catalogue = rules.catalogue()
    page = page_of_cards(catalogue["drafts"], rules, catalogue, with_backs=False)
    printed = dict(zip(pictures, re.findall(r"url\((data:.*?)\)", page), strict=True))
    archive = zipfile.ZipFile(io.BytesIO(zipped(rules.book.packs[-1], folder, DISK)))
    return {
        name: (from_url(rules.image(f"mine/{name}")), from_url(printed[name]), archive.read(f"mine/{name}"))
        for name in pictures
    }


def opened(content):
    return Image.open(io.BytesIO(content))


def colour_at(content, across, down):
    picture = opened(content).convert("RGBA")
    return pytest.approx(picture.getpixel((int(picture.width * across), int(picture.height * down))), abs=6)


def test_no_copy_holds_metadata(tmp_path):
    picture = flag((60, 40))
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", SECRET.decode())
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    everything = {"exif": camera_exif(), "xmp": SECRET, "comment": SECRET, "pnginfo": text, "icc_profile": profile}
    pictures = {f"all.{kind}": encoded(picture, kind, **everything) for kind in ("jpeg", "png", "webp")}
    # A motion photo has its video after the picture's end. These are otherwise just like our own copies.
    pictures |= {f"tail.{kind}": encoded(picture, kind, quality=88) + SECRET for kind in ("jpeg", "png", "webp")}
    comment = b"\xff\xfe" + struct.pack(">H", len(SECRET) + 2) + SECRET
    pictures["late.jpeg"] = encoded(picture, "jpeg", quality=88)[:-2] + comment + b"\xff\xd9"
    assert all(SECRET in content for content in pictures.values())
    for name, made in copies(tmp_path, pictures).items():
        for content in made:
            assert SECRET not in content, name
            assert not opened(content).info.keys() & {"exif", "xmp", "comment", "icc_profile", "Comment"}, name
        assert opened(made[2]).format.lower() == name.partition(".")[2]


def test_bang_pack_takes_no_photo_for_a_note(call_bang, tmp_path):
    photo = encoded(flag((60, 40)), "jpeg", exif=camera_exif())
    folder = make_pack(tmp_path / "mine", {"a.jpg": photo})
    (folder / "license.jpg").write_bytes(photo)
    (folder / "README.md").write_bytes(b"x" * 2_100_000)
    assert "Made mine.zip" in call_bang("pack", "mine").stdout
    archive = zipfile.ZipFile(tmp_path / "mine.zip")
    assert archive.namelist() == ["mine/README.md", "mine/a.jpg", "mine/pack.yaml"]
    assert archive.getinfo("mine/README.md").file_size == 2_100_000
    assert SECRET not in archive.read("mine/a.jpg")


def test_each_orientation_comes_out_upright(tmp_path):
    pictures = {f"{way}.jpeg": encoded(flag((64, 32)), "jpeg", exif=camera_exif(way)) for way in range(1, 9)}
    pictures |= {f"6.{kind}": encoded(flag((64, 32)), kind, exif=camera_exif(6)) for kind in ("png", "webp")}
    for name, made in copies(tmp_path, pictures).items():
        upright = encoded(ImageOps.exif_transpose(opened(pictures[name])), "png")
        for content in made:
            assert opened(content).size == opened(upright).size, name
            for spot in ((0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8)):
                assert colour_at(content, *spot) == colour_at(upright, *spot).expected, name


def test_each_kind_of_pixel_keeps_its_colour(tmp_path):
    size = (16, 16)
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    red = Image.new("RGB", size, RED)
    cases = {
        "cmyk.jpg": (encoded(Image.new("CMYK", size, (0, 255, 255, 0)), "jpeg"), RED),
        "grey.jpg": (encoded(Image.new("L", size, 100), "jpeg"), (100, 100, 100)),
        "deep.png": (encoded(Image.new("I;16", size, 100 << 8), "png"), (100, 100, 100)),
        "palette.png": (encoded(red.quantize(), "png"), RED),
        "bits.png": (encoded(Image.new("1", size, 1), "png"), WHITE),
        "profile.jpg": (encoded(red, "jpeg", icc_profile=swapped), BLUE),
        "bad-profile.jpg": (encoded(red, "jpeg", icc_profile=b"nonsense"), RED),
        "bad-exif.jpg": (encoded(red, "jpeg", exif=b"Exif\0\0nonsense"), RED),
        "no-last-chunk.png": (encoded(red, "png")[:-12], RED),
    }
    for name, made in copies(tmp_path, {name: content for name, (content, _) in cases.items()}).items():
        for content in made:
            assert colour_at(content, 0.5, 0.5) == (*cases[name][1], 255), name
            assert "icc_profile" not in opened(content).info


def test_what_is_transparent_stays_so_and_is_white_on_paper(tmp_path):
    size = (16, 16)
    pictures = {
        "alpha.png": encoded(Image.new("RGBA", size), "png"),
        "alpha.webp": encoded(Image.new("RGBA", size), "webp"),
        "grey.png": encoded(Image.new("LA", size), "png"),
        "palette.png": encoded(Image.new("P", size), "png", transparency=0),
        "key.png": encoded(Image.new("RGB", size, RED), "png", transparency=RED),
        "deep.png": encoded(Image.new("I;16", size, 700), "png", transparency=700),
    }
    for name, (screen, paper, packed) in copies(tmp_path, pictures).items():
        assert [opened(each).convert("RGBA").getpixel((8, 8))[3] for each in (screen, packed)] == [0, 0], name
        assert colour_at(paper, 0.5, 0.5) == (*WHITE, 255), name


@pytest.mark.slow
def test_a_phones_photo_is_scaled_and_even_noise_is_small_on_a_screen(tmp_path):
    photo = encoded(noise((1008, 756)).resize((4032, 3024), Image.Resampling.NEAREST), "jpeg", exif=camera_exif(6))
    assert len(photo) > 2_000_000
    pictures = {"photo.jpg": photo, "noise.png": encoded(noise((480, 480), "RGBA"), "png")}
    pictures["thread.png"] = encoded(flag((5000, 1)), "png")
    made = copies(tmp_path, pictures)
    screen, paper, packed = (opened(each) for each in made["photo.jpg"])
    assert paper.size == packed.size == (900, 1200)
    assert 200 < screen.width < screen.height <= 480
    assert [opened(each).size for each in made["thread.png"]] == [(480, 1), (1200, 1), (1200, 1)]
    assert max(len(screen) for screen, _, _ in made.values()) <= 36_000


def claiming(width, height):
    """A JPEG whose header gives that size. A decoder fills what it lacks with grey."""
    content = encoded(Image.new("L", (8, 8)), "jpeg")
    return content.replace(b"\x08" + struct.pack(">HH", 8, 8), b"\x08" + struct.pack(">HH", height, width), 1)


def test_the_limits_lie_above_a_photo_of_200_megapixels(tmp_path):
    rules = load(make_pack(tmp_path, {"a.jpg": claiming(16_320, 12_240)}))
    assert opened(from_url(rules.image("mine/a.jpg"))).size == (480, 360)
    for size in ((20_000, 13_000), (60_000, 60_000)):
        with pytest.raises(PackError, match=r"`a.jpg` has more than 250,000,000 pixels"):
            load(make_pack(tmp_path, {"a.jpg": claiming(*size)}))
    assert Image.MAX_IMAGE_PIXELS < 100_000_000  # the host's own limit is as it was
    with (tmp_path / "a.jpg").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(PackError, match=r"`a.jpg` is larger than 100,000,000 bytes"):
        load(tmp_path)


def test_packing_a_zips_pack_again_changes_no_picture(tmp_path):
    picture = noise((1300, 40))
    pictures = {f"a.{kind}": encoded(picture, kind, exif=camera_exif(3)) for kind in ("jpeg", "png", "webp")}
    pictures["alpha.webp"] = encoded(noise((1300, 40), "RGBA"), "webp")
    first = {name: made[2] for name, made in copies(tmp_path / "first", pictures).items()}
    assert {opened(each).width for each in first.values()} == {1200}
    assert {name: made[2] for name, made in copies(tmp_path / "second", first).items()} == first


def test_loading_decodes_and_holds_no_picture_and_threads_share_one_copy(tmp_path, monkeypatch):
    folder = make_pack(tmp_path, {f"a.{kind}": encoded(noise((300, 300)), kind) for kind in ("jpeg", "png")})
    decoded = []
    real_load = ImageFile.ImageFile.load

    def counted_load(picture):
        if picture.tile:  # it is not decoded yet
            decoded.append(picture.format)
        return real_load(picture)

    monkeypatch.setattr(ImageFile.ImageFile, "load", counted_load)
    rules = load(folder)
    assert decoded == []
    assert len(pickle.dumps(rules.book.packs[-1].images)) < 2_000
    with ThreadPoolExecutor(4) as threads:
        urls = list(threads.map(rules.image, ["mine/a.jpeg"] * 4))
    assert decoded == ["JPEG"]
    assert all(url is urls[0] for url in (*urls, load(folder).image("mine/a.jpeg")))
    make_pack(folder, {"a.jpeg": encoded(flag((30, 20)), "jpeg")})
    assert opened(from_url(load(folder).image("mine/a.jpeg"))).size == (30, 20)


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
def test_a_picture_that_is_cut_short_is_refused_at_once(tmp_path, kind):
    content = encoded(noise((60, 40)), kind, comment=b"\xff\xd9")
    with pytest.raises(PackError, match="is not a whole PNG, JPEG or WebP image"):
        load(make_pack(tmp_path, {f"a.{kind}": content[:-300]}))


def test_a_picture_that_goes_after_loading_stops_no_game_and_makes_no_zip(tmp_path, caplog):
    folder = make_pack(tmp_path / "mine", {"a.png": encoded(flag((30, 20)), "png")})
    rules = load(folder)
    (folder / "a.png").rename(tmp_path / "outside.png")
    (folder / "a.png").symlink_to(tmp_path / "outside.png")
    assert rules.image("mine/a.png") is None
    assert "a.png is not the file that was there" in caplog.text
    with pytest.raises(ValueError, match=r"a\.png is not the file that was there"):
        zipped(rules.book.packs[-1], folder, DISK)


COUNT_REQUESTS_FOR_PICTURES = """
    const open = new Set();
    window.pictures = { asked: [], mostAtOnce: 0 };
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
      const { id, method, params } = JSON.parse(text);
      if (method === "pack.image") {
        open.add(id);
        pictures.asked.push(params.image);
        pictures.mostAtOnce = Math.max(pictures.mostAtOnce, open.size);
        this.addEventListener("message", ({ data }) => open.delete(JSON.parse(data).id));
      }
      send.call(this, text);
    };
"""


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_the_page_asks_for_one_picture_at_a_time_and_only_for_those_it_shows(tmp_path, browser):
    cards = {key: card["section"] for key, card in load().catalogue()["cards"].items()}
    folder = make_pack(tmp_path / "mine", {f"{key}.png": encoded(flag((30, 20)), "png") for key in cards})
    added = {f"{section}.{key}.image": f"{key}.png" for key, section in cards.items()}
    (folder / "pack.yaml").write_text(json.dumps({"pack": {"id": "mine"}, "add": added}))
    with server(tmp_path / "db", "--with", folder, "--trust") as running, Client(running) as client:
        table, tokens = client.open_table(seed=1)
        visitor = Visitor(browser, running.url)
        page = visitor.page
        page.evaluate(f"() => {{ {COUNT_REQUESTS_FOR_PICTURES} }}")
        visitor.take_seat(table, "p1", tokens["p1"])
        until(lambda: page.locator("img.art:not([src])").count() == 0, page)
        shown = page.locator("img.art").evaluate_all("nodes => nodes.map(node => node.dataset.image)")
        pictures = page.evaluate("pictures")
        assert len(set(shown)) > 2
        assert (sorted(pictures["asked"]), pictures["mostAtOnce"]) == (sorted(set(shown)), 1)
        assert visitor.faults == []
        visitor.context.close()
