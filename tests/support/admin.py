"""Getting into /admin/ on a real server."""

PASSWORD = "four concealed kongs"


def log_in(site, page, link, name="admin"):
    """Makes an account as the manual says, and logs in with it on the way to `link`."""
    account = ("--no-input", f"--username={name}", "--email=admin@example.org")
    site.run("createsuperuser", *account, env={"DJANGO_SUPERUSER_PASSWORD": PASSWORD})
    page.goto(link)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").tap()
    page.wait_for_url(link)


def guess_eleven_times(client, login):
    """The statuses of eleven tries at logging in, each claiming to come from another address."""
    claims = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in range(11)]
    return [client.post(login, headers=claim).status_code for claim in claims]
