import pytest
from streamlit.testing.v1 import AppTest

from disambig.config import PRESETS, configure
from disambig.ui import settings


def form():
    import streamlit as st

    from disambig.ui.settings import settings_form

    settings_form(st.session_state.config, "f", lambda new: st.session_state.update(config=new))


def form_for(config, monkeypatch, shared=False):
    monkeypatch.setattr(settings, "is_shared", lambda: shared)
    app = AppTest.from_function(form, default_timeout=60)
    app.session_state.config = config
    return app.run()


def shown(app):
    assert not app.exception
    widgets = (*app.selectbox, *app.slider, *app.toggle, *app.number_input, *app.text_input)
    return {widget.key.removeprefix("f."): widget.value for widget in widgets}


@pytest.mark.parametrize("preset", PRESETS)
def test_the_form_shows_exactly_the_settings_that_apply(preset, monkeypatch):
    config = PRESETS[preset]
    assert (
        shown(form_for(config, monkeypatch)) | {"algorithm": config.algorithm} == config.settings()
    )


def test_an_edit_changes_the_configuration_and_the_form(monkeypatch):
    app = form_for(PRESETS["atc"], monkeypatch)
    app.slider("f.phases").set_value(1).run()
    assert app.session_state.config.name == "links"
    assert "centroid" not in shown(app)


def test_translation_waits_for_its_server(monkeypatch):
    app = form_for(PRESETS["atc"], monkeypatch)
    app.selectbox("f.languages").select("translate-pages").run()
    assert app.session_state.config == PRESETS["atc"]
    assert "server" in app.warning[0].value
    app.text_input("f.translation_server").input(" http://translate.example ").run()
    assert app.session_state.config == configure(
        "atc", languages="translate-pages", translation_server="http://translate.example"
    )
    assert not app.warning


def test_a_shared_app_offers_nothing_that_names_a_file_or_server(monkeypatch):
    guarded = {"weights", "entity_model", "translation_server"}
    for config in (PRESETS["evidence"], configure("atc", features="entities")):
        assert guarded & shown(form_for(config, monkeypatch)).keys()
        app = form_for(config, monkeypatch, shared=True)
        assert not guarded & shown(app).keys()
    assert app.selectbox("f.languages").options == ["balanced", "comparable", "none"]
