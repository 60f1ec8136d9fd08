"""A class: assignments and their codes, hand-ins, the report, links, and things to print."""
