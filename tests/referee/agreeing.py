"""For tests that are about something else than the referee's questions."""


def agreed(referee, party, intent):
    """The reply, once every question has been answered with yes."""
    while (reply := referee.submit(party, intent)).question:
        intent = reply.question.yes.intent
    return reply
