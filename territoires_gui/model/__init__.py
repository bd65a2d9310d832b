"""What happened: state, events, and how one follows from the other. No Qt, no I/O."""
