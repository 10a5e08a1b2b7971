"""Helpers that the tests of several features share. The others lie beside their tests.

With Django's test client:
    sessions       make a session, act on it, and get a client that holds its key
    pages          read a page's words, lists and payments
    routes         every route, with a group behind it and a valid form
    session_files  import and export files
    large_files    the largest files that an import takes
    play           varied legal play for any game

With a real server:
    sites          start and stop `mejapop`, and run its commands
    scorer         score over HTTP
    streams        follow a live stream

With a browser:
    phones         Chromium, and the `phone` fixture
    board          tap through the board by the names on its controls
    admin          log in to /admin/
    accessibility  what axe finds
"""
