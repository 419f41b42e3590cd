# ruff: noqa: E501
import pytest

from disambig.text.documents import read_page
from tests.files.builders import BIO, html, read

MENU = "<nav><a href=/>Home</a><li>News<li>Sport<li>Culture<li>About us<li>Contact</nav>"
BANNER = "<div>We use cookies to improve your experience. <button>Accept all</button></div>"
WALLS = [
    ("consent", "Before you continue", "We use cookies and data to deliver and maintain services, track outages and protect against spam.<p>Accept all<p>Reject all"),
    ("consent", "Daily News", "<h1>We value your privacy</h1>We and our partners store and/or access information on a device.<p>Manage options"),
    ("consent", "El Diario", "Utilizamos cookies propias y de terceros para mejorar nuestros servicios.<p>Aceptar"),
    ("consent", "De Krant", "Wij gebruiken cookies om je een goede ervaring te bieden.<p>Akkoord"),
    ("robot", "Just a moment...", "a.example<p>Verifying you are human. This may take a few seconds.<p>Ray ID: 8a1"),
    ("robot", "a.example", "Our systems have detected unusual traffic from your computer network."),
    ("login", "Ana Ruiz | Worknet", "<h1>Ana Ruiz</h1>Sign in to view Ana Ruiz's full profile<p>Email or phone<p>Password"),
    ("login", "Log in or sign up", "Email<p>Password<p>Forgot password?"),
    ("login", "Red", "Inicia sesión para ver este perfil.<p>Contraseña"),
    ("moved", "302 Found", "<h1>Found</h1>The document has moved <a href=/new>here</a>."),
    ("not found", "Acme", f"{MENU}<h1>Oops!</h1>Sorry, the page you are looking for doesn't exist."),
    ("not found", "Page not found – Acme", f"{MENU}It looks like nothing was found at this location."),
    ("not found", "Search", f"{MENU}No results found for Ana Ruiz."),
    ("not found", "Krant", "Deze pagina bestaat niet meer."),
    ("error", "403 Forbidden", "<h1>Forbidden</h1>nginx"),
    ("JavaScript", "App", "<noscript>You need to enable JavaScript to run this app.</noscript><div id=root></div><script src=a.js></script>"),
    ("JavaScript", "App", "<noscript>You need to enable JavaScript to run this app.</noscript>"),
    ("JavaScript", "Ana Ruiz on Chirp", "Loading…<script>start()</script>"),
    ("JavaScript", "Chirp", "JavaScript is not available. Please enable JavaScript or switch browser."),
]  # fmt: skip
REAL = [
    ("Staff", f"{MENU}<p>{BIO}</p>{BANNER}"),
    ("Staff", f"<h1>Ana Ruiz</h1>Cardiologist<br>Hospital Macarena{BANNER}"),
    ("Ana Ruiz", f"She has led the cardiology unit in Sevilla since 2009 and teaches there.{BANNER}"),
    ("Ana Ruiz | Worknet", f"<p>{BIO}<p>Sign in to view Ana's full profile"),
    ("Access denied: a novel", "Ana Ruiz wrote Access Denied, a thriller set among the hackers of Madrid."),
    ("Talks", "Ana Ruiz explains why error 404 pages matter.<p>Ruiz is a web designer in Bilbao."),
    ("Blog", f"{BIO}<p>Log in to read the comments.<p>Please enable JavaScript to see the map."),
    ("Ana", "Ana Ruiz, baker<script>count()</script>"),
]  # fmt: skip


@pytest.mark.parametrize(("reason", "title", "body"), WALLS, ids=[wall[1] for wall in WALLS])
def test_a_wall_leaves_nothing_to_compare(reason, title, body):
    document = read(html(body + "<a href='https://shared.example'></a>", title))
    assert reason in document.problem
    assert (document.text, document.links) == ("", ())


@pytest.mark.parametrize(("title", "body"), REAL)
def test_real_pages_with_the_same_wording_are_kept(title, body):
    assert read(html(body, title)).problem == ""


def test_the_search_result_stands_in_for_a_wall_unless_it_is_the_wall_too():
    wall = html("Checking your browser before accessing.", "Just a moment...")
    assert read(wall, title="Staff", snippet=BIO).text == f"Staff\n{BIO}"
    assert read(wall, title="Just a moment...", snippet="Checking your browser.").text == ""


def test_cookie_banners_are_not_text_that_pages_share():
    assert "cookies" not in read(html(f"<p>{BIO}</p>{BANNER}")).text


def test_walls_in_real_pages(weps1):
    pages = {page.id: page for page in weps1["Andrew Powell"].pages}
    problems = {key: read_page(page, "Andrew Powell").problem for key, page in pages.items()}
    assert {key for key, problem in problems.items() if "not found" in problem} == {"35", "38", "58", "97"}  # fmt: skip
    assert not any("wall" in problem or "robot" in problem for problem in problems.values())
