"""`mejapop restore`: going back to a backup, without undoing an erasure or a replaced link.

`sqlite.py` and `postgresql.py` put a backup in the database's place, all or nothing. Before that,
`records.py` reads what the current database knows, and `reconciling.py` applies it to the backup.
"""
