"""What the table sees of the phones: the code to scan, and who has joined."""
