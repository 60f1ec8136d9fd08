"""What fails any test: a script error, a breach of the page's policy, or an outside request."""

BREACHES = """addEventListener("securitypolicyviolation", (event) =>
  reportError(new Error(`${event.violatedDirective} refused ${event.blockedURI}`)))"""


def note_problems(context, inside, problems):
    """Add to `problems` from each of the context's tabs. `inside` begins every fair address."""

    def on_request(request):
        if request.url.startswith("http") and not request.url.startswith(inside):
            problems.append(request.url)

    def on_error(event):
        # Jupyter says this when a page is left before its widgets have loaded.
        if event.error.message != "Cannot send":
            problems.append(event.error)

    def on_console(message):
        if message.text.startswith("Traceback"):  # from the site's Python
            problems.append(message.text)

    context.add_init_script(BREACHES)
    context.on("request", on_request)
    context.on("weberror", on_error)
    context.on("console", on_console)
