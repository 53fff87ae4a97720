"""Finding the way about a sheet."""


def open_part(page, name):
    """Now, Traits, Combat or Notes. It is for a phone: a laptop shows them all, as a draft does."""
    page.get_by_role("navigation", name="Parts of the sheet").get_by_role("link", name=name).click()
