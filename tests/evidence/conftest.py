import pytest

from disambig.features import encoder_files
from disambig.features.encoder_files import ensure_encoder


@pytest.fixture(scope="session")
def english():
    if cause := ensure_encoder("english"):
        pytest.skip(f"no language model, because {cause}")


@pytest.fixture(params=["evidence", "evidence-lexical"])
def preset(request):
    if request.param == "evidence":
        request.getfixturevalue("english")
    return request.param


@pytest.fixture
def no_encoder(home, tmp_path, monkeypatch):
    monkeypatch.setenv(encoder_files.FOLDER_VARIABLE, str(tmp_path))
