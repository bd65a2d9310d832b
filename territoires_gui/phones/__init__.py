"""The server that phones and watching browsers talk to. No widgets."""
