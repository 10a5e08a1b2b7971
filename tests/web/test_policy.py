from playwright.sync_api import expect

from tests.support.admin import log_in

MARKUP = "<img src=data:, onerror='window.ran = true'>"


def test_the_admin_works_under_the_content_security_policy(site, phone):
    page = phone()
    log_in(site, page, f"{site.plain_url}/admin/", "policy")
    page.get_by_role("link", name="Users").tap()
    expect(page.get_by_role("link", name="policy", exact=True)).to_be_visible()
    assert not page.evaluate("isSecureContext")


def test_markup_that_reached_a_page_could_run_no_script(site, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site.url}/admin/login/")
        with page.expect_console_message(lambda line: "Content Security Policy" in line.text):
            page.evaluate("markup => document.body.innerHTML = markup", MARKUP)
        assert page.evaluate("window.ran") is None
