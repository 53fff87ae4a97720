"""A page's clock, which moves only when a test winds it on with `page.clock.run_for`."""


def stop_time(page):
    """The page is loaded again, because its stream's timers must not outlive the running clock.

    One that fired would close the stream, and under a stopped clock nothing opens another.
    """
    page.clock.install(time=0)
    page.clock.pause_at(60_000)
    page.reload()
