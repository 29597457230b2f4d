import sys

try:
    from game.cli.main import main
except KeyboardInterrupt:  # before `main` can handle it
    sys.exit(130)

if __name__ == "__main__":
    sys.exit(main())
