"""A hundred links for one name: four people, and everything else that the real web sends."""

import io
import json
import random
import zipfile
from dataclasses import dataclass
from urllib.parse import quote

from disambig.sources.web.weps import COMMIT
from tests.web.sites import endless, html, in_turn, redirect, reply

NAME = "José Marín"
FACTS = {
    "doctor": [
        "is a cardiologist at the Hospital Virgen del Rocío in Sevilla",
        "leads the heart failure unit together with Dr Amparo Quintero",
        "studies atrial fibrillation and coronary stents in elderly patients",
        "teaches echocardiography at the Sevilla faculty of medicine",
        "chaired the Andalusian Society of Cardiology congress on arrhythmia",
    ],
    "player": [
        "plays goalkeeper for Deportivo Talcahuano in the Chilean second division",
        "saved two penalties in the cup final against Rangers de Curicó",
        "signed a three season contract under coach Hernán Bustos",
        "kept eleven clean sheets at the Estadio Los Morros",
        "joined the football club from the youth academy of Huachipato",
    ],
    "cellist": [
        "is principal cellist of the Rotterdam Chamber Orchestra",
        "recorded the Bach cello suites for the label Nachtegaal Records",
        "tours with the pianist Femke Oosterhuis as the Duo Maasstad",
        "plays a cello made in Cremona and gives masterclasses at the conservatory",
        "premiered a concerto by the composer Wouter Brandsma at De Doelen",
    ],
    "lawyer": [
        "is a tax attorney and partner at Whitlock Marín LLP in Tucson",
        "argued the Saguaro Mining appeal before the Arizona Supreme Court",
        "advises on estate planning, probate and corporate litigation",
        "was elected treasurer of the Pima County Bar Association",
        "clerked for Judge Loretta Pemberton after law school",
    ],
}
RUSSIAN = "Виолончелист выступил с оркестром в большом зале консерватории и исполнил сюиты Баха. "
CHINESE = "这位守门员在杯赛决赛中扑出了两个点球，帮助球队赢得了冠军，球迷们非常高兴。"


@dataclass(frozen=True)
class Case:
    path: str
    route: object
    person: str = ""  # whom it is about, if it can be read
    says: str = ""  # part of its text, or else of the reason that it has none


def about(person, seed, name=NAME):
    facts = random.Random(seed).sample(FACTS[person], 3)
    return " ".join(f"{name} {fact}." for fact in facts)


def pdf(text="", trailer=""):
    drawing = f"BT /F 5 Tf 9 700 Td ({text}) Tj ET" if text else "9 9 500 700 re f"
    return (
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 900 800]/Contents 4 0 R/Resources<</Font"
        "<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>>>endobj\n"
        f"4 0 obj<</Length {len(drawing)}>>stream\n{drawing}\nendstream endobj\n"
        f"trailer<</Root 1 0 R{trailer}>>\n%%EOF"
    ).encode("cp1252")


def _encodings():
    samples = {
        "iso-8859-1": ("doctor", "Cardiología, años de investigación. ", NAME),
        "windows-1251": ("cellist", RUSSIAN * 3, "Jose Marin"),
        "gb2312": ("player", CHINESE * 3, "Jose Marin"),
        "utf-16": ("lawyer", "Ünïcode — résumé. ", NAME),
    }
    for encoding, (person, words, name) in samples.items():
        labels = {
            "header": (encoding, ""),
            "page": ("", encoding),
            "wrong": (encoding, encoding),  # while the page is in UTF-8
            "nonsense": ("x-none", "unicode-9"),
            "undeclared": ("", ""),
        }
        for how, (header, meta) in labels.items():
            text = words + about(person, encoding + how, name)
            page = html(name, text, f'<meta charset="{meta}">' if meta else "")
            kind = f"text/html; charset={header}" if header else "text/html"
            really = "utf-8" if how == "wrong" else encoding
            route = reply(page.encode(really, "xmlcharrefreplace"), kind=kind)
            yield Case(f"/{encoding}-{how}", route, person, words[:12])


def _awkward():
    def page(person, seed, name=NAME, more=""):
        return reply(html(name, about(person, seed, name) + more))

    yield Case("/cv.html", reply(pdf(about("lawyer", 1))), "lawyer", NAME)
    yield Case("/rows", page("player", 2, more="<table>" + "<tr><td>1" * 10**6), "player", NAME)
    spans = "<table><tr><td colspan=999999999 rowspan=999999999>Results"
    yield Case("/spans", page("player", 3, more=spans), "player", NAME)
    yield Case("/deep", page("doctor", 4, more="<div>" * 100_000), "doctor", NAME)
    busy = reply(status=503, Retry_After=1)
    yield Case("/busy", in_turn(busy, page("doctor", 5)), "doctor", NAME)
    for number, name in enumerate(
        ["JOSÉ MARÍN", "jose marin", "Marín, José", "José Marín de Soto"]
    ):
        yield Case(f"/spelling-{number}", page("cellist", number, name), "cellist", name)


def _walls():
    walls = {
        "consent": ("Before you continue", "We use cookies to deliver services. Accept all"),
        "robot": ("Just a moment...", "Checking your browser. Verify you are human to go on."),
        "login": ("Sign in", "You must log in to see this profile. Email Password Forgot it?"),
        "not found": ("Oops", "Sorry, the page you are looking for could not be found."),
        "JavaScript": (
            "App",
            "<noscript>Please enable JavaScript.</noscript><script>go()</script>",
        ),
    }
    for says, (title, text) in walls.items():
        for copy in range(3):
            yield Case(f"/{says.replace(' ', '-')}-{copy}", reply(html(title, text)), says=says)


