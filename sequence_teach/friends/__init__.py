"""Play with friends: a table on the inviter's device, reached by way of a relay."""
