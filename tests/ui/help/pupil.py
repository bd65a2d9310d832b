"""A newcomer who does what the practice round's guide says."""


def lesson(app):
    app.settle()
    return app.get("guide", "guide.lesson")


def ringed(app, name):
    """Whether the guide's ring comes to lie round this control."""
    return app.wait_until(
        lambda: (
            app.has("pointer") and (app.centre("pointer") - app.centre(name)).manhattanLength() < 4
        )
    )


def follow(app, bid=2):
    """One lesson, on the board's own controls wherever the guide points at one."""
    app.settle()
    source, target = app.get("guide", "[guide.source, guide.target]")
    if not target:
        app.tap("guide.act")
        return
    if app.has("privatePad"):
        assert app.get("guide", "guide.text") in app.texts("privatePad")
    else:
        assert ringed(app, target)
        app.drag(source, target) if source else app.tap(target)
    if target.startswith("bid."):
        app.taps_on(f"coin.{bid}", "seal")


def follow_to(app, wanted, bid=2):
    met = []
    while (now := lesson(app)) != wanted:
        assert now not in met, met
        met.append(now)
        follow(app, bid)
    return met