def _no_pages():
    lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>"
    yield Case("/scan.pdf", reply(pdf(), kind="application/pdf"), says="scan")
    yield Case("/locked.pdf", reply(pdf("x", lock), kind="application/pdf"), says="password")
    yield Case("/photo", reply(b"\x89PNG\r\n\x1a\n" + bytes(900), kind="image/png"), says="image")
    yield Case(
        "/files.zip",
        reply(zipped({"holiday.bin": bytes(500)}), kind="application/zip"),
        says="archive",
    )
    yield Case("/stream", endless(b"on and on " * 50_000), says="larger than 25 MB")
    yield Case("/trickle", endless(b"a", 0.5), says="too slowly")
    yield Case("/loop", redirect("/loop"), says="loop")
    yield Case("/missing", reply(status=404), says="does not exist")
    yield Case("/refused", reply(status=403), says="refuses")
    yield Case("/fault", reply(status=500), says="has a fault")
    bread = "Knead the dough for ten minutes, let it rise overnight and bake it in a hot oven."
    yield Case("/bread", reply(html("Sourdough", bread)), "nobody", "Knead")


def cases():
    found = [*_encodings(), *_awkward(), *_walls(), *_no_pages()]
    for number in range(100 - len(found)):
        person = list(FACTS)[number % len(FACTS)]
        route = reply(html(f"{NAME} {number}", about(person, f"plain {number}")))
        found.append(Case(f"/{person}-{number}", route, person, NAME))
    return found


def publish(sites):
    """Spreads the cases over the sites; gives them by address."""
    placed = {}
    for number, case in enumerate(cases()):
        site = sites[number % len(sites)]
        site.routes[case.path] = case.route
        placed[site.url + case.path] = case
    return placed


def as_pasted(urls):
    styles = [
        lambda number, url: f"{number}. {url}",
        lambda number, url: f"I think this is him ({url}), but check.",
        lambda number, url: url.removeprefix("http://"),
        lambda number, url: f"{url}?utm_source=newsletter&fbclid={number}",
        lambda number, url: f"https://www.google.com/url?sa=t&url={quote(url, safe='')}",
        lambda number, url: f"{url}\n{url}#again",
        lambda number, url: f"- <{url}>\n",
    ]
    return "\n".join(styles[n % len(styles)](n + 1, url) for n, url in enumerate(urls))


def search_service(site):
    """Makes `site` a SearXNG that finds six pages about two people, and one that is gone."""
    results = [{"url": f"{site.url}/gone", "title": NAME, "content": about("player", 9)}]
    for number in range(6):
        text = about(("doctor", "player")[number % 2], number)
        site.routes[f"/{number}"] = reply(html(NAME, text))
        results.append({"url": f"{site.url}/{number}", "title": NAME, "content": text[:40]})
    site.routes["/search"] = reply(json.dumps({"results": results}), kind="application/json")


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return data.getvalue()


def weps_site(site):
    """Makes `site` serve the organisers' repository at /weps.zip, and the pages that it points to.

    It has their layout, with a made-up name in each collection. As there, WePS-1's test folder
    points to the training pages.
    """

    def results(name, attribute, first):
        docs = "".join(f'<doc rank="{first + n}" url="http://a.example/{n}"/>' for n in range(4))
        return f'<corpus {attribute}="{name}">{docs}</corpus>'

    def gold(first):
        entities = (
            f'<entity><doc rank="{n}"/><doc rank="{n + 2}"/></entity>' for n in (first, first + 1)
        )
        return f"<clustering>{''.join(entities)}</clustering>"

    def page(name, number):
        return html(name, about(("doctor", "player")[number % 2], number, name))

    def pages_or_preview(request):
        pages = {f"web_pages/Ana_Ruiz/raw/{n:03}/index.html": page("Ana Ruiz", n) for n in range(4)}
        reply(zipped(pages) if request.path.endswith("dl=1") else "<p>A preview")(request)

    files = {}
    for part, name in (("training", "Ana Ruiz"), ("test", "Luz Vega")):
        top, key = f"weps-1/{part}", name.replace(" ", "_")
        files[f"{top}/description_files/{key}.xml"] = results(name, "search_string", 0)
        files[f"{top}/truth_files/{key}.clust.xml"] = gold(0)
        files[f"{top}/web_pages.lnk"] = f"{site.url}/pages.zip?dl=0\n"
    top = "weps-2/clustering/test"
    files[f"{top}/metadata/TOM_REED.xml"] = results("Tom Reed", "searchString", 1)
    files[f"{top}/gold_standard/TOM_REED.xml"] = gold(1)
    inner = {f"web_pages/TOM_REED/{n:03}.html": page("Tom Reed", n) for n in range(1, 5)}
    files[f"{top}/web_pages.zip"] = zipped(inner)
    files["weps-3/task-1/test/search_results/eva_lund.xml"] = results("Eva Lund", "searchString", 0)
    packed = zipped({f"weps-{COMMIT}/{path}": content for path, content in files.items()})
    site.routes |= {"/weps.zip": reply(packed), "/pages.zip": pages_or_preview}
