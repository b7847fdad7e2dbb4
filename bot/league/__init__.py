"""What campaigns and tournaments share: a stored ledger, and the sending of its news."""
