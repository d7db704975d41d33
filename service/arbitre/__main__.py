"""`python -m arbitre` is `arbitre`."""

from arbitre.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
